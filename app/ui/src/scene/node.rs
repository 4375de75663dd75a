//! The one building block of a scene, and what it means to someone who cannot see it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Art, Colour, Text, Tone};

/// Stays the same while a control stays on the screen, so that focus and scanning keep their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub u64);

impl Id {
    pub fn of(key: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Only arranges or decorates.
    #[default]
    None,
    Label,
    Heading,
    /// Announced when it appears or changes.
    Status,
    /// Announced at once when it appears.
    Alert,
    Image,
    Group,
    Progress,
    Table,
    Row,
    ColumnHeader,
    Cell,
    Button,
    /// A button that is spoken as the name of a letter.
    Key,
    Toggle,
    DropDown,
    Choices,
    Choice,
    Tabs,
    Tab,
    Field,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    None,
    Text(Text),
    Art(Art),
    /// The children move up and down when they do not fit.
    Scroll,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Flat(Tone),
    Outlined(Tone),
    /// Outlined, with a thick lower edge like a key.
    Raised(Tone),
    /// A plain patch that nothing is written on.
    Patch(Colour),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub style: Box<taffy::Style>,
    pub content: Content,
    pub children: Vec<Node>,
    pub surface: Option<Surface>,
    pub radius: f32,
    /// No width or height may be less than this, whatever else is asked.
    pub least_side: f32,
    pub ink: Option<Tone>,
    pub id: Option<Id>,
    pub role: Role,
    /// What a screen reader calls it.
    pub name: String,
    /// What the app's own voice says, where that differs from the name.
    pub spoken: Option<String>,
    pub description: String,
    pub value: Option<String>,
    pub checked: Option<bool>,
    /// Where [`super::Ui`] keeps what this control does.
    pub handler: Option<usize>,
    pub disabled: bool,
    pub unread: bool,
    pub is_ornament: bool,
    pub is_work: bool,
    /// A place for a letter. Its edge is all there is to see, so it is drawn as strongly as a control's.
    pub is_gap: bool,
    /// Its children may reach outside it without counting as clipped.
    pub overhangs: bool,
    /// It stays one line on an upright screen.
    pub is_unbroken: bool,
    pub autofocus: bool,
    pub is_final: bool,
    pub says_again: bool,
    pub secret: bool,
    pub multiline: bool,
    pub quick_letter: Option<char>,
    pub scan_group: Option<String>,
    pub scan_rank: i8,
    pub unscanned: bool,
    /// It is an open menu: over everything else, and all that can be picked.
    pub floats: bool,
    /// Whether the menu that it opens is open.
    pub expanded: Option<bool>,
    /// Drawn over the window while this is lit, focused or pointed at.
    pub close_up: Option<Box<Node>>,
}

impl Node {
    pub fn is_target(&self) -> bool {
        self.handler.is_some() && !self.disabled
    }

    /// Names it for `Context::focus` and pointer hooks, and keeps its place when its message changes.
    pub fn key(self, key: impl Hash) -> Self {
        Self { id: Some(Id::of(key)), ..self }
    }

    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Gives a picture or a group its name, or a control a fuller name than its label.
    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.name = name.into();
        if self.role == Role::None {
            self.role = if self.children.is_empty() { Role::Image } else { Role::Group };
        }
        self
    }

    /// Reads this and everything in it as one piece of text, such as a word made of tiles.
    pub fn read_as(self, name: impl Into<String>) -> Self {
        self.role(Role::Label).named(name)
    }

    pub fn spoken(self, words: impl Into<String>) -> Self {
        Self { spoken: Some(words.into()), ..self }
    }

    pub fn described(self, description: impl Into<String>) -> Self {
        Self { description: description.into(), ..self }
    }

    /// Keeps decoration out of the screen-reader tree.
    pub fn unread(self) -> Self {
        Self { unread: true, ..self }
    }

    /// Leaves it out of the smart look and the plain layout.
    pub fn ornament(self) -> Self {
        Self { is_ornament: true, ..self }
    }

    /// Marks what the child must go on seeing while they choose, such as the word to copy. No spotlight fades it.
    pub fn work(self) -> Self {
        Self { is_work: true, ..self }
    }

    pub fn checked(self, checked: bool) -> Self {
        Self { checked: Some(checked), ..self }
    }

    /// Makes it one of several, of which one is chosen.
    pub fn choice(self, is_chosen: bool) -> Self {
        self.role(Role::Choice).checked(is_chosen)
    }

    pub fn unbroken(self) -> Self {
        Self { is_unbroken: true, ..self }
    }

    pub fn overhanging(self) -> Self {
        Self { overhangs: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    /// It cannot be undone, so the second half of a double click does not press it.
    pub fn for_good(self) -> Self {
        Self { is_final: true, ..self }
    }

    /// Takes the keyboard focus when its screen opens.
    pub fn autofocus(self) -> Self {
        Self { autofocus: true, ..self }
    }

    /// Whatever is said when it is picked has been asked for, and so is heard even with prompts off.
    pub fn says_again(self) -> Self {
        Self { says_again: true, ..self }
    }

    /// Makes the targets inside one step of a scan, announced by `name`. Groups may nest.
    pub fn scan_group(self, name: impl Into<String>) -> Self {
        Self { scan_group: Some(name.into()), ..self }
    }

    /// Moves it earlier (below zero) or later (above) in the scan than its place on the screen would.
    pub fn scan_rank(self, rank: i8) -> Self {
        Self { scan_rank: rank, ..self }
    }

    /// Leaves it out of the scan. A pointer or the keyboard still reaches it.
    pub fn unscanned(self) -> Self {
        Self { unscanned: true, ..self }
    }

    /// Colours its surface, giving it a flat one if it has none. Text and icons on it take the matching ink.
    pub fn tone(mut self, tone: Tone) -> Self {
        self.surface = Some(match self.surface {
            Some(Surface::Raised(_)) => Surface::Raised(tone),
            Some(Surface::Outlined(_)) => Surface::Outlined(tone),
            _ => Surface::Flat(tone),
        });
        self
    }

    pub fn surface(self, surface: Surface, radius: f32) -> Self {
        Self { surface: Some(surface), radius, ..self }
    }

    pub fn flat(self, tone: Tone, radius: f32) -> Self {
        self.surface(Surface::Flat(tone), radius)
    }

    pub fn outlined(self, tone: Tone, radius: f32) -> Self {
        self.surface(Surface::Outlined(tone), radius)
    }

    pub fn raised(self, tone: Tone, radius: f32) -> Self {
        self.surface(Surface::Raised(tone), radius)
    }

    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Applies `change` only if `condition` holds.
    pub fn when(self, condition: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if condition { change(self) } else { self }
    }

    pub fn push(mut self, child: Node) -> Self {
        self.children.push(child);
        self
    }

    /// Adds any number of children; an `Option` adds one or none.
    pub fn extend(mut self, children: impl IntoIterator<Item = Node>) -> Self {
        self.children.extend(children);
        self
    }
}

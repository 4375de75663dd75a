//! A whole screen: its title, its help and the frame that every page shares.

use std::fmt::Debug;

use devices::Method;

use super::{
    Audience, Command, Content, Handler, Icon, Id, Node, Role, SHEET, Tone, Ui, column, icon, icons, row,
    scenery, scroll, title,
};
use crate::session::World;

/// Below a question, and above its choices.
const UPRIGHT_STAGE_TOP: f32 = 0.42;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub title: String,
    /// What F1 shows and says. Blank lines separate paragraphs.
    pub help: String,
    pub root: Node,
    /// When this changes, scanning and focus start afresh.
    pub step: Option<Id>,
    /// It stands for a moment while something is read, and nothing is said of it.
    pub is_loading: bool,
}

impl Scene {
    /// A scene with no frame. It must hold its own way back.
    pub fn bare(title: impl Into<String>, help: impl Into<String>, root: Node) -> Self {
        Self { title: title.into(), help: help.into(), root, ..Self::default() }
    }

    pub fn loading(title: impl Into<String>) -> Self {
        Self { title: title.into(), is_loading: true, ..Self::default() }
    }

    /// Marks which step of a screen this is, such as the question being asked.
    #[track_caller]
    pub fn step(self, step: impl std::hash::Hash) -> Self {
        // Values of different types can hash alike, as (1, 0) and (1, None) do, so each caller's are kept apart.
        Self { step: Some(Id::of((std::panic::Location::caller(), step))), ..self }
    }

    /// Scenery or confetti behind everything else.
    pub fn backdrop(mut self, backdrop: Node) -> Self {
        self.root.children.insert(0, backdrop.covering());
        self
    }

    /// As [`Self::backdrop`], for an artwork that must be seen whole. On an upright screen it is a picture in the middle.
    pub fn staged(mut self, artwork: Node, world: &World) -> Self {
        if !world.display.is_upright() {
            return self.backdrop(artwork);
        }
        let picture = artwork.radius(24.0).at(0.02, UPRIGHT_STAGE_TOP).styled(|style| {
            style.size.width = taffy::style_helpers::percent(0.96);
            style.aspect_ratio = Some(SHEET.width / SHEET.height);
        });
        self.root.children.insert(0, picture);
        self.with_scenery(world)
    }

    pub fn with_scenery(self, world: &World) -> Self {
        self.backdrop(scenery(&world.display))
    }

    /// Gives each button an underlined letter that picks it. For screens that take no typing.
    pub fn menu(mut self) -> Self {
        let mut buttons = Vec::new();
        collect_buttons(&mut self.root, 0, &mut buttons);
        buttons.sort_by_key(|(rank, _)| *rank);
        let mut taken = Vec::new();
        // Initials first, so that one button's third letter never costs another its first.
        for reach in [1, usize::MAX] {
            for (_, button) in buttons.iter_mut().filter(|(_, button)| button.quick_letter.is_none()) {
                button.quick_letter = mark_free_letter(button, reach, &taken);
                taken.extend(button.quick_letter);
            }
        }
        self
    }
}

fn is_a_title(node: &Node) -> bool {
    match &node.children[..] {
        [only] => is_a_title(only),
        children => children.is_empty(),
    }
}

fn collect_buttons<'a>(node: &'a mut Node, rank: i8, buttons: &mut Vec<(i8, &'a mut Node)>) {
    let rank = rank.saturating_add(node.scan_rank);
    if node.is_target() && node.role != Role::Field {
        buttons.push((rank, node));
    } else {
        node.children.iter_mut().for_each(|child| collect_buttons(child, rank, buttons));
    }
}

fn mark_free_letter(node: &mut Node, reach: usize, taken: &[char]) -> Option<char> {
    if let Content::Text(text) = &mut node.content {
        let (offset, letter) = (text.words.char_indices().take(reach))
            .map(|(offset, letter)| (offset, letter.to_ascii_lowercase()))
            .find(|(_, letter)| letter.is_ascii_alphanumeric() && !taken.contains(letter))?;
        text.marked = Some(offset);
        return Some(letter);
    }
    fn has_text(node: &Node) -> bool {
        matches!(node.content, Content::Text(_)) || node.children.iter().any(has_text)
    }
    mark_free_letter(node.children.iter_mut().find(|child| has_text(child))?, reach, taken)
}

impl<M: Debug> Ui<'_, M> {
    /// Back, the title and Help above `body`. A teacher's body scrolls; a child's must fit.
    pub fn page(&self, name: impl Into<String>, help: impl Into<String>, body: Node) -> Scene {
        let name = name.into();
        let body = match self.audience {
            Audience::Child => body,
            Audience::Teacher => scroll(body),
        };
        self.page_with(&name, help, title(&name), [], body)
    }

    /// A page with anything between Back and Help, and further tools beside Help. `body` fills the rest.
    pub fn page_with(
        &self,
        name: impl Into<String>,
        help: impl Into<String>,
        middle: Node,
        tools: impl IntoIterator<Item = Node>,
        body: Node,
    ) -> Scene {
        let help = help.into();
        let tools = Vec::from_iter(tools.into_iter().map(Node::rigid));
        let is_narrow = self.display.is_upright() && self.section.is_none();
        // Beside the buttons there is room only for a title.
        let (middle, below) = match is_narrow && (tools.len() > 1 || !is_a_title(&middle)) {
            true => (super::space(), Some(middle.rigid())),
            false => (middle.fill_width(), None),
        };
        let mut header = row([self.back_button(), middle])
            .extend(tools)
            .extend((self.access.method == Method::Dwell).then(|| self.looking_button()))
            .extend((!help.is_empty() && !self.display.is_plain).then(|| self.help_button()))
            .gap(16.0);
        if is_narrow {
            header.children = header.children.into_iter().map(Node::without_words).collect();
            header = column([header.gap(8.0).unbroken()]).extend(below).gap(8.0);
        }
        let header = header.rigid().scan_group(t!("page-controls")).scan_rank(100);
        let root = column([header, body.fill_height()]).gap(16.0).pad_xy(28.0, 20.0);
        let is_at_desk = self.audience == Audience::Teacher && self.section.is_some();
        Scene::bare(name, help, if is_at_desk { self.beside_side_bar(root) } else { root })
    }

    fn looking_button(&self) -> Node {
        let picture = if self.is_looking { icons::LuPointer } else { icons::LuScanEye };
        let face = row([icon(picture).square(38.0)]).centre().min_width(84.0).rigid();
        self.raised(face, Role::Toggle, t!("just-look"), Handler::Command(Command::ToggleLooking))
            .checked(self.is_looking)
            .when(self.is_looking, |button| button.tone(Tone::Primary))
    }

    pub fn back_button(&self) -> Node {
        self.page_control(icons::LuArrowLeft, t!("back"), Command::Back)
    }

    pub fn done_button(&self, message: M) -> Node {
        self.button(icons::LuCheck, t!("done"), message).tone(Tone::Primary)
    }

    /// Done, where that only goes back.
    pub fn close_button(&self) -> Node {
        self.command(icons::LuCheck, t!("done"), Command::Back).key("done").tone(Tone::Primary)
    }

    pub fn help_button(&self) -> Node {
        self.page_control(icons::LuCircleHelp, t!("help"), Command::Help)
    }

    fn page_control(&self, picture: Icon, label: String, command: Command) -> Node {
        let button = self.command(picture, label, command).rigid();
        if self.audience == Audience::Teacher { Node { surface: None, ..button } } else { button }
    }
}

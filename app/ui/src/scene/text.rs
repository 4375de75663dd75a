//! Text, in a few sizes that follow the child's display settings.

use super::{Content, Node, Role, Tone, row};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Align {
    #[default]
    Start,
    Centre,
    End,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub words: String,
    pub size: f32,
    pub bold: bool,
    pub align: Align,
    /// One line, as large as its box allows up to `size`.
    pub fitted: bool,
    /// The text of a field: never letter-spaced, so that caret positions are its own.
    pub editable: bool,
    /// A byte offset: the letter there is underlined as the quick-select letter.
    pub marked: Option<usize>,
}

/// The usual typeface, for the screen and for paper.
pub static ANDIKA: &[u8] = include_bytes!("../../assets/fonts/Andika-Regular.ttf");

/// Body text. It wraps.
pub fn text(words: impl Into<String>) -> Node {
    let words = words.into();
    let content = Content::Text(Text { words: words.clone(), size: 20.0, ..Text::default() });
    Node { content, role: Role::Label, name: words, ..Node::default() }
}

pub fn small(words: impl Into<String>) -> Node {
    text(words).text_size(17.0).muted()
}

pub fn large(words: impl Into<String>) -> Node {
    text(words).text_size(27.0)
}

pub fn heading(words: impl Into<String>) -> Node {
    text(words).text_size(24.0).bold().role(Role::Heading)
}

pub fn title(words: impl Into<String>) -> Node {
    text(words).text_size(34.0).bold().role(Role::Heading)
}

/// One centred line that fills its parent, up to `max_size`. It asks for no room, so the parent must have some.
pub fn fitted(words: impl Into<String>, max_size: f32) -> Node {
    text(words).text_size(max_size).centred().fill().self_stretch().with_text(|text| text.fitted = true)
}

/// A box that bold, [`fitted`] words fill.
pub fn lettering(words: impl Into<String>, max_size: f32) -> Node {
    row([fitted(words, max_size).bold()])
}

impl Node {
    pub(super) fn with_text(mut self, change: impl FnOnce(&mut Text)) -> Self {
        if let Content::Text(text) = &mut self.content {
            change(text);
        }
        self
    }

    pub fn text_size(self, size: f32) -> Self {
        self.with_text(|text| text.size = size)
    }

    pub fn bold(self) -> Self {
        self.with_text(|text| text.bold = true)
    }

    pub fn centred(self) -> Self {
        self.with_text(|text| text.align = Align::Centre)
    }

    pub fn right_aligned(self) -> Self {
        self.with_text(|text| text.align = Align::End)
    }

    pub fn muted(self) -> Self {
        self.ink(Tone::Sunken)
    }

    /// Colours text or an icon. On a coloured surface the surface's own ink wins, to keep the contrast.
    pub fn ink(self, tone: Tone) -> Self {
        Self { ink: Some(tone), ..self }
    }
}

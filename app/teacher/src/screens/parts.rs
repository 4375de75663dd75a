//! Pieces of layout that the teacher's screens share.

use ui::prelude::*;

pub(crate) trait Controls<M> {
    /// The button that a screen or a form is for.
    fn main_button(&self, picture: Icon, label: String, message: M) -> Node;
    /// One of several with the same label, so a screen reader also says what it is `about`.
    fn button_about(&self, picture: Icon, label: String, about: &str, message: M) -> Node;
    /// A page with tools beside Help, whose body scrolls only where it says so.
    fn tool_page(&self, name: String, help: String, tools: impl Into<Vec<Node>>, body: Node) -> Scene;
}

impl<M: Debug> Controls<M> for Ui<'_, M> {
    fn main_button(&self, picture: Icon, label: String, message: M) -> Node {
        self.button(picture, label, message).tone(Tone::Primary)
    }

    fn button_about(&self, picture: Icon, label: String, about: &str, message: M) -> Node {
        self.button(picture, &label, message).named(format!("{label}: {about}"))
    }

    fn tool_page(&self, name: String, help: String, tools: impl Into<Vec<Node>>, body: Node) -> Scene {
        self.page_with(&name, help, title(&name), tools.into(), body)
    }
}

/// The name of a field or of a row.
pub(crate) fn caption(words: impl Into<String>) -> Node {
    text(words).text_size(18.0).bold()
}

/// Two cards, each with its share of the width.
pub(crate) fn side_by_side(cards: [(Node, f32); 2]) -> Node {
    row(cards.map(|(card, share)| card.share(share).min_width(0.0))).align_start().gap(18.0)
}

/// A card that begins with a picture, a heading and a line about it.
pub(crate) fn topic(picture: &str, tone: Tone, name: String, about: String) -> Node {
    let picture = row([emoji(picture, 40.0)]).centre().square(64.0).flat(tone, 18.0);
    let words = column([heading(&name), small(about)]).gap(2.0).fill_width();
    card([row([picture, words]).align_start().gap(16.0)]).gap(16.0).named(name)
}

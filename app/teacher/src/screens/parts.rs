//! Pieces of layout that the teacher's screens share.

use ui::prelude::*;

pub(crate) trait Controls<M> {
    /// A button for each door of a place.
    fn door_buttons(&self, place: Place, enter: fn(&'static Door) -> M) -> Vec<Node>;
    /// The menu of a screen's rarer actions: its `own`, and then the doors of a place.
    fn more_menu(
        &self,
        own: Vec<(Icon, String, M)>,
        place: Place,
        enter: fn(&'static Door) -> M,
    ) -> Option<Node>;
    /// A page with tools beside Help, whose body scrolls only where it says so.
    fn tool_page(&self, name: String, help: String, tools: impl Into<Vec<Node>>, body: Node) -> Scene;
}

impl<M: Debug> Controls<M> for Ui<'_, M> {
    fn door_buttons(&self, place: Place, enter: fn(&'static Door) -> M) -> Vec<Node> {
        self.doors(place).map(|door| self.button(door.icon, t!(door.label), enter(door))).collect()
    }

    fn more_menu(
        &self,
        own: Vec<(Icon, String, M)>,
        place: Place,
        enter: fn(&'static Door) -> M,
    ) -> Option<Node> {
        let doors = self.doors(place).map(|door| (door.icon, t!(door.label), enter(door)));
        self.menu(icons::LuEllipsis, t!("upkeep"), own.into_iter().chain(doors))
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

/// A card that begins with an icon, a heading and a line about it.
pub(crate) fn topic(picture: Icon, name: String, about: String) -> Node {
    let picture = icon(picture).square(32.0).ink(Tone::Primary);
    let words = column([heading(&name), small(about)]).gap(2.0).fill_width();
    card([row([picture, words]).align_start().gap(16.0)]).gap(16.0).named(name)
}

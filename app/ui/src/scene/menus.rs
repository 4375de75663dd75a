//! Menus and drop-down lists, for a teacher's screens. The session knows which one is open.

use std::fmt::Debug;

use super::{Command, Handler, Icon, Id, Node, Role, Tone, Ui, column, icon, icons, row, text};

impl<M: Debug> Ui<'_, M> {
    /// A button that opens a menu of actions. With none there is no button.
    pub fn menu(
        &self,
        picture: Icon,
        label: String,
        actions: impl IntoIterator<Item = (Icon, String, M)>,
    ) -> Option<Node> {
        let items =
            actions.into_iter().map(|(picture, label, message)| self.item(Some(picture), label, message));
        let items = Some(Vec::from_iter(items)).filter(|items| !items.is_empty())?;
        let names = Vec::from_iter(items.iter().map(|item| item.name.as_str())).join("; ");
        let opener = Handler::Command(Command::Open(Id::of(&label)));
        let button = self.labelled(Some(picture), label.clone(), Role::Button, opener).described(names);
        Some(self.opening(button.push(icon(icons::LuChevronDown).square(18.0)), &label, items))
    }

    /// One of several, as [`Self::choices`] takes them. It shows the chosen one, or else `unchosen`.
    pub fn drop_down(
        &self,
        name: &str,
        unchosen: &str,
        options: impl IntoIterator<Item = (String, bool, M)>,
    ) -> Node {
        let options = Vec::from_iter(options);
        let shown = options
            .iter()
            .find(|(_, is_chosen, _)| *is_chosen)
            .map_or(unchosen, |(label, ..)| label)
            .to_owned();
        let face = row([
            text(&shown).text_size(18.0).grow().min_width(0.0).unread(),
            icon(icons::LuChevronDown).square(20.0),
        ]);
        let opener = Handler::Command(Command::Open(Id::of(name)));
        let button =
            self.raised(face.pad_xy(12.0, 4.0).min_width(260.0), Role::DropDown, name.to_owned(), opener);
        let item = |(label, is_chosen, message): (String, bool, M)| {
            let item = self.item(is_chosen.then_some(icons::LuCheck), label, message).choice(is_chosen);
            item.when(is_chosen, Node::autofocus)
        };
        self.opening(Node { value: Some(shown), ..button }, name, options.into_iter().map(item).collect())
    }

    fn item(&self, picture: Option<Icon>, label: String, message: M) -> Node {
        let picture = picture.map_or_else(Node::default, icon).square(22.0);
        let face = row([picture, text(&label).text_size(18.0)]).pad_xy(12.0, 2.0).rigid();
        self.quiet(face, Role::Button, label, Handler::Press(message))
    }

    fn opening(&self, button: Node, name: &str, items: Vec<Node>) -> Node {
        let is_open = self.open_menu == Some(Id::of(name));
        let width = 110.0
            + 10.5
                * self.display.text_scale
                * items.iter().map(|item| item.name.chars().count()).max().unwrap_or(0) as f32;
        let list = column(items)
            .gap(0.0)
            .pad(6.0)
            .width(width.max(260.0))
            .outlined(Tone::Card, 8.0)
            .named(name)
            .at(0.0, 1.05);
        let list = is_open.then_some(Node { floats: true, is_gap: true, ..list });
        row([Node { expanded: Some(is_open), ..button }.grow()]).extend(list).overhanging()
    }
}

//! Buttons, keys, switches and choices.

use std::fmt::Debug;

use super::{
    Audience, Colour, Command, Handler, Icon, Node, Role, Surface, Tone, Ui, column, emoji, icon, icons,
    large, lettering, patch, row, small, text,
};

impl<M: Debug> Ui<'_, M> {
    /// Any content as a raised target. `name` is what is read and spoken for it.
    pub fn target(&self, name: impl Into<String>, message: M, content: Node) -> Node {
        self.raised(content, Role::Button, name.into(), Handler::Press(message))
    }

    /// A picture that can be picked as it stands, with no key under it.
    pub fn bare_target(&self, name: impl Into<String>, message: M, content: Node) -> Node {
        self.control(content, Role::Button, name.into(), Handler::Press(message))
    }

    /// An icon and a word.
    pub fn button(&self, picture: Icon, label: impl Into<String>, message: M) -> Node {
        self.labelled(Some(picture), label.into(), Role::Button, Handler::Press(message))
    }

    /// The button that a screen or a form is for.
    pub fn main_button(&self, picture: Icon, label: String, message: M) -> Node {
        self.button(picture, label, message).tone(Tone::Primary)
    }

    /// One of several with the same label, so a screen reader also says what it is `about`.
    pub fn button_about(&self, picture: Icon, label: String, about: &str, message: M) -> Node {
        self.button(picture, &label, message).named(format!("{label}: {about}"))
    }

    pub fn command(&self, picture: Icon, label: impl Into<String>, command: Command) -> Node {
        self.labelled(Some(picture), label.into(), Role::Button, Handler::Command(command))
    }

    /// An icon alone, for the rows of a teacher's table. The name should say which row.
    pub fn icon_button(&self, picture: Icon, name: impl Into<String>, message: M) -> Node {
        self.target(name, message, row([icon(picture)]).centre()).rigid()
    }

    /// A letter that fills its key. Keys share their row equally, and the row sets their height.
    pub fn key(&self, letter: impl Into<String>, message: M) -> Node {
        let letter = letter.into();
        let face = lettering(&letter, 150.0).fill().self_stretch();
        self.target(letter, message, face).role(Role::Key).radius(16.0)
    }

    /// A big picture over a word, for a child's menu.
    pub fn tile(&self, picture: Node, label: impl Into<String>, message: M) -> Node {
        let label = label.into();
        let face = column([picture.shrinkable(), large(&label).bold().centred()]).centre().gap(8.0).pad(14.0);
        self.target(label, message, face).radius(28.0)
    }

    pub fn toggle(&self, label: impl Into<String>, on: bool, message: M) -> Node {
        let label = label.into();
        let face = row([switch(on), text(&label)]).pad_xy(12.0, 4.0).key(("toggle", &label));
        self.quiet(face, Role::Toggle, label, Handler::Press(message)).checked(on)
    }

    /// One of several that may be ticked together.
    pub fn tick(&self, label: impl Into<String>, ticked: bool, message: M) -> Node {
        let mark = if ticked { icons::LuSquareCheck } else { icons::LuSquare };
        self.option(mark, label.into(), Role::Toggle, ticked, message)
    }

    /// One of several: each option is its label, whether it is chosen, and its message.
    pub fn choices(
        &self,
        name: impl Into<String>,
        options: impl IntoIterator<Item = (String, bool, M)>,
    ) -> Node {
        let name = name.into();
        let options = options.into_iter().map(|(label, chosen, message)| {
            let mark = if chosen { icons::LuCircleCheck } else { icons::LuCircle };
            self.option(mark, label, Role::Choice, chosen, message)
        });
        row(options).wrap().gap(10.0).role(Role::Choices).named(&name).scan_group(name)
    }

    /// One of several, with a picture and a line about it.
    pub fn option_card(&self, picture: &str, label: String, about: String, chosen: bool, message: M) -> Node {
        let words = column([text(&label).text_size(19.0).bold(), small(&about)]).gap(0.0).fill_width();
        let face =
            row([emoji(picture, 40.0), words]).extend(chosen.then(|| icon(icons::LuCircleCheck))).pad(10.0);
        let card = self.target(label, message, face).described(about).choice(chosen);
        card.when(chosen, |card| card.tone(Tone::Leaf))
    }

    /// Like [`Self::choices`], for switching between the parts of a screen.
    pub fn tabs(&self, name: impl Into<String>, tabs: impl IntoIterator<Item = (String, bool, M)>) -> Node {
        let name = name.into();
        let tab = |(label, is_open, message): (String, bool, M)| {
            let words =
                text(&label).text_size(19.0).bold().ink(if is_open { Tone::Primary } else { Tone::Sunken });
            let line = is_open.then(|| patch(Colour::Bold(Tone::Primary), 2.0).placed(0.0, 0.92, 1.0, 0.08));
            self.quiet(row([words]).extend(line).pad_xy(14.0, 4.0), Role::Tab, label, Handler::Press(message))
                .checked(is_open)
        };
        row(tabs.into_iter().map(tab)).wrap().gap(4.0).role(Role::Tabs).named(&name).scan_group(name)
    }

    /// A value between a minus and a plus. A direction with no message is at its limit.
    pub fn stepper(&self, name: &str, value: impl Into<String>, less: Option<M>, more: Option<M>) -> Node {
        let value = value.into();
        let step = |picture, label: String, message: Option<M>| {
            let face = row([icon(picture)]).centre().rigid().key(("step", &label)).described(&value);
            let enabled = message.is_some();
            let handler = message.map_or(Handler::Command(Command::Back), Handler::Press);
            self.raised(face, Role::Button, label, handler).enabled(enabled)
        };
        row([
            step(icons::LuMinus, t!("less-of", name = name), less),
            text(&value).bold().centred().min_width(96.0).role(Role::Status),
            step(icons::LuPlus, t!("more-of", name = name), more),
        ])
        .gap(8.0)
        .named(name)
        .scan_group(name)
    }

    /// Previous and Next around "Page 2 of 5", or nothing for a single page. Pages count from zero and wrap round.
    pub fn pager(&self, page: usize, pages: usize, turn_to: impl Fn(usize) -> M) -> Option<Node> {
        // Each button keeps the focus as pages turn, and is told apart from those of other pagers.
        let turn = |picture, name, to| {
            self.button(picture, t!(name), turn_to(to % pages)).key((name, format!("{:?}", turn_to(0))))
        };
        (pages > 1).then(|| {
            let place = text(t!("page-of", page = page + 1, pages = pages)).centred().role(Role::Status);
            row([
                turn(icons::LuChevronLeft, "previous", page + pages - 1),
                place,
                turn(icons::LuChevronRight, "next", page + 1),
            ])
            .centre()
            .scan_group(t!("pages"))
        })
    }

    /// One page of `items`, and its [`Self::pager`].
    pub fn paged<'i, T>(
        &self,
        items: &'i [T],
        page: usize,
        size: usize,
        turn_to: impl Fn(usize) -> M,
    ) -> (&'i [T], Option<Node>) {
        let (shown, page, pages) = page_of(items, page, size);
        (shown, self.pager(page, pages, turn_to))
    }

    /// Words that lead somewhere, such as a name in a table. A picture may go before them.
    pub fn link(&self, picture: Option<Node>, label: impl Into<String>, message: M) -> Node {
        let label = label.into();
        let face = row(picture).push(text(&label).text_size(18.0).bold().ink(Tone::Primary).min_width(0.0));
        self.quiet(face.gap(8.0).pad_xy(8.0, 2.0), Role::Button, label, Handler::Press(message))
    }

    /// On a teacher's screen it has no key under it, so that the few real buttons stand out.
    pub(super) fn quiet(&self, face: Node, role: Role, name: String, handler: Handler<M>) -> Node {
        let node = self.raised(face, role, name, handler);
        if self.audience == Audience::Teacher { Node { surface: None, ..node } } else { node }
    }

    fn option(&self, mark: Icon, label: String, role: Role, chosen: bool, message: M) -> Node {
        if self.audience == Audience::Teacher {
            let words = text(&label).text_size(18.0).when(chosen, |words| words.bold().ink(Tone::Primary));
            let mark = icon(mark).square(24.0).ink(if chosen { Tone::Primary } else { Tone::Sunken });
            let face = row([mark.rigid(), words.min_width(0.0)]).gap(8.0).pad_xy(10.0, 4.0);
            return self
                .quiet(face, role, label, Handler::Press(message))
                .checked(chosen)
                .when(chosen, |it| it.tone(Tone::Sunken));
        }
        self.labelled(Some(mark), label, role, Handler::Press(message))
            .checked(chosen)
            .when(chosen, |node| node.tone(Tone::Primary))
    }

    pub(super) fn labelled(
        &self,
        picture: Option<Icon>,
        label: String,
        role: Role,
        handler: Handler<M>,
    ) -> Node {
        let (size, side, pad) = match self.audience {
            Audience::Child => (22.0, 30.0, 18.0),
            Audience::Teacher => (18.0, 22.0, 14.0),
        };
        let picture = picture.map(|picture| icon(picture).square(side));
        let face = row(picture)
            .push(text(&label).text_size(size).bold().centred())
            .centre()
            .gap(8.0)
            .pad_xy(pad, 4.0);
        self.raised(face, role, label, handler)
    }

    pub(super) fn raised(&self, face: Node, role: Role, name: String, handler: Handler<M>) -> Node {
        let radius = if self.audience == Audience::Child { 20.0 } else { 12.0 };
        let face = match face.surface {
            Some(_) => face,
            None => face.raised(Tone::Card, radius),
        };
        let mut node = self.control(face, role, name, handler);
        node.least_side = self.target_side();
        node
    }
}

fn switch(on: bool) -> Node {
    let knob = row(on.then(|| icon(icons::LuCheck).square(16.0))).centre().square(22.0);
    row([knob.flat(Tone::Card, 11.0)])
        .width(52.0)
        .pad(3.0)
        .surface(Surface::Patch(Colour::Bold(if on { Tone::Primary } else { Tone::Sunken })), 14.0)
        .when(on, Node::justify_end)
}

/// One page of `items`, the page that it is, and how many there are. A page past the end is the last.
pub fn page_of<T>(items: &[T], page: usize, size: usize) -> (&[T], usize, usize) {
    let pages = items.len().div_ceil(size).max(1);
    let page = page.min(pages - 1);
    (&items[page * size..items.len().min((page + 1) * size)], page, pages)
}

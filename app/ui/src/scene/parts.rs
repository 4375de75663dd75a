//! Ready-made pieces that are read and not pressed.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    Colour, Display, Icon, Mood, Node, Role, Tone, column, heading, icon, icons, lettering, mascot, patch,
    row, text, title,
};

pub fn card(children: impl IntoIterator<Item = Node>) -> Node {
    column(children).pad(20.0).outlined(Tone::Card, 20.0)
}

/// A card under a heading, which a screen reader names as a group.
pub fn section(name: impl Into<String>, children: impl IntoIterator<Item = Node>) -> Node {
    let name = name.into();
    card([heading(&name)]).extend(children).named(name)
}

/// A control under its name, which the control is given to be read by.
pub fn labelled(name: String, control: impl FnOnce(String) -> Node) -> Node {
    column([text(&name).text_size(18.0).bold().unread(), control(name)]).gap(6.0)
}

pub fn badge(words: impl Into<String>, tone: Tone) -> Node {
    row([text(words).text_size(17.0).bold()]).pad_xy(12.0, 3.0).outlined(tone, 14.0).rigid()
}

/// What went wrong and what to do. A screen reader announces it when it appears.
pub fn problem(message: impl ToString) -> Node {
    banner(icons::LuTriangleAlert, &message.to_string(), Tone::Berry).role(Role::Alert)
}

/// How something stands.
pub fn banner(picture: Icon, words: &str, tone: Tone) -> Node {
    let line = row([icon(picture), text(words).fill_width()]).pad_xy(14.0, 10.0);
    line.outlined(tone, 12.0).role(Role::Status).named(words)
}

/// The wren, saying that there is nothing here yet and how to begin.
pub fn empty_state(message: impl Into<String>) -> Node {
    column([mascot(Mood::Calm, 130.0), text(message).muted().centred().max_width(640.0)]).centre().pad(20.0)
}

/// A bar filled to `fraction`, read as `name`.
pub fn progress(fraction: f32, name: impl Into<String>) -> Node {
    bar(fraction, Tone::Leaf, name)
}

pub fn bar(fraction: f32, tone: Tone, name: impl Into<String>) -> Node {
    let fraction = if fraction.is_finite() { fraction.clamp(0.0, 1.0) } else { 0.0 };
    let filled = patch(Colour::Bold(tone), 8.0).placed(0.0, 0.0, fraction, 1.0);
    let bar = row([filled]).height(16.0).outlined(Tone::Sunken, 8.0);
    Node { value: Some(format!("{:.0}", fraction * 100.0)), ..bar.role(Role::Progress).named(name) }
}

/// Each column is its heading and its share of the width. A cell may be any node, controls included.
pub fn table(
    name: impl Into<String>,
    columns: &[(String, f32)],
    rows: impl IntoIterator<Item = Vec<Node>>,
) -> Node {
    let line = |cells: Vec<Node>, role| {
        let cells = cells.into_iter().zip(columns).map(|(content, (_, share))| {
            let cell = row([content]).share(*share).min_width(0.0).role(role);
            match cell.children.as_slice() {
                [only] if only.role == Role::Label => Node { name: only.name.clone(), ..cell },
                _ => cell,
            }
        });
        row(cells).pad_xy(12.0, 7.0).radius(10.0).role(Role::Row)
    };
    let headings = columns.iter().map(|(name, _)| text(name).text_size(17.0).bold().muted()).collect();
    let rows = (rows.into_iter().enumerate())
        .map(|(index, cells)| line(cells, Role::Cell).when(index % 2 == 0, |line| line.tone(Tone::Page)));
    column([line(headings, Role::ColumnHeader).tone(Tone::Card).radius(0.0)])
        .extend(rows)
        .gap(0.0)
        .role(Role::Table)
        .named(name)
}

/// A name on one line. One of more than `most` letters is shortened, since it would shrink to nothing much.
pub fn name_line(name: &str, height: f32, most: usize) -> Node {
    lettering(shortened(name, most), height * 0.68).height(height).self_stretch()
}

/// The whole name, or the first name and the last's initial, or as much of the first as fits.
fn shortened(name: &str, most: usize) -> String {
    // What is in brackets is no surname.
    let mut words = name.split(" (").next().unwrap_or(name).split(' ');
    let first = words.next().unwrap_or_default();
    let initial = words.next_back().and_then(|last| last.graphemes(true).next());
    let forms =
        [Some(name.to_owned()), initial.map(|initial| format!("{first} {initial}")), Some(first.to_owned())];
    let fitting = forms.into_iter().flatten().find(|form| form.graphemes(true).count() <= most);
    fitting.unwrap_or_else(|| first.graphemes(true).take(most - 1).chain(["…"]).collect())
}

/// Named tiles in rows of `across`, in many colours. Where there are several rows, each is scanned by its names.
pub fn people(tiles: Vec<(&str, Node)>, across: usize, tallest: f32) -> Node {
    let rows = tiles.chunks(across).enumerate().map(|(line, people)| {
        let names = Vec::from_iter(people.iter().filter(|(_, tile)| !tile.unscanned).map(|(name, _)| *name));
        let tone = |(place, (_, tile)): (usize, &(_, Node))| tile.clone().tone(Tone::cycle(line * 2 + place));
        let line = row(people.iter().enumerate().map(tone)).gap(16.0).justify_centre().align_stretch().fill();
        let line = line.min_height(0.0).max_height(tallest);
        line.when(tiles.len() > across, |line| line.scan_group(names.join(", ")))
    });
    column(rows).gap(16.0).justify_centre().fill_height()
}

/// Something to know that stops nothing.
pub fn advice(words: String) -> Node {
    let line = row([icon(icons::LuInfo), text(&words).fill_width()]);
    line.pad(12.0).tone(Tone::Sun).radius(12.0).role(Role::Status).named(words)
}

/// The mascot with a speech bubble. With large text it is smaller, to leave room, and with no mascot the words
/// stand alone.
pub fn mascot_says(display: &Display, mood: Mood, side: f32, words: Node) -> Node {
    let bubble = row([words]).pad_xy(28.0, 14.0);
    let bubble = bubble.when(display.has_ornaments(), |it| it.outlined(Tone::Card, 28.0));
    let is_tight = display.has_large_text() || display.is_upright();
    row([mascot(mood, if is_tight { side.min(100.0) } else { side }), bubble]).centre().unbroken()
}

/// A page's title on a ground of its own, to stand on scenery.
pub fn signpost(name: &str) -> Node {
    row([row([title(name)]).pad_xy(22.0, 2.0).min_width(0.0).flat(Tone::Page, 24.0)])
}

//! The rules by which a class's names are found.
//!
//! Only a name, a group, a class and the roster's own id come out. Remarks never quote a row's other cells, which
//! may be birth dates, emails and passwords.

mod ended;
mod fields;
mod gather;
mod names;
pub(crate) mod one_roster;
mod recognise;
mod rows;

pub(crate) use fields::roles;
pub(crate) use gather::gather;
use lessons::dictionary::can_be_a_name;
pub use recognise::recognise;

use crate::prelude::*;

const TITLE_WORDS: &str =
    "class list register roster report names pupils students school academy primary elementary";

/// An empty string means that there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pupil {
    pub name: String,
    pub group: String,
    pub class: String,
    pub roster_id: String,
}

/// Whether a file that was read as a roster is one: by a heading, or since its entries are names and not words.
pub(crate) fn is_one(reading: &Reading) -> bool {
    let is_a_word = |word: &str| is_plain_word(&word.to_lowercase()) && !can_be_a_name(word);
    let is_of_the_calendar =
        |word: &str| is_one_of(word, WEEKDAYS) || dates::find(&format!("1 {word}")).is_some();
    let is_a_name = |Pupil { name, .. }: &Pupil| {
        let is_written_so = name.split(' ').all(is_capitalised) && name.contains(char::is_lowercase);
        is_written_so && (name.contains(' ') || !(is_a_word(name) || is_of_the_calendar(name)))
    };
    let named = reading.students.iter().filter(|pupil| is_a_name(pupil)).count();
    // A line of spellings may have `first` or `name` in it.
    let has_heading = reading.tables.iter().any(gather::is_headed_by_names)
        && !most(&reading.students, |pupil| {
            pupil.name.split(' ').all(|it| is_lower_case(it) && is_plain_word(it))
        });
    !reading.students.is_empty()
        && (has_heading
            || (named > 1 && named * 5 >= reading.lines().count().max(reading.students.len()) * 3))
}

/// Whether a text's separator makes columns. The comma of `One, Otter` is part of the name.
pub(crate) fn has_columns(text: &str, rows: &[Row], separator: char, is_named_a_table: bool) -> bool {
    let headings =
        fields::find_headings(&Vec::from_iter(rows.iter().take(80))).map(|index| rows[index].cells.len());
    let is_only_names = most(rows.iter().flat_map(Row::filled), names::looks_like_a_name);
    headings.map_or(is_named_a_table || !is_only_names, |width| width > 1)
        || rows.iter().any(|row| fields::is_a_run(row, rows.len() == 1))
        || separator != ','
        || text.contains('"')
        || !most(rows, |row| row.cells.len() <= 2)
        || most(text.lines().filter(|line| !line.trim().is_empty()), |line| {
            line.contains(',') && !line.contains(", ")
        })
}

/// Beside a sheet with headings, one without is no roster. Nor are the paragraphs round a document's table.
pub(crate) fn sift(blocks: &mut Vec<Block>, remarks: &mut Vec<Remark>) {
    let is_headed =
        |block: &Block| fields::find_headings(&Vec::from_iter(block.rows.iter().take(80))).is_some();
    let (has_headings, has_tables) =
        (blocks.iter().any(is_headed), blocks.iter().any(|it| it.kind == BlockKind::Table));
    let others = blocks.extract_if(.., |block| has_headings && !block.name.is_empty() && !is_headed(block));
    remarks.extend(others.map(|block| Remark::new(1, &block.name, Reason::SheetWithoutNames)));
    let paragraphs = blocks.iter_mut().filter(|it| has_tables && it.kind == BlockKind::Paragraphs);
    paragraphs.for_each(|it| it.kind = BlockKind::Margin);
}

pub(crate) fn kinds(rows: &[&Row]) -> Vec<Kind> {
    let first = fields::find_headings(rows);
    let kind = |(at, row): (usize, &&Row)| match row.lone() {
        _ if first == Some(at)
            || first.is_some_and(|first| rows[first].cells == row.cells)
            || (at > 0 && rows[at - 1].lone().is_some() && fields::is_certain(row)) =>
        {
            Kind::Headings
        }
        _ if first.is_some_and(|first| at < first) => Kind::Text,
        Some((_, text)) if group_heading(text).is_some() || (at == 0 && is_titled(rows)) => Kind::Text,
        _ => Kind::Body,
    };
    rows.iter().enumerate().map(kind).collect()
}

pub(crate) fn marks(row: &Row, kind: Kind, roles: &[Role], is_settled: bool) -> Vec<Mark> {
    let has_classes_across = roles.iter().filter(|role| **role == Role::Name).count() > 1;
    let mark = |(column, cell): (usize, &str)| match (kind, group_heading(cell)) {
        (Kind::Text, _) if is_settled => Mark::new(cell, Role::Group),
        (Kind::Text, Some(group)) if row.lone().is_some() => Mark::new(group, Role::Group).sure(true),
        (Kind::Text, _) => Mark::new(cell, Role::Unused).noting(Some(Reason::Margin), row.first()),
        (Kind::Headings, Some(group)) if has_classes_across => Mark::new(group, Role::Group).sure(true),
        (Kind::Headings, _) => Mark::new(cell, Role::Caption),
        _ if roles[column] == Role::Unused => Mark::skipped(cell, Reason::UnusedColumn),
        _ => Mark::new(cell, roles[column]).sure(!roles[column].is_name()),
    };
    row.placed().map(mark).collect()
}

/// `Leavers` or `Former pupils`, over their names.
fn heads_leavers(text: &str) -> bool {
    word_count(text) <= 3 && text.split(' ').next().is_some_and(ended::speaks_of_leaving)
}

/// `Class 3B` or `Red group:` on a line of its own.
fn group_heading(text: &str) -> Option<&str> {
    let bare = text.trim_matches(['#', ':', ' ']);
    let is_heading =
        is_numbered_name(text) || is_list_name(text) || text.ends_with(':') || text.starts_with("# ");
    (heads_leavers(text) || (is_heading && word_count(bare) <= 3 && bare.len() <= Word::MOST_CHARACTERS))
        .then_some(bare)
}

/// Whether the first row reads as a title, or has a gap below it and is unlike the rows that follow.
fn is_titled(rows: &[&Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_unlike = |row: &&Row| {
        row.lone().is_none_or(|(_, text)| word_count(text) == 1 && word_count(first.first()) > 1)
    };
    first.first().split(' ').any(|word| is_one_of(word, TITLE_WORDS))
        || (rest.first().is_some_and(|next| next.line > first.line + 1) && rest.iter().take(5).all(is_unlike))
}

//! Decides what each column of a roster holds.

use std::collections::HashSet;

use super::names::{is_private, looks_like_a_name};
use crate::Row;
use crate::columns::filled_cells_by_column;
use crate::shape::{heading_key, is_capitalised, is_list_name, is_numbered_name, most, word_count};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Name,
    FirstName,
    LastName,
    Group,
    /// The register's class, where the group is something else. No heading is taken for it unasked.
    Class,
    Id,
    /// Only students are taken.
    Role,
    /// Those who have left are not taken.
    Status,
    Discarded,
}

/// The words that a heading of each kind is made of. It has at least one of the first set, whose order is that of
/// preference, and otherwise only those of the second and [`ANY`]. So `Parent name`, `Last login` and
/// `Student email` are none of these.
const HEADINGS: [(Field, &str, &str); 8] = [
    (Field::Name, "lastnamefirstname lastfirst surnameforename firstlast firstandlast", ""),
    (Field::FirstName, "first given forename christian fname chosen preferred nick known", "middle as by"),
    (Field::LastName, "last family surname lname second", "preferred"),
    (Field::Name, "student pupil child learner full name display", "whole"),
    (Field::Group, "group class reg registration form homeroom section year grade", "tutor level es current"),
    (
        Field::Id,
        "sourcedid rosterid studentid pupilid sisid upn admission adno studentnumber id",
        "sis user number no",
    ),
    (Field::Role, "role usertype", ""),
    (Field::Status, "status enabled enddate leaving left exit withdrawal", "enrolment enrollment user date"),
];
const ANY: &str = "children student pupil child learner legal name the of s";
const OTHER_PEOPLE: &str = "parent guardian contact carer mother father mum mom dad teacher staff adult emergency kin sibling doctor";

/// Whether `key` can be cut into these words.
fn is_made_of(key: &str, words: &[&str]) -> bool {
    key.is_empty()
        || words.iter().any(|word| key.strip_prefix(word).is_some_and(|rest| is_made_of(rest, words)))
}

fn is_another_persons(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    let words = || heading.split(|letter: char| !letter.is_alphabetic());
    OTHER_PEOPLE
        .split(' ')
        .any(|other| words().any(|word| word == other || (other.len() > 4 && word.starts_with(other))))
}

/// The field that a heading names, and how strongly it is preferred: lower is better.
fn named(heading: &str) -> Option<(Field, usize)> {
    let key = heading_key(heading);
    if key.len() > 40 || is_numbered_name(heading) || is_another_persons(heading) {
        return None;
    }
    HEADINGS.iter().find_map(|(field, telling, allowed)| {
        let place = telling.split(' ').position(|word| key.contains(word))?;
        let words =
            Vec::from_iter([telling, allowed, &ANY].into_iter().flat_map(|words| words.split_whitespace()));
        // A child answers to the name that they prefer. OneRoster's given name is that already.
        let is_preferred = ["preferred", "chosen", "known", "nick"].iter().any(|word| key.contains(word));
        let standing = match () {
            () if key == "givenname" || key == "familyname" => 0,
            () if is_preferred => 1,
            () if key.contains("legal") || key.contains("year") => 3,
            () => 2,
        };
        is_made_of(&key, &words).then_some((*field, standing * 100 + place))
    })
}

/// Whether a cell could be the heading of a column of children.
pub(super) fn names_children(cell: &str) -> bool {
    matches!(named(cell), Some((Field::Name | Field::FirstName | Field::LastName, _)))
}

pub(super) fn find_headings(rows: &[Row]) -> Option<usize> {
    let top = || rows.iter().take(12);
    let is_certain =
        |row: &Row| row.filled().any(names_children) && row.filled().filter_map(named).count() > 1;
    // A child may be called Child or Last, so one such cell makes headings only before any other row of its width.
    let is_likely = |(index, row): (usize, &Row)| {
        row.filled().any(names_children)
            && (row.filled().count() == 1 || !row.cell(0).ends_with(':'))
            && (index == 0
                || row.filled().any(|cell| heading_key(cell).contains("name"))
                || rows[..index].iter().all(|above| above.filled().count() < row.filled().count()))
    };
    top()
        .position(is_certain)
        .or_else(|| top().enumerate().position(is_likely))
        .or_else(|| top().take(3).position(names_classes))
        .or_else(|| is_unlike_its_columns(rows).then_some(0))
}

/// Whether the first row has words over a column of numbers or addresses, or names somebody else's column.
fn is_unlike_its_columns(rows: &[Row]) -> bool {
    let Some((first, rest)) = rows.split_first().filter(|(first, _)| first.filled().count() > 1) else {
        return false;
    };
    let is_data = |cell: &str| cell.contains(|letter: char| letter.is_numeric() || letter == '@');
    let columns = filled_cells_by_column(rest.iter(), 60);
    let heads_data = columns
        .iter()
        .zip(&first.cells)
        .any(|(cells, it)| !it.is_empty() && !is_data(it) && most(cells, |it| is_data(it)));
    (heads_data && !first.filled().any(|cell| cell.starts_with(char::is_numeric)))
        || first.filled().all(|cell| is_another_persons(cell) || named(cell).is_some())
}

/// `Class 3B, Class 4A`, each above its children.
fn names_classes(row: &Row) -> bool {
    row.filled().count() > 1 && row.filled().all(is_list_name)
}

pub(super) fn from_headings(rows: &[Row]) -> Vec<Field> {
    let columns = filled_cells_by_column(rows.iter().skip(1), 1);
    let is_filled = |index: usize| columns.get(index).is_some_and(|cells| !cells.is_empty());
    let Some(headings) = rows.first() else { return Vec::new() };
    if names_classes(headings) && headings.filled().all(|cell| named(cell).is_none()) {
        return headings
            .cells
            .iter()
            .map(|cell| if cell.is_empty() { Field::Discarded } else { Field::Name })
            .collect();
    }
    let mut fields = vec![Field::Discarded; columns.len().max(headings.cells.len())];
    let found: Vec<_> =
        headings.cells.iter().enumerate().filter_map(|(index, cell)| Some((index, named(cell)?))).collect();
    let is_numbers = |index: usize| {
        is_filled(index)
            && most(&columns[index], |cell| !cell.contains(char::is_alphabetic) || is_private(cell))
    };
    for (wanted, ..) in HEADINGS {
        let is_of_names = matches!(wanted, Field::Name | Field::FirstName | Field::LastName);
        let fits = |(index, (field, _)): &&(usize, (Field, usize))| {
            *field == wanted && !(is_of_names && is_numbers(*index))
        };
        let mut candidates: Vec<_> = found.iter().filter(fits).collect();
        candidates.sort_by_key(|(index, (_, rank))| (!is_filled(*index), *rank));
        // A preferred name is often given for only some children, so the others stay as fallbacks.
        let kept = if matches!(wanted, Field::FirstName | Field::LastName | Field::Status) {
            candidates.len()
        } else {
            1
        };
        candidates.iter().take(kept).for_each(|(index, _)| fields[*index] = wanted);
    }
    // `Name` beside `Surname` is a first name.
    if fields.contains(&Field::LastName) && !fields.contains(&Field::FirstName) {
        fields.iter_mut().filter(|field| **field == Field::Name).for_each(|field| *field = Field::FirstName);
    }
    // With no heading for the children, the cells decide, among the columns that are nobody else's.
    if !fields.iter().any(|field| matches!(field, Field::Name | Field::FirstName | Field::LastName)) {
        let is_free =
            |index: usize| fields[index] == Field::Discarded && !is_another_persons(headings.cell(index));
        let cleared = |row: &Row| {
            let cells = (0..fields.len())
                .map(|index| if is_free(index) { row.cell(index).to_owned() } else { String::new() });
            Row { line: row.line, cells: cells.collect() }
        };
        let by_cells = from_cells(&Vec::from_iter(rows.iter().skip(1).take(60).map(cleared)));
        fields
            .iter_mut()
            .zip(by_cells)
            .filter(|(_, it)| *it != Field::Discarded)
            .for_each(|(field, it)| *field = it);
    }
    fields
}

/// How strongly a heading is preferred: lower is better.
pub(super) fn rank(heading: &str) -> usize {
    named(heading).map_or(usize::MAX, |(_, rank)| rank)
}

pub(super) fn from_cells(rows: &[Row]) -> Vec<Field> {
    let columns = filled_cells_by_column(rows.iter(), 60);
    let mut fields = vec![Field::Discarded; columns.len()];
    let are_names = |cells: &Vec<&str>| most(cells, |cell| looks_like_a_name(cell));
    let repeats =
        |cells: &[&str]| cells.len() > 2 && cells.iter().collect::<HashSet<_>>().len() * 2 <= cells.len();
    let first = columns.iter().position(|cells| are_names(cells) && !repeats(cells));
    let Some(first) =
        first.or_else(|| columns.iter().position(|cells| cells.iter().any(|cell| looks_like_a_name(cell))))
    else {
        return fields;
    };
    fields[first] = Field::Name;
    let is_surname = |cells: &&Vec<&str>| {
        are_names(cells)
            && !repeats(cells)
            && most(*cells, |cell| {
                cell.len() > 1 && is_capitalised(cell) == is_capitalised(columns[first][0])
            })
    };
    if most(&columns[first], |cell| word_count(cell) == 1)
        && columns.get(first + 1).filter(is_surname).is_some()
    {
        fields[first..=first + 1].copy_from_slice(&[Field::FirstName, Field::LastName]);
    }
    // Only what plainly names a class: a shared password repeats too.
    let is_class = |cell: &&str| {
        is_numbered_name(cell)
            || (cell.len() <= 3 && cell.starts_with(char::is_numeric) && cell.ends_with(char::is_alphabetic))
    };
    if let Some(group) = (0..columns.len())
        .find(|index| fields[*index] == Field::Discarded && most(&columns[*index], is_class))
    {
        fields[group] = Field::Group;
    }
    fields
}

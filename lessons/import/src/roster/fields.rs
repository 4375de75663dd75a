//! Decides what each column of a roster holds.

use super::names::{is_private, looks_like_a_name};
use crate::prelude::*;

/// The words that a heading of each kind is made of. It has at least one of the first set, whose order is that of
/// preference, and otherwise only those of the second and [`ANY`]. So `Parent name`, `Last login` and
/// `Student email` are none of these.
const HEADINGS: [(Role, &str, &str); 8] = [
    (Role::Name, "lastnamefirstname lastfirst surnameforename firstlast firstandlast", ""),
    (Role::FirstName, "first given forename christian fname chosen preferred nick known", "middle as by"),
    (Role::LastName, "last family surname lname second", "preferred"),
    (Role::Name, "student pupil child learner full name display", "whole"),
    (Role::Group, "group class reg registration form homeroom section year grade", GROUPS),
    (Role::Id, "sourcedid rosterid studentid pupilid sisid upn admission adno studentnumber id", IDS),
    (Role::Job, "role usertype", ""),
    (Role::Status, "status enabled enddate leaving left exit withdrawal", "enrolment enrollment user date"),
];
const ANY: &str = "children student pupil child learner legal name the of s";
const GROUPS: &str = "tutor level es current spelling reading phonics literacy english";
const IDS: &str = "sis user number no";
const OTHER_PEOPLE: &str = "parent parents guardian guardians contact contacts carer carers mother father mum mom \
    dad teacher staff adult emergency kin sibling siblings doctor";

/// Whether `key` can be cut into these words.
fn is_made_of(key: &str, words: &[&str]) -> bool {
    key.is_empty()
        || words.iter().any(|word| key.strip_prefix(word).is_some_and(|rest| is_made_of(rest, words)))
}

fn is_another_persons(heading: &str) -> bool {
    has_one_of(&regex!(r"(\p{Ll})(\p{Lu})").replace_all(heading, "$1 $2"), OTHER_PEOPLE)
}

/// The field that a heading names, and how strongly it is preferred: lower is better.
fn named(heading: &str) -> Option<(Role, usize)> {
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
            () if key == "givenname" || key == "familyname" || key.starts_with("spelling") => 0,
            () if is_preferred => 1,
            () if key.contains("legal") || key.contains("year") => 3,
            () => 2,
        };
        is_made_of(&key, &words).then_some((*field, standing * 100 + place))
    })
}

/// Whether a cell could be the heading of a column of children.
pub(super) fn names_children(cell: &str) -> bool {
    named(cell).is_some_and(|(role, _)| role.is_name())
}

pub(super) fn is_certain(row: &Row) -> bool {
    row.filled().any(names_children) && row.filled().filter_map(named).count() > 1
}

pub(super) fn find_headings(rows: &[&Row]) -> Option<usize> {
    let top = || rows.iter().copied().take(12);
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
fn is_unlike_its_columns(rows: &[&Row]) -> bool {
    let Some((first, rest)) = rows.split_first().filter(|(first, _)| first.filled().count() > 1) else {
        return false;
    };
    let is_data = |cell: &str| cell.contains(|letter: char| letter.is_numeric() || letter == '@');
    let columns = Grid::new(Vec::new(), rest.iter().copied().take(60).collect()).columns;
    let heads_data = |(at, cell): (usize, &str)| {
        !is_data(cell) && most(columns.get(at).into_iter().flatten(), |it| is_data(it))
    };
    (first.placed().any(heads_data) && !first.filled().any(|cell| cell.starts_with(char::is_numeric)))
        || first.filled().all(|cell| is_another_persons(cell) || named(cell).is_some())
}

/// `Class 3B, Class 4A`, each above its children.
fn names_classes(row: &Row) -> bool {
    row.filled().count() > 1 && row.filled().all(is_list_name)
}

/// `is_text` says that names may run along a line.
pub(crate) fn roles(grid: &Grid<'_>, is_text: bool) -> Vec<Role> {
    let columns = &grid.columns;
    let Some(headings) = grid.headings.last() else {
        let has_runs = is_text && grid.body.iter().any(|row| is_a_run(row, grid.body.len() == 1));
        return if has_runs { vec![Role::Name; columns.len()] } else { from_cells(columns) };
    };
    if names_classes(headings) && headings.filled().all(|cell| named(cell).is_none()) {
        return headings
            .cells
            .iter()
            .map(|it| if it.is_empty() { Role::Unused } else { Role::Name })
            .collect();
    }
    let mut fields = vec![Role::Unused; columns.len()];
    let is_numbers =
        |at: usize| most(&columns[at], |cell| !cell.contains(char::is_alphabetic) || is_private(cell));
    let found = headings.placed().filter_map(|(index, cell)| Some((index, named(cell)?)));
    let mut found =
        Vec::from_iter(found.filter(|(index, (role, _))| !(role.is_name() && is_numbers(*index))));
    found.sort_by_key(|(index, (_, rank))| (columns[*index].is_empty(), *rank));
    let is_for_teaching = |at: &usize| {
        regex_is_match!(
            "^(spelling|(reading|phonics|literacy|english)?group)",
            &heading_key(headings.cell(*at))
        )
    };
    for (wanted, ..) in HEADINGS {
        let candidates = Vec::from_iter(found.iter().filter(|(_, (role, _))| *role == wanted));
        // A preferred name is often given for only some children, so the others stay as fallbacks.
        let keeps_all = matches!(wanted, Role::FirstName | Role::LastName | Role::Status);
        candidates.iter().take(if keeps_all { usize::MAX } else { 1 }).for_each(|it| fields[it.0] = wanted);
        // Beside a group for teaching, the register's is the class.
        let sets = candidates.iter().filter(|(_, (role, rank))| *role == Role::Group && *rank < 300);
        let (groups, classes): (Vec<_>, Vec<_>) = sets.map(|it| it.0).partition(is_for_teaching);
        if let ([class, ..], [group, ..]) = (&classes[..], &groups[..]) {
            fields[*class] = Role::Class;
            fields[*group] = Role::Group;
        }
    }
    // `Name` beside `Surname` is a first name.
    if fields.contains(&Role::LastName) && !fields.contains(&Role::FirstName) {
        fields.iter_mut().filter(|field| **field == Role::Name).for_each(|field| *field = Role::FirstName);
    }
    // With no heading for the children, the cells decide, among the columns that are nobody else's.
    if !fields.iter().any(|field| field.is_name()) {
        let is_free = |at: usize| fields[at] == Role::Unused && !is_another_persons(headings.cell(at));
        let free = Vec::from_iter(
            (0..fields.len()).map(|at| if is_free(at) { columns[at].clone() } else { vec![] }),
        );
        fields
            .iter_mut()
            .zip(from_cells(&free))
            .filter(|it| it.1 != Role::Unused)
            .for_each(|it| *it.0 = it.1);
    }
    fields
}

/// How strongly a heading is preferred: lower is better.
pub(super) fn rank(heading: &str) -> usize {
    named(heading).map_or(usize::MAX, |(_, rank)| rank)
}

/// `Otter, Heron, Wren` or `Otter One; Heron Two`
pub(super) fn is_a_run(row: &Row, is_alone: bool) -> bool {
    let (count, are_whole) = (row.filled().count(), row.filled().all(|cell| word_count(cell) > 1));
    row.filled().all(looks_like_a_name)
        && (count > 3 || (is_alone && (count == 3 || (count == 2 && are_whole))))
}

fn from_cells(columns: &[Vec<&str>]) -> Vec<Role> {
    let mut fields = vec![Role::Unused; columns.len()];
    let are_names =
        |it: &Vec<&str>| most(it, |cell| looks_like_a_name(cell)) && !(it.len() > 2 && is_repetitive(it));
    let has_a_name = |cells: &Vec<&str>| cells.iter().any(|cell| looks_like_a_name(cell));
    let Some(first) = columns.iter().position(are_names).or(columns.iter().position(has_a_name)) else {
        return fields;
    };
    fields[first] = Role::Name;
    let is_surname =
        |cell: &&str| cell.len() > 1 && is_capitalised(cell) == is_capitalised(columns[first][0]);
    let has_surnames =
        columns.get(first + 1).is_some_and(|cells| are_names(cells) && most(cells, is_surname));
    if has_surnames && most(&columns[first], |cell| word_count(cell) == 1) {
        fields[first..=first + 1].copy_from_slice(&[Role::FirstName, Role::LastName]);
    }
    // Only what plainly names a class: a shared password repeats too.
    let is_class = |cell: &&str| is_numbered_name(cell) || regex_is_match!(r"^\d.?\pL$", cell);
    let group =
        fields.iter_mut().zip(columns).find(|(role, cells)| **role == Role::Unused && most(*cells, is_class));
    group.into_iter().for_each(|(role, _)| *role = Role::Group);
    fields
}

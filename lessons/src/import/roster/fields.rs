//! Decides what each column of a roster holds.

use std::collections::HashSet;

use super::sheet::name;
use crate::import::Row;
use crate::import::columns::filled_cells_by_column;
use crate::import::shape::{heading_key, is_capitalised, is_list_name, is_numbered_name, most, word_count};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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

/// Where two columns could serve, the heading that comes first here wins.
const HEADINGS: [(Field, &str); 7] = [
    (
        Field::FirstName,
        "preferredforename preferredfirstname preferredgivenname chosenname firstname givenname \
        forename first studentfirstname pupilfirstname studentfirst legalforename legalfirstname firstnames forenames fname",
    ),
    (
        Field::LastName,
        "preferredsurname preferredlastname preferredfamilyname lastname familyname surname last \
        studentlastname pupillastname studentlast legalsurname legallastname lname",
    ),
    (
        Field::Name,
        "studentname pupilname childname childsname learnername fullname name names student students pupil \
        pupils child children learner displayname surnameforename lastnamefirstname lastfirst",
    ),
    (
        Field::Group,
        "group groupname class classname reggroup registrationgroup reg registrationform form tutorgroup \
        homeroom section classes yeargroup year grade grades gradelevel",
    ),
    (
        Field::Id,
        "sourcedid rosterid studentid pupilid sisid upn admissionnumber admissionno adno studentnumber id",
    ),
    (Field::Role, "role usertype"),
    (Field::Status, "status enrolmentstatus enrollmentstatus"),
];

fn named(heading: &str) -> Option<(Field, usize)> {
    let key = heading_key(heading);
    let found = HEADINGS
        .iter()
        .find_map(|(field, names)| Some((*field, names.split(' ').position(|name| name == key)?)));
    found.filter(|_| !is_numbered_name(heading))
}

pub(super) fn find_headings(rows: &[Row]) -> Option<usize> {
    let names_people =
        |cell: &str| matches!(named(cell), Some((Field::Name | Field::FirstName | Field::LastName, _)));
    let top = || rows.iter().take(12);
    let is_certain = |row: &Row| row.filled().any(names_people) && row.filled().filter_map(named).count() > 1;
    // A child may be called Child or Last, so one such cell makes headings only before any other row of its width.
    let is_likely = |(index, row): (usize, &Row)| {
        row.filled().any(names_people)
            && (row.filled().count() == 1 || !row.cell(0).ends_with(':'))
            && (index == 0
                || row.filled().any(|cell| heading_key(cell).contains("name"))
                || rows[..index].iter().all(|above| above.filled().count() < row.filled().count()))
    };
    top()
        .position(is_certain)
        .or_else(|| top().enumerate().position(is_likely))
        .or_else(|| top().take(3).position(names_classes))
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
    for (wanted, _) in HEADINGS {
        let mut candidates: Vec<_> = found.iter().filter(|(_, (field, _))| *field == wanted).collect();
        candidates.sort_by_key(|(index, (_, rank))| (!is_filled(*index), *rank));
        // A preferred name is often given for only some children, so the others stay as fallbacks.
        let kept = if matches!(wanted, Field::FirstName | Field::LastName) { candidates.len() } else { 1 };
        candidates.iter().take(kept).for_each(|(index, _)| fields[*index] = wanted);
    }
    // `Name` beside `Surname` is a first name.
    if fields.contains(&Field::LastName) && !fields.contains(&Field::FirstName) {
        fields.iter_mut().filter(|field| **field == Field::Name).for_each(|field| *field = Field::FirstName);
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
    let are_names = |cells: &Vec<&str>| most(cells, |cell| name(cell).is_ok());
    let repeats =
        |cells: &[&str]| cells.len() > 2 && cells.iter().collect::<HashSet<_>>().len() * 2 <= cells.len();
    let first = columns.iter().position(|cells| are_names(cells) && !repeats(cells));
    let Some(first) =
        first.or_else(|| columns.iter().position(|cells| cells.iter().any(|cell| name(cell).is_ok())))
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

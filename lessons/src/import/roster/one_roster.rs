//! A whole OneRoster zip, in which roles and classes are in files of their own.

use std::collections::HashMap;

use crate::import::formats::archive::Archive;
use crate::import::{ImportError, Row, read_rows};

/// `users.csv`, with each user's class and role added as columns.
pub(super) fn read(mut archive: Archive<'_>) -> Result<Vec<Row>, ImportError> {
    let mut file = |name| archive.text(name)?.map(|text| read_rows(&text)).transpose();
    let mut users = file("users.csv")?.ok_or(ImportError::Unsupported("zip files other than OneRoster's"))?;
    let classes = file("classes.csv")?.unwrap_or_default();
    let enrolments = file("enrollments.csv")?.unwrap_or_default();
    let roles = file("roles.csv")?.unwrap_or_default();

    let classes: HashMap<_, _> = columns(&classes, ["sourcedId", "title", "classType"])
        .map(|[id, title, kind]| (id, (title, kind)))
        .collect();
    let mut groups = HashMap::new();
    for [user, class, status] in columns(&enrolments, ["userSourcedId", "classSourcedId", "status"]) {
        // A child's homeroom is their group; failing that, their first class.
        if let Some((title, kind)) = classes.get(class).filter(|_| status != "tobedeleted")
            && (*kind == "homeroom" || !groups.contains_key(user))
        {
            groups.insert(user, *title);
        }
    }
    let roles: HashMap<_, _> = columns(&roles, ["userSourcedId", "role", "roleType"])
        .filter(|[.., kind]| *kind != "secondary")
        .map(|[user, role, _]| (user, role))
        .collect();

    let width = users.first().map_or(0, |headings| headings.cells.len());
    let added = |[id]: [&str; 1]| {
        [groups.get(id), roles.get(id)].map(|cell| cell.copied().unwrap_or_default().to_owned())
    };
    let added: Vec<_> = std::iter::once(["group", "role"].map(str::to_owned))
        .chain(columns(&users, ["sourcedId"]).map(added))
        .collect();
    for (row, added) in users.iter_mut().zip(added) {
        row.cells.resize(width.min(200), String::new());
        row.cells.extend(added);
    }
    Ok(users)
}

fn columns<'rows, const COUNT: usize>(
    rows: &'rows [Row],
    names: [&str; COUNT],
) -> impl Iterator<Item = [&'rows str; COUNT]> {
    let indexes =
        names.map(|name| rows.first()?.cells.iter().position(|heading| heading.eq_ignore_ascii_case(name)));
    rows.iter().skip(1).map(move |row| indexes.map(|index| index.map_or("", |index| row.cell(index))))
}

//! Takes a child from each row of names.

use jiff::civil::Date;

use super::rows::Reader;
use super::{Pupil, fields, heads_leavers, names};
use crate::prelude::*;

pub(crate) fn gather(tables: &[Table], today: Option<Date>) -> Result<Vec<Pupil>, ImportError> {
    let (mut students, mut seen, mut group_above) = (Vec::new(), HashSet::new(), String::new());
    for (index, table) in tables.iter().enumerate() {
        if index == 0 || tables[index - 1].sheet != table.sheet {
            group_above =
                if table.sheet.starts_with("Sheet") { String::new() } else { one_line(&table.sheet) };
        }
        let (headings, body) = (table.rows(Kind::Headings).last(), Vec::from_iter(table.rows(Kind::Body)));
        let sets = sets_of_columns(&table.roles);
        let readers = Vec::from_iter(sets.iter().map(|roles| Reader::new(roles, headings, &body, today)));
        let (mut doubt, is_headed) =
            (doubt_about_columns(table).filter(|_| sets.len() == 1), is_headed_by_names(table));
        let mut over_columns = Vec::new();
        for line in &table.lines {
            let titles = line.marks.iter().filter(|mark| mark.role == Role::Group && line.kind != Kind::Body);
            for title in titles.inspect(|title| title.take_as(Role::Group)) {
                match line.kind {
                    Kind::Text => group_above = one_line(&title.text),
                    _ => over_columns.push(title),
                }
            }
            for (roles, reader) in sets.iter().zip(&readers).filter(|_| line.kind == Kind::Body) {
                let is_its = |mark: &&Mark| roles[mark.column] != Role::Unused;
                let (row, marks) = (&line.row, Vec::from_iter(line.marks.iter().filter(is_its)));
                let written = reader.written_name(row);
                let name = names::name(&written);
                let [group, class, roster_id] =
                    [Role::Group, Role::Class, Role::Id].map(|role| one_line(reader.get(row, role)));
                let over = over_columns.iter().copied().find(is_its).map_or(&group_above, |it| &it.text);
                let group = if group.is_empty() { one_line(over) } else { group };
                let identity = match names::plain_id(&roster_id) {
                    "" => [&row.cells[..], &[group.clone(), name.clone()]].concat(),
                    id => vec![id.to_owned(), name.clone()],
                };
                let verdict = match reader.judge(row, &written, is_headed) {
                    _ if line.settled.is_some() && !name.is_empty() => Ok(None),
                    _ if heads_leavers(&group_above) => Err(Reason::Left),
                    Ok(_) if !seen.insert(identity) => Err(Reason::RepeatedStudent),
                    verdict => verdict,
                };
                let is_in_doubt = |it: &mut Guess| {
                    *it != Guess::TakenAsNameParts || written.contains(',') || roles.contains(&Role::LastName)
                };
                let reason = verdict.clone().map_or_else(Some, |oddity| {
                    oddity.or_else(|| doubt.take_if(is_in_doubt)).map(Reason::from)
                });
                marks
                    .iter()
                    .for_each(|mark| reason.iter().for_each(|reason| mark.remark_on(reason.clone(), &name)));
                if verdict.is_ok() {
                    let lengths = [&name, &group, &class, &roster_id].map(|text| text.chars().count());
                    if lengths.into_iter().any(|length| length > Word::MOST_CHARACTERS) {
                        return Err(ImportError::EntryTooLong { line: row.line });
                    }
                    marks.into_iter().for_each(|mark| mark.take_as(mark.role));
                    students.push(Pupil { name, group, class, roster_id });
                }
            }
        }
    }
    if students.len() > WordList::MOST_WORDS { Err(ImportError::TooManyChildren) } else { Ok(students) }
}

/// Each of several columns of whole names, such as a class under its own heading, is read by itself.
fn sets_of_columns(roles: &[Role]) -> Vec<Vec<Role>> {
    let columns = Vec::from_iter((0..roles.len().min(200)).filter(|at| roles[*at] == Role::Name));
    let alone = |column| {
        Vec::from_iter((0..roles.len()).map(|at| if at == column { Role::Name } else { Role::Unused }))
    };
    if columns.len() > 1 { columns.into_iter().map(alone).collect() } else { vec![roles.to_vec()] }
}

pub(super) fn is_headed_by_names(table: &Table) -> bool {
    let mut columns = table.roles.iter().zip(&table.headings);
    columns.any(|(role, heading)| role.is_name() && fields::names_children(heading))
}

fn doubt_about_columns(table: &Table) -> Option<Guess> {
    let is_filled = |at: usize| table.rows(Kind::Body).any(|row| !row.cell(at).is_empty());
    let has = |role| (0..table.roles.len()).any(|at| table.roles[at] == role && is_filled(at));
    match () {
        () if table.is_corrected => None,
        () if table.rows(Kind::Headings).next().is_none() => Some(Guess::TakenAsNameParts),
        () if !is_headed_by_names(table) => Some(Guess::TakenAsNames),
        () => (!has(Role::Name) && !has(Role::FirstName)).then_some(Guess::TakenAsWholeNames),
    }
}

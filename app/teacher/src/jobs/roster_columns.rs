//! A roster file, read with the choices of column that the teacher has made before.

use std::collections::BTreeMap;

use import::{Field, Hints, ImportError, Layout, Line, LineRole, RosterSource};
use records::{Change, Records, kinds};

use super::settling::{Correction, Settleable};

/// What a column can be, by the name under which that is stored and worded.
const FIELDS: &[(Field, &str)] = &[
    (Field::Name, "name"),
    (Field::FirstName, "first-name"),
    (Field::LastName, "last-name"),
    (Field::Group, "group"),
    (Field::Class, "class"),
    (Field::Id, "id"),
    (Field::Role, "role"),
    (Field::Status, "status"),
    (Field::Discarded, "discarded"),
];

#[derive(Clone, Debug)]
pub struct RosterFile {
    pub source: RosterSource,
    /// By heading, in lower case.
    chosen: BTreeMap<String, Field>,
}

impl Settleable for RosterFile {
    type Role = Field;

    const ROLES: &'static [(Field, &'static str)] = FIELDS;
    const LINE_ROLES: &'static [(LineRole, &'static str)] =
        &[(LineRole::Entry, "child"), (LineRole::Heading, "group"), (LineRole::LeftOut, "skip")];

    fn read(bytes: &[u8], file_name: &str, hints: &Hints, records: &Records) -> Result<Self, ImportError> {
        Ok(Self::new(RosterSource::read(bytes, file_name, hints)?, records))
    }

    fn layouts(&self) -> Vec<Layout<Field>> {
        self.source.layouts()
    }

    fn lines(&self) -> Vec<Line> {
        self.source.lines()
    }

    fn correct(&mut self, correction: Correction<Field>) {
        match correction {
            Correction::Column { table, column, role } => self.choose(table, column, role),
            Correction::Headings { table, has_them } => self.source.set_has_headings(table, has_them),
            Correction::Line { sheet, line, role } => self.source.set_line(&sheet, line, role),
        }
    }
}

impl RosterFile {
    fn new(source: RosterSource, records: &Records) -> Self {
        let mut file = Self { source, chosen: BTreeMap::new() };
        for (table, column, heading) in file.headings() {
            let stored = kinds::roster_column::at(&heading).get(records);
            if let Some((field, _)) = FIELDS.iter().find(|(_, name)| stored.as_deref() == Some(name)) {
                file.assign(table, column, *field);
            }
        }
        file
    }

    fn choose(&mut self, table: usize, column: usize, field: Field) {
        self.assign(table, column, field);
        let heading = self.headings().into_iter().find(|found| (found.0, found.1) == (table, column));
        self.chosen.extend(heading.map(|(.., heading)| (heading, field)));
    }

    pub fn remembering(&self) -> impl Iterator<Item = Change> {
        self.chosen.iter().filter_map(|(heading, field)| {
            let (_, name) = FIELDS.iter().find(|(known, _)| known == field)?;
            Some(kinds::roster_column::at(heading).put(&(*name).to_owned()))
        })
    }

    /// A table has one group and one class. A column that was taken for the group, and is not, names the class.
    fn assign(&mut self, table: usize, column: usize, field: Field) {
        let columns = self.source.layouts().into_iter().filter(|layout| layout.table == table);
        let others =
            Vec::from_iter(columns.flat_map(|layout| layout.columns).filter(|other| other.index != column));
        let is_class_free = others.iter().all(|other| other.role != Field::Class);
        let displaced = if is_class_free { Field::Class } else { Field::Discarded };
        let is_unique = matches!(field, Field::Group | Field::Class);
        for other in others.iter().filter(|other| is_unique && other.role == field) {
            self.source.set_field(table, other.index, displaced);
        }
        self.source.set_field(table, column, field);
    }

    fn headings(&self) -> Vec<(usize, usize, String)> {
        let layouts = self.source.layouts().into_iter().filter(|layout| layout.has_headings);
        let headed = layouts.flat_map(|layout| {
            let columns = layout.columns.into_iter();
            columns.filter_map(move |column| {
                Some((layout.table, column.index, column.samples.first()?.to_lowercase()))
            })
        });
        headed.collect()
    }
}

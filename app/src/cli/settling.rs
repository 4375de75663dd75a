//! The options by which an import is told what the preview would be told.

use std::path::Path;

use import::{Hints, Layout};
use records::Records;
use teacher::jobs::files;
use teacher::jobs::settling::{Correction, SEPARATORS, Settleable};
use ui::Failure;

#[derive(clap::Args)]
pub(super) struct Settling {
    /// How a text file's letters are encoded, such as windows-1250 [default: worked out]
    #[arg(long)]
    encoding: Option<String>,
    /// What stands between columns: comma, semicolon, tab, bar, space, or the text itself
    #[arg(long)]
    separator: Option<String>,
    /// Whether the first row is headings
    #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    headings: Option<bool>,
    /// What a column holds, by its number or its heading, as in 2=sentence or "Spelling group=group"
    #[arg(long, value_name = "COLUMN=ROLE")]
    column: Vec<String>,
    /// What a line is, as in 3=skip; in a workbook of several sheets, SHEET:3=skip
    #[arg(long, value_name = "LINE=ROLE")]
    line: Vec<String>,
}

/// The two sides of `place=role`.
fn pair<'a, R: Copy>(given: &'a str, roles: &[(R, &str)]) -> Result<(&'a str, R), Failure> {
    let (place, name) = given.rsplit_once('=').unwrap_or((given, ""));
    let role = roles.iter().find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
    let valid = || Vec::from_iter(roles.iter().map(|(_, name)| *name)).join(", ");
    role.map(|(role, _)| (place.trim(), *role))
        .ok_or_else(|| refusal!("import-no-such-role", text = given, valid = valid()))
}

impl Settling {
    pub(super) fn read<S: Settleable>(&self, file: &Path, records: &Records) -> Result<S, Failure> {
        let named = |given: &String| {
            SEPARATORS.iter().find(|(name, _)| name == given).map_or(given.clone(), |it| it.1.to_owned())
        };
        let separator = self.separator.as_ref().map(named);
        let hints = Hints { encoding: self.encoding.clone(), separator, today: Some(super::today()) };
        let mut source = S::read(&files::read(file)?, &files::name_of(file), &hints, records)?;
        for (has_them, layout) in self.headings.into_iter().cycle().zip(source.layouts()) {
            source.correct(Correction::Headings { table: layout.table, has_them });
        }
        for given in &self.column {
            let (wanted, role) = pair(given, S::ROLES)?;
            let mut is_found = false;
            for Layout { table, columns, .. } in source.layouts() {
                for column in columns {
                    let heading = column.samples.first().map(|heading| heading.to_lowercase());
                    if wanted.parse() == Ok(column.index + 1) || heading == Some(wanted.to_lowercase()) {
                        source.correct(Correction::Column { table, column: column.index, role });
                        is_found = true;
                    }
                }
            }
            if !is_found {
                return Err(refusal!("import-no-such-column", column = wanted));
            }
        }
        let lines = if self.line.is_empty() { Vec::new() } else { source.lines() };
        for given in &self.line {
            let (wanted, role) = pair(given, S::LINE_ROLES)?;
            let (sheet, number) = wanted.rsplit_once(':').unwrap_or(("", wanted));
            let found = lines.iter().find(|it| it.sheet == sheet && number.parse() == Ok(it.line));
            let found = found.ok_or_else(|| refusal!("import-no-such-line", line = wanted))?;
            source.correct(Correction::Line { sheet: found.sheet.clone(), line: found.line, role });
        }
        Ok(source)
    }
}

//! `student import`.

use std::path::PathBuf;

use lessons::import::{Field, RosterSource};
use serde_json::json;
use store::Store;

use super::list::{store_unless_new, tell_remarks};
use super::{Common, Failure, tell};
use crate::class::files;
use crate::class::lists::roster::Enrolment;
use crate::class::lists::roster_columns::RosterFile;
use crate::registry::FEATURES;
use crate::session::AddedBy;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A column of names, a table with name columns, or OneRoster's users.csv or zip
    file: PathBuf,
    /// Show who would be added, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// The heading of the column that holds the group; it is remembered
    #[arg(long, value_name = "HEADING")]
    group_column: Option<String>,
    /// The same for the class, where that is not the group
    #[arg(long, value_name = "HEADING")]
    class_column: Option<String>,
    /// Leave the children who are here already in their groups and classes
    #[arg(long)]
    keep_groups: bool,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<(), Failure> {
    let Arguments { file, dry_run, group_column, class_column, keep_groups } = arguments;
    let source = RosterSource::read(&files::read(&file)?, &files::name_of(&file))?;
    // A file that is refused must not leave a new data folder behind.
    let existing = store_unless_new(true, common)?;
    let class = existing.as_ref().map(Store::class).unwrap_or_default();
    let mut read = RosterFile::new(source, &class);
    for (heading, field) in [(group_column, Field::Group), (class_column, Field::Class)] {
        if let Some(heading) = heading.filter(|heading| !read.choose_headed(heading, field)) {
            return Err(t!("roster-no-such-column", heading = heading).into());
        }
    }
    let roster = read.source.roster()?;
    tell_remarks(&roster.skipped, &roster.guesses);
    if roster.students.is_empty() {
        return Err(t!("roster-nothing-found").into());
    }
    let store = existing.map_or_else(|| store_unless_new(dry_run, common), |store| Ok(Some(store)))?;
    let enrolment = Enrolment::new(&class, &read.source, &roster.students, keep_groups, super::today());
    enrolment.warning.iter().for_each(|warning| tell(format!("{warning} {}", t!("roster-strands.command"))));
    let changes = enrolment.changes.iter().map(|change| FEATURES.welcoming(change.clone(), AddedBy::Command));
    let changes = changes.chain(read.remembering());
    match store {
        Some(mut store) if !dry_run => store.commit(&Vec::from_iter(changes))?,
        _ => tell(t!("lists-dry-run")),
    }
    let (mut students, mut lines) = (Vec::new(), Vec::new());
    for (student, standing) in &enrolment.students {
        students.push(json!({
            "name": student.name,
            "id": student.id,
            "group": student.group,
            "roster_id": student.roster_id,
            "standing": standing,
        }));
        lines.push(format!("{}\t{}\t{}", student.name, student.group, standing.wording()));
    }
    lines.push(enrolment.summary());
    common.result(
        &json!({ "students": students, "skipped": roster.skipped, "guesses": roster.guesses }),
        lines.join("\n"),
    )
}

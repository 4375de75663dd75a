//! `student import`.

use std::path::PathBuf;

use lessons::import::RosterSource;
use serde_json::json;
use store::Store;

use super::list::{store_unless_new, tell_remarks};
use super::{Common, Failure, tell};
use crate::class::files;
use crate::class::lists::roster::Enrolment;
use crate::registry::FEATURES;
use crate::session::AddedBy;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A column of names, a table with name columns, or OneRoster's users.csv or zip
    file: PathBuf,
    /// Show who would be added, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub(super) fn run(Arguments { file, dry_run }: Arguments, common: &Common) -> Result<(), Failure> {
    let roster = RosterSource::read(&files::read(&file)?, &files::name_of(&file))?.roster()?;
    tell_remarks(&roster.skipped, &roster.guesses);
    if roster.students.is_empty() {
        return Err(t!("roster-nothing-found").into());
    }
    let store = store_unless_new(dry_run, common)?;
    let enrolment = Enrolment::new(&store.as_ref().map(Store::class).unwrap_or_default(), &roster.students);
    let changes = enrolment.changes.iter().map(|change| FEATURES.welcoming(change.clone(), AddedBy::Command));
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

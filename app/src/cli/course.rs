//! `course show`, `import`, `move` and `reset`.

use std::path::PathBuf;

use jiff::Timestamp;
use lessons::path::Course;
use records::{lists, path};
use serde_json::{Value, json};
use store::Store;
use teacher::jobs::scheme::{self, Scheme};
use ui::Failure;

use super::finding::find_unit;
use super::settling::Settling;
use super::{Common, tell};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// List the units in the order in which they are taught
    Show,
    /// Follow the order of a spreadsheet of weeks and patterns
    Import {
        file: PathBuf,
        /// Show what each line is taken for, and change nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        settling: Settling,
    },
    /// Teach a unit just before another; give each by its id, name or number
    Move {
        unit: String,
        #[arg(long, value_name = "UNIT")]
        before: String,
    },
    /// Go back to the usual order
    Reset,
}

pub(super) fn run(command: Command, common: &Common) -> Result<(), Failure> {
    // A file that is refused must not leave a new data folder behind.
    let existing = common.store_unless_new(true)?;
    let records = existing.as_ref().map(Store::records).unwrap_or_default();
    let (variety, id) = (lists::variety(&records), scheme::new_id(Timestamp::now()));
    let (course, is_saved, scheme) = match command {
        Command::Show => (path::course(&records), false, None),
        Command::Reset => (Course::default(), true, None),
        Command::Move { unit, before } => {
            let moved = path::course(&records).moving(id, find_unit(&unit)?, find_unit(&before)?, variety);
            scheme::notes(&moved).iter().for_each(tell);
            (moved.course, true, None)
        }
        Command::Import { file, dry_run, settling } => {
            let scheme = Scheme::read(&settling.read(&file, import::Purpose::Plan, &records)?, id, variety)?;
            scheme::notes(&scheme.arranged).into_iter().chain(scheme.unmatched()).for_each(tell);
            dry_run.then(|| t!("lists-dry-run")).into_iter().for_each(tell);
            (scheme.arranged.course.clone(), !dry_run, Some(scheme))
        }
    };
    if is_saved {
        existing.map_or_else(|| common.store(), Ok)?.commit(&[path::following(&course)])?;
    }
    let units = course.units().map(
        |unit| json!({ "unit": unit.id, "number": unit.number(), "name": unit.name(), "year": unit.year() }),
    );
    let mut result = json!({ "id": course.id(), "units": Value::from_iter(units) });
    let Some(scheme) = scheme else {
        let lines = course.units().map(|unit| format!("{}\t{}\t{}", unit.number(), unit.id, unit.name()));
        return common.result(&result, Vec::from_iter(lines).join("\n"));
    };
    let line = |it: &scheme::Line| json!({ "line": it.line, "text": it.text, "units": Vec::from_iter(it.units.iter().map(|unit| unit.id)) });
    result["lines"] = scheme.lines.iter().map(line).collect();
    let lines = scheme.lines.iter().map(|it| format!("{}\t{}", it.text, it.units_in_words()));
    common.result(&result, Vec::from_iter(lines).join("\n"))
}

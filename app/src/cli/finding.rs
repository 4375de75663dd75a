//! The child or list that a command names.

use lessons::library;
use records::lists::{self, Listed};
use records::students::namesakes;
use records::{Records, Student};
use ui::Failure;
use ui::wording::spoken_name;

/// By name, whatever its case, or by id.
pub(super) fn find_student<'a>(records: &'a Records, wanted: &str) -> Result<&'a Student, Failure> {
    if let Some(student) = wanted.trim().parse().ok().and_then(|id| records.student(id)) {
        return Ok(student);
    }
    match namesakes(records, wanted).collect::<Vec<_>>().as_slice() {
        [] => Err(refusal!("no-such-student", name = wanted)),
        [student] => Ok(student),
        several => {
            let lines = several
                .iter()
                .map(|student| format!("\n  {}  {}", student.id, spoken_name(records, student)));
            Err(Failure::Refused(t!("several-students", name = wanted) + &lines.collect::<String>()))
        }
    }
}

/// The teacher's list of that name or id, or else the built-in one of that name or number, or `unit 19`.
pub(super) fn find_list(records: &Records, wanted: &str) -> Result<Listed, Failure> {
    let plain = wanted.trim().to_lowercase();
    let own = lists::all(records).take(records.lists().len());
    let found = Vec::from_iter(own.filter(|list| list.name.to_lowercase() == plain || list.id.0 == plain));
    match found.as_slice() {
        [] => {
            let unit = || {
                lessons::path::find(
                    plain.strip_prefix("unit")?.trim_start_matches([' ', '-']).split(':').next()?,
                )
            };
            let found = library::find(wanted).map(lists::listed).or_else(|| unit().map(lists::of_unit));
            found.ok_or_else(|| refusal!("no-such-list", name = wanted))
        }
        [list] => Ok(list.clone()),
        several => {
            let lines = several
                .iter()
                .map(|list| format!("\n  {}  {}", list.id.0, t!("word-count", count = list.words)));
            Err(Failure::Refused(t!("several-lists", name = wanted) + &lines.collect::<String>()))
        }
    }
}

pub(super) fn find_unit(wanted: &str) -> Result<&'static lessons::path::Unit, Failure> {
    lessons::path::find(wanted)
        .ok_or_else(|| refusal!("no-such-unit", name = wanted, units = lessons::path::units().len()))
}

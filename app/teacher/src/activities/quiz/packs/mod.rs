//! The teacher's screens for writing, importing and setting packs of questions.

pub(super) mod chooser;
mod files;
mod form;
mod list;
mod page;

use child::play::quiz::options::BUILT_IN_ONLY;
use lessons::activities::quiz::Question;
pub(super) use list::PackList;
use records::quiz;

use crate::prelude::*;

const LONGEST_NAME: usize = 60;

/// The name as it should be stored for the pack with this key, or what is wrong with it.
/// Students are set a pack by its name, so no two may share one.
fn checked_name(records: &Records, key: &str, name: &str) -> Result<String, Failure> {
    let name = Question::tidy(name);
    let is_taken = quiz::packs(records).iter().any(|(other, pack)| other != key && pack.is_named(&name));
    if name.is_empty() {
        Err(refusal!("quiz-pack-name.empty"))
    } else if name.chars().count() > LONGEST_NAME {
        Err(refusal!("quiz-pack-name.long", most = LONGEST_NAME))
    } else if is_taken || name.eq_ignore_ascii_case(BUILT_IN_ONLY) {
        Err(refusal!("quiz-pack-name.taken", name = name))
    } else {
        Ok(name)
    }
}

/// `wanted`, cut to length and numbered if it must be.
fn free_name(records: &Records, wanted: &str) -> String {
    let stem: String = Question::tidy(wanted).chars().take(LONGEST_NAME - 8).collect();
    let mut names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem} {number}")));
    names.find_map(|name| checked_name(records, "", &name).ok()).unwrap_or(stem)
}

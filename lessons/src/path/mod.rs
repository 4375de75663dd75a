//! The path: units from single letters to the end of year 6, and where a child stands on it.
//!
//! A [`Unit`] teaches a few [`Pattern`]s through its words, and a [`Course`] puts the units in order.
//! A child's [`Trail`] is worked out from their attempts.

mod arranging;
mod belief;
mod catalogue;
mod check;
pub(crate) mod common;
mod course;
mod entry;
mod level;
mod naming;
mod needs;
mod pace;
mod pattern;
mod recall;
mod record;
mod rivals;
pub(crate) mod sentence;
#[cfg(test)]
mod tests;
mod trail;
mod unit;

pub use arranging::Arranged;
use catalogue::UNITS;
pub(crate) use check::CHECK_WORDS;
pub use course::Course;
pub(crate) use entry::hardness;
pub use entry::{Entry, Example};
pub use level::Level;
pub use naming::units_named;
pub use needs::{unit_for, unit_for_misspelling, units_in};
pub use pattern::Pattern;

pub use record::Stage;
pub(crate) use rivals::{Apart, rivals};
pub use trail::{Age, Steer, Trail};
pub(crate) use trail::{Footstep, Grasp, Taught};
pub(crate) use unit::Section;
pub use unit::Unit;

use crate::{ListId, Variety};

/// The map has this many units in each of its lands.
pub const UNITS_IN_A_LAND: usize = 10;

/// The units before this place teach single letters.
const FIRST_PAST_LETTERS: usize = 10;

/// In the usual order.
pub fn units() -> &'static [Unit] {
    &UNITS
}

/// All but the mixes, in the usual order.
pub fn teaching_units() -> impl DoubleEndedIterator<Item = &'static Unit> + Clone {
    UNITS.iter().filter(|unit| !unit.is_mix())
}

pub fn by_id(id: &str) -> Option<&'static Unit> {
    UNITS.iter().find(|unit| unit.id == id)
}

/// A unit can be set as work, as any list can.
pub fn by_list(list: &ListId) -> Option<&'static Unit> {
    by_id(list.0.strip_prefix(unit::LIST_PREFIX)?)
}

/// By its number, name or id.
pub fn find(wanted: &str) -> Option<&'static Unit> {
    let wanted = wanted.trim().to_lowercase();
    let is_wanted = |unit: &&Unit| {
        [&unit.number().to_string(), &unit.name().to_lowercase(), unit.id].contains(&wanted.as_str())
    };
    UNITS.iter().find(is_wanted)
}

/// The unit in which a pattern is first met.
pub(crate) fn home_of(pattern: &Pattern, variety: Variety) -> Option<&'static Unit> {
    let pattern = &pattern.as_taught();
    let has = |unit: &&Unit| {
        let syllabus = unit.syllabus(variety);
        syllabus.teaches.contains(pattern) || syllabus.also.contains(pattern)
    };
    UNITS.iter().find(has)
}

/// The first unit that practises a pattern.
fn teacher_of(pattern: &Pattern, variety: Variety) -> Option<&'static Unit> {
    let taught = pattern.as_taught();
    let mut teachers = UNITS.iter().filter(|unit| unit.syllabus(variety).teaches.contains(&taught));
    // The twins that end no short word are left to the unit on longer ones.
    let is_later_twin = taught == Pattern::Twin
        && pattern.letters().is_some_and(|it| !["ff", "ll", "ss", "zz"].contains(&it));
    if is_later_twin { teachers.next_back() } else { teachers.next() }
}

/// The key word by which a child knows a pattern.
pub(crate) fn key_word(pattern: &Pattern, variety: Variety) -> Option<Example> {
    teacher_of(pattern, variety)?.key_words(variety).into_iter().find(|example| example.pattern == *pattern)
}

/// Those of the lists, and then those of the path.
#[cfg(test)]
pub(crate) fn every_built_in_word(variety: Variety) -> impl Iterator<Item = crate::Word> {
    let taught = teaching_units().flat_map(move |unit| unit.words(variety).all());
    let on_path = taught
        .map(|entry| entry.word.clone())
        .chain(common::all(variety).iter().map(move |it| it.entry(variety).word));
    crate::library::all(variety).into_iter().flat_map(|list| list.words).chain(on_path)
}

//! The order in which a class is taught the units.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Entry, Pattern, UNITS, Unit, by_id, home_of};
use crate::Variety;

const USUAL: &str = "years-r-to-6";

/// It has every unit once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Course {
    /// Each attempt holds the id of the course that was being followed.
    id: String,
    /// Places in the catalogue.
    pub(super) order: Arc<[usize]>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    id: String,
    units: Vec<String>,
}

impl Default for Course {
    fn default() -> Self {
        Self { id: USUAL.to_owned(), order: (0..UNITS.len()).collect() }
    }
}

impl Course {
    /// A unit that is left out, such as one from a later release, follows the one that it usually does.
    pub(super) fn new(id: String, units: impl IntoIterator<Item = &'static Unit>) -> Self {
        let mut order = units.into_iter().map(Unit::index).unique().collect_vec();
        for index in 0..UNITS.len() {
            if !order.contains(&index) {
                let after = order.iter().position(|other| other + 1 == index);
                order.insert(after.map_or(0, |place| place + 1), index);
            }
        }
        if order.is_sorted() { Self::default() } else { Self { id, order: order.into() } }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_usual(&self) -> bool {
        self.id == USUAL
    }

    pub fn units(&self) -> impl DoubleEndedIterator<Item = &'static Unit> + Clone + '_ {
        self.order.iter().map(|index| &UNITS[*index])
    }

    /// From nought.
    pub fn place(&self, unit: &Unit) -> usize {
        let index = unit.index();
        self.order.iter().position(|other| *other == index).unwrap_or_default()
    }

    /// The units up to this one, and it.
    pub(crate) fn through(&self, unit: &Unit) -> impl Iterator<Item = &'static Unit> + '_ {
        self.units().take(self.place(unit) + 1)
    }

    /// Whether one of a unit's words needs nothing that this order has put off until after it.
    pub(crate) fn has_readied(&self, entry: &Entry, unit: &Unit, variety: Variety) -> bool {
        self.is_usual() || rests_on(entry, unit, variety).all(|base| self.place(base) < self.place(unit))
    }
}

/// The units that usually come before a word's own, and teach its other spellings and rules.
pub(super) fn rests_on<'a>(
    entry: &'a Entry,
    unit: &'a Unit,
    variety: Variety,
) -> impl Iterator<Item = &'static Unit> + 'a {
    let own =
        entry.examples(&unit.syllabus(variety).teaches).into_iter().flat_map(|it| it.places).collect_vec();
    let others =
        entry.split.graphemes().iter().filter(move |one| !one.places.iter().all(|place| own.contains(place)));
    let patterns = others.map(Pattern::of).chain(entry.word.rules().into_iter().map(Pattern::Joining));
    patterns.filter_map(move |pattern| home_of(&pattern, variety)).filter(|home| home.index() < unit.index())
}

impl From<Stored> for Course {
    fn from(Stored { id, units }: Stored) -> Self {
        Self::new(id, units.iter().filter_map(|id| by_id(id)))
    }
}

impl From<Course> for Stored {
    fn from(course: Course) -> Self {
        Self { units: course.units().map(|unit| unit.id.to_owned()).collect(), id: course.id }
    }
}

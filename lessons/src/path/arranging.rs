//! Makes a course that can be taught out of the order that a teacher wants.

use itertools::Itertools;

use super::course::rests_on;
use super::{Course, UNITS, Unit, teaching_units};
use crate::Variety;

/// With fewer check words a unit could never be won.
const FEWEST_WORDS: usize = 8;
/// A scheme's year at any point is the middle one of so many units from there, so that a stray one does not decide it.
const UNITS_TO_TELL_A_YEAR: usize = 5;

#[derive(Clone, Debug)]
pub struct Arranged {
    pub course: Course,
    /// Each wanted unit that had to come sooner, with the one whose words need it. With none, it is revision.
    pub brought_forward: Vec<(&'static Unit, Option<&'static Unit>)>,
}

struct Arranger<'a> {
    wanted: &'a [&'static Unit],
    variety: Variety,
    order: Vec<&'static Unit>,
    brought_forward: Vec<(&'static Unit, Option<&'static Unit>)>,
}

impl Course {
    /// The wanted units in their order. Each year's others follow that year's, and a mix follows what it mixes.
    pub fn arranged(id: String, wanted: &[&'static Unit], variety: Variety) -> Arranged {
        let wanted =
            wanted.iter().copied().filter(|unit| !unit.is_mix()).unique_by(|unit| unit.id).collect_vec();
        let mut arranger =
            Arranger { wanted: &wanted, variety, order: Vec::new(), brought_forward: Vec::new() };

        let year_from = |at: usize| {
            let years =
                wanted[at..].iter().take(UNITS_TO_TELL_A_YEAR).map(|unit| unit.year()).sorted().collect_vec();
            years[(years.len() - 1) / 2]
        };
        for (at, unit) in wanted.iter().enumerate() {
            let year = year_from(at).min(unit.year());

            // Single letters come first in any scheme, since no word can be spelt without them.
            let letters = teaching_units().filter(|other| other.is_of_letters() && !unit.is_of_letters());
            letters.for_each(|letters| {
                arranger.bring_forward(letters, Some(unit).filter(|_| year == 0).copied())
            });
            let behind =
                teaching_units().filter(|other| other.year() + usize::from(wanted.contains(other)) < year);
            behind.for_each(|earlier| arranger.bring_forward(earlier, None));
            arranger.add(unit);
        }
        teaching_units().for_each(|unit| arranger.add(unit));
        Arranged { course: Self::new(id, arranger.order), brought_forward: arranger.brought_forward }
    }

    /// With a unit put just before another. What its words need comes forward with it.
    pub fn moving(&self, id: String, unit: &'static Unit, before: &Unit, variety: Variety) -> Arranged {
        let mut wanted = self.units().filter(|other| *other != unit).collect_vec();
        wanted.insert(wanted.iter().position(|other| *other == before).unwrap_or(self.place(unit)), unit);
        wanted.retain(|unit| !unit.is_mix());
        let mut arranger =
            Arranger { wanted: &wanted, variety, order: Vec::new(), brought_forward: Vec::new() };
        wanted.iter().for_each(|unit| arranger.add(unit));
        Arranged { course: Self::new(id, arranger.order), brought_forward: arranger.brought_forward }
    }
}

impl Arranger<'_> {
    fn add(&mut self, unit: &'static Unit) {
        if self.order.contains(&unit) {
            return;
        }
        while let Some(base) = self.most_needed_by(unit) {
            self.bring_forward(base, Some(unit));
        }
        self.order.push(unit);
        let mix = UNITS[unit.index()..].iter().find(|later| later.is_mix());
        let is_due = |mix: &&Unit| mix.sources().iter().all(|source| self.order.contains(&source));
        self.order.extend(mix.filter(is_due));
    }

    fn bring_forward(&mut self, unit: &'static Unit, needed_by: Option<&'static Unit>) {
        if self.wanted.contains(&unit) && !self.order.contains(&unit) {
            self.brought_forward.push((unit, needed_by));
        }
        self.add(unit);
    }

    /// If too few of a unit's words are ready, the unit that most of the rest are waiting for.
    fn most_needed_by(&self, unit: &'static Unit) -> Option<&'static Unit> {
        let words = unit.words(self.variety);
        [&words.check, &words.practice].into_iter().find_map(|entries| {
            let missing = |entry| {
                rests_on(entry, unit, self.variety).filter(|base| !self.order.contains(base)).collect_vec()
            };
            let (ready, waiting): (Vec<_>, Vec<_>) = entries.iter().map(missing).partition(Vec::is_empty);
            let counts = waiting.into_iter().flatten().map(Unit::index).counts();
            let (most_needed, _) =
                counts.into_iter().max_by_key(|(index, count)| (*count, std::cmp::Reverse(*index)))?;
            (ready.len() < FEWEST_WORDS).then(|| &UNITS[most_needed])
        })
    }
}

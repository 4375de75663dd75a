//! Finds where a child belongs, and moves them if later answers disagree.

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Footstep, Trail};
use crate::Attempt;
use crate::path::belief::{Belief, NEAR};
use crate::path::{CHECK_WORDS, FIRST_PAST_LETTERS, Pattern, UNITS, Unit};
use crate::task::{Detail, Purpose};

const MOST_PLACEMENT_CHOICES: usize = 30;
const FEWEST_PLACEMENT_CHOICES: usize = 8;
/// Placement stops once it is this sure.
const SURE_OF_PLACE: f64 = 0.97;
/// And sooner for a child who knows little, since each miss is disheartening.
const SURE_OF_BEGINNER: f64 = 0.85;
const FEWEST_FOR_A_BEGINNER: usize = 5;
/// However unsure it is. Later answers can still move them.
const MOST_FOR_THE_YOUNG: usize = 12;
/// Each right answer lets it climb this much further, and as far again.
const CLIMB: usize = 14;
/// A child who is flying is asked about no more than this many units ahead.
const LOOK_AHEAD: usize = 40;
/// The teacher's choice is not doubted for so many sittings.
const SITTINGS_TO_TRUST: usize = 2;
/// A child is moved once another place is this likely to be right, and this much more so than their own.
const SURE_OF_MOVE: f64 = 0.85;
const WORTH_MOVING: f64 = 0.35;
const WORTH_DICTATING: f64 = 0.5;
/// The chance that a child is placed above their level. One who begins with success goes on.
const A_LITTLE_LOW: f64 = 0.35;
/// After so many sittings in a place, it takes this much more doubt to spend questions elsewhere.
const SITTINGS_TO_SETTLE: usize = 6;
const SETTLED: f64 = 0.35;

/// 4 to 6, 7 to 11, or 12 and over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Age {
    Young,
    Middle,
    Older,
}

impl Trail {
    /// The unit whose question would tell most of where the child belongs, if the chance that they belong far off is
    /// over `doubt`. Once they are placed, only a child who `is_flying` is asked about what they have not been taught.
    pub(crate) fn to_probe(&self, doubt: f64, is_flying: bool) -> Option<&'static Unit> {
        let doubt = if self.sittings < SITTINGS_TO_SETTLE { doubt } else { doubt + SETTLED };
        if self.is_steered && self.sittings < SITTINGS_TO_TRUST {
            return None;
        }
        let belief = self.belief();

        let range = match self.frontier() {
            None => {
                let highest =
                    self.placement.iter().filter(|(_, is_right)| *is_right).map(|(unit, _)| *unit).max();
                0..highest
                    .map_or(0, |highest| highest + CLIMB + highest.min(2 * CLIMB))
                    .max(self.first_reach())
            }
            Some(place) => match far_chances(&belief, place) {
                (below, _) if below > doubt => 0..place,
                (_, above) if above > doubt && is_flying && self.may_look_ahead() => {
                    place + 1..place + LOOK_AHEAD
                }
                _ => return None,
            },
        };
        let worth = |unit: &Unit| belief.worth(unit.index(), self.choices_in(unit));
        let units = UNITS.iter().take(range.end).skip(range.start).filter(|unit| !unit.is_mix());
        let worths = units.map(|unit| (worth(unit), unit));
        Some(worths.max_by(|one, other| one.0.total_cmp(&other.0))?.1)
    }

    /// Takes in an answer just given, and moves the child if it shows that they belong elsewhere. Gives the unit from
    /// which their path now runs.
    pub(crate) fn answer(
        &mut self,
        attempt: &Attempt,
        detail: &Detail,
        today: Date,
    ) -> Option<&'static Unit> {
        self.add(&Footstep::of(attempt, detail, self.variety), today);
        let belief = self.belief();
        let (likely, answers) = (belief.level(A_LITTLE_LOW).min(UNITS.len() - 1), self.placement.len());
        let level = self
            .frontier()
            .filter(|place| likely > *place)
            .map_or(likely, |_| likely.min(self.furthest_borne_out()));
        let must_move = match self.frontier() {
            None => {
                let is_sure =
                    belief.chance_near(level) >= SURE_OF_PLACE && answers >= FEWEST_PLACEMENT_CHOICES;
                let is_a_beginner = belief.chance(0..FIRST_PAST_LETTERS + NEAR) >= SURE_OF_BEGINNER
                    && level < FIRST_PAST_LETTERS
                    && answers >= FEWEST_FOR_A_BEGINNER;
                is_sure || is_a_beginner || answers >= self.most_placement_choices()
            }
            Some(place) => {
                let (there, here) = (belief.chance_near(likely), belief.chance_near(place));
                let is_better = there >= SURE_OF_MOVE && there >= here + WORTH_MOVING;
                is_better
                    && (likely < place || (level > place && self.is_spelling_well()))
                    && detail.teaching.as_ref().is_some_and(|teaching| teaching.purpose == Purpose::Scouting)
            }
        };
        // No letter is skipped on a guess.
        let level = if level < FIRST_PAST_LETTERS { 0 } else { level };
        let start = if must_move { Some(level) } else { self.start };
        self.go_on_from(start);
        Some(&UNITS[start?])
    }

    pub(crate) fn most_placement_choices(&self) -> usize {
        if self.age == Some(Age::Young) { MOST_FOR_THE_YOUNG } else { MOST_PLACEMENT_CHOICES }
    }

    /// Not while they are making up lost ground, or are young and still learning their letters.
    fn may_look_ahead(&self) -> bool {
        let is_recovering =
            (self.was_moved_back && self.sittings < SITTINGS_TO_SETTLE) || self.place() != self.furthest();
        let is_a_beginner = self.age == Some(Age::Young) && self.furthest().is_some_and(Unit::is_of_letters);
        self.is_spelling_well() && !is_recovering && !is_a_beginner
    }

    /// Choices may suggest that a child belongs further on, but a run of lucky guesses must skip nothing. So they go no
    /// further than a little past two units whose whole words they have spelt.
    fn furthest_borne_out(&self) -> usize {
        self.spelt_untaught.iter().sorted().nth_back(1).map_or(0, |unit| unit + NEAR / 2)
    }

    /// Whether a question on this unit should be a whole word, since choices have already suggested that it is known.
    pub(crate) fn needs_bearing_out(&self, unit: &Unit) -> bool {
        let is_likely = |place: usize| {
            let ahead = self.course.order.iter().copied().skip(place + 1);
            self.evidence.in_favour(ahead) >= 2 && far_chances(&self.belief(), place).1 > WORTH_DICTATING
        };
        self.frontier().is_some_and(|place| self.course.place(unit) > place && is_likely(place))
    }
    fn is_spelling_well(&self) -> bool {
        let latest = &self.checks[self.checks.len().saturating_sub(CHECK_WORDS)..];
        let misses = latest.iter().filter(|is_right| !**is_right).count();
        latest.len() >= 2 && misses * CHECK_WORDS <= latest.len()
    }

    fn belief(&self) -> Belief<'_> {
        self.evidence.belief(self.frontier(), self.age == Some(Age::Young))
    }

    /// A placement opens well below what is usual for the child's age, since many are behind it.
    fn first_reach(&self) -> usize {
        match self.age {
            None | Some(Age::Young) => 2,
            Some(Age::Middle) => 20,
            Some(Age::Older) => 45,
        }
    }

    /// About how many choices its questions have.
    fn choices_in(&self, unit: &Unit) -> usize {
        let syllabus = unit.syllabus(self.variety);
        match syllabus.teaches.first() {
            Some(Pattern::Homophone | Pattern::Twin | Pattern::Hyphen) => 2,
            Some(pattern) if pattern.is_word_part() => {
                (syllabus.teaches.len() + syllabus.rivals.len()).min(4)
            }
            _ => 4,
        }
    }
}

/// The chances that the child's level is far below `place`, and far above it.
fn far_chances(belief: &Belief, place: usize) -> (f64, f64) {
    (belief.chance(0..place.saturating_sub(NEAR)), belief.chance(place + NEAR + 1..usize::MAX))
}

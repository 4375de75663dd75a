//! Questions that are chosen as the sitting goes, to find where a child stands.

use rand::SeedableRng;

use super::Sitting;
use crate::activities::teach::plan::Budget;
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::path::{self, Unit};
use crate::task::Purpose;
use crate::{Chance, Word};

/// A child with more misses than this in a sitting is not asked about what lies ahead.
const MISSES_WHILE_FLYING: usize = 2;
/// The chance that the child belongs far off, above which a spare step goes to scouting, and an extra one does.
const SOME_DOUBT: f64 = 0.08;
const GRAVE_DOUBT: f64 = 0.3;
const MOST_SCOUTS: usize = 12;
const MOST_SCOUTS_AHEAD: usize = 3;

impl Sitting {
    /// The check takes the place of the rest of the sitting.
    pub(super) fn begin_level_check(&mut self) {
        let room = Budget::new(&self.lesson, &self.trail).words_for_a_level();
        self.state.level_words = Some(self.trail.level_words_left(self.today).min(room));
        self.state.steps.truncate(1);
    }

    pub(super) fn check_level(&mut self, words: usize) {
        let has_room = self.state.probed.len() < words && self.state.steps.is_empty();
        if let Some(step) = self
            .trail
            .to_check_level(None, self.today)
            .filter(|_| has_room)
            .and_then(|unit| self.level_word(unit))
        {
            self.state.probed.push(step.word.clone());
            self.state.steps.push_back(step);
        }
    }

    /// The words that a check of level may ask next, so that they can be made ready.
    pub fn level_words_ahead(&self) -> Vec<Word> {
        let outcomes = match self.state.steps.front() {
            Some(Step { ask: Ask::Meet(Topic::Level, _), .. }) => vec![None],
            Some(step) if step.purpose == Purpose::Level => {
                Vec::from_iter([true, false].map(|is_right| Some((path::by_id(&step.unit)?, is_right))))
            }
            _ => Vec::new(),
        };
        let steps = outcomes
            .into_iter()
            .filter_map(|after| self.level_word(self.trail.to_check_level(after, self.today)?));
        steps.filter_map(|step| Some(self.lesson.entry(&step.unit, &step.word)?.word)).collect()
    }

    fn level_word(&self, unit: &'static Unit) -> Option<Step> {
        self.words(unit).whole_word(Purpose::Level, &mut Chance::seed_from_u64(self.lesson.seed))
    }

    /// Asks a question from elsewhere on the path next, if one is wanted: in a spare step, or as an extra one while
    /// scouting goes on finding surprises.
    pub(super) fn scout(&mut self, has_just_scouted: bool) {
        let is_placing = self.is_placement() && !self.trail.is_placed() && self.state.steps.is_empty();
        let is_spare = self.state.steps.front().is_some_and(|step| step.may_scout);
        let doubt = match () {
            () if is_placing => 0.0,
            () if self.lesson.list.is_some() || self.state.probed.len() >= MOST_SCOUTS => return,
            () if is_spare => SOME_DOUBT,
            () if has_just_scouted => GRAVE_DOUBT,
            () => return,
        };
        // A sitting opens with what is known.
        let has_been_taught = !self.state.steps.iter().any(Step::is_the_lesson);
        let is_flying =
            self.state.misses <= MISSES_WHILE_FLYING && self.state.scouted_ahead < MOST_SCOUTS_AHEAD;
        let unit = self.trail.to_probe(doubt, has_been_taught && is_flying);
        let chance = &mut self.state.chance(usize::MAX - self.state.done);
        let Some(words) = unit.map(|unit| self.words(unit)) else {
            return;
        };
        let purpose = if is_placing { Purpose::Placement } else { Purpose::Scouting };
        let mut steps = match self.trail.needs_bearing_out(words.unit) {
            true => Vec::from_iter(words.whole_word(purpose, chance)),
            false => words.probe(purpose, &self.state.probed, chance),
        };
        let Some(step) = steps.pop() else { return };
        self.state.probed.push(step.word.clone());
        self.state.steps.drain(..usize::from(is_spare));
        self.state.steps.push_front(step);
        self.state.scouted_ahead += usize::from(self.is_looking_ahead());
        steps.into_iter().for_each(|worked| self.state.steps.push_front(worked));
    }
}

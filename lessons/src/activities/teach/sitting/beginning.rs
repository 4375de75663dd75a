//! A sitting is planned afresh, or taken up where it was left.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::civil::Date;
use rand::SeedableRng;
use uuid::Uuid;

use super::{Saved, Sitting, State};
use crate::activities::teach::Lesson;
use crate::activities::teach::plan::{self, Words};
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::path::{self, Trail};
use crate::review::Review;
use crate::task::Purpose;
use crate::{Chance, Stopwatch};

impl Sitting {
    /// Plans it and asks the first step. The plan is the same until a sitting is finished, so its words can be made ready
    /// beforehand. The id seeds its choices. `None` if the list has no words.
    pub fn begin(
        lesson: Lesson,
        review: &Review,
        mut trail: Trail,
        today: Date,
        id: Uuid,
        now: Duration,
    ) -> Option<Self> {
        trail.age = lesson.age;
        let chance = &mut Chance::seed_from_u64(lesson.seed.wrapping_add(review.passes() as u64));
        let to_teach =
            lesson.list.as_ref().map_or_else(|| trail.to_teach(today), |list| path::by_list(&list.id));
        let unit = to_teach.or_else(|| trail.furthest().filter(|_| lesson.list.is_none()));
        let words = |unit| Words { unit, lesson: &lesson, trail: &trail };
        let offer = |topic, first: &Step| Step {
            ask: Ask::Meet(topic, Vec::new()),
            is_worked: false,
            may_scout: false,
            ..first.clone()
        };
        let mut steps = match (unit, &lesson.list) {
            (Some(unit), _) if to_teach.is_none() => plan::of_review(unit, &lesson, &trail, today, chance),
            (Some(unit), _) => plan::of_unit(words(unit), today, chance),
            (None, Some(list)) => plan::of_list(list, &lesson, (review, &trail), today, chance),
            (None, None) => words(trail.to_probe(0.0, true)?).probe(Purpose::Placement, &[], chance),
        };
        if unit.is_none() && lesson.list.is_none() {
            steps.insert(0, offer(Topic::Placement, steps.first()?));
        } else if lesson.can_check_level() && trail.is_level_due(today) {
            steps.insert(0, offer(Topic::Level, steps.first()?));
        }
        let steps = VecDeque::from(plan::demonstrated(steps, &trail, lesson.variety));
        let letters = to_teach.and_then(|unit| plan::letters_met(words(unit)));
        let unit = unit.map(|unit| unit.id.to_owned()).unwrap_or_default();
        let state = State { id, unit, letters, planned: steps.len(), steps, ..State::default() };
        Self::resume(Saved(state), lesson, trail, today, now)
    }

    /// A lesson on `lesson.list` that a teacher leads. It knows nothing of any child, and the teacher shows how.
    pub fn begin_for_group(
        lesson: Lesson,
        trail: Trail,
        today: Date,
        id: Uuid,
        now: Duration,
    ) -> Option<Self> {
        let (list, chance) = (lesson.list.as_ref()?, &mut Chance::seed_from_u64(id.as_u64_pair().0));
        let unit = path::by_list(&list.id);
        let steps = VecDeque::from(match unit {
            Some(unit) => plan::of_group(Words { unit, lesson: &lesson, trail: &trail }, chance),
            None => plan::of_list(list, &lesson, (&Review::default(), &trail), today, chance),
        });
        let unit = unit.map(|unit| unit.id.to_owned()).unwrap_or_default();
        let state = State { id, unit, planned: steps.len(), steps, ..State::default() };
        Self::resume(Saved(state), lesson, trail, today, now)
    }

    /// Carries on from where it was saved, passing over any word that has gone. `None` if nothing is left.
    pub fn resume(
        Saved(state): Saved,
        lesson: Lesson,
        trail: Trail,
        today: Date,
        now: Duration,
    ) -> Option<Self> {
        let mut sitting = Self { state, lesson, trail, today, present: None, clock: Stopwatch::started(now) };
        sitting.trail.age = sitting.lesson.age;
        // The child may have been placed since, on another computer.
        let is_stale = sitting.is_placement() && sitting.trail.is_placed();
        sitting.put_first_step(now);
        (sitting.present.is_some() && !is_stale).then_some(sitting)
    }
}

//! From one step to the next.

use std::time::Duration;

use super::{Answer, Effect, Ending, News, Present, Sitting};

use crate::path::{self, Stage};
use crate::task::{ACTIVITY, Detail, Purpose, Task, Teaching};
use crate::writing::Board;
use crate::{AnyDetail, Attempt};

/// How a step was answered.
pub(super) struct StepAnswer {
    pub attempt: Attempt,
    pub task: Task,
    pub board: Board,
    pub wanted: String,
    pub is_missed: bool,
}

impl Sitting {
    /// Puts the first step that can be asked.
    pub(super) fn put_first_step(&mut self, now: Duration) {
        self.present = None;
        while let (None, Some(step)) = (&self.present, self.state.steps.front()) {
            self.present = self.present_for(step, now);
            if self.present.is_none() {
                self.state.steps.pop_front();
                self.state.answer = Answer::default();
            }
        }
        if self.lesson.few_keys && matches!(self.present, Some(Present::Spelling(..))) {
            self.state.answer.has_had_clue = true;
        }
        self.allow_for_silence(now);
    }

    /// Shows most of a word that can be neither heard nor pictured. Unless the teacher has chosen that for this child,
    /// a practice word takes a check word's place, so that turning the sound off makes no check easier.
    pub(super) fn allow_for_silence(&mut self, now: Duration) {
        if !self.needs_clue() {
            return;
        }
        let stand_in = self.state.steps.front().filter(|_| self.is_a_guarded_check()).map(|step| {
            self.words(path::by_id(&step.unit)?).instead_of_check(&mut self.state.chance(self.state.done))
        });
        match stand_in {
            None => self.state.answer.has_had_clue = true,
            Some(stand_in) => {
                self.state.steps.pop_front();
                stand_in.into_iter().for_each(|step| self.state.steps.push_front(step));
                self.state.answer = Answer::default();
                self.put_first_step(now);
            }
        }
    }

    pub(super) fn move_on(&mut self, now: Duration) {
        let state = &mut self.state;
        let (last, answer) = (state.steps.pop_front(), std::mem::take(&mut state.answer));
        state.summary.time = state.summary.time.saturating_add(answer.elapsed);
        state.done += 1;
        if state.steps.front().map(|next| &next.ask) != last.as_ref().map(|last| &last.ask) {
            state.sorted.clear();
        }
        match state.level_words {
            Some(words) => self.check_level(words),
            None => self.scout(last.is_some_and(|last| last.purpose == Purpose::Scouting)),
        }
        self.put_first_step(now);
    }

    /// Records the answer, moves on, and ends the sitting if that was all.
    pub(super) fn finish_step(&mut self, answer: StepAnswer, now: Duration, effects: &mut Vec<Effect>) {
        let Some(step) = self.state.steps.front().cloned() else { return };
        let StepAnswer { attempt, task, board, wanted, is_missed } = answer;
        let unit = path::by_id(&step.unit);
        let list = unit.map(|unit| (unit.list_id(), unit.name().to_owned()));
        let (list, list_name) =
            list.or(self.lesson.list.as_ref().map(|it| (it.id.clone(), it.name.clone()))).unzip();
        let mut teaching = Teaching {
            purpose: step.purpose,
            unit: step.unit,
            course: self.trail.course().id().to_owned(),
            wanted,
            missed: is_missed,
            is_scored: step.purpose == Purpose::Check,
            ..Teaching::default()
        };
        let mut detail = Detail {
            list,
            list_name: list_name.unwrap_or_default(),
            sitting: self.state.id,
            turn: step.turn,
            capitals: self.lesson.options.capitals,
            board,
            teaching: Some(teaching.clone()),
            ..Detail::at(task)
        };
        let mut attempt = Attempt { activity: ACTIVITY.into(), target: step.word, ..attempt };
        let was_won = self.is_won();
        if let Some(start) = self.trail.answer(&attempt, &detail, self.today) {
            teaching.start = start.id.to_owned();
        }
        self.state.has_won |= self.is_won() && !was_won;
        self.state.misses += usize::from(is_missed && step.purpose != Purpose::Scouting);
        self.move_on(now);
        effects.extend(self.advance_round(step.turn, is_missed));
        let is_over = self.present.is_none();
        detail.ends_pass = is_over;
        detail.teaching = Some(teaching);
        attempt.detail = AnyDetail::Spelling(Box::new(detail));
        effects.push(Effect::Record(Box::new(attempt)));
        if is_over {
            self.trail.end_sitting(self.today);
            effects.push(Effect::Ended(Ending { summary: self.state.summary.clone(), news: self.news() }));
        }
    }

    fn is_won(&self) -> bool {
        self.unit().is_some_and(|unit| matches!(self.trail.stage(unit), Stage::Mastered | Stage::Unproven))
    }

    fn news(&self) -> Option<News> {
        if self.state.level_words.is_some() {
            return Some(News::Checked);
        }
        let Some(unit) = self.unit() else { return self.is_placement().then_some(News::Placed) };
        match self.trail.stage(unit) {
            Stage::Mastered | Stage::Unproven => self.state.has_won.then_some(News::Mastered(unit)),
            _ => (!self.trail.can_gain_from(unit, self.today)).then_some(News::Passed(unit)),
        }
    }
}

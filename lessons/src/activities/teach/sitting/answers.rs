//! What a child can do at each step.

use std::time::Duration;

use super::flow::StepAnswer;
use super::{Answer, Effect, Move, Present, Sitting};
use crate::activities::spelling::{self, Finished};
use crate::activities::teach::plan::Budget;
use crate::activities::teach::question::{Question, joined};
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::dictionary::{self, Tier};
use crate::path::{Example, Pattern};
use crate::reading::{Overruled, Reading, slips};
use crate::task::{Help, Offers, Purpose, Task, Turn};
use crate::writing::{Board, letters};
use crate::{Attempt, Pick};

/// A hand resting on a switch must not grow a record without end.
const MOST_HELPS: usize = 100;
/// A word that is within so many letters of the pictured one is a misspelling of it.
const NEAR_MISS: usize = 1;

impl Sitting {
    /// Makes a move. `pick` tells how it was selected; its key, time and refusal are filled in here.
    pub fn play(&mut self, chosen: Move, pick: Pick, now: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.count_time(now);
        match (chosen, &mut self.present) {
            _ if !self.clock.is_running() => {}
            (Move::Next, Some(Present::Meeting(meeting))) if meeting.topic == Topic::Level => {
                self.begin_level_check();
                self.move_on(now);
            }
            (Move::Next | Move::NotToday, Some(Present::Meeting(_))) => self.move_on(now),
            (Move::Pick(key), Some(Present::Question(question))) => {
                let question = question.clone();
                self.pick(&question, Pick { key, ..pick }, now, &mut effects);
            }
            (Move::SayAgain, Some(Present::Question(_))) if self.state.answer.help.len() < MOST_HELPS => {
                self.state.answer.help.push(Help::SayAgain.name().into());
            }
            (Move::SayAgain, Some(Present::Spelling(sitting, _))) => {
                sitting.play(spelling::Move::Help(Help::SayAgain), pick, now);
            }
            (Move::Spell(chosen), Some(Present::Spelling(sitting, example))) => {
                let example = example.clone();
                for effect in sitting.play(chosen, pick, now) {
                    match effect {
                        spelling::Effect::Record(attempt) => self.mark(*attempt, &example, now, &mut effects),
                        spelling::Effect::Placed(_) | spelling::Effect::Deleted(_) => {
                            effects.push(Effect::Wrote(effect))
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        effects
    }

    fn pick(&mut self, question: &Question, pick: Pick, now: Duration, effects: &mut Vec<Effect>) {
        let choices = self.choosing(question).choices;
        let row = Vec::from_iter(choices.iter().filter(|it| it.is_offered).map(|it| it.key.as_str()));
        let (is_placement, answer) = (self.is_placement(), &mut self.state.answer);
        let Some(gap) = question.gaps.get(answer.filled).filter(|_| row.contains(&pick.key.as_str())) else {
            return;
        };
        let (key, refused) = (pick.key.clone(), pick.key != gap.answer);
        answer.picks.push(Pick { at: answer.elapsed.as_secs_f32(), refused, ..pick });
        let mut entered = question.example.entry.word.text.clone();
        if refused {
            // Only one is forgiven, or a child who always takes the choice before the right one would be stuck.
            let looks_like_slip =
                slips::among_choices(&answer.picks, answer.picks.len() - 1, &row, &gap.answer).is_some();
            if looks_like_slip && !answer.has_missed && !std::mem::replace(&mut answer.has_slipped, true) {
                return effects.push(Effect::Slipped);
            }
            answer.has_missed = true;
            if !is_placement {
                answer.refused.push(key);
                return effects.push(Effect::Missed);
            }
            entered = match question.task.offers {
                Offers::Rules => joined(&question.example.entry, &key),
                _ => question.example.entry.split.with(&gap.places, &key).unwrap_or_default(),
            };
        } else {
            answer.filled += 1;
            answer.refused.clear();
            if answer.filled < question.gaps.len() {
                return effects.push(Effect::Placed(key));
            }
            if question.task.offers == Offers::Columns {
                self.state.sorted.push((entered.clone(), key));
            }
        }
        effects.push(Effect::Answered((!is_placement).then(|| Box::new(self.choosing(question)))));
        let (answer, first) = (self.state.answer.clone(), &question.gaps[0]);
        let attempt = Attempt {
            access: self.lesson.access.clone(),
            entered,
            correct: answer.picks.iter().all(|pick| !pick.refused),
            seconds: answer.elapsed.as_secs_f64(),
            picks: answer.picks,
            help: answer.help,
            ..Attempt::default()
        };
        let board = Board::of_units(first.choices.iter().map(|choice| choice.key.as_str()));
        let (task, wanted, is_missed) = (question.task, first.answer.clone(), answer.has_missed);
        self.finish_step(StepAnswer { attempt, task, board, wanted, is_missed }, now, effects);
    }

    /// To a child who cannot hear, `present` is as good an answer to its picture as `gift`. They get one more try.
    fn could_have_been_meant(&self, entered: &str, Example { entry, pattern, places }: &Example) -> bool {
        if !self.lesson.plays_without_hearing
            || self.state.answer.wrote_another
            || *pattern == Pattern::Homophone
        {
            return false;
        }
        let (entered, word) = (letters::fold(entered), letters::fold(&entry.word.text));
        let given = |is_kept: &dyn Fn(&usize) -> bool| {
            String::from_iter(
                word.chars().enumerate().filter(|(at, _)| is_kept(at)).map(|(_, letter)| letter),
            )
        };
        let fits = match entry.word.picture {
            Some(_) => strsim::levenshtein(&entered, &word) > NEAR_MISS,
            None => {
                entered.starts_with(&given(&|at| Some(at) < places.first()))
                    && entered.ends_with(&given(&|at| Some(at) > places.last()))
            }
        };
        let is_another_word = entered != word
            && dictionary::look_up(&entered, self.lesson.variety).is_some_and(|it| it.tier <= Tier::Common);
        is_another_word && fits
    }

    /// A word has been spelt. A miss is mended next, and comes back at the end if there is room.
    fn mark(&mut self, attempt: Attempt, example: &Example, now: Duration, effects: &mut Vec<Effect>) {
        let attempt =
            Attempt { access: self.lesson.access.clone(), setup: self.lesson.setup.clone(), ..attempt };
        let (Some(detail), Some(step)) = (attempt.spelling(), self.state.steps.front().cloned()) else {
            return;
        };
        if self.could_have_been_meant(&attempt.entered, example) && !Help::Skip.was_used_in(&attempt) {
            self.state.answer = Answer { wrote_another: true, has_had_clue: true, ..Answer::default() };
            return self.put_first_step(now);
        }
        let board = detail.board.clone();
        let is_missed = !Reading::new(&attempt, detail, &Overruled::default()).right_without_slips;
        let is_skipped = Help::Skip.was_used_in(&attempt);
        if step.turn == Turn::First && !self.is_unmarked() {
            // A slip is no miss, but the child has to mend it, and so is not told that it was right first time.
            let outcome = match (is_missed, attempt.correct) {
                (true, _) => spelling::WordResult::Missed,
                (false, true) => spelling::WordResult::Right,
                (false, false) => spelling::WordResult::Helped,
            };
            let (word, entered) = (step.word.clone(), attempt.entered.clone());
            self.state.summary.words.push(Finished { word, entered, outcome });
        }
        let goes_on = matches!(&step.ask, Ask::Sentence { places, at, .. } if at + 1 < places.len());
        if self.is_unmarked() || (attempt.correct && goes_on) {
            effects.push(Effect::Noted);
        } else if attempt.correct {
            effects.push(Effect::Spelt(Box::new(example.clone())));
        } else {
            let later = |ask, turn| Step { ask, turn, ..step.clone().to(Purpose::Practice) };
            let state = &mut self.state;
            // Straight after its repair, spelling it again would be copying.
            let is_not_last =
                matches!(step.ask, Ask::Spell { .. }) && state.steps.iter().skip(1).any(Step::is_spelling);
            let seconds = state.summary.time.as_secs_f64() + attempt.seconds;
            let has_room =
                Budget::new(&self.lesson, &self.trail).has_room_again(&step.word, seconds, state.returned);
            if is_missed && !is_skipped && step.turn == Turn::First && is_not_last && has_room {
                state.returned += 1;
                state.steps.push_back(later(Ask::Spell { is_practised: true }, Turn::Again));
            }
            let repair = if is_skipped { Ask::Build } else { Ask::Repair(letters::fold(&attempt.entered)) };
            state.steps.insert(1, later(repair, Turn::Correction));
        }
        let task = match step.ask {
            Ask::Sentence { .. } if self.state.answer.has_had_clue => Task::SENTENCE_FROM_A_CLUE,
            Ask::Sentence { .. } => Task::SENTENCE,
            _ if self.state.answer.has_had_clue => Task::SPELL_FROM_A_CLUE,
            Ask::Spell { is_practised: true } => Task::SPELL_AFTER_PRACTICE,
            _ => Task::SPELL,
        };
        self.finish_step(StepAnswer { attempt, task, board, wanted: String::new(), is_missed }, now, effects);
    }
}

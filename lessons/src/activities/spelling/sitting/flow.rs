//! From one word to the next: marking, corrections, second chances and passes.

use std::time::Duration;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::state::{Asking, Finished, Phase, Queued, WordResult};
use super::{Effect, Sitting};
use crate::reading::{Overruled, Reading};
use crate::sounds::homophones;
use crate::task::{ACTIVITY, Detail, FEW_KEYS, Help, Shows, Task, Turn, ladder, scramble};
use crate::writing::{Board, is_correct, letters};
use crate::{AnyDetail, Attempt, Chance};

/// How many other words come between a miss and its second chance.
const WORDS_BEFORE_RETURN: usize = 3;
/// More than the widest screen shows.
const RIBBON_LENGTH: usize = 40;
/// On a small board, the keys that the word does not need.
const SPARE_KEYS: usize = 3;

impl Sitting {
    pub(super) fn queue_pass(&mut self, turn: Turn) {
        let slots = self.state.slots.iter().enumerate();
        self.state.queue = slots.map(|(slot, about)| Queued { slot, turn, task: about.task }).collect();
    }

    pub(super) fn ask_next(&mut self) {
        self.state.asked = self.state.asked.wrapping_add(1);
        let next = self.state.queue.pop_front();
        self.put(next.map(|next| self.asking(next.slot, next.turn, next.task)));
    }

    /// Puts a word to the child, with the keys that its task offers.
    pub(super) fn put(&mut self, mut asking: Option<Asking>) {
        if let Some(asking) = &mut asking {
            self.board = (asking.task.keys)(&self.words[asking.slot], &self.whole_board);
            if self.has_few_keys {
                self.board = self.few_keys_for(&self.words[asking.slot].text);
                asking.help.retain(|name| name != FEW_KEYS);
                asking.help.insert(0, FEW_KEYS.into());
            }
        }
        self.state.asking = asking;
    }

    fn few_keys_for(&self, word: &str) -> Board {
        let word = letters::fold(word);
        let mut kept = self.board.split(&word);
        let is_spare = |key: &&str| !kept.contains(key) && key.chars().all(char::is_alphabetic);
        let mut spare = Vec::from_iter(self.board.rows().flatten().filter(is_spare));
        spare.shuffle(&mut self.chance());
        kept.extend(spare.into_iter().take(SPARE_KEYS));
        self.board.narrowed(|key| kept.contains(&key))
    }

    /// The same for as long as one word is being asked.
    fn chance(&self) -> Chance {
        let (high, low) = self.state.id.as_u64_pair();
        Chance::seed_from_u64((high ^ low).wrapping_add(self.state.asked))
    }

    pub(super) fn asking(&self, slot: usize, turn: Turn, task: Task) -> Asking {
        let options = &self.state.options;
        let task = self.without_speech.filter(|_| task.needs_speech()).unwrap_or(task);
        let seconds = Duration::try_from_secs_f32(options.prompt_seconds).ok().filter(|time| !time.is_zero());
        let phase = match task.shows {
            Shows::Nothing => Phase::Covered,
            Shows::Word | Shows::Jumble if seconds.is_none() => Phase::Open,
            _ => Phase::Looking { seconds },
        };
        let scrambled = task.shows == Shows::Jumble || (task.shows == Shows::Glimpse && options.scrambled);
        let scramble = scrambled.then(|| scramble(&self.words[slot].text, &mut self.chance()));
        Asking { slot, turn, task, phase, scramble, ..Asking::default() }
    }

    pub(super) fn end_word(&mut self, asking: Asking, effects: &mut Vec<Effect>) {
        let word = self.words[asking.slot].clone();
        let (outcome, keys) = (self.outcome(&asking), self.board.clone());
        let finished = Finished {
            word: word.text.clone(),
            entered: asking.entry.concat(),
            outcome: if self.only_slipped(&asking, outcome) { WordResult::Right } else { outcome },
        };
        self.state.pass.time = self.state.pass.time.saturating_add(asking.elapsed);
        self.line_up_what_follows(&asking, finished, outcome == WordResult::Missed);

        let ends_pass = self.state.asking.is_none();
        let is_rewarded = ends_pass && self.state.pass.earns_sticker();
        effects.push(Effect::Record(Box::new(self.attempt(asking, keys, outcome, is_rewarded))));
        effects.push(Effect::Ended { word, outcome: (!self.state.options.test).then_some(outcome) });
        if ends_pass {
            effects.push(Effect::PassEnded(std::mem::take(&mut self.state.pass)));
            if self.state.options.loops() {
                self.start_over();
            }
        }
        effects.extend(self.ask());
    }

    fn outcome(&self, asking: &Asking) -> WordResult {
        let used = |help: Help| asking.help.iter().any(|name| name == help.name());
        let (word, entered) = (&self.words[asking.slot], asking.entry.concat());
        // With no sentence, nothing tells the child which is meant.
        let is_as_heard = asking.task.needs_speech()
            && word.sentence.is_empty()
            && homophones(&word.text, self.state.options.accent).contains(&letters::fold(&entered).as_str());
        if used(Help::Skip) {
            WordResult::Skipped
        } else if !is_correct(&word.text, &entered, self.state.options.capitals) && !is_as_heard {
            WordResult::Missed
        } else if used(Help::ShowMe) || asking.picks.iter().any(|pick| pick.refused) {
            WordResult::Helped
        } else {
            WordResult::Right
        }
    }

    fn only_slipped(&self, asking: &Asking, outcome: WordResult) -> bool {
        let Some((access, setup)) = self.access.clone() else { return false };
        if self.state.options.test || !matches!(outcome, WordResult::Helped | WordResult::Missed) {
            return false;
        }
        let attempt =
            Attempt { access, setup, ..self.attempt(asking.clone(), self.board.clone(), outcome, false) };
        let read = |detail| Reading::new(&attempt, detail, &Overruled::default()).right_without_slips;
        !Help::ShowMe.was_used_in(&attempt) && attempt.spelling().is_some_and(read)
    }

    /// A word that `was_misspelt` is copied once, even if only by a slip.
    fn line_up_what_follows(&mut self, asking: &Asking, finished: Finished, was_misspelt: bool) {
        let (slot, teaching) = (asking.slot, !self.state.options.test);
        let first_of_pass = self.state.pass.words.iter().all(|earlier| earlier.word != finished.word);
        if first_of_pass {
            self.state.pass.words.push(finished.clone());
        }
        let forgotten = asking.task.is_from_memory()
            && matches!(finished.outcome, WordResult::Missed | WordResult::Helped);
        // One second chance each keeps a sitting short for the child who finds it hardest.
        if teaching && forgotten && first_of_pass {
            let task =
                if self.state.options.follows_learn_plan() { ladder::SECOND_CHANCE } else { asking.task };
            let place = WORDS_BEFORE_RETURN.min(self.state.queue.len());
            self.state.queue.insert(place, Queued { slot, turn: Turn::Again, task });
        }
        if teaching && was_misspelt {
            let (turn, task, missed) = (Turn::Correction, ladder::CORRECTION, Some(finished.entered));
            return self.put(Some(Asking { slot, turn, task, missed, ..Asking::default() }));
        }
        // A word that is coming back stays out of the ribbon, where it could be copied.
        let coming_back = self.state.queue.iter().any(|queued| queued.slot == slot);
        if teaching && !coming_back && finished.outcome != WordResult::Skipped {
            let is_starred =
                |first: &Finished| first.word == finished.word && first.outcome == WordResult::Right;
            let has_lost_star =
                asking.turn == Turn::Correction && !self.state.pass.words.iter().any(is_starred);
            let outcome = if has_lost_star { WordResult::Helped } else { finished.outcome };
            self.state.ribbon.push(Finished { outcome, ..finished });
            self.state.ribbon.drain(..self.state.ribbon.len().saturating_sub(RIBBON_LENGTH));
        }
        self.ask_next();
    }

    fn start_over(&mut self) {
        let in_plain_sight = self.state.slots.iter().all(|slot| slot.task.shows == Shows::Word);
        if !in_plain_sight || self.state.options.prompt_seconds > 0.0 {
            self.state.ribbon.clear();
        }
        self.has_looped = true;
        self.queue_pass(Turn::Again);
        self.ask_next();
    }

    fn attempt(&self, asking: Asking, board: Board, outcome: WordResult, ends_pass: bool) -> Attempt {
        let (slot, options) = (&self.state.slots[asking.slot], &self.state.options);
        let detail = Detail {
            test: options.test,
            list: Some(slot.list.clone()),
            list_name: slot.list_name.clone(),
            sitting: self.state.id,
            turn: asking.turn,
            revisit: slot.revisit,
            ends_pass,
            capitals: options.capitals,
            board,
            ..Detail::at(asking.task)
        };
        Attempt {
            activity: ACTIVITY.into(),
            target: self.words[asking.slot].text.clone(),
            entered: asking.entry.concat(),
            correct: matches!(outcome, WordResult::Right | WordResult::Helped)
                && asking.picks.iter().all(|pick| !pick.refused),
            seconds: asking.elapsed.as_secs_f64(),
            picks: asking.picks,
            help: asking.help,
            detail: AnyDetail::Spelling(Box::new(detail)),
            ..Attempt::default()
        }
    }
}

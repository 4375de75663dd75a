//! One sitting: a few words, asked in turn.

mod flow;
mod moves;
mod nudge;
mod state;
mod view;

use std::collections::HashSet;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use moves::Move;
pub use nudge::Nudge;
use state::{Asking, Phase, Slot, State};
pub use state::{Finished, PassSummary, WordResult};
pub use view::{Prompt, View};

use super::lesson::Chosen;
use super::{Lesson, Options};
use crate::review::Review;
use crate::task::{Task, Turn};
use crate::writing::{Board, letters};
use crate::{Attempt, MediaId, Setup, Stopwatch, Word};

/// Something that happened, for the app to say, play or store.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Say the word: it is new, or the child asked for it again.
    Ask {
        word: Word,

        turn: Turn,
        repeated: bool,
    },
    /// The prompt has gone, and letters are taken now.
    Covered,
    /// Show me: the word is in sight until the next letter. Where each letter is checked, `next` is wanted.
    Shown {
        word: Word,
        next: Option<String>,
    },
    Placed(String),
    Refused(String),
    Deleted(String),
    /// Store it, once its id, student, time and access have been filled in.
    Record(Box<Attempt>),
    /// A word is over. A test tells nothing of the outcome.
    Ended {
        word: Word,
        outcome: Option<WordResult>,
    },
    /// Every word has been done. Unless the list loops, so is the sitting.
    PassEnded(PassSummary),
}

/// A sitting put by, to the letter. It names its words, and finds them in their list again when resumed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Saved(State);

#[derive(Clone, Debug)]
pub struct Sitting {
    state: State,
    /// The word of each of the state's slots.
    words: Vec<Word>,
    /// The child's whole board, and the keys that the present task offers.
    whole_board: Board,
    board: Board,
    has_pictures: bool,
    without_speech: Option<Task>,
    has_looped: bool,
    has_few_keys: bool,
    /// The access method and its settings, by which a likely slip is told from a miss.
    access: Option<(String, Setup)>,
    /// The time that has yet to be added to the word's total.
    clock: Stopwatch,
}

impl Sitting {
    /// Picks the words and asks the first. The id seeds the scrambles too. `None` if the list has no words.
    pub fn begin(lesson: Lesson, review: &Review, today: Date, id: Uuid, now: Duration) -> Option<Self> {
        Self::asking_for(lesson.choose(review, today), lesson, review, id, now)
    }

    /// Asks the whole list in order, but for the words that are `answered` already, which count in its summary.
    /// `None` if none is left.
    pub fn begin_whole(lesson: Lesson, answered: &[Attempt], id: Uuid, now: Duration) -> Option<Self> {
        let options = Options { words: usize::MAX, ..lesson.options.clone() };
        let review = Review::default();
        let words = Lesson { options: &options, ..lesson }.choose(&review, Date::ZERO);
        let mut sitting = Self::asking_for(words, lesson, &review, id, now)?;
        sitting.queue_pass(Turn::First);
        let (words, State { queue, pass, .. }) = (&sitting.words, &mut sitting.state);
        queue.retain(|queued| {
            let answer = answered.iter().find(|attempt| attempt.target == words[queued.slot].text);
            pass.words.extend(answer.map(|attempt| Finished {
                word: attempt.target.clone(),
                entered: attempt.entered.clone(),
                outcome: if attempt.correct { WordResult::Right } else { WordResult::Missed },
            }));
            answer.is_none()
        });
        sitting.ask_next();
        sitting.state.asking.is_some().then_some(sitting)
    }

    /// Asks just this word of the lesson's list.
    pub(crate) fn of_one(word: &Word, lesson: Lesson, id: Uuid, now: Duration) -> Option<Self> {
        let chosen = Chosen { word, list: lesson.list, revisit: false };
        Self::asking_for(vec![chosen], lesson, &Review::default(), id, now)
    }

    fn asking_for(
        words: Vec<Chosen>,
        lesson: Lesson,
        review: &Review,
        id: Uuid,
        now: Duration,
    ) -> Option<Self> {
        let slots = words.into_iter().map(|chosen| Slot {
            word: chosen.word.text.clone(),
            list: chosen.list.id.clone(),
            list_name: chosen.list.name.clone(),
            task: lesson.options.task_at(review.task(&chosen.word.text)),
            revisit: chosen.revisit,
        });
        let state = State::new(id, lesson.list.id.clone(), lesson.options.clone(), slots.collect());
        let mut sitting = Self::of(state, lesson, now)?;
        sitting.queue_pass(Turn::First);
        sitting.ask_next();
        sitting.state.asking.is_some().then_some(sitting)
    }

    /// Carries on from where it was saved. `None` if it was over, or if the teacher has since changed the
    /// options or taken away one of its words.
    pub fn resume(Saved(state): Saved, lesson: Lesson, now: Duration) -> Option<Self> {
        let fits = state.list == lesson.list.id && state.options == *lesson.options && state.can_go_on();
        fits.then(|| Self::of(state, lesson, now))?
    }

    fn of(state: State, lesson: Lesson, now: Duration) -> Option<Self> {
        let find = |slot: &Slot| {
            let word = lesson.list_with_id(&slot.list)?.words.iter().find(|word| word.text == slot.word)?;
            Some(Word { text: letters::tidy(word.text.trim()), ..word.clone() })
        };
        let words = state.slots.iter().map(find).collect::<Option<_>>()?;
        let lists: HashSet<_> = state.slots.iter().map(|slot| &slot.list).collect();
        let whole_board = lesson.board(&lists);
        let has_pictures = lesson.words_in(&lists).any(|word| word.picture.is_some());
        let mut sitting = Self {
            state,
            words,
            board: whole_board.clone(),
            whole_board,
            has_pictures,
            without_speech: None,
            has_looped: false,
            has_few_keys: lesson.few_keys,
            access: lesson.access.map(|(method, setup)| (method.to_owned(), setup.clone())),
            clock: Stopwatch::started(now),
        };
        let asking = sitting.state.asking.take();
        sitting.put(asking);
        Some(sitting)
    }

    /// Leaves only these letters on the board.
    pub(crate) fn keep_keys(&mut self, letters: &str) {
        self.whole_board = self.whole_board.narrowed(|key| letters.contains(key));
        let asking = self.state.asking.take();
        self.put(asking);
    }

    pub fn save(&self) -> Saved {
        Saved(self.state.clone())
    }

    /// Whether any word is still to be met. Resuming a sitting that has looped would keep a child on its words for ever.
    pub fn is_worth_resuming(&self) -> bool {
        self.state.asking.is_some() && !self.has_looped
    }

    /// The keys on offer.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How the present word is being asked.
    pub fn task(&self) -> Task {
        self.state.asking.as_ref().map(|asking| asking.task).unwrap_or_default()
    }

    pub fn options(&self) -> &Options {
        &self.state.options
    }

    /// The present word, and then those to come.
    pub fn upcoming(&self) -> impl Iterator<Item = &Word> {
        let asked = self.state.asking.iter().map(|asking| asking.slot);
        asked.chain(self.state.queue.iter().map(|queued| queued.slot)).map(|slot| &self.words[slot])
    }

    /// The recordings and images that its words have.
    pub fn media(&self) -> Vec<MediaId> {
        self.words.iter().flat_map(Word::media).cloned().collect()
    }

    /// Whether letters are being taken. They are not while the child is looking at a prompt that will go.
    pub fn is_writing(&self) -> bool {
        self.state.asking.as_ref().is_some_and(|asking| !matches!(asking.phase, Phase::Looking { .. }))
    }

    /// The effect that says the present word, for when a sitting begins, resumes or ends a rest.
    pub fn ask(&self) -> Option<Effect> {
        self.state.asking.as_ref().map(|asking| self.ask_effect(asking, false))
    }

    fn ask_effect(&self, asking: &Asking, repeated: bool) -> Effect {
        Effect::Ask { word: self.words[asking.slot].clone(), turn: asking.turn, repeated }
    }

    /// Stops the clock and takes no moves. The letters entered so far are kept.
    pub fn rest(&mut self, now: Duration) {
        self.count_time(now);
        self.clock.stop(now);
    }

    pub fn wake(&mut self, now: Duration) {
        self.clock.start(now);
    }

    pub fn is_resting(&self) -> bool {
        !self.clock.is_running()
    }

    /// When [`Self::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let asking = self.state.asking.as_ref()?;
        let Phase::Looking { seconds: Some(seconds) } = asking.phase else { return None };
        self.clock.reaches(seconds.saturating_sub(asking.elapsed))
    }

    /// Takes a timed prompt away once its time is up.
    pub fn tick(&mut self, now: Duration) -> Vec<Effect> {
        let due = self.deadline().is_some_and(|deadline| deadline <= now);
        self.count_time(now);
        match &mut self.state.asking {
            Some(asking) if due => {
                asking.phase = Phase::Covered;
                vec![Effect::Covered]
            }
            _ => Vec::new(),
        }
    }

    /// Asks this word, and any later one that needs speech, by `task`. A test stays as it is.
    pub fn instead_of_speech(&mut self, task: Task) {
        if self.state.options.test {
            return;
        }
        self.without_speech = Some(task);
        if let Some(asking) = self.state.asking.take_if(|asking| asking.task.needs_speech()) {
            self.put(Some(self.asking(asking.slot, asking.turn, asking.task)));
        }
    }

    fn count_time(&mut self, now: Duration) {
        if let Some(asking) = &mut self.state.asking {
            asking.elapsed = asking.elapsed.saturating_add(self.clock.lap(now));
        }
    }
}

//! One sitting: a few words, asked in turn.

mod flow;
mod moves;
mod state;
mod view;

use std::collections::HashSet;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use moves::Move;
use state::{Asking, Phase, Slot, State};
pub use state::{Finished, Outcome, Summary};
pub use view::{Prompt, View};

use super::{Board, Lesson, Mode, Options, Turn, letters};
use crate::review::Review;
use crate::{Attempt, MediaId, Picture, Word};

/// Something that happened, for the app to say, play or store.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Say the word: it is new, or the child asked for it again.
    Ask {
        word: Word,
        mode: Mode,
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
        outcome: Option<Outcome>,
    },
    /// Every word has been done. Unless the list loops, so is the sitting.
    PassEnded(Summary),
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
    board: Board,
    has_pictures: bool,
    instead_of_dictation: Option<Mode>,
    has_looped: bool,
    /// When time was last added to the word's total. `None` during a rest.
    counted_until: Option<Duration>,
}

impl Sitting {
    /// Picks the words and asks the first. The id seeds the scrambles too. `None` if the list has no words.
    pub fn begin(lesson: Lesson, review: &Review, today: Date, id: Uuid, now: Duration) -> Option<Self> {
        let slots = lesson.choose(review, today).into_iter().map(|chosen| Slot {
            word: chosen.word.text.clone(),
            list: chosen.list.id.clone(),
            list_name: chosen.list.name.clone(),
            mode: lesson.options.mode_at(review.stage(&chosen.word.text)),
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
        let board = lesson.board(&lists);
        let has_pictures = lesson.words_in(&lists).any(|word| word.picture.is_some());
        let (instead_of_dictation, has_looped, counted_until) = (None, false, Some(now));
        Some(Self { state, words, board, has_pictures, instead_of_dictation, has_looped, counted_until })
    }

    pub fn save(&self) -> Saved {
        Saved(self.state.clone())
    }

    /// Whether any word is still to be met. Resuming a sitting that has looped would keep a child on its words for ever.
    pub fn is_worth_resuming(&self) -> bool {
        self.state.asking.is_some() && !self.has_looped
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn options(&self) -> &Options {
        &self.state.options
    }

    /// The recordings and images that its words have.
    pub fn media(&self) -> Vec<MediaId> {
        let images = self.words.iter().filter_map(|word| match &word.picture {
            Some(Picture::Image(image)) => Some(image),
            _ => None,
        });
        images.chain(self.words.iter().flat_map(|word| &word.sound)).cloned().collect()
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
        Effect::Ask { word: self.words[asking.slot].clone(), mode: asking.mode, turn: asking.turn, repeated }
    }

    /// Stops the clock and takes no moves. The letters entered so far are kept.
    pub fn rest(&mut self, now: Duration) {
        self.count_time(now);
        self.counted_until = None;
    }

    pub fn wake(&mut self, now: Duration) {
        self.counted_until.get_or_insert(now);
    }

    pub fn is_resting(&self) -> bool {
        self.counted_until.is_none()
    }

    /// When [`Self::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let asking = self.state.asking.as_ref()?;
        let Phase::Looking { seconds: Some(seconds) } = asking.phase else { return None };
        self.counted_until?.checked_add(seconds.saturating_sub(asking.elapsed))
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

    /// Asks this word, and any later one that would have been dictated, in a mode that needs no speech.
    /// A test can only be covered, since the other modes refuse wrong letters.
    pub fn do_without_speech(&mut self, mode: Mode) {
        self.instead_of_dictation = Some(if self.state.options.test { Mode::Cover } else { mode });
        if let Some(asking) = self.state.asking.take_if(|asking| asking.mode == Mode::Dictation) {
            self.state.asking = Some(self.asking(asking.slot, asking.turn, Mode::Dictation));
        }
    }

    fn count_time(&mut self, now: Duration) {
        if let (Some(until), Some(asking)) = (&mut self.counted_until, &mut self.state.asking) {
            asking.elapsed = asking.elapsed.saturating_add(now.saturating_sub(*until));
            *until = now.max(*until);
        }
    }
}

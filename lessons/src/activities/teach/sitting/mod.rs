//! One taught sitting.

mod answers;
mod beginning;
mod flow;
mod looking;
mod presenting;
mod rounds;

use std::collections::VecDeque;
use std::time::Duration;

use jiff::civil::Date;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use self::rounds::{Round, STEPS_OF_A_GAME};
use super::Lesson;
use super::plan::Words;
use super::question::Question;
use super::step::{Ask, Step};
use super::view::{Choosing, Meeting, View};
use crate::activities::spelling::{self, PassSummary};
use crate::path::{self, Example, Trail, Unit};

use crate::task::{Purpose, Turn};
use crate::{Attempt, Chance, Pick, Stopwatch, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Leaves a screen that asks nothing.
    Next,
    /// Leaves an offer without taking it up.
    NotToday,
    /// A choice, by its key.
    Pick(String),
    SayAgain,
    Spell(spelling::Move),
}

/// Something that happened, for the app to say, show or store. After any but the last two, the view may be new.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A right choice, with more gaps to come.
    Placed(String),
    Missed,
    /// A wrong pick that looked like the hand's, and so changed nothing.
    Slipped,
    /// A question is over. This is how it looked at the end. In a placement nothing is told, so it has no such look.
    Answered(Option<Box<Choosing>>),
    /// A word was spelt right.
    Spelt(Box<Example>),
    /// A word was spelt with nothing to tell of it: it has not been taught, or its sentence goes on.
    Noted,
    /// A letter was placed or deleted.
    Wrote(spelling::Effect),
    /// An answer has moved the game on from this step.
    Advanced {
        from: usize,
        round: Round,
    },
    /// Store it, once its id, student, time and access have been filled in.
    Record(Box<Attempt>),
    Ended(Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// The words that were spelt whole.
    pub summary: PassSummary,
    pub news: Option<News>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Placed,
    /// It was a check of level.
    Checked,
    Mastered(&'static Unit),
    /// Its check was passed today, and must be on another day too.
    Passed(&'static Unit),
}

/// A sitting put by, to the pick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Saved(State);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct State {
    id: Uuid,
    /// The id of the unit that is being taught, if one is.
    unit: String,
    /// The present step is the first.
    steps: VecDeque<Step>,
    done: usize,
    /// How many steps there were at first. Repairs, returns and some scouting are extra.
    planned: usize,
    answer: Answer,
    /// The words of the present run of Sort, each with its column.
    sorted: Vec<(String, String)>,
    /// The words of a placement or of scouting so far, so that none is asked twice.
    probed: Vec<String>,
    scouted_ahead: usize,
    /// How many words this sitting asks, if it is a check of level.
    level_words: Option<usize>,
    /// A beginner's only letters.
    letters: Option<String>,
    /// In what is being taught.
    misses: usize,
    returned: usize,
    /// The unit has been won in this sitting.
    has_won: bool,
    round: Option<Round>,
    rounds: usize,
    summary: PassSummary,
}

/// How far the present step has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Answer {
    filled: usize,
    /// The misses at the present gap.
    refused: Vec<String>,
    has_slipped: bool,
    has_missed: bool,
    has_had_clue: bool,
    has_been_said: bool,
    wrote_another: bool,
    picks: Vec<Pick>,
    help: Vec<String>,
    elapsed: Duration,
    spelling: Option<spelling::Saved>,
}

#[derive(Clone, Debug)]
enum Present {
    Meeting(Meeting),
    Question(Box<Question>),
    Spelling(Box<spelling::Sitting>, Box<Example>),
}

#[derive(Clone, Debug)]
pub struct Sitting {
    state: State,
    lesson: Lesson,
    trail: Trail,
    today: Date,
    /// `None` once it is over.
    present: Option<Present>,
    /// The time that has yet to be added to the answer's.
    clock: Stopwatch,
}

impl Sitting {
    /// `None` once it is over.
    pub fn save(&self) -> Option<Saved> {
        let mut state = self.state.clone();
        if let Present::Spelling(spelling, _) = self.present.as_ref()? {
            state.answer.spelling = Some(spelling.save());
        }
        Some(Saved(state))
    }

    pub fn view(&self) -> Option<View<'_>> {
        Some(match self.present.as_ref()? {
            Present::Meeting(meeting) => View::Meet(meeting),
            Present::Question(question) => View::Choose(Box::new(self.choosing(question))),
            Present::Spelling(sitting, example) => View::Spell(self.spelling(sitting, example)),
        })
    }

    /// The sitting at this step, and at each that is planned after it.
    pub fn foreseen(&self) -> impl Iterator<Item = Self> + use<> {
        let next = |earlier: &Self| {
            let mut sitting = earlier.clone();
            sitting.state.steps.pop_front();
            sitting.state.answer = Answer::default();
            sitting.state.done += 1;
            sitting.put_first_step(Duration::ZERO);
            Some(sitting).filter(|sitting| sitting.present.is_some())
        };
        std::iter::successors(Some(self.clone()), next)
    }

    /// For a simulated child: the right choice now, and the unit that the present step is from.
    pub fn crib(&self) -> (Option<&str>, Option<&'static Unit>) {
        let gap = match &self.present {
            Some(Present::Question(question)) => question.gaps.get(self.state.answer.filled),
            _ => None,
        };
        let unit = self.state.steps.front().and_then(|step| path::by_id(&step.unit));
        (gap.map(|gap| gap.answer.as_str()), unit)
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// The unit that is being taught. A placement and a teacher's list have none.
    pub fn unit(&self) -> Option<&'static Unit> {
        path::by_id(&self.state.unit)
    }

    pub fn is_placement(&self) -> bool {
        self.state.unit.is_empty() && self.lesson.list.is_none()
    }

    /// Steps done, and steps in all. A placement may end sooner.
    pub fn progress(&self) -> (usize, usize) {
        if self.is_placement() {
            return (self.trail.placement_answers(), self.trail.most_placement_choices());
        }
        if let Some(words) = self.state.level_words {
            return (self.state.probed.len().saturating_sub(1), words);
        }
        let is_planned = |step: &&Step| step.turn == Turn::First && step.purpose != Purpose::Scouting;
        let left = self.state.steps.iter().filter(is_planned).count();
        // A run of questions from elsewhere must not look like standing still.
        let all = self.state.planned + self.state.probed.len();
        (all.saturating_sub(left.max(1)), all)
    }

    /// Whether the present question is from further on than the child has been taught.
    pub fn is_looking_ahead(&self) -> bool {
        let is_scouting = self.state.steps.front().is_some_and(|step| step.purpose == Purpose::Scouting);
        let place = |unit| self.trail.course().place(unit);
        is_scouting && self.crib().1.map(place) > self.unit().map(place).max(self.trail.furthest().map(place))
    }

    /// Differs for each step.
    pub fn step_number(&self) -> usize {
        self.state.done
    }

    /// The words of the present step, and then of those to come.
    pub fn upcoming(&self) -> Vec<Word> {
        let named = self.state.steps.iter().flat_map(|step| {
            let words = match &step.ask {
                Ask::Meet(_, examples) => Vec::from_iter(examples.iter().map(|(word, _)| word)),
                Ask::Change(from) => vec![from, &step.word],
                _ => vec![&step.word],
            };
            words.into_iter().map(|word| (&step.unit, word))
        });
        named.filter_map(|(unit, word)| Some(self.lesson.entry(unit, word)?.word)).collect()
    }

    /// Whether the words can be heard may change at any time.
    pub fn go_by_sight(&mut self, by_sight: bool, now: Duration) {
        self.lesson.by_sight = by_sight;
        self.state.answer.has_been_said |= !by_sight;
        self.allow_for_silence(now);
    }

    /// Stops the clock and takes no moves.
    pub fn rest(&mut self, now: Duration) {
        self.count_time(now);
        self.clock.stop(now);
        if let Some(Present::Spelling(sitting, _)) = &mut self.present {
            sitting.rest(now);
        }
    }

    pub fn wake(&mut self, now: Duration) {
        self.clock.start(now);
        if let Some(Present::Spelling(sitting, _)) = &mut self.present {
            sitting.wake(now);
        }
    }

    fn words(&self, unit: &'static Unit) -> Words<'_> {
        Words { unit, lesson: &self.lesson, trail: &self.trail }
    }

    fn count_time(&mut self, now: Duration) {
        self.state.answer.elapsed = self.state.answer.elapsed.saturating_add(self.clock.lap(now));
    }
}

impl State {
    /// The same for a step each time, so that a resumed question has the same choices.
    fn chance(&self, step: usize) -> Chance {
        let (high, low) = self.id.as_u64_pair();
        Chance::seed_from_u64((high ^ low).wrapping_add(step as u64))
    }
}

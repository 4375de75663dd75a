mod beginning;
mod course;
mod evidence;
mod level;
mod lists;
mod orders;
mod placing;
mod units;
mod writing;

use std::time::Duration;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

use super::*;
use crate::activities::spelling;
use crate::path::{self, Course, Stage, Steer, Trail, Unit};
use crate::progress::Ledger;
use crate::review::Review;
use crate::task::{Purpose, Task};
use crate::{Attempt, Chance, Pick, Variety};

/// A child with a history, who is at a sitting or between two.
struct Child {
    lesson: Lesson,
    course: Course,
    /// Of their level.
    takes_checks: bool,
    seconds_a_pick: f32,
    steer: Option<Steer>,
    attempts: Vec<Attempt>,
    today: Date,
    now: Duration,
    chance: Chance,
    sitting: Option<Sitting>,
    ending: Option<Ending>,
}

impl Child {
    fn new(seed: u64) -> Self {
        let (steer, attempts, now, sitting, ending) = Default::default();
        Self {
            course: Course::default(),
            takes_checks: false,
            seconds_a_pick: 4.0,
            lesson: Lesson { seed: seed << 16, ..Lesson::default() },
            steer,
            attempts,
            today: date(2026, 3, 2),
            now,
            chance: Chance::seed_from_u64(seed),
            sitting,
            ending,
        }
    }

    fn at(unit: &str) -> Self {
        let mut child = Self::new(1);
        child.is_set_to(path::find(unit));
        child
    }

    fn is_set_to(&mut self, unit: Option<&Unit>) {
        self.steer = Some(Steer::new(self.timestamp(), unit, &self.course));
    }

    fn timestamp(&self) -> jiff::Timestamp {
        TimeZone::UTC.to_timestamp(self.today.at(9, 0, 0, 0)).unwrap() + self.now
    }

    fn trail(&self) -> Trail {
        let ledger = Ledger::new(&self.attempts, Default::default());
        ledger.trail(
            &self.course,
            self.steer.as_ref(),
            &TimeZone::UTC,
            self.lesson.variety,
            path::unit_for_misspelling,
        )
    }

    fn place(&self) -> usize {
        self.trail().place().unwrap().number()
    }

    fn sleeps(&mut self, nights: i32) {
        (self.today, self.now) = (self.today + jiff::Span::new().days(nights), Duration::ZERO);
    }

    fn begins(&mut self) {
        let (review, id) =
            (Review::new(&self.attempts, &TimeZone::UTC), Uuid::from_u128(self.chance.random()));
        self.sitting = Sitting::begin(self.lesson.clone(), &review, self.trail(), self.today, id, self.now);
    }

    fn view(&self) -> Option<View<'_>> {
        self.sitting.as_ref()?.view()
    }

    fn choosing(&self) -> Choosing {
        let Some(View::Choose(choosing)) = self.view() else { panic!("{:?}", self.view()) };
        *choosing
    }

    fn offered(&self) -> Vec<String> {
        self.choosing()
            .choices
            .into_iter()
            .filter(|choice| choice.is_offered)
            .map(|choice| choice.key)
            .collect()
    }

    fn right_choice(&self) -> String {
        self.sitting.as_ref().unwrap().crib().0.unwrap().to_owned()
    }

    fn plays(&mut self, chosen: Move, pick: Pick) -> Vec<Effect> {
        self.now += Duration::from_secs_f32(self.seconds_a_pick);
        let effects = self.sitting.as_mut().unwrap().play(chosen, pick, self.now);
        for effect in &effects {
            match effect {
                Effect::Record(attempt) => {
                    self.attempts.push(Attempt { at: self.timestamp(), ..*attempt.clone() })
                }
                Effect::Ended(ending) => self.ending = Some(ending.clone()),
                _ => {}
            }
        }
        effects
    }

    fn picks(&mut self, key: &str) -> Vec<Effect> {
        self.plays(Move::Pick(key.into()), self.pick())
    }

    fn pick(&self) -> Pick {
        Pick { steps: self.lesson.is_scanned().into(), ..Pick::default() }
    }

    fn spells(&mut self, text: &str) {
        let letters = text.chars().map(|letter| spelling::Move::Letter(letter.into()));
        letters.chain([spelling::Move::Done]).for_each(|one| drop(self.plays(Move::Spell(one), self.pick())));
    }

    /// Takes one step, rightly or by a guess.
    fn answers(&mut self, knows: bool) {
        match self.view().unwrap() {
            View::Meet(meeting) if meeting.topic == Topic::Level && !self.takes_checks => {
                drop(self.plays(Move::NotToday, Pick::default()))
            }
            View::Meet(_) => drop(self.plays(Move::Next, Pick::default())),
            View::Spell(spelling) => {
                let word = spelling.entry.word.text.clone();
                self.spells(if knows { &word } else { "zzq" });
            }
            View::Choose(_) if knows => drop(self.picks(&self.right_choice())),
            View::Choose(_) => {
                let offered = self.offered();
                let guess = self.chance.random_range(0..offered.len());
                self.picks(&offered[guess]);
            }
        }
    }

    fn answers_rightly_until(&mut self, is_there: impl Fn(&View) -> bool) {
        while !is_there(&self.view().unwrap()) {
            self.answers(true);
        }
    }

    /// A whole sitting, with the chance of knowing each unit's answers.
    fn sits(&mut self, knows: impl Fn(Option<&Unit>) -> f64) {
        self.begins();
        while self.view().is_some() {
            let knows = self.chance.random_bool(knows(self.sitting.as_ref().unwrap().crib().1));
            self.answers(knows);
        }
    }

    fn tasks(&self) -> Vec<&str> {
        self.attempts
            .iter()
            .map(|attempt| attempt.spelling().unwrap().task_name.as_deref().unwrap())
            .collect()
    }

    fn asked_to(&self, purpose: Purpose) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(move |attempt| {
            attempt.spelling().unwrap().teaching.as_ref().is_some_and(|it| it.purpose == purpose)
        })
    }
}

fn is_spell(view: &View) -> bool {
    matches!(view, View::Spell(_))
}

fn is_at(task: Task) -> impl Fn(&View) -> bool {
    move |view| matches!(view, View::Choose(choosing) if choosing.task == task)
}

//! Whole sittings, played by a simulated child.

mod classic;
mod from_memory;
mod month;
mod resuming;
mod tasks;

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use uuid::Uuid;

use super::*;
use crate::review::Review;
use crate::task::{Check, Help, Mode, Turn};
use crate::writing::{Board, compare, letters};
use crate::{Attempt, ListId, Pick, Word, WordList};

fn list_of(words: &str) -> WordList {
    WordList {
        id: ListId(words.into()),
        name: "Week 1".into(),
        words: words.split(',').map(Word::new).collect(),
    }
}

fn in_mode(mode: Plan) -> Options {
    Options { mode, ..Options::default() }
}

struct Child {
    list: WordList,
    earlier: Vec<WordList>,
    options: Options,
    scanning: bool,
    day: i32,
    now: Duration,
    sitting: Option<Sitting>,
    attempts: Vec<Attempt>,
    summaries: Vec<PassSummary>,
}

impl Child {
    fn sits(words: &str, options: Options) -> Self {
        let (earlier, scanning, day, now, sitting, attempts, summaries) = Default::default();
        let mut child =
            Self { list: list_of(words), earlier, options, scanning, day, now, sitting, attempts, summaries };
        child.begins();
        child
    }

    fn lesson(&self) -> Lesson<'_> {
        Lesson {
            list: &self.list,
            earlier: &self.earlier,
            options: &self.options,
            scanning: self.scanning,
            access: None,
            few_keys: false,
        }
    }

    fn today(&self) -> Date {
        date(2026, 3, 1) + self.day.days()
    }

    fn review(&self) -> Review {
        Review::new(&self.attempts, &TimeZone::UTC)
    }

    fn begins(&mut self) {
        self.sitting =
            Sitting::begin(self.lesson(), &self.review(), self.today(), Uuid::from_u128(9), self.now);
    }

    fn sitting(&mut self) -> &mut Sitting {
        self.sitting.as_mut().unwrap()
    }

    fn view(&self) -> View<'_> {
        self.sitting.as_ref().unwrap().view().unwrap()
    }

    fn prompt(&self) -> Option<String> {
        self.view().prompt.map(|prompt| prompt.letters.concat())
    }

    fn ribbon(&self) -> Vec<&str> {
        self.view().ribbon.iter().map(|finished| finished.word.as_str()).collect()
    }

    fn hears(&self) -> Option<String> {
        match self.sitting.as_ref()?.ask()? {
            Effect::Ask { word, .. } => Some(word.text),
            _ => None,
        }
    }

    /// Each move takes a second.
    fn plays(&mut self, chosen: Move) -> Vec<Effect> {
        self.now += Duration::from_secs(1);
        let (now, at) = (self.now, TimeZone::UTC.to_timestamp(self.today().at(9, 0, 0, 0)).unwrap());
        let effects = self.sitting().play(chosen, Pick::default(), now);
        for effect in effects.clone() {
            match effect {
                Effect::Record(attempt) => self.attempts.push(Attempt { at, ..*attempt }),
                Effect::PassEnded(summary) => self.summaries.push(summary),
                _ => {}
            }
        }
        effects
    }

    fn picks(&mut self, text: &str) {
        for letter in letters::split(text) {
            self.plays(Move::Letter(letter));
        }
    }

    /// Enters this text by whatever steps the mode needs.
    fn answers(&mut self, text: &str) {
        let needs_done = self.sitting().task().check == Check::WhenDone;
        if self.sitting().offers(&Move::Cover) {
            self.plays(Move::Cover);
        }
        self.picks(text);
        if needs_done {
            self.plays(Move::Done);
        }
    }

    /// Finishes the sitting, getting wrong any first try from memory at the words that `misses` names.
    fn finishes(&mut self, misses: impl Fn(&str) -> bool) -> Vec<String> {
        let mut first_tries = Vec::new();
        while let Some(word) = self.hears() {
            let turn = self.view().turn;
            let wrong =
                turn == Turn::First && self.sitting().task().check == Check::WhenDone && misses(&word);
            self.answers(if wrong { "x" } else { &word });
            first_tries.extend((turn == Turn::First).then_some(word));
        }
        first_tries
    }
}

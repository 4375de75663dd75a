//! Children who are kept at one unit, a sitting a day, until it is called mastered or sixty check words have been asked.

use std::collections::HashMap;
use std::time::Duration;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use lessons::activities::spelling;
use lessons::activities::teach::{Effect, Lesson, Move, Sitting, View};
use lessons::path::{self, Steer, Trail, Unit};
use lessons::progress::Ledger;
use lessons::review::Review;
use lessons::task::Purpose;
use lessons::{Attempt, Chance, Pick, Variety};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

use crate::Hand;

const CHILDREN: usize = 240;
const MOST_CHECK_WORDS: usize = 60;
const DECK: usize = 12;

#[derive(Clone, Copy, Debug)]
enum Knowledge {
    /// That share of the words, always the same ones, and any other for a day after it has been put right.
    Fixed(f64),
    /// Any word, that share of the time.
    Shaky(f64),
}

pub(super) fn run() {
    println!("Mastery: {CHILDREN} children in each row, each at the next unit");
    for hand in Hand::BOTH {
        for knowledge in
            [0.5, 0.7, 0.9].map(|share| [Knowledge::Fixed(share), Knowledge::Shaky(share)]).concat()
        {
            let mut taken =
                Vec::from_iter((0..CHILDREN).map(|seed| Child::new(hand, knowledge, seed).words_to_master()));
            taken.sort_by_key(|words| words.unwrap_or(usize::MAX));
            let (mastered, median) = (taken.iter().flatten().count(), taken[CHILDREN / 2]);
            let median = median.map_or(format!("over {MOST_CHECK_WORDS}"), |words| words.to_string());
            println!(
                "{hand:?}, {knowledge:?}: {mastered} mastered it, and the median is {median} check words"
            );
        }
    }
}

struct Child {
    hand: Hand,
    knowledge: Knowledge,
    unit: &'static Unit,
    /// Each word to be spelt or chosen is dealt its card when it is first met.
    known: HashMap<(bool, String), bool>,
    decks: [Vec<bool>; 2],
    last_met: HashMap<String, Date>,
    chance: Chance,
    today: Date,
    attempts: Vec<Attempt>,
}

impl Child {
    fn new(hand: Hand, knowledge: Knowledge, seed: usize) -> Self {
        let (unit, chance) = (&path::units()[seed % path::units().len()], Chance::seed_from_u64(seed as u64));
        let (known, decks, last_met, attempts) = Default::default();
        Self { hand, knowledge, unit, known, decks, last_met, chance, today: date(2026, 1, 5), attempts }
    }

    fn words_to_master(mut self) -> Option<usize> {
        loop {
            self.sit();
            let is_a_check = |attempt: &Attempt| {
                let detail = attempt.spelling().unwrap();
                let teaching = detail.teaching.as_ref().unwrap();
                teaching.unit == self.unit.id
                    && teaching.purpose == Purpose::Check
                    && detail.turn == Default::default()
            };
            let asked = self.attempts.iter().filter(|attempt| is_a_check(attempt)).count();
            if self.trail().mastered_on(self.unit).is_some() || asked >= MOST_CHECK_WORDS {
                return self.trail().mastered_on(self.unit).map(|_| asked);
            }
            self.today = self.today.tomorrow().unwrap();
        }
    }

    fn morning(&self) -> jiff::Timestamp {
        TimeZone::UTC.to_timestamp(self.today.at(9, 0, 0, 0)).unwrap()
    }

    fn trail(&self) -> Trail {
        let steer = Steer::new(jiff::Timestamp::UNIX_EPOCH, Some(self.unit), &Default::default());
        let ledger = Ledger::new(&self.attempts, Default::default());
        ledger.trail(
            &Default::default(),
            Some(&steer),
            &TimeZone::UTC,
            Variety::British,
            path::unit_for_misspelling,
        )
    }

    fn knows(&mut self, word: &str, is_whole: bool) -> bool {
        let is_fresh_in_mind = self.last_met.insert(word.into(), self.today) >= self.today.yesterday().ok();
        match self.knowledge {
            Knowledge::Fixed(share) => {
                let deck = &mut self.decks[usize::from(is_whole)];
                if deck.is_empty() {
                    let known = (share * DECK as f64 + self.chance.random::<f64>()) as usize;
                    deck.extend((0..DECK).map(|card| card < known));
                    deck.shuffle(&mut self.chance);
                }
                *self.known.entry((is_whole, word.into())).or_insert_with(|| deck.pop().unwrap())
                    || is_fresh_in_mind
            }
            Knowledge::Shaky(share) => self.chance.random_bool(share),
        }
    }

    fn sit(&mut self) {
        let list = Some(self.unit.list(Variety::British));
        let lesson =
            Lesson { list, access: self.hand.access(), seed: self.chance.random(), ..Lesson::default() };
        let (review, id) =
            (Review::new(&self.attempts, &TimeZone::UTC), Uuid::from_u128(self.chance.random()));
        let mut now = Duration::ZERO;
        let mut sitting = Sitting::begin(lesson, &review, self.trail(), self.today, id, now).unwrap();
        let (seconds, steps) = if self.hand == Hand::Typing { (2, 0) } else { (9, 5) };
        while let Some(moves) = self.answer(&sitting) {
            for chosen in moves {
                now += Duration::from_secs(seconds);
                for effect in sitting.play(chosen, Pick { steps, ..Pick::default() }, now) {
                    if let Effect::Record(attempt) = effect {
                        self.attempts.push(Attempt { at: self.morning() + now, ..*attempt });
                    }
                }
            }
        }
    }

    fn answer(&mut self, sitting: &Sitting) -> Option<Vec<Move>> {
        Some(match sitting.view()? {
            View::Meet(_) => vec![Move::Next],
            View::Spell(asked) => {
                let word = &asked.entry.word.text;
                let written = if self.knows(word, true) { word.clone() } else { "q".repeat(word.len()) };
                let letters = written.chars().map(|letter| spelling::Move::Letter(letter.into()));
                letters.chain([spelling::Move::Done]).map(Move::Spell).collect()
            }
            View::Choose(asked) => {
                let offered = Vec::from_iter(asked.choices.iter().filter(|choice| choice.is_offered));
                let guess = offered.choose(&mut self.chance).unwrap().key.clone();
                let knows = self.knows(&asked.example.entry.word.text, false);
                vec![Move::Pick(if knows { sitting.crib().0.unwrap().to_owned() } else { guess })]
            }
        })
    }
}

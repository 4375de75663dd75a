//! Simulated children take the whole course, and checks of their level. It counts, and times nothing.
//!
//! What each child knows is set word by word, by rules that the product does not have.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use lessons::activities::spelling;
use lessons::activities::teach::{Effect, Lesson, Move, Sitting, Topic, View};
use lessons::path::{self, Course, Steer, Trail, Unit};
use lessons::progress::Ledger;
use lessons::review::Review;
use lessons::{Chance, Pick, Variety};
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

const ACCESS: [(&str, f32); 2] = [("direct", 2.0), ("scan", 8.0)];

fn main() {
    for (access, seconds) in ACCESS {
        println!("{access}, at {seconds} s a pick");
        (0..3).for_each(|seed| learning(Child::at(&path::units()[0], access, seconds, seed)));
        never_passing(Child::at(&path::units()[0], access, seconds, 0));
        levels(access, seconds);
    }
}

struct Child {
    lesson: Lesson,
    trail: Trail,
    today: Date,
    seconds_a_pick: f32,
    chance: Chance,
    takes_checks: bool,
    answers: usize,
    /// As a row-column scan costs them.
    presses: usize,
}

impl Child {
    fn at(unit: &Unit, access: &str, seconds_a_pick: f32, seed: u64) -> Self {
        let (course, lesson) =
            (Course::default(), Lesson { access: access.into(), seed: seed << 20, ..Lesson::default() });
        let steer = Steer::new(jiff::Timestamp::UNIX_EPOCH, Some(unit), &course);
        let trail =
            Ledger::default().trail(&course, Some(&steer), &TimeZone::UTC, Variety::British, |_, _, _| None);
        let (today, chance) = (date(2026, 9, 7), Chance::seed_from_u64(seed));
        Self { lesson, trail, today, seconds_a_pick, chance, takes_checks: true, answers: 0, presses: 0 }
    }

    /// One sitting and a night's sleep. `knows` gives the chance of a word. Returns the lesson, if it had one.
    fn sits(&mut self, mut knows: impl FnMut(&'static Unit, &str) -> f64) -> Option<(&'static str, Topic)> {
        let (mut now, mut lesson, id) = (Duration::ZERO, None, Uuid::from_u128(self.chance.random()));
        self.lesson.seed += 1;
        let mut sitting =
            Sitting::begin(self.lesson.clone(), &Review::default(), self.trail.clone(), self.today, id, now)
                .unwrap();
        while let Some(view) = sitting.view() {
            let (right, unit) = sitting.crib();
            let moves = match view {
                View::Meet(meeting) if meeting.topic == Topic::Level && !self.takes_checks => {
                    vec![Move::NotToday]
                }
                View::Meet(meeting) => {
                    let is_a_lesson =
                        matches!(meeting.topic, Topic::Unit | Topic::AnotherWay | Topic::Letter);
                    lesson = lesson.or(is_a_lesson.then(|| (unit.unwrap().id, meeting.topic)));
                    vec![Move::Next]
                }
                View::Choose(it)
                    if self.chance.random_bool(knows(unit.unwrap(), &it.example.entry.word.text)) =>
                {
                    vec![Move::Pick(right.unwrap().into())]
                }
                View::Choose(it) => {
                    let offered = Vec::from_iter(it.choices.into_iter().filter(|choice| choice.is_offered));
                    vec![Move::Pick(offered[self.chance.random_range(0..offered.len())].key.clone())]
                }
                View::Spell(it) => {
                    let word = &it.entry.word.text;
                    let spelt = if self.chance.random_bool(knows(unit.unwrap(), word)) {
                        word.clone()
                    } else {
                        format!("{}zq", &word[..word.len() - 1])
                    };
                    let letters = spelt.chars().map(|letter| spelling::Move::Letter(letter.into()));
                    letters.chain([spelling::Move::Done]).map(Move::Spell).collect()
                }
            };
            for chosen in moves {
                now += Duration::from_secs_f32(self.seconds_a_pick);
                self.presses += if matches!(chosen, Move::Spell(_)) { 2 } else { 1 };
                let effects = sitting.play(
                    chosen,
                    Pick { steps: (self.lesson.access == "scan").into(), ..Pick::default() },
                    now,
                );
                self.answers += effects.iter().filter(|effect| matches!(effect, Effect::Record(_))).count();
            }
        }
        self.trail = sitting.trail().clone();
        self.today += 1.day();
        lesson
    }
}

/// Each word that they are taught in a unit closes a share of the gap to knowing it, though one in twenty is always missed.
fn learning(mut child: Child) {
    let mut met = HashMap::<&str, i32>::new();
    let (mut answers, mut presses) = (0, 0);
    let sittings = (1..=6000).find(|_| {
        let (taught, before) = (child.trail.next(child.today), (child.answers, child.presses));
        let lesson = child.sits(|unit, _| {
            let times = met.entry(unit.id).or_default();
            *times += i32::from(taught == Some(unit));
            0.95 * (1.0 - 0.85_f64.powi(*times))
        });
        if lesson.is_some() {
            answers += child.answers - before.0;
            presses += child.presses - before.1;
        }
        child.trail.has_star(path::units().last().unwrap()) && child.trail.place() == path::units().last()
    });
    let [taught, all] = [(presses, answers), (child.presses, child.answers)]
        .map(|(presses, answers)| presses as f64 / answers as f64);
    let cost = format!(", at {taught:.2} presses an answer, or {all:.2} with the checks of level");
    let (stars, cost) =
        (child.trail.stars().count(), if child.lesson.access == "scan" { &*cost } else { "" });
    println!("  A learner finished after {} sittings with {stars} stars{cost}", sittings.unwrap());
}

fn never_passing(mut child: Child) {
    let lessons = Vec::from_iter((0..300).filter_map(|_| child.sits(|_, _| 0.0)));
    let longest = lessons.chunk_by(|one, next| one == next).map(<[_]>::len).max().unwrap();
    println!(
        "  A child who never passes had one lesson at most {longest} times running, of {}",
        lessons.len()
    );
    assert!(longest <= 3);
}

/// A word is known or not. It is harder for being long, for its unit's year, and by the child's luck with it and its unit.
fn speller(reach: f64, seed: u64) -> impl Fn(&'static Unit, &str) -> f64 + Copy {
    move |unit, word| {
        let luck = |text: &str| {
            let mut hasher = DefaultHasher::new();
            (seed, text).hash(&mut hasher);
            (hasher.finish() % 1000) as f64 / 1000.0 - 0.5
        };
        let spread = 1.0 + (seed % 3) as f64;
        let hardness = unit.year() as f64 + 0.1 * word.len() as f64 + spread * luck(word) + luck(unit.id);
        if hardness < reach { 0.93 } else { 0.05 }
    }
}

/// The first year of whose words they know under three in four.
fn true_year(knows: impl Fn(&'static Unit, &str) -> f64) -> usize {
    let is_unsure = |year: &usize| {
        let units = path::units().iter().filter(|unit| unit.year() == *year && !unit.is_mix());
        let words = units
            .flat_map(|unit| unit.list(Variety::British).words.into_iter().map(move |word| (unit, word)));
        let known = Vec::from_iter(words.map(|(unit, word)| knows(unit, &word.text) > 0.5));
        known.iter().filter(|is_known| **is_known).count() * 4 < known.len() * 3
    };
    (0..6).find(is_unsure).unwrap_or(6)
}

fn levels(access: &str, seconds: f32) {
    let (children, [mut exact, mut near, mut inside, mut false_claims]) = (210, [0; 4]);
    for seed in 0..children {
        let knows = speller(0.3 + seed as f64 / 28.0, seed);
        // Their place on the path has nothing to do with what they know.
        let mut child = Child::at(&path::units()[40 + seed as usize * 37 % 130], access, seconds, seed);
        child.takes_checks = false;
        (0..3).for_each(|_| _ = child.sits(|_, _| 0.9));
        child.takes_checks = true;
        for checks in 1..=2 {
            while child.trail.levels().len() < checks {
                child.sits(knows);
            }
            child.today += 6.weeks();
        }
        let ([first, second], truth) = (<[_; 2]>::try_from(child.trail.levels()).unwrap(), true_year(knows));
        exact += u64::from(first.year() == truth);
        near += u64::from(first.year().abs_diff(truth) <= 1);
        inside += u64::from((first.margin()[0]..=first.margin()[1]).contains(&truth));
        false_claims += u64::from(second.differs_from(&first));
    }
    println!(
        "  Of {children} levels, {exact} were exact, {near} within a year and {inside} inside their margin"
    );
    println!("  With nothing learnt, a second check claimed a change for {false_claims}");
    assert!(near * 10 >= children * 9);
}

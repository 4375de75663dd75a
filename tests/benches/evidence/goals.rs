//! Children with a goal of 40% to 70% over twelve weeks, who practise on three days a week.

use jiff::ToSpan;
use jiff::civil::date;
use jiff::tz::TimeZone;
use lessons::progress::{Filter, Goal, Ledger, Measure, Verdict};
use lessons::{Chance, Variety, library};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Hand;

const CHILDREN: u64 = 400;
const WEEKS: [i32; 4] = [3, 6, 9, 12];

pub(super) fn run() {
    println!(
        "Goals: of {CHILDREN} children in each row, wrong / right / too soon to tell, after {WEEKS:?} weeks"
    );
    let lists = library::all(Variety::British);
    let words = Vec::from_iter(lists.iter().flat_map(|list| &list.words).map(|word| word.text.as_str()));
    for (hand, follows) in Hand::BOTH.into_iter().flat_map(|hand| [(hand, false), (hand, true)]) {
        let verdicts = Vec::from_iter((0..CHILDREN).map(|seed| verdicts(hand, follows, &words, seed)));
        let counted = |week: usize| {
            let given = verdicts.iter().map(|own| own[week]).filter(|verdict| *verdict != Verdict::TooEarly);
            let (wrong, right): (Vec<_>, Vec<_>) = given.partition(|it| (*it == Verdict::Behind) == follows);
            format!("{} / {} / {}", wrong.len(), right.len(), verdicts.len() - wrong.len() - right.len())
        };
        let kind = if follows { "follows the line" } else { "flat" };
        println!("{hand:?}, {kind}: {}", Vec::from_iter((0..WEEKS.len()).map(counted)).join(",  "));
    }
}

fn verdicts(hand: Hand, follows: bool, words: &[&str], seed: u64) -> [Verdict; 4] {
    let (start, mut chance) = (date(2026, 1, 5), Chance::seed_from_u64(seed));
    let goal = Goal { measure: Measure::Words, start, baseline: 40, end: start + 12.weeks(), target: 70 };
    // The child knows a word once their level has passed its own.
    let levels = Vec::from_iter(words.iter().map(|word| (*word, chance.random_range(0.0..100.0))));
    let mut attempts = Vec::new();
    for day in (0..12).flat_map(|week| [0, 2, 4].map(|day| start + (7 * week + day).days())) {
        // Some days are good and some bad, and some sittings are cut short.
        let level = if follows { goal.expected(day) } else { 40.0 } + chance.random_range(-10.0..10.0);
        let count = if chance.random_bool(0.15) { 1 } else { hand.words() };
        for (number, (word, own_level)) in levels.sample(&mut chance, count).enumerate() {
            attempts.push(hand.attempt(day, number, word, if *own_level < level { word } else { "zzz" }));
        }
    }
    let ledger = Ledger::new(&attempts, Default::default());
    WEEKS.map(|weeks| {
        let today = start + weeks.weeks();
        let filter = Filter { to: Some(today), ..Filter::default() };
        let progress = ledger.summary(&[], &filter, &TimeZone::UTC, today);
        goal.judge_share(progress.days.iter().map(|(date, day)| (*date, day.unaided())), today).verdict
    })
}

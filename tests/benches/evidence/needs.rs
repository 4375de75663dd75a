//! Children with three real gaps, who take dictation on twelve days. Their errors are made by rules on letters alone.

use jiff::ToSpan;
use lessons::{Attempt, Chance, Variety, library};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use wordwren_tests::journey::Journey;

use crate::Hand;

const CHILDREN: usize = 200;
const GAPS_EACH: usize = 3;
/// How often a gap shows in a word that has it, and how often any other word has a careless error.
const SHOWS: f64 = 0.75;
const CARELESS: f64 = 0.15;

/// A unit, and what a child who has not learnt it writes for what. `$` is the end of the word.
type Gap = (&'static str, &'static [(&'static str, &'static str)]);
const GAPS: &[Gap] = &[
    ("ck", &[("ck", "k")]),
    ("ff-ll-ss-zz", &[("ff$", "f"), ("ll$", "l"), ("ss$", "s")]),
    ("sh-ch", &[("sh", "s"), ("ch", "sh")]),
    ("th-qu", &[("th", "f"), ("qu", "kw")]),
    ("ng-nk", &[("nk", "ngk"), ("ng$", "n")]),
    ("blends-start", &[("^st", "s"), ("^tr", "t"), ("^br", "b"), ("^cl", "c"), ("^fr", "f"), ("^sp", "s")]),
    ("ai-ay", &[("ai", "ay"), ("ay", "ai")]),
    ("ee-ea", &[("ee", "ea"), ("ea", "ee")]),
    ("igh-ie-y", &[("igh", "i")]),
    ("oa-ow", &[("oa", "ow")]),
    ("er-ir-ur", &[("ir", "er"), ("ur", "er")]),
    ("oi-oy", &[("oi", "oy"), ("oy", "oi")]),
    ("wh-ph", &[("wh", "w"), ("ph", "f")]),
    ("kn-wr-mb", &[("kn", "n"), ("wr", "r"), ("mb$", "m")]),
    ("le-el-al", &[("le$", "ul"), ("al$", "le")]),
    ("tion-sion", &[("tion", "shun"), ("sion", "shun")]),
];

pub(super) fn run() {
    println!(
        "Teach next: of {CHILDREN} children in each row, those for whom the first unit is real / false / none"
    );
    let lists = library::all(Variety::British);
    let words = lists.iter().flat_map(|list| &list.words).map(|word| word.text.as_str());
    let words = Vec::from_iter(words.filter(|word| word.chars().all(|letter| letter.is_ascii_lowercase())));
    for (hand, gaps_each) in Hand::BOTH.into_iter().flat_map(|hand| [(hand, GAPS_EACH), (hand, 0)]) {
        let (mut journey, mut chance) = (Journey::with_class(), Chance::seed_from_u64(27));
        let mut counts = [0; 3];
        let children = Vec::from_iter((0..CHILDREN).map(|number| {
            let (name, gaps) =
                (format!("Child {number}"), Vec::from_iter(GAPS.sample(&mut chance, gaps_each)));
            journey.add_student(&name, "🦊");
            journey.give_history(&name, dictation(hand, &gaps, &words, &mut chance));
            (name, gaps)
        }));
        let report: serde_json::Value = journey.command(&["report", "--json"]).parse().unwrap();
        for (name, gaps) in children {
            let child = report["students"].as_array().unwrap().iter().find(|it| it["name"] == *name).unwrap();
            let first = child["teach_next"][0]["unit"].as_str();
            counts[first.map_or(2, |first| usize::from(gaps.iter().all(|(unit, _)| *unit != first)))] += 1;
        }
        println!("{hand:?}, {gaps_each} gaps: {} / {} / {}", counts[0], counts[1], counts[2]);
    }
}

fn dictation(hand: Hand, gaps: &[&Gap], words: &[&str], chance: &mut Chance) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    let today = jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date();
    for day in (1..=12).rev().map(|ago| today - (2 * ago).days()) {
        for (number, word) in Vec::from_iter(words.sample(chance, hand.words())).into_iter().enumerate() {
            attempts.push(hand.attempt(day, number, word, &written(word, gaps, chance)));
        }
    }
    attempts
}

fn written(word: &str, gaps: &[&Gap], chance: &mut Chance) -> String {
    let marked = format!("^{word}$");
    let rule = gaps.iter().flat_map(|(_, rules)| *rules).find(|(letters, _)| marked.contains(letters));
    if let Some((letters, instead)) = rule.filter(|_| chance.random_bool(SHOWS)) {
        return marked.replacen(letters, instead, 1).replace(['^', '$'], "");
    }
    let mut letters = Vec::from_iter(word.chars());
    if chance.random_bool(CARELESS) && letters.len() > 1 {
        let at = chance.random_range(1..letters.len());
        match chance.random_range(0..4) {
            0 => drop(letters.remove(at)),
            1 => letters.insert(at, letters[at - 1]),
            2 => letters.swap(at - 1, at),
            _ => letters[at] = chance.random_range('a'..='z'),
        }
    }
    letters.into_iter().collect()
}

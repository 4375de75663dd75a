//! Holds every unit to the rules in `content/path/README.md`, in both accents.

use std::collections::{HashMap, HashSet};

use rand::SeedableRng;

use super::*;
use crate::diagnosis::Diagnosis;
use crate::{Chance, Word, dictionary};

fn check(faults_of: impl Fn(&'static Unit, Variety) -> Vec<String>) {
    let each =
        UNITS.iter().flat_map(|unit| [Variety::British, Variety::American].map(|variety| (unit, variety)));
    let faults = each.flat_map(|(unit, variety)| {
        faults_of(unit, variety).into_iter().map(move |fault| format!("{unit:?}, {variety:?}: {fault}"))
    });
    assert_eq!(Vec::from_iter(faults), [""; 0]);
}

fn unless(holds: bool, fault: impl Into<String>) -> Option<String> {
    (!holds).then(|| fault.into())
}

fn asked(unit: &Unit, variety: Variety) -> impl Iterator<Item = &Entry> {
    let words = unit.words(variety);
    words.practice.iter().chain(&words.check)
}

#[test]
fn every_unit_has_a_sentence_key_words_with_pictures_and_enough_words() {
    check(|unit, variety| {
        let (words, syllabus, key) = (unit.words(variety), unit.syllabus(variety), unit.key_words(variety));
        let listed = ["teaches:", "also:", "rivals:"]
            .map(|name| crate::library::parse::in_variety(unit.field(name), variety));
        let read = syllabus.teaches.len() + syllabus.also.len() + syllabus.rivals.len();
        let mut faults = vec![
            unless(listed.join(" ").split_whitespace().count() == read, "a pattern cannot be read"),
            unless(unit.about(variety).ends_with('.'), "no sentence"),
            unless(key.len() >= 2 && key.len() == words.key.len(), "too few key words"),
            unless(words.key.iter().all(|entry| entry.word.picture.is_some()), "a key word has no picture"),
            unless(words.practice.len() >= 12 && words.check.len() >= 12, "too few words"),
        ];
        for pattern in &syllabus.teaches {
            let practised = words.practice.iter().filter(|entry| entry.example(pattern).is_some()).count();
            faults.push(unless(practised >= 2, format!("{pattern:?} is hardly practised")));
            faults.push(unless(
                key.iter().any(|it| it.pattern == *pattern),
                format!("{pattern:?} has no key word"),
            ));
        }
        let holds_one = |entry: &Entry| !entry.examples(&syllabus.teaches).is_empty();
        faults.extend(asked(unit, variety).map(|entry| unless(holds_one(entry), &entry.word.text)));
        faults.extend(
            words.all().map(|it| unless(it.has_sounds() && !it.word.sentence.is_empty(), &it.word.text)),
        );
        faults.into_iter().flatten().collect()
    });
}

#[test]
fn a_units_words_need_only_what_has_been_taught() {
    check(|unit, variety| {
        let is_taught =
            |pattern: &Pattern| home_of(pattern, variety).is_some_and(|home| home.index() <= unit.index());
        let graphemes = asked(unit, variety)
            .flat_map(|entry| entry.split.graphemes().iter().map(move |one| (entry, one)));
        let fault = |(entry, one): (&Entry, &crate::sounds::Grapheme)| {
            let pattern = if one.letters == "'" { Pattern::Apostrophe } else { Pattern::of(one) };
            unless(is_taught(&pattern), format!("{} has {pattern:?}", entry.word.text))
        };
        graphemes.filter_map(fault).collect()
    });
}

#[test]
fn a_check_word_is_met_nowhere_else_on_the_path() {
    for variety in [Variety::British, Variety::American] {
        let mut times = HashMap::<&str, usize>::new();
        for entry in UNITS.iter().flat_map(|unit| unit.words(variety).all()) {
            *times.entry(&entry.word.text).or_default() += 1;
        }
        let kept_aside =
            UNITS.iter().flat_map(|unit| &unit.words(variety).check).map(|entry| entry.word.text.as_str());
        assert_eq!(Vec::from_iter(kept_aside.filter(|word| times[word] > 1)), [""; 0]);
    }
    assert_eq!(HashSet::<String>::from_iter(UNITS.iter().map(Unit::picture)).len(), UNITS.len());
}

#[test]
fn every_word_has_a_wrong_choice_that_has_been_taught_and_is_not_rude() {
    check(|unit, variety| {
        let teaches = &unit.syllabus(variety).teaches;
        let examples = unit.words(variety).practice.iter().flat_map(|entry| entry.examples(teaches));
        let mut faults = Vec::new();
        for example in examples.filter(|example| !matches!(example.pattern, Pattern::Joining(_))) {
            let found =
                rivals(&example, unit.index(), Apart::InLetters, variety, &mut Chance::seed_from_u64(1));
            faults.push(unless(!found.is_empty(), &example.entry.word.text));
            for (letters, pattern) in found {
                let made = example.entry.split.with(&example.places, &letters).unwrap();
                let home = pattern.and_then(|pattern| home_of(&pattern, variety));
                let is_taught = home.is_none_or(|home| home.index() <= unit.index());
                faults.push(unless(is_taught && !dictionary::is_blocked(&made), made));
            }
        }
        faults.into_iter().flatten().collect()
    });
}

#[test]
fn an_error_points_at_the_unit_that_teaches_it() {
    for (entered, word, unit) in [
        ("rane", "rain", Some("ai-ay")),
        ("biger", "bigger", Some("doubling")),
        ("jumpt", "jumped", Some("ing-ed")),
        ("stasion", "station", Some("tion-sion")),
        ("poshun", "potion", Some("tion-sion")),
        ("sop", "stop", Some("blends-start")),
        ("bog", "dog", None),
        ("burstt", "burst", None),
        ("winta", "winter", Some("weak-vowels")),
        ("there", "their", Some("homophones-1")),
        ("ckat", "cat", Some("ck")),
        ("zun", "sun", None),
        ("cresp", "crisp", None),
    ] {
        let found = Diagnosis::of(&Word::new(word), None, entered, Variety::British);
        assert_eq!(unit_for(&found, Variety::British).map(|unit| unit.id), unit, "{entered}");
    }
}

#[test]
fn the_hard_part_of_a_word_is_what_comes_latest() {
    for (word, hard) in [
        ("said", "ai"),
        ("train", "ai"),
        ("station", "tion"),
        ("running", "nn"),
        ("babies", "i"),
        ("went", "nt"),
    ] {
        let entry = Entry::of_any_word(Word::new(word), None, Variety::British);
        assert_eq!(entry.hard_parts(Variety::British)[0].letters(), hard);
    }
}

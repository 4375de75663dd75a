//! Sentences, and whole words for a child who cannot hear.

use itertools::Itertools;

use super::*;

/// Each word that is written into a sentence on a unit's second day, with the line that was shown.
fn sentence_of(unit: &Unit, set_up: impl Fn(&mut Child)) -> Vec<(String, String)> {
    let (mut child, mut written) = (Child::at(unit.id), Vec::new());
    set_up(&mut child);
    child.lesson.list = Some(unit.list(child.lesson.variety));
    child.sits(|_| 1.0);
    child.sleeps(1);
    child.begins();
    while let Some(view) = child.view() {
        if let View::Spell(Spelling { sentence: Some(sentence), entry, .. }) = view {
            written.push((entry.word.text.clone(), sentence.line));
        }
        child.answers(true);
    }
    written
}

#[test]
fn every_unit_has_a_sentence_for_a_quick_writer_and_a_word_of_one_for_a_slow_one() {
    let units = path::units()
        .iter()
        .filter(|unit| !unit.is_mix())
        .cartesian_product([Variety::British, Variety::American]);
    let is_at_fault = |&(unit, variety): &(&Unit, Variety)| {
        let quick = sentence_of(unit, |child| (child.seconds_a_pick, child.lesson.variety) = (0.5, variety));
        let slow =
            sentence_of(unit, |child| (child.lesson.access, child.lesson.variety) = ("scan".into(), variety));
        quick.first().is_none_or(|(_, line)| line.contains(char::is_alphabetic)) || slow.len() != 1
    };
    assert_eq!(units.filter(is_at_fault).collect_vec(), []);
}

#[test]
fn a_sentence_fills_in_as_it_is_written_and_proves_nothing() {
    let written = sentence_of(path::by_id("mdgo").unwrap(), |child| child.seconds_a_pick = 0.5);
    let (words, lines): (Vec<_>, Vec<_>) = written.into_iter().unzip();
    let so_far =
        |line: &String| line.to_lowercase().split(' ').take_while(|piece| !piece.contains('_')).join(" ");
    for (at, line) in lines.iter().enumerate() {
        assert_eq!(so_far(line), words[..at].join(" ").to_lowercase());
    }
    assert!(words.len() >= 3 && Task::SENTENCE.proves != crate::task::Proof::Knowledge);
}

#[test]
fn another_word_for_the_picture_is_no_miss_and_brings_a_clue() {
    let mut child = Child::new(1);
    let gift = crate::Word { picture: crate::Picture::emoji("🎁").ok(), ..crate::Word::new("gift") };
    child.lesson.list =
        Some(crate::WordList { id: crate::ListId("own".into()), name: "Own".into(), words: vec![gift] });
    (child.lesson.by_sight, child.lesson.plays_without_hearing) = (true, true);
    child.begins();
    child.answers_rightly_until(is_spell);
    let before = child.attempts.len();
    child.spells("present");
    assert!(matches!(child.view(), Some(View::Spell(it)) if it.wrote_another && it.clue.is_some()));
    child.spells("gift");
    let spelt = child.attempts[before..].iter().map(|it| (it.correct, it.spelling().unwrap().task()));
    assert_eq!(spelt.collect_vec(), [(true, Task::SPELL_FROM_A_CLUE)]);
}

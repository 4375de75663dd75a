//! Which units a school's scheme means by `ai, ay`, `Words ending in -ture` or `Homophones`.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Pattern, Unit, teaching_units};
use crate::Variety;
use crate::writing::letters;

/// In a sentence these are words, and no spellings, unless they have a hyphen or quotation marks.
const SMALL_WORDS: &str = "a an and are as at by for i in is it me of on or our the to al all long short";
const FEWEST_EXAMPLES: usize = 3;
/// Of one line, that are looked at.
const MOST_WORDS: usize = 80;
/// What follows one of these is only where a spelling is found.
const SETTINGS: &str = "before after e.g eg like";
/// The beginning of a word that names something other than a spelling, and the beginning of its units' ids.
const TOPICS: [(&str, &[&str]); 14] = [
    ("homophone", &["homophones"]),
    ("contraction", &["apostrophes"]),
    ("possess", &["possessives", "plural-possessives"]),
    ("apostrophe", &["apostrophes", "possessives", "plural-possessives"]),
    ("hyphen", &["hyphens"]),
    ("silent", &["silent-letters", "kn-wr-mb", "mb-st"]),
    ("compound", &["compound-words"]),
    ("plural", &["plurals"]),
    ("doubl", &["doubling", "longer-doubling", "ff-ll-ss-zz", "two-beats"]),
    ("drop", &["drop-e"]),
    ("blend", &["blends"]),
    ("adjacent", &["blends"]),
    ("syllable", &["two-beats"]),
    ("famil", &["play-help-act"]),
];

/// For each description, with its example words. Where a spelling is in several units, the examples decide, then the
/// rest of the description, and then the year of the lines around it.
pub fn units_named(lines: &[(&str, &str)], variety: Variety) -> Vec<Vec<&'static Unit>> {
    let meanings = lines.iter().map(|(text, _)| meanings(text, variety)).collect_vec();
    let sure = meanings
        .iter()
        .enumerate()
        .flat_map(|(at, all)| all.iter().filter(|it| it.len() == 1).map(move |it| (at, it[0].year())));
    let (sure, mut named) = (sure.collect_vec(), Vec::<Vec<&Unit>>::new());
    for (at, (all, (text, examples))) in meanings.iter().zip(lines).enumerate() {
        let nearby = sure
            .iter()
            .sorted_by_key(|(line, _)| line.abs_diff(at))
            .take(5)
            .map(|(_, year)| *year)
            .sorted()
            .collect_vec();
        let year = nearby.get(nearby.len() / 2).copied().unwrap_or_default();
        let said = letters::fold(&format!("{text} {examples}"));
        let words = said
            .split(|letter: char| !letter.is_alphabetic() && letter != '\'')
            .filter(|word| word.len() > 2)
            .take(MOST_WORDS)
            .collect_vec();
        let shown = |unit: &Unit| {
            unit.words(variety).all().filter(|own| words.contains(&own.word.text.as_str())).count()
        };
        let worth = |unit: &&'static Unit| {
            let is_all_named = all.iter().filter(|units| units.contains(unit)).count()
                >= unit.syllabus(variety).teaches.len().max(2);
            let is_new = !named.iter().flatten().contains(unit);
            let distance = unit.year().abs_diff(year);
            (shown(unit), is_all_named && distance <= 1, Reverse(distance), is_new, Reverse(unit.index()))
        };
        let units = all
            .iter()
            .filter_map(|units| units.iter().copied().max_by_key(worth))
            .unique_by(|unit| unit.id)
            .collect_vec();
        // `Adding -es to words ending in -y` names two spellings, and only its examples show the rule.
        let best_shown = units.iter().map(|unit| shown(unit)).sum::<usize>().max(FEWEST_EXAMPLES - 1);
        let by_examples =
            teaching_units().filter(|unit| shown(unit) > best_shown).max_by_key(|unit| shown(unit));
        let earlier = lines[..at].iter().position(|line| *line == lines[at]).map(|same| named[same].clone());
        named.push(earlier.or(by_examples.map(|unit| vec![unit])).unwrap_or(units));
    }
    named
}

/// For each thing that the text names, the units that it could be.
fn meanings(text: &str, variety: Variety) -> Vec<Vec<&'static Unit>> {
    let text = letters::fold(text.trim()).replace(['–', '—'], "-");

    let is_called = |unit: &&Unit| {
        (unit.id == text && text.len() > 3) || (unit.name().to_lowercase() == text && text.contains(' '))
    };
    if let Some(unit) = teaching_units().find(is_called) {
        return vec![vec![unit]];
    }
    let text = text.split(['(', ')']).step_by(2).join(" ");
    // Sounds stand between slashes, as in `the /s/ sound spelt c`.
    let is_a_sound =
        |piece: &&str| piece.starts_with('/') && piece.trim_end_matches([',', '.']).ends_with('/');
    let pieces = text
        .split_whitespace()
        .filter(|piece| !is_a_sound(piece))
        .flat_map(|piece| piece.split([',', ';', '/', '(', ')', ':']));
    // `ant-ance-ancy` is three endings, and `a-e` one spelling.
    let pieces = pieces.flat_map(|piece| {
        piece.splitn(if piece.trim_matches('-').matches('-').count() > 1 { usize::MAX } else { 1 }, '-')
    });
    let pieces = pieces.map(|piece| piece.trim_end_matches('.')).filter(|piece| !piece.is_empty());
    let pieces =
        pieces.take_while(|piece| !SETTINGS.split(' ').contains(piece)).take(MOST_WORDS).collect_vec();
    let teaching = |piece: &str| teaching_units().filter(|unit| teaches(unit, piece, variety)).collect_vec();
    let is_prose = pieces.iter().any(|piece| piece.len() > 3 && teaching(piece).is_empty());
    let spellings = pieces.iter().filter(|piece| !(is_prose && SMALL_WORDS.split(' ').contains(*piece)));
    let spellings = spellings.map(|piece| teaching(piece)).filter(|units| !units.is_empty()).collect_vec();
    let topic = TOPICS.iter().find(|(word, _)| pieces.iter().any(|piece| piece.starts_with(word)));
    match topic {
        // A rule for adding endings, or a kind of word, comes before the endings and letters that show it.
        Some((word, ids)) if spellings.is_empty() || !["silent", "plural", "syllable"].contains(word) => {
            vec![teaching_units().filter(|unit| ids.iter().any(|id| unit.id.starts_with(id))).collect()]
        }
        _ if text.contains("y to i") || text.contains("y to an i") => {
            vec![teaching_units().filter(|unit| unit.id == "y-to-i").collect()]
        }
        _ => spellings,
    }
}

/// `-ture` is no prefix, and `un-` no ending.
fn teaches(unit: &Unit, piece: &str, variety: Variety) -> bool {
    let piece = piece.trim_matches(['\'', '"', '“', '”']);
    let letters = piece.trim_matches('-').replace('-', "_");
    let is_it = |pattern: &Pattern| match pattern {
        Pattern::Twin => unit.year() == 0 && ["ff", "ll", "ss", "zz"].contains(&letters.as_str()),
        Pattern::Prefix(_) if piece.starts_with('-') => false,
        Pattern::Spelling(..) | Pattern::Ending(_) if piece.ends_with('-') => false,
        _ => pattern.letters() == Some(&letters),
    };
    unit.syllabus(variety).teaches.iter().any(is_it)
}

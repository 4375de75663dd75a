//! The wrong choices for a pattern: real confusions that have been taught.

use itertools::Itertools;
use rand::seq::SliceRandom;

use super::{Example, Pattern, UNITS, Unit, home_of, key_word};
use crate::sounds::{Sound, homophones};
use crate::{Chance, Variety, dictionary};

/// Sounds that children take for each other.
const ALIKE: [&str; 17] = [
    "a e i o u schwa",
    "ai ee igh oa long-oo",
    "ai a e",
    "ee i e",
    "oa o ow or aw",
    "long-oo short-oo u oa",
    "ar or ur aw schwa",
    "air ear ur ai",
    "oi ow igh",
    "b d p",
    "t d k g",
    "m n ng",
    "f v th voiced-th",
    "s z sh",
    "sh ch j zh",
    "l r w y",
    "h w f",
];

/// What a rival must differ in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Apart {
    /// Other spellings of the same sound come first.
    InLetters,
    InSound,
}

/// Their letters, the likeliest first, each with the pattern that it is if it is one. Each is from one of the
/// units `taught`, and none makes a rude word.
pub(crate) fn rivals(
    example: &Example,
    taught: &[&'static Unit],
    apart: Apart,
    variety: Variety,
    chance: &mut Chance,
) -> Vec<(String, Option<Pattern>)> {
    let (own, home) = (example.letters(), home_of(&example.pattern, variety));
    let of_patterns = |patterns: Vec<&Pattern>| {
        let named =
            patterns.into_iter().filter_map(|one| Some((one.letters()?.to_owned(), Some(one.clone()))));
        named.collect()
    };
    let plain = |letters: Vec<String>| letters.into_iter().map(|letters| (letters, None)).collect();
    let found: Vec<(String, Option<Pattern>)> = match &example.pattern {
        Pattern::Spelling(..) => of_patterns(spellings(example, taught, apart, variety, chance)),
        Pattern::Ending(_) | Pattern::Prefix(_) | Pattern::Root(_) => {
            // A part that is taught twice has the rivals that the child met last.
            let has_it = |unit: &&Unit| unit.syllabus(variety).teaches.contains(&example.pattern);
            let syllabus = taught.iter().copied().rfind(has_it).or(home).map(|unit| unit.syllabus(variety));
            let mut others =
                Vec::from_iter(syllabus.into_iter().flat_map(|it| it.teaches.iter().chain(&it.rivals)));
            others.retain(|other| std::mem::discriminant(*other) == std::mem::discriminant(&example.pattern));
            others.shuffle(chance);
            others.sort_by_key(|other| strsim::levenshtein(other.letters().unwrap_or_default(), &own));
            of_patterns(others)
        }
        Pattern::Homophone => plain(sound_alikes(&own, variety)),
        Pattern::Apostrophe => {
            let bare = own.replace('\'', "");
            let moved = bare.char_indices().map(|(at, _)| at).chain([bare.len()]);
            let misplaced = moved.map(|at| [&bare[..at], "'", &bare[at..]].concat());
            plain([bare.clone()].into_iter().chain(misplaced).collect())
        }
        Pattern::Hyphen => {
            let bare = own.replace('-', "");
            plain(vec![bare.clone(), format!("{bare}-")])
        }
        Pattern::Twin => plain(vec![own.chars().take(1).collect()]),
        Pattern::BlendAtStart | Pattern::BlendAtEnd => plain(broken_blends(example)),
        Pattern::Joining(_) | Pattern::Odd(_) => Vec::new(),
    };
    let is_clean = |letters: &str| {
        example.entry.split.with(&example.places, letters).is_some_and(|made| {
            !dictionary::is_blocked(&made)
                && (!dictionary::contains_rude(&made)
                    || dictionary::contains(&made, variety)
                    || dictionary::contains_rude(&example.entry.word.text))
        })
    };
    let different = found.into_iter().unique_by(|(letters, _)| letters.clone());
    different.filter(|(letters, _)| *letters != own && is_clean(letters)).take(6).collect()
}

fn spellings(
    example: &Example,
    taught: &[&'static Unit],
    apart: Apart,
    variety: Variety,
    chance: &mut Chance,
) -> Vec<&'static Pattern> {
    let (own, sounds) = (example.letters(), example.pattern.sounds());
    let is_vowel = |pattern: &Pattern| match pattern.sounds() {
        [] => pattern.letters().is_some_and(|letters| letters.starts_with(['a', 'e', 'i', 'o', 'u'])),
        sounds => sounds.iter().any(|sound| sound.is_vowel()),
    };
    let met = taught.iter().map(|unit| unit.syllabus(variety)).flat_map(|syllabus| {
        // An accent's variant is a rival only to other spellings of its own sound.
        syllabus.teaches.iter().chain(syllabus.also.iter().filter(move |one| one.sounds() == sounds))
    });
    let mut met = Vec::from_iter(met.filter(|one| !one.sounds().is_empty()));
    if apart == Apart::InSound {
        let same = Vec::from_iter(met.iter().filter(|one| one.sounds() == sounds).map(|one| one.letters()));
        met.retain(|one| !same.contains(&one.letters()));
    }
    met.shuffle(chance);
    met.sort_by_cached_key(|one| {
        let letters = one.letters().unwrap_or_default();
        // `x` and `qu` hold a k, but nobody takes them for one.
        let is_alike = one.sounds().len() <= sounds.len()
            && one.sounds().last().is_some_and(|sound| sounds.iter().any(|own| are_alike(*own, *sound)));
        let is_half_of_it = own.contains(letters);
        let is_in_place = || is_vowel(one) || letters.len() == 1 || stands_as(one, example, variety);
        let is_near = one.sounds() == sounds || is_alike || is_half_of_it;
        let is_fair = is_vowel(one) == is_vowel(&example.pattern) && (!is_near || is_in_place());
        let is_longer = letters.len() > own.len() || one.sounds().len() > 1;
        (!is_fair, one.sounds() != sounds, !is_near, !is_near && is_longer)
    });
    met
}

fn are_alike(one: Sound, other: Sound) -> bool {
    ALIKE.iter().any(|set| [one, other].iter().all(|sound| set.split(' ').any(|name| name == sound.name())))
}

/// Whether a grapheme's key word has it in the same part of a word: no child is torn between `kn` and `n` in `ten`.
fn stands_as(rival: &Pattern, example: &Example, variety: Variety) -> bool {
    let is_first = |example: &Example| example.places.first() == Some(&0);
    let is_anywhere = matches!(rival.letters(), Some("sh" | "ch" | "th" | "ph"));
    is_anywhere
        || key_word(rival, variety).map_or(!is_first(example), |key| is_first(&key) == is_first(example))
}

/// The commonest first.
fn sound_alikes(word: &str, variety: Variety) -> Vec<String> {
    let on_path = UNITS.iter().filter(|unit| unit.syllabus(variety).teaches.contains(&Pattern::Homophone));
    let taught =
        Vec::from_iter(on_path.flat_map(|unit| unit.words(variety).all()).map(|it| it.word.text.as_str()));
    let mut alike = homophones(word, variety);
    let sets = UNITS.iter().flat_map(|unit| unit.section("[confused]")).map(|set| set.split(' '));
    alike.extend(sets.filter(|set| set.clone().contains(&word)).flatten().filter(|other| *other != word));
    if alike.iter().any(|other| taught.contains(other)) {
        alike.retain(|other| taught.contains(other));
    }
    alike.sort_by_key(|other| dictionary::look_up(other, variety).map(|entry| entry.tier));
    alike.into_iter().map(str::to_owned).collect()
}

/// Either consonant left out, and the two swapped.
fn broken_blends(example: &Example) -> Vec<String> {
    let graphemes = example.entry.split.graphemes().iter();
    let inside = graphemes.filter(|one| one.places.iter().all(|place| example.places.contains(place)));
    match Vec::from_iter(inside.map(|one| one.letters.clone()))[..] {
        [ref first, ref second] => vec![first.clone(), second.clone(), format!("{second}{first}")],
        _ => Vec::new(),
    }
}

//! Which unit an error points at.

use itertools::Itertools;

use super::{Entry, Pattern, UNITS, Unit, teacher_of};
use crate::diagnosis::{Cause, Diagnosis};
use crate::sounds::Split;
use crate::{Variety, Word};

/// The unit that teaches what a misspelling got wrong, if one does.
pub fn unit_for(found: &Diagnosis, variety: Variety) -> Option<&'static Unit> {
    if !found.errors.is_empty() {
        return found.errors.iter().find_map(|error| unit_for(error, variety));
    }
    let grapheme = found.wrong_graphemes().next()?;
    let home = |pattern: &Pattern| teacher_of(pattern, variety);
    let entry = Entry::new(Word::new(&found.word), Some(found.split.clone()), variety);
    let covers = |pattern: &&Pattern| {
        let mut wrong = found.wrong_graphemes().flat_map(|grapheme| &grapheme.places);
        pattern.places_in(&entry).is_some_and(|places| wrong.all(|at| places.contains(at)))
    };
    let affix = || {
        let taught = UNITS.iter().flat_map(|unit| &unit.syllabus(variety).teaches);
        let affixes =
            taught.filter(|one| matches!(one, Pattern::Ending(_) | Pattern::Prefix(_))).filter(covers);
        affixes.filter(|one| entry.plainly_holds(one, variety)).max_by_key(|one| one.letters().map(str::len))
    };
    if let Some(unit) = rule_broken_by(found, variety) {
        return Some(unit);
    }
    let Some(cause) = found.cause else {
        // Several errors in one ending are one thing to learn.
        return affix().filter(|_| found.wrong.len() > 1).and_then(home);
    };
    let unit = match (cause, &found.suffixed) {
        (Cause::Apostrophe, _) => home(&Pattern::Apostrophe),
        (Cause::Homophone, _) => {
            let has_it = |unit: &&Unit| {
                unit.syllabus(variety).teaches.contains(&Pattern::Homophone)
                    && unit.entry(&found.word, variety).is_some()
            };
            UNITS.iter().find(has_it).or_else(|| home(&Pattern::of(grapheme)))
        }
        (_, Some(parts)) => {
            home(&parts.rule.map_or(Pattern::Ending(parts.suffix.to_owned()), Pattern::Joining))
        }
        (Cause::Swapped, _) if found.wrong.len() > 1 => None,
        (Cause::LeftOut, _) if found.wrote.is_empty() => {
            [Pattern::BlendAtStart, Pattern::BlendAtEnd].iter().find(covers).and_then(home)
        }
        _ => {
            let written = Pattern::Spelling(found.wrote.clone(), grapheme.sounds.clone());
            let wanted = home(affix().unwrap_or(&Pattern::of(grapheme)))?;
            if wanted.is_of_letters() { home(&written) } else { Some(wanted) }
        }
    };
    // A child who writes `b` for `d` has not forgotten the alphabet.
    unit.filter(|unit| !unit.is_of_letters())
}

/// `fogy` is about doubling, as its unit knows, though the dictionary cannot tell that `foggy` is made of `fog`.
fn rule_broken_by(found: &Diagnosis, variety: Variety) -> Option<&'static Unit> {
    let has_it = |unit: &&Unit| {
        let [rule @ Pattern::Joining(_)] = &unit.syllabus(variety).teaches[..] else { return false };
        let own = unit.entry(&found.word, variety);
        let places = own.and_then(|entry| rule.places_in(entry)).unwrap_or_default();
        found.wrong_graphemes().flat_map(|grapheme| &grapheme.places).all(|place| places.contains(place))
    };
    UNITS.iter().filter(|_| found.cause == Some(Cause::Doubling)).find(has_it)
}

/// As [`unit_for`], from a word and how it was spelt.
pub fn unit_for_misspelling(word: &str, spelt: &str, variety: Variety) -> Option<&'static Unit> {
    unit_for(&Diagnosis::of(&Word::new(word), None, spelt, variety), variety)
}

/// The units that a misspelling of this word could point at.
pub fn units_in(word: &Word, split: Option<Split>, variety: Variety) -> Vec<&'static Unit> {
    let parts = Entry::of_any_word(word.clone(), split, variety).hard_parts(variety);
    let units = parts.iter().filter_map(|part| teacher_of(&part.pattern, variety));
    units.filter(|unit| !unit.is_of_letters()).unique_by(|unit| unit.id).collect()
}

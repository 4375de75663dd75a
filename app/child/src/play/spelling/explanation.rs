//! Why a word was misspelt, in one sentence for the child.
//!
//! In a child's sentence, letters that are to be said by name stand in angle brackets.

use lessons::diagnosis::{Cause, Diagnosis};
use lessons::writing::Rule;
use ui::audio::letters;

pub(super) fn for_child(found: &Diagnosis) -> Option<String> {
    let (wanted, wrote) = (found.wanted(), found.wrote.clone());
    let which = match (found.cause?, &found.suffixed) {
        (_, Some(parts)) => {
            let rule =
                if found.is_stem_right() { "ending" } else { parts.rule.map_or("nothing", Rule::name) };
            return Some(t!(format!("why-suffix.{rule}"), base = &parts.base, suffix = parts.suffix));
        }
        (Cause::Several, _) => {
            return Some(found.errors.iter().filter_map(for_child).collect::<Vec<_>>().join(" "));
        }
        (Cause::Prefix, _) => {
            let (prefix, base) = found.prefixed()?;
            return Some(t!("why.prefix", prefix = prefix, base = base));
        }
        (Cause::Swapped, _) => {
            return Some(t!("why.swapped", wanted = String::from_iter(wrote.chars().rev())));
        }
        (Cause::LeftOut, _) if !wrote.is_empty() => "part-left-out",
        (Cause::Doubling, _) if wrote.len() > wanted.len() => "not-doubled",
        (Cause::SplitE, _) if wrote.len() > wanted.len() => "not-split",
        (Cause::Apostrophe, _) if !found.word.contains('\'') => "no-apostrophe",
        (cause, _) => cause.name(),
    };
    Some(t!(format!("why.{which}"), wanted = wanted, wrote = wrote, entered = &found.entered))
}

/// As [`for_child`], for a child who is about to mend the word, and so without the answer. One who goes `by_sight`
/// is not asked to think how it sounds.
pub(super) fn as_a_clue(found: &Diagnosis, by_sight: bool) -> Option<String> {
    if let Some(reason) = found.reason().or(found.lacks_a_hyphen().then_some("hyphen")) {
        return Some(t!(format!("clue.{reason}")));
    }
    let which = match (found.cause?, &found.suffixed) {
        (Cause::Homophone, _) if by_sight => "another-word",
        (Cause::Apostrophe | Cause::Homophone | Cause::Prefix, _) => return for_child(found),

        (_, Some(_)) if found.is_stem_right() && by_sight => "suffix-by-sight",
        (_, Some(_)) if found.is_stem_right() => "suffix",
        (_, Some(parts)) => return Some(t!("clue.join", base = &parts.base, suffix = parts.suffix)),
        (Cause::LeftOut | Cause::SplitE, _) if by_sight && found.entered.len() < found.word.len() => {
            "missing"
        }
        (
            Cause::SameSound
            | Cause::WeakVowel
            | Cause::SoundConfusion
            | Cause::Ending
            | Cause::LeftOut
            | Cause::SplitE,
            _,
        ) if by_sight => "not-that",
        (Cause::LeftOut, _) if !found.wrote.is_empty() => "part-left-out",
        (Cause::Doubling, _) => "doubling",
        (cause, _) => cause.name(),
    };
    Some(t!(format!("clue.{which}"), wrote = &found.wrote))
}

pub(super) fn shown(sentence: &str) -> String {
    sentence.replace('<', "“").replace('>', "”")
}

pub(super) fn spoken(sentence: &str) -> String {
    let mut pieces = sentence.split(['<', '>']);
    let mut said = pieces.next().unwrap_or_default().to_owned();
    while let (Some(letters), after) = (pieces.next(), pieces.next().unwrap_or_default()) {
        // A voice reads a last "a" as the article unless a pause follows.
        let pause = if after.starts_with(' ') { "," } else { "" };
        // In `<ing>, <ed> or <er>`, only a word shows where one run of letters ends.
        let joining = pieces
            .clone()
            .skip(1)
            .step_by(2)
            .find(|later| *later != ", ")
            .filter(|later| [" or ", " and "].contains(later));
        let after = joining.filter(|_| after == ", ").map_or(after.to_owned(), |word| format!(",{word}"));
        said += &format!("{}{pause}{after}", by_name(letters));
    }
    said
}

/// A grapheme's letters: `a, i`, or `split a, e`.
pub(super) fn by_name(grapheme: &str) -> String {
    match grapheme.split_once('_') {
        Some((first, last)) => {
            t!("split-letters", first = letters::spell_out(first), last = letters::spell_out(last))
        }
        None => letters::spell_out(grapheme),
    }
}

/// What was entered and then the word, each spelt out.
pub(super) fn compared(entered: &str, word: &str) -> String {
    let entered = letters::spell_out(entered);
    t!("spelling-compared", entered = entered, word = word, letters = letters::spell_out(word))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_runs_of_letters_in_a_list_are_kept_apart() {
        assert_eq!(super::spoken("Add <ing>, <ed> or <y>."), "Add i, n, g, or e, d, or y.");
    }
}

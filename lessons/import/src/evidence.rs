//! What the dictionary says of a piece of text.

use lessons::dictionary::{self, Kind};
use lessons::{Variety, Word};

use crate::prelude::*;

const CUTS: [char; 9] = ['-', '.', '·', '•', '/', '|', '+', '‧', '_'];
/// English puts a hyphen after these.
const PREFIXES: &str = "co re pre de non ex anti semi self mid";

fn kind(word: &str) -> Option<Kind> {
    [Variety::British, Variety::American]
        .into_iter()
        .find_map(|it| dictionary::look_up(word, it))
        .map(|it| it.kind)
}

/// A phrase or a hyphenated word is known if each of its pieces is.
pub(crate) fn is_known(text: &str) -> bool {
    let is_word = |piece: &str| kind(piece.trim_end_matches('.')).is_some();
    is_word(text) || is_word(&text.replace(['-', '.'], "")) || text.split([' ', '-']).all(is_word)
}

/// `cat`, but not `Cat`, `Mr` or `ai`.
pub(crate) fn is_plain_word(text: &str) -> bool {
    text.starts_with(char::is_lowercase) && kind(text) == Some(Kind::Word)
}

/// How likely it is that the marks inside a word only show its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    /// `th-i-n`, `pic.nic`
    Surely,
    /// `sun-shine`: two words, which also make one.
    Perhaps,
    /// `re-sign`, `e-mail`: a hyphen that English often writes.
    Seldom,
}

/// The word that a text makes without its cuts, with its parts, if that is a word.
pub(crate) fn cut(text: &str) -> Option<(Word, Cut)> {
    let parts = Vec::from_iter(text.split(CUTS).map(str::trim));
    if parts.len() < 2 || parts.iter().any(|part| part.is_empty() || !part.chars().all(char::is_alphabetic)) {
        return None;
    }
    let joined = parts.concat();
    let is_word = |part: &str| part.len() > 2 && kind(part).is_some_and(|kind| kind == Kind::Word);
    let likelihood = match parts[..] {
        _ if !matches!(kind(&joined)?, Kind::Word | Kind::Name) => return None,
        // `n/a` and `w/c` are short forms.
        [first, second] if text.contains('/') && first.len() + second.len() == 2 => return None,
        [first, second]
            if text.contains('-') && is_word(second) && (first.len() == 1 || is_one_of(first, PREFIXES)) =>
        {
            Cut::Seldom
        }
        [first, second] if text.contains(['-', '/']) && is_word(second) && kind(first).is_some() => {
            Cut::Perhaps
        }
        _ => Cut::Surely,
    };
    Some((Word { parts: parts.into_iter().map(str::to_owned).collect(), ..Word::new(joined) }, likelihood))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_are_told_from_hyphens_and_stops() {
        let likelihood = |text| cut(text).map(|(_, cut)| cut);
        for text in ["th-i-n", "pic.nic", "rab-bit-s", "win·dow", "el/e/phant", "b-oy"] {
            assert_eq!(likelihood(text), Some(Cut::Surely), "{text}");
        }
        for text in
            ["x-ray", "Mr.", "a.m.", "well-known", "co-operate", "mother-in-law", "busy/business", "-ing"]
        {
            assert!(matches!(likelihood(text), None | Some(Cut::Seldom)), "{text}");
        }
    }
}

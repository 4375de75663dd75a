//! The words that an adult types to join a class.

use rand::seq::IndexedRandom;

use crate::Refusal;

/// No word begins another, so a code is as strong without its spaces.
const WORDS: &str = include_str!("words.txt");
const WORDS_IN_A_CODE: usize = 7;

pub(crate) fn new() -> String {
    let words = Vec::from_iter(WORDS.split_whitespace());
    let chosen = (0..WORDS_IN_A_CODE).filter_map(|_| words.choose(&mut rand::rng()).copied());
    Vec::from_iter(chosen).join(" ")
}

/// The same however it is spaced, punctuated or capitalised.
pub(crate) fn letters(code: &str) -> String {
    code.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// Refuses what could be nobody's code, without a look at any folder.
pub fn check_code(code: &str) -> Result<(), Refusal> {
    let letters = letters(code);
    let after_a_word =
        |rest: &str| WORDS.split_whitespace().find(|word| rest.starts_with(word)).map(str::len);
    let read = (0..WORDS_IN_A_CODE).try_fold(0, |read, _| Some(read + after_a_word(&letters[read..])?));
    if read == Some(letters.len()) { Ok(()) } else { Err(Refusal::WrongCode(fault(code))) }
}

/// What to check in one that opens nothing.
pub(crate) fn fault(code: &str) -> String {
    let typed =
        Vec::from_iter(code.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()));
    let is_strange = |word: &&&str| WORDS.split_whitespace().all(|known| !known.eq_ignore_ascii_case(word));
    match typed.iter().find(is_strange) {
        Some(word) if typed.len() > 1 => format!("Check the spelling of “{word}”."),
        _ if typed.len() != WORDS_IN_A_CODE => "A code has seven words.".into(),
        _ => "Check the order of its words, and that it is for this class.".into(),
    }
}

#[cfg(test)]
mod tests {
    use lessons::sounds::homophones;
    use lessons::{Variety, dictionary};

    use super::*;

    #[test]
    fn a_code_is_known_by_its_shape_however_it_is_typed() {
        let code = new();
        let typed =
            [code.to_uppercase(), code.replace(' ', ""), format!("{code}z"), "cat dog".into(), "é".into()];
        assert_eq!(typed.map(|code| check_code(&code).is_ok()), [true, true, false, false, false]);
    }

    #[test]
    fn a_code_has_64_bits_of_chance_in_words_that_can_be_read_out() {
        let words = Vec::from_iter(WORDS.split_whitespace());
        assert!(WORDS_IN_A_CODE as f64 * (words.len() as f64).log2() >= 64.0, "{}", words.len());
        for pair in words.windows(2) {
            assert!(pair[0] < pair[1] && !pair[1].starts_with(pair[0]), "{pair:?}");
        }
        let is_plain = |word: &str, variety| {
            dictionary::contains(word, variety)
                && !dictionary::is_blocked(word)
                && homophones(word, variety).is_empty()
        };
        let is_awkward =
            |word: &&str| !(is_plain(word, Variety::British) && is_plain(word, Variety::American));
        assert_eq!(Vec::from_iter(words.iter().copied().filter(is_awkward)), [""; 0]);
    }
}

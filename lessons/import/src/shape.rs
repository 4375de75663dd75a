//! What a piece of text looks like: a numbered item, a list's name, a word or a sentence.

use lessons::spelling;
use lessons::writing::letters::{fold, plain};
use unicode_normalization::char::is_combining_mark;

/// More words than this are a sentence and not a phrase such as `once upon a time`.
const MOST_WORDS_IN_A_PHRASE: usize = 4;

const NUMBERED_NAMES: &str = "week wk list set unit lesson group year y yr term level stage phase day autumn spring \
    summer fall spelling spellings grade class test block step module chapter part ks";
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve";
const GRAMMAR_WORDS: &str = "a an the of to in on at as is are was be for and or with by from this these that \
    it i we you your our my please will not de la le il";

/// Whether `word` is one of the space-separated `words`, in any case.
pub(crate) fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub(crate) fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// The text after its number, letter or bullet, if it has one.
pub(crate) fn after_marker(text: &str) -> Option<&str> {
    // Word's own bullets arrive as private-use characters of the Symbol font.
    let is_bullet =
        |letter: char| "•◦▪▫●○■□☐☑✓✔➢➤►▶→·‣⁃".contains(letter) || ('\u{f000}'..='\u{f0ff}').contains(&letter);
    let spaced = |rest: &&str| rest.starts_with(char::is_whitespace);
    let bracketed = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    let after_digits = bracketed.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = if (1..=5).contains(&(bracketed.len() - after_digits.len())) {
        let rest = after_digits.trim_start().trim_start_matches(['.', ')', ']', ':']);
        let rest = rest.strip_prefix(['-', '–']).filter(spaced).unwrap_or(rest);
        Some(rest).filter(|rest| rest.len() < after_digits.len() && !rest.starts_with(char::is_numeric))
    } else {
        let lettered = bracketed.strip_prefix(|letter: char| letter.is_ascii_alphabetic());
        let roman = || bracketed.trim_start_matches(['i', 'v', 'x']).strip_prefix(['.', ')']);
        (text.strip_prefix(is_bullet))
            .or_else(|| text.strip_prefix(['-', '*', '+', '–', '—']).filter(spaced))
            .or_else(|| text.strip_prefix("o\t").or(text.strip_prefix("[ ]")).or(text.strip_prefix("[x]")))
            .or_else(|| lettered?.strip_prefix(['.', ')']).or_else(roman).filter(spaced))
    };
    rest.map(str::trim).filter(|rest| !rest.is_empty())
}

pub(crate) fn without_markers(mut text: &str) -> &str {
    while let Some(rest) = after_marker(text) {
        text = rest;
    }
    text
}

/// Without the stars, ticks and the like that flag a word. Its own apostrophes, hyphens, stops and brackets stay.
pub(crate) fn without_marks(text: &str) -> &str {
    let is_mark = |letter: char| {
        !(letter.is_alphabetic()
            || letter.is_ascii_digit()
            || is_combining_mark(letter)
            || "-.()".contains(letter)
            || plain(letter) == '\''
// A letter that could not be decoded. Without it, “café” would pass as “caf”.
|| letter == char::REPLACEMENT_CHARACTER)
    };
    let text = text.trim_matches(is_mark);
    // `(*)`, or a dash that stands apart.
    let unflagged = text.rsplit_once([' ', '(']).filter(|(_, last)| !last.contains(char::is_alphanumeric));
    unflagged.map_or(text, |(text, _)| text.trim_end_matches(is_mark))
}

/// `Week 3`, `Set B`, `Y2 autumn`, `w/c 5 May`.
pub(crate) fn is_numbered_name(text: &str) -> bool {
    let tokens: Vec<_> = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|token| !token.is_empty())
        .take(14)
        .collect();
    let is_number = |token: &str| {
        token.starts_with(char::is_numeric)
            || (is_capitalised(text) && is_one_of(token, NUMBER_WORDS))
            || (token.len() == 1 && is_capitalised(token) && token != "I")
    };
    let is_fused = |token: &&str| {
        token.ends_with(char::is_numeric)
            && is_one_of(token.trim_end_matches(char::is_numeric), NUMBERED_NAMES)
    };
    let is_dated = text.contains(char::is_numeric)
        && is_one_of(text.split(' ').next().unwrap_or_default(), "week w/c w/b wc wb");
    (tokens.len() < 14 && !(text.ends_with(['.', '!', '?']) && tokens.len() > 3))
        && (is_dated
            || tokens.iter().any(is_fused)
            || tokens.windows(2).any(|pair| is_one_of(pair[0], NUMBERED_NAMES) && is_number(pair[1])))
}

/// A numbered name, or one such as `Red group` or `Tricky words`.
pub(crate) fn is_list_name(text: &str) -> bool {
    let names_words = || {
        text.split_whitespace().any(|token| is_one_of(token, "spellings spelling words homework vocabulary"))
    };
    let names_group =
        || text.split_whitespace().last().is_some_and(|last| is_one_of(last, "group term list class"));
    is_numbered_name(text)
        || (is_capitalised(text)
            && (2..=8).contains(&word_count(text))
            && !text.ends_with(['.', '!', '?'])
            && !text.contains(',')
            && (names_words() || names_group()))
}

pub(crate) fn is_sentence(text: &str) -> bool {
    let count = word_count(text);
    count > MOST_WORDS_IN_A_PHRASE
        || (count > 1 && text.trim_end_matches(['"', '”', '’', ')']).ends_with(['.', '!', '?']))
}

/// A word or a short phrase, which could be spelt as it stands.
pub(crate) fn is_word(text: &str) -> bool {
    !is_sentence(text) && spelling(text).is_ok()
}

/// `cat dog hen pig`, as against `once upon a time`.
pub(crate) fn is_run_of_words(text: &str, at_least: usize) -> bool {
    let count = word_count(text);
    let grammar = || text.split_whitespace().filter(|token| is_one_of(token, GRAMMAR_WORDS)).count();
    let opens_like_a_sentence = is_capitalised(text) && !text.split_whitespace().all(is_capitalised);
    count >= at_least
        && !opens_like_a_sentence
        && grammar() * 6 < count
        && text
            .split_whitespace()
            .all(|token| !token.contains(['.', ',', ';', ':']) && is_word(without_marks(token)))
}

/// Whether the sentence has the word in it, perhaps with an ending.
pub(crate) fn mentions(sentence: &str, word: &str) -> bool {
    let (sentence, word) = (fold(sentence), fold(word));
    !word.is_empty()
        && sentence.match_indices(&word).any(|(at, _)| !sentence[..at].ends_with(char::is_alphabetic))
}

/// A heading's letters alone, in lower case and without any note in brackets: `First Name (legal)` is `firstname`.
pub(crate) fn heading_key(heading: &str) -> String {
    let heading = heading.split(['(', '[', '（']).next().unwrap_or_default();
    heading.chars().take(60).filter(|letter| letter.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// Whether more than half of the items pass the test. False if there are none.
pub(crate) fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i64>() > 0
}

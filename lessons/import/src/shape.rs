//! What a piece of text looks like: a numbered item, a list's name, a word or a sentence.

use lessons::writing::letters::{fold, plain};
use unicode_normalization::char::is_combining_mark;

use crate::prelude::*;

/// More words than this are a sentence and not a phrase such as `once upon a time`.
const MOST_WORDS_IN_A_PHRASE: usize = 4;
pub(crate) const SEASONS: &str = "autumn spring summer fall winter";
pub(crate) const WEEKDAYS: &str =
    "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thurs fri";
const GRAMMAR_WORDS: &str = "a an the of to in on at as is are was be for and or with by from this these that \
    it i we you your our my please will not de la le il";

/// Whether `word` is one of the space-separated `words`, in any case.
pub(crate) fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(crate) fn has_one_of(text: &str, words: &str) -> bool {
    text.split(|letter: char| !letter.is_alphabetic()).any(|word| is_one_of(word, words))
}

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Cut at spaces, and after commas and semicolons.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().flat_map(|token| token.split_inclusive([',', ';', ':']))
}

pub(crate) fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

pub(crate) fn is_lower_case(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

/// The text after any numbers, letters or bullets. Word's own bullets are private-use characters of the Symbol font.
pub(crate) fn without_markers(mut text: &str) -> &str {
    let marker = regex!(
        r"(?x) ^(?: [(\[\#]?[0-9]{1,5} (?:\s*[.)\]:]+ | \s+[-–]\s | \s) | [(\[]?(?:[A-Za-z]|[ivx]+)[.)]\s
        | [•◦▪▫●○■□☐☑✓✔➢➤►▶→·‣⁃\u{f000}-\u{f0ff}] | [-*+–—]\s | o\t | \[[\ x]\] )"
    );
    let has_more = |rest: &&str| !rest.trim().is_empty() && !rest.starts_with(char::is_numeric);
    while let Some(rest) = marker.find(text).map(|found| &text[found.end()..]).filter(has_more) {
        text = rest.trim();
    }
    text
}

pub(crate) fn is_marked(text: &str) -> bool {
    without_markers(text) != text
}

/// Numbering, punctuation, and the words that join a list.
pub(crate) fn is_layout(text: &str) -> bool {
    tokens(text)
        .all(|token| regex_is_match!(r"^\W*(?:\d{1,5}|and|(?i:or)|o|(?:[A-Za-z]|[ivx]+)[.)])?\W*$", token))
}

/// Without the stars, ticks and the like that flag a word. Its own apostrophes, hyphens, stops and brackets stay.
pub(crate) fn without_marks(text: &str) -> &str {
    // Without a letter that could not be decoded, “café” would pass as “caf”.
    let is_kept =
        |letter: char| "-.()'\u{fffd}".contains(letter) || plain(letter) == '\'' || is_combining_mark(letter);
    let is_mark = |letter: char| !(letter.is_alphabetic() || letter.is_ascii_digit() || is_kept(letter));
    let text = text.trim_matches(is_mark);
    // `(*)`, or a dash that stands apart.
    let unflagged = text.rsplit_once([' ', '(']).filter(|(_, last)| !last.contains(char::is_alphanumeric));
    unflagged.map_or(text, |(text, _)| text.trim_end_matches(is_mark))
}

/// `Week 3`, `Set B`, `Y2 autumn`, `w/c 5 May`.
pub(crate) fn is_numbered_name(text: &str) -> bool {
    let found = regex_captures!(
        r"(?x) ^(?i:week|w/?[cb])\ .*\d | (?-u:\b) (?i:weeks?|wk|list|set|unit|lesson|group|y|yr|year|term|level|stage|phase|day
        |autumn|spring|summer|fall|spellings?|grade|class|test|block|step|module|chapter|part|ks)
        (?: [\W_]*\d | \W+[A-HJ-Z](?-u:\b) | \W+((?i:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve))(?-u:\b) )",
        text
    );
    let is_short = word_count(text) < if text.ends_with(['.', '!', '?']) { 4 } else { 14 };
    is_short && found.is_some_and(|(_, in_words)| in_words.is_empty() || is_capitalised(text))
}

/// A numbered name, or one such as `Red group` or `Tricky words`.
pub(crate) fn is_list_name(text: &str) -> bool {
    let is_a_title =
        is_capitalised(text) && (2..=8).contains(&word_count(text)) && !regex_is_match!(r",|[.!?]$", text);
    let names_one = || {
        regex_is_match!(
            r"(?i)(^| )((spellings?|words|homework|vocabulary)( |$)|(group|term|list|class)$)",
            text
        )
    };
    is_numbered_name(text) || (is_a_title && names_one())
}

/// `Red`, `On Level` or `Yellow and Blue groups`. `Red words` are a kind of word.
pub(crate) fn is_a_group(label: &str) -> bool {
    let is_a_colour =
        regex_is_match!(r"(?i)^(red|blue|green|yellow|orange|purple|pink|gold|silver)( \w+)?$", label);
    (word_count(label) <= 5
        && (has_one_of(label, "group groups") || label.to_lowercase().ends_with(" level")))
        || (is_a_colour && !has_one_of(label, "word words"))
}

pub(crate) fn is_sentence(text: &str) -> bool {
    let is_closed = text.trim_end_matches(['"', '”', '’', ')']).ends_with(['.', '!', '?']);
    word_count(text) > if is_closed { 1 } else { MOST_WORDS_IN_A_PHRASE }
}

/// A word or a short phrase, which could be spelt as it stands.
pub(crate) fn is_word(text: &str) -> bool {
    !is_sentence(text) && spelling(text).is_ok()
}

pub(crate) fn is_one_word(text: &str) -> bool {
    word_count(without_marks(without_markers(text))) == 1
}

/// `cat dog hen pig`, as against `once upon a time`. A word in brackets is a note.
pub(crate) fn is_run_of_words(text: &str, at_least: usize) -> bool {
    let words = || text.split_whitespace().filter(|token| !(token.starts_with('(') && token.ends_with(')')));
    let (count, grammar) = (words().count(), words().filter(|word| is_one_of(word, GRAMMAR_WORDS)).count());
    let is_plain = |word: &str| !word.contains(['.', ',', ';', ':']) && is_word(without_marks(word));
    let opens_like_a_sentence = is_capitalised(text) && !words().all(is_capitalised);
    count >= at_least && grammar * 6 < count && !opens_like_a_sentence && words().all(is_plain)
}

/// Whether something taken for a title or a sentence is mostly words with nothing to join them.
pub(crate) fn is_row_of_words(text: &str) -> bool {
    let singles = text.split([',', ';', '\n']).filter(|piece| is_plain_word(without_marks(piece))).count();
    let is_bare = |word| is_plain_word(without_marks(word)) && !is_one_of(word, GRAMMAR_WORDS);
    (singles > 2 && singles * 2 >= word_count(text)) || (word_count(text) > 2 && tokens(text).all(is_bare))
}

/// Whether a title could as well be there to be spelt, as `New York` and `Am at sat man` could and `Long vowels` not.
pub(crate) fn could_be_words(title: &str, is_set_off: bool) -> bool {
    let words = || title.split(' ');
    let is_an_entry = is_word(title) && words().all(|word| is_capitalised(word) == is_capitalised(title));
    let are_short =
        words().count() > 3 && words().all(|word| word.len() < 6 && is_plain_word(&word.to_lowercase()));
    is_row_of_words(title) || (!is_list_name(title) && (are_short || (is_an_entry && !is_set_off)))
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

/// Such as a column of `noun` and `verb`.
pub(crate) fn is_repetitive(cells: &[&str]) -> bool {
    cells.len() > 1 && HashSet::<_>::from_iter(cells).len() * 2 <= cells.len()
}

/// Whether more than half of the items pass the test. False if there are none.
pub(crate) fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i64>() > 0
}

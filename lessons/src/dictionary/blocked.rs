//! The block list. `content/dictionary/blocked-stems.txt` is its source.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Listing {
    Blocked,
    /// Innocent in one sense: a teacher may set it, but chance must not produce it.
    Avoided,
    /// Offensive inside any longer word too.
    Root,
    /// Contains a root by accident.
    Innocent,
}

struct BlockList {
    forms: BTreeMap<&'static str, Listing>,
    roots: Vec<&'static str>,
}

static LIST: LazyLock<BlockList> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let word = line.trim_end_matches(['?', '*', '=']);
        let listing = match &line[word.len()..] {
            "?" => Listing::Avoided,
            "*" => Listing::Root,
            "=" => Listing::Innocent,
            _ => Listing::Blocked,
        };
        (word, listing)
    };
    let forms: BTreeMap<_, _> =
        include_str!("../../content/dictionary/blocked.txt").lines().map(read).collect();
    let roots =
        forms.iter().filter(|(_, listing)| **listing == Listing::Root).map(|(word, _)| *word).collect();
    BlockList { forms, roots }
});

/// Whether a word, or any word of a phrase, is offensive or an inflection of an offensive word.
/// Words that only contain one, such as `class` and `Scunthorpe`, are not.
pub fn is_blocked(text: &str) -> bool {
    let text = plain(text);
    let offensive = |word: &str| {
        let word = word.trim_matches('\'');
        let word = word.strip_suffix("'s").unwrap_or(word);
        match LIST.forms.get(word) {
            Some(listing) => matches!(listing, Listing::Blocked | Listing::Root),
            None => LIST.roots.iter().any(|root| word.contains(root)),
        }
    };
    text.split(|c: char| !c.is_alphabetic() && c != '\'').any(offensive)
}

/// Whether anything rude can be read anywhere in a run of letters, such as a scramble or initials.
/// This is far stricter than [`is_blocked`], and is true of many innocent words.
pub fn contains_rude(letters: &str) -> bool {
    let letters: String = plain(letters).chars().filter(char::is_ascii_lowercase).collect();
    unwelcome_words().any(|word| letters.contains(word))
}

/// Every form that chance must never spell out, in alphabetical order.
pub(crate) fn unwelcome_words() -> impl Iterator<Item = &'static str> {
    LIST.forms.iter().filter(|(_, listing)| **listing != Listing::Innocent).map(|(word, _)| *word)
}

/// Accents and full-width letters do not disguise a word.
fn plain(text: &str) -> String {
    super::fold(&text.nfkd().filter(|&c| !is_combining_mark(c)).collect::<String>())
}

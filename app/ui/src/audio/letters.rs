//! Letters by name, written so that a voice cannot take them for words.

const ANCHOR_WORDS: [&str; 26] = [
    "apple", "ball", "cat", "dog", "egg", "fish", "goat", "hat", "insect", "jam", "kite", "lion", "moon",
    "nest", "orange", "pig", "queen", "rabbit", "sun", "tiger", "umbrella", "van", "window", "x-ray",
    "yellow", "zebra",
];

/// Each accent's name, the letters that carry it, and those letters bare.
const ACCENTS: [(&str, &str, &str); 9] = [
    ("acute", "áéíóúýẃ", "aeiouyw"),
    ("grave", "àèìòùẁỳ", "aeiouwy"),
    ("circumflex", "âêîôûŵŷ", "aeiouwy"),
    ("with two dots", "äëïöüÿ", "aeiouy"),
    ("tilde", "ãñõ", "ano"),
    ("macron", "āēīōū", "aeiou"),
    ("cedilla", "çş", "cs"),
    ("ring", "å", "a"),
    ("slash", "øł", "ol"),
];

/// The name of one key or character: `b`, `apostrophe`, `e acute`. Case is not spoken.
pub fn name(letter: &str) -> String {
    let letter = letter.to_lowercase();
    let mut characters = letter.chars();
    match (characters.next(), characters.next(), characters.next()) {
        (Some('q'), Some('u'), None) => "q u".to_owned(),
        (Some(only), None, _) => mark(only).map(str::to_owned).or_else(|| accented(only)).unwrap_or(letter),
        _ => letter,
    }
}

/// The name with a word that begins with it, for letters that sound alike: `b for ball`.
pub(crate) fn with_anchor(letter: &str) -> String {
    anchor(letter).map_or_else(|| name(letter), |word| followed_by(&name(letter), &format!("for {word}")))
}

/// A word that begins with the letter.
pub fn anchor(letter: &str) -> Option<&'static str> {
    match letter.to_lowercase().as_bytes() {
        [only @ b'a'..=b'z'] => Some(ANCHOR_WORDS[usize::from(only - b'a')]),
        _ => None,
    }
}

/// A run of keys, by its two ends: `g to l`.
pub fn range(first: &str, last: &str) -> String {
    followed_by(&name(first), &format!("to {}", name(last)))
}

/// Every letter in turn: `c, a, t`.
pub fn spell_out(text: &str) -> String {
    spell_out_by(text, name)
}

pub(crate) fn spell_out_by(text: &str, name: impl Fn(&str) -> String) -> String {
    use unicode_segmentation::UnicodeSegmentation;
    text.graphemes(true).map(name).collect::<Vec<_>>().join(", ")
}

/// Voices read "a" before another word as the article, but by name before a pause.
fn followed_by(name: &str, words: &str) -> String {
    let pause = if name == "a" { "," } else { "" };
    format!("{name}{pause} {words}")
}

fn accented(letter: char) -> Option<String> {
    ACCENTS.iter().find_map(|(accent, accented, bare)| {
        let (_, bare) = accented.chars().zip(bare.chars()).find(|(candidate, _)| *candidate == letter)?;
        Some(followed_by(&bare.to_string(), accent))
    })
}

fn mark(character: char) -> Option<&'static str> {
    Some(match character {
        '\'' | '’' | '‘' => "apostrophe",
        '-' | '‐' | '‑' => "hyphen",
        ' ' | '\u{a0}' => "space",
        '.' => "full stop",
        ',' => "comma",
        ';' => "semicolon",
        ':' => "colon",
        '?' => "question mark",
        '!' => "exclamation mark",
        '/' => "slash",
        '=' => "equals",
        '&' => "and sign",
        '[' => "left bracket",
        ']' => "right bracket",
        'ß' => "sharp s",
        'æ' => "a, e, joined",
        'œ' => "o, e, joined",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_is_never_left_before_a_word() {
        assert_eq!(with_anchor("A"), "a, for apple");
        assert_eq!(range("a", "f"), "a, to f");
        assert_eq!(name("à"), "a, grave");
        assert_eq!(with_anchor("b"), "b for ball");
        assert_eq!(range("G", "L"), "g to l");
    }

    #[test]
    fn marks_and_accents_have_names() {
        assert_eq!(spell_out("I’m É-z"), "i, apostrophe, m, space, e acute, hyphen, z");
        assert_eq!(with_anchor("'"), "apostrophe");
        assert_eq!(name("Qu"), "q u");
        assert_eq!(name("ж"), "ж");
    }

    #[test]
    fn the_tables_line_up() {
        assert!(('a'..='z').zip(ANCHOR_WORDS).all(|(letter, word)| word.starts_with(letter)));
        assert!(ACCENTS.iter().all(|(_, accented, bare)| accented.chars().count() == bare.len()));
    }
}

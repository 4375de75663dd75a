//! Whether two spellings might be said alike.

use rphonetic::DoubleMetaphone;

use super::plain_words;

/// Whether two spellings have the same consonant sounds, by Double Metaphone: `sed` and `said`, or
/// `nife` and `knife`. Vowels count only at the start, so `cat` and `cot` are alike too.
pub fn sounds_alike(a: &str, b: &str) -> bool {
    let (Some(a), Some(b)) = (codes(a), codes(b)) else { return false };
    a.iter().any(|code| !code.is_empty() && b.contains(code))
}

/// The usual and the alternative pronunciation. The rules know only the English alphabet.
fn codes(text: &str) -> Option<[String; 2]> {
    let letters = plain_words(text).concat();
    if letters.is_empty() || !letters.bytes().all(|letter| letter.is_ascii_lowercase()) {
        return None;
    }
    let sounds = DoubleMetaphone::new(Some(2 * letters.len())).double_metaphone(&letters);
    Some([sounds.primary(), sounds.alternate()])
}

/// Groups of letters and their sounds, longest first. Capitals stand for sounds with no letter of their own.
const GRAPHEMES: [(&str, &str); 20] = [
    ("ssion", "Sun"),
    ("tion", "Sun"),
    ("sion", "Sun"),
    ("tch", "C"),
    ("alk", "ak"),
    ("alm", "am"),
    ("ch", "C"),
    ("sh", "S"),
    ("th", "T"),
    ("ph", "f"),
    ("wh", "w"),
    ("qu", "kw"),
    ("dg", "g"),
    ("ce", "se"),
    ("ci", "si"),
    ("cy", "sy"),
    ("c", "k"),
    ("q", "k"),
    ("x", "ks"),
    ("z", "s"),
];

/// A word as a child might write it by ear. Unlike Double Metaphone it keeps a place for each vowel, and
/// drops the `r` that most British voices do not say.
pub(super) fn by_ear(word: &str) -> String {
    let is_vowel = |letter: char| "aeiouy".contains(letter);
    let mut sounds =
        if word.starts_with("kn") || word.starts_with("wr") { &word[1..] } else { word }.to_owned();
    for (letters, sound) in GRAPHEMES {
        sounds = sounds.replace(letters, sound);
    }
    sounds = sounds.replace("ugh", "u").replace("igh", "i");
    let endings = [("le", "el"), ("ed", "d"), ("e", "")];
    if let Some((stem, ending)) =
        endings.iter().find_map(|(ending, sound)| Some((sounds.strip_suffix(ending)?, sound)))
        && stem.len() > 2
    {
        sounds = format!("{stem}{ending}");
    }
    let mut heard = String::new();
    let mut letters = sounds.chars().peekable();
    while let Some(letter) = letters.next() {
        let closes_vowel = "rwh".contains(letter)
            && heard.ends_with('a')
            && !letters.peek().is_some_and(|next| is_vowel(*next));
        let sound = if is_vowel(letter) || closes_vowel { 'a' } else { letter };
        if !heard.ends_with(sound) {
            heard.push(sound);
        }
    }
    heard
}

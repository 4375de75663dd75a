//! Pronunciations that the lexicons leave to regular endings. `scripts/build-lexicon.py` counts on the first four.

use unicode_normalization::UnicodeNormalization;

use super::lexicon;
use crate::{Variety, dictionary};

const INFLECTIONS: [&str; 4] = ["s", "es", "ed", "ing"];
/// Each ending, and its British and American sounds.
const SUFFIXES: [(&str, &str, &str); 11] = [
    ("ly", "lE", "lE"),
    ("ness", "n@s", "n@s"),
    ("less", "l@s", "l@s"),
    ("ful", "f@l", "f@l"),
    ("ment", "m@nt", "m@nt"),
    ("est", "ist", "@st"),
    ("er", "@", "V"),
    ("able", "@b@l", "@b@l"),
    ("ish", "iS", "iS"),
    ("ism", "iz@m", "iz@m"),
    ("y", "E", "E"),
];

/// Every pronunciation of a word in lower case, with its marks of use. Only a real word is derived, so that
/// `runned` and `bodys` have none.
pub(super) fn forms(word: &str, variety: Variety) -> Vec<String> {
    let listed = |word: &str| Vec::from_iter(lexicon::listed(word, variety).into_iter().map(str::to_owned));
    let found = listed(word);
    let is_real = || [Variety::British, Variety::American].iter().any(|&any| dictionary::contains(word, any));
    if !found.is_empty() || !is_real() {
        return found;
    }
    let any = |base: &str| forms(base, variety);
    if let Some(owner) = word.strip_suffix("'s") {
        return any(owner).iter().map(|form| with_ending(form, "s", variety)).collect();
    }
    let derive = |endings: &[&str], forms_of: &dyn Fn(&str) -> Vec<String>| {
        endings.iter().find_map(|&ending| {
            let mut forms =
                bases(word, ending).map(|base| forms_of(&base)).find(|forms| !forms.is_empty())?;
            if ["ed", "ing", "er", "able"].contains(&ending) {
                forms.sort_by_key(|form| (!form.contains('>'), form.contains('<')));
                forms = vec![forms[0].replace(['<', '>'], "")];
            }
            Some(forms.iter().map(|form| with_ending(form, ending, variety)).collect())
        })
    };
    let unaccented =
        || Some(String::from_iter(word.nfd().filter(char::is_ascii))).filter(|plain| plain != word);
    let negative = || Some(any(word.strip_prefix("un")?).first()?.replace(['<', '>'], ""));
    derive(&INFLECTIONS, &listed)
        .or_else(|| derive(&INFLECTIONS, &any))
        .or_else(|| derive(&SUFFIXES.map(|(ending, ..)| ending), &any))
        .or_else(|| word.strip_suffix('\'').map(any))
        .or_else(|| unaccented().map(|plain| any(&plain)))
        .or_else(|| negative().map(|form| vec![format!("un{form}")]))
        .unwrap_or_default()
}

/// The words that this could be with `ending` added, the likeliest first.
pub(crate) fn bases(word: &str, ending: &str) -> impl Iterator<Item = String> + use<> {
    let mut bases = Vec::new();
    if let Some(stem) = word.strip_suffix(ending) {
        let starts_with_vowel = ending.starts_with(['a', 'e', 'i', 'y']);
        bases.extend((starts_with_vowel && ending != "es").then(|| format!("{stem}e")));
        bases.extend((ending == "ly" && stem.ends_with('b')).then(|| format!("{stem}le")));
        bases.push(stem.to_owned());
        let before_last = stem.char_indices().last().map(|(at, last)| (&stem[..at], last));
        let undoubled = before_last.filter(|(rest, last)| starts_with_vowel && rest.ends_with(*last));
        bases.extend(undoubled.map(|(rest, _)| rest.to_owned()));
        bases.extend(stem.strip_suffix('i').filter(|_| ending != "s").map(|rest| format!("{rest}y")));
        let before_ally = stem.strip_suffix("al").filter(|rest| ending == "ly" && rest.ends_with("ic"));
        bases.extend(before_ally.map(str::to_owned));
    }
    bases.into_iter().filter(|base| base.chars().count() > 2)
}

fn with_ending(base: &str, ending: &str, variety: Variety) -> String {
    let ends_in = |sounds: &str| base.ends_with(|last| sounds.contains(last));
    let suffix = SUFFIXES.iter().find(|(known, ..)| *known == ending);
    let added = match (ending, suffix) {
        ("ly", _) if base.ends_with("b@l") => return format!("{}lE", &base[..base.len() - 2]),
        ("ly", _) if ends_in("l") => "E",
        ("ly", _) if ends_in("E") && !base.ends_with("'E") => {
            return format!("{}@lE", &base[..base.len() - 1]);
        }
        (_, Some((_, british, american))) => [british, american][variety as usize],
        ("ing", _) => "iN",
        ("ed", _) if ends_in("td") => "id",
        ("ed", _) if ends_in("pkfTsSC") => "t",
        ("ed", _) => "d",
        _ if ends_in("szSZCJ") => "iz",
        _ if ends_in("ptkfT") => "s",
        _ => "z",
    };
    // A British speaker sounds a last r only before a vowel.
    let links = variety == Variety::British && ends_in("RXVBFG@") && added.starts_with(['i', '@', 'E']);
    format!("{base}{}{added}", if links { "r" } else { "" })
}

//! What happens to a word's parts where they meet: `run` and `ing` make `running`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::letters;

/// A change to the end of one part when the next is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// `run + ing`
    Double,
    /// `hope + ing`
    DropE,
    /// `baby + es`
    YToI,
    /// `leaf + es`, `knife + es`
    FToV,
    /// `gentle + ly`
    DropLe,
    /// `lie + ing`
    IeToY,
}

impl Rule {
    pub fn name(self) -> &'static str {
        match self {
            Self::Double => "double",
            Self::DropE => "drop-e",
            Self::YToI => "y-to-i",
            Self::FToV => "f-to-v",
            Self::DropLe => "drop-le",
            Self::IeToY => "ie-to-y",
        }
    }
}

/// The rules by which `parts` make `text`, in order, or `None` if they do not make it.
pub fn joining_rules(text: &str, parts: &[String]) -> Option<Vec<Rule>> {
    let text = letters::fold(text);
    let parts: Vec<String> = parts.iter().map(|part| letters::fold(part)).collect();
    // By how much of the text is made, so that the work grows no faster than the word.
    let mut ways = BTreeMap::from([(0, Vec::new())]);
    for (index, part) in parts.iter().enumerate() {
        let mut further = BTreeMap::new();
        for (form, rule) in forms_before(part, parts.get(index + 1).map_or("", String::as_str)) {
            for (made, rules) in ways.iter().filter(|(made, _)| text[**made..].starts_with(&form)) {
                further.entry(made + form.len()).or_insert_with(|| [rules, rule.as_slice()].concat());
            }
        }
        ways = further;
    }
    ways.remove(&text.len())
}

/// How `part` may be written before `next`.
pub(crate) fn forms_before(part: &str, next: &str) -> Vec<(String, Option<Rule>)> {
    let is_vowel = |letter: char| "aeiouy".contains(letter);
    let swap = |end: &str, new: &str| {
        Some(format!("{}{new}", part.strip_suffix(end).filter(|rest| !rest.is_empty())?))
    };
    let last = part.chars().last().filter(|last| last.is_alphabetic() && !is_vowel(*last));
    let changes = [
        (Rule::Double, last.filter(|_| next.starts_with(is_vowel)).map(|last| format!("{part}{last}"))),
        (Rule::DropLe, swap("le", "").filter(|_| next == "ly")),
        (Rule::DropE, swap("e", "")),
        (Rule::YToI, swap("y", "i")),
        (Rule::FToV, swap("f", "v").or(swap("fe", "v")).filter(|_| next.starts_with(is_vowel))),
        (Rule::IeToY, swap("ie", "y").filter(|_| next == "ing")),
    ];
    let changed = changes.into_iter().filter_map(|(rule, form)| Some((form?, Some(rule))));
    [(part.to_owned(), None)].into_iter().chain(changed.filter(|_| !next.is_empty())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rules(text: &str, parts: &str) -> Option<Vec<Rule>> {
        joining_rules(text, &Vec::from_iter(parts.split('+').map(str::to_owned)))
    }

    #[test]
    fn each_rule_is_found() {
        for (text, parts, rule) in [
            ("Running", "run+ing", Rule::Double),
            ("hoping", "hope+ing", Rule::DropE),
            ("unhappiness", "un+happy+ness", Rule::YToI),
            ("knives", "knife+es", Rule::FToV),
            ("gently", "gentle+ly", Rule::DropLe),
            ("lying", "lie+ing", Rule::IeToY),
        ] {
            assert_eq!(rules(text, parts), Some(vec![rule]), "{text}");
        }
        assert_eq!(rules("jumping", "jump+ing"), Some(Vec::new()));
    }

    #[test]
    fn parts_that_make_another_word_are_refused() {
        for (text, parts) in [("ran", "run+ing"), ("hop", "hope"), ("sadness", "sa+ness"), ("é", "e+e")] {
            assert_eq!(rules(text, parts), None, "{text}");
        }
        assert_eq!(rules(&format!("{}x", "e".repeat(80)), &["ee"; 50].join("+")), None);
    }
}

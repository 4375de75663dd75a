//! One line of running text, or one line of a cell, read by itself.

use crate::evidence::{Cut, cut, is_known};
use crate::shape::{
    after_marker, is_capitalised, is_list_name, is_numbered_name, is_one_of, is_run_of_words, is_sentence,
    is_word, mentions, most, without_markers, without_marks, word_count,
};

const DIVIDERS: [&str; 10] = ["\t", " – ", " - ", "—", " = ", ": ", "|", " -- ", " -> ", " → "];
const NOTE_LABELS: &str = "note notes nb n.b. ps p.s. remember reminder tip rule focus pattern name date class teacher test due score";
const MONTHS: &str = "january february march april may june july august september october november december";
const ABBREVIATIONS: &str = "mr. mrs. ms. dr. st. etc.";

#[derive(Debug, PartialEq)]
pub(super) enum Reading {
    Title(String),
    /// `Week 1: rain, train, paint`
    TitledWords(String, Vec<String>),
    /// Not yet checked: one that cannot be spelt is reported later.
    Words(Vec<String>),
    /// Words with only spaces between them.
    Run(Vec<String>),
    WordAndSentence(String, String),
    Prose,
}

pub(super) fn read(line: &str) -> Reading {
    if let Some(title) = line.strip_prefix('#').map(|title| title.trim_start_matches('#'))
        && title.starts_with(' ')
    {
        return Reading::Title(title.trim().to_owned());
    }
    let plain = line.replace("**", "").replace(|letter: char| letter.is_whitespace() && letter != '\t', " ");
    let plain = without_blanks_to_fill(&plain);
    if plain.is_empty() {
        return Reading::Prose;
    }
    if let Some(words) = numbered_along_the_line(plain) {
        return Reading::Words(words);
    }
    let text = without_markers(plain.trim()).trim_end_matches(['_', ' ', '\t', '…']);
    if let Some(words) = chained(text) {
        Reading::Words(words)
    } else if is_date(text) {
        Reading::Prose
    } else if let Some(reading) = divided(text) {
        reading
    } else if let Some(title) = text.strip_suffix(':') {
        Reading::Title(title.trim().to_owned())
    } else if is_spaced_out(text) {
        Reading::Run(text.split_whitespace().flat_map(forms).collect())
    } else if let Some(words) = separated(text) {
        Reading::Words(words)
    } else if let Some(reading) = word_then_sentence(text) {
        reading
    } else if is_list_name(text) {
        Reading::Title(text.to_owned())
    } else if is_run_of_words(text, 4) {
        Reading::Run(text.split_whitespace().flat_map(forms).collect())
    } else if is_sentence(text) {
        Reading::Prose
    } else {
        Reading::Words(forms(if text.is_empty() { line } else { text }))
    }
}

/// A worksheet's line, up to its `Name: ____`.
pub(super) fn without_blanks_to_fill(line: &str) -> &str {
    let Some(blank) = ["__", "....", "……"].iter().filter_map(|blank| line.find(blank)).min() else {
        return line;
    };
    let before = line[..blank].trim_end_matches([' ', '\t', ':']);
    let (rest, label) = before.rsplit_once([' ', '\t']).unwrap_or(("", before));
    match is_capitalised(label) && (is_one_of(label, NOTE_LABELS) || line[blank..].contains(':')) {
        true if is_list_name(rest.trim()) => rest.trim(),
        true => "",
        false => line,
    }
}

/// `giant  magic  giraffe energy`: where wide gaps part single words, a narrow one does too.
fn is_spaced_out(text: &str) -> bool {
    let pieces = Vec::from_iter(text.split("  ").map(str::trim).filter(|piece| !piece.is_empty()));
    let phrases = pieces.iter().filter(|piece| piece.contains(' ')).count();
    (1..pieces.len().div_ceil(2)).contains(&phrases)
        && !text.contains([',', ';', '\t'])
        && text.split_whitespace().all(|token| is_known(bare(token)))
}

/// `ai` before `snail, train`, or anything else that is no word, is what they have in common.
fn is_their_pattern(head: &str, words: &[String]) -> bool {
    let letters =
        Vec::from_iter(head.split(|it: char| !it.is_alphabetic()).filter(|piece| !piece.is_empty()));
    !is_known(head) && head.len() < 6
        || most(words, |word| letters.iter().all(|piece| word.contains(piece)) && word != head)
}

/// `bun Challenge: under`, in the middle of a list, is two more of its words.
fn around_label(piece: &str) -> Vec<&str> {
    let Some((before, after)) = piece.split_once(": ").filter(|(_, after)| word_count(after) == 1) else {
        return vec![piece];
    };
    let word = before.split_once(' ').map(|(word, _)| word).filter(|word| !is_capitalised(word));
    word.into_iter().chain([after]).collect()
}

/// `1. badge 2. edge 3. bridge`
fn numbered_along_the_line(line: &str) -> Option<Vec<String>> {
    after_marker(line)?;
    let mut items: Vec<String> = Vec::new();
    for token in line.split_whitespace() {
        match items.last_mut() {
            Some(item)
                if after_marker(&format!("{token} word")) != Some("word") || token == "-" || token == "–" =>
            {
                item.extend([" ", token]);
            }
            Some(_) => items.push(String::new()),
            None => items.push(after_marker(token).unwrap_or_default().to_owned()),
        }
    }
    (items.len() > 1 && items.iter().all(|item| is_word(bare(item))))
        .then(|| items.iter().flat_map(|item| forms(item)).collect())
}

/// `rain - train - paint`
fn chained(text: &str) -> Option<Vec<String>> {
    let tokens: Vec<_> = text.split_whitespace().collect();
    let is_link = |token: &&str| *token == tokens[1] && is_one_of(token, "- – — / |");
    let words = || tokens.iter().step_by(2);
    (tokens.len() >= 5 && tokens.iter().skip(1).step_by(2).all(is_link) && words().all(|word| is_word(word)))
        .then(|| words().flat_map(|word| forms(word)).collect())
}

/// `Monday, 5th May`, whose `Monday` is not there to be spelt.
fn is_date(text: &str) -> bool {
    let tokens = || text.split([' ', ',']).filter(|token| !token.is_empty());
    let is_number = |token: &str| token.starts_with(char::is_numeric);
    tokens().any(is_number)
        && tokens().any(|token| is_one_of(token, MONTHS))
        && tokens().all(|token| is_number(token) || is_one_of(token, MONTHS) || token.ends_with("day"))
}

/// Something, a dash or a colon, and something more.
fn divided(text: &str) -> Option<Reading> {
    let (at, divider) = DIVIDERS.iter().filter_map(|divider| Some((text.find(divider)?, divider))).min()?;
    let (head, tail) = (text[..at].trim(), text[at + divider.len()..].trim());
    if divider.starts_with(':') && head.contains(',') && separated(text).is_some() {
        return None;
    }
    let words = separated(tail)
        .or_else(|| is_run_of_words(tail, 3).then(|| tail.split_whitespace().map(str::to_owned).collect()));
    let is_label = is_list_name(head)
        || !is_word(bare(head))
        || (is_capitalised(head) && !mentions(tail, head) && *divider == ": ");
    Some(match words {
        _ if is_capitalised(head)
            && *divider == ": "
            && is_one_of(head, NOTE_LABELS)
            && !mentions(tail, head) =>
        {
            Reading::Prose
        }
        Some(words) if is_label || is_their_pattern(head, &words) => {
            Reading::TitledWords(head.to_owned(), words)
        }
        _ if is_list_name(head)
            || (is_numbered_name(tail) && is_capitalised(head) && !mentions(tail, head)) =>
        {
            Reading::Title(text.trim_end_matches(':').to_owned())
        }
        _ if *divider == "\t" && text.split('\t').all(|piece| word_count(piece) <= 1) => return None,
        _ if is_sentence(head) => return None,
        _ => Reading::WordAndSentence(bare(head).to_owned(), tail.to_owned()),
    })
}

/// `rain, train and paint`, or the same with semicolons, tabs or wide gaps.
fn separated(text: &str) -> Option<Vec<String>> {
    let mut in_brackets = false;
    let spaced =
        if is_sentence(text) && text.ends_with('.') { text.to_owned() } else { text.replace("  ", "\t") };
    let pieces = spaced.split(|letter| {
        in_brackets = letter == '(' || (in_brackets && letter != ')');
        !in_brackets && matches!(letter, ',' | ';' | '\t' | '•' | '，')
    });
    let mut pieces: Vec<&str> = pieces.map(str::trim).filter(|piece| !piece.is_empty()).collect();
    let last = pieces.pop().filter(|_| !pieces.is_empty())?;
    let last = last.strip_prefix("and ").unwrap_or(last);
    match last.split_once(" and ").or(last.split_once(" & ")) {
        Some((first, second)) if word_count(last) == 3 && most(&pieces, |piece| word_count(piece) == 1) => {
            pieces.extend([first, second])
        }
        _ => pieces.push(last),
    }
    let pieces: Vec<&str> = pieces.into_iter().map(without_markers).flat_map(around_label).collect();
    let singles = pieces.iter().filter(|piece| word_count(piece) == 1).count();
    let sentences = pieces.iter().filter(|piece| is_sentence(piece.trim_end_matches('.'))).count();
    let is_list = if text.ends_with(['.', '!', '?']) {
        singles * 3 >= pieces.len() * 2
    } else {
        singles * 2 >= pieces.len() || !is_capitalised(text)
    };
    (is_list && sentences * 5 < pieces.len() && !is_numbered_name(pieces[0]))
        .then(|| pieces.into_iter().flat_map(forms).collect())
}

/// `their (belonging to them)`, `whole, I ate the whole pear.` and `whole I ate the whole pear.`
fn word_then_sentence(text: &str) -> Option<Reading> {
    let in_brackets = text.strip_suffix(')').and_then(|text| text.split_once(" ("));
    let in_brackets = in_brackets.filter(|(_, inside)| inside.contains(char::is_alphabetic));
    let repeated = || {
        let (word, sentence) = text
            .split_once([',', ';', ':', '–'])
            .filter(|(word, _)| word_count(word) == 1)
            .or(text.split_once(' '))?;
        let sentence = sentence.trim();
        (is_capitalised(sentence) && is_sentence(sentence) && mentions(sentence, bare(word)))
            .then_some((word, sentence))
    };
    let (word, sentence) = in_brackets.or_else(repeated)?;
    (is_word(word) && !is_list_name(word))
        .then(|| Reading::WordAndSentence(bare(word).to_owned(), sentence.to_owned()))
}

/// England's statutory lists write two words as one: `busy/business`, `accident(ally)`. Others write `OR color`.
fn forms(text: &str) -> Vec<String> {
    let text = bare(text);
    let tokens = Vec::from_iter(text.split(' '));
    match tokens[..] {
        [or, other] if or.eq_ignore_ascii_case("or") && (or != "or" || other != "else") => {
            return forms(other);
        }
        [one, or, other] if or == "OR" || (or == "or" && one.get(..2) == other.get(..2)) => {
            return [forms(one), forms(other)].concat();
        }
        _ if cut(text).is_some_and(|(_, cut)| cut == Cut::Surely) => return vec![text.to_owned()],
        _ => {}
    }
    let is_plain = |piece: &str| {
        !piece.is_empty() && piece.chars().all(|letter| letter.is_alphabetic() || "'’-".contains(letter))
    };
    if let Some((stem, ending)) = text.strip_suffix(')').and_then(|text| text.split_once('('))
        && is_plain(stem)
        && is_plain(ending)
    {
        vec![stem.to_owned(), format!("{stem}{ending}")]
    } else if text.split('/').all(|piece| piece.trim().len() > 1 && is_plain(piece.trim())) {
        text.split('/').map(|piece| piece.trim().to_owned()).collect()
    } else {
        vec![text.to_owned()]
    }
}

/// Without the punctuation round it, but for the stops of `Mr.` and `a.m.`
fn bare(text: &str) -> &str {
    let text = Some(without_marks(text)).filter(|text| !text.is_empty()).unwrap_or(text.trim());
    let is_abbreviation = is_one_of(text, ABBREVIATIONS) || text.trim_end_matches('.').contains('.');
    let text = if is_abbreviation { text } else { text.trim_end_matches('.') };
    let quoted = text.strip_prefix(['\'', '‘']).and_then(|text| text.strip_suffix(['\'', '’']));
    let bare = without_marks(quoted.unwrap_or(text));
    if bare.is_empty() { text } else { bare }
}

//! One line of running text, or one line of a cell, read by itself. All that it gives is slices of that line.

use Reading::{Label, Meaning, Prose, Words};

use super::roles::is_general;
use crate::prelude::*;

const LONGEST_MEANING: usize = 300;
const FOCUS_LABELS: &str = "rule focus pattern aim objective skill phoneme phonemes grapheme graphemes";
const NOTE_LABELS: &str = "note notes nb n.b. ps p.s. remember reminder tip hint name date class teacher test due \
    score example sentence meaning definition";

pub(super) enum Reading<'line> {
    /// A title, a date or a focus.
    Label(Role, &'line str),
    /// As in `Week 1: rain, train`: any label, the words, and whether it is a guess that they are separate.
    Words(Option<&'line str>, Vec<&'line str>, bool),
    Meaning(&'line str, &'line str),
    Prose,
}

impl<'line> Reading<'line> {
    pub(super) fn words(words: Vec<&'line str>) -> Self {
        Words(None, words, false)
    }

    /// Words with only spaces between them.
    pub(super) fn run(text: &'line str) -> Self {
        Words(None, singly(text), true)
    }

    /// Prose is the sentence of the word before it, if it has that word in it.
    pub(super) fn marks(self, line: &str, others_have_one: bool) -> Vec<Mark> {
        match self {
            Label(role, text) => vec![Mark::new(text, role)],
            Words(label, words, is_a_guess) => {
                let is_odd =
                    is_a_guess || (others_have_one && words.len() > 1 && line.contains([',', ':', ';']));
                let quote = &line[..line.floor_char_boundary(LONGEST_MEANING)];
                let word =
                    |word| Mark::new(word, Role::Word).noting(is_odd.then_some(Guess::TakenAsWords), quote);
                words.into_iter().map(word).chain(label.map(|label| Mark::new(label, Role::Title))).collect()
            }
            Meaning(word, meaning) => vec![Mark::new(word, Role::Word), Mark::new(meaning, Role::Sentence)],
            Prose if !is_sentence(line) || line.contains("__") => vec![Mark::skipped(line, Reason::Prose)],
            Prose => vec![Mark::new(line, Role::Sentence).noting(Some(Reason::Prose), line)],
        }
    }
}

/// As the teacher says.
pub(super) fn read_as(line: &str, role: LineRole) -> Reading<'_> {
    let text = without_markers(line).trim_matches(['#', ':', ' ']);
    let unstopped = text.strip_suffix('.').unwrap_or(text);
    match (role, read(line)) {
        (LineRole::Entry, reading @ (Meaning(..) | Words(..))) if !is_word(text) => reading,
        (LineRole::Next, reading @ (Meaning(..) | Words(..))) => reading,
        (LineRole::Entry | LineRole::Next, _) => Reading::words(vec![bare(text)]),
        (LineRole::Words, Words(label, words, _)) if unstopped == text => {
            // If they were several already, it can only be their label that is wrong.
            let singles = Vec::from_iter(words.iter().copied().flat_map(singly));
            Words(label.filter(|_| singles != words), singles, false)
        }
        (LineRole::Words, _) => Reading::words(singly(unstopped)),
        (LineRole::FirstWord, _) => Reading::words(singly(text).into_iter().take(1).collect()),
        (LineRole::Heading | LineRole::LeftOut, _) => {
            Label(Role::Title, line.trim_matches(['#', ':', '|', ' ']))
        }
    }
}

pub(super) fn read(line: &str) -> Reading<'_> {
    let plain = without_blanks_to_fill(line);
    let begins_with_a_date = dates::find(plain).is_some_and(|(date, _)| plain.starts_with(date));
    let text = if begins_with_a_date { plain } else { without_markers(plain) };
    let title = Label(Role::Title, text.trim_matches(['#', ':', ' ']));
    // `giant  magic  giraffe energy`: where wide gaps part single words, a narrow one does too.
    let (wide, all) = (text.split("  ").filter(|it| !it.trim().is_empty()).count(), word_count(text));
    let is_spaced_out =
        || (wide + 1..wide + wide.div_ceil(2)).contains(&all) && text.split_whitespace().all(is_known);
    match text {
        "" => Prose,
        _ if all == 1 && !begins_with_a_date && !text.contains([',', ';', ':', '—', '|', '，']) => {
            Reading::words(variants(text))
        }
        _ if regex_is_match!("^#+ ", line) || dates::is_date(text) => title,
        _ if dates::is_holiday(text) && is_capitalised(text) => title,
        _ if let Some(words) = along_the_line(plain) => Reading::words(words),
        _ if let Some(reading) = ending_in_a_list(text).or_else(|| divided(text)) => reading,
        _ if text.strip_suffix(':').is_some_and(|label| is_one_of(label, NOTE_LABELS)) => Prose,
        _ if text.ends_with(':') => title,
        _ if is_spaced_out() => Reading::run(text),
        _ if let Some(words) = separated(text) => Reading::words(words),
        _ if let Some(reading) = word_then_sentence(text) => reading,
        _ if is_list_name(text) => title,
        _ if dates::find(text).is_some() && all <= 8 && !text.ends_with(['.', '!']) => {
            Label(Role::Date, text)
        }
        _ if is_run_of_words(text, 4) => Reading::run(text),
        _ if is_sentence(text) => Prose,
        _ => Reading::words(variants(text)),
    }
}

/// A worksheet's line, up to its `Name: ____`. A sentence with a gap, or a line of a contents page, gives nothing.
pub(super) fn without_blanks_to_fill(line: &str) -> &str {
    let Some(blank) = regex!(r"[\s:]*(__|\.{4}|……)").find(line) else { return line };
    let (before, after) = line.split_at(blank.start());
    let (rest, label) = before.rsplit_once([' ', '\t']).unwrap_or(("", before));
    match is_capitalised(label) && (is_one_of(label, NOTE_LABELS) || line[blank.end()..].contains(':')) {
        true if is_list_name(rest.trim()) => rest.trim(),
        false if !after.contains(char::is_alphanumeric) => before,
        false if along_the_line(line).is_some() => line,
        _ => "",
    }
}

/// Without its `Focus:` or `Example:`, or a bullet.
pub(super) fn wording(mark: &Mark) -> &str {
    let is_label =
        |it: &str| is_general(it) && (has_one_of(it, FOCUS_LABELS) || has_one_of(it, "example sentence"));
    let rest = mark.text.split_once(": ").filter(|(label, _)| is_label(label)).map(|(_, rest)| rest);
    if mark.is_sure { &mark.text } else { rest.unwrap_or(mark.text.trim_start_matches(['•', ' '])) }
}

/// `1. badge 2. edge` or `rain - train - paint`
fn along_the_line(line: &str) -> Option<Vec<&str>> {
    let numbered =
        regex!(r"[\s_]+([(\[]?(\d{1,3}[.)\]:]?|[a-z][.)])|[•*])\s+|[\s_]+$").split(without_markers(line));
    let (items, fewest) = match is_marked(line) {
        true if let items = Vec::from_iter(numbered.filter(|it| !it.is_empty()))
            && items.len() > 1 =>
        {
            (items, 2)
        }
        _ => (regex!(" [-–—/|] ").split(without_markers(line)).collect(), 3),
    };
    let is_an_item = |item: &&str| is_word(bare(item)) && (fewest == 2 || word_count(item) == 1);
    (items.len() >= fewest && items.iter().all(is_an_item))
        .then(|| items.into_iter().flat_map(variants).collect())
}

/// `Words with igh, e.g. bright, fight, high, light, might`, where nothing marks the start of the list.
fn ending_in_a_list(text: &str) -> Option<Reading<'_>> {
    let (_, before, list) =
        regex_captures!(r"^(\p{Lu}\S* .*?[^\s,:–=]) +([^\s,]+(?:, *[^\s,]+){4,})$", text)?;
    let label = before.split_once(": ").map(|(label, _)| label).filter(|label| word_count(label) < 7);
    let begins_sooner = before.rsplit_once(": ").is_some_and(|(_, rest)| separated(rest).is_some());
    (!before.ends_with(" -") && !begins_sooner && singly(list).into_iter().all(is_known))
        .then(|| Words(label, singly(list), true))
}

/// Something, a dash or a colon, and something more.
fn divided(text: &str) -> Option<Reading<'_>> {
    // In `Week 1 - long a: rain, train`, all before the colon is the label.
    let labelled = regex_captures!("^([^,]*)(: )(.*)$", text)
        .filter(|it| is_list_name(it.1) && separated(it.3).is_some());
    let (_, head, divider, tail) =
        labelled.or(regex_captures!(r"^(.*?)(\t| (?:[-–=→]|--|->) |—|: |\|)(.*)$", text))?;
    let (head, tail, is_colon) = (head.trim(), tail.trim(), divider == ": ");
    if regex_is_match!(r"^\S+,", head) && separated(text).is_some() {
        return None;
    }
    let is_run = is_run_of_words(tail, 3) && !(is_capitalised(tail) && tail.contains(char::is_lowercase));
    let words = separated(tail).or_else(|| is_run.then(|| singly(tail))).unwrap_or_default();
    let is_named = is_capitalised(head) && !mentions(tail, head);
    let is_label =
        is_list_name(head) || !is_word(bare(head)) || (is_named && (is_colon || word_count(head) > 1));
    // `ai` before `snail, train`, or anything else that is no word, is what they have in common.
    let has_it =
        |word: &&str| *word != head && regex!(r"\pL+").find_iter(head).all(|it| word.contains(it.as_str()));
    let is_a_pattern = (!is_known(head) && head.len() < 6) || most(&words, has_it);
    let is_a_focus = has_one_of(head, FOCUS_LABELS)
        && !is_numbered_name(head)
        && words.iter().filter(|it| is_plain_word(it)).count() < 4;
    let is_a_form = tail.contains(['\'', '’']) || head.get(..3).is_some_and(|stem| tail.starts_with(stem));
    Some(match () {
        () if is_named && is_colon && is_a_focus => Label(Role::Focus, text),
        () if dates::is_date(tail) && !is_list_name(head) => Label(Role::Date, text),
        () if is_named && is_colon && is_one_of(head, NOTE_LABELS) => Prose,
        // A dictionary gives a word's sounds.
        () if tail.starts_with(['/', '[']) && word_count(head) == 1 => Reading::words(vec![bare(head)]),
        () if !words.is_empty() && (is_label || is_a_pattern) => Words(Some(head), words, false),
        () if is_list_name(head) || dates::is_date(head) => Label(Role::Title, text.trim_end_matches(':')),
        () if is_named && is_numbered_name(tail) => Label(Role::Title, text.trim_end_matches(':')),
        () if is_sentence(head) || tail.len() > LONGEST_MEANING => return None,
        () if word_count(tail) == 1 && is_a_form => Reading::words(vec![bare(head), bare(tail)]),
        () => Meaning(bare(head), tail),
    })
}

/// `rain, train and paint`, or the same with semicolons, tabs or wide gaps.
fn separated(text: &str) -> Option<Vec<&str>> {
    let is_closed = text.ends_with(['.', '!', '?']);
    let pieces = regex!(r"(\([^()]*\)|[^,;\t，])+").find_iter(text).map(|piece| piece.as_str());
    let pieces = pieces
        .flat_map(|piece| piece.split(if is_closed { "\t" } else { "  " }))
        .flat_map(|it| it.split(" • "));
    let mut pieces =
        Vec::from_iter(pieces.map(str::trim).filter(|piece| piece.contains(char::is_alphanumeric)));
    let last = pieces.pop().filter(|_| !pieces.is_empty())?;
    match regex_captures!(r"^(\S+) (?:and|&) (\S+)$", last)
        .filter(|_| most(&pieces, |it| word_count(it) == 1))
    {
        Some((_, first, second)) => pieces.extend([first, second]),
        None => pieces.push(last.strip_prefix("and ").unwrap_or(last)),
    }
    // `bun Challenge: under`, in the middle of a list, is two more of its words.
    let around_label =
        |it| regex_captures!(r"^(\p{Ll}\S* )?[^:]*: (\S+)$", it).map_or([it, ""], |it| [it.1, it.2]);
    let pieces = pieces.into_iter().map(without_markers).flat_map(around_label).filter(|it| !it.is_empty());
    let pieces = Vec::from_iter(pieces.flat_map(variants));
    let (count, singles) = (pieces.len(), pieces.iter().filter(|piece| word_count(piece) == 1).count());
    let sentences = pieces.iter().filter(|piece| is_sentence(piece.trim_end_matches('.'))).count();
    // `Words with long e, i, o` and `Bushes; undergrowth.` begin as sentences do.
    let has_one_capital = is_capitalised(pieces.first()?) && !pieces[1..].iter().any(|it| is_capitalised(it));
    let is_prose = has_one_capital && ((word_count(pieces[0]) > 1 && count < 7) || (is_closed && count < 4));
    let is_list =
        if is_closed { singles * 3 >= count * 2 } else { singles * 2 >= count || !is_capitalised(text) };
    let is_a_title = is_numbered_name(pieces[0]) || dates::find(text).is_some();
    (is_list && sentences * 5 < count && !is_prose && !is_a_title).then_some(pieces)
}

/// `their (belonging to them)`, `whole, I ate the whole pear.` and `whole I ate the whole pear.`
fn word_then_sentence(text: &str) -> Option<Reading<'_>> {
    let in_brackets = regex_captures!(r"^(.*?) \((\S+ .*)\)$", without_marks(text));
    let repeated = regex_captures!(r"^([^\s,;:–]+[,;:–]|\p{Ll}\S* )\s*(\p{Lu}.*)$", text);
    let (_, word, sentence) =
        in_brackets.or(repeated.filter(|it| is_sentence(it.2) && mentions(it.2, bare(it.1))))?;
    (is_word(bare(word)) && !is_list_name(word)).then(|| Meaning(bare(word), sentence))
}

/// Each word, but for any in brackets.
fn singly(text: &str) -> Vec<&str> {
    tokens(text)
        .filter(|it| it.contains(char::is_alphabetic) && !it.starts_with('('))
        .flat_map(variants)
        .collect()
}

/// England's statutory lists write two words as one, as in `busy/business`. Others write `OR color`.
fn variants(text: &str) -> Vec<&str> {
    let text = bare(text);
    match Vec::from_iter(text.split(' '))[..] {
        [or, other] if or.eq_ignore_ascii_case("or") && (or != "or" || other != "else") => variants(other),
        [one, or, other] if or == "OR" || (or == "or" && one.get(..2) == other.get(..2)) => {
            vec![bare(one), bare(other)]
        }
        _ if cut(text).is_some_and(|(_, cut)| cut == Cut::Surely) || forms(text).len() > 1 => vec![text],
        // What is in brackets is a note.
        _ if let Some((word, _)) = text.split_once(['(', '（']).filter(|it| is_word(it.0)) => {
            vec![word.trim()]
        }
        _ if regex_is_match!(r"^[\pL'’-]{2,}( ?/ ?[\pL'’-]{2,})+$", text) => {
            text.split('/').map(str::trim).collect()
        }
        _ => vec![text],
    }
}

/// `accident(ally)` is two words.
pub(super) fn forms(text: &str) -> Vec<String> {
    let forms = regex_captures!(r"^(\pL+)\((\pL+)\)$", text)
        .map(|(_, stem, end)| vec![stem.into(), [stem, end].concat()]);
    forms.filter(|forms| is_known(&forms[1])).unwrap_or_else(|| vec![text.to_owned()])
}

/// Without the punctuation round it. Its neighbours decide about a full stop.
pub(crate) fn bare(text: &str) -> &str {
    let text = Some(without_marks(text)).filter(|text| !text.is_empty()).unwrap_or(text.trim());
    let quoted = text.strip_prefix(['\'', '‘']).and_then(|text| text.strip_suffix(['\'', '’']));
    quoted.map(without_marks).filter(|bare| !bare.is_empty()).unwrap_or(text)
}

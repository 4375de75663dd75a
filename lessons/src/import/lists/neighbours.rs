//! Each entry of a list, judged beside the others.

use super::roles::named_role;
use crate::dictionary::can_be_a_name;
use crate::import::evidence::{self, Cut};
use crate::import::shape::{is_capitalised, word_count};
use crate::import::{Reason, Remark};
use crate::word::Word;

/// With fewer others than this, there is no pattern to break.
const FEWEST_NEIGHBOURS: usize = 2;

/// Fewer phrases than this, with no single words beside them, may all be notes.
const FEWEST_PHRASES: usize = 4;

pub(super) struct Entry {
    pub word: Word,
    pub line: usize,
    /// The teacher has said what its line is, or Wordwren wrote the file.
    pub is_settled: bool,
    /// Nothing but its place marks it as a word: no number or bullet, no sentence, no column's heading.
    pub could_be_a_title: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Lower,
    Capital,
    Upper,
    /// `London`, `I'm` and `TV` have capitals in any list.
    ItsOwn,
}

fn case(text: &str) -> Case {
    let is_upper = text.len() > 1 && !text.contains(char::is_lowercase);
    match is_capitalised(text) {
        true if (!is_upper || text.len() < 4) && takes_a_capital(text) => Case::ItsOwn,
        true if is_upper => Case::Upper,
        true => Case::Capital,
        false => Case::Lower,
    }
}

/// Whether the few that have something stand out from all `count`.
fn is_rare(having: usize, count: usize) -> bool {
    count > FEWEST_NEIGHBOURS && having * 3 <= count
}

/// Mends what it can, and remarks on whatever breaks the pattern. Gives the title, if the first entry was that.
pub(super) fn judge(entries: &mut Vec<Entry>, remarks: &mut Vec<Remark>) -> Option<String> {
    join_cuts(entries, remarks);
    let count = entries.len();
    let having = |test: &dyn Fn(&str) -> bool| entries.iter().filter(|entry| test(&entry.word.text)).count();
    let known = Vec::from_iter(entries.iter().map(|entry| evidence::is_known(&entry.word.text)));
    let (unknown, phrases) = (known.iter().filter(|it| !**it).count(), having(&|text| word_count(text) > 1));
    let in_case = [Case::Lower, Case::Capital, Case::Upper, Case::ItsOwn]
        .map(|wanted| having(&|text| case(text) == wanted));
    let has_odd_case = |text: &str| match case(text) {
        Case::Lower => is_rare(in_case[Case::Lower as usize], count - in_case[Case::ItsOwn as usize]),
        Case::ItsOwn => text.contains(char::is_lowercase) && in_case[Case::Upper as usize] * 3 >= count * 2,
        other => {
            is_rare(in_case[other as usize], count)
                && (other == Case::Upper
                    || in_case[Case::ItsOwn as usize] < count / 2
                    || in_case[other as usize] == 1)
        }
    };
    let is_title = |first: &Entry| {
        let is_alone = entries[1..]
            .iter()
            .all(|other| other.line != first.line && case(&other.word.text) != case(&first.word.text));
        first.could_be_a_title
            && !first.is_settled
            && has_odd_case(&first.word.text)
            && is_capitalised(&first.word.text)
            && is_alone
    };
    let has_title = entries.first().is_some_and(is_title);
    for (at, (entry, is_known)) in
        entries.iter().zip(known).enumerate().filter(|(_, (entry, _))| !entry.is_settled)
    {
        let text = entry.word.text.as_str();
        let reason = match () {
            () if at == 0 && has_title => Reason::TakenAsHeading,
            () if word_count(text) > 1 && (phrases * 3 <= count * 2 || count < FEWEST_PHRASES) => {
                Reason::TakenAsPhrase
            }
            () if has_odd_case(text) => Reason::OtherCase,
            () if !is_known && is_rare(unknown, count) => Reason::NotInDictionary,
            () => continue,
        };
        remarks.push(Remark::new(entry.line, text, reason));
    }
    has_title.then(|| entries.remove(0).word.text).filter(|title| named_role(title).is_none())
}

fn takes_a_capital(text: &str) -> bool {
    let stem = text.trim_end_matches('.').split(['\'', '-', ' ']).next().unwrap_or_default();
    can_be_a_name(stem)
}

/// `sun-shine` is a word in parts among `rab-bit` and `foot-ball`, and a hyphenated one beside `well-known`.
fn join_cuts(entries: &mut [Entry], remarks: &mut Vec<Remark>) {
    let is_open = |entry: &Entry| !entry.is_settled && entry.word.parts.is_empty();
    let cuts =
        Vec::from_iter(entries.iter().map(|it| is_open(it).then(|| evidence::cut(&it.word.text)).flatten()));
    let having = |wanted: Cut| cuts.iter().flatten().filter(|(_, cut)| *cut == wanted).count();
    let sure = having(Cut::Surely) + entries.iter().filter(|entry| !entry.word.parts.is_empty()).count();
    let hyphenated =
        entries.iter().zip(&cuts).filter(|(it, cut)| it.word.text.contains('-') && cut.is_none()).count();
    let are_compounds = hyphenated == 0 && having(Cut::Perhaps) > FEWEST_NEIGHBOURS.max(entries.len() / 2);
    let is_in_parts = sure > hyphenated;
    for (entry, (word, cut)) in entries.iter_mut().zip(cuts).filter_map(|(entry, cut)| Some((entry, cut?))) {
        let joins = match cut {
            Cut::Surely => true,
            Cut::Perhaps | Cut::Seldom => is_in_parts || (are_compounds && cut == Cut::Perhaps),
        };
        if joins && (sure < FEWEST_NEIGHBOURS || (cut == Cut::Seldom && word.parts[0].len() > 1)) {
            remarks.push(Remark::new(entry.line, &entry.word.text, Reason::TakenAsParts));
        }
        if joins {
            entry.word = Word { text: word.text, parts: word.parts, ..std::mem::take(&mut entry.word) };
        }
    }
}

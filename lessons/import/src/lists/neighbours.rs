//! Each entry of a list, judged beside the others.

use lessons::Word;
use lessons::dictionary::can_be_a_name;

use crate::evidence::{self, Cut};
use crate::shape::{is_capitalised, word_count};
use crate::{Reason, Remark};

/// With fewer others than this, there is no pattern to break.
const FEWEST_NEIGHBOURS: usize = 2;

/// Fewer entries than this may all be notes.
const FEWEST_OF_A_KIND: usize = 4;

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

/// What some entries have in common.
#[derive(Clone, Copy, Default)]
struct Pattern {
    count: usize,
    unknown: usize,
    phrases: usize,
    in_case: [usize; 4],
}

impl Pattern {
    fn note(&mut self, text: &str, is_known: bool) {
        self.count += 1;
        self.unknown += usize::from(!is_known);
        self.phrases += usize::from(word_count(text) > 1);
        self.in_case[case(text) as usize] += 1;
    }

    fn has_odd_case(&self, text: &str) -> bool {
        let having = |case: Case| self.in_case[case as usize];
        match case(text) {
            Case::Lower => is_rare(having(Case::Lower), self.count - having(Case::ItsOwn)),
            Case::ItsOwn => text.contains(char::is_lowercase) && having(Case::Upper) * 3 >= self.count * 2,
            other => {
                (is_rare(having(other), self.count)
                    || (self.count > FEWEST_NEIGHBOURS && having(other) < having(Case::Lower)))
                    && (other == Case::Upper || having(Case::ItsOwn) < self.count / 2 || having(other) == 1)
            }
        }
    }

    fn broken_by(&self, text: &str, is_known: bool) -> Option<Reason> {
        if word_count(text) > 1 && (self.phrases * 3 <= self.count * 2 || self.count < FEWEST_OF_A_KIND) {
            Some(Reason::TakenAsPhrase)
        } else if self.has_odd_case(text) {
            Some(Reason::OtherCase)
        } else {
            (!is_known && is_rare(self.unknown, self.count)).then_some(Reason::NotInDictionary)
        }
    }
}

/// Mends what it can in a sheet's lists, and remarks on whatever breaks the pattern. A list too short to have one is
/// judged beside the whole sheet. Gives each list's first entry, taken off, if that was a title.
pub(super) fn judge(mut lists: Vec<&mut Vec<Entry>>, remarks: &mut Vec<Remark>) -> Vec<Option<Entry>> {
    let mut sheet = Pattern::default();
    let mut seen = Vec::new();
    for entries in &mut lists {
        join_cuts(entries, remarks);
        let known = Vec::from_iter(entries.iter().map(|entry| evidence::is_known(&entry.word.text)));
        let mut own = Pattern::default();
        for (entry, is_known) in entries.iter().zip(&known) {
            [&mut own, &mut sheet].into_iter().for_each(|it| it.note(&entry.word.text, *is_known));
        }
        seen.push((own, known));
    }
    let judge_one = |(entries, (own, known)): (&mut Vec<Entry>, (Pattern, Vec<bool>))| {
        let pattern = if own.count < FEWEST_OF_A_KIND { sheet } else { own };
        let has_title = begins_with_a_title(entries, &own);
        for (at, (entry, is_known)) in entries.iter().zip(known).enumerate() {
            let text = entry.word.text.as_str();
            let reason = match at {
                _ if entry.is_settled => None,
                0 if has_title => Some(Reason::TakenAsHeading),
                _ => pattern.broken_by(text, is_known),
            };
            remarks.extend(reason.map(|reason| Remark::new(entry.line, text, reason)));
        }
        has_title.then(|| entries.remove(0))
    };
    lists.into_iter().zip(seen).map(judge_one).collect()
}

fn begins_with_a_title(entries: &[Entry], pattern: &Pattern) -> bool {
    entries.split_first().is_some_and(|(first, rest)| {
        let text = &first.word.text;
        first.could_be_a_title
            && !first.is_settled
            && is_capitalised(text)
            && pattern.has_odd_case(text)
            && rest.iter().all(|other| other.line != first.line && case(&other.word.text) != case(text))
    })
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

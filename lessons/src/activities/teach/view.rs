//! All that a screen needs. The word is there to be said; only its cells may be shown.

use super::question::{Choice, Gap, Question};
use super::step::Topic;
use crate::activities::spelling;
use crate::diagnosis::Diagnosis;
use crate::path::{Entry, Example, Unit};
use crate::task::{Offers, Task};
use crate::writing::letters;

const MOST_CELLS: usize = 5;

#[derive(Clone, Debug)]
pub enum View<'a> {
    Meet(&'a Meeting),
    Choose(Box<Choosing>),
    Spell(Spelling<'a>),
}

#[derive(Clone, Debug)]
pub struct Meeting {
    pub topic: Topic,
    pub unit: Option<&'static Unit>,
    pub examples: Vec<Example>,
    pub worked: Option<Box<Worked>>,
}

/// A question that the wren answers.
#[derive(Clone, Debug)]
pub struct Worked {
    pub asked: Choosing,
    pub answered: Choosing,
    /// The keys of the right choices, in order.
    pub picks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choosing {
    pub task: Task,
    pub example: Example,
    pub cells: Vec<Cell>,
    pub choices: Vec<Choice>,
    /// In Change, the word to start from.
    pub from: Option<Example>,
    /// In Sort, the words already under each choice.
    pub sorted: Vec<Vec<String>>,
    /// In a repair, what went wrong.
    pub diagnosis: Option<Diagnosis>,
    /// The one of its errors that is being mended now.
    pub error: Option<Diagnosis>,
    /// In Meaning, the part that is being taught, and what that means.
    pub part: Option<(String, String)>,
    /// In a repair, a word that shows how the gap is spelt.
    pub relative: Option<String>,
    pub hint: Option<Hint>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// There are fewer choices now, and the answer may have a key word.
    Fewer(Option<Example>),
    /// The only choice left.
    Answer(Choice),
}

#[derive(Clone, Debug)]
pub struct Spelling<'a> {
    /// It has the keys and the entry, and takes [`Move::Spell`](super::Move::Spell).
    pub sitting: &'a spelling::Sitting,
    pub entry: &'a Entry,
    /// For a word that can be neither heard nor pictured: all but its hard part.
    pub clue: Option<Vec<Cell>>,
    pub sentence: Option<Sentence>,
    /// The child's first answer was another word that the picture or clue would fit.
    pub wrote_another: bool,
    /// It has not been taught, so nothing is told or mended.
    pub is_unmarked: bool,
}

/// The sentence that a word is being written into.
#[derive(Clone, Debug)]
pub struct Sentence {
    /// With gaps for the words that are still to write.
    pub line: String,
    /// The child writes every word of it.
    pub is_whole: bool,
    pub is_beginning: bool,
}

/// A run of letters that stand together. A split digraph is two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// As the word writes them. An empty cell has none.
    pub letters: String,
    pub places: Vec<usize>,
    pub kind: CellKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    Given,
    /// The pattern, or a gap that has been filled.
    Lit,
    /// The gap that was filled last.
    Latest,
    /// The gap that is being asked.
    Open,
    Empty,
}

/// The word in its graphemes, with its pattern lit.
pub fn cells(example: &Example) -> Vec<Cell> {
    cells_round(example, CellKind::Lit)
}

/// In a long word, all that stands beside an ending or prefix is one cell.
pub(super) fn cells_round(example: &Example, kind: CellKind) -> Vec<Cell> {
    let Example { entry, pattern, places } = example;
    let is_affix = pattern.is_word_part();
    let is_long = entry.split.graphemes().len() > MOST_CELLS;
    let rest = Vec::from_iter((0..entry.split.characters().len()).filter(|_| is_affix && is_long));
    cells_with(entry, &[(places, kind), (&rest, CellKind::Given)])
}

fn cells_with(entry: &Entry, parts: &[(&[usize], CellKind)]) -> Vec<Cell> {
    let (folded, written) =
        (entry.split.characters(), Vec::from_iter(letters::tidy(&entry.word.text).chars()));
    let word = if written.len() == folded.len() { written } else { folded };
    let part_at = |place: &usize| parts.iter().position(|(places, _)| places.contains(place));
    let grapheme_at = |place: &usize| entry.split.graphemes().iter().position(|it| it.places.contains(place));
    let owner = |place: &usize| part_at(place).ok_or_else(|| grapheme_at(place));
    let cell = |run: &[usize]| {
        let (places, kind) = part_at(&run[0]).map_or((run, CellKind::Given), |part| parts[part]);
        if matches!(kind, CellKind::Open | CellKind::Empty) {
            // A second gap would tell that the answer is a split digraph.
            return (places[0] == run[0]).then(|| Cell { letters: String::new(), places: Vec::new(), kind });
        }
        Some(Cell { letters: run.iter().map(|&place| word[place]).collect(), places: run.to_vec(), kind })
    };
    Vec::from_iter(0..word.len()).chunk_by(|one, next| owner(one) == owner(next)).filter_map(cell).collect()
}

impl Question {
    pub(super) fn worked(&self) -> Worked {
        let picks = self.gaps.iter().map(|gap| gap.answer.clone()).collect();
        Worked { asked: self.view(0, &[]), answered: self.view(self.gaps.len(), &[]), picks }
    }
    /// With so many gaps filled, and these misses at the next.
    pub(super) fn view(&self, filled: usize, refused: &[String]) -> Choosing {
        let kind = |index: usize| match index + 1 {
            next if next < filled => CellKind::Lit,
            next if next == filled => CellKind::Latest,
            _ if index == filled => CellKind::Open,
            _ => CellKind::Empty,
        };
        let parts =
            Vec::from_iter(self.gaps.iter().enumerate().map(|(index, gap)| (&gap.places[..], kind(index))));
        let gap = &self.gaps[filled.min(self.gaps.len() - 1)];
        let answers = |gaps: &[Gap], choice: &Choice| gaps.iter().any(|gap| gap.answer == choice.key);
        let is_used = |choice: &Choice| {
            self.task.offers == Offers::Tiles
                && answers(&self.gaps[..filled], choice)
                && !answers(&self.gaps[filled..], choice)
        };
        let mut wrong_left = match refused.len() {
            _ if filled == self.gaps.len() => 0,
            0 => usize::MAX,
            1 => 1,
            _ => 0,
        };
        let mut choices = gap.choices.clone();
        for choice in choices.iter_mut().filter(|choice| choice.key != gap.answer) {
            choice.is_offered = wrong_left > 0 && !refused.contains(&choice.key) && !is_used(choice);
            wrong_left -= usize::from(choice.is_offered);
        }
        let answer = choices.iter().find(|choice| choice.key == gap.answer).cloned();
        let is_another_word = |key: &Example| key.entry.word.text != self.example.entry.word.text;
        let hint = match choices.iter().filter(|choice| choice.is_offered).count() {
            _ if filled == self.gaps.len() => None,
            1 if !refused.is_empty() || self.task.offers != Offers::Tiles => answer.map(Hint::Answer),
            _ => (!refused.is_empty())
                .then(|| Hint::Fewer(answer.and_then(|answer| answer.key_word).filter(is_another_word))),
        };
        Choosing {
            task: self.task,
            example: self.example.clone(),
            cells: match parts[..] {
                _ if self.task.offers == Offers::Meanings => cells(&self.example),
                [(_, CellKind::Latest)] if self.task.offers == Offers::Numbers => {
                    cells_with(&self.example.entry, &[])
                }
                [(places, kind)] if places == self.example.places => cells_round(&self.example, kind),
                _ => cells_with(&self.example.entry, &parts),
            },
            sorted: vec![Vec::new(); choices.len()],
            choices,
            from: self.from.clone(),
            diagnosis: self.diagnosis.clone(),
            error: self.diagnosis.as_ref().and_then(|found| {
                let is_open = |error: &&Diagnosis| {
                    error
                        .wrong_graphemes()
                        .any(|one| one.places.iter().any(|place| gap.places.contains(place)))
                };
                found.each().iter().find(is_open).or(found.each().first()).cloned()
            }),
            relative: self.relative.clone(),
            part: self.part.clone(),
            hint,
        }
    }
}

//! A question as it is put to one player, with their answer so far.

use rand::seq::SliceRandom;

use super::{Category, Credit, Entry, Kind, Move, Options, Question, Terms};
use crate::Chance;
use crate::matching::{self, Mark};

const CHOICES: usize = 4;

/// What a line or a choice gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Answer,
    /// The author, or a film's actor.
    Author,
    Title,
    /// On a line, either will do. A choice gives both.
    AuthorOrTitle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub part: Part,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Typed { lines: Vec<Line>, current: usize },
    Chosen { part: Part, choices: Vec<String>, picked: Option<usize> },
}

impl Answer {
    /// Says whether the move was one that works on this kind of answer.
    pub(super) fn edit(&mut self, played: Move) -> bool {
        match (self, played) {
            (Self::Typed { lines, current }, Move::Type(letter)) => lines[*current].entry.push(letter),
            (Self::Typed { lines, current }, Move::Delete) => lines[*current].entry.delete(),
            (Self::Typed { lines, current }, Move::GoToLine(line)) if line < lines.len() => *current = line,
            (Self::Chosen { choices, picked, .. }, Move::Pick(choice)) if choice < choices.len() => {
                *picked = Some(choice)
            }
            _ => return false,
        }
        true
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Asking {
    pub question: Question,
    pub answer: Answer,
    pub terms: Terms,
    /// The first try, once it has been marked nearly right.
    pub nearly: Option<String>,
}

impl Asking {
    /// `lenders` supply wrong choices to a question that has too few of its own.
    pub(super) fn new(
        question: &Question,
        options: &Options,
        bet: u32,
        lenders: &[&Question],
        chance: &mut Chance,
    ) -> Self {
        let parts: &[Part] = match (question.category, options.credit) {
            (Category::Where, Credit::Both) => &[Part::Author, Part::Title],
            (Category::Where, Credit::Either) => &[Part::AuthorOrTitle],
            (Category::Where, Credit::Author) => &[Part::Author],
            (Category::Where, Credit::Title) => &[Part::Title],
            _ => &[Part::Answer],
        };
        let (answer, lines) = if options.choices_only || question.kind == Kind::Choice {
            let part = if let [part] = parts { *part } else { Part::AuthorOrTitle };
            (Answer::Chosen { part, choices: choices(question, part, lenders, chance), picked: None }, 1)
        } else {
            let line = |&part: &Part| {
                // One template cannot have the shape of two answers.
                let shaped = question.kind == Kind::Template && part != Part::AuthorOrTitle;
                let entry = if shaped { Entry::template(&shown(question, part)) } else { Entry::default() };
                Line { part, entry }
            };
            (Answer::Typed { lines: parts.iter().map(line).collect(), current: 0 }, parts.len())
        };
        Self { question: question.clone(), answer, terms: Terms::new(options, bet, lines), nearly: None }
    }

    pub fn kind(&self) -> Kind {
        match &self.answer {
            Answer::Chosen { .. } => Kind::Choice,
            Answer::Typed { lines, .. } if lines.iter().any(|line| line.entry.slots().is_some()) => {
                Kind::Template
            }
            Answer::Typed { .. } => Kind::Free,
        }
    }

    /// The right answer, as it is shown afterwards.
    pub fn solution(&self) -> String {
        match &self.answer {
            Answer::Chosen { part, .. } => shown(&self.question, *part),
            Answer::Typed { lines, .. } => join(lines.iter().map(|line| shown(&self.question, line.part))),
        }
    }

    pub fn entered(&self) -> String {
        match &self.answer {
            Answer::Chosen { choices, picked, .. } => {
                picked.and_then(|at| choices.get(at)).cloned().unwrap_or_default()
            }
            Answer::Typed { lines, .. } => join(lines.iter().map(|line| line.entry.text().trim().to_owned())),
        }
    }

    pub(super) fn go_to_worst_line(&mut self) {
        let Answer::Typed { lines, current } = &mut self.answer else { return };
        let mark = |line: &Line| matching::mark(&line.entry.text(), &accepted(&self.question, line.part));
        *current = (0..lines.len()).min_by_key(|&line| mark(&lines[line])).unwrap_or(0);
    }

    /// The worst line's mark, and each forgiven line with its right spelling.
    pub(super) fn mark(&self) -> (Mark, Vec<(String, String)>) {
        let Answer::Typed { lines, .. } = &self.answer else {
            return (if self.entered() == self.solution() { Mark::Exact } else { Mark::Wrong }, Vec::new());
        };
        let (mut worst, mut misspelt) = (Mark::Exact, Vec::new());
        for line in lines {
            let (typed, accepted) = (line.entry.text(), accepted(&self.question, line.part));
            let (mark, meant) = matching::closest(&typed, &accepted).unwrap_or((Mark::Wrong, ""));
            if mark == Mark::Forgiven {
                misspelt.push((typed.trim().to_owned(), meant.to_owned()));
            }
            worst = worst.min(mark);
        }
        (worst, misspelt)
    }
}

fn join(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
}

fn shown(question: &Question, part: Part) -> String {
    match part {
        Part::Answer | Part::Author => question.answer().to_owned(),
        Part::Title => question.title().to_owned(),
        Part::AuthorOrTitle => join([question.answer(), question.title()].map(String::from)),
    }
}

fn accepted(question: &Question, part: Part) -> Vec<String> {
    let Question { answers, titles, .. } = question;
    match part {
        Part::Answer | Part::Author => answers.clone(),
        Part::Title => titles.clone(),
        // A player who knows both must not lose by giving both.
        Part::AuthorOrTitle => {
            let pairs = answers.iter().flat_map(|author| titles.iter().map(move |title| (author, title)));
            let both = pairs.flat_map(|(author, title)| {
                [format!("{author}: {title}"), format!("{title}, {author}"), format!("{title} by {author}")]
            });
            answers.iter().chain(titles).cloned().chain(both).collect()
        }
    }
}

fn choices(question: &Question, part: Part, lenders: &[&Question], chance: &mut Chance) -> Vec<String> {
    let mut choices: Vec<String> = match part {
        Part::Answer | Part::Title => question.wrong.clone(),
        Part::AuthorOrTitle => {
            question.wrong.iter().map(|title| join([question.answer().into(), title.clone()])).collect()
        }
        Part::Author => Vec::new(),
    };
    choices.shuffle(chance);
    choices.truncate(CHOICES - 1);
    if choices.is_empty() {
        let mut lenders: Vec<_> =
            lenders.iter().filter(|other| other.category == question.category).collect();
        lenders.shuffle(chance);
        lenders.sort_by_key(|other| other.level != question.level);
        // Two works by one author would both be right where the author alone is enough.
        let rightly = |other: &Question| {
            let alike = |text, accepted: &[String]| matching::mark(text, accepted) >= Mark::Nearly;
            (part != Part::Title && alike(other.answer(), &question.answers))
                || alike(other.title(), &question.titles)
        };
        for other in lenders {
            if choices.len() == CHOICES - 1 {
                break;
            }
            let choice = shown(other, part);
            if !choices.contains(&choice) && !rightly(other) {
                choices.push(choice);
            }
        }
    }
    choices.push(shown(question, part));
    choices.shuffle(chance);
    choices
}

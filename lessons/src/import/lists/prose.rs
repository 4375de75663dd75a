//! Running text: each line is read in the light of those around it.

use super::line::{self, Reading};
use super::table::{Item, Role, Table};
use crate::import::shape::{
    after_marker, is_capitalised, is_run_of_words, is_sentence, is_word, mentions, most, without_markers,
    word_count,
};
use crate::import::{Reason, Remark, Row};
use crate::{Word, WordProblem};

/// Each row is one line.
pub(super) fn read(lines: &[Row], is_above_a_table: bool) -> Table {
    let page = Page::new(lines, is_above_a_table);
    let mut items = Vec::new();
    for (index, row) in lines.iter().enumerate().filter(|(_, row)| !is_decoration(row)) {
        let text = row.cell(0);
        let entry = |cells| Item::Entry(Row { line: row.line, cells });
        let entries = |words: Vec<String>| words.into_iter().map(|word| entry(vec![word]));
        let run = || without_markers(text).split_whitespace().map(str::to_owned).collect();
        let reading = match line::read(text) {
            Reading::Words(_) | Reading::Prose if page.is_heading(index) => Reading::Title(text.to_owned()),
            Reading::Words(_) if page.has_runs && is_run_of_words(without_markers(text), 2) => {
                Reading::Run(run())
            }
            reading => reading,
        };
        match reading {
            Reading::Title(title) => {
                items.extend(is_word(text).then(|| Item::remark(row, Reason::TakenAsHeading)));
                items.push(Item::Title(row.line, title));
            }
            Reading::TitledWords(title, words) => {
                items.push(Item::Title(row.line, title));
                items.extend(entries(words));
            }
            Reading::Words(words) => {
                if matches!(&words[..], [phrase] if word_count(phrase) > 1 && is_word(phrase)) {
                    items.push(Item::remark(row, Reason::TakenAsPhrase));
                }
                items.extend(entries(words));
            }
            Reading::Run(words) => {
                items.push(Item::remark(row, Reason::TakenAsWords));
                items.extend(entries(words));
            }
            Reading::WordAndSentence(word, sentence) => items.push(entry(vec![word, sentence])),
            Reading::Prose => match items.last_mut() {
                Some(Item::Entry(above))
                    if above.cells.len() == 1
                        && page.follows_closely(index)
                        && mentions(text, above.cell(0)) =>
                {
                    above.cells.push(without_markers(text).to_owned());
                }
                _ => items.push(Item::Remark(not_a_word(row.line, text))),
            },
        }
    }
    Table { items, roles: vec![Role::Word, Role::Sentence], is_exact: true, ..Table::default() }
}

pub(super) fn not_a_word(line: usize, text: &str) -> Remark {
    let is_too_long = text.chars().count() > Word::MOST_CHARACTERS;
    Remark::new(line, text, if is_too_long { WordProblem::TooLong.into() } else { Reason::Prose })
}

/// A rule or a Markdown fence, which says nothing.
pub(super) fn is_decoration(row: &Row) -> bool {
    row.filled().all(|cell| {
        cell.starts_with("```") || (cell.len() > 2 && cell.chars().all(|letter| "-=_*~: ".contains(letter)))
    })
}

struct Page<'lines> {
    lines: &'lines [Row],
    is_above_a_table: bool,
    /// Most lines are words with only spaces between.
    has_runs: bool,
    /// There are several paragraphs, and each has one capitalised line above lower-case ones.
    has_headed_paragraphs: bool,
}

impl<'lines> Page<'lines> {
    fn new(lines: &'lines [Row], is_above_a_table: bool) -> Self {
        let paragraphs: Vec<_> = lines
            .chunk_by(|above, below| below.line == above.line + 1)
            .filter(|lines| lines.len() > 1)
            .collect();
        let is_headed =
            |lines: &&[Row]| is_capitalised(lines[0].cell(0)) && !is_capitalised(lines[1].cell(0));
        Self {
            lines,
            is_above_a_table,
            has_runs: most(lines.iter().take(200), |row| is_run_of_words(without_markers(row.cell(0)), 3)),
            has_headed_paragraphs: paragraphs.len() > 1 && paragraphs.iter().all(is_headed),
        }
    }

    fn follows_closely(&self, index: usize) -> bool {
        (1..self.lines.len()).contains(&index) && self.lines[index].line == self.lines[index - 1].line + 1
    }

    /// Whether only its place shows a capitalised line to be a heading.
    fn is_heading(&self, index: usize) -> bool {
        let text = self.lines[index].cell(0);

        let is_short = word_count(text) <= 8 && !(is_sentence(text) && text.ends_with(['.', '!', '?']));
        if !is_capitalised(text)
            || !is_short
            || after_marker(text).is_some()
            || text.contains([',', ';', '\t'])
        {
            return false;
        }
        let Some(next) = self.lines.get(index + 1).map(|row| row.cell(0)) else {
            return self.is_above_a_table;
        };
        let stands_apart =
            !self.follows_closely(index + 1) && (self.follows_closely(index + 2) || next.contains(','));
        let leads_in = if word_count(text) > 1 {
            !is_capitalised(next) || !is_word(next)
        } else {
            self.has_headed_paragraphs
        };
        after_marker(next).is_some() || (!self.follows_closely(index) && (stands_apart || leads_in))
    }
}

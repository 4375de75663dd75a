//! Running text: each line is read in the light of those around it.

use lessons::{Word, WordProblem};

use super::line::{self, Reading};
use super::table::{Item, Role, Table};
use crate::shape::{
    after_marker, is_capitalised, is_run_of_words, is_sentence, is_word, mentions, most, without_markers,
    without_marks, word_count,
};
use crate::{Reason, Remark, Row};

/// Each row is one line.
pub(super) fn read(lines: &[Row], is_above_a_table: bool) -> Table {
    let page = Page::new(lines, is_above_a_table);
    let mut items = Vec::new();
    for (index, row) in lines.iter().enumerate().filter(|(_, row)| !is_decoration(row)) {
        let text = row.cell(0);
        let entry = |cells| Item::Entry(Row { line: row.line, cells });
        let entries = |words: Vec<String>| words.into_iter().map(|word| entry(vec![word]));
        if let (Some(meaning), Some(Item::Entry(above))) = (text.strip_prefix(": "), items.last_mut()) {
            above.cells.resize(2, String::new());
            above.cells[1] = format!("{} {meaning}", above.cells[1]).trim().to_owned();
            continue;
        }
        let reading = page.reading(index, matches!(items.last(), Some(Item::Title(..))));
        let is_a_run =
            matches!(&reading, Reading::Words(words) | Reading::TitledWords(_, words) if words.len() > 1);
        if is_a_run && page.has_one_a_line && text.contains([',', ':', ';']) {
            items.push(Item::remark(row, Reason::TakenAsWords));
        }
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
                items.extend(page.is_unnumbered(index).then(|| Item::remark(row, Reason::Unnumbered)));
                items.extend(entries(words));
            }
            Reading::Run(words) => {
                items.push(Item::remark(row, Reason::TakenAsWords));
                items.extend(entries(words));
            }
            Reading::WordAndSentence(word, sentence) => {
                let is_plain = page.has_meanings || text.ends_with(')') || after_marker(text).is_some();
                let is_brief =
                    word_count(&sentence) == 1 && (!page.has_mostly_meanings || sentence.len() < 4);
                let is_odd = is_brief || !(is_plain || mentions(&sentence, &word));
                items.extend(is_odd.then(|| Item::remark(row, Reason::TakenAsMeaning)));
                items.push(entry(vec![word, sentence]));
            }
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
    let written = lines.iter().map(|row| (row.line, row.text())).collect();
    Table { items, written, roles: vec![Role::Word, Role::Sentence], is_exact: true, ..Table::default() }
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
    /// Most lines of words have a number or a bullet.
    is_numbered: bool,
    /// Many lines are a word and its meaning, and whether those words have capitals.
    has_meanings: bool,
    has_capitalised_terms: bool,
    has_mostly_meanings: bool,
    /// Most lines are a lower-case word and its meaning, so a colon marks no label.
    is_a_glossary: bool,
    /// Most lines of words have just one.
    has_one_a_line: bool,
    /// Several lines are plainly headings.
    has_plain_titles: bool,
}

impl<'lines> Page<'lines> {
    fn new(lines: &'lines [Row], is_above_a_table: bool) -> Self {
        let paragraphs: Vec<_> = lines
            .chunk_by(|above, below| below.line == above.line + 1)
            .filter(|lines| lines.len() > 1)
            .collect();
        let is_headed =
            |lines: &&[Row]| is_capitalised(lines[0].cell(0)) && !is_capitalised(lines[1].cell(0));
        let readings =
            Vec::from_iter(lines.iter().take(200).map(|row| (row.cell(0), line::read(row.cell(0)))));
        let with_words =
            || readings.iter().filter(|(_, it)| !matches!(it, Reading::Title(_) | Reading::Prose));
        let terms = Vec::from_iter(readings.iter().filter_map(|(_, reading)| match reading {
            Reading::WordAndSentence(word, _) => Some(word),
            _ => None,
        }));
        let is_term = |word: &&&String| !is_capitalised(word) || word_count(word) == 1;
        let has_mostly_meanings = terms.iter().filter(is_term).count() * 2 > with_words().count();
        Self {
            is_numbered: most(with_words(), |(text, _)| after_marker(text).is_some()),
            has_mostly_meanings,
            has_meanings: has_mostly_meanings
                || terms.iter().filter(|word| !is_capitalised(word)).count() > 1,
            is_a_glossary: terms.iter().filter(|word| !is_capitalised(word)).count() * 2 > readings.len(),
            has_capitalised_terms: most(&terms, |word| is_capitalised(word)),
            has_one_a_line: most(with_words(), |(text, _)| {
                word_count(without_marks(without_markers(text))) == 1
            }),
            has_plain_titles: readings.iter().filter(|(_, it)| matches!(it, Reading::Title(_))).count() > 1,
            lines,
            is_above_a_table,
            has_runs: most(lines.iter().take(200), |row| is_run_of_words(without_markers(row.cell(0)), 3)),
            has_headed_paragraphs: paragraphs.len() > 1 && paragraphs.iter().all(is_headed),
        }
    }

    /// A line's own reading, unless that breaks the pattern of the page.
    fn reading(&self, index: usize, follows_a_title: bool) -> Reading {
        let text = self.lines[index].cell(0);
        let is_in_a_list = |line: Option<&Row>| line.is_some_and(|row| after_marker(row.cell(0)).is_some());
        let leads_in = self.is_unnumbered(index) && is_in_a_list(self.lines.get(index + 1));
        let is_a_label = |head: &str, tail: &str| {
            is_capitalised(head)
                && !mentions(tail, head)
                && after_marker(text).is_none()
                && !(self.has_meanings && self.has_capitalised_terms)
        };
        let is_a_note = follows_a_title && self.has_plain_titles && !text.contains(char::is_numeric);
        let heading = || if is_a_note { Reading::Prose } else { Reading::Title(text.to_owned()) };
        match line::read(text) {
            title @ Reading::Title(_) => title,
            _ if line::without_blanks_to_fill(text).is_empty() => Reading::Prose,
            Reading::TitledWords(head, _) | Reading::WordAndSentence(head, _)
                if self.is_a_glossary
                    && word_count(&head) == 1
                    && let Some(tail) = text.strip_prefix(&head).and_then(|rest| rest.strip_prefix(": ")) =>
            {
                Reading::WordAndSentence(head, tail.trim().to_owned())
            }
            Reading::Words(_) | Reading::Prose if self.is_heading(index) => heading(),
            Reading::Words(words) | Reading::TitledWords(_, words)
                if self.is_unnumbered(index) && words.iter().any(|word| word_count(word) > 1) =>
            {
                Reading::Prose
            }
            Reading::WordAndSentence(head, tail)
                if leads_in && is_a_label(&head, &tail) && head.contains(char::is_numeric) =>
            {
                heading()
            }
            Reading::TitledWords(..) if leads_in && is_capitalised(text) && !text.contains(',') => heading(),
            Reading::WordAndSentence(head, tail) if is_a_label(&head, &tail) => match word_count(&tail) {
                1 if text.contains(':') && is_word(&tail) && !is_capitalised(&tail) => {
                    Reading::TitledWords(head, vec![tail])
                }
                _ => Reading::Prose,
            },
            Reading::Words(_) if self.has_runs && is_run_of_words(without_markers(text), 2) => Reading::Run(
                without_markers(text).split_whitespace().map(|word| without_marks(word).to_owned()).collect(),
            ),
            reading => reading,
        }
    }

    fn is_unnumbered(&self, index: usize) -> bool {
        self.is_numbered && after_marker(self.lines[index].cell(0)).is_none()
    }

    fn follows_closely(&self, index: usize) -> bool {
        (1..self.lines.len()).contains(&index) && self.lines[index].line == self.lines[index - 1].line + 1
    }

    /// Whether only its place shows a capitalised line to be a heading.
    fn is_heading(&self, index: usize) -> bool {
        let text = self.lines[index].cell(0);

        let is_short = word_count(text) <= 12 && !(is_sentence(text) && text.ends_with(['.', '!', '?']));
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

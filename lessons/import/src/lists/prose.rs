//! Running text: each line is read in the light of those around it.

use super::line::Reading::{self, Label, Meaning, Words};
use super::line::{read, read_as, without_blanks_to_fill};
use super::roles::{caption, is_caption, named};
use crate::prelude::*;

pub(crate) struct Prose<'sheet> {
    sheet: &'sheet Sheet<'sheet>,
    /// How many lines stand above the first title as a school's name or a web page's menu does.
    preamble: usize,
    /// The capitalised lines and labels that come more than once.
    repeats: HashSet<&'sheet str>,
    /// Most lines of words have only spaces between them, a number or bullet, a meaning, or just one.
    has_runs: bool,
    is_numbered: bool,
    is_a_glossary: bool,
    has_one_a_line: bool,
    /// There are several paragraphs, and each has one capitalised line above lower-case ones.
    has_headed_paragraphs: bool,
    has_plain_titles: bool,
}

impl<'sheet> Prose<'sheet> {
    pub(crate) fn new(sheet: &'sheet Sheet<'sheet>) -> Self {
        let lines = sheet.rows.iter().zip(&sheet.kinds).filter(|(_, kind)| **kind == Kind::Text);
        let lines =
            Vec::from_iter(lines.map(|(row, _)| (row.line, row.first(), read(row.first()))).take(400));
        let paragraphs =
            Vec::from_iter(lines.chunk_by(|one, next| next.0 == one.0 + 1).filter(|it| it.len() > 1));
        let with_words = || lines.iter().filter(|it| matches!(it.2, Words(..) | Meaning(..)));
        let mut top = lines.iter().take_while(|it| is_capitalised(it.1) && !it.1.contains([',', ':']));
        let title = top.position(|it| matches!(it.2, Label(..))).unwrap_or(0);
        let lower =
            sheet.rows.iter().take(200).filter(|row| is_lower_case(without_markers(row.first()))).count();
        let mut seen = HashSet::new();
        Self {
            sheet,
            preamble: if lower > title { title } else { 0 },
            repeats: lines
                .iter()
                .map(|it| opening(it.1))
                .filter(|it| is_capitalised(it) && !seen.insert(*it))
                .collect(),
            has_runs: most(with_words(), |it| is_run_of_words(without_markers(it.1), 3)),
            is_numbered: most(with_words(), |it| is_marked(it.1)),
            is_a_glossary: most(
                with_words(),
                |it| matches!(it.2, Meaning(word, _) if is_lower_case(word) || is_one_word(word)),
            ),
            has_one_a_line: most(with_words(), |it| is_one_word(it.1)),
            has_headed_paragraphs: paragraphs.len() > 1
                && paragraphs.iter().all(|it| is_capitalised(it[0].1) && !is_capitalised(it[1].1)),
            has_plain_titles: lines.iter().filter(|it| matches!(it.2, Label(Role::Title, _))).count() > 1,
        }
    }

    pub(crate) fn marks(&self, index: usize) -> Vec<Mark> {
        let (row, text, next) = (self.sheet.rows[index], self.text(index), self.text(index + 1));
        let is_first =
            index < 4 && !next.is_empty() && (0..index).all(|above| is_capitalised(self.text(above)));
        // In a text file, a lone lower-case `word` is one to spell.
        let is_a_caption =
            || is_caption(text) && (is_capitalised(text) || self.sheet.block.kind == BlockKind::Table);
        let doubt =
            (is_capitalised(next) && !has_one_of(text, "word words")).then_some(Guess::TakenAsHeading);
        match (self.sheet.settled.get(&row.line), self.reading(index)) {
            (Some(role), _) => read_as(text, *role).marks(text, false),
            // The rest of its cells are notes.
            (_, Label(role, title)) if row.lone().is_none() && is_list_name(title) => {
                vec![Mark::new(title, role)]
            }
            _ if row.lone().is_none() || text == "*" => Vec::new(),
            _ if let Some((label, it)) = email::subject(text) => {
                vec![Mark::new(label, Role::Caption), Mark::new(it, Role::Title)]
            }
            _ if let Some(meaning) = text.strip_prefix(": ") => {
                vec![Mark::new(meaning.trim(), Role::Sentence).sure(true)]
            }
            _ if is_first && named(text) == Some(Role::Word) && is_a_caption() => {
                vec![caption(text).noting(doubt, text)]
            }
            (_, Reading::Prose) if !self.follows_closely(index) => vec![Mark::skipped(text, Reason::Prose)],
            (_, reading) => reading.marks(text, self.has_one_a_line),
        }
    }

    /// Empty past either end.
    fn text(&self, index: usize) -> &'sheet str {
        self.sheet.rows.get(index).map_or("", |row| row.first())
    }

    /// A line's own reading, unless that breaks the pattern of the page.
    fn reading(&self, index: usize) -> Reading<'sheet> {
        let [above, text, next] = [index.wrapping_sub(1), index, index + 1].map(|at| self.text(at));
        let is_unnumbered = self.is_numbered && !is_marked(text);
        let leads_in = is_unnumbered && is_marked(next) && is_capitalised(text);
        let is_a_term =
            |head| self.is_a_glossary && is_one_word(head) && !self.repeats.contains(opening(text));
        let is_a_label = |head, tail| {
            is_capitalised(text) && !is_a_term(head) && (!mentions(tail, head) || word_count(tail) > 25)
        };
        let is_a_note =
            || self.has_plain_titles && !text.contains(char::is_numeric) && matches!(read(above), Label(..));
        let heading = || Label(if is_a_note() { Role::Focus } else { Role::Title }, text);
        let is_open = || {
            is_sentence(above)
                && above.ends_with(char::is_alphabetic)
                && !matches!(read(above), Words(..) | Meaning(..))
        };
        let is_an_ending =
            is_lower_case(text) && (is_unnumbered || text.ends_with('.')) && self.follows_closely(index);
        let is_among_runs = || self.has_runs || is_run_of_words(above, 4) || is_run_of_words(next, 4);
        match read(text) {
            label @ Label(..) => label,
            _ if without_blanks_to_fill(text).is_empty() || index < self.preamble => Reading::Prose,
            Words(_, words, _) if words.len() == 1 && is_an_ending && is_open() => Reading::Prose,
            Words(Some(head), ..)
                if is_a_term(head)
                    && let Some((_, tail)) = text.split_once(": ") =>
            {
                Meaning(head, tail)
            }
            Words(None, ..) | Reading::Prose if self.is_heading(index) => heading(),
            Words(_, words, _) if leads_in && (words.len() > 1 || text.contains(':')) => heading(),
            Words(_, words, _) if is_unnumbered && words.iter().any(|it| word_count(it) > 1) => {
                Reading::Prose
            }
            Words(None, ..) if is_run_of_words(without_markers(text), 2) && is_among_runs() => {
                Reading::run(without_markers(text))
            }
            Meaning(head, tail) if !is_a_label(head, tail) => Meaning(head, tail),
            Meaning(head, _) if leads_in && head.contains(char::is_numeric) => heading(),
            Meaning(head, tail) if regex_is_match!(r": \p{Ll}\S*$", text) => {
                Words(Some(head), vec![tail], false)
            }
            Meaning(..) => Reading::Prose,
            reading => reading,
        }
    }

    fn follows_closely(&self, index: usize) -> bool {
        matches!(self.sheet.rows.get(index.wrapping_sub(1)..=index), Some([above, row]) if row.line == above.line + 1)
    }

    /// Whether only its place shows a capitalised line to be a heading. A word with a note in brackets is none.
    fn is_heading(&self, index: usize) -> bool {
        let (text, next) = (self.text(index), self.text(index + 1));
        let is_apart = !self.follows_closely(index) || self.sheet.kinds[index - 1] != Kind::Text;
        let stands_apart =
            !self.follows_closely(index + 1) && (self.follows_closely(index + 2) || next.contains(','));
        let leads_in = if word_count(text) > 1 {
            !is_capitalised(next) || !is_word(next)
        } else {
            self.has_headed_paragraphs
        };
        let comes_again = self.repeats.contains(text) && !is_capitalised(next);
        match self.sheet.kinds.get(index + 1) {
            _ if !is_capitalised(text) || word_count(text) > 12 || is_marked(text) => false,
            _ if regex_is_match!(r"[,;\t:]|^\S+ \(| .*[.!?]$", text) => false,
            None => self.sheet.block.is_above_a_table,
            Some(Kind::Text) => is_marked(next) || comes_again || (is_apart && (stands_apart || leads_in)),
            Some(_) => true,
        }
    }
}

fn opening(line: &str) -> &str {
    line.split(':').next().unwrap_or(line)
}

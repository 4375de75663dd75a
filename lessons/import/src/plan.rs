//! A term's plan from a table whose headings name a week or a date, perhaps a group, and words.

use lessons::{Word, WordList, one_line};

use crate::formats::{self, BlockKind, Contents};
use crate::shape::{heading_key, is_one_of};
use crate::{Hints, ImportError, MOST_LISTS, Reason, Remark, Row, read_rows};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlanSheet {
    /// In the order of the file. None is empty.
    pub lists: Vec<PlannedList>,
    /// The weeks that are marked as a break. These have no words.
    pub holidays: Vec<PlannedList>,
    pub skipped: Vec<Remark>,
}

/// One group's words for one week. Each text is as it was written, and may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlannedList {
    pub week: String,
    pub date: String,
    pub group: String,
    pub words: Vec<Word>,
    /// Where it begins.
    pub line: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Week,
    Date,
    Group,
    Words,
    /// The words of the group that the heading names.
    WordsOfGroup,
    Sentence,
}

/// A heading holds the first of these whose words it contains.
const HEADINGS: [(Holds, &str); 5] = [
    (Holds::Sentence, "sentence"),
    (Holds::Date, "date beginning commencing starting weekof monday"),
    (Holds::Group, "group class level set"),
    (Holds::Week, "week wk"),
    (Holds::Words, "word spelling"),
];

fn holds(heading: &str) -> Option<Holds> {
    let key = heading_key(heading);
    let named = HEADINGS.iter().find(|(_, words)| words.split(' ').any(|word| key.contains(word)));
    named.map(|(holds, _)| *holds).or(["wc", "wb", "from"].contains(&key.as_str()).then_some(Holds::Date))
}

/// Reads every sheet that has such headings. A week, date or group that is left blank is that of the row above.
pub fn read_plan(bytes: &[u8]) -> Result<PlanSheet, ImportError> {
    let tables: Vec<Vec<Row>> = match formats::open(bytes, &Hints::default())? {
        Contents::Text { text, .. } => vec![read_rows(&text)?],
        Contents::Blocks(blocks) => {
            let shown =
                blocks.into_iter().filter(|it| !matches!(it.kind, BlockKind::Sheet { hidden: true, .. }));
            shown.map(|block| block.rows).collect()
        }
        Contents::Archive(_) => return Err(ImportError::Unsupported("this kind of zip file")),
    };
    let mut plan = PlanSheet::default();
    let mut has_headings = false;
    for rows in &tables {
        let (mut columns, mut heading_row, mut above) = (Vec::new(), &Row::default(), PlannedList::default());
        for row in rows.iter().filter(|row| row.filled().next().is_some()) {
            match headings(row, columns.is_empty()) {
                Some(headings) => {
                    columns = headings;
                    heading_row = row;
                    has_headings = true;
                }
                None if columns.is_empty() => {
                    plan.skipped.push(Remark::new(row.line, &row.text(), Reason::AboveHeadings))
                }
                None if !columns.contains(&Some(Holds::WordsOfGroup)) => {
                    plan.take(row, &columns, &mut above)?
                }
                None => {
                    for at in (0..columns.len())
                        .filter(|at| columns[*at] == Some(Holds::WordsOfGroup) && !row.cell(*at).is_empty())
                    {
                        let mut own = [&columns[..], &[None]].concat();
                        own[at] = Some(Holds::Words);
                        above.group = one_line(heading_row.cell(at));
                        plan.take(row, &own, &mut above)?;
                    }
                }
            }
        }
    }
    if has_headings { Ok(plan) } else { Err(ImportError::NotAPlan) }
}

fn headings(row: &Row, is_the_first: bool) -> Option<Vec<Option<Holds>>> {
    let mut columns = Vec::from_iter(row.cells.iter().map(|cell| holds(cell)));
    let first =
        |wanted: &[Holds]| columns.iter().position(|holds| holds.is_some_and(|it| wanted.contains(&it)));
    let (when, words) = (first(&[Holds::Week, Holds::Date])?, first(&[Holds::Words]));
    if row.cell(when).contains(|it: char| it.is_ascii_digit()) {
        return None;
    }
    let Some(words) = words else {
        let is_a_group = |(holds, cell): &(&mut Option<Holds>, &String)| {
            !cell.is_empty()
                && matches!(holds, None | Some(Holds::Group))
                && !is_one_of(cell, "group class notes note focus rule")
        };
        columns
            .iter_mut()
            .zip(&row.cells)
            .filter(is_a_group)
            .for_each(|(holds, _)| *holds = Some(Holds::WordsOfGroup));
        return Some(columns)
            .filter(|columns| is_the_first && when == 0 && columns.contains(&Some(Holds::WordsOfGroup)));
    };
    // "Words" may stand over several columns.
    let unheaded = row.cells[words + 1..].iter().take_while(|cell| cell.is_empty()).count();
    columns[words..=words + unheaded].fill(Some(Holds::Words));
    Some(columns)
}

impl PlanSheet {
    fn take(
        &mut self,
        row: &Row,
        columns: &[Option<Holds>],
        above: &mut PlannedList,
    ) -> Result<(), ImportError> {
        let cells = |wanted: Holds| {
            let is_wanted =
                move |(at, _): &(usize, &String)| columns.get(*at).or(columns.last()) == Some(&Some(wanted));
            row.cells
                .iter()
                .enumerate()
                .filter(is_wanted)
                .map(|(_, cell)| cell.trim())
                .filter(|cell| !cell.is_empty())
        };
        let [week, date, group, sentence] = [Holds::Week, Holds::Date, Holds::Group, Holds::Sentence]
            .map(|holds| cells(holds).next().map(one_line));
        if let Some(week) = week.filter(|week| *week != above.week) {
            let known = self.lists.iter().find(|list| list.week == week);
            above.date = known.map(|list| list.date.clone()).unwrap_or_default();
            above.week = week;
        }
        above.date = date.unwrap_or_else(|| above.date.clone());
        above.group = group.unwrap_or_else(|| above.group.clone());
        let written = cells(Holds::Words).flat_map(|cell| cell.split([',', ';', '\n'])).map(str::trim);
        let written = Vec::from_iter(written.filter(|word| !word.is_empty()));
        if written.is_empty() && is_holiday(&above.week) {
            self.holidays.push(PlannedList { line: row.line, ..above.clone() });
        } else if written.is_empty() {
            self.skipped.push(Remark::new(row.line, &row.text(), Reason::NoWords));
        }
        for text in &written {
            let sentence = sentence.clone().filter(|_| written.len() == 1).unwrap_or_default();
            let reason = match (Word { sentence, ..Word::new(*text) }).checked() {
                Ok(_) if above.week.is_empty() && above.date.is_empty() => Some(Reason::NoWeek),
                Ok(_) if is_holiday(text) => {
                    self.holidays.push(PlannedList { line: row.line, ..above.clone() });
                    None
                }
                Ok(word) if word.text.split(' ').count() > 3 => Some(Reason::Prose),
                Ok(word) => self.add(word, above, row.line)?,
                Err(problem) => Some(problem.into()),
            };
            self.skipped.extend(reason.map(|reason| Remark::new(row.line, text, reason)));
        }
        Ok(())
    }

    /// Gives the reason, if the word is left out.
    fn add(&mut self, word: Word, to: &PlannedList, line: usize) -> Result<Option<Reason>, ImportError> {
        let is_its =
            |list: &PlannedList| (&list.week, &list.date, &list.group) == (&to.week, &to.date, &to.group);
        let place = self.lists.iter().rposition(is_its).unwrap_or_else(|| {
            self.lists.push(PlannedList { line, ..to.clone() });
            self.lists.len() - 1
        });
        let words = &mut self.lists[place].words;
        if words.iter().any(|known| known.text == word.text) {
            return Ok(Some(Reason::Repeated));
        }
        words.push(word);
        match (words.len() > WordList::MOST_WORDS, self.lists.len() > MOST_LISTS) {
            (true, _) => Err(ImportError::TooManyWords),
            (_, true) => Err(ImportError::TooManyLists),
            _ => Ok(None),
        }
    }
}

/// "Holiday" alone may well be a word to learn.
fn is_holiday(text: &str) -> bool {
    let key = heading_key(text);
    let is_a_break = key.ends_with("holiday") || key.ends_with("holidays") || key.ends_with("break");
    ["halfterm", "noschool", "nospellings"].contains(&key.as_str()) || (is_a_break && text.contains(' '))
}

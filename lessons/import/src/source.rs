//! A file that has been opened, the teacher's corrections, and what those come to.

use std::ops::Range;
use std::sync::Arc;

use jiff::civil::Date;

use crate::formats::Contents;
use crate::prelude::*;

/// What is known before a file is read. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// A label such as `windows-1250`.
    pub encoding: Option<String>,
    /// What stands between the columns of a text file.
    pub separator: Option<String>,
    /// For telling which roles and enrolments have ended.
    pub today: Option<Date>,
    /// The class's groups, for telling a plan's groups from its weeks.
    pub groups: Vec<String>,
}

/// The teacher's word on part of a file. Sheets and lines are as in a [`Remark`], and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Correction {
    Word {
        sheet: String,
        line: usize,
        column: usize,
        range: Range<usize>,
        is_wanted: bool,
    },
    /// One that only `follows` another line gives way to any that the teacher made for this.
    Line {
        sheet: String,
        line: usize,
        role: LineRole,
        follows: bool,
    },
    /// Every column, in any table, that has this place and this heading.
    Column {
        index: Option<usize>,
        heading: Option<String>,
        role: Role,
    },
    Headings(bool),
}

#[derive(Clone, Debug)]
pub struct Source {
    pub purpose: Purpose,
    pub corrections: Vec<Correction>,
    /// The sounds and images that the file names and that are not to be had. Their words come without them.
    pub missing_media: BTreeSet<MediaId>,
    contents: Arc<Contents>,
    file_name: String,
    hints: Hints,
}

/// Of `lists`, `weeks` and `students`, only the one for its purpose is filled.
#[derive(Debug, Default)]
pub struct Reading {
    /// None is empty, and no two share a name.
    pub lists: Vec<ImportedList>,
    pub weeks: Vec<PlannedList>,
    pub students: Vec<Pupil>,
    pub skipped: Vec<Remark>,
    /// What was used but could have meant something else.
    pub guesses: Vec<Remark>,
    /// The file itself, marked with what became of it.
    pub tables: Vec<Table>,
}

impl Correction {
    /// For this column and those like it.
    pub fn of_column(table: &Table, column: usize, role: Role) -> Self {
        let heading = table.headings[column].to_lowercase();
        Self::Column { index: heading.is_empty().then_some(column), heading: Some(heading), role }
    }

    /// What it says of this column, if anything.
    pub fn role_of(&self, column: usize, its_heading: &str) -> Option<Role> {
        let Self::Column { index, heading, role } = self else { return None };
        let has_heading = heading.as_ref().is_none_or(|heading| *heading == its_heading.to_lowercase());
        (has_heading && index.is_none_or(|index| index == column)).then_some(*role)
    }
}

impl Source {
    /// `file_name` names a list that has no title of its own.
    pub fn open(bytes: &[u8], file_name: &str, purpose: Purpose, hints: Hints) -> Result<Self, ImportError> {
        let (contents, file_name) = (Arc::new(formats::open(bytes, &hints)?), file_name.to_owned());
        let (corrections, missing_media) = Default::default();
        Ok(Self { purpose, corrections, missing_media, contents, file_name, hints })
    }

    /// What a file that came with no explanation seems to be.
    pub fn seems(&self) -> Purpose {
        let reading = |purpose| Self { purpose, ..self.clone() }.read().unwrap_or_default();
        let is_dated = |weeks: Vec<PlannedList>| weeks.len() > 1 && most(weeks, |week| !week.date.is_empty());
        match () {
            () if roster::is_one(&reading(Purpose::Roster)) => Purpose::Roster,
            () if is_dated(reading(Purpose::Plan).weeks) => Purpose::Plan,
            () => Purpose::Lists,
        }
    }

    /// Picking a word for a second time takes back the first.
    pub fn correct(&mut self, correction: Correction) {
        let mut opposite = correction.clone();
        if let Correction::Word { is_wanted, .. } = &mut opposite {
            *is_wanted ^= true;
        }
        let undone =
            self.corrections.extract_if(.., |old| *old == opposite).count() > 0 && opposite != correction;
        self.corrections.extend((!undone).then_some(correction));
    }

    pub fn read(&self) -> Result<Reading, ImportError> {
        let (reading, outcome) = self.preview();
        outcome.map(|()| reading)
    }

    /// A limit may be passed under one choice of columns and not another, so the tables come even with an error.
    pub fn preview(&self) -> (Reading, Result<(), ImportError>) {
        let mut reading = Reading::default();
        let outcome = self.fill(&mut reading);
        (reading, outcome)
    }

    fn fill(&self, reading: &mut Reading) -> Result<(), ImportError> {
        let (title, extension) = self.file_name.rsplit_once('.').unwrap_or((&self.file_name, ""));
        let (blocks, mut remarks) = self.contents.blocks(extension, self.purpose, &self.hints)?;
        let mut corrections = self.corrections.clone();
        corrections.sort_by_key(|it| !matches!(it, Correction::Line { follows: true, .. }));
        let has_sheets = blocks.iter().any(|block| block.name != blocks[0].name);
        for block in &blocks {
            let name = if has_sheets { &block.name } else { "" };
            reading.tables.extend(tables::read(block, name, self.purpose, &corrections));
        }
        let gathered = || lists::gather(&reading.tables, &self.missing_media);
        match self.purpose {
            Purpose::Lists => reading.lists = lists::named(gathered()?, title),
            Purpose::Plan => reading.weeks = plan::weeks(gathered()?, &self.hints.groups),
            Purpose::Roster => reading.students = roster::gather(&reading.tables, self.hints.today)?,
        }
        remarks.extend(reading.tables.iter().flat_map(|it| it.remarks(self.purpose == Purpose::Roster)));
        (reading.guesses, reading.skipped) =
            remarks.into_iter().partition(|it| matches!(it.reason, Reason::Guess(_)));
        Ok(())
    }

    /// A sound or image that came in the file.
    pub fn media(&self, id: &MediaId) -> Option<Vec<u8>> {
        let Contents::Archive(archive) = &*self.contents else { return None };
        archive.bytes(&export::media_name(id)).ok()?
    }
}

impl Reading {
    /// Each with its sheet.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &Line)> {
        self.tables.iter().flat_map(|table| table.lines.iter().map(|line| (table.sheet.as_str(), line)))
    }

    /// The same correction for each other line that has the same words or label, or that shares a common doubt.
    pub fn like(&self, correction: &Correction) -> Vec<Correction> {
        if let Correction::Word { sheet, line, column, range, is_wanted: false } = correction {
            let own = self.lines().find(|(its, it)| its == sheet && it.row.line == *line);
            let text =
                own.and_then(|(_, line)| line.row.cell(*column).get(range.clone())).unwrap_or_default();
            return self.doubtful_copies(text).filter(|copy| copy != correction).collect();
        }
        let Correction::Line { sheet, line, role, .. } = correction else { return Vec::new() };
        let is_picked = |(its, it): &(&str, &Line)| its == sheet && it.row.line == *line;
        let (role, follows) = (*role, true);
        let follow = |(sheet, it): (&str, &Line)| Correction::Line {
            sheet: sheet.into(),
            line: it.row.line,
            role,
            follows,
        };
        if role == LineRole::Next {
            return self.even_cuts(is_picked).into_iter().map(follow).collect();
        }
        let spacing = [Guess::TakenAsWords, Guess::TakenAsPhrase].map(Reason::from);
        let doubt = |it: &Line| {
            it.marks.iter().filter_map(Mark::verdict).map(|it| it.reason).find(|it| spacing.contains(it))
        };
        let Some((_, picked)) = self.lines().find(is_picked) else { return Vec::new() };
        // A doubt about spacing says nothing of what is a heading, or is not wanted.
        let common = doubt(picked)
            .filter(|_| !matches!(role, LineRole::Heading | LineRole::LeftOut))
            .filter(|own| self.guesses.iter().filter(|it| it.reason == *own).count() > 2);
        // Two children may share a name.
        let words = Some(wording(picked))
            .filter(|it| !it.is_empty() && (self.students.is_empty() || role == LineRole::Heading));
        // A line that keeps recurring is more likely a label.
        let times = self.lines().map(|(_, line)| wording(line)).fold(HashMap::new(), |mut times, words| {
            *times.entry(words).or_insert(0) += 1;
            times
        });
        let is_like = |line: &Line| {
            (common.is_some() && doubt(line) == common && times[&wording(line)] < 3)
                || words == Some(wording(line))
        };
        self.lines().filter(|it| !is_picked(it) && is_like(it.1)).map(follow).collect()
    }

    /// The lines that cut the rest of a run of words into lists as long as the one above the picked line, if they come out even.
    fn even_cuts(&self, is_picked: impl Fn(&(&str, &Line)) -> bool) -> Vec<(&str, &Line)> {
        let lines = Vec::from_iter(self.lines());
        let mut runs =
            lines.split(|(_, line)| line.marks.iter().all(|mark| mark.taken_as() != Some(Role::Word)));
        let found = runs.find_map(|run| Some((run, run.iter().position(&is_picked)?)));
        let even = found.filter(|(run, length)| *length > 2 && run.len() % length == 0);
        even.into_iter().flat_map(|(run, length)| run.iter().copied().step_by(length).skip(2)).collect()
    }

    /// Drops a word wherever it is in doubt, or was skipped as a repeat and would now take the first one's place.
    fn doubtful_copies<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Correction> + 'a {
        let marks = self.lines().flat_map(|(sheet, line)| line.marks.iter().map(move |mark| (sheet, mark)));
        let copies =
            marks.filter(move |(_, it)| it.role == Role::Word && it.text == text && it.verdict().is_some());
        copies.map(|(sheet, Mark { line, column, start, text, .. })| Correction::Word {
            sheet: sheet.into(),
            line: *line,
            column: *column,
            range: *start..start + text.len(),
            is_wanted: false,
        })
    }
}

/// Its letters alone, or just those of a label such as `Heart word:`.
fn wording(line: &Line) -> String {
    let text = line.row.text();
    let label = text.split_once(": ").or(text.split_once(" - ")).filter(|_| is_capitalised(&text));
    let letters = String::from_iter(label.map_or(&*text, |(label, _)| label).matches(char::is_alphabetic));
    if letters.is_empty() && text.contains(char::is_numeric) { "a number".into() } else { letters }
}

//! Sorts a page's marked words into lists, each with the labels that stand over it.

use super::entry::{Entry, entries};
use super::{line, neighbours, roles};
use crate::prelude::*;

/// Deeper than any real file, so that titles which never end cannot pile up.
const MOST_LABELS: usize = 8;

/// A title, a column's heading, or a cell that names its row.
#[derive(Clone)]
pub(crate) struct Label<'page> {
    pub mark: &'page Mark,
    pub text: String,
    pub role: Role,
}

#[derive(Clone)]
pub(crate) struct List<'page> {
    pub table: &'page Table,
    pub line: usize,
    /// From the outermost in. Those from `nearest` on stand together, with no words between.
    pub titles: Vec<Label<'page>>,
    pub nearest: usize,
    /// Those of its row, its column and its cell.
    pub labels: Vec<Label<'page>>,
    pub entries: Vec<Entry<'page>>,
}

impl<'page> Label<'page> {
    /// A bare number is named by `heading`, as in `Week 1`.
    pub(crate) fn new(mark: &'page Mark, heading: &str) -> Self {
        let heading = if regex_is_match!(r"^\d{1,3}$", &mark.text) { heading } else { "" };
        Self { mark, text: one_line(&format!("{heading} {}", line::wording(mark))), role: mark.role }
    }

    /// Titles of one series, such as weeks, take each other's place. Others stand inside each other.
    fn series(&self) -> Option<String> {
        let first = regex_find!(r"\pL+", &self.text).unwrap_or_default();
        match self.role {
            Role::Title if dates::is_date(&self.text) => Some("date".to_owned()),
            Role::Title if is_a_group(&self.text) => Some("group".to_owned()),
            Role::Title if is_one_of(first, SEASONS) => Some("term".to_owned()),
            Role::Title => is_numbered_name(&self.text).then(|| first.to_lowercase()),
            other => Some(format!("{other:?}")),
        }
    }
}

impl<'page> List<'page> {
    /// The title above the labels that name it, and those.
    pub(crate) fn naming(&self) -> (Option<&Label<'page>>, Vec<&Label<'page>>) {
        let last_title = |end: usize| self.titles[..end].iter().rposition(|it| it.role == Role::Title);
        let own = last_title(self.titles.len()).filter(|at| *at >= self.nearest);
        match own.or(self.titles.len().checked_sub(1)) {
            Some(own) if self.labels.is_empty() => {
                (last_title(own).map(|at| &self.titles[at]), vec![&self.titles[own]])
            }
            own => (own.map(|own| &self.titles[own]), self.labels.iter().collect()),
        }
    }
}

/// Some may be empty, as a holiday is.
pub(crate) fn gather<'page>(
    tables: &'page [Table],
    missing_media: &'page BTreeSet<MediaId>,
) -> Result<Vec<List<'page>>, ImportError> {
    let mut all = Vec::new();
    for sheet in tables.chunk_by(|one, next| one.sheet == next.sheet) {
        let (lists, titles, nearest, fresh, open, last) = Default::default();
        let mut gatherer =
            Gatherer { table: &sheet[0], missing_media, lists, titles, nearest, fresh, open, last };
        sheet.iter().try_for_each(|table| gatherer.read(table))?;
        gatherer.close_fresh();
        share_out(&mut gatherer.lists);
        neighbours::judge(&mut gatherer.lists);
        all.append(&mut gatherer.lists);
    }
    let count = all.iter().filter(|list| !list.entries.is_empty()).count();
    if count > MOST_LISTS || all.len() > 10 * MOST_LISTS { Err(ImportError::TooManyLists) } else { Ok(all) }
}

/// Cuts each list where the teacher says that the next begins. Any titles that stand empty above it take the pieces.
fn share_out(lists: &mut Vec<List<'_>>) {
    let mut shared: Vec<List<'_>> = Vec::new();
    for mut list in lists.drain(..) {
        let entries = std::mem::take(&mut list.entries);
        let goes_on =
            |one: &Entry<'_>, next: &Entry<'_>| !next.mark.begins_a_list || one.mark.line == next.mark.line;
        let mut pieces = entries.chunk_by(goes_on).map(<[_]>::to_vec);
        let first_empty = shared.iter().rposition(|it| !it.entries.is_empty()).map_or(0, |at| at + 1);
        let is_a_week =
            |it: &&mut List<'_>| !it.titles.last().is_some_and(|title| dates::is_holiday(&title.text));
        if pieces.clone().count() > 1 {
            let waiting = shared[first_empty..].iter_mut().filter(is_a_week);
            waiting.zip(&mut pieces).for_each(|(empty, piece)| empty.entries = piece);
        }
        shared.push(List { entries: pieces.next().unwrap_or_default(), ..list.clone() });
        shared.extend(pieces.map(|entries| List { entries, ..list.clone() }));
    }
    *lists = shared;
}

struct Gatherer<'page> {
    table: &'page Table,
    missing_media: &'page BTreeSet<MediaId>,
    lists: Vec<List<'page>>,
    titles: Vec<Label<'page>>,
    nearest: usize,
    /// The titles that have had no words yet.
    fresh: Vec<Label<'page>>,
    /// The lists begun since the last title, by their labels, and the one that had the last word.
    open: HashMap<Vec<String>, usize>,
    last: Option<usize>,
}

impl<'page> Gatherer<'page> {
    fn read(&mut self, table: &'page Table) -> Result<(), ImportError> {
        self.table = table;
        let (mut of_columns, mut of_row) =
            (vec![Vec::new(); table.roles.len()], BTreeMap::<_, Label<'_>>::new());
        let holds_words = |column: &usize| table.roles[*column] == Role::Word;
        let mut has_lists_across = !table.roles.iter().any(|role| role.is_label());
        for line in &table.lines {
            let is_body = line.kind == Kind::Body;
            let named =
                line.marks.iter().filter(|it| is_body && it.role.is_label() && !holds_words(&it.column));
            let named =
                Vec::from_iter(named.map(|it| (it.column, Label::new(it, &table.headings[it.column]))));
            // What is written once holds for the rows below, though a new week has its own date and focus.
            if named.iter().any(|(at, new)| {
                new.role != Role::Group && of_row.get(at).is_none_or(|it| it.text != new.text)
            }) {
                of_row.retain(|_, old| matches!(old.role, Role::Title | Role::Group));
            }
            of_row.extend(named.clone());
            if line.kind == Kind::Headings {
                head_columns(line, &mut of_columns);
            }
            let of_cell = |at: usize| of_row.values().chain(&of_columns[at]).cloned().collect();
            let labels = |at: usize| if line.kind == Kind::Text { Vec::new() } else { of_cell(at) };
            // A week with no words still has its place, whether it is a column or a row.
            if is_body && std::mem::take(&mut has_lists_across) {
                (0..table.roles.len())
                    .filter(holds_words)
                    .for_each(|at| _ = self.list(labels(at), line.row.line, false));
            } else if !named.is_empty() && !line.marks.iter().any(|mark| holds_words(&mark.column)) {
                self.list(of_row.values().cloned().collect(), line.row.line, false);
            }
            for cell in line.marks.chunk_by(|one, next| one.column == next.column) {
                self.read_cell(line, cell, labels(cell[0].column))?;
            }
            of_row.retain(|_, _| self.fresh.is_empty() || line.kind != Kind::Text);
        }
        Ok(())
    }

    fn read_cell(
        &mut self,
        line: &'page Line,
        cell: &'page [Mark],
        labels: Vec<Label<'page>>,
    ) -> Result<(), ImportError> {
        let holds_words = line.kind == Kind::Body && self.table.roles[cell[0].column] == Role::Word;
        let has_several = cell.iter().filter(|mark| mark.role == Role::Word).count() > 1;
        let details = if holds_words { self.details(line, cell[0].column) } else { Vec::new() };
        let (mut list, mut own) = (None, None);
        for mark in cell {
            match mark.role {
                role if role.is_label() && line.kind == Kind::Text => self.entitle(Label::new(mark, "Week")),
                role if role.is_label() && holds_words => (list, own) = (None, Some(Label::new(mark, ""))),
                Role::Sentence if line.kind == Kind::Text || holds_words => self.describe_last(mark),
                Role::Word => {
                    let all = || labels.iter().chain(&own).cloned().collect();
                    let list = *list.get_or_insert_with(|| self.list(all(), mark.line, has_several));
                    self.add(mark, list, &details, has_several)?;
                }
                _ => {}
            }
        }
        // Such as `Half term`, with no words after it.
        if let Some(label) = own.filter(|_| list.is_none()) {
            let list = self.list(labels, line.row.line, false);
            self.lists[list].labels.push(Label { role: Role::Focus, ..label });
        }
        Ok(())
    }

    /// A detail belongs to the words on its left, or to the first words if it is left of them all.
    fn details(&self, line: &'page Line, column: usize) -> Vec<&'page Mark> {
        let roles = &self.table.roles;
        let start = if roles[..column].contains(&Role::Word) { column } else { 0 };
        let end = (column + 1..roles.len()).find(|at| roles[*at] == Role::Word).unwrap_or(roles.len());
        let marks = line.marks[line.marks.partition_point(|it| it.column < start)..].iter();
        let is_a_detail =
            |role| matches!(role, Role::Sentence | Role::Parts | Role::SayAs | Role::Picture | Role::Sound);
        marks
            .take_while(|it| it.column < end)
            .filter(|it| it.column != column && is_a_detail(it.role))
            .collect()
    }

    /// What is said of a whole row of words is a sentence only for those that are in it.
    fn add(
        &mut self,
        mark: &'page Mark,
        list: usize,
        details: &[&'page Mark],
        is_one_of_several: bool,
    ) -> Result<(), ImportError> {
        self.last = None;
        for mut entry in entries(mark)? {
            let details = details.chunk_by(|one, next| (one.role, next.role) == (Role::Parts, Role::Parts));
            for marks in details.filter(|marks| !is_one_of_several || mentions(&marks[0].text, &mark.text)) {
                entry.describe(marks, self.missing_media);
            }
            self.lists[list].entries.push(entry);
            self.last = Some(list);
        }
        if self.lists[list].entries.len() > WordList::MOST_WORDS {
            Err(ImportError::TooManyWords)
        } else {
            Ok(())
        }
    }

    /// A sentence after its word, or on a later line that has the word in it.
    fn describe_last(&mut self, mark: &'page Mark) {
        let list = self.last.filter(|_| self.fresh.is_empty());
        let Some(entry) = list.and_then(|list| self.lists[list].entries.last_mut()) else { return };
        let is_beside = entry.mark.line == mark.line && mark.is_set_off;
        if is_beside || mark.is_sure || mentions(line::wording(mark), &entry.word.text) {
            entry.describe(&[mark], self.missing_media);
        }
    }

    fn entitle(&mut self, mut label: Label<'page>) {
        let series = label.series().filter(|_| label.role == Role::Title);
        if self.fresh.len() == MOST_LABELS
            || (series.is_some() && self.fresh.iter().any(|it| it.series() == series))
        {
            self.close_fresh();
        }
        if !self.fresh.is_empty() && is_sentence(&label.text) && !label.text.contains(char::is_numeric) {
            label.role = Role::Focus;
        }
        // A date or note above a title was about the words before it.
        if label.role == Role::Title && self.fresh.iter().all(|above| above.role != Role::Title) {
            self.fresh.clear();
        }
        let is_half_term = dates::is_holiday(&label.text) && has_one_of(&label.text, "half");
        self.fresh.push(label);
        is_half_term.then(|| self.close_fresh());
    }

    /// Titles that get no words make an empty list.
    fn close_fresh(&mut self) {
        self.fresh.last().map(|label| label.mark.line).map(|line| self.list(Vec::new(), line, false));
    }

    /// The list that has these labels. A cell that `is_whole_list` begins another, unless it follows straight on.
    fn list(&mut self, labels: Vec<Label<'page>>, line: usize, is_whole_list: bool) -> usize {
        if let Some(last) = self.fresh.last() {
            // A title of no series replaces only the innermost, so that `Stretch` stays inside `Unit 1`.
            let innermost = self.titles.iter().rposition(|old| old.role == Role::Title).unwrap_or(0);
            let from = |new: &Label<'_>| {
                if std::ptr::eq(new, last) && last.series().is_none() { innermost } else { 0 }
            };
            let replaced =
                |new| (from(new)..self.titles.len()).find(|at| self.titles[*at].series() == new.series());
            self.titles.truncate(self.fresh.iter().filter_map(replaced).min().unwrap_or(MOST_LABELS));
            self.nearest = self.titles.len();
            self.titles.append(&mut self.fresh);
            self.open.clear();
        }
        let has_more = labels.iter().any(|label| label.role != Role::Focus && label.role != Role::Group);
        let key = Vec::from_iter(
            labels.iter().filter(|it| it.role != Role::Focus || !has_more).map(|it| it.text.clone()),
        );
        let is_named_here =
            is_whole_list && labels.iter().any(|it| it.role == Role::Title && it.mark.line == line);
        let goes_on =
            |list: &usize| !is_named_here || self.lists[*list].line == line || self.last == Some(*list);
        if let Some(list) = self.open.get(&key).copied().filter(goes_on) {
            let is_an_echo = |new: &&Label<'_>| {
                self.lists[list].labels.iter().any(|it| it.text == new.text && it.mark.line < new.mark.line)
            };
            labels.iter().filter(is_an_echo).for_each(|echo| echo.mark.take_as(echo.role));
            return list;
        }
        self.open.insert(key, self.lists.len());
        let (table, titles, nearest) = (self.table, self.titles.clone(), self.nearest);
        self.lists.push(List { table, line, titles, nearest, labels, entries: Vec::new() });
        self.lists.len() - 1
    }
}

/// A heading with nothing above it also stands over the blanks on its right, as a merged cell does.
fn head_columns<'page>(line: &'page Line, of_columns: &mut [Vec<Label<'page>>]) {
    let corner = Some(line.row.cell(0)).filter(|cell| roles::named(cell).is_some()).unwrap_or_default();
    let own = HashMap::<_, _>::from_iter(
        line.marks.iter().filter(|it| it.role.is_label()).map(|it| (it.column, it)),
    );
    let mut last = None;
    for (column, labels) in of_columns.iter_mut().enumerate() {
        if !line.row.cell(column).is_empty() || !labels.is_empty() {
            last = own.get(&column).map(|mark| Label::new(mark, corner));
        }
        labels.extend(last.clone().filter(|_| labels.len() < MOST_LABELS));
    }
}

//! Turns tables into checked words in named lists, and accounts for everything else.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use lessons::{MediaId, Picture, Word, WordList, WordProblem, free_name, one_line, spelling};

use super::line::{self, Reading};
use super::neighbours::{self, Entry};
use super::prose::not_a_word;
use super::roles::named_role;
use super::table::{Item, Role, Table};
use super::{Imported, ImportedList};
use crate::columns::filled_cells_by_column;
use crate::evidence::{self, Cut};
use crate::export::media_named;
use crate::hints::Settled;
use crate::remark::quoted;
use crate::shape::{
    after_marker, is_one_of, is_sentence, mentions, most, without_markers, without_marks, word_count,
};
use crate::{ImportError, Line, LineRole, MOST_LISTS, Reason, Remark, Row};

pub(super) fn gather(
    tables: &[Table],
    file_title: &str,
    missing_media: &BTreeSet<MediaId>,
    settled: &Settled,
) -> Result<(Imported, Vec<Line>), ImportError> {
    let has_sheets = tables.iter().any(|table| table.sheet != tables[0].sheet);
    let role_of = |table: &Table, line| {
        settled.get(&(if has_sheets { table.sheet.clone() } else { String::new() }, line)).copied()
    };
    let resettled = Vec::from_iter(
        tables.iter().filter(|_| !settled.is_empty()).map(|it| it.settled(|line| role_of(it, line))),
    );
    let tables = if settled.is_empty() { tables } else { &resettled };
    let mut gatherer =
        Gatherer { file_title, has_sheets, missing_media: missing_media.clone(), ..Gatherer::default() };
    for (index, table) in tables.iter().enumerate() {
        let roles = table.items.iter().filter_map(|item| Some((item.line(), role_of(table, item.line())?)));
        gatherer.settled.extend(roles);
        gatherer.take_table(table)?;
        if tables.get(index + 1).is_none_or(|next| next.sheet != table.sheet) {
            gatherer.set_title(None);
            gatherer.finish_sheet();
        }
    }
    Ok((gatherer.imported, gatherer.all_lines))
}

#[derive(Default)]
struct Gatherer<'source> {
    file_title: &'source str,
    has_sheets: bool,
    missing_media: BTreeSet<MediaId>,
    sheet: &'source str,
    title: Option<Title<'source>>,
    /// The lists begun since the last title, by the name that the source gave them.
    open: BTreeMap<String, OpenList>,
    /// This sheet's earlier lists.
    ended: Vec<OpenList>,
    names: HashSet<String>,
    remarks: Vec<Remark>,
    imported: Imported,
    /// The teacher's word on this sheet's lines, and what each is taken for.
    settled: HashMap<usize, LineRole>,
    lines: BTreeMap<usize, (String, LineRole)>,
    all_lines: Vec<Line>,
}

struct Title<'source> {
    line: usize,
    text: &'source str,
    is_used: bool,
}

struct OpenList {
    index: usize,
    /// It has only the name of its sheet or file.
    is_untitled: bool,
    entries: Vec<Entry>,
}

/// A column of words, and the columns that tell more about them.
struct Group {
    words: usize,
    details: Vec<(usize, Role)>,
    list_name: String,
    /// Most of its cells hold one word.
    has_one_a_cell: bool,
}

impl<'source> Gatherer<'source> {
    fn take_table(&mut self, table: &'source Table) -> Result<(), ImportError> {
        self.sheet = &table.sheet;
        let groups = groups(table);
        let name_columns =
            Vec::from_iter((0..table.roles.len()).filter(|at| table.roles[*at] == Role::ListName));
        self.report_unused_columns(table, &groups, &name_columns);
        let headings = table.headings();
        let mut row_names = vec![String::new(); name_columns.len()];
        for item in &table.items {
            let role = match item {
                Item::Entry(_) if headings.is_some_and(|headings| headings.line == item.line()) => None,
                Item::Remark(remark) if !remark.reason.is_about_its_line() => None,
                Item::Title(..) => Some(LineRole::Heading),
                _ => Some(LineRole::LeftOut),
            };
            if let Some(role) =
                role.filter(|role| *role == LineRole::Heading || !self.lines.contains_key(&item.line()))
            {
                self.lines.insert(item.line(), (table.text_of(item), role));
            }
            match item {
                Item::Remark(remark) => self.remarks.push(remark.clone()),
                Item::Title(line, text)
                    if self.title.as_ref().is_some_and(|title| !title.is_used)
                        && is_sentence(text)
                        && !text.contains(char::is_numeric) =>
                {
                    self.remark(*line, text, Reason::Prose);
                }
                Item::Title(line, text) => {
                    self.set_title(Some(Title { line: *line, text, is_used: false }));
                    row_names.fill(String::new());
                }
                Item::Entry(row) if headings.is_some_and(|headings| std::ptr::eq(headings, row)) => {}
                Item::Entry(row) => {
                    // A name that is written once, or in merged cells, holds for the rows below.
                    let columns = name_columns.iter().copied().zip(&mut row_names);
                    for (column, row_name) in columns.filter(|(column, _)| !row.cell(*column).is_empty()) {
                        let is_number = !table.is_exact && row.cell(column).chars().all(char::is_numeric);
                        let heading = headings.filter(|_| is_number).map_or("", |row| row.cell(column));
                        *row_name = one_line(&format!("{heading} {}", row.cell(column)));
                    }
                    for group in &groups {
                        let names =
                            row_names.iter().chain([&group.list_name]).filter(|name| !name.is_empty());
                        let name = Vec::from_iter(names.cloned()).join(" – ");
                        self.take_cell(table, row, group, &name)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn take_cell(&mut self, table: &Table, row: &Row, group: &Group, name: &str) -> Result<(), ImportError> {
        let cell = row.cell(group.words);
        if cell.is_empty() {
            if let Some(detail) =
                group.details.iter().map(|(column, _)| row.cell(*column)).find(|cell| !cell.is_empty())
            {
                self.remark(row.line, detail, WordProblem::Empty.into());
            }
            return Ok(());
        }
        let is_plain = || {
            table.has_headings
                && !cell.contains(['\n', '.'])
                && spelling(cell).is_ok()
                && word_count(cell) == 1
        };
        if table.is_exact
            || is_plain()
            || self.settled.get(&row.line) == Some(&LineRole::Entry) && spelling(cell).is_ok()
        {
            return self.take_word(table, row, group, name, cell, "");
        }
        for text in cell.lines().map(str::trim).filter(|text| !text.is_empty()) {
            let reading = line::read(text);
            let doubt = match &reading {
                Reading::Run(_) => Some(Reason::TakenAsWords),
                _ if !group.has_one_a_cell => None,
                Reading::Words(words) | Reading::TitledWords(_, words) => {
                    (words.len() > 1 && text.contains([',', ':', ';'])).then_some(Reason::TakenAsWords)
                }
                Reading::WordAndSentence(word, sentence) => {
                    (!mentions(sentence, word)).then_some(Reason::TakenAsMeaning)
                }
                Reading::Title(_) | Reading::Prose => None,
            };
            self.remarks.extend(doubt.map(|reason| Remark::new(row.line, text, reason)));
            match reading {
                Reading::Words(words) | Reading::Run(words) => {
                    words.iter().try_for_each(|word| self.take_word(table, row, group, name, word, ""))?;
                }
                Reading::WordAndSentence(word, sentence) => {
                    self.take_word(table, row, group, name, &word, &sentence)?
                }
                Reading::TitledWords(title, words) => {
                    words.iter().try_for_each(|word| self.take_word(table, row, group, &title, word, ""))?;
                }
                Reading::Title(_) => self.remark(row.line, text, Reason::UnusedHeading),
                Reading::Prose => self.remarks.push(not_a_word(row.line, text)),
            }
        }
        Ok(())
    }

    fn take_word(
        &mut self,
        table: &Table,
        row: &Row,
        group: &Group,
        name: &str,
        text: &str,
        sentence: &str,
    ) -> Result<(), ImportError> {
        let in_parts = || evidence::cut(text).filter(|(_, cut)| *cut == Cut::Surely).map(|(word, _)| word);
        let mut word = match spelling(text) {
            Ok(text) => Word::new(text),
            Err(WordProblem::Character(_)) if let Some(word) = in_parts() => word,
            // A long paragraph or web address beside the words is only skipped.
            Err(WordProblem::TooLong) if word_count(text) <= 4 && !text.contains(['/', '@', '_']) => {
                return Err(ImportError::EntryTooLong { line: row.line });
            }
            Err(problem) => {
                self.remark(row.line, text, problem.into());
                return Ok(());
            }
        };
        let details = group.details.iter().map(|(column, role)| (*role, row.cell(*column)));
        for (role, cell) in details.chain([(Role::Sentence, sentence)]).filter(|(_, cell)| !cell.is_empty()) {
            match with_detail(&word, role, cell) {
                Ok(fuller) if fuller.media().any(|id| self.missing_media.contains(id)) => {
                    self.remark(row.line, &word.text, Reason::MissingMedia);
                }
                Ok(fuller) => word = fuller,
                Err(reason) => self.remark(row.line, cell, reason),
            }
        }
        let is_marked =
            after_marker(table.written.get(&row.line).map_or(row.cell(group.words), String::as_str))
                .is_some();
        let could_be_a_title = !is_marked && word.sentence.is_empty() && row.filled().count() == 1;
        let is_settled = table.is_own || self.settled.contains_key(&row.line);
        self.add(name, Entry { word, line: row.line, is_settled, could_be_a_title })
    }

    fn add(&mut self, name: &str, entry: Entry) -> Result<(), ImportError> {
        if !self.open.contains_key(name) {
            let index = self.imported.lists.len();
            if index == MOST_LISTS {
                return Err(ImportError::TooManyLists);
            }
            let is_untitled = name.is_empty() && self.title.is_none();
            let unique_name = self.name_list(name);
            self.imported.lists.push(ImportedList { name: unique_name, words: Vec::new() });
            self.open.insert(name.to_owned(), OpenList { index, is_untitled, entries: Vec::new() });
        }
        let Some(list) = self.open.get_mut(name) else { return Ok(()) };
        list.entries.push(entry);
        if list.entries.len() > WordList::MOST_WORDS { Err(ImportError::TooManyWords) } else { Ok(()) }
    }

    fn close(&mut self, OpenList { index, is_untitled, entries }: OpenList, title: Option<Entry>) {
        if let Some(Entry { word, line, .. }) = title {
            self.lines.entry(line).and_modify(|(_, role)| *role = LineRole::Heading);
            if is_untitled && named_role(&word.text).is_none() {
                self.imported.lists[index].name = self.name_list(&word.text);
            }
        }
        let mut seen = HashSet::new();
        for Entry { word, line, .. } in entries {
            self.lines.entry(line).and_modify(|(_, role)| *role = LineRole::Entry);
            if seen.insert((word.text.clone(), word.sentence.clone())) {
                self.imported.lists[index].words.push(word);
            } else {
                self.remark(line, &word.text, Reason::Repeated);
            }
        }
    }

    fn name_list(&mut self, given: &str) -> String {
        let title = self.title.as_mut().filter(|_| given.is_empty()).map_or("", |title| {
            title.is_used = true;
            title.text
        });
        let is_default_sheet = is_one_of(
            self.sheet.trim_end_matches(|letter: char| letter.is_numeric() || letter == ' '),
            "sheet table tabelle feuil hoja",
        );
        let names = [given, title, if is_default_sheet { "" } else { self.sheet }, self.file_title];
        let name = names
            .into_iter()
            .map(one_line)
            .find(|name| !name.is_empty())
            .unwrap_or_else(|| "Words".to_owned());
        let name = free_name(&name, |name| self.names.contains(&name.to_lowercase()));
        self.names.insert(name.to_lowercase());
        name
    }

    fn set_title(&mut self, title: Option<Title<'source>>) {
        if let Some(old) = std::mem::replace(&mut self.title, title).filter(|old| !old.is_used) {
            self.remark(old.line, old.text, Reason::UnusedHeading);
        }
        self.ended.extend(std::mem::take(&mut self.open).into_values());
    }

    fn report_unused_columns(&mut self, table: &Table, groups: &[Group], name_columns: &[usize]) {
        let used = groups
            .iter()
            .flat_map(|group| group.details.iter().map(|(column, _)| *column).chain([group.words]));
        let used: HashSet<_> =
            used.chain(name_columns.iter().copied().filter(|_| !groups.is_empty())).collect();
        let line = table.rows().next().map_or(1, |row| row.line);
        for (column, cells) in filled_cells_by_column(table.body(), 3).iter().enumerate() {
            let is_numbering = cells.iter().all(|cell| cell.len() < 5 && !cell.contains(char::is_alphabetic));
            if !used.contains(&column) && !is_numbering {
                let heading =
                    table.headings().map(|row| row.cell(column)).filter(|heading| !heading.is_empty());
                self.remark(line, heading.unwrap_or(&cells.join(", ")), Reason::UnusedColumn);
                // A few words under a heading that most rows leave empty may be the rest of their lines.
                let filled = || table.body().filter(|row| !row.cell(column).is_empty());
                if heading.is_some() && filled().count() * 2 <= table.body().count() {
                    let words = filled()
                        .filter(|row| row.cell(column).len() > 1 && word_count(row.cell(column)) == 1);
                    words.for_each(|row| self.remark(row.line, row.cell(column), Reason::UnusedColumn));
                }
            }
        }
    }

    fn remark(&mut self, line: usize, text: &str, reason: Reason) {
        self.remarks.push(Remark::new(line, text, reason));
    }

    fn finish_sheet(&mut self) {
        let mut lists = std::mem::take(&mut self.ended);
        let titles =
            neighbours::judge(lists.iter_mut().map(|list| &mut list.entries).collect(), &mut self.remarks);
        lists.into_iter().zip(titles).for_each(|(list, title)| self.close(list, title));
        self.remarks.sort_by_key(|remark| remark.line);
        let unused = self.remarks.iter().filter(|remark| remark.reason == Reason::UnusedHeading);
        let unused: HashSet<_> = unused.map(|remark| remark.line).collect();
        self.remarks
            .retain(|remark| !(remark.reason == Reason::TakenAsHeading && unused.contains(&remark.line)));
        let (settled, sheet) =
            (std::mem::take(&mut self.settled), if self.has_sheets { self.sheet } else { "" });
        let is_settled = |it: &Remark| {
            it.reason.is_guess() && it.reason.is_about_its_line() && settled.contains_key(&it.line)
        };
        self.remarks.retain(|remark| !is_settled(remark));
        self.remarks.dedup_by(|next, one| {
            (one.line, &one.text) == (next.line, &next.text)
                && one.reason.is_guess()
                && next.reason.is_guess()
        });
        for (line, (text, role)) in std::mem::take(&mut self.lines) {
            let role = settled.get(&line).copied().unwrap_or(role);
            self.all_lines.push(Line { sheet: sheet.to_owned(), line, text: quoted(&text), role });
        }
        for mut remark in self.remarks.drain(..) {
            sheet.clone_into(&mut remark.sheet);
            if remark.reason.is_guess() { &mut self.imported.guesses } else { &mut self.imported.skipped }
                .push(remark);
        }
    }
}

/// A detail belongs to the words on its left, or to the first words if it is left of them all.
fn groups(table: &Table) -> Vec<Group> {
    let headings = table.headings();
    let mut groups: Vec<Group> = Vec::new();
    let mut leading = Vec::new();
    for (column, role) in table.roles.iter().copied().enumerate() {
        match role {
            Role::Word => {
                let heading = headings.map_or("", |row| row.cell(column));
                let name =
                    if named_role(heading).is_some() { table.upper_headings.cell(column) } else { heading };
                groups.push(Group {
                    words: column,
                    details: std::mem::take(&mut leading),
                    list_name: one_line(name),
                    has_one_a_cell: most(
                        table.body().take(200).map(|row| row.cell(column)).filter(|cell| !cell.is_empty()),
                        |cell| word_count(without_marks(without_markers(cell))) == 1,
                    ),
                });
            }
            Role::ListName | Role::Unused => {}
            _ => {
                let details = groups.last_mut().map_or(&mut leading, |group| &mut group.details);
                if details.iter().all(|(_, taken)| *taken != role) {
                    details.push((column, role));
                }
            }
        }
    }
    groups
}

fn with_detail(word: &Word, role: Role, cell: &str) -> Result<Word, Reason> {
    let mut word = word.clone();
    match role {
        Role::Sentence if !word.sentence.is_empty() => return Err(Reason::Translation),
        Role::Sentence => word.sentence = cell.to_owned(),
        Role::SayAs => word.say_as = cell.to_owned(),
        Role::Parts => word.parts = vec![cell.to_owned()],
        Role::Sound => word.sound = Some(media_named(cell).ok_or(Reason::MissingMedia)?),
        Role::Picture if cell.contains('.') => return Err(Reason::MissingMedia),
        Role::Picture => {
            let image = media_named(cell).map(Picture::Image);
            word.picture = Some(image.map_or_else(|| Picture::emoji(cell), Ok).map_err(Reason::Detail)?);
        }
        Role::Word | Role::ListName | Role::Unused => {}
    }
    word.checked().map_err(Reason::Detail)
}

//! Word lists from a file or from pasted text.
//!
//! Every source becomes [`Table`]s whose columns have guessed roles. The teacher may correct those, and
//! [`gather`] then makes the lists.

mod gather;
mod grid;
mod headings;
mod line;
mod neighbours;
mod plain;
mod prose;
mod roles;
pub(crate) mod table;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lessons::{MediaId, Word, WordList};
use serde::Serialize;

use super::formats::archive::Archive;
use super::formats::{self, Block, BlockKind, Contents};
use super::hints::Settled;
use super::shape::is_one_of;
use super::{Hints, ImportError, Layout, Line, LineRole, Reason, Remark, email, export};
use table::{Role, Table};

/// Ten full lists. Beyond that, a file is refused before any time is spent on understanding it.
const MOST_ROWS: usize = 10 * WordList::MOST_WORDS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Imported {
    /// None is empty, and no two share a name.
    pub lists: Vec<ImportedList>,
    pub skipped: Vec<Remark>,
    /// What was used but could have meant something else.
    pub guesses: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ImportedList {
    pub name: String,
    pub words: Vec<Word>,
}

/// A file that has been opened, and how its columns are understood.
///
/// ```
/// use wordwren_import::{Hints, ListSource, Role};
///
/// let mut source = ListSource::read(b"big\tlarge\nsmall\tlittle", "Sizes.txt", &Hints::default())?;
/// assert_eq!(source.lists()?.lists[0].words.len(), 4);
/// source.set_role(source.layouts()[0].table, 1, Role::Sentence);
/// assert_eq!(source.lists()?.lists[0].words[1].sentence, "little");
/// # Ok::<(), wordwren_import::ImportError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ListSource {
    title: String,
    tables: Vec<Table>,
    media: BTreeMap<MediaId, Arc<[u8]>>,
    missing_media: BTreeSet<MediaId>,
    settled: Settled,
}

impl ListSource {
    /// `file_name` names a list that has no title of its own.
    pub fn read(bytes: &[u8], file_name: &str, hints: &Hints) -> Result<Self, ImportError> {
        let (title, extension) = file_name.rsplit_once('.').unwrap_or((file_name, ""));
        let mut source = Self { title: title.to_owned(), ..Self::default() };
        let contents = formats::open(bytes, hints)?;
        if contents.row_count() > MOST_ROWS {
            return Err(ImportError::TooManyEntries);
        }
        match contents {
            Contents::Text { text, encoding_guess } => {
                source.tables = match hints.separator.as_deref().filter(|separator| !separator.is_empty()) {
                    Some(separator) => plain::read_at(&text, separator)?,
                    None => plain::read(&text, is_one_of(extension, "csv tsv tab"))?,
                };
                source.tables.push(Table::of_remarks(encoding_guess));
            }
            Contents::Blocks(blocks) if blocks.is_empty() => return Err(ImportError::Empty),
            Contents::Blocks(blocks) => {
                let count = blocks.len();
                let tables =
                    blocks.into_iter().zip(1..).flat_map(|(block, number)| read_block(block, number < count));
                source.tables = tables.collect();
            }
            Contents::Archive(archive) => source.read_bundle(archive)?,
        }
        Ok(source)
    }

    fn read_bundle(&mut self, mut archive: Archive<'_>) -> Result<(), ImportError> {
        let Some(text) = archive.text(export::BUNDLE_LIST)? else {
            let is_anki = archive.has("collection.anki2");
            return Err(ImportError::Unsupported(if is_anki {
                "Anki packages, only its “Notes in Plain Text”"
            } else {
                "this kind of zip file"
            }));
        };
        self.tables = plain::read(&text, true)?;
        for id in self.lists()?.lists.iter().flat_map(|list| &list.words).flat_map(Word::media) {
            if !self.media.contains_key(id) {
                self.media
                    .extend(archive.bytes(&export::media_name(id))?.map(|bytes| (id.clone(), bytes.into())));
            }
        }
        Ok(())
    }

    /// The lists, under the columns as they now stand. There may be none.
    pub fn lists(&self) -> Result<Imported, ImportError> {
        Ok(self.gathered()?.0)
    }

    /// Every line that holds anything, and what it is taken for.
    pub fn lines(&self) -> Vec<Line> {
        self.gathered().map(|(_, lines)| lines).unwrap_or_default()
    }

    /// `sheet` is as in a [`Line`] or a [`Remark`].
    pub fn set_line(&mut self, sheet: &str, line: usize, role: LineRole) {
        self.settled.insert((sheet.to_owned(), line), role);
    }

    fn gathered(&self) -> Result<(Imported, Vec<Line>), ImportError> {
        gather::gather(&self.tables, &self.title, &self.missing_media, &self.settled)
    }

    /// A sound or image that came in the file.
    pub fn media(&self, id: &MediaId) -> Option<&Arc<[u8]>> {
        self.media.get(id)
    }

    /// Says that a sound or image which the file names is not to be had. Its words then come without it.
    pub fn set_missing(&mut self, id: MediaId) {
        self.missing_media.insert(id);
    }

    pub fn layouts(&self) -> Vec<Layout<Role>> {
        self.tables.iter().enumerate().filter_map(|(index, table)| table.layout(index)).collect()
    }

    pub fn set_role(&mut self, table: usize, column: usize, role: Role) {
        if let Some(table) = self.tables.get_mut(table) {
            table.roles.get_mut(column).into_iter().for_each(|old| *old = role);
            table.forget(&Reason::TakenAsWordColumns);
        }
    }

    pub fn set_has_headings(&mut self, table: usize, has_headings: bool) {
        if let Some(table) = self.tables.get_mut(table) {
            table.has_headings = has_headings;
            table.forget(if has_headings { &Reason::TakenAsWordColumns } else { &Reason::TakenAsHeading });
        }
    }
}

fn read_block(Block { kind, mut rows }: Block, is_followed: bool) -> Vec<Table> {
    let mut remarks = plain::cut_at_star(&mut rows);
    let mut tables = match &kind {
        BlockKind::Paragraphs => {
            remarks.extend(email::strip(&mut rows));
            vec![prose::read(&rows, is_followed)]
        }
        BlockKind::Sheet { name, hidden: true } => {
            remarks = vec![Remark::new(1, name, Reason::HiddenSheet)];
            Vec::new()
        }
        BlockKind::Sheet { .. } | BlockKind::Table => grid::read(rows, None),
    };
    tables.push(Table::of_remarks(remarks));
    if let BlockKind::Sheet { name, .. } = kind {
        tables.iter_mut().for_each(|table| table.sheet.clone_from(&name));
    }
    tables
}

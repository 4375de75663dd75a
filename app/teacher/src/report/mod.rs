//! Reports, as plain functions from a class's records to a document, HTML, CSV or JSON.

mod access;
mod attempts;
mod attention;
mod brief;
pub(crate) mod cards;
pub(crate) mod chart;
mod child;
mod class;
mod document;
pub(crate) mod goals;
mod html;
mod json;
mod markbook;
pub(crate) mod marks;
mod misses;
mod paper;
mod parents;
pub(crate) mod prelude;
mod pupil;

mod scope;
mod snapshot;
mod spreadsheet;
mod time;
mod today;
pub mod wording;

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};
use lessons::ListId;
use lessons::progress::{Games, Goal, Summary, WordProgress};
use serde_json::Value;
use tempfile::NamedTempFile;
pub(crate) use tempfile::TempPath;
use ui::Failure;

use self::attempts::Attempts;
pub(crate) use self::attempts::InFull;
pub(crate) use self::attention::{Alert, Trouble, is_taken};
use self::brief::Brief;
pub use self::document::*;
pub(crate) use self::misses::{Miss, Misspelling};
pub use self::paper::{Handout, Paper};
use self::pupil::Pupil;
pub use self::scope::{Among, Scope};
pub use self::snapshot::{Snapshot, read};
pub use self::spreadsheet::Rows;
pub(crate) use self::today::{ChildToday, Outlook, SmallGroup, read_today};
use crate::activities::CHAPTERS;

pub type Child<'a> = (Pupil, Summary<'a>);

/// What one activity adds to the reports. A section with nothing to say is `None`.
pub(crate) struct Chapter {
    pub child: fn(&Child, &InFull) -> Vec<Option<Section>>,
    /// The few sentences with which any report on a child begins.
    pub opening: fn(&Child) -> Option<Section>,
    /// For the single printed page about a child.
    pub page: fn(&Child) -> Vec<Option<Section>>,
    pub class: fn(&[Brief]) -> Vec<Option<Section>>,
    /// A goal's line, over the results that it is judged by.
    pub goal: fn(&Summary, &Goal) -> Option<Chart>,
    /// Objects whose fields join those of each student, and those of the whole report.
    pub child_json: fn(&Child, &Games) -> Value,
    pub class_json: fn(&[Brief]) -> Value,
}

impl Chapter {
    pub(crate) const EMPTY: Self = Self {
        child: |_, _| Vec::new(),
        opening: |_| None,
        page: |_| Vec::new(),
        class: |_| Vec::new(),
        goal: |_, _| None,
        child_json: |_, _| Value::Null,
        class_json: |_| Value::Null,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Html,
    /// HTML with just one sheet for each child.
    Pages,
    Sheet(Sheet),
    Csv(Rows),
    Json,
}

/// What else can be printed from the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Sheet {
    /// The class on two pages
    Summary,
    /// Children by tests
    Markbook,
    /// A page in plain words for each family
    Parents,
    /// Each child's goals and notes, for a review
    Goals,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Html | Self::Pages | Self::Sheet(_) => "html",
            Self::Csv(_) => "csv",
            Self::Json => "json",
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Snapshot(#[from] store::Error),
    #[error("the report could not be written: {0}")]
    Writing(#[from] io::Error),
    #[error("{} could not be written: {cause}. Choose another folder or name.", path.display())]
    File { path: PathBuf, cause: io::Error },
}

/// The figures of one child, or of a class.
pub struct Report<'a> {
    pub snapshot: &'a Snapshot,
    pub scope: &'a Scope,
}

/// A report for the screen.
#[derive(Debug)]
pub struct Shown {
    pub document: Document,
    /// The lists that have results, the most recently used first.
    pub lists: Vec<(ListId, String)>,
    /// Those of one child, the hardest first, each with the list that it was last asked from.
    pub hard_words: Vec<(String, Option<ListId>)>,
}

impl Report<'_> {
    pub fn shown(&self) -> Result<Shown, Error> {
        let each = self.snapshot.each(self.scope, |child @ (_, progress), attempts| {
            let list =
                |word: &WordProgress| Some(ListId(progress.tries[*word.tries.last()?].list()?.to_owned()));
            let hard_words = || progress.hard_words().map(|word| (word.word.clone(), list(word))).collect();
            let alone = (!self.snapshot.is_class).then(|| self.on_child(child, attempts)).transpose()?;
            Ok((Brief::of(child), alone.map(|document| (document, hard_words()))))
        })?;
        let (briefs, mut alone): (Vec<_>, Vec<_>) = each.into_iter().unzip();
        let (document, hard_words) =
            alone.pop().flatten().unwrap_or_else(|| (self.on_class(&briefs), Vec::new()));
        let lists = briefs.iter().flat_map(|brief| &brief.lists).sorted_by_key(|list| Reverse(list.last));
        let lists = lists.filter_map(|list| Some((list.list.clone()?, list.name.clone()))).collect();
        Ok(Shown { document, lists, hard_words })
    }

    pub fn write(&self, format: Format, out: &mut impl Write) -> Result<(), Error> {
        match format {
            Format::Csv(rows) => spreadsheet::write(self, rows, out),
            Format::Json => json::write(self, out),
            _ => Ok(html::write(&self.sheets(format)?, self.scope.is_large_print, false, out)?),
        }
    }

    /// A page that opens the browser's print dialog.
    pub(crate) fn for_printing(&self, format: Format, data_folder: &Path) -> Result<TempPath, Failure> {
        let sheets = self.sheets(format)?;
        for_printing(data_folder, |file| html::write(&sheets, self.scope.is_large_print, true, file))
    }

    pub fn save(&self, format: Format, path: &Path) -> Result<(), Error> {
        store::replace_file_with(path, |file| self.write(format, file)).map_err(|error| match error {
            Error::Writing(cause) => Error::File { path: path.into(), cause },
            error => error,
        })
    }

    fn on_child(&self, child @ (pupil, progress): &Child, attempts: &Attempts) -> Result<Document, Error> {
        let whole = |in_full: &InFull| child::whole(child, in_full, self.scope, CHAPTERS);
        Ok(self.titled(&pupil.label, attempts.in_full(progress, |_| true, whole)?))
    }

    fn on_class(&self, children: &[Brief]) -> Document {
        self.titled(&t!("report-class"), class::whole(children, CHAPTERS))
    }

    fn titled(&self, title: &str, sections: Vec<Section>) -> Document {
        let scope = chain([self.scope.in_words()], self.snapshot.caveat()).join(" · ");
        Document { title: title.to_owned(), scope, sections }
    }

    /// A class's whole report ends with a page for each child.
    fn sheets(&self, format: Format) -> Result<Vec<Document>, Error> {
        let is_pooled = self.snapshot.is_class
            && matches!(format, Format::Html | Format::Sheet(Sheet::Markbook | Sheet::Summary));
        let each = self.snapshot.each(self.scope, |child, attempts| {
            let own = match format {
                Format::Html if !self.snapshot.is_class => Some(self.on_child(child, attempts)?),
                _ => self.sheet_of(child, format),
            };
            Ok((is_pooled.then(|| Brief::of(child)), own))
        })?;
        let (briefs, own): (Vec<_>, Vec<_>) = each.into_iter().unzip();
        let briefs = Vec::from_iter(briefs.into_iter().flatten());
        let markbook = |section| self.titled(&t!("markbook"), vec![section]);
        let mut documents = match format {
            Format::Html if is_pooled => vec![self.on_class(&briefs)],
            Format::Sheet(Sheet::Summary) if is_pooled => {
                vec![self.titled(&t!("report-class"), class::summary_sheet(&briefs))]
            }
            _ => markbook::sections(&briefs).into_iter().map(markbook).collect(),
        };
        documents.extend(own.into_iter().flatten());
        let nothing = match format {
            _ if !documents.is_empty() => return Ok(documents),
            Format::Sheet(Sheet::Markbook) => markbook::empty(),
            Format::Sheet(Sheet::Goals) => Section::of_text(Part::Overview, t!("goals"), t!("goals.none")),
            _ => Section::of_text(Part::Overview, t!("students"), t!("report-no-children")),
        };
        Ok(vec![self.titled(&t!("report-class"), vec![nothing])])
    }

    fn sheet_of(&self, child @ (pupil, _): &Child, format: Format) -> Option<Document> {
        let is_class = self.snapshot.is_class;
        Some(match format {
            Format::Sheet(Sheet::Parents) => {
                self.titled(&t!("parents.title", name = &pupil.label), parents::page(child))
            }
            Format::Sheet(Sheet::Goals) if !(is_class && pupil.aims.is_empty()) => {
                self.titled(&t!("goals.review", name = &pupil.label), goals::review(child, CHAPTERS))
            }
            Format::Sheet(Sheet::Markbook) if !is_class => {
                self.titled(&pupil.label, vec![markbook::of_child(child)?])
            }
            Format::Sheet(sheet) if is_class || sheet != Sheet::Summary => return None,
            _ => self.titled(&pupil.label, child::page(child, CHAPTERS)),
        })
    }
}

/// Each different word, and how often it comes. Those that come equally often are in alphabetical order.
pub(crate) fn commonest_first<'a>(
    words: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = (&'a str, usize)> {
    words.counts().into_iter().sorted_by_key(|&(word, times)| (Reverse(times), word))
}

/// A private file for the browser to print. It is deleted when the path is dropped, or after a crash at the next start.
fn for_printing(
    data_folder: &Path,
    fill: impl FnOnce(&mut BufWriter<NamedTempFile>) -> io::Result<()>,
) -> Result<TempPath, Failure> {
    let write = || -> io::Result<TempPath> {
        let folder = store::printing_folder(data_folder);
        std::fs::create_dir_all(&folder)?;
        let mut file =
            BufWriter::new(tempfile::Builder::new().prefix("page-").suffix(".html").tempfile_in(folder)?);
        fill(&mut file)?;
        Ok(file.into_inner()?.into_temp_path())
    };
    write().map_err(|error| refusal!("reports-cannot-print", cause = error.to_string()))
}

//! Reports, as plain functions from a class's records to a document, HTML, CSV or JSON.

mod access;
mod attention;
pub(crate) mod chart;
mod child;
mod class;
mod document;
pub(crate) mod goals;
mod html;
mod json;
mod markbook;
mod marks;
mod paper;
mod parents;
mod scope;
mod spreadsheet;
mod time;
mod today;
pub(crate) mod wording;

use std::cmp::Reverse;
use std::io::Write;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use lessons::progress::{Goal, Progress, Try, WordProgress};
use lessons::{Attempt, ListId};
use serde_json::Value;
pub(crate) use tempfile::TempPath;

pub(crate) use document::{
    Block, Cell, Chart, Document, Figure, Grid, Mark, Part, Patch, Row, Section, Subject, Table,
};
pub(crate) use json::each;
pub(crate) use paper::{Handout, Paper};
pub(crate) use scope::{Among, Only, Pupil, Scope, deleted_list, read};
pub(crate) use spreadsheet::Rows;
pub(crate) use today::{ChildToday, read_today};

pub(crate) type Child<'a> = (&'a Pupil, Progress<'a>);

/// What one activity adds to the reports. A section with nothing to say is `None`.
pub(crate) struct Chapter {
    pub child: fn(&Child) -> Vec<Option<Section>>,
    /// For the single printed page about a child.
    pub page: fn(&Child) -> Vec<Option<Section>>,
    pub class: fn(&[Child]) -> Vec<Option<Section>>,
    /// A goal's line, over the results that it is judged by.
    pub goal: fn(&Progress, &Goal) -> Option<Chart>,
    /// Objects whose fields join those of each student, and those of the whole report.
    pub child_json: fn(&Child) -> Value,
    pub class_json: fn(&[Child]) -> Value,
}

impl Chapter {
    pub(crate) const EMPTY: Self = Self {
        child: |_| Vec::new(),
        page: |_| Vec::new(),
        class: |_| Vec::new(),
        goal: |_, _| None,
        child_json: |_| Value::Null,
        class_json: |_| Value::Null,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Html,
    /// HTML with just one sheet for each child.
    Pages,
    Sheet(Sheet),
    Csv(Rows),
    Json,
}

/// What else can be printed from the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Sheet {
    /// Children by tests
    Markbook,
    /// A page in plain words for each family
    Parents,
    /// Each child's goals and notes, for a review
    Goals,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Html | Self::Pages | Self::Sheet(_) => "html",
            Self::Csv(_) => "csv",
            Self::Json => "json",
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the report could not be put together: {0}")]
pub(crate) enum Error {
    Html(#[from] askama::Error),
    Csv(#[from] csv::Error),
    Json(#[from] serde_json::Error),
    #[error("{} could not be written: {cause}. Choose another folder or name.", path.display())]
    File {
        path: PathBuf,
        cause: std::io::Error,
    },
}

/// The figures of one child, or of a class.
pub(crate) struct Report<'a> {
    children: Vec<Child<'a>>,
    is_class: bool,
    scope: &'a Scope,
    chapters: Vec<&'static Chapter>,
}

impl<'a> Report<'a> {
    pub(crate) fn new(
        pupils: &'a [Pupil],
        is_class: bool,
        scope: &'a Scope,
        chapters: Vec<&'static Chapter>,
    ) -> Self {
        let work_out = |pupil: &'a Pupil| {
            // While there are threads to share it.
            pupil.trail();
            (
                pupil,
                Progress::among(
                    &pupil.history,
                    &scope.filter,
                    |it| scope.only.admits(it),
                    &scope.zone,
                    scope.today,
                ),
            )
        };
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let children = std::thread::scope(|scope| {
            let shares = pupils.chunks(pupils.len().div_ceil(threads).max(1));
            let workers: Vec<_> =
                shares.map(|share| scope.spawn(move || Vec::from_iter(share.iter().map(work_out)))).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        Self { children, is_class, scope, chapters }
    }

    pub(crate) fn document(&self) -> Document {
        match &self.children[..] {
            [child] if !self.is_class => {
                self.titled(&child.0.label, child::whole(child, self.scope, &self.chapters))
            }
            children => self.titled(&t!("report-class"), class::whole(children, &self.chapters)),
        }
    }

    fn titled(&self, title: &str, sections: Vec<Section>) -> Document {
        Document { title: title.to_owned(), scope: self.scope.in_words(), sections }
    }

    /// The lists that have results, the most recently used first.
    pub(crate) fn lists(&self) -> Vec<(ListId, String)> {
        let mut lists: Vec<_> = self.children.iter().flat_map(|(_, progress)| &progress.lists).collect();
        lists.sort_by_key(|list| Reverse(list.last));
        lists.into_iter().filter_map(|list| Some((list.list.clone()?, list.name.clone()))).collect()
    }

    /// Those of one child, the hardest first, each with the list that it was last asked from.
    pub(crate) fn hard_words(&self) -> Vec<(String, Option<ListId>)> {
        let Some((_, progress)) = self.children.first().filter(|_| !self.is_class) else { return Vec::new() };
        let list = |word: &WordProgress| progress.tries[*word.tries.last()?].detail.list.clone();
        progress.hard_words().map(|word| (word.word.clone(), list(word))).collect()
    }

    pub(crate) fn write(&self, format: Format) -> Result<String, Error> {
        Ok(match format {
            Format::Html | Format::Pages | Format::Sheet(_) => {
                html::write(&self.sheets(format), self.scope.is_large_print, false)?
            }
            Format::Csv(rows) => spreadsheet::write(&self.children, self.scope, rows)?,
            Format::Json => json::write(&self.children, self.scope, &self.chapters)?,
        })
    }

    /// A page that opens the browser's print dialog.
    pub(crate) fn printing_itself(&self, format: Format) -> Result<String, Error> {
        Ok(html::write(&self.sheets(format), self.scope.is_large_print, true)?)
    }

    pub(crate) fn save(&self, format: Format, path: &Path) -> Result<(), Error> {
        store::replace_file(path, self.write(format)?.as_bytes())
            .map_err(|cause| Error::File { path: path.into(), cause })
    }

    /// A class's whole report ends with a page for each child.
    fn sheets(&self, format: Format) -> Vec<Document> {
        if let Format::Sheet(sheet) = format {
            return self.sheet(sheet);
        }
        let whole = (format == Format::Html || self.children.is_empty()).then(|| self.document());
        let paged = self.children.iter().filter(|_| self.is_class || format == Format::Pages);
        let page = |child: &Child| self.titled(&child.0.label, child::page(child, &self.chapters));
        whole.into_iter().chain(paged.map(page)).collect()
    }

    fn sheet(&self, sheet: Sheet) -> Vec<Document> {
        let each = self.children.iter().filter_map(|child @ (pupil, _)| match sheet {
            Sheet::Parents => {
                Some(self.titled(&t!("parents.title", name = &pupil.name), parents::page(child)))
            }
            Sheet::Goals if !(self.is_class && pupil.aims.is_empty()) => Some(
                self.titled(&t!("goals.review", name = &pupil.label), goals::review(child, &self.chapters)),
            ),
            Sheet::Markbook if !self.is_class => {
                Some(self.titled(&pupil.label, vec![markbook::of_child(child)?]))
            }
            _ => None,
        });
        let groups = (sheet == Sheet::Markbook && self.is_class).then(|| markbook::sections(&self.children));
        let groups = groups.into_iter().flatten().map(|section| self.titled(&t!("markbook"), vec![section]));
        let documents = Vec::from_iter(each.chain(groups));
        let nothing = match sheet {
            Sheet::Markbook => markbook::empty(),
            Sheet::Parents => {
                Section::new(Part::Overview, t!("students"), [Block::Text(t!("report-no-children"))])
            }
            Sheet::Goals => Section::new(Part::Overview, t!("goals"), [Block::Text(t!("goals.none"))]),
        };
        if documents.is_empty() { vec![self.titled(&t!("report-class"), vec![nothing])] } else { documents }
    }
}

/// A private file for the browser to print. It is deleted when the path is dropped.
pub(crate) fn for_printing(page: Result<String, Error>) -> Result<TempPath, String> {
    let page = page.map_err(|error| error.to_string())?;
    let file = tempfile::Builder::new().prefix("wordwren-report-").suffix(".html").tempfile();
    let written = file.and_then(|mut file| file.write_all(page.as_bytes()).map(|()| file.into_temp_path()));
    written.map_err(|error| t!("reports-cannot-print", cause = error.to_string()))
}

/// Every attempt with its day, and for a try at a word the close reading of it.
fn with_tries<'a>(progress: &'a Progress) -> impl Iterator<Item = (Date, &'a Attempt, Option<&'a Try<'a>>)> {
    let mut tries = progress.tries.iter().peekable();
    (progress.attempts.iter()).map(move |&(day, attempt)| {
        (day, attempt, tries.next_if(|tried| std::ptr::eq(tried.attempt, attempt)))
    })
}

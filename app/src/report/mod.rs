//! Reports, as plain functions from a class's records to a document, HTML, CSV or JSON.

mod access;
pub(crate) mod chart;
mod child;
mod class;
mod document;
mod html;
mod json;
mod scope;
mod spreadsheet;
mod time;
pub(crate) mod wording;

use std::cmp::Reverse;
use std::io::Write;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use lessons::progress::{Progress, Try, WordProgress};
use lessons::{Attempt, ListId};
use serde_json::Value;
pub(crate) use tempfile::TempPath;

pub(crate) use document::{
    Block, Cell, Chart, Document, Figure, Grid, Mark, Part, Row, Section, Subject, Table,
};
pub(crate) use json::each;
pub(crate) use scope::{Pupil, Scope, deleted_list, read};
pub(crate) use spreadsheet::Rows;

pub(crate) type Child<'a> = (&'a Pupil, Progress<'a>);

/// What one activity adds to the reports. A section with nothing to say is `None`.
pub(crate) struct Chapter {
    pub child: fn(&Child) -> Vec<Option<Section>>,
    /// For the single printed page about a child.
    pub page: fn(&Child) -> Vec<Option<Section>>,
    pub class: fn(&[Child]) -> Vec<Option<Section>>,
    /// Objects whose fields join those of each student, and those of the whole report.
    pub child_json: fn(&Child) -> Value,
    pub class_json: fn(&[Child]) -> Value,
}

impl Chapter {
    pub(crate) const EMPTY: Self = Self {
        child: |_| Vec::new(),
        page: |_| Vec::new(),
        class: |_| Vec::new(),
        child_json: |_| Value::Null,
        class_json: |_| Value::Null,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Html,
    /// HTML with just one sheet for each child.
    Pages,
    Csv(Rows),
    Json,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Html | Self::Pages => "html",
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
            (pupil, Progress::new(&pupil.history, &scope.filter, &scope.zone, scope.today))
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
            Format::Html | Format::Pages => html::write(&self.sheets(format), false)?,
            Format::Csv(rows) => spreadsheet::write(&self.children, self.scope, rows)?,
            Format::Json => json::write(&self.children, self.scope, &self.chapters)?,
        })
    }

    /// A private page that opens the browser's print dialog. It is deleted when the path is dropped.
    pub(crate) fn for_printing(&self) -> Result<TempPath, String> {
        let sheets = self.sheets(if self.is_class { Format::Pages } else { Format::Html });
        let page = html::write(&sheets, true).map_err(|error| Error::from(error).to_string())?;
        let file = tempfile::Builder::new().prefix("wordwren-report-").suffix(".html").tempfile();
        let written =
            file.and_then(|mut file| file.write_all(page.as_bytes()).map(|()| file.into_temp_path()));
        written.map_err(|error| t!("reports-cannot-print", cause = error.to_string()))
    }

    pub(crate) fn save(&self, format: Format, path: &Path) -> Result<(), Error> {
        store::replace_file(path, self.write(format)?.as_bytes())
            .map_err(|cause| Error::File { path: path.into(), cause })
    }

    /// A class's whole report ends with a page for each child.
    fn sheets(&self, format: Format) -> Vec<Document> {
        let whole = (format == Format::Html || self.children.is_empty()).then(|| self.document());
        let paged = self.children.iter().filter(|_| self.is_class || format == Format::Pages);
        let page = |child: &Child| self.titled(&child.0.label, child::page(child, &self.chapters));
        whole.into_iter().chain(paged.map(page)).collect()
    }
}

/// Every attempt with its day, and for a try at a word the close reading of it.
fn with_tries<'a>(progress: &'a Progress) -> impl Iterator<Item = (Date, &'a Attempt, Option<&'a Try<'a>>)> {
    let mut tries = progress.tries.iter().peekable();
    (progress.attempts.iter()).map(move |&(day, attempt)| {
        (day, attempt, tries.next_if(|tried| std::ptr::eq(tried.attempt, attempt)))
    })
}

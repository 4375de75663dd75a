//! Reports, as plain functions from a class's records to a document, HTML, CSV or JSON.

mod chart;
mod child;
mod class;
mod document;
mod html;
mod json;
pub(crate) mod notes;
pub(crate) mod sample;
mod scope;
mod spreadsheet;
pub(crate) mod wording;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use lessons::progress::{Progress, Try, WordProgress};
use lessons::{Attempt, ListId};

pub(crate) use document::{
    Block, Cell, Chart, Document, Figure, Grid, Mark, Part, Row, Section, Subject, Table,
};
pub(crate) use scope::deleted_list;
pub(crate) use scope::{Pupil, Scope, read};
pub(crate) use spreadsheet::Rows;

use crate::class::lists::files::replace_file;

type Child<'a> = (&'a Pupil, Progress<'a>);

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
}

impl<'a> Report<'a> {
    pub(crate) fn new(pupils: &'a [Pupil], is_class: bool, scope: &'a Scope) -> Self {
        let work_out = |pupil: &'a Pupil| {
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
        Self { children, is_class, scope }
    }

    pub(crate) fn document(&self) -> Document {
        match &self.children[..] {
            [(pupil, progress)] if !self.is_class => child::child_report(&pupil.label, progress, self.scope),
            children => class::class_report(children, self.scope),
        }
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
            Format::Json => json::write(&self.children, self.scope)?,
        })
    }

    /// HTML that opens the browser's print dialog.
    pub(crate) fn for_printing(&self, format: Format) -> Result<String, Error> {
        Ok(html::write(&self.sheets(format), true)?)
    }

    pub(crate) fn save(&self, format: Format, path: &Path) -> Result<(), Error> {
        replace_file(path, self.write(format)?.as_bytes())
            .map_err(|cause| Error::File { path: path.into(), cause })
    }

    /// A class's whole report ends with a page for each child.
    fn sheets(&self, format: Format) -> Vec<Document> {
        let whole = (format == Format::Html || self.children.is_empty()).then(|| self.document());
        let paged = self.children.iter().filter(|_| self.is_class || format == Format::Pages);
        whole
            .into_iter()
            .chain(paged.map(|(pupil, progress)| child::child_page(&pupil.label, progress, self.scope)))
            .collect()
    }
}

/// Every attempt with its day, and for spelling the close reading of it.
fn with_tries<'a>(progress: &'a Progress) -> impl Iterator<Item = (Date, &'a Attempt, Option<&'a Try<'a>>)> {
    let mut tries = progress.tries.iter().peekable();
    (progress.attempts.iter()).map(move |&(day, attempt)| {
        (day, attempt, tries.next_if(|tried| std::ptr::eq(tried.attempt, attempt)))
    })
}

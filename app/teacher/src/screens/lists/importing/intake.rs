//! What the two import screens share: taking text or a file, and reading it away from the window's thread.

use import::{Hints, ImportError, Layout, Line, Remark};

use crate::jobs::settling::{Correction, Settleable};
use crate::prelude::*;
use crate::screens::lists::{file_to_import, is_a_list};

/// More than this is not laid out in a field, which would hold up the window.
const MOST_EDITABLE_BYTES: usize = 6000;
const MOST_EDITABLE_LINES: usize = 150;

/// A kind of thing that can be imported.
pub(super) trait Source: Settleable {
    type Found: Debug + Send + Sync + 'static;
    /// Of the screen that imports it.
    type Message: From<Step<Self>> + Debug + Send + 'static;

    /// The prefix of its wording.
    const NAME: &'static str;

    fn find(&self, records: &Records, today: Date) -> Result<Self::Found, ImportError>;
    /// What was skipped, and what was guessed.
    fn remarks(found: &Self::Found) -> [&[Remark]; 2];
    /// Amends what was found in the light of what is stored.
    fn settle(&mut self, _found: &mut Self::Found, _store: &mut Store) {}
}

type Cx<'a, S> = Context<'a, <S as Source>::Message>;

#[derive(Clone, Debug)]
pub(crate) enum Given {
    Clipboard,
    Text(String),
    File(PathBuf),
}

#[derive(Debug)]
pub(super) struct Reading<S: Source> {
    pub source: S,
    pub layouts: Vec<Layout<S::Role>>,
    pub lines: Vec<Line>,
    /// A limit may be passed under one choice of columns and not under another.
    pub found: Result<S::Found, ImportError>,
}

#[derive(Clone, Debug)]
pub(super) enum Step<S: Source> {
    Type(String),
    Paste,
    ChooseFile,
    File(PathBuf),
    Clear,
    /// By table and column.
    OpenColumn(Option<(usize, usize)>),
    Correct(Correction<S::Role>),
    /// Shows or hides the choices of separator, encoding and each line's role.
    ToggleMore,
    Separator(Option<String>),
    Encoding(Option<&'static str>),
    /// Turns the pages of columns, skipped lines, guesses or lines.
    Turn(usize, usize),
    Read(u64, Result<Arc<Reading<S>>, Failure>),
    Settled(u64, Arc<Reading<S>>),
}

pub(super) struct Intake<S: Source> {
    pub given: Given,
    pub reading: Option<Result<Arc<Reading<S>>, Failure>>,
    pub is_busy: bool,
    pub open_column: Option<(usize, usize)>,
    pub shows_more: bool,
    pub hints: Hints,
    pub pages: [usize; 4],
    /// Part of the text field's key: a new field has its caret at the end of the pasted text.
    pub pastes: usize,
    /// Only the answer to the latest request counts.
    request: u64,
}

impl<S: Source> Intake<S> {
    pub(super) fn of(given: Given) -> Self {
        Self {
            given,
            reading: None,
            is_busy: false,
            open_column: None,
            shows_more: false,
            hints: Hints::default(),
            pages: [0; 4],
            pastes: 0,
            request: 0,
        }
    }

    pub(super) fn current(&self) -> Option<&Reading<S>> {
        self.reading.as_ref()?.as_deref().ok()
    }

    pub(super) fn found(&self) -> Option<&S::Found> {
        self.current()?.found.as_ref().ok()
    }

    pub(super) fn editable_text(&self) -> Option<&str> {
        let is_short =
            |text: &str| text.len() <= MOST_EDITABLE_BYTES && text.lines().count() <= MOST_EDITABLE_LINES;
        match &self.given {
            Given::Clipboard => Some(""),
            Given::Text(text) if is_short(text) => Some(text),
            Given::Text(_) | Given::File(_) => None,
        }
    }

    /// Reads whatever the screen was opened with, once.
    pub(super) fn start(&mut self, cx: &mut Cx<'_, S>) {
        match self.given.clone() {
            _ if self.request > 0 => {}
            Given::Clipboard => self.update(Step::Paste, cx),
            given => self.take(given, cx),
        }
    }

    /// A short paste into text that is being edited, or into a name, goes in at the caret.
    pub(super) fn paste(&mut self, text: &str, cx: &mut Cx<'_, S>) -> bool {
        let is_an_edit = match self.editable_text() {
            Some(old) => !old.is_empty() && text.len() <= MOST_EDITABLE_BYTES,
            None => !is_a_list(text),
        };
        if !is_an_edit {
            self.pastes += 1;
            cx.focus(("text", self.pastes));
            let earlier = self.editable_text().filter(|old| !old.is_empty()).map(|old| format!("{old}\n"));
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            self.take(Given::Text(earlier.unwrap_or_default() + &text), cx);
        }
        !is_an_edit
    }

    pub(super) fn update(&mut self, step: Step<S>, cx: &mut Cx<'_, S>) {
        match step {
            Step::Type(text) => self.take(Given::Text(text), cx),
            Step::Paste | Step::Clear => {
                self.hints = Hints::default();
                self.take(Given::Text(String::new()), cx);
                cx.focus(("text", self.pastes));
                if matches!(step, Step::Paste) {
                    cx.desk().paste();
                }
            }
            Step::ChooseFile => cx.desk().choose_file(file_to_import(), |path| Step::File(path).into()),
            Step::File(path) => {
                // Files that are dropped together arrive one after another.
                if self.is_busy && matches!(self.given, Given::File(_)) {
                    cx.warn(t!("lists-one-file", name = files::name_of(&path)));
                }
                self.hints = Hints::default();
                self.take(Given::File(path), cx);
            }
            Step::OpenColumn(column) => self.open_column = column,
            Step::ToggleMore => self.shows_more ^= true,
            Step::Separator(separator) => {
                self.hints.separator = separator.filter(|separator| !separator.is_empty());
                self.take(self.given.clone(), cx);
            }
            Step::Encoding(encoding) => {
                self.hints.encoding = encoding.map(str::to_owned);
                self.take(self.given.clone(), cx);
            }
            Step::Correct(correction) => {
                let Some(Ok(reading)) = self.reading.clone().filter(|_| !self.is_busy) else { return };
                self.read(cx, move |_| {
                    let mut source = reading.source.clone();
                    source.correct(correction);
                    Ok(source)
                });
            }
            Step::Turn(which, page) => self.pages[which] = page,
            Step::Read(request, _) | Step::Settled(request, _) if request != self.request => {}
            Step::Read(_, Err(problem)) => {
                self.reading = Some(Err(problem));
                self.is_busy = false;
            }
            Step::Read(request, Ok(mut reading)) => cx.desk().with_store(move |store| {
                if let Some(Reading { source, found: Ok(found), .. }) = Arc::get_mut(&mut reading) {
                    source.settle(found, store);
                }
                Step::Settled(request, reading).into()
            }),
            Step::Settled(_, reading) => {
                self.reading = Some(Ok(reading));
                self.is_busy = false;
            }
        }
    }

    fn take(&mut self, given: Given, cx: &mut Cx<'_, S>) {
        self.given = given.clone();
        self.pages = [0; 4];
        self.hints.today = Some(cx.world().today());
        let hints = self.hints.clone();
        match given {
            Given::File(path) => {
                self.reading = None;
                self.read(cx, move |records| {
                    Ok(S::read(&files::read(&path)?, &files::name_of(&path), &hints, records)?)
                });
            }
            Given::Text(text) if !text.trim().is_empty() => self.read(cx, move |records| {
                Ok(S::read(text.as_bytes(), &t!("lists-pasted-name"), &hints, records)?)
            }),
            _ => {
                self.reading = None;
                self.is_busy = false;
                self.request += 1;
            }
        }
    }

    fn read(
        &mut self,
        cx: &mut Cx<'_, S>,
        open: impl FnOnce(&Records) -> Result<S, Failure> + Send + 'static,
    ) {
        self.is_busy = true;
        self.request += 1;
        let (request, records, today) = (self.request, cx.records().clone(), cx.world().today());
        cx.desk().work(move || {
            let reading = open(&records).map(|source| Reading {
                found: source.find(&records, today),
                layouts: source.layouts(),
                lines: source.lines(),
                source,
            });
            Step::Read(request, reading.map(Arc::new)).into()
        });
    }
}

//! Takes text or a file, and reads it away from the window's thread.

use import::{Correction, Hints, Purpose, Reading, Source};

use super::{Cx, Importing, Message, document};
use crate::jobs::roster::Enrolment;
use crate::jobs::{arrivals, importing, plan_sheet};
use crate::prelude::*;
use crate::screens::lists::is_a_list;

/// More than this is not laid out in a field, which would hold up the window.
const MOST_EDITABLE_BYTES: usize = 6000;
const MOST_EDITABLE_LINES: usize = 150;

#[derive(Clone, Debug, Default)]
pub(crate) enum Given {
    #[default]
    Clipboard,
    Text(String),
    File(PathBuf),
}

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(super) source: Source,
    pub(super) reading: Reading,
    pub(super) found: Result<Found, Failure>,
    /// The first line of each page of the document.
    pub(super) page_starts: Vec<usize>,
}

#[derive(Debug)]
pub(super) enum Found {
    Lists {
        not_in_dictionary: Vec<String>,
        need_sentences: Vec<String>,
    },
    Plan(plan_sheet::Imported),
    /// When the children who are here already move as the roster says, and when they stay put.
    Roster([Enrolment; 2]),
}

/// What a reading is weighed against.
struct Setting {
    records: Records,
    begins: Option<Date>,
    today: Date,
    now: jiff::Timestamp,
}

impl Outcome {
    fn of(source: Source, Setting { records, begins, today, now }: &Setting) -> Arc<Self> {
        let (reading, within_limits) = source.preview();
        let found = within_limits.map_err(Failure::from).and_then(|()| match source.purpose {
            Purpose::Lists => Ok(Found::Lists {
                not_in_dictionary: arrivals::not_in_dictionary(&reading, lists::variety(records)),
                need_sentences: arrivals::needing_sentences(&reading, records),
            }),
            Purpose::Plan => plan_sheet::import(records, &reading, *begins, *today, *now).map(Found::Plan),
            Purpose::Roster => Ok(Found::Roster(
                [false, true].map(|stays| Enrolment::new(records, &reading.students, stays, *today)),
            )),
        });
        Arc::new(Self { page_starts: document::page_starts(&reading), source, reading, found })
    }
}

impl Importing {
    pub(super) fn editable_text(&self) -> Option<&str> {
        match &self.given {
            Given::Clipboard => Some(""),
            Given::Text(text)
                if text.len() <= MOST_EDITABLE_BYTES && text.lines().count() <= MOST_EDITABLE_LINES =>
            {
                Some(text)
            }
            Given::Text(_) | Given::File(_) => None,
        }
    }

    /// A short paste into text that is being typed, or into a name, goes in at the caret.
    pub(super) fn paste(&mut self, text: &str, cx: &mut Cx<'_>) -> bool {
        let is_an_edit = match self.editable_text().filter(|_| self.is_typing) {
            Some(old) => !old.is_empty() && text.len() <= MOST_EDITABLE_BYTES,
            None => !is_a_list(text),
        };
        if !is_an_edit {
            self.pastes += 1;
            self.is_typing = !is_a_list(text);
            cx.focus(("text", self.pastes));
            let earlier = self.editable_text().filter(|old| !old.is_empty()).map(|old| format!("{old}\n"));
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            self.take(Given::Text(earlier.unwrap_or_default() + &text), cx);
        }
        !is_an_edit
    }

    pub(super) fn start_afresh(&mut self, given: Given, cx: &mut Cx<'_>) {
        self.hints = Hints::default();
        self.choices.clear();
        self.begins = None;
        self.is_typing = matches!(&given, Given::Text(text) if text.is_empty());
        cx.focus(("text", self.pastes));
        // A file that is dropped among word lists may well be the class's names.
        let could_be = match (&given, self.asked_for) {
            (Given::File(_), None) => &[Purpose::Lists, Purpose::Plan, Purpose::Roster][..],
            (Given::File(_), Some(Purpose::Lists)) => &[Purpose::Roster],
            _ => &[],
        };
        self.purpose = self.asked_for.unwrap_or(self.purpose);
        self.open_as(given, could_be, cx);
    }

    pub(super) fn take(&mut self, given: Given, cx: &mut Cx<'_>) {
        self.open_as(given, &[], cx);
    }

    fn open_as(&mut self, given: Given, could_be: &'static [Purpose], cx: &mut Cx<'_>) {
        (self.given, self.source, self.open) = (given.clone(), None, None);
        self.pages.clear();
        self.earlier.clear();
        if !matches!(&given, Given::Text(text) if !text.trim().is_empty()) {
            self.outcome = None;
        }
        let (purpose, hints, today) = (self.purpose, self.hints.clone(), cx.world().today());
        let open = move |bytes: &[u8], name: &str, records: &Records| {
            let mut source = importing::open(bytes, name, purpose, hints, records, today)?;
            let seems = (!could_be.is_empty()).then(|| source.seems()).filter(|it| could_be.contains(it));
            seems.into_iter().for_each(|seems| importing::begin_as(&mut source, seems, records));
            Ok(source)
        };
        match given {
            Given::File(path) => {
                self.read(cx, move |records| open(&files::read(&path)?, &files::name_of(&path), records))
            }
            Given::Text(text) if !text.trim().is_empty() => {
                self.read(cx, move |records| open(text.as_bytes(), &t!("lists-pasted-name"), records))
            }
            _ => (self.is_busy, self.request) = (false, self.request + 1),
        }
    }

    pub(super) fn correct(&mut self, correction: Correction, cx: &mut Cx<'_>) {
        let like = self.current().map(|outcome| outcome.reading.like(&correction)).unwrap_or_default();
        let Some(source) = &mut self.source else { return };
        self.earlier.push(source.corrections.clone());
        if !like.is_empty() {
            cx.notify(t!("import-followed", count = like.len()));
        }
        like.into_iter().chain([correction]).for_each(|correction| source.correct(correction));
        self.open.take().into_iter().for_each(|open| cx.focus(format!("{open:?}")));
        self.read_again(cx);
    }

    pub(super) fn undo(&mut self, cx: &mut Cx<'_>) {
        let Some((source, corrections)) = self.source.as_mut().zip(self.earlier.pop()) else { return };
        source.corrections = corrections;
        cx.notify(t!("undone"));
        self.read_again(cx);
    }

    pub(super) fn read_again(&mut self, cx: &mut Cx<'_>) {
        self.source.clone().into_iter().for_each(|source| self.read(cx, |_| Ok(source)));
    }

    fn read(
        &mut self,
        cx: &mut Cx<'_>,
        open: impl FnOnce(&Records) -> Result<Source, Failure> + Send + 'static,
    ) {
        self.is_busy = true;
        self.request += 1;
        let (request, setting) = (self.request, self.setting(cx));
        cx.desk()
            .work(move || Message::Read(request, open(&setting.records).map(|it| Outcome::of(it, &setting))));
    }

    fn setting(&self, cx: &Cx<'_>) -> Setting {
        let (today, now) = (cx.world().today(), cx.world().timestamp());
        Setting { records: cx.records().clone(), begins: self.begins, today, now }
    }

    pub(super) fn receive(&mut self, request: u64, outcome: Result<Arc<Outcome>, Failure>, cx: &mut Cx<'_>) {
        let has_media = |outcome: &Outcome| {
            outcome.reading.lists.iter().flat_map(|it| &it.words).any(|it| it.media().next().is_some())
        };
        match outcome {
            _ if request != self.request => {}
            // Only the store knows whether it has a sound or image that the file names.
            Ok(outcome) if self.source.is_none() && has_media(&outcome) => {
                let setting = self.setting(cx);
                let mut source = self.source.insert(outcome.source.clone()).clone();
                cx.desk().with_store(move |store| {
                    arrivals::drop_missing_media(&mut source, &outcome.reading, Some(store));
                    Message::Read(request, Ok(Outcome::of(source, &setting)))
                });
            }
            outcome => {
                self.source = outcome.as_ref().ok().map(|outcome| outcome.source.clone());
                self.purpose = self.source.as_ref().map_or(self.purpose, |source| source.purpose);
                (self.outcome, self.is_busy) = (Some(outcome), false);
            }
        }
    }
}

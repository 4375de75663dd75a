//! Bringing in lists, plans and rosters: the teacher's own document at the left, and what was made of it at the right.

mod document;
mod intake;
mod lists;
mod plan;
mod results;
mod roster;
mod source;

use import::{Correction, Hints, Purpose, Source};
pub(crate) use intake::Given;
use intake::Outcome;
pub(super) use results::remarks;

use crate::prelude::*;
use crate::screens::lists::file_to_import;
use crate::screens::undo_stack::is_undo_key;

#[derive(Default)]
pub(crate) struct Importing {
    /// What the screen that it was opened from is for, if anything.
    asked_for: Option<Purpose>,
    purpose: Purpose,
    given: Given,
    /// Files that were dropped along with this one.
    waiting: Vec<PathBuf>,
    hints: Hints,
    /// With every correction so far, some of which may not be in `outcome` yet.
    source: Option<Source>,
    /// The corrections as they stood before each pick.
    earlier: Vec<Vec<Correction>>,
    /// That leaving would lose them.
    was_warned: bool,
    outcome: Option<Result<Arc<Outcome>, Failure>>,
    is_busy: bool,
    /// Only the answer to the latest request counts.
    request: u64,
    /// Part of the text field's key: a new field has its caret at the end of the pasted text.
    pastes: usize,
    is_typing: bool,
    shows_more: bool,
    open: Option<Open>,
    pages: HashMap<Paged, usize>,
    /// By the name that the file gives the list, so that they outlast a correction.
    choices: HashMap<String, lists::Choices>,
    keeps_groups: bool,
    /// The Monday to which the teacher has moved a plan.
    begins: Option<Date>,
    problem: Option<Failure>,
}

/// The line or column whose choices are showing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Open {
    Line(String, usize),
    Column { table: usize, column: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Paged {
    Lines,
    Columns,
    Guesses,
    Skipped,
    Results,
    Words(String),
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Type(String),
    Paste,
    ChooseFile,
    File(PathBuf),
    NextFile,
    Clear,
    ToggleTyping,
    ToggleMore,
    Purpose(Purpose),
    Separator(Option<String>),
    Encoding(Option<&'static str>),
    Open(Open),
    /// Turns the document to a line that a remark is about.
    Show(String, usize),
    Correct(Correction),
    Undo,
    Turn(Paged, usize),
    Read(u64, Result<Arc<Outcome>, Failure>),
    Name(String, String),
    Include(String),
    Replace(String),
    KeepGroups,
    Begin(Date),
    Save,
}

type Cx<'a> = Context<'a, Message>;

pub(crate) fn importer(asked_for: Option<Purpose>, given: Given) -> BoxedScreen {
    Importing::new(asked_for, given).boxed()
}

impl Importing {
    fn new(asked_for: Option<Purpose>, given: Given) -> Self {
        Self { asked_for, purpose: asked_for.unwrap_or_default(), given, ..Self::default() }
    }

    fn current(&self) -> Option<&Outcome> {
        self.outcome.as_ref()?.as_deref().ok()
    }

    /// The prefix of its wording.
    fn name(&self) -> &'static str {
        match self.purpose {
            Purpose::Lists => "lists-import",
            Purpose::Plan => "plan-import",
            Purpose::Roster => "roster",
        }
    }

    fn paged<'i, T>(
        &self,
        ui: &Ui<'_, Message>,
        which: Paged,
        items: &'i [T],
        size: usize,
    ) -> (&'i [T], Option<Node>) {
        ui.paged(items, self.page(&which), size, |page| Message::Turn(which.clone(), page))
    }

    fn page(&self, which: &Paged) -> usize {
        self.pages.get(which).copied().unwrap_or(0)
    }

    fn save(&mut self, cx: &mut Cx<'_>) {
        let saved = match self.purpose {
            _ if self.is_busy => return cx.notify(t!("lists-reading")),
            Purpose::Lists => self.save_lists(cx),
            Purpose::Plan => self.save_plan(cx),
            Purpose::Roster => self.save_roster(cx),
        };
        match saved {
            Err(cause) => self.problem = Some(cause),
            Ok(()) if self.waiting.is_empty() => {}
            Ok(()) => {
                let next = Self::new(self.asked_for, Given::File(self.waiting.remove(0)));
                cx.nav().open(Self { waiting: std::mem::take(&mut self.waiting), ..next }.boxed());
            }
        }
    }
}

impl Screen for Importing {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let document = self.current().map(|outcome| self.document(ui, outcome));
        let pane = |content: Node, share| column([scroll(content.gap(14.0))]).share(share).min_width(0.0);
        let panes = [pane(column([self.source_card(ui)]).extend(document), 3.0), pane(self.results(ui), 2.0)];
        let trouble = self.problem.as_ref().map(|cause| problem(cause).rigid());
        let body = column(trouble).push(row(panes).align_stretch().gap(32.0).fill_height());
        let save = t!(format!("{}.save", self.name()), count = self.included().count().max(1));
        let save = ui.main_button(icons::LuCheck, save, Message::Save).key("save");
        let undo = ui
            .button(icons::LuUndo2, t!("undo"), Message::Undo)
            .key("undo")
            .enabled(!self.earlier.is_empty());
        ui.tool_page(t!(self.name()), t!(format!("{}.help", self.name())), [undo, save], body)
    }

    fn update(&mut self, message: Message, cx: &mut Cx<'_>) {
        self.problem = None;
        self.was_warned = false;
        match message {
            Message::Type(text) => self.take(Given::Text(text), cx),
            Message::Clear => self.start_afresh(Given::Text(String::new()), cx),
            Message::Paste => {
                self.start_afresh(Given::Text(String::new()), cx);
                cx.desk().paste();
            }
            Message::ChooseFile => cx.desk().choose_file(file_to_import(), Message::File),
            // Files that are dropped together arrive one after another, and none may throw corrections away.
            Message::File(path)
                if !self.earlier.is_empty() || (self.is_busy && matches!(self.given, Given::File(_))) =>
            {
                self.waiting.push(path)
            }
            Message::File(path) => self.start_afresh(Given::File(path), cx),
            Message::NextFile if self.waiting.is_empty() => {}
            Message::NextFile => {
                let path = self.waiting.remove(0);
                self.start_afresh(Given::File(path), cx);
            }
            Message::ToggleTyping => self.is_typing ^= true,
            Message::ToggleMore => self.shows_more ^= true,
            Message::Purpose(purpose) => {
                self.purpose = purpose;
                self.take(self.given.clone(), cx);
            }
            Message::Separator(separator) => {
                self.hints.separator = separator.filter(|separator| !separator.is_empty());
                self.take(self.given.clone(), cx);
            }
            Message::Encoding(encoding) => {
                self.hints.encoding = encoding.map(str::to_owned);
                self.take(self.given.clone(), cx);
            }
            Message::Open(open) => self.open = Some(open).filter(|open| self.open.as_ref() != Some(open)),
            Message::Show(sheet, line) => self.show(sheet, line, cx),
            Message::Correct(correction) => self.correct(correction, cx),
            Message::Undo => self.undo(cx),
            Message::Turn(which, page) => _ = self.pages.insert(which, page),
            Message::Read(request, outcome) => self.receive(request, outcome, cx),
            Message::Name(list, name) => self.choices.entry(list).or_default().name = Some(name),
            Message::Include(list) => self.choices.entry(list).or_default().is_left_out ^= true,
            Message::Replace(list) => self.choices.entry(list).or_default().replaces ^= true,
            Message::KeepGroups => self.keeps_groups ^= true,
            Message::Begin(monday) => {
                self.begins = Some(monday);
                self.read_again(cx);
            }
            Message::Save => self.save(cx),
        }
    }

    fn opened(&mut self, cx: &mut Cx<'_>) {
        match self.given.clone() {
            Given::Clipboard => self.update(Message::Paste, cx),
            given => self.start_afresh(given, cx),
        }
    }

    /// The planner gives way to this screen, so that a plan arrives in a planner that can undo it.
    fn back(&mut self, cx: &mut Cx<'_>) {
        if let Some(open) = self.open.take() {
            return cx.focus(format!("{open:?}"));
        }
        if !self.earlier.is_empty() && !std::mem::replace(&mut self.was_warned, true) {
            return cx.notify(t!("import-unsaved"));
        }
        match self.asked_for {
            Some(Purpose::Plan) => cx.nav().replace(crate::screens::work::Planner::default().boxed()),
            _ => cx.nav().close(),
        }
    }

    fn on_key(&mut self, key: &Key, cx: &mut Cx<'_>) -> bool {
        (is_undo_key(key) && !self.earlier.is_empty()).then(|| self.undo(cx)).is_some()
    }

    fn on_paste(&mut self, text: &str, cx: &mut Cx<'_>) -> bool {
        self.paste(text, cx)
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Cx<'_>) -> bool {
        self.update(Message::File(path), cx);
        true
    }
}

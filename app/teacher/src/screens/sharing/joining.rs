//! Looks at a folder, and then starts sharing there, upgrades the class that is there, or asks for its code.

use records::Hitch;
use records::pin::Adult;
use store::{ClassFolder, Finding, Store, Visit};

use super::codes::CodesScreen;
use crate::prelude::*;
use crate::screens::Status;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// A code, and nothing else.
    Join,
    /// Whatever the folder calls for.
    Share,
}

pub(super) struct Joining {
    purpose: Purpose,
    place: Option<PathBuf>,
    finding: Option<Finding>,
    code: String,
    /// The teacher has said that nobody has a code.
    is_afresh: bool,
    status: Status,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    AskForFolder,
    Look(PathBuf),
    Found(Result<Finding, Failure>),
    Typed(String),
    Afresh,
    Go,
    Visited(Result<Arc<Visit>, Failure>),
    Joined(Result<Finding, Failure>),
}

impl Joining {
    pub(super) fn new(purpose: Purpose, place: Option<PathBuf>) -> Self {
        Self { purpose, place, finding: None, code: String::new(), is_afresh: false, status: Status::Idle }
    }

    fn visit(
        &mut self,
        code: Option<String>,
        cx: &mut Context<'_, Message>,
        then: fn(Result<Visit, Failure>) -> Message,
    ) {
        let Some(place) = self.place.clone() else { return };
        let data_folder = cx.world().data_folder.clone();
        self.status = Status::Working;
        cx.desk().work(move || then(Visit::to(&place, code.as_deref(), &data_folder).map_err(Failure::from)));
    }

    fn look(&mut self, cx: &mut Context<'_, Message>) {
        self.finding = None;
        self.visit(None, cx, |visit| Message::Found(visit.map(|visit| visit.finding())));
    }

    /// The title, what there is to read, and the label of the button that goes on.
    fn step(&self, ui: &Ui<'_, Message>) -> (String, Vec<Node>, Option<String>) {
        let may_start = self.purpose == Purpose::Share && ui.is_staff();
        let paragraphs = |words: String| Vec::from_iter(words.split("\n\n").map(text));
        match self.finding {
            None if self.place.is_some() => (t!("joining"), Vec::new(), None),
            None => (t!("joining"), paragraphs(t!("joining.folder")), None),
            Some(Finding::NoClass) if may_start && ui.hitch() != Some(Hitch::NeedsUpgrade) => {
                (t!("start-sharing"), paragraphs(t!("start-sharing.about")), Some(t!("start-sharing")))
            }
            Some(Finding::NoClass | Finding::Readable) if may_start => {
                (t!("upgrade"), paragraphs(t!("upgrade.about")), Some(t!("upgrade.action")))
            }
            Some(Finding::NoClass | Finding::Readable) => {
                (t!("joining"), vec![problem(store::Refusal::NothingToOpen)], None)
            }
            Some(Finding::Sealed) if self.is_afresh => {
                (t!("afresh"), paragraphs(t!("afresh.about")), Some(t!("afresh.action")))
            }
            Some(Finding::Sealed | Finding::Opened(_)) => {
                let field =
                    Field::new(t!("joining.code"), &self.code, Message::Typed).hint(t!("joining.hint"));
                let field = ui.field(field.on_submit(Message::Go).autofocus().key("code"));
                let codes = [
                    ("🧒", t!("joining.card")),
                    ("🏫", t!("joining.classroom")),
                    ("🎓", t!("joining.staff")),
                ];
                let codes =
                    codes.map(|(picture, about)| row([emoji(picture, 32.0), text(about).fill_width()]));
                let why =
                    ui.hitch().filter(|hitch| *hitch == Hitch::Renewed).map(|_| problem(t!("hitch-renewed")));
                (
                    t!("joining"),
                    why.into_iter().chain(codes).chain([field]).collect(),
                    Some(t!("joining.action")),
                )
            }
        }
    }

    fn finish(&self, finding: Finding, cx: &mut Context<'_, Message>) {
        cx.computer().share();
        match finding {
            Finding::Opened(holder) => {
                // What was open may no longer be this computer's to show.
                cx.nav().sign_out();
                if holder != Holder::Child && !Adult::Teacher.pin().is_filled(cx.records()) {
                    cx.nav().aside(Aside::TeachersScreens);
                }
            }
            Finding::Sealed => cx.nav().close(),
            _ if self.purpose == Purpose::Join => cx.nav().sign_out(),
            Finding::NoClass | Finding::Readable => cx.nav().replace(CodesScreen::default().boxed()),
        }
        match finding {
            Finding::Readable => cx.notify(t!("upgrade.done")),
            Finding::NoClass if self.purpose == Purpose::Share => cx.notify(t!("start-sharing.done")),
            Finding::Sealed => cx.notify(t!("joining.done")),
            // The sign-in screen shows how it went.
            _ => {}
        }
    }
}

impl Screen for Joining {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let (title, words, action) = self.step(ui);
        let go = action.map(|label| ui.main_button(icons::LuCheck, label, Message::Go));
        let choose = (!ClassFolder::is_named(&ui.records)).then(|| match self.place {
            Some(_) => ui.button(icons::LuFolderOpen, t!("data-change-folder"), Message::AskForFolder),
            None => ui.main_button(icons::LuFolderOpen, t!("data-choose-folder"), Message::AskForFolder),
        });
        // Where there is no PIN to pass, there must be no class to take.
        let is_guarded = self.purpose == Purpose::Share || ui.records.students().is_empty();
        let afresh = (self.finding == Some(Finding::Sealed) && !self.is_afresh && is_guarded)
            .then(|| ui.button(icons::LuCircleHelp, t!("afresh"), Message::Afresh))
            .filter(|_| Store::can_share_afresh(&ui.records));
        let is_idle = !matches!(self.status, Status::Working);
        let body = card(words)
            .extend(self.status.node())
            .extend(is_idle.then(|| row(go).extend(choose).extend(afresh).wrap()))
            .extend(
                self.place
                    .as_ref()
                    .map(|place| small(t!("joining.where", path = place.display().to_string()))),
            );
        ui.page(title, t!("joining.help"), body.gap(16.0).middle_width(860.0))
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        if self.finding.is_none() && matches!(self.status, Status::Idle) {
            self.look(cx);
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::AskForFolder => {
                cx.desk().choose_file(FileRequest::Folder { title: t!("data-choose-folder") }, Message::Look);
            }
            Message::Look(place) => {
                self.place = Some(place);
                self.look(cx);
            }
            Message::Found(Ok(finding)) => {
                self.finding = Some(finding);
                self.status = Status::Idle;
                cx.focus("code");
            }
            Message::Typed(code) => self.code = code,
            Message::Afresh => {
                self.is_afresh = true;
                self.status = Status::Idle;
            }
            Message::Go if matches!(self.status, Status::Working) => {}
            Message::Go => {
                // With none typed, the keys that this computer has may do.
                let is_needed = self.purpose == Purpose::Join || !self.code.trim().is_empty();
                let code = (is_needed && !self.is_afresh && self.finding == Some(Finding::Sealed))
                    .then(|| self.code.clone());
                self.visit(code, cx, |visit| Message::Visited(visit.map(Arc::new)));
            }
            Message::Visited(Ok(visit)) if self.is_afresh => cx.desk().with_store(move |store| {
                Message::Joined(store.share_afresh(&visit).map(|()| Finding::NoClass).map_err(Failure::from))
            }),
            Message::Visited(Ok(visit)) => cx.desk().with_store(move |store| {
                Message::Joined(store.join(&visit).map(|()| visit.finding()).map_err(Failure::from))
            }),
            Message::Joined(Ok(finding)) => self.finish(finding, cx),
            Message::Found(Err(cause)) | Message::Visited(Err(cause)) | Message::Joined(Err(cause)) => {
                self.status = Status::Failed(cause);
                cx.focus("code");
            }
        }
    }
}

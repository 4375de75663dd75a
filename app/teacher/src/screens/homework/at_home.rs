//! A parent's screen, for opening homework and saving its results.

use child::{CodeForm, Home};
use records::homework::{self, BACK, OUT};
use sharing::homework::mistyping;

use super::file_to_open;
use crate::jobs::homework::{Opened, open_file};
use crate::prelude::*;
use crate::screens::status::Status;

pub(crate) struct AtHome {
    /// The one that is being opened.
    file: Option<PathBuf>,
    /// While that waits for its code.
    code: Option<CodeForm>,
    status: Status,
}

impl AtHome {
    pub(crate) fn opening(file: Option<PathBuf>) -> Self {
        Self { file, code: None, status: Status::Idle }
    }

    fn open(&mut self, cx: &mut Context<'_, Message>) {
        let Some(file) = self.file.clone() else { return };
        let code = self.code.as_ref().map(|form| form.typed.clone());
        self.status = Status::Working;
        cx.desk().with_store(move |store| Message::Opened(open_file(store, &file, code.as_deref())));
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    AskWhich,
    Open(PathBuf),
    Typed(String),
    Unlock,
    Opened(Result<Opened, Failure>),
    AskWhere(Uuid),
    SendBack(Uuid, PathBuf),
    Finished(Status),
}

impl Screen for AtHome {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Self::Message>) -> Scene {
        if let Some(form) = &self.code {
            let body = form.node(ui, Message::Typed, Message::Unlock).middle_width(860.0);
            return ui.page(t!("homework"), t!("homework-code.about"), body);
        }
        let children = homework::at_home(&ui.records);
        let open = ui.button(icons::LuFolderOpen, t!("homework.open"), Message::AskWhich);
        let back = children.iter().map(|&child| {
            let label = t!("homework.send-back", name = ui.name_of(child));
            ui.main_button(icons::LuSave, label, Message::AskWhere(child))
        });
        let about = if children.is_empty() { t!("homework.at-home") } else { t!("homework.going-back") };
        let body = card([row([emoji("🏠", 96.0), text(&about).fill_width()]).gap(24.0)])
            .extend(self.status.node())
            .push(row(back).push(open.when(children.is_empty(), |it| it.tone(Tone::Primary))).wrap());
        ui.page(t!("homework"), about, body.gap(20.0).middle_width(860.0))
    }

    fn opened(&mut self, cx: &mut Context<'_, Self::Message>) {
        self.open(cx);
    }

    fn back(&mut self, cx: &mut Context<'_, Message>) {
        if self.code.take().is_none() {
            cx.nav().close();
        }
    }

    fn update(&mut self, message: Self::Message, cx: &mut Context<'_, Self::Message>) {
        match message {
            Message::AskWhich => cx.desk().choose_file(file_to_open(OUT), Message::Open),
            Message::Open(file) => {
                *self = Self::opening(Some(file));
                self.open(cx);
            }
            Message::Typed(code) => self.code.get_or_insert_default().typed = code,
            Message::Unlock => self.open(cx),
            Message::Opened(Ok(Opened::Locked)) => {
                self.status = Status::Idle;
                match &mut self.code {
                    Some(form) => form.refuse(mistyping(&form.typed)),
                    None => self.code = Some(CodeForm::default()),
                }
                cx.focus("code");
            }
            Message::Opened(Ok(Opened::Homework(child))) => {
                cx.nav().start_over_as(child, Home::with_new_homework(cx.world(), child));
            }
            Message::Opened(Ok(Opened::Results(told))) => {
                self.update(Message::Finished(Status::Done(told)), cx)
            }
            Message::Opened(Err(cause)) => self.update(Message::Finished(Status::Failed(cause)), cx),
            Message::AskWhere(child) => {
                let (name, filters) = (cx.world().name_of(child), vec![(t!("homework"), BACK)]);
                let title = t!("homework.send-back", name = &name);
                let request = FileRequest::Save { title, name: format!("{name}.{BACK}"), filters };
                cx.desk().choose_file(request, move |file| Message::SendBack(child, file));
            }
            Message::SendBack(child, file) => {
                let Some(student) = cx.records().student(child) else { return };
                let results = homework::going_back(student, cx.world().timestamp());
                self.status.start(cx, Message::Finished, move |store| {
                    store.export(child, &file, &results)?;
                    Ok(t!("homework.sent-back", path = file.display().to_string()))
                });
            }
            Message::Finished(status) => *self = Self { status, ..Self::opening(None) },
        }
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Self::Message>) -> bool {
        self.update(Message::Open(path), cx);
        true
    }
}

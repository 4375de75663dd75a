//! Says what erasing a child does, and does it.

use store::ClassFolder;

use crate::jobs::data;
use crate::prelude::*;
use crate::screens::status::Status;

pub(super) struct Erase {
    student: Uuid,
    status: Status,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Export,
    Erase,
    Finished(Status),
}

pub(super) fn open(_: &World, student: Uuid) -> BoxedScreen {
    Erase { student, status: Status::Idle }.boxed()
}

impl Screen for Erase {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let Some(student) = ui.records.student(self.student) else {
            let body = self.status.node().unwrap_or_else(|| empty_state(t!("student-is-gone")));
            return ui.page(t!("data-erase"), "", body);
        };
        let about = t!("data-erase.about", name = &student.name);
        let shared =
            ClassFolder::chosen(&ui.records).map(|_| text(t!("data-erase.shared", name = &student.name)));
        let words = column([text(&about)]).extend(shared).push(text(t!("data-erase.elsewhere")).muted());
        let lists = data::lists_naming(&ui.records, student);
        let is_idle = !matches!(self.status, Status::Working);
        let buttons = [
            ui.command(icons::LuX, t!("cancel"), Command::Back).key("cancel").autofocus(),
            ui.button(icons::LuFileOutput, t!("data-erase.export"), Message::Export),
            space(),
            ui.button(icons::LuTrash2, t!("data-erase.action"), Message::Erase).tone(Tone::Berry).for_good(),
        ];
        let body = card([row([emoji(&student.picture, 96.0), words.fill_width()]).gap(24.0)])
            .extend(lists.map(|lists| problem(format!("{lists} {}", t!("data-erase.edit-first")))))
            .extend(self.status.node())
            .extend(is_idle.then(|| row(buttons)));
        ui.page(t!("data-erase.title", name = &student.name), about, body.gap(20.0).middle_width(860.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Export => cx.nav().open(super::export::open(cx.world(), self.student)),
            Message::Erase => {
                let Some(student) = cx.records().student(self.student).cloned() else { return };
                self.status.start(cx, Message::Finished, move |store| data::erase(store, &student));
                cx.computer().share();
            }
            Message::Finished(Status::Done(words)) => {
                cx.nav().close();
                cx.notify(words);
            }
            Message::Finished(status) => self.status = status,
        }
    }
}

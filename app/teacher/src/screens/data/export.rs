//! Saves one child's record for another school.

use records::Extract;

use super::backup_files;
use crate::prelude::*;
use crate::screens::status::Status;

pub(super) struct Export {
    student: Uuid,
    status: Status,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    AskWhere,
    Save(PathBuf),
    Finished(Status),
}

pub(super) fn open(_: &World, student: Uuid) -> BoxedScreen {
    Export { student, status: Status::Idle }.boxed()
}

impl Screen for Export {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let Some(student) = ui.records.student(self.student) else {
            return ui.page(t!("data-export"), "", empty_state(t!("student-is-gone")));
        };
        let (about, next) = (t!("data-export.about", name = &student.name), t!("data-export.next"));
        let words = column([text(&about), text(&next).muted()]).fill_width();
        let save = ui.button(icons::LuSave, t!("data-export.action"), Message::AskWhere);
        let body = card([row([emoji(&student.picture, 96.0), words]).gap(24.0)])
            .extend(self.status.node())
            .push(row([save.tone(Tone::Primary).autofocus()]).justify_end());
        let title = t!("data-export.title", name = &student.name);
        ui.page(title, format!("{about}\n\n{next}"), body.gap(20.0).middle_width(860.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        let Some(student) = cx.records().student(self.student).cloned() else { return };
        let today = cx.world().today();
        match message {
            Message::AskWhere => {
                let title = t!("data-export.title", name = &student.name);
                let name = format!("{}.wordwren", student.name);
                let request = FileRequest::Save { title, name, filters: backup_files() };
                cx.desk().choose_file(request, Message::Save);
            }
            Message::Save(file) => self.status.start(cx, Message::Finished, move |store| {
                store.export(
                    student.id,
                    &file,
                    &Extract::for_new_school(&store.records(), &student, today),
                )?;
                Ok(t!("data-export.done", name = student.name, path = file.display().to_string()))
            }),
            Message::Finished(status) => self.status = status,
        }
    }
}

//! Homework: sending it and taking it back at school, and opening and returning it at home.

use child::Home;
use records::homework::{self, BACK, OUT};

use super::children_picker::ChildrenPicker;
use super::status::Status;
use crate::prelude::*;

use crate::jobs::homework::{Opened, open_file};

/// A phone shares results only as a text file.
const RESULTS_ENDINGS: &str = "wordwren-results txt";

#[derive(Default)]
pub(super) struct AtSchool {
    children: ChildrenPicker,
    sent: Status,
    /// A line for each file of results that has been opened.
    received: Vec<Status>,
}

#[derive(Clone, Debug)]
pub(super) enum AtSchoolMessage {
    Tick(Who),
    AskWhere,
    Send(PathBuf),
    Sent(Status),
    AskWhich,
    Open(PathBuf),
    Opened(Status),
}

fn file_to_open(extension: &'static str) -> FileRequest {
    let filters = vec![(t!("homework"), extension), (t!("lists-kind-any"), "*")];
    FileRequest::Open { title: t!("lists-open-file"), filters }
}

impl Screen for AtSchool {
    type Message = AtSchoolMessage;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Self::Message>) -> Scene {
        let count = self.children.ticked(&ui.records).len();
        let send =
            ui.main_button(icons::LuSave, t!("homework.send", count = count), AtSchoolMessage::AskWhere);
        let send = send.enabled(count > 0).key("send");
        let out = section(t!("homework.out"), [small(t!("homework.out-about")), row([send])])
            .extend(self.sent.node())
            .push(self.children.node(ui, AtSchoolMessage::Tick));
        let came_back = register::present(&ui.records).filter_map(|student| {
            let results = kinds::homework_results::at(student.id).get(&ui.records)?;
            let day = ui.clock.zone.to_datetime(results.saved).date();
            Some(small(t!("homework.last-back", name = ui.name_of(student.id), day = dates::briefly(day))))
        });
        let open = ui.button(icons::LuFolderOpen, t!("homework.open-results"), AtSchoolMessage::AskWhich);
        let back = section(t!("homework.in"), [small(t!("homework.in-about")), row([open])])
            .extend(self.received.iter().rev().filter_map(Status::node))
            .extend(came_back);
        ui.page(t!("homework"), t!("homework.help"), side_by_side([(out, 3.0), (back, 2.0)]))
    }

    fn update(&mut self, message: Self::Message, cx: &mut Context<'_, Self::Message>) {
        match message {
            AtSchoolMessage::Tick(who) => self.children.toggle(&who, cx.records()),
            AtSchoolMessage::AskWhere => cx
                .desk()
                .choose_file(FileRequest::Folder { title: t!("homework.where") }, AtSchoolMessage::Send),
            AtSchoolMessage::Send(folder) => {
                let mut names = HashSet::new();
                let named = |student: &Student| {
                    let wanted = files::file_name(&cx.world().name_of(student.id));
                    let name = lessons::free_name(&wanted, |name| names.contains(&name.to_lowercase()));
                    names.insert(name.to_lowercase());
                    (student.clone(), folder.join(format!("{name}.{OUT}")))
                };
                let files = Vec::from_iter(self.children.ticked(cx.records()).into_iter().map(named));
                self.sent.start(cx, AtSchoolMessage::Sent, move |store| {
                    for (student, file) in &files {
                        store.export(student.id, file, &homework::going_home(&store.records(), student))?;
                    }
                    Ok(t!("homework-saved", count = files.len(), path = folder.display().to_string()))
                });
            }
            AtSchoolMessage::Sent(status) => self.sent = status,
            AtSchoolMessage::AskWhich => {
                self.received.retain(|status| !matches!(status, Status::Failed(_)));
                cx.desk().choose_file(file_to_open(RESULTS_ENDINGS), AtSchoolMessage::Open);
            }
            AtSchoolMessage::Open(file) => cx.desk().with_store(move |store| {
                AtSchoolMessage::Opened(match open_file(store, &file) {
                    Ok(Opened::Results(told)) => Status::Done(told),
                    Ok(Opened::Homework(_)) => Status::Done(t!("homework-ready")),
                    Err(cause) => Status::Failed(cause),
                })
            }),
            AtSchoolMessage::Opened(status) => self.received.push(status),
        }
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Self::Message>) -> bool {
        self.update(AtSchoolMessage::Open(path), cx);
        true
    }
}

pub(super) struct AtHome {
    /// The file that the screen was opened for, until it has been read.
    pub given: Option<PathBuf>,
    pub status: Status,
}

#[derive(Clone, Debug)]
pub(super) enum AtHomeMessage {
    AskWhich,
    Open(PathBuf),
    Opened(Result<Opened, Failure>),
    AskWhere(Uuid),
    SendBack(Uuid, PathBuf),
    Finished(Status),
}

impl Screen for AtHome {
    type Message = AtHomeMessage;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Self::Message>) -> Scene {
        let children = homework::at_home(&ui.records);
        let open = ui.button(icons::LuFolderOpen, t!("homework.open"), AtHomeMessage::AskWhich);
        let back = children.iter().map(|&child| {
            let label = t!("homework.send-back", name = ui.name_of(child));
            ui.main_button(icons::LuSave, label, AtHomeMessage::AskWhere(child))
        });
        let about = if children.is_empty() { t!("homework.at-home") } else { t!("homework.going-back") };
        let body = card([row([emoji("🏠", 96.0), text(&about).fill_width()]).gap(24.0)])
            .extend(self.status.node())
            .push(row(back).push(open.when(children.is_empty(), |it| it.tone(Tone::Primary))).wrap());
        ui.page(t!("homework"), about, body.gap(20.0).middle_width(860.0))
    }

    fn opened(&mut self, cx: &mut Context<'_, Self::Message>) {
        if let Some(file) = self.given.take() {
            self.update(AtHomeMessage::Open(file), cx);
        }
    }

    fn update(&mut self, message: Self::Message, cx: &mut Context<'_, Self::Message>) {
        match message {
            AtHomeMessage::AskWhich => cx.desk().choose_file(file_to_open(OUT), AtHomeMessage::Open),
            AtHomeMessage::Open(file) => {
                self.status = Status::Working;
                cx.desk().with_store(move |store| AtHomeMessage::Opened(open_file(store, &file)));
            }
            AtHomeMessage::Opened(Ok(Opened::Homework(child))) => {
                cx.nav().start_over_as(child, Home::with_new_homework(cx.world(), child));
            }
            AtHomeMessage::Opened(Ok(Opened::Results(told))) => self.status = Status::Done(told),
            AtHomeMessage::Opened(Err(cause)) => self.status = Status::Failed(cause),
            AtHomeMessage::AskWhere(child) => {
                let (name, filters) = (cx.world().name_of(child), vec![(t!("homework"), BACK)]);
                let title = t!("homework.send-back", name = &name);
                let request = FileRequest::Save { title, name: format!("{name}.{BACK}"), filters };
                cx.desk().choose_file(request, move |file| AtHomeMessage::SendBack(child, file));
            }
            AtHomeMessage::SendBack(child, file) => {
                let Some(student) = cx.records().student(child) else { return };
                let results = homework::going_back(student, cx.world().timestamp());
                self.status.start(cx, AtHomeMessage::Finished, move |store| {
                    store.export(child, &file, &results)?;
                    Ok(t!("homework.sent-back", path = file.display().to_string()))
                });
            }
            AtHomeMessage::Finished(status) => self.status = status,
        }
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Self::Message>) -> bool {
        self.update(AtHomeMessage::Open(path), cx);
        true
    }
}

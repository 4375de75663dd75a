//! Sending homework and its codes, and taking in the results.

use records::homework::{self, OUT};
use sharing::homework::{first_codes, new_code};

use super::file_to_open;
use crate::jobs::homework::{Opened, open_file};
use crate::prelude::*;
use crate::report::{TempPath, cards};
use crate::screens::children_picker::ChildrenPicker;
use crate::screens::confirm::Confirm;
use crate::screens::status::Status;

/// A phone shares results only as a text file.
const RESULTS_ENDINGS: &str = "wordwren-results txt";

#[derive(Default)]
pub(crate) struct AtSchool {
    children: ChildrenPicker,
    sent: Status,
    /// A line for each file of results that has been opened.
    received: Vec<Status>,
    /// They hold codes, so they go when this screen does.
    printed: Vec<Arc<TempPath>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Tick(Who),
    AskWhere,
    Send(PathBuf),
    Sent(Status),
    PrintCodes,
    Printable(Result<Arc<TempPath>, Failure>),
    ReplaceCodes,
    AskWhich,
    Open(PathBuf),
    Opened(Status),
}

impl AtSchool {
    fn ticked(&self, records: &Records) -> Vec<Uuid> {
        self.children.ticked(records).into_iter().map(|student| student.id).collect()
    }

    fn print_codes(&self, cx: &mut Context<'_, Message>) {
        let children = self.ticked(cx.records());
        let codes = first_codes(cx.records(), children.clone());
        cx.save(codes);
        let world = cx.world();
        let card = |child| {
            Some(cards::Card {
                name: world.name_of(child),
                picture: world.picture_of(child).to_owned(),
                code: homework::code(&world.records, child)?,
                link: None,
                how: t!("homework-code.how"),
                origin: t!("homework-code.origin", day = crate::report::wording::date(world.today())),
            })
        };
        let (all, folder) =
            (Vec::from_iter(children.into_iter().filter_map(card)), world.data_folder.clone());
        cx.desk().work(move || Message::Printable(cards::for_printing(&all, &folder).map(Arc::new)));
    }

    fn replacing_codes(&self, records: &Records) -> Confirm {
        let children = self.ticked(records);
        let name =
            self.children.ticked(records).first().map(|it| spoken_name(records, it)).unwrap_or_default();
        Confirm {
            question: t!("homework-code.replace-question", count = children.len(), name = &name),
            consequence: t!("homework-code.replacing"),
            action: t!("homework-code.replace", count = children.len()),
            news: t!("homework-code.replaced", count = children.len(), name = &name),
            changes: children.into_iter().map(|child| new_code(records, child)).collect(),
        }
    }
}

impl Screen for AtSchool {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Self::Message>) -> Scene {
        let count = self.children.ticked(&ui.records).len();
        let send = ui.main_button(icons::LuSave, t!("homework.send", count = count), Message::AskWhere);
        let send = send.enabled(count > 0).key("send");
        let print =
            ui.button(icons::LuPrinter, t!("homework-code.print", count = count), Message::PrintCodes);
        let replace =
            ui.button(icons::LuRefreshCw, t!("homework-code.replace", count = count), Message::ReplaceCodes);
        let buttons =
            row([send, print.enabled(count > 0).key("print"), replace.enabled(count > 0).key("replace")]);
        let out = section(t!("homework.out"), [small(t!("homework.out-about")), buttons.wrap()])
            .extend(self.sent.node())
            .push(self.children.node(ui, Message::Tick));
        let came_back = register::present(&ui.records).filter_map(|student| {
            let results = kinds::homework_results::at(student.id).get(&ui.records)?;
            let day = ui.clock.zone.to_datetime(results.saved).date();
            Some(small(t!("homework.last-back", name = ui.name_of(student.id), day = dates::briefly(day))))
        });
        let open = ui.button(icons::LuFolderOpen, t!("homework.open-results"), Message::AskWhich);
        let back = section(t!("homework.in"), [small(t!("homework.in-about")), row([open])])
            .extend(self.received.iter().rev().filter_map(Status::node))
            .extend(came_back);
        ui.page(t!("homework"), t!("homework.help"), side_by_side([(out, 3.0), (back, 2.0)]))
    }

    fn update(&mut self, message: Self::Message, cx: &mut Context<'_, Self::Message>) {
        match message {
            Message::Tick(who) => self.children.toggle(&who, cx.records()),
            Message::AskWhere => {
                cx.desk().choose_file(FileRequest::Folder { title: t!("homework.where") }, Message::Send)
            }
            Message::Send(folder) => {
                let mut names = HashSet::new();
                let named = |student: &Student| {
                    let wanted = files::file_name(&cx.world().name_of(student.id));
                    let name = lessons::free_name(&wanted, |name| names.contains(&name.to_lowercase()));
                    names.insert(name.to_lowercase());
                    (student.clone(), folder.join(format!("{name}.{OUT}")))
                };
                let files = Vec::from_iter(self.children.ticked(cx.records()).into_iter().map(named));
                self.sent.start(cx, Message::Sent, move |store| {
                    let is_new = |student: &Student| homework::code(&store.records(), student.id).is_none();
                    let new_codes = files.iter().filter(|(student, _)| is_new(student)).count();
                    for (student, file) in &files {
                        store.export(student.id, file, &homework::going_home(&store.records(), student))?;
                    }
                    let saved =
                        t!("homework-saved", count = files.len(), path = folder.display().to_string());
                    Ok(format!("{saved} {}", t!("homework-code.needed", count = new_codes)))
                });
            }
            Message::Sent(status) => self.sent = status,
            Message::PrintCodes => self.print_codes(cx),
            Message::Printable(Ok(path)) => {
                cx.desk().show_file(path.to_path_buf());
                cx.notify(t!("reports-printing"));
                self.printed.push(path);
            }
            Message::Printable(Err(cause)) => self.sent = Status::Failed(cause),
            Message::ReplaceCodes => {
                self.sent = Status::Idle;
                let question = self.replacing_codes(cx.records());
                cx.nav().open(question.boxed());
            }
            Message::AskWhich => {
                self.received.retain(|status| !matches!(status, Status::Failed(_)));
                cx.desk().choose_file(file_to_open(RESULTS_ENDINGS), Message::Open);
            }
            Message::Open(file) => cx.desk().with_store(move |store| {
                Message::Opened(match open_file(store, &file, None) {
                    Ok(Opened::Results(told)) => Status::Done(told),
                    Ok(Opened::Homework(_)) => Status::Done(t!("homework-ready")),
                    Ok(Opened::Locked) => {
                        Status::Failed(refusal!("homework-code.not-ours", name = files::name_of(&file)))
                    }
                    Err(cause) => Status::Failed(cause),
                })
            }),
            Message::Opened(status) => self.received.push(status),
        }
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Context<'_, Self::Message>) -> bool {
        self.update(Message::Open(path), cx);
        true
    }
}

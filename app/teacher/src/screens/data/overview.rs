//! Backups and sharing.

use store::IfDamaged;

use super::backup_files;
use crate::jobs::data;
use crate::prelude::*;
use crate::screens::sharing;
use crate::screens::status::Status;

#[derive(Default)]
pub(super) struct Overview {
    automatic: Vec<(Date, PathBuf)>,

    /// How the last job stands, and the card that it belongs on.
    status: Option<(Card, Status)>,
    /// A damaged backup that the teacher may yet salvage.
    damaged: Option<PathBuf>,
    /// The last file to be restored, and the erased children in it.
    left_out: Option<(Restoring, Vec<Student>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Card {
    Backups,
    Health,
}

#[derive(Clone, Debug)]
pub(super) struct Restoring {
    file: PathBuf,
    if_damaged: IfDamaged,
    wanted_back: Option<Uuid>,
}

impl Restoring {
    fn of(file: PathBuf) -> Self {
        Self { file, if_damaged: IfDamaged::Refuse, wanted_back: None }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Listed(Vec<(Date, PathBuf)>),
    AskWhereToBackUp,
    BackUp(PathBuf),
    AskWhatToRestore,
    Restore(Restoring),
    Restored(Restoring, Vec<Student>, Status),
    Refused(PathBuf, Failure),
    Sharing(sharing::Errand),
    Check,
    Finished(Card, Status),
}

impl Screen for Overview {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let side = |cards: Vec<Node>| column(cards).gap(18.0).fill_width();
        let cards = row(ui.is_staff().then(|| side(vec![self.backups(ui).grow()])))
            .push(side(vec![sharing::summary(ui, Message::Sharing), self.health(ui).grow()]));
        let body = column(ui.saving.unsaved.as_ref().map(problem))
            .extend(ui.records.loss().map(problem))
            .push(cards.align_stretch().gap(18.0));
        ui.page(t!("data"), t!("data.help"), body)
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        cx.desk().with_store(|store| Message::Listed(store.automatic_backups()));
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Listed(automatic) => self.automatic = automatic,
            Message::AskWhereToBackUp => {
                let name = t!("data-backup-name", day = cx.world().today().to_string());
                let request = FileRequest::Save { title: t!("data-back-up"), name, filters: backup_files() };
                cx.desk().choose_file(request, Message::BackUp);
            }
            Message::BackUp(file) => {
                self.begin(Card::Backups);
                cx.desk().with_store(move |store| {
                    Message::Finished(Card::Backups, Status::of(data::back_up(store, &file)))
                });
            }
            Message::AskWhatToRestore => {
                let request = FileRequest::Open { title: t!("data-restore"), filters: backup_files() };
                cx.desk().choose_file(request, |file| Message::Restore(Restoring::of(file)));
            }
            Message::Restore(restoring) => {
                self.begin(Card::Backups);
                cx.desk().with_store(move |store| restore(store, restoring));
            }
            Message::Restored(restoring, left_out, status) => {
                self.left_out = Some((restoring, left_out));
                self.status = Some((Card::Backups, status));
            }
            Message::Refused(file, cause) => {
                self.damaged = Some(file);
                self.status = Some((Card::Backups, Status::Failed(cause)));
            }
            Message::Sharing(errand) => sharing::run(errand, cx, Message::Sharing),
            Message::Check => {
                self.begin(Card::Health);
                cx.desk().with_store(|store| Message::Finished(Card::Health, Status::of(check(store))));
            }
            Message::Finished(card, status) => self.status = Some((card, status)),
        }
    }
}

impl Overview {
    fn begin(&mut self, card: Card) {
        self.status = Some((card, Status::Working));
        self.damaged = None;
        self.left_out = None;
    }

    fn status_on(&self, card: Card) -> Option<Node> {
        self.status.as_ref().filter(|(shown_on, _)| *shown_on == card).and_then(|(_, status)| status.node())
    }

    fn backups(&self, ui: &Ui<'_, Message>) -> Node {
        let buttons = [
            ui.main_button(icons::LuSave, t!("data-back-up"), Message::AskWhereToBackUp),
            ui.button(icons::LuArchiveRestore, t!("data-restore"), Message::AskWhatToRestore),
        ];
        let salvage = self.damaged.clone().map(|file| {
            Message::Restore(Restoring { if_damaged: IfDamaged::Salvage, ..Restoring::of(file) })
        });
        let salvage = salvage.map(|message| row([ui.button(icons::LuLifeBuoy, t!("data-salvage"), message)]));
        let is_shared = store::ClassFolder::chosen(&ui.records).is_some();
        let bring_back = self.left_out.as_ref().filter(|(_, children)| !children.is_empty()).map(
            |(restoring, children)| {
                let button = |child: &Student| {
                    let again = Restoring { wanted_back: Some(child.id), ..restoring.clone() };
                    ui.button(
                        icons::LuUndo2,
                        t!("data-bring-back", name = &child.name),
                        Message::Restore(again),
                    )
                };
                row(children.iter().map(button))
                    .extend(is_shared.then(|| small(t!("data-bring-back.card"))))
                    .wrap()
            },
        );
        let automatic = self.automatic.iter().map(|(day, file)| {
            let label = t!("data-restore-day", day = day.strftime("%-d %B %Y").to_string());
            ui.button(icons::LuHistory, label, Message::Restore(Restoring::of(file.clone())))
        });
        let automatic = match self.automatic[..] {
            [] => small(t!("data-no-automatic-yet")),
            _ => row(automatic).wrap(),
        };
        topic(icons::LuSave, t!("data-backups"), t!("data-backups.about"))
            .push(row(buttons).wrap())
            .extend(self.status_on(Card::Backups))
            .extend(salvage)
            .extend(bring_back)
            .push(text(t!("data-automatic")).bold())
            .push(automatic)
    }

    fn health(&self, ui: &Ui<'_, Message>) -> Node {
        let about = t!("data-health.about", path = ui.data_folder.display().to_string());
        topic(icons::LuShieldCheck, t!("data-health"), about)
            .push(row([ui.button(icons::LuShieldCheck, t!("data-check"), Message::Check)]))
            .extend(self.status_on(Card::Health))
    }
}

fn restore(store: &mut Store, restoring: Restoring) -> Message {
    let is_wanted_back = |child: &Student| restoring.wanted_back == Some(child.id);
    let done = match store.restore_with(&restoring.file, restoring.if_damaged, is_wanted_back) {
        Ok(done) => done,
        Err(error @ (store::Error::DamagedBackup { .. } | store::Error::TooLong(_))) => {
            return Message::Refused(restoring.file, error.into());
        }
        Err(error) => return Message::Finished(Card::Backups, Status::Failed(error.into())),
    };
    let words = data::restored(&done);
    let status = match store.records().loss() {
        Some(_) => Status::Failed(Failure::Refused(format!("{words} {}", t!("data-restored-not-all")))),
        None => Status::Done(words),
    };
    Message::Restored(restoring, done.left_out, status)
}

fn check(store: &mut Store) -> Result<String, Failure> {
    let notices = Vec::from_iter(store.check()?.iter().map(ToString::to_string));
    if notices.is_empty() { Ok(t!("data-sound")) } else { Err(Failure::Refused(notices.join(" "))) }
}

//! Carries out a session's effects. None of them blocks the window.

use std::path::PathBuf;

use drivers::Hub;
use iced::futures::channel::mpsc::UnboundedSender;
use iced::{Task, window};
use ui::session::{Effect, Happening, PendingFile};

use super::Message;
use crate::keeper::{Keeper, KeeperThread};
use crate::platform::files;
use crate::platform::speech::Speaker;

/// How other threads reach the session.
#[derive(Clone)]
pub(super) struct Postbox(pub UnboundedSender<Happening>);

impl Postbox {
    fn post(&self, happening: Happening) {
        // It fails only once the window has gone.
        let _ = self.0.unbounded_send(happening);
    }

    pub(super) fn posting<T>(&self, wrap: fn(T) -> Happening) -> impl Fn(T) + Send + Sync + use<T> {
        let postbox = self.clone();
        move |event| postbox.post(wrap(event))
    }
}

/// A thread that panics takes its postbox with it, and must not go unnoticed.
impl Drop for Postbox {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.post(Happening::ThreadCrashed);
        }
    }
}

pub(super) struct Services {
    pub postbox: Postbox,
    keeper: Option<KeeperThread>,
    speaker: Speaker,
    hub: Option<Hub>,
}

impl Services {
    pub(super) fn start(keeper: Option<Keeper>, data_folder: PathBuf, postbox: Postbox) -> Self {
        Self {
            keeper: keeper.map(|keeper| KeeperThread::start(keeper, postbox.posting(Happening::Store))),
            speaker: Speaker::new(data_folder, postbox.posting(Happening::Speech)),
            hub: None,
            postbox,
        }
    }

    pub(super) fn find_devices(&mut self) -> &mut Hub {
        self.hub.get_or_insert_with(|| Hub::start(self.postbox.posting(Happening::Device)))
    }

    pub(super) fn perform(&mut self, effect: Effect) -> Task<Message> {
        match effect {
            Effect::Store(request) => {
                if let Some(keeper) = &self.keeper {
                    keeper.send(request);
                }
            }
            Effect::Work(work) => {
                let postbox = self.postbox.clone();
                std::thread::spawn(move || postbox.post(Happening::Answer(work())));
            }
            Effect::Audio(request) => self.speaker.ask(request),
            Effect::RunPlugins(commands) => self.find_devices().set_plugins(&commands),
            Effect::ChooseFile(pending) => return choose(pending),
            Effect::Open(path) => {
                let postbox = self.postbox.clone();
                std::thread::spawn(move || {
                    if files::show(&path).is_err() {
                        postbox.post(Happening::NotOpened(path));
                    }
                });
            }
            Effect::ReadClipboard => {
                return iced::clipboard::read()
                    .map(|text| Message::Session(Happening::Pasted(text.unwrap_or_default())));
            }
            Effect::WriteClipboard(text) => return iced::clipboard::write(text),
            Effect::Quit => {
                self.keeper = None;
                return iced::exit();
            }
        }
        Task::none()
    }
}

fn choose(pending: PendingFile) -> Task<Message> {
    let dialog = window::latest().and_then(|id| window::run(id, files::owned_by));
    let mut pending = Some(pending);
    let outcome = dialog.then(move |dialog| match pending.take() {
        Some(pending) => Task::future(files::choose(dialog, pending)),
        None => Task::none(),
    });
    outcome.and_then(Task::done).map(Message::Session)
}

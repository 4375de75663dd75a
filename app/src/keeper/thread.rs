//! The keeper's thread, and a second one for the class folder, which may be slow or hang.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use records::Exchanged;
use store::{ClassFolder, Deadline};
use ui::session::{Reply, Request};

use super::Keeper;

const RETRY_EVERY: Duration = Duration::from_secs(3);
const SHARE_EVERY: Duration = Duration::from_secs(5);
/// How long quitting waits for the last work to reach the class folder. What does not, goes next time.
const LAST_EXCHANGE: Duration = Duration::from_secs(2);
/// And for the check and the daily backup, which the next start does again.
const LAST_CHORES: Duration = Duration::from_millis(500);

enum Message {
    Request(Request),
    Shared(Result<Exchanged, store::Error>),
    Stop,
}

/// Dropping it waits for every save and job to be done.
pub(crate) struct KeeperThread {
    messages: Sender<Message>,
    thread: Option<JoinHandle<()>>,
    closing: Deadline,
}

impl KeeperThread {
    pub(crate) fn start(keeper: Keeper, mut reply: impl FnMut(Reply) + Send + 'static) -> Self {
        let (messages, waiting) = mpsc::channel();
        let (own, closing) = (messages.clone(), keeper.closing.clone());
        Self {
            messages,
            closing,
            thread: Some(std::thread::spawn(move || serve(keeper, &waiting, &own, &mut reply))),
        }
    }

    pub(crate) fn send(&self, request: Request) {
        let _ = self.messages.send(Message::Request(request));
    }
}

impl Drop for KeeperThread {
    fn drop(&mut self) {
        self.closing.set_in(LAST_CHORES);
        let _ = self.messages.send(Message::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(
    mut keeper: Keeper,
    waiting: &Receiver<Message>,
    own: &Sender<Message>,
    reply: &mut dyn FnMut(Reply),
) {
    let mut sharer: Option<Sharer> = None;
    let mut today = None;
    loop {
        let message = if keeper.unsaved.is_empty() {
            waiting.recv().ok()
        } else {
            waiting.recv_timeout(RETRY_EVERY).ok()
        };
        match message {
            Some(Message::Request(Request::Share)) => {
                let chosen = ClassFolder::chosen(&keeper.lock().records());
                match &sharer {
                    Some(sharer) if Some(&sharer.folder) == chosen.as_ref() => drop(sharer.prompts.send(())),
                    // A new folder gets a new thread, in case the old one is stuck.
                    _ => {
                        sharer =
                            chosen.map(|folder| Sharer::start(folder, keeper.class_folder(), own.clone()))
                    }
                }
            }
            Some(Message::Request(request)) => {
                if let Request::BackUp(day) = request {
                    today = Some(day);
                }
                keeper.handle(request, reply);
            }
            Some(Message::Shared(outcome)) => {
                keeper.shared(outcome, reply);
                keeper.pass_on_notices(reply);
            }
            Some(Message::Stop) => break,
            None => keeper.save_waiting(reply),
        }
    }
    keeper.save_waiting(reply);
    if let Some(sharer) = sharer {
        sharer.finish();
    }
    // On the first day there was nothing to back up at the start.
    if let Some(day) = today {
        keeper.handle(Request::BackUp(day), reply);
    }
}

/// Exchanges at once, then at intervals and whenever prompted. It ends when dropped.
struct Sharer {
    folder: PathBuf,
    prompts: Sender<()>,
    /// Disconnects when the thread ends.
    running: Receiver<()>,
}

impl Sharer {
    fn start(folder: PathBuf, link: ClassFolder, outcomes: Sender<Message>) -> Self {
        let (prompts, prompted) = mpsc::channel();
        let (alive, running) = mpsc::channel();
        std::thread::spawn(move || {
            let _alive = alive;
            loop {
                let _ = outcomes.send(Message::Shared(link.exchange()));
                if prompted.recv_timeout(SHARE_EVERY) == Err(RecvTimeoutError::Disconnected) {
                    break;
                }
            }
        });
        Self { folder, prompts, running }
    }

    fn finish(self) {
        let _ = self.prompts.send(());
        drop(self.prompts);
        let _ = self.running.recv_timeout(LAST_EXCHANGE);
    }
}

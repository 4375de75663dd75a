//! What a teacher's screen can ask for besides: files, the clipboard and slow work.

use std::any::Any;
use std::path::PathBuf;

use super::nav::Move;
use super::{Answer, Context, Effect, FileRequest, PendingFile, Request};

pub struct Desk<'a, M>(&'a Context<'a, M>);

impl<M> Context<'_, M> {
    pub fn desk(&self) -> Desk<'_, M> {
        Desk(self)
    }
}

impl<M: Send + 'static> Desk<'_, M> {
    /// Does slow work, such as reading a file, on another thread.
    pub fn work(self, work: impl FnOnce() -> M + Send + 'static) {
        let answer = self.0.asked.answer();
        self.0.asked.effect(Effect::Work(Box::new(move || answer(work()))));
    }

    /// Sends a [`Request::Job`]. `job` is given the way to answer this screen.
    pub fn send_job<J: Any + Send>(self, job: impl FnOnce(Box<dyn FnOnce(M) -> Answer + Send>) -> J) {
        let job = job(Box::new(self.0.asked.answer()));
        self.0.asked.effect(Effect::Store(Request::Job(Box::new(job))));
    }

    /// Asks for a path, by the system's dialog or else by typing. Cancelling sends nothing.
    pub fn choose_file(self, request: FileRequest, chosen: impl FnOnce(PathBuf) -> M + Send + 'static) {
        if self.0.world.is_assistant && !matches!(request, FileRequest::Open { .. }) {
            return self.0.warn(t!("assistant-may-not"));
        }
        let answer = self.0.asked.answer();
        let answer = Box::new(move |path| answer(chosen(path)));
        self.0.asked.effect(Effect::ChooseFile(PendingFile { request, answer }));
    }

    /// Finishes a file request that was put to the teacher as a typed path.
    pub fn answer_file(self, pending: PendingFile, path: PathBuf) {
        self.0.asked.step(Move::Deliver((pending.answer)(path)));
    }

    /// Sends pasted text to `Screen::on_paste`, as Ctrl+V does.
    pub fn paste(self) {
        self.0.asked.effect(Effect::ReadClipboard);
    }

    /// Shows a file in the system's program for it.
    pub fn show_file(self, path: PathBuf) {
        self.0.asked.effect(Effect::Open(path));
    }
}

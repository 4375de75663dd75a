//! A screen's way to other screens.

use std::path::PathBuf;

use uuid::Uuid;

use super::{Answer, Aside, BoxedScreen, Context, Door};
use crate::scene::{Command, Id};

pub(super) enum Move {
    Open(BoxedScreen, Option<Uuid>),
    StartOver(BoxedScreen, Option<Uuid>),
    SignOut,
    DropFile(PathBuf),
    Replace(BoxedScreen),
    Close,
    Focus(Id),
    Command(Command),
    Notify { words: String, is_problem: bool },
    Deliver(Answer),
    Aside(Aside),
    CloseWith(Answer),
}

pub struct Nav<'a, M>(&'a Context<'a, M>);

impl<M> Context<'_, M> {
    pub fn nav(&self) -> Nav<'_, M> {
        Nav(self)
    }
}

impl<M: Send + 'static> Nav<'_, M> {
    pub fn open(self, screen: BoxedScreen) {
        self.0.asked.step(Move::Open(screen, self.0.world.player));
    }

    /// Opens a child's screen with `student` signed in. A teacher's screen never has anyone signed in.
    pub fn open_as(self, student: Uuid, screen: BoxedScreen) {
        self.0.asked.step(Move::Open(screen, Some(student)));
    }

    /// As [`Self::open_as`], with nothing but sign-in left behind it.
    pub fn start_over_as(self, student: Uuid, screen: BoxedScreen) {
        self.0.asked.step(Move::StartOver(screen, Some(student)));
    }

    /// Opens a screen for nobody in particular, with nothing but sign-in left behind it.
    pub fn start_over(self, screen: BoxedScreen) {
        self.0.asked.step(Move::StartOver(screen, None));
    }

    /// Closes everything but sign-in.
    pub fn sign_out(self) {
        self.0.asked.step(Move::SignOut);
    }

    /// Opens a screen, and drops the file on it.
    pub fn open_with_file(self, screen: BoxedScreen, file: PathBuf) {
        self.0.nav().open(screen);
        self.0.asked.step(Move::DropFile(file));
    }

    pub fn aside(self, aside: Aside) {
        self.0.asked.step(Move::Aside(aside));
    }

    pub fn enter(self, door: &Door, student: Option<Uuid>) {
        let screen = (door.open)(self.0.world, student.unwrap_or_default());
        self.0.asked.step(Move::Open(screen, student));
    }

    pub fn replace(self, screen: BoxedScreen) {
        self.0.asked.step(Move::Replace(screen));
    }

    pub fn close(self) {
        self.0.asked.step(Move::Close);
    }

    /// For a choice that throws work away: says that `what` is happening, and sends `message` unless it is undone.
    pub fn unless_undone(self, what: String, message: M) {
        let answer = self.0.asked.answer()(message);
        self.aside(Aside::Undo { what, answer });
    }

    /// Closes, and then gives the screen underneath the message that it was waiting for.
    pub fn close_with(self, answer: Answer) {
        self.0.asked.step(Move::CloseWith(answer));
    }

    pub fn command(self, command: Command) {
        self.0.asked.step(Move::Command(command));
    }
}

//! How a screen acts. Nothing here does any I/O: it all becomes an [`Effect`] or a move between screens.
//!
//! Saving is in `records`, speaking in `voice` and devices in `hardware`.

use std::marker::PhantomData;
use std::ops::Deref;
use std::path::PathBuf;

use devices::Selection;
use lessons::{Chance, Pick};
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

use super::effect::PendingFile;
use super::{Aside, BoxedScreen, Door, Effect, World};
use crate::class::attempts::pick_of;
use crate::class::keeper::Answer;
use crate::platform::files::FileRequest;
use crate::scene::{Command, Id};

/// What one call to a screen asked for.
#[derive(Default)]
pub(crate) struct Outcome {
    pub(super) screen: u64,
    pub(super) selection: Option<Selection>,
    pub(super) typed: bool,
    pub(super) effects: Vec<Effect>,
    pub(super) moves: Vec<Move>,
}

pub(super) enum Move {
    Open(BoxedScreen, Option<Uuid>),
    StartOver(BoxedScreen, Uuid),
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

pub(crate) struct Context<'a, M> {
    pub(super) world: &'a mut World,
    pub(super) outcome: &'a mut Outcome,
    message: PhantomData<M>,
}

impl<M> Deref for Context<'_, M> {
    type Target = World;

    fn deref(&self) -> &World {
        self.world
    }
}

impl<'a, M: Send + 'static> Context<'a, M> {
    pub(super) fn new(world: &'a mut World, outcome: &'a mut Outcome) -> Self {
        Self { world, outcome, message: PhantomData }
    }

    pub(crate) fn open(&mut self, screen: BoxedScreen) {
        self.outcome.moves.push(Move::Open(screen, self.world.player));
    }

    /// Opens a child's screen with `student` signed in. A teacher's screen never has anyone signed in.
    pub(crate) fn open_as(&mut self, student: Uuid, screen: BoxedScreen) {
        self.outcome.moves.push(Move::Open(screen, Some(student)));
    }

    /// As [`Self::open_as`], with nothing but sign-in left behind it.
    pub(crate) fn start_over_as(&mut self, student: Uuid, screen: BoxedScreen) {
        self.outcome.moves.push(Move::StartOver(screen, student));
    }

    /// Opens a screen, and drops the file on it.
    pub(crate) fn open_with_file(&mut self, screen: BoxedScreen, file: PathBuf) {
        self.open(screen);
        self.outcome.moves.push(Move::DropFile(file));
    }

    pub(crate) fn enter(&mut self, door: &Door, student: Option<Uuid>) {
        let screen = (door.open)(self.world, student.unwrap_or_default());
        self.outcome.moves.push(Move::Open(screen, student));
    }

    pub(crate) fn replace(&mut self, screen: BoxedScreen) {
        self.outcome.moves.push(Move::Replace(screen));
    }

    pub(crate) fn close(&mut self) {
        self.outcome.moves.push(Move::Close);
    }

    /// For a choice that throws work away: says that `what` is happening, and sends `message` unless it is undone.
    pub(crate) fn unless_undone(&mut self, what: String, message: M) {
        let answer = self.answer()(message);
        self.outcome.moves.push(Move::Aside(Aside::Undo { what, answer }));
    }

    /// Closes, and then gives the screen underneath the message that it was waiting for.
    pub(crate) fn close_with(&mut self, answer: Answer) {
        self.outcome.moves.push(Move::CloseWith(answer));
    }

    pub(crate) fn command(&mut self, command: Command) {
        self.outcome.moves.push(Move::Command(command));
    }

    /// Moves the keyboard focus to the control with this `key` in the next scene.
    pub(crate) fn focus(&mut self, key: impl std::hash::Hash) {
        self.outcome.moves.push(Move::Focus(Id::of(key)));
    }

    /// Shows and announces a passing message. One that needs an answer belongs in the scene, as a `problem`.
    pub(crate) fn notify(&mut self, words: impl Into<String>) {
        self.outcome.moves.push(Move::Notify { words: words.into(), is_problem: false });
    }

    pub(crate) fn warn(&mut self, words: impl Into<String>) {
        self.outcome.moves.push(Move::Notify { words: words.into(), is_problem: true });
    }

    pub(crate) fn dismiss_teacher_note(&mut self, note: &str) {
        self.world.teacher_notes.retain(|kept| kept != note);
    }

    pub(crate) fn admit_assistant(&mut self, is_assistant: bool) {
        self.world.is_assistant = is_assistant;
    }

    /// Forgets that an adult had the controls, so that borrowed scanning starts again.
    pub(crate) fn take_back_from_adult(&mut self) {
        self.world.adult_input_at = None;
    }

    /// Does slow work, such as reading a file, on another thread.
    pub(crate) fn work(&mut self, work: impl FnOnce() -> M + Send + 'static) {
        let answer = self.answer();
        self.outcome.effects.push(Effect::Work(Box::new(move || answer(work()))));
    }

    /// Asks for a path, by the system's dialog or else by typing. Cancelling sends nothing.
    pub(crate) fn choose_file(
        &mut self,
        request: FileRequest,
        chosen: impl FnOnce(PathBuf) -> M + Send + 'static,
    ) {
        if self.is_assistant && !matches!(request, FileRequest::Open { .. }) {
            return self.warn(t!("assistant-may-not"));
        }
        let answer = self.answer();
        let answer = Box::new(move |path| answer(chosen(path)));
        self.outcome.effects.push(Effect::ChooseFile(PendingFile { request, answer }));
    }

    /// Finishes a file request that was put to the teacher as a typed path.
    pub(crate) fn answer_file(&mut self, pending: PendingFile, path: PathBuf) {
        self.outcome.moves.push(Move::Deliver((pending.answer)(path)));
    }

    /// Sends pasted text to `Screen::on_paste`, as Ctrl+V does.
    pub(crate) fn paste(&mut self) {
        self.outcome.effects.push(Effect::ReadClipboard);
    }

    /// Shows a file in the system's program for it.
    pub(crate) fn show_file(&mut self, path: PathBuf) {
        self.outcome.effects.push(Effect::Open(path));
    }

    /// A random source of its own. Journeys seed the one that it is drawn from.
    pub(crate) fn chance(&mut self) -> Chance {
        Chance::seed_from_u64(self.world.chance.random())
    }

    /// What the selection being handled cost. The activity fills in the key, its time and any refusal.
    pub(crate) fn pick(&self) -> Pick {
        let cost = self.outcome.selection.as_ref().map(pick_of).unwrap_or_default();
        Pick { typed: self.outcome.typed, ..cost }
    }

    /// Addresses a later message to this screen.
    pub(super) fn answer(&self) -> impl FnOnce(M) -> Answer + Send + use<M> {
        let screen = self.outcome.screen;
        move |message| Answer { screen, message: Box::new(message) }
    }
}

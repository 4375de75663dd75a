//! The moment in which a choice that throws work away can be taken back.

use devices::ScanMode;
use ui::session::Answer;

use crate::prelude::*;
use crate::question::{self, answer};

/// Time to see what has happened, on top of the time that it takes to pick Undo.
const NOTICING: Duration = Duration::from_secs(3);

pub(crate) struct Undo {
    what: String,
    answer: Option<Answer>,
    until: Option<Duration>,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Undo,
    GoOn,
}

impl Undo {
    pub(crate) fn new(what: String, answer: Answer) -> Self {
        Self { what, answer: Some(answer), until: None }
    }
}

/// How long it waits before going on. A child who moves the highlight, or dwells, is waited for.
fn patience(world: &World) -> Option<Duration> {
    let access = &world.access;
    let picking = match (access.method, access.scan.mode) {
        (Method::Direct, _) => Duration::from_secs(1),
        (Method::Scan, ScanMode::Auto | ScanMode::Inverse) => access.scan.interval * 2,
        _ => return None,
    };
    Some(NOTICING + picking + access.acceptance)
}

impl Screen for Undo {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        // The press that led here was late, and the next may be too, so any press at all undoes.
        let is_timed = access::moves_by_itself(&ui.settings);
        let undo = answer(ui, "↩️", t!("undo"), Message::Undo).tone(Tone::Sky);
        let go_on =
            answer(ui, "▶️", t!("next"), Message::GoOn).tone(Tone::Leaf).when(is_timed, Node::unscanned);
        let what = title(&self.what).centred().role(Role::Status);
        let asker = mascot_says(&ui.display, Mood::Calm, 200.0, what);
        question::scene(ui, self.what.clone(), t!("undo.help"), asker, [undo, go_on])
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match (message, self.answer.take()) {
            (Message::GoOn, Some(answer)) => cx.nav().close_with(answer),
            _ => cx.nav().close(),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.until = patience(cx.world()).map(|patience| cx.now() + patience);
        self.on_say_again(cx);
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let is_timed = access::moves_by_itself(&cx.world().settings);
        let how = if is_timed { t!("undo.by-switch") } else { String::new() };
        cx.voice().say(format!("{} {how}", self.what).trim_end());
        true
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        Some(access::never_stopping(world.settings.clone()))
    }

    fn deadline(&self, _: &World) -> Option<Duration> {
        self.until
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        match cx.world().hearing.is_speaking() {
            true => self.until = patience(cx.world()).map(|patience| cx.now() + patience),
            false => self.update(Message::GoOn, cx),
        }
    }

    fn out_of_sight(&mut self, _: &mut Context<'_, Message>) {
        self.until = None;
    }

    fn on_key(&mut self, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        (key.name == KeyName::Enter).then(|| self.update(Message::GoOn, cx)).is_some()
    }
}

//! A run's time, and each letter's drawn on the keyboard.

use lessons::activities::alphabet::{Bests, Detail, Keyboard, Layout};

use super::ending::Ending;
use super::keys::{self, legend};
use super::race::Race;
use super::{challenge_name, has_earned_ending, time_wording};
use crate::prelude::*;

pub(super) struct RunResult {
    detail: Detail,
    seconds: f64,
    bests: Bests,
    is_best: bool,
    /// This run has earned the grand ending, and it has not yet played.
    ending_due: bool,
    announced: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Again,
    Done,
}

impl Screen for RunResult {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let best = self.bests.get(self.detail.challenge).map(time_wording).unwrap_or_default();
        let standing = match self.is_best {
            true => badge(t!("alphabet-new-best"), Tone::Sun),
            false => badge(t!("alphabet-best", time = best), Tone::Sky),
        };
        let wrong = text(t!("alphabet-wrong-keys", count = self.detail.wrong_keys));
        let time = lettering(time_wording(self.seconds), 84.0).width(290.0).height(110.0);
        let summary = row([time, column([standing, wrong]).align_start().gap(6.0)])
            .gap(20.0)
            .pad_xy(20.0, 12.0)
            .outlined(Tone::Card, 30.0);
        let buttons = column([
            ui.done_button(Message::Done).autofocus(),
            ui.button(icons::LuRotateCcw, t!("alphabet-again"), Message::Again),
        ]);
        let top = row((!ui.display.has_large_text()).then(|| mascot(Mood::Cheering, 150.0)))
            .extend([summary, buttons.min_width(220.0)])
            .centre()
            .gap(24.0)
            .rigid();
        let keyboard = Keyboard { layout: self.detail.challenge.layout, compact: self.detail.compact };
        let keyboard = keys::draw(&ui.display, keyboard, |_, key| self.timed_key(key), |keys, _, _| keys);
        let slow = row([symbol("🐢", 36.0), text(self.slow_letters(legend)).text_size(22.0).bold()])
            .centre()
            .rigid();
        let body = column([top, keyboard.named(t!("alphabet-times")).fill_height(), slow]);
        ui.page(challenge_name(self.detail.challenge), t!("alphabet-result-help"), body).menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Again => {
                cx.nav().replace(Race::new(self.detail.challenge, &cx.world().settings).boxed())
            }
            Message::Done => cx.nav().close(),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        if std::mem::take(&mut self.ending_due) {
            cx.nav().open(Ending::new(&self.bests, cx.world()).boxed());
        } else if !std::mem::replace(&mut self.announced, true) {
            cx.voice().chime(if self.is_best { Chime::SittingDone } else { Chime::WordDone });
            self.on_say_again(cx);
        }
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let time = t!("alphabet-finished", seconds = format!("{:.1}", (self.seconds * 10.0).floor() / 10.0));
        let best = if self.is_best { t!("alphabet-new-best") } else { String::new() };
        cx.voice()
            .say(format!("{time} {best} {}", self.slow_letters(|letter| letters::name(&letter.to_string()))));
        true
    }
}

impl RunResult {
    /// `bests` are those from before this run.
    pub(super) fn new(detail: Detail, seconds: f64, mut bests: Bests, settings: &Settings) -> Self {
        let is_best = bests.offer(detail.challenge, seconds);
        let counts = is_best && Layout::DVORAK.contains(&detail.challenge.layout);
        let ending_due = counts && has_earned_ending(&bests, settings);
        Self { detail, seconds, bests, is_best, ending_due, announced: false }
    }

    fn slow_letters(&self, wording: impl Fn(char) -> String) -> String {
        let slow = self.detail.slow_letters().into_iter().map(|(letter, _)| wording(letter)).join(", ");
        if slow.is_empty() { t!("alphabet-steady") } else { t!("alphabet-slow", letters = slow) }
    }

    fn timed_key(&self, key: Option<char>) -> Node {
        let Some(letter) = key.filter(char::is_ascii_alphabetic) else {
            return Node::default().outlined(Tone::Sunken, 16.0);
        };
        let seconds = self.detail.times().find(|(timed, _)| *timed == letter).map(|(_, seconds)| seconds);
        let is_slow = self.detail.slow_letters().iter().any(|(slow, _)| *slow == letter);
        let tone = match seconds {
            _ if is_slow => Tone::Berry,
            Some(seconds) if seconds > self.detail.usual_seconds() * 1.2 => Tone::Sun,
            _ => Tone::Leaf,
        };
        let time = match seconds {
            None => t!("alphabet-start"),
            Some(seconds) if seconds < 1.0 => t!("alphabet-seconds", seconds = format!("{seconds:.2}")),
            Some(seconds) => time_wording(seconds.into()),
        };
        column([lettering(legend(letter), 56.0).share(2.0), row([fitted(&time, 20.0)]).fill()])
            .extend(is_slow.then(|| symbol("🐢", 26.0).at(0.02, 0.0)))
            .gap(0.0)
            .pad(4.0)
            .outlined(tone, 16.0)
            .read_as(format!("{}: {time}", legend(letter)))
    }
}

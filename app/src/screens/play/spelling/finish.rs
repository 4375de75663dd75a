//! The end of a sitting: what went well, and a sticker.

use std::time::Duration;

use lessons::activities::spelling::{Finished, Options, Outcome, Summary, sticker_for};

use super::start::Start;
use super::stickers::{self, Stickers};
use crate::audio::Chime;
use crate::scene::{
    Mood, Node, Scene, Surface, Tone, Ui, badge, card, column, confetti, emoji, fitted, grid, heading, icons,
    large, meadow, row,
};
use crate::screens::child::wren_says;
use crate::session::{Audience, Context, Screen};

const WORDS_ON_A_PAGE: usize = 12;

pub(super) struct Finish {
    summary: Summary,
    options: Options,
    earlier_passes: usize,
    page: usize,
    has_been_told: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    MoreWords,
    Stickers,
    Turn(usize),
}

pub(super) fn reward(earlier_passes: usize) -> String {
    t!("sticker-earned", name = stickers::name(sticker_for(earlier_passes)))
}

pub(super) fn time_taken(time: Duration) -> String {
    t!("spelling-time", minutes = time.as_secs() / 60, seconds = time.as_secs() % 60)
}

impl Finish {
    pub(super) fn new(summary: Summary, options: Options, earlier_passes: usize) -> Self {
        Self { summary, options, earlier_passes, page: 0, has_been_told: false }
    }

    fn what_went_well(&self) -> String {
        let (right, total) = (self.summary.right(), self.summary.words.len());
        match right {
            0 => t!("spelling-finished.effort"),
            _ if right == total => t!("spelling-finished.all", total = total),
            _ => t!("spelling-finished.some", right = right, total = total),
        }
    }

    fn word(&self, word: &Finished, text_scale: f32) -> Node {
        let shown = |text: &str, size: f32| fitted(self.options.shown_case().apply(text), size * text_scale);
        let (mark, tone, name) = match word.outcome {
            Outcome::Right => ("⭐", Tone::Leaf, t!("spelling-result.right", word = &word.word)),
            Outcome::Missed => {
                ("🌱", Tone::Sky, t!("spelling-result.missed", word = &word.word, entered = &word.entered))
            }
            Outcome::Helped | Outcome::Skipped => {
                ("🌱", Tone::Sky, t!("spelling-result.learning", word = &word.word))
            }
        };
        // A test has shown nothing until now, so this is where a miss is set beside its word.
        let missed = (self.options.test && word.outcome == Outcome::Missed).then(|| {
            fitted(t!("spelling-result.entered", entered = &word.entered), 18.0 * text_scale).share(0.7)
        });
        let spelling = column([shown(&word.word, 32.0).bold()]).extend(missed).gap(0.0).fill().self_stretch();
        row([emoji(mark, 32.0), spelling])
            .gap(4.0)
            .pad_xy(12.0, 3.0)
            .height(68.0)
            .surface(Surface::Flat(tone), 18.0)
            .read_as(name)
    }
}

impl Screen for Finish {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Child;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let words = self.summary.words.iter().skip(self.page * WORDS_ON_A_PAGE).take(WORDS_ON_A_PAGE);
        let words = grid(3, words.map(|word| self.word(word, ui.display.text_scale))).gap(8.0);
        let time =
            self.options.timer.then(|| row([badge(time_taken(self.summary.time), Tone::Sun)]).centre());
        let pager = ui.pager(self.page, self.summary.words.len().div_ceil(WORDS_ON_A_PAGE), Message::Turn);
        let results =
            card([words]).extend(time).extend(pager).justify_centre().radius(28.0).fill().min_width(0.0);

        let sticker = column([
            confetti(self.earlier_passes as u64, 0.5).placed(0.0, 0.0, 1.0, 0.8),
            emoji(sticker_for(self.earlier_passes).emoji, 170.0).shrinkable(),
            heading(reward(self.earlier_passes)).centred(),
        ]);
        let sticker =
            sticker.centre().gap(36.0).pad(16.0).width(360.0).surface(Surface::Outlined(Tone::Sun), 28.0);
        let next = row([
            ui.button(icons::LuPlay, t!("spelling-more"), Message::MoreWords).tone(Tone::Primary),
            ui.button(icons::LuSticker, t!("stickers"), Message::Stickers),
        ]);
        let body = column([
            wren_says(&ui.display, Mood::Cheering, 150.0, large(self.what_went_well()).bold()).rigid(),
            row([sticker, results]).align_stretch().gap(20.0).fill().min_height(0.0),
            next.centre().gap(20.0).rigid().scan_rank(-1),
        ]);
        ui.page(t!("spelling-finished"), t!("spelling-finished.help"), body)
            .backdrop(meadow(&ui.display))
            .menu()
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        if !std::mem::replace(&mut self.has_been_told, true) {
            cx.chime(Chime::SittingDone);
            self.on_say_again(cx);
        }
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let time = self.options.timer.then(|| time_taken(self.summary.time));
        let told = [self.what_went_well(), reward(self.earlier_passes)].into_iter().chain(time);
        cx.say(told.collect::<Vec<_>>().join(" "));
        true
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::MoreWords => cx.replace(Start::default().boxed()),
            Message::Stickers => cx.open(Stickers::default().boxed()),
            Message::Turn(page) => self.page = page,
        }
    }
}

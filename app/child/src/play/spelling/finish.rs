//! The end of a sitting: what went well, and a thing to choose.

use lessons::activities::spelling::{Finished, Options, PassSummary, WordResult};

use super::ahead;
use super::explanation;
use super::past::Past;
use super::prize::Prize;
use super::start::Start;
use crate::prelude::*;

const WORDS_ON_A_PAGE: usize = 12;

pub(super) struct Finish {
    summary: PassSummary,
    options: Options,
    prize: Option<Prize>,
    page: usize,
    last_word: Option<Word>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    MoreWords,
    Choose(usize),
    Turn(usize),
    Ahead(Result<Box<Past>, Failure>),
}

pub(super) fn time_taken(time: Duration) -> String {
    t!("spelling-time", minutes = time.as_secs() / 60, seconds = time.as_secs() % 60)
}

pub(super) fn what_went_well(summary: &PassSummary) -> String {
    let (right, total) = (summary.right(), summary.words.len());
    match right {
        0 if !summary.earns_sticker() => t!("spelling-finished.skipped"),
        0 => t!("spelling-finished.effort"),
        _ if right == total => t!("spelling-finished.all", total = total),
        _ => t!("spelling-finished.some", right = right, total = total),
    }
}

/// The plain layout's last screen: one picture, one line, and the way on.
pub(super) fn plainly<M: Debug>(ui: &Ui<'_, M>, news: String, more: M) -> Scene {
    let more = ui.button(icons::LuPlay, t!("spelling-more"), more).tone(Tone::Primary).autofocus();
    let body = column([
        symbol("⭐", 320.0).shrinkable(),
        large(news).bold().centred().role(Role::Status).rigid(),
        more.min_width(380.0).min_height(110.0).rigid(),
    ]);
    ui.page(t!("spelling-finished"), t!("spelling-finished.help"), body.centre().gap(24.0)).menu()
}

impl Finish {
    pub(super) fn new(
        summary: PassSummary,
        options: Options,
        prize: Option<Prize>,
        last_word: Option<Word>,
    ) -> Self {
        Self { summary, options, prize, page: 0, last_word }
    }

    fn on_page(&self) -> impl Iterator<Item = &Finished> {
        self.summary.words.iter().skip(self.page * WORDS_ON_A_PAGE).take(WORDS_ON_A_PAGE)
    }

    fn word(&self, word: &Finished) -> Node {
        let (mark, tone, name) = match word.outcome {
            WordResult::Right => ("⭐", Tone::Leaf, t!("spelling-result.right", word = &word.word)),
            WordResult::Missed => {
                ("🌱", Tone::Sky, t!("spelling-result.missed", word = &word.word, entered = &word.entered))
            }
            WordResult::Helped | WordResult::Skipped => {
                ("🌱", Tone::Sky, t!("spelling-result.learning", word = &word.word))
            }
        };
        // A test has shown nothing until now, so this is where a miss is set beside its word.
        let missed = (self.options.test && word.outcome == WordResult::Missed)
            .then(|| fitted(t!("spelling-result.entered", entered = &word.entered), 22.0).share(0.7));
        let spelling = column([fitted(self.options.shown_case().apply(&word.word), 44.0).bold()])
            .extend(missed)
            .gap(0.0)
            .fill()
            .self_stretch();
        row([symbol(mark, 36.0), spelling]).gap(4.0).pad_xy(12.0, 3.0).flat(tone, 18.0).read_as(name)
    }
}

impl Screen for Finish {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        if ui.display.is_plain && !self.options.test {
            return plainly(ui, what_went_well(&self.summary), Message::MoreWords);
        }
        let (across, height) = if self.on_page().count() > 6 { (3, 68.0) } else { (2, 96.0) };
        let words =
            self.on_page().map(|word| self.word(word).width(720.0 / across as f32 - 8.0).height(height));
        let words = row(words).wrap().gap(8.0).justify_centre();
        let time =
            self.options.timer.then(|| row([badge(time_taken(self.summary.time), Tone::Sun)]).centre());
        let pager = ui.pager(self.page, self.summary.words.len().div_ceil(WORDS_ON_A_PAGE), Message::Turn);
        let results = card([words]).extend(time).extend(pager).justify_centre().radius(28.0).fill_width();

        let gift = self.prize.as_ref().map(|prize| {
            let burst = confetti(self.summary.words.len() as u64, 0.5).covering();
            let side = if prize.is_to_choose() { 120.0 } else { 94.0 };
            let pictures = row([burst, prize.pictures(ui, side, Message::Choose)]).centre();
            let panel = column([heading(prize.heading()).centred().rigid(), pictures.fill_height()]);
            panel.pad(12.0).width(430.0).outlined(Tone::Sun, 28.0)
        });
        let next = match self.options.test {
            true => ui.close_button(),
            false => ui.button(icons::LuPlay, t!("spelling-more"), Message::MoreWords),
        };
        let body = column([
            mascot_says(&ui.display, Mood::Cheering, 150.0, large(what_went_well(&self.summary)).bold())
                .rigid(),
            row(gift).push(results).align_stretch().gap(20.0).fill_height(),
            row([next.tone(Tone::Primary).min_width(280.0)]).centre().rigid().scan_rank(-1),
        ]);
        ui.page(t!("spelling-finished"), t!("spelling-finished.help"), body).with_scenery(ui).menu()
    }

    fn opened(&mut self, cx: &mut Context<'_, Message>) {
        cx.voice().chime(Chime::SittingDone);
        self.last_word.iter().for_each(|word| cx.voice().finished_word(word));
        self.on_say_again(cx);
        ahead::begin(cx, Message::Ahead);
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let time = self.options.timer.then(|| time_taken(self.summary.time));
        let reward = self.prize.as_ref().map(Prize::words);
        let missed = self.on_page().filter(|word| self.options.test && word.outcome == WordResult::Missed);
        let missed = missed.map(|word| explanation::compared(&word.entered, &word.word));
        let mut told = [what_went_well(&self.summary)].into_iter().chain(time).chain(missed).chain(reward);
        cx.voice().remark(told.join(" "));
        true
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::MoreWords => cx.nav().replace(Start::default().boxed()),
            Message::Choose(place) => self.prize.iter_mut().for_each(|prize| prize.choose(place, cx)),
            Message::Ahead(past) => ahead::rehearse(past, cx),
            Message::Turn(page) => self.page = page,
        }
    }
}

//! A child's own page. It tells of effort and of words known, and never of mistakes.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::tz::TimeZone;
use lessons::progress::{Filter, Ledger, Try};
use lessons::reading::Overruled;
use lessons::review::Standing;
use lessons::writing::letters::fold;

use crate::prelude::*;

const WORDS_NAMED: usize = 5;
const DAYS_SHOWN: i32 = 7;

#[derive(Default)]
pub(super) struct MyProgress {
    news: Option<Result<News, Failure>>,
}

#[derive(Clone, Debug)]
pub(super) struct News {
    words_spelt: usize,
    words_known: usize,
    /// The last seven days, and whether the child played on each.
    week: Vec<(Date, bool)>,
    /// The latest words known, or while there are none, the latest practised.
    latest: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Loaded(Result<News, Failure>),
    SayAgain,
}

impl News {
    fn new(attempts: Vec<Attempt>, secret: &HashSet<String>, zone: &TimeZone, today: Date) -> Self {
        let ledger = Ledger::new(&attempts, Overruled::default());
        let progress = ledger.summary(&[], &Filter::default(), zone, today);
        let words_known = progress.words.iter().filter(|word| word.standing == Standing::Secure).count();
        let named =
            progress.words.iter().filter(|word| words_known == 0 || word.standing == Standing::Secure);
        let mut latest = Vec::from_iter(named.filter(|word| !secret.contains(&fold(&word.word))));
        latest.sort_by_key(|word| std::cmp::Reverse(word.tries.last()));
        let week = (0..DAYS_SHOWN).rev().map(|ago| today.saturating_sub(ago.days()));
        let spelt = progress.tries.iter().filter(|tried| !tried.task().is_choice() && !tried.was_skipped());
        Self {
            words_spelt: spelt.map(Try::folded).unique().count(),
            words_known,
            week: week.map(|day| (day, progress.days.contains_key(&day))).collect(),
            latest: latest.iter().take(WORDS_NAMED).map(|word| word.word.clone()).collect(),
        }
    }

    fn days_played(&self) -> usize {
        self.week.iter().filter(|(_, played)| *played).count()
    }

    fn has_begun(&self) -> bool {
        self.words_spelt + self.days_played() > 0
    }

    fn cheer(&self, world: &World) -> String {
        let name = world.student().map_or("", |student| &student.name);
        if self.has_begun() {
            t!("my-progress-cheer", name = name)
        } else {
            t!("my-progress-begin", name = name)
        }
    }

    /// Each count that is not nought: its picture, its number and its sentence.
    fn counts(&self) -> impl Iterator<Item = (&'static str, Tone, usize, String)> {
        let counts = [
            ("✏️", Tone::Sky, self.words_spelt, t!("my-progress-spelt", count = self.words_spelt)),
            ("🌳", Tone::Leaf, self.words_known, t!("my-progress-known", count = self.words_known)),
        ];
        counts.into_iter().filter(|(_, _, count, _)| *count > 0)
    }

    fn latest_heading(&self) -> String {
        if self.words_known > 0 { t!("my-progress-latest-known") } else { t!("my-progress-latest-practised") }
    }

    fn week_in_words(&self) -> String {
        t!("my-progress-days", count = self.days_played())
    }

    fn spoken(&self, world: &World) -> String {
        let latest = (!self.latest.is_empty())
            .then(|| format!("{} {}.", self.latest_heading(), self.latest.join(", ")));
        let counts = self.counts().map(|(.., sentence)| sentence);
        let week = self.has_begun().then(|| self.week_in_words());
        [self.cheer(world)].into_iter().chain(counts).chain(week).chain(latest).join(" ")
    }

    fn cards(&self) -> Node {
        let count = |(picture, tone, count, sentence): (&'static str, Tone, usize, String)| {
            let words =
                column([text(count.to_string()).text_size(52.0).bold(), text(&sentence)]).gap(0.0).fill();
            row([symbol(picture, 72.0), words]).pad(18.0).fill().outlined(tone, 24.0).read_as(sentence)
        };
        let day = |&(day, played): &(Date, bool)| {
            let patch = row(played.then(|| symbol("⭐", 44.0))).centre().square(64.0);
            let patch = patch.outlined(if played { Tone::Sun } else { Tone::Sunken }, 32.0);
            column([patch, text(day.strftime("%a").to_string())]).centre().gap(2.0).fill()
        };
        let week = card([text(self.week_in_words()).bold(), row(self.week.iter().map(day))])
            .read_as(self.week_in_words());
        let word = |(index, word): (usize, &String)| {
            row([large(word).bold()]).pad_xy(16.0, 4.0).outlined(Tone::cycle(index), 16.0)
        };
        let latest =
            card([text(self.latest_heading()).bold(), row(self.latest.iter().enumerate().map(word)).wrap()]);
        column([row(self.counts().map(count)).align_stretch(), week])
            .extend((!self.latest.is_empty()).then_some(latest))
    }
}

impl Screen for MyProgress {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let body = match &self.news {
            None => return Scene::loading(t!("my-progress")),
            Some(Err(cause)) => column([problem(cause)]),
            Some(Ok(news)) => {
                let cheer = large(news.cheer(ui)).bold().centred();
                let bird = mascot(
                    if news.has_begun() { Mood::Cheering } else { Mood::Calm },
                    if ui.display.is_upright() { 110.0 } else { 240.0 },
                )
                .shrinkable();
                let again =
                    ui.button(icons::LuVolume2, t!("say-again"), Message::SayAgain).says_again().rigid();
                let greeting = column([bird, cheer, again]).centre().share(1.0);
                row([greeting]).extend(news.has_begun().then(|| news.cards().share(2.4))).gap(24.0)
            }
        };
        ui.page(t!("my-progress"), t!("my-progress-help"), body).with_scenery(ui)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        if let Message::Loaded(news) = message {
            self.news = Some(news);
        }
        self.on_say_again(cx);
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        let world = cx.world();
        let (zone, today) = (world.clock.zone.clone(), world.today());
        let secret =
            world.student().map(|it| testing::secret_words(&world.records, it, today)).unwrap_or_default();
        let sum_up = move |attempts| News::new(attempts, &secret, &zone, today);
        cx.read_attempts(world.player_id(), sum_up, Message::Loaded);
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        if let Some(Ok(news)) = &self.news {
            cx.voice().say(news.spoken(cx.world()));
        }
        true
    }
}

//! From A to Z, against the clock.

use lessons::Stopwatch;
use lessons::activities::alphabet::{Bests, Challenge, Detail, Effect, LETTERS, Position, Run};

use super::keys::{self, legend};
use super::result::RunResult;
use super::{KEYBOARD, Keys, Past, challenge_name, load_past};
use crate::play::rest;
use crate::prelude::*;

pub(super) struct Race {
    run: Run,
    stopwatch: Stopwatch,
    is_resting: bool,
    /// The last key pressed, and whether it was right.
    last: Option<(Position, bool)>,
    /// The whole seconds on the clock.
    shown_seconds: u64,
    /// How many letters had been reached when the run was last recorded.
    recorded: usize,
    bests: Bests,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Loaded(Result<Past, Failure>),
    Press(Position),
    Rest,
    CarryOn,
    AskToStartAgain,
    StartAgain,
}

impl Screen for Race {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        if self.is_resting {
            return rest::scene(ui, Message::CarryOn);
        }
        let keyboard = keys::draw(
            &ui.display,
            self.run.keyboard(),
            |position, key| self.key(ui, position, key),
            |keys, number, legends| self.scan_row(keys, number, legends),
        );
        let keyboard = keyboard.tone(Tone::Sky).fill_height().scan_group(t!("alphabet-keys"));
        let name = challenge_name(self.run.detail().challenge);
        let heading = row([fitted(&name, 34.0).bold().role(Role::Heading)]).height(60.0);
        let rest = ui.button(icons::LuPause, t!("rest"), Message::Rest);
        let again = ui.icon_button(icons::LuRotateCcw, t!("alphabet-start-again"), Message::AskToStartAgain);
        let tools = [rest, again.min_width(76.0).enabled(self.run.began().is_some())];
        let body = column([self.prompt(&ui.display)])
            .extend((!ui.display.is_plain).then(|| self.ribbon()))
            .push(keyboard);
        ui.page_with(name, t!("alphabet-race-help"), heading, tools, body.gap(14.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Loaded(past) => self.bests = past.unwrap_or_default().bests,
            Message::AskToStartAgain => {
                cx.nav().unless_undone(t!("alphabet-start-again.chosen"), Message::StartAgain)
            }
            Message::StartAgain => {
                cx.nav().replace(Self::new(self.run.detail().challenge, &cx.world().settings).boxed())
            }
            Message::Press(position) => self.press(position, cx),
            Message::Rest => {
                self.stopwatch.stop(cx.now());
                self.is_resting = true;
                cx.voice().say(t!("grid-resting"));
            }
            Message::CarryOn => {
                self.stopwatch.start(cx.now());
                self.is_resting = false;
                self.ask(cx);
            }
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        cx.voice().rehearse([]);
        load_past(cx, Message::Loaded);
        if !self.is_resting {
            self.update(Message::CarryOn, cx);
        }
    }

    fn hidden(&mut self, cx: &mut Context<'_, Message>) {
        self.stopwatch.stop(cx.now());
    }

    fn out_of_sight(&mut self, cx: &mut Context<'_, Message>) {
        if self.run.began().is_some() && !self.is_resting {
            self.update(Message::Rest, cx);
        }
    }

    fn closed(&mut self, cx: &mut Context<'_, Message>) {
        self.record(cx);
    }

    fn deadline(&self, _: &World) -> Option<Duration> {
        self.stopwatch.reaches(self.run.began()? + Duration::from_secs(self.shown_seconds + 1))
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        self.shown_seconds = self.run.elapsed(self.stopwatch.read(cx.now())).as_secs();
    }

    fn on_key(&mut self, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        let position = keys::position_of(key, self.run.keyboard());
        let Some(position) = position.filter(|_| !self.is_resting && !key.modifiers.is_shortcut()) else {
            return false;
        };
        if !key.repeat {
            self.press(position, cx);
        }
        true
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.ask(cx);
        true
    }
}

impl Race {
    pub(super) fn new(challenge: Challenge, settings: &Settings) -> Self {
        Self {
            run: Run::new(challenge, settings.get(&KEYBOARD) == Keys::Compact),
            stopwatch: Stopwatch::default(),
            is_resting: false,
            last: None,
            shown_seconds: 0,
            recorded: 0,
            bests: Bests::default(),
        }
    }

    pub(super) fn resume(left: &Attempt) -> Option<Self> {
        let (run, time) = (Run::resume(left)?, Duration::try_from_secs_f64(left.seconds).ok()?);
        Some(Self {
            recorded: run.entered().len(),
            run,
            stopwatch: Stopwatch::stopped_at(time),
            shown_seconds: time.as_secs(),
            ..Self::new(Challenge::default(), &Settings::default())
        })
    }

    fn press(&mut self, position: Position, cx: &mut Context<'_, Message>) {
        let now = self.stopwatch.read(cx.now());
        let Some(effect) = self.run.press(position, now, cx.pick()) else { return };
        self.last = Some((position, !matches!(effect, Effect::Wrong(_))));
        match effect {
            Effect::Right(letter) => {
                cx.voice().chime(Chime::LetterPlaced);
                cx.voice().echo(letter);
            }
            Effect::Wrong(key) => {
                cx.voice().chime(Chime::TryAgain);
                cx.note_miss();
                let named = key.map(|key| t!("spelling-refused", letter = cx.world().letter_name(key)));
                cx.voice().retort(named.unwrap_or_else(|| t!("alphabet-wrong-key")));
            }
            Effect::Finished => {
                self.record(cx);
                let seconds = self.run.elapsed(now).as_secs_f64();
                let detail = self.run.attempt(now).as_ref().and_then(Detail::of_own_time).unwrap_or_default();
                let result = RunResult::new(detail, seconds, self.bests.clone(), &cx.world().settings);
                cx.nav().replace(result.boxed());
            }
        }
        // They cannot see what is wanted next.
        if cx.world().goes_by_ear() {
            self.ask(cx);
        }
    }

    fn ask(&self, cx: &Context<'_, Message>) {
        if let Some(letter) = self.run.next_letter() {
            cx.voice().prompt(t!("alphabet-find", letter = cx.world().letter_name(letter)));
        }
    }

    fn record(&mut self, cx: &mut Context<'_, Message>) {
        let reached = self.run.entered().len();
        if std::mem::replace(&mut self.recorded, reached) < reached
            && let Some(attempt) = self.run.attempt(self.stopwatch.read(cx.now()))
        {
            cx.save([cx.world().recording(attempt, cx.world().player_id())]);
        }
    }

    fn prompt(&self, display: &Display) -> Node {
        let next = self.run.next_letter().map(legend).unwrap_or_default();
        let missed = self.last.is_some_and(|(_, right)| !right);
        let words = if missed { t!("alphabet-try-again") } else { t!("alphabet-find", letter = "") };
        let letter = lettering(&next, 120.0).square(116.0).outlined(Tone::Sun, 26.0);
        let bubble = row([large(words.trim()).bold(), letter])
            .gap(20.0)
            .pad_xy(26.0, 10.0)
            .outlined(Tone::Card, 30.0)
            .read_as(t!("alphabet-find", letter = next))
            .role(Role::Status)
            .work();
        let time = rest::clock_face(self.shown_seconds);
        let clock = row([icon(icons::LuTimer).square(44.0), fitted(&time, 48.0).bold()])
            .width(200.0)
            .height(84.0)
            .gap(0.0)
            .pad_xy(18.0, 0.0)
            .outlined(Tone::Sky, 42.0)
            .read_as(t!("alphabet-clock", time = time));
        if display.is_upright() {
            return row([bubble.min_width(0.0), clock]).justify_centre().unbroken().rigid();
        }
        let mood = if missed || self.last.is_none() { Mood::Calm } else { Mood::Singing };
        row([row([mascot(mood, 136.0)]).justify_end().fill(), bubble, row([clock]).justify_end().fill()])
            .rigid()
    }

    fn ribbon(&self) -> Node {
        let reached = self.run.entered().len();
        let beads = LETTERS.chars().enumerate().map(|(index, letter)| {
            let surface = match index.cmp(&reached) {
                std::cmp::Ordering::Less => Surface::Flat(Tone::Primary),
                std::cmp::Ordering::Equal => Surface::Outlined(Tone::Sun),
                std::cmp::Ordering::Greater => Surface::Flat(Tone::Sunken),
            };
            lettering(legend(letter), 28.0).fill().height(48.0).surface(surface, 14.0)
        });
        row(beads).gap(4.0).rigid().read_as(t!("alphabet-reached", count = reached))
    }

    fn key(&self, ui: &Ui<'_, Message>, position: Position, key: Option<char>) -> Node {
        let Position { row: number, column } = position;
        let node = match key {
            _ if self.run.detail().challenge.blind => {
                let name = t!("alphabet-blank-key", row = number + 1, key = column + 1);
                // The two bumps that a touch typist feels for.
                let bump = patch(Colour::Bold(Tone::Card), 3.0);
                let bump =
                    matches!((number, column), (2, 3 | 6)).then(|| bump.placed(0.32, 0.72, 0.36, 0.06));
                ui.target(name, Message::Press(position), row(bump))
                    .spoken(t!("alphabet-key-number", key = column + 1))
                    .radius(16.0)
            }
            Some(key) => ui
                .key(legend(key), Message::Press(position))
                .pad(8.0)
                .when(!key.is_ascii_alphabetic(), |node| node.tone(Tone::Sunken)),
            None => return Node::default().outlined(Tone::Sky, 16.0),
        };
        match self.last {
            Some((last, right)) if last == position => node.tone(if right { Tone::Leaf } else { Tone::Plum }),
            _ => node,
        }
    }

    /// A row with no letter in it is offered last, unless that would give a blind keyboard away.
    fn scan_row(&self, keys: Node, number: usize, legends: &[Option<char>]) -> Node {
        if self.run.detail().challenge.blind {
            return keys.scan_group(t!("alphabet-row", row = number + 1));
        }
        let held: String = legends.iter().flatten().filter(|key| key.is_ascii_alphabetic()).collect();
        if held.is_empty() {
            keys.scan_group(t!("alphabet-numbers")).scan_rank(1)
        } else {
            keys.scan_group(letters::spell_out(&held))
        }
    }
}

//! First steps, for a child who cannot scan yet: press; wait for it; one of two; a line; rows.

mod ladder;
mod view;

use devices::{HighlightStyle, ScanMode, ScanPattern};
use rand::RngExt;
use rand::seq::SliceRandom;
use ui::settings::access::{FIRST_STEPS, FirstStep};

use self::ladder::TURNS;
use super::Home;
use crate::play::things::{self, Thing};
use crate::prelude::*;

const TREAT: Duration = Duration::from_millis(2600);
const REST: Duration = Duration::from_secs(5);
/// The wait varies, so that the child answers the box and not a rhythm.
const WAIT_SECONDS: std::ops::Range<f32> = 2.5..5.0;
/// This child cannot pick Back, so stopping is their way to say that they have had enough.
const HAD_ENOUGH: Duration = Duration::from_secs(120);

pub(super) struct FirstSteps {
    step: FirstStep,
    /// For each turn still to come in this round, the box that the thing is in. The last is the present one.
    hidden_in: Vec<usize>,
    right: usize,
    has_missed: bool,
    thing: &'static Thing,
    phase: Phase,
    pressed_at: Duration,
}

#[derive(Clone, Copy)]
enum Phase {
    Waiting {
        until: Duration,
    },
    Asking,
    Treat(Animation),
    /// A round is over.
    Resting {
        until: Duration,
        has_moved_on: bool,
    },
}

/// A box, by its place.
#[derive(Clone, Debug)]
pub(super) struct Open(usize);

type Cx<'a> = Context<'a, Open>;

impl FirstSteps {
    pub(super) fn of(settings: &Settings) -> Option<Self> {
        let step = Some(settings.get(&FIRST_STEPS)).filter(|step| *step != FirstStep::Off)?;
        let (thing, phase) = (&things::ALL[0], Phase::Asking);
        Some(Self {
            step,
            hidden_in: Vec::new(),
            right: 0,
            has_missed: false,
            thing,
            phase,
            pressed_at: Duration::ZERO,
        })
    }

    fn wanted(&self) -> usize {
        self.hidden_in.last().copied().unwrap_or_default()
    }

    fn begin_turn(&mut self, cx: &Cx<'_>) {
        if self.hidden_in.is_empty() {
            let (across, down) = ladder::boxes(self.step);
            self.hidden_in = (0..TURNS).map(|turn| (turn + 1) % (across * down)).collect();
            self.hidden_in.shuffle(&mut cx.chance());
            self.right = 0;
        }
        let others =
            Vec::from_iter(things::of(cx.world().display.look).filter(|thing| thing.name != self.thing.name));
        self.thing = others[cx.chance().random_range(0..others.len())];
        self.has_missed = false;
        self.ask(cx);
    }

    fn ask(&mut self, cx: &Cx<'_>) {
        self.phase = match self.step {
            FirstStep::Wait => Phase::Waiting {
                until: cx.now() + Duration::from_secs_f32(cx.chance().random_range(WAIT_SECONDS)),
            },
            _ => Phase::Asking,
        };
        cx.voice().prompt(self.words());
    }

    fn end_round(&mut self, cx: &mut Cx<'_>) {
        let next = ladder::after(self.step, self.right);
        if next != self.step {
            cx.save(cx.world().adapting(cx.world().player_id(), FIRST_STEPS.to(next)));
        }
        let has_moved_on = next != self.step && self.right > TURNS / 2;
        self.step = next;
        self.phase = Phase::Resting { until: cx.now() + REST, has_moved_on };
        cx.voice().chime(Chime::SittingDone);
        cx.voice().prompt(self.words());
    }

    fn words(&self) -> String {
        match (self.phase, self.step) {
            (Phase::Resting { .. }, FirstStep::Off) => t!("first-steps.finished"),
            (Phase::Resting { has_moved_on: true, .. }, _) => t!("first-steps.moved-on"),
            (Phase::Resting { .. }, _) => t!("first-steps.round-over"),
            (Phase::Treat(_), _) => self.thing.call(),
            (Phase::Waiting { .. }, _) if self.has_missed => t!("first-steps.not-yet"),
            (Phase::Waiting { .. }, _) => t!("first-steps.wait"),
            (_, FirstStep::Press) => t!("first-steps.press"),
            (_, FirstStep::Wait) => t!("first-steps.now"),
            _ if self.has_missed => t!("first-steps.empty", thing = self.thing.label()),
            _ => t!("first-steps.find", thing = self.thing.label()),
        }
    }
}

impl Screen for FirstSteps {
    type Message = Open;

    fn scene(&self, ui: &Ui<'_, Open>) -> Scene {
        self.view(ui)
    }

    fn update(&mut self, Open(place): Open, cx: &mut Cx<'_>) {
        self.pressed_at = cx.now();
        if matches!(self.phase, Phase::Waiting { .. }) || place != self.wanted() {
            self.has_missed = true;
            return self.ask(cx);
        }
        self.right += usize::from(!self.has_missed);
        self.hidden_in.pop();
        self.phase = Phase::Treat(Animation::begin(cx.world(), TREAT, 25));
        cx.voice().chime(self.thing.dance.sound());
        cx.voice().prompt(self.words());
    }

    fn shown(&mut self, cx: &mut Cx<'_>) {
        self.pressed_at = cx.now();
        match self.phase {
            Phase::Asking if self.hidden_in.is_empty() => self.begin_turn(cx),
            _ => _ = self.on_say_again(cx),
        }
    }

    fn on_say_again(&mut self, cx: &mut Cx<'_>) -> bool {
        cx.voice().prompt(self.words());
        true
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        let own = access::never_stopping(world.settings_of(world.player?));
        let own = own.with(access::PATTERN.to(ScanPattern::RowColumn));
        // With one box there is nothing to tell apart, and any switch will do.
        Some(match ladder::boxes(self.step) {
            (1, 1) => {
                own.with(access::HIGHLIGHT.to(HighlightStyle::Outline)).with(access::MODE.to(ScanMode::Auto))
            }
            _ => own,
        })
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        Some(match self.phase {
            Phase::Waiting { until } | Phase::Resting { until, .. } => until,
            Phase::Treat(treat) => treat.deadline(world).unwrap_or(Duration::MAX).min(treat.ends_at()),
            Phase::Asking => self.pressed_at + HAD_ENOUGH,
        })
    }

    fn tick(&mut self, cx: &mut Cx<'_>) {
        match &mut self.phase {
            Phase::Treat(treat) if cx.now() < treat.ends_at() => treat.tick(cx.world()),
            Phase::Treat(_) if self.hidden_in.is_empty() => self.end_round(cx),
            Phase::Resting { .. } if self.step == FirstStep::Off => cx.nav().replace(Home::default().boxed()),
            Phase::Treat(_) | Phase::Resting { .. } => self.begin_turn(cx),
            Phase::Waiting { .. } => {
                self.phase = Phase::Asking;
                cx.voice().chime(Chime::LetterPlaced);
                cx.voice().prompt(self.words());
            }
            Phase::Asking => cx.nav().close(),
        }
    }

    /// For a child who is not set to scan, and for an adult who is showing them how.
    fn on_key(&mut self, key: &Key, cx: &mut Cx<'_>) -> bool {
        let is_press = matches!(key.name, KeyName::Space | KeyName::Enter) && !key.repeat;
        let is_open =
            ladder::boxes(self.step) == (1, 1) && matches!(self.phase, Phase::Asking | Phase::Waiting { .. });
        (is_press && is_open).then(|| self.update(Open(0), cx)).is_some()
    }
}

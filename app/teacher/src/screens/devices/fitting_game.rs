//! The fitting wizard's game: a balloon appears, and the child pops it with their switch.

use devices::{Action, Control, Edge, EdgeDetector, Event, Input, Method, SwitchFitting};
use rand::RngExt;

use super::is_held;
use super::proposal::Proposing;
use crate::prelude::*;

/// What comes out of each balloon.
const PRIZES: [&str; 8] = ["🐰", "🦊", "🐸", "🦄", "🐼", "🐙", "🦁", "🐳"];
/// The wait varies, so that the child answers the balloon and not a rhythm.
const WAIT_SECONDS: std::ops::Range<f32> = 1.5..3.5;
const BALLOON_STAYS: Duration = Duration::from_secs(15);
/// Long enough to catch any bounce.
const PRIZE_STAYS: Duration = Duration::from_millis(1500);
/// Balloons missed in a row before the game ends, so that a child is never left in it.
const MOST_MISSES: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Stage {
    #[default]
    Ready,
    Waiting,
    Balloon,
    /// The balloon has burst, and the switch is still down.
    Popped,
    Prize,
    Finished,
}

#[derive(Default)]
pub(super) struct FittingGame {
    student: Uuid,
    stage: Stage,
    until: Option<Duration>,
    fitting: SwitchFitting,
    edges: EdgeDetector,
    held: Option<Control>,
    misses: u8,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Start,
    Results,
}

impl FittingGame {
    pub(super) fn new(student: Uuid) -> Self {
        Self { student, ..Self::default() }
    }

    fn is_playing(&self) -> bool {
        !matches!(self.stage, Stage::Ready | Stage::Finished)
    }

    fn words(&self) -> String {
        match self.stage {
            Stage::Ready => t!("fitting.ready"),
            Stage::Waiting => t!("fitting.wait"),
            Stage::Balloon => t!("fitting.now"),
            Stage::Popped | Stage::Prize => t!("fitting.popped"),
            Stage::Finished if self.fitting.proposal().is_some() => t!("fitting.finished"),
            Stage::Finished => t!("fitting.too-few"),
        }
    }

    fn enter(&mut self, stage: Stage, cx: &mut Context<'_, Message>) {
        self.stage = stage;
        let lasts = match stage {
            Stage::Waiting => Some(Duration::from_secs_f32(cx.chance().random_range(WAIT_SECONDS))),
            Stage::Balloon | Stage::Popped => Some(BALLOON_STAYS),
            Stage::Prize => Some(PRIZE_STAYS),
            Stage::Ready | Stage::Finished => None,
        };
        self.until = lasts.map(|lasts| cx.now() + lasts);
        // Chimes and not words are the cues, since speech starts after a delay that would be measured too.
        match stage {
            Stage::Balloon => {
                self.fitting.show_cue(cx.world().instant());
                cx.voice().chime(Chime::LetterPlaced);
            }
            Stage::Popped => cx.voice().chime(Chime::WordDone),
            Stage::Ready | Stage::Finished => cx.voice().prompt(self.words()),
            Stage::Waiting | Stage::Prize => {}
        }
    }

    fn let_go(&mut self, input: &Input, cx: &mut Context<'_, Message>) {
        self.held = None;
        self.fitting.release(input.at);
        if self.stage == Stage::Popped {
            self.misses = 0;
            self.enter(Stage::Prize, cx);
        }
    }

    fn prizes(&self) -> Node {
        let won = self.fitting.answers();
        let slots = PRIZES.iter().enumerate().map(|(place, prize)| {
            let tone = if place < won { Tone::cycle(place) } else { Tone::Card };
            let face =
                if place < won { emoji(*prize, 56.0) } else { text("?").text_size(22.0).bold().muted() };
            row([face]).centre().square(84.0).outlined(tone, 42.0)
        });
        row(slots).centre().rigid().read_as(t!("fitting.count", count = won, of = PRIZES.len()))
    }

    fn play(&self) -> Node {
        let prize = |place: usize| emoji(PRIZES[place % PRIZES.len()], 280.0);
        let picture = match self.stage {
            Stage::Balloon => emoji("🎈", 380.0),
            Stage::Popped => prize(self.fitting.answers()),
            Stage::Prize => prize(self.fitting.answers().saturating_sub(1)),
            _ => mascot(Mood::Calm, 200.0),
        };
        let burst = matches!(self.stage, Stage::Popped | Stage::Prize)
            .then(|| confetti(7, 0.5).placed(0.0, 0.0, 1.0, 1.0));
        let stage = column(burst).push(picture.shrinkable()).centre().fill_height();
        column([stage, title(self.words()).centred().role(Role::Status).rigid()])
    }

    fn rest(&self, ui: &Ui<'_, Message>) -> Node {
        let (mood, start) = match self.stage {
            Stage::Ready => (Mood::Singing, t!("fitting.start")),
            _ => (Mood::Cheering, t!("fitting.again")),
        };
        let start = ui.button(icons::LuPlay, start, Message::Start);
        let results = || ui.main_button(icons::LuGauge, t!("fitting.results"), Message::Results);
        let buttons = match self.fitting.proposal() {
            Some(_) => vec![results(), start],
            None => vec![start.tone(Tone::Primary).min_width(240.0)],
        };
        let words = mascot_says(&ui.display, mood, 220.0, large(self.words()).max_width(640.0));
        column([words, row(buttons).centre().gap(20.0).rigid()]).justify_centre().gap(24.0)
    }
}

impl Screen for FittingGame {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Child;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let middle = if self.is_playing() { self.play() } else { self.rest(ui) };
        let body = column([middle.fill_height(), self.prizes(), Node::default().height(40.0).rigid()]);
        ui.page(t!("fitting.title"), t!("fitting.help"), body).backdrop(scenery(&ui.display)).step(self.stage)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match (message, self.fitting.proposal()) {
            (Message::Results, Some(proposal)) => {
                cx.nav().replace(Proposing::new(self.student, proposal, cx.world()).boxed())
            }
            _ => {
                self.fitting = SwitchFitting::default();
                self.held = None;
                self.misses = 0;
                self.enter(Stage::Waiting, cx);
            }
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.fitting.withdraw_cue();
        self.held = None;
        self.enter(if self.is_playing() { Stage::Waiting } else { self.stage }, cx);
    }

    /// No highlight moves during the game, which it would only distract from.
    fn settings(&self, world: &World) -> Option<Settings> {
        self.is_playing().then(|| world.settings_of(self.student).with(access::METHOD.to(Method::Direct)))
    }

    fn deadline(&self, _: &World) -> Option<Duration> {
        self.until
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        if matches!(self.stage, Stage::Balloon | Stage::Popped) {
            self.fitting.withdraw_cue();
            self.held = None;
            self.misses += 1;
        }
        let next = match self.stage {
            Stage::Waiting => Stage::Balloon,
            _ if self.misses >= MOST_MISSES || self.fitting.answers() >= PRIZES.len() => Stage::Finished,
            _ => Stage::Waiting,
        };
        self.enter(next, cx);
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context<'_, Message>) -> bool {
        let edges = self.edges.feed(input);
        if !self.is_playing() {
            return false;
        }
        if matches!(input.event, Event::Disconnected | Event::FocusLost) && self.held.is_some() {
            self.let_go(input, cx);
        }
        let mut is_switch = false;
        for Edge { control, down } in edges {
            let action = cx.world().access.bindings.action_of(&control);
            is_switch |= matches!(action, Some(Action::Switch1 | Action::Switch2 | Action::Select));
            if is_switch && down && self.held.is_none() {
                self.held = Some(control);
                if self.fitting.press(input.at) {
                    self.enter(Stage::Popped, cx);
                }
            } else if !down && self.held.as_ref() == Some(&control) {
                self.let_go(input, cx);
                return true;
            }
        }
        (is_switch || self.held.is_some()) && is_held(input)
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        cx.voice().prompt(self.words());
        true
    }
}

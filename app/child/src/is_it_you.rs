//! Sign-in's second step, in a class whose children scan in different ways.
//!
//! One press means "choose" to one child and "move on" to another. So a child is let in only by saying yes in their
//! own way, and a press that moves on leads to the next child who moves the highlight by hand. A child with two
//! switches is asked first, since on a timed question any press of hers, however slow, could land on Yes.

use devices::{Action, Binding, ScanMode};
use ui::settings::speech::BY_EAR;

use super::Home;
use super::home::Arrival;
use super::sign_in::{lent_settings, scanners};
use crate::prelude::*;

/// Time for a second press that only meant to move on to land on Not me.
const LEAST_FIRST_DELAY: Duration = Duration::from_millis(2500);
/// With no answer for this long, the pictures come back.
const PATIENCE: Duration = Duration::from_secs(45);

pub(super) struct IsItYou {
    /// The first is being asked.
    children: Vec<Uuid>,
    /// Whose picture was picked.
    picked: Uuid,
    asked_at: Duration,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Yes,
    NotMe,
}

pub(super) fn is_needed(world: &World) -> bool {
    let way = |settings: &Settings| (settings.get(&access::MODE), settings.get(&BY_EAR));
    scanners(world).windows(2).any(|pair| way(&pair[0]) != way(&pair[1]))
}

fn has_two_switches(world: &World, child: Uuid) -> bool {
    world.settings_of(child).get(&access::MODE).is_untimed()
}

pub(crate) fn yes<M: Debug>(ui: &Ui<'_, M>, message: M) -> Node {
    ui.tile(symbol("✅", 110.0), t!("is-it-you.yes"), message).tone(Tone::Leaf)
}

pub(crate) fn not_me<M: Debug>(ui: &Ui<'_, M>, message: M) -> Node {
    ui.tile(symbol("↩️", 110.0), t!("not-me"), message).tone(Tone::Plum)
}

/// The question, over the child's picture and name.
pub(crate) fn asking(world: &World, child: Uuid, answers: [Node; 2]) -> Node {
    let name = world.records.student(child).map_or("", |student| &student.name);
    let who = column([emoji(world.picture_of(child), 230.0).shrinkable(), name_line(name, 100.0, 24)]);
    let root = column([
        title(t!("is-it-you.short")).centred().rigid(),
        who.centre().gap(0.0).fill_height().self_stretch().read_as(name),
        row(answers.map(|it| it.min_width(340.0).height(240.0))).gap(32.0).rigid(),
    ]);
    root.centre().pad(28.0)
}

impl IsItYou {
    pub(super) fn new(student: Uuid, world: &World) -> Self {
        let by_hand = |other: &&Student| {
            let settings = settings_of(&world.records, other);
            other.id != student
                && access::scans(&settings)
                && ![ScanMode::Auto, ScanMode::Partner].contains(&settings.get(&access::MODE))
        };
        let others = register::present(&world.records).filter(by_hand).map(|other| other.id);
        let mut children = Vec::from_iter([student].into_iter().chain(others));
        children.sort_by_key(|child| !has_two_switches(world, *child));
        Self { children, picked: student, asked_at: world.now }
    }

    fn child(&self) -> Uuid {
        self.children.first().copied().unwrap_or_default()
    }

    fn has_two_switches(&self, world: &World) -> bool {
        has_two_switches(world, self.child())
    }

    fn is_ahead_of_picked(&self) -> bool {
        self.children.iter().skip(1).contains(&self.picked)
    }

    /// What to do, for the child who is being asked and for one who is waiting behind them.
    fn how(&self, world: &World) -> Option<String> {
        let (name, waiting) = (world.name_of(self.child()), world.name_of(self.picked));
        match self.is_ahead_of_picked() {
            true => Some(t!("is-it-you.first", name = name, waiting = waiting)),
            false => self.has_two_switches(world).then(|| t!("is-it-you.two-switches")),
        }
    }

    fn question(&self, world: &World) -> String {
        t!("is-it-you", name = world.name_of(self.child()))
    }
}

impl Screen for IsItYou {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let has_two = self.has_two_switches(ui);
        let no = match self.is_ahead_of_picked() {
            true => ui
                .tile(emoji(ui.picture_of(self.picked), 130.0), t!("not-me"), Message::NotMe)
                .tone(Tone::Plum),
            false => not_me(ui, Message::NotMe),
        };
        let no = no.when(has_two, Node::unscanned);
        let root = asking(ui, self.child(), [no, yes(ui, Message::Yes)]);
        let how = self.how(ui).map(|how| text(how).bold().centred().rigid());
        Scene::bare(self.question(ui), t!("is-it-you.help"), root.extend(how))
            .with_scenery(ui)
            .step(self.child())
            .menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Yes => {
                cx.nav().close();
                cx.nav()
                    .open_as(self.child(), Home::way_in(cx.world(), self.child(), Some(Arrival::Scanned)));
            }
            Message::NotMe if self.children.len() > 1 => {
                self.children.remove(0);
                self.shown(cx);
            }
            Message::NotMe => cx.nav().close(),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.asked_at = cx.now();
        self.on_say_again(cx);
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let question = (!self.is_ahead_of_picked()).then(|| self.question(cx.world()));
        cx.voice().prompt(question.into_iter().chain(self.how(cx.world())).join(" "));
        true
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        let (shared, own) = (lent_settings(world)?, world.settings_of(self.child()));
        let scanners = scanners(world);
        let mut lent = shared.only(&["display."]);
        lent.0.extend(own.only(&["access.", "display.reduced-motion"]).0);
        let lent =
            access::never_stopping(access::with_bindings_of(speech::shared_by(lent, &scanners), &scanners));
        if !self.has_two_switches(world) {
            let delay = lent.get(&access::FIRST_DELAY).max(LEAST_FIRST_DELAY);
            return Some(lent.with(access::FIRST_DELAY.to(delay)));
        }
        // Her own choosing switch says yes. Every other switch moves on, so that no child with one is caught here.
        let [moves, chooses, deletes] =
            [Action::Switch1, Action::Switch2, Action::Delete].map(access::binding);
        let others = Binding([lent.get(moves).0, lent.get(chooses).0].concat());
        let lent = lent.with(moves.to(Binding::default())).with(chooses.to(own.get(chooses)));
        Some(lent.with(deletes.to(others)))
    }

    fn on_delete(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.update(Message::NotMe, cx);
        true
    }

    fn deadline(&self, _: &World) -> Option<Duration> {
        Some(self.asked_at + PATIENCE)
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        cx.nav().close();
    }
}

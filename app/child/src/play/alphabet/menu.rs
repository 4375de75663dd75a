//! The challenges, each with its best time.

use lessons::activities::alphabet::{Challenge, Layout};

use super::ending::Ending;
use super::race::Race;
use super::{
    FIRST, First, PRACTICE, Past, challenge_name, has_earned_ending, layout_name, load_past, target,
    time_wording,
};
use crate::prelude::*;

/// One for each column. The hands are yellow, so none of these is.
const TONES: [Tone; 4] = [Tone::Sky, Tone::Leaf, Tone::Plum, Tone::Berry];

pub(super) struct Menu {
    /// It offers the practice layouts and not the six challenges.
    practice: bool,
    /// It is the first of the two, and so leads to the other.
    leads: bool,
    past: Past,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Loaded(Result<Past, Failure>),
    Play(Challenge),
    Others,
    Ending,
}

impl Screen for Menu {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let layouts: &[Layout] = if self.practice { &Layout::PRACTICE } else { &Layout::DVORAK };
        let rows = [false, true].map(|blind| {
            let tiles = layouts.iter().enumerate();
            row(tiles.map(|(index, &layout)| self.tile(ui, Challenge { layout, blind }).tone(TONES[index])))
                .gap(20.0)
                .align_stretch()
                .fill_height()
                .when(ui.display.is_upright(), two_abreast)
                .scan_group(if blind { t!("alphabet-blind-row") } else { t!("alphabet-shown-row") })
        });
        let body = column(rows).extend((self.leads || !self.practice).then(|| self.footer(ui))).gap(20.0);
        let name = if self.leads { t!("alphabet") } else { name_of_menu(self.practice) };
        ui.page(name, t!("alphabet.help"), body).with_scenery(ui).menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Loaded(Ok(past)) => self.past = past,
            Message::Loaded(Err(cause)) => cx.warn(cause),
            Message::Play(challenge) => {
                let resumed = self.past.unfinished.get(&challenge).and_then(Race::resume);
                cx.nav().open(resumed.unwrap_or_else(|| Race::new(challenge, &cx.world().settings)).boxed());
            }
            Message::Others => {
                let others = Self { practice: !self.practice, leads: false, past: self.past.clone() };
                cx.nav().open(others.boxed());
            }
            Message::Ending => cx.nav().open(Ending::new(&self.past.bests, cx.world()).boxed()),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        load_past(cx, Message::Loaded);
    }
}

fn two_abreast(tiles: Node) -> Node {
    let line = |pair: &[Node]| row(pair.to_vec()).align_stretch().unbroken().fill_height();
    column(tiles.children.chunks(2).map(line)).fill_height()
}

fn name_of_menu(is_practice: bool) -> String {
    if is_practice { t!("alphabet-practice") } else { t!("alphabet-dvorak") }
}

impl Menu {
    pub(super) fn leading(world: &World, _: Uuid) -> BoxedScreen {
        let practice = world.settings.get(&PRACTICE) && world.settings.get(&FIRST) == First::Abc;
        Self { practice, leads: true, past: Past::default() }.boxed()
    }

    fn tile(&self, ui: &Ui<'_, Message>, challenge: Challenge) -> Node {
        let picture = match challenge.layout {
            Layout::Dvorak => "🙌",
            Layout::DvorakLeft => "🤚",
            Layout::DvorakRight => "✋",
            Layout::Alphabetical => "🔤",
            Layout::Qwerty | Layout::Qwertz | Layout::Azerty => "⌨️",
        };
        let side = if ui.display.has_large_text() || ui.display.is_upright() { 64.0 } else { 120.0 };
        let pictures = [picture].into_iter().chain(challenge.blind.then_some("🧠"));
        let best = self.past.bests.get(challenge).map(time_wording);
        let left =
            self.past.unfinished.get(&challenge).map(|run| t!("alphabet-left-at", count = run.entered.len()));
        let time = left.clone().or(best.clone()).unwrap_or_else(|| t!("alphabet-no-time"));
        let time = row((best.is_some() && left.is_none()).then(|| symbol("⭐", 30.0)))
            .push(fitted(time, 26.0).bold())
            .middle_width(210.0)
            .height(48.0)
            .pad_xy(14.0, 0.0)
            .gap(0.0)
            .flat(Tone::Card, 24.0);
        let label = if ui.display.has_large_text() || ui.display.is_upright() {
            layout_name(challenge.layout)
        } else {
            challenge_name(challenge)
        };
        let face = column([
            row(pictures.map(|picture| symbol(picture, side).shrinkable())).centre().min_height(0.0),
            lettering(label, 27.0).height(40.0 * ui.display.text_scale.min(1.5)).self_stretch().rigid(),
            time,
        ]);
        let best = best.map_or_else(|| t!("alphabet-no-time"), |time| t!("alphabet-best", time = time));
        ui.target(challenge_name(challenge), Message::Play(challenge), face.centre().gap(6.0).pad(12.0))
            .described(left.unwrap_or(best))
            .radius(28.0)
            .fill_width()
    }

    fn footer(&self, ui: &Ui<'_, Message>) -> Node {
        let earned = has_earned_ending(&self.past.bests, &ui.settings);
        let goal = match (self.past.bests.total().map(time_wording), target(&ui.settings).map(time_wording)) {
            (Some(total), Some(target)) if !earned => {
                t!("alphabet-goal.beat", total = total, target = target)
            }
            (Some(total), _) => t!("alphabet-goal.met", total = total),
            (None, Some(target)) => t!("alphabet-goal.timed", target = target),
            (None, None) => t!("alphabet-goal.untimed"),
        };
        let goal =
            if ui.display.has_large_text() { fitted(goal, 20.0) } else { text(goal).text_size(22.0).fill() };
        let goal = row([symbol("🏆", 48.0), goal.bold()]).pad_xy(20.0, 10.0).outlined(Tone::Card, 24.0);
        let ending = ui.button(icons::LuSparkles, t!("alphabet-ending"), Message::Ending).tone(Tone::Primary);
        let others = ui.button(icons::LuKeyboard, name_of_menu(!self.practice), Message::Others);
        if self.practice {
            return row([others]).justify_end().rigid();
        }
        row([goal.fill_width()])
            .extend(earned.then_some(ending))
            .extend((self.leads && ui.settings.get(&PRACTICE)).then_some(others))
            .gap(20.0)
            .align_stretch()
            .rigid()
    }
}

//! The boxes, and what comes out of them.

use ui::settings::access::FirstStep;

use super::ladder::{self, TURNS};
use super::{FirstSteps, Open, Phase};
use crate::prelude::*;

impl FirstSteps {
    pub(super) fn view(&self, ui: &Ui<'_, Open>) -> Scene {
        let burst = |age| confetti(self.hidden_in.len() as u64, age).covering();
        let (stage, kind) = match self.phase {
            Phase::Treat(treat) => {
                let share = treat.share(ui, 0.0);
                let thing = self.thing.playing(340.0, share).read_as(self.thing.label());
                (column([burst(treat.share(ui, 0.5)), thing]).centre(), "treat")
            }
            Phase::Resting { .. } => {
                (row([burst(0.5), mascot(Mood::Cheering, 300.0), symbol("🌟", 260.0)]).centre(), "rest")
            }
            Phase::Waiting { .. } => (self.boxes(ui), "wait"),
            Phase::Asking => (self.boxes(ui), "ask"),
        };
        let done = TURNS - self.hidden_in.len();
        let dot = |turn| {
            let colour = if turn < done { Colour::Bold(Tone::Leaf) } else { Colour::Edge(Tone::Sunken) };
            patch(colour, 11.0).square(22.0)
        };
        let dots = row((0..TURNS).map(dot)).read_as(t!("spelling-progress", done = done, total = TURNS));
        let words = row([fitted(self.words(), 54.0).bold().role(Role::Status)]).height(84.0).fill();
        // A child who can scan a line can reach Back. Before that, it would only be a way to go wrong.
        let can_leave = matches!(self.step, FirstStep::Line | FirstStep::Rows) && kind == "ask";
        let back =
            ui.back_button().scan_rank(100).when(!can_leave && access::scans(&ui.settings), Node::unscanned);
        let root = column([
            row([back, words]).extend((!ui.display.is_plain).then_some(dots.gap(6.0).rigid())).rigid(),
            stage.fill_height(),
        ]);
        Scene::bare(t!("first-steps"), t!("first-steps.help"), root.gap(20.0).pad_xy(28.0, 24.0))
            .with_scenery(ui)
            .step((kind, done, self.has_missed))
    }

    fn boxes(&self, ui: &Ui<'_, Open>) -> Node {
        let (across, down) = ladder::boxes(self.step);
        let side = 620.0 / (across.max(down * 2) as f32).max(1.8);
        let one = |place: usize| {
            let (name, picture) = match (self.phase, self.step) {
                (Phase::Waiting { .. }, _) => (t!("first-steps.nothing-yet"), None),
                (_, FirstStep::Press | FirstStep::Wait) => (t!("first-steps.box"), Some("🎁")),
                _ if place == self.wanted() => (self.thing.label(), Some(self.thing.emoji)),
                _ => (t!("first-steps.empty-box"), None),
            };
            let tone = if picture.is_some() && across == 1 { Tone::Sky } else { Tone::Card };
            let face = row(picture.map(|picture| emoji(picture, side * 1.2).shrinkable())).centre().pad(10.0);
            ui.target(name, Open(place), face).tone(tone).radius(36.0).fill_width().max_width(760.0)
        };
        let line = |number: usize| {
            let boxes = row((number * across..(number + 1) * across).map(one)).gap(28.0).align_stretch();
            let has_it = self.wanted() / across == number;
            let name = if has_it { self.thing.label() } else { t!("first-steps.empty-row") };
            let boxes = boxes.justify_centre().fill_height().max_height(2200.0 / (across + 3) as f32);
            boxes.when(down > 1, |boxes| boxes.scan_group(name))
        };
        column((0..down).map(line)).gap(24.0).justify_centre().pad_xy(0.0, 16.0)
    }
}

//! The wren answers a question, to show how.

use lessons::activities::teach::{Choosing, Meeting, Move, View, Worked};

use super::speech::WHILE_ASKING;
use super::{Message, Teach};
use crate::prelude::*;

impl Teach {
    /// The question stands open while it is being said, and then the wren points at its answer.
    pub(super) fn working(&self, ui: &Ui<'_, Message>, meeting: &Meeting, worked: &Worked) -> Scene {
        let is_asking = ui.hearing.lit == Some(WHILE_ASKING);
        let face =
            row([large(t!("next")).text_size(28.0).bold(), icon(icons::LuArrowRight).square(34.0)]).centre();
        let next = ui
            .target(t!("next"), Message::Play(Move::Next), face)
            .tone(Tone::Primary)
            .min_width(190.0)
            .min_height(76.0);
        let beside = [next].into_iter().chain(self.say_again(ui)).collect();
        let body = column([
            self.remark(ui, Mood::Singing, &self.instruction(&View::Meet(meeting)), beside),
            self.stage(ui, if is_asking { &worked.asked } else { &worked.answered }),
            self.tray(ui, self.pointed_at(ui, &worked.asked, if is_asking { &[] } else { &worked.picks })),
        ]);
        self.page(ui, "worked", body.gap(6.0), None).step(self.sitting.step_number())
    }

    fn pointed_at(&self, ui: &Ui<'_, Message>, asked: &Choosing, picks: &[String]) -> Node {
        let mut choices = self.choices(ui, asked, false);
        for (tile, choice) in choices.children.iter_mut().zip(&asked.choices) {
            let face = std::mem::take(tile);
            *tile = match picks.contains(&choice.key) {
                true => face.push(mascot(Mood::Cheering, 76.0).at(-0.05, -0.16)).overhanging(),
                false if picks.is_empty() => face,
                false => face.outlined(Tone::Sunken, 28.0),
            };
        }
        choices
    }
}

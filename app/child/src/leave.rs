//! Asks before quitting, since one slip of a switch should not end the lesson.

use crate::prelude::*;
use crate::question::{answer, stay_or_go};

pub(super) struct Leave;

impl Screen for Leave {
    type Message = Command;

    fn scene(&self, ui: &Ui<'_, Command>) -> Scene {
        let stay = answer(ui, "🌞", t!("back"), Command::Back).tone(Tone::Sun);
        let go = answer(ui, "🌙", t!("quit"), Command::Quit).tone(Tone::Plum);
        let answers = [stay, go.when(ui.goes_by_ear(), Node::unscanned)];
        stay_or_go(ui, "leave", answers.map(|answer| answer.width(300.0).height(240.0)))
    }

    fn update(&mut self, command: Command, cx: &mut Context<'_, Command>) {
        cx.nav().command(command);
    }
}

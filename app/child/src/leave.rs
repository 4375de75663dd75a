//! Asks before quitting, since one slip of a switch should not end the lesson.

use ui::prelude::*;

pub(super) struct Leave;

impl Screen for Leave {
    type Message = Command;

    fn scene(&self, ui: &Ui<'_, Command>) -> Scene {
        let answer = |picture, label: String, command| {
            ui.tile(symbol(picture, 110.0), label, command).width(300.0).height(240.0)
        };
        let answers = [
            answer("🌞", t!("back"), Command::Back).tone(Tone::Sun),
            answer("🌙", t!("quit"), Command::Quit).tone(Tone::Plum).when(ui.goes_by_ear(), Node::unscanned),
        ];
        stay_or_go(&ui.display, "leave", answers).menu()
    }

    fn update(&mut self, command: Command, cx: &mut Context<'_, Command>) {
        cx.nav().command(command);
    }
}

/// The sleeping wren asks the Fluent message `id`, over two big answers.
pub(crate) fn stay_or_go(display: &Display, id: &str, answers: [Node; 2]) -> Scene {
    let root = column([mascot_says(display, Mood::Asleep, 200.0, title(t!(id))), row(answers).gap(32.0)]);
    Scene::bare(t!(id), t!(format!("{id}.help")), root.centre().gap(32.0).pad(28.0))
        .backdrop(scenery(display))
}

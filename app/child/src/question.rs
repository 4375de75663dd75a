//! A question over two big answers.

use crate::prelude::*;

pub(crate) fn answer<M: Debug>(ui: &Ui<'_, M>, picture: &'static str, label: String, message: M) -> Node {
    ui.tile(symbol(picture, 110.0), label, message).min_width(320.0).height(250.0)
}

pub(crate) fn scene(world: &World, name: String, help: String, asker: Node, answers: [Node; 2]) -> Scene {
    let root = column([asker, row(answers).gap(32.0)]).centre().gap(32.0).pad(28.0);
    Scene::bare(name, help, root).with_scenery(world).menu()
}

/// The sleeping wren asks the Fluent message `id`.
pub(crate) fn stay_or_go(world: &World, id: &str, answers: [Node; 2]) -> Scene {
    let asker = mascot_says(&world.display, Mood::Asleep, 200.0, title(t!(id)));
    scene(world, t!(id), t!(format!("{id}.help")), asker, answers)
}

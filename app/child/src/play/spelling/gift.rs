//! What a finished sitting earns: one of three things for the child's own scene.

use super::my_scene::MyScene;
use crate::play::things::{self, Thing};
use crate::prelude::*;

/// The one earned by a child who had finished this many sittings before.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gift(pub usize);

pub(super) fn are_given(settings: &Settings) -> bool {
    settings.get(&display::LOOK) != Look::Smart && !display::is_plain(settings)
}

impl Gift {
    pub(super) fn after(earlier_passes: usize, world: &World) -> Option<Self> {
        are_given(&world.settings).then_some(Self(earlier_passes))
    }

    /// What was chosen. With no choice it is that sitting's sticker, so none is ever lost.
    pub(super) fn thing(self, world: &World) -> &'static Thing {
        self.chosen(world).unwrap_or(things::sticker_for(self.0))
    }

    fn chosen(self, world: &World) -> Option<&'static Thing> {
        things::named(&self.slot(world).get(&world.records)?)
    }

    fn slot(self, world: &World) -> kinds::Slot<String> {
        kinds::scene_thing::at(world.player_id(), self.0)
    }

    /// Those that the child has chosen least come first.
    fn on_offer(self, world: &World) -> Vec<&'static Thing> {
        let had = Vec::from_iter(kinds::scene_thing::KIND.of(&world.records, world.player_id()));
        let mut all = Vec::from_iter(things::of(world.display.look));
        let start = self.0 * 3 % all.len().max(1);
        all.rotate_left(start);
        all.sort_by_key(|thing| had.iter().filter(|name| *name == thing.name).count());
        all.into_iter().take(3).collect()
    }

    pub(super) fn words(self, world: &World) -> String {
        match self.chosen(world) {
            Some(thing) => t!("gift.chosen", thing = thing.label()),
            None => t!("gift"),
        }
    }

    /// The three to choose from, first in the scan, or the one that was chosen.
    pub(super) fn pictures<M: Debug>(self, ui: &Ui<'_, M>, side: f32, choose: fn(&'static str) -> M) -> Node {
        let face = |thing: &Thing| row([emoji(thing.emoji, side * 0.72)]).centre().square(side);
        if let Some(thing) = self.chosen(ui) {
            return face(thing).outlined(Tone::Card, side / 2.0).read_as(self.words(ui)).rigid();
        }
        let offer =
            |thing: &'static Thing| ui.target(thing.label(), choose(thing.name), face(thing)).radius(28.0);
        row(self.on_offer(ui).into_iter().map(offer))
            .gap(14.0)
            .centre()
            .rigid()
            .named(t!("gift"))
            .scan_rank(-2)
    }

    /// Keeps the choice, and shows it in its place.
    pub(super) fn choose<M: Send + 'static>(self, name: &str, cx: &mut Context<'_, M>) {
        cx.save([self.slot(cx.world()).put(&name.to_owned())]);
        cx.nav().open(MyScene::welcoming(self).boxed());
    }
}

//! The things that a child can win or find, each with a way of moving and a sound.

use std::f32::consts::{PI, TAU};

use ui::settings::display::Look::{self, Garden, Smart, Space};

use self::Dance::{Flutter, Hop, Rumble, Sparkle, Whoosh};
use crate::prelude::*;

#[derive(Debug)]
pub(crate) struct Thing {
    pub emoji: &'static str,
    /// As it is stored, and the key to its wording.
    pub name: &'static str,
    pub flies: bool,
    pub dance: Dance,
    /// Where it is offered. Those with none come only as stickers.
    look: Option<Look>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Dance {
    Flutter,
    Hop,
    Rumble,
    Sparkle,
    Whoosh,
}

const fn thing(emoji: &'static str, name: &'static str, dance: Dance, look: Option<Look>) -> Thing {
    Thing { emoji, name, flies: false, dance, look }
}

const STICKERS: usize = 30;

/// The first are the stickers, in the order in which they are earned. That order must not change.
pub(crate) static ALL: &[Thing] = &[
    thing("🦋", "butterfly", Flutter, Some(Garden)).flying(),
    thing("🚀", "rocket", Whoosh, Some(Space)).flying(),
    thing("🦔", "hedgehog", Hop, Some(Garden)),
    thing("🌈", "rainbow", Sparkle, Some(Garden)).flying(),
    thing("🐙", "octopus", Hop, None),
    thing("🦕", "dinosaur", Rumble, Some(Space)),
    thing("🌻", "sunflower", Sparkle, Some(Garden)),
    thing("🐧", "penguin", Hop, None),
    thing("🚂", "train", Rumble, Some(Smart)),
    thing("🦄", "unicorn", Hop, Some(Garden)),
    thing("🐢", "turtle", Rumble, Some(Garden)),
    thing("🍓", "strawberry", Sparkle, Some(Garden)),
    thing("🦉", "owl", Flutter, Some(Garden)).flying(),
    thing("🏰", "castle", Rumble, Some(Garden)),
    thing("🐬", "dolphin", Hop, None),
    thing("🎈", "balloon", Whoosh, Some(Garden)).flying(),
    thing("🦊", "fox", Hop, Some(Garden)),
    thing("🪐", "planet", Sparkle, Some(Space)).flying(),
    thing("🐝", "bee", Flutter, Some(Garden)).flying(),
    thing("⛵", "boat", Whoosh, Some(Smart)),
    thing("🐼", "panda", Hop, None),
    thing("🍄", "toadstool", Sparkle, Some(Garden)),
    thing("🦜", "parrot", Flutter, Some(Garden)).flying(),
    thing("🤖", "robot", Hop, Some(Space)),
    thing("🐳", "whale", Rumble, None),
    thing("🪁", "kite", Flutter, Some(Garden)).flying(),
    thing("🦒", "giraffe", Hop, None),
    thing("🌋", "volcano", Rumble, Some(Space)),
    thing("🐉", "dragon", Rumble, Some(Space)),
    thing("👑", "crown", Sparkle, None),
    thing("🐸", "frog", Hop, Some(Garden)),
    thing("🐇", "rabbit", Hop, Some(Garden)),
    thing("🦆", "duck", Hop, Some(Garden)),
    thing("🐌", "snail", Rumble, Some(Garden)),
    thing("🌳", "tree", Sparkle, Some(Garden)),
    thing("🚜", "tractor", Rumble, Some(Garden)),
    thing("🛸", "saucer", Flutter, Some(Space)).flying(),
    thing("👽", "alien", Hop, Some(Space)),
    thing("☄️", "comet", Whoosh, Some(Space)).flying(),
    thing("🛰️", "satellite", Flutter, Some(Space)).flying(),
    thing("🧑‍🚀", "astronaut", Hop, Some(Space)),
    thing("🌙", "moon", Sparkle, Some(Space)).flying(),
    thing("🌟", "star", Sparkle, Some(Space)).flying(),
    thing("🔭", "telescope", Sparkle, Some(Space)),
    thing("👾", "monster", Hop, Some(Space)),
    thing("💎", "crystal", Sparkle, Some(Space)),
    thing("🌍", "earth", Sparkle, Some(Space)).flying(),
    thing("📡", "dish", Rumble, Some(Space)),
    thing("🎸", "guitar", Flutter, Some(Smart)),
    thing("🏎️", "car", Whoosh, Some(Smart)),
    thing("⚽", "football", Hop, Some(Smart)),
    thing("🎆", "fireworks", Sparkle, Some(Smart)).flying(),
    thing("🥁", "drums", Rumble, Some(Smart)),
    thing("🛹", "skateboard", Whoosh, Some(Smart)),
];

pub(crate) fn of(look: Look) -> impl Iterator<Item = &'static Thing> + Clone {
    ALL.iter().filter(move |thing| thing.look == Some(look))
}

/// The sticker for a child who had finished this many passes before. A full book starts again.
pub(crate) fn sticker_for(earlier_passes: usize) -> &'static Thing {
    &ALL[earlier_passes % STICKERS]
}

pub(crate) fn named(name: &str) -> Option<&'static Thing> {
    ALL.iter().find(|thing| thing.name == name)
}

impl Thing {
    const fn flying(self) -> Self {
        Self { flies: true, ..self }
    }

    pub(crate) fn label(&self) -> String {
        t!(format!("thing-{}", self.name))
    }

    /// What it says when it is picked.
    pub(crate) fn call(&self) -> String {
        t!(format!("thing-{}.call", self.name))
    }

    /// Its picture, `share` of the way through its dance. It keeps one size, so that it is drawn only once.
    pub(crate) fn playing(&self, side: f32, share: f32) -> Node {
        self.dance.of(emoji(self.emoji, side), side, share)
    }
}

impl Dance {
    pub(crate) const ALL: [Self; 5] = [Flutter, Hop, Rumble, Sparkle, Whoosh];

    pub(crate) fn sound(self) -> Chime {
        match self {
            Flutter => Chime::Flutter,
            Hop => Chime::Hop,
            Rumble => Chime::Rumble,
            Sparkle => Chime::Sparkle,
            Whoosh => Chime::Whoosh,
        }
    }
    pub(crate) fn of(self, picture: Node, side: f32, share: f32) -> Node {
        let swell = (share * PI).sin();
        let (x, y) = match self {
            Flutter => (0.45 * (share * TAU).sin(), -0.22 * (share * 2.0 * TAU).sin()),
            Hop => (0.0, -0.35 * (share * 3.0 * PI).sin().abs()),
            Rumble => (0.12 * swell * (share * 4.0 * TAU).sin(), 0.0),
            Sparkle => (0.15 * (share * 2.0 * TAU).sin(), -0.15 * (1.0 - (share * 2.0 * TAU).cos())),
            Whoosh => (0.5 * swell.powi(2), -0.4 * swell.powi(2)),
        };
        Node::default().square(side).push(picture.at(x, y)).overhanging()
    }
}

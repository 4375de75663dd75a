//! Everything that plugs into the page.

use child::{Home, SignIn, play};
use records::kinds::Holder;
use ui::prelude::*;
use ui::render::Size;
use ui::session::{Features, Session};
use ui::settings::{display, speech};

use crate::screens::{GrownUps, Joining};

/// They are changed on the teacher's computer, and can only be read here.
static HOW_THEY_PLAY: Feature = Feature {
    settings: &[access::SECTION, access::PEN_AND_PAD, speech::SECTION, display::SECTION],
    doors: &[],
    activity: None,
};

pub(crate) static FEATURES: Features = Features {
    all: &[
        &HOW_THEY_PLAY,
        &child::FEATURE,
        &play::spelling::FEATURE,
        &play::alphabet::FEATURE,
        &play::grid::FEATURE,
        &play::quiz::FEATURE,
    ],
    open_aside: |aside, _| {
        child::own_aside(aside, |aside| match aside {
            Aside::JoinClass => Joining::default().boxed(),
            _ => GrownUps::default().boxed(),
        })
    },
    is_in_browser: true,
};

/// A device that is one child's own needs no signing in.
pub(crate) fn start(size: Size, world: World, code: Option<String>) -> Session {
    let mut stack = vec![(SignIn::default().boxed(), None)];
    match (code, world.records.students()) {
        (Some(code), _) => stack.push((Joining::with(code).boxed(), None)),
        (None, [child]) if world.records.holder() != Holder::Classroom => {
            stack.push((Home::way_in(&world, child.id, None), Some(child.id)));
        }
        (None, _) => {}
    }
    Session::of_size(size, world, stack)
}

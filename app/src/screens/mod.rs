//! Every screen: a child's own, the activities, and the teacher's.

pub(crate) mod child;
pub(crate) mod play;
pub(crate) mod teacher;

use crate::registry::{Door, Feature, Place};
use crate::scene::icons;
use crate::session::Screen;

/// The wording that every screen shares, and the running of a class.
pub(crate) static FEATURE: Feature = Feature {
    strings: concat!(include_str!("../../locales/en/common.ftl"), include_str!("../../locales/en/class.ftl")),
    settings: &[],
    doors: &[Door::new(Place::TeacherHome, "students", icons::LuUsers, |_, _| {
        teacher::Students::default().boxed()
    })
    .picture("🧒")],
};

//! The teacher's screens.

use crate::screens::prelude::*;

mod confirm;
mod copy_settings;
pub(crate) mod data;
pub(crate) mod devices;
pub(crate) mod display;
mod groups;
mod home;
pub(crate) mod lists;
mod own_screens;
mod path_prompt;
mod pin;
pub(crate) mod reports;
mod settings_form;
pub(crate) mod speech;
mod stopped;
mod student_form;
mod student_page;
mod students;
mod work;

pub(crate) use confirm::Confirm;
pub(crate) use path_prompt::PathPrompt;
pub(crate) use settings_form::setting_row;
pub(crate) use stopped::Stopped;
pub(crate) use work::SetWork;

/// The running of a class.
pub(crate) static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::TeacherHome, "students", icons::LuUsers, students::Students::fresh).picture("🧒"),
    Door::new(Place::TeacherHome, "set-work", icons::LuCalendar, work::WorkSet::fresh).picture("📌"),
    Door::new(Place::Class, "groups", icons::LuUsers, groups::Groups::fresh),
    Door::new(Place::Student, "copy-settings", icons::LuCopy, |_, to| {
        copy_settings::CopySettings { to }.boxed()
    }),
    Door::new(Place::Upkeep, "teacher-pin", icons::LuLock, pin::PinSetup::fresh),
    Door::new(Place::Upkeep, "own-screens", icons::LuZoomIn, own_screens::OwnScreens::fresh),
]);

/// The teacher's home, or the PIN that guards it.
pub(crate) fn way_in(world: &World) -> BoxedScreen {
    match crate::class::pin::stored(&world.class) {
        Some(_) => pin::PinGate::default().boxed(),
        None => home::Home.boxed(),
    }
}

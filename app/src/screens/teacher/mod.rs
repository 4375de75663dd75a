//! The teacher's screens.

use crate::screens::prelude::*;

mod about_class;
mod children_picker;
mod confirm;
mod copy_settings;
pub(crate) mod data;
mod days;
pub(crate) mod devices;
pub(crate) mod display;
mod groups;
mod home;
mod homework;
mod list_picker;
pub(crate) mod lists;
mod own_screens;
mod paper;
mod path_prompt;
mod pin;
pub(crate) mod reports;
mod settings_form;
mod settings_tabs;
mod several;
mod shared_settings;
pub(crate) mod speech;
mod stopped;
mod student_form;
mod student_page;
mod students;
mod today;
mod undo_stack;
mod work;
mod year;

pub(crate) use confirm::Confirm;
pub(crate) use path_prompt::PathPrompt;
pub(crate) use settings_form::setting_row;
pub(crate) use stopped::Stopped;
pub(crate) use work::SetWork;

/// The running of a class.
pub(crate) static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::TeacherHome, "today", icons::LuSun, today::Today::fresh).picture("☀️"),
    Door::new(Place::TeacherHome, "students", icons::LuUsers, students::Students::fresh).picture("🧒"),
    Door::new(Place::Class, "groups", icons::LuUsers, groups::Groups::fresh),
    Door::new(Place::Class, "shared-settings", icons::LuSettings, |_, _| {
        shared_settings::SharedSettings::new(vec![Who::Everyone]).boxed()
    }),
    Door::new(Place::Class, "several", icons::LuListChecks, several::Several::fresh),
    Door::new(Place::Class, "year", icons::LuGraduationCap, year::Year::fresh),
    Door::new(Place::Student, "copy-settings", icons::LuCopy, |_, to| {
        copy_settings::CopySettings { to }.boxed()
    }),
    Door::new(Place::Upkeep, "teacher-pin", icons::LuLock, pin::PinSetup::fresh).teachers_own(),
    Door::new(Place::Upkeep, "about-class", icons::LuSchool, about_class::AboutClass::fresh),
    Door::new(Place::Upkeep, "own-screens", icons::LuZoomIn, own_screens::OwnScreens::fresh),
]);

/// Planning, setting and sending work.
pub(crate) static TERM: Feature = Feature::of_doors(&[
    Door::new(Place::TeacherHome, "planner", icons::LuCalendarDays, work::Planner::fresh).picture("🗓️"),
    Door::new(Place::TeacherHome, "set-work", icons::LuCalendar, work::WorkSet::fresh).picture("📌"),
    Door::new(Place::TeacherHome, "paper", icons::LuPrinter, |world, _| {
        paper::Printing::new(None, &world.class).boxed()
    })
    .picture("🖨️"),
    Door::new(Place::TeacherHome, "homework", icons::LuHouse, homework::AtSchool::fresh)
        .picture("🏠")
        .teachers_own(),
]);

/// A parent's screen for homework, which opens any file that it is given.
pub(crate) fn at_home(given: Option<PathBuf>) -> BoxedScreen {
    homework::AtHome { given, status: None }.boxed()
}

/// The teacher's home, or the PIN that guards it.
pub(crate) fn way_in(world: &World) -> BoxedScreen {
    match crate::class::pin::Holder::Teacher.stored(&world.class) {
        Some(_) => pin::PinGate::default().boxed(),
        None => home::Home.boxed(),
    }
}

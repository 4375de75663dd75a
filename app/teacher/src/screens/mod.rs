//! The teacher's screens.

pub(crate) use self::lists::file_to_import;
use crate::prelude::*;

mod about_class;
mod children_picker;
mod confirm;
mod copy_settings;
pub mod data;
mod days;
pub mod devices;
pub mod display;
mod groups;
mod homework;
mod list_picker;
pub mod lists;

mod paper;
pub(crate) mod parts;
mod path_prompt;
mod pin;
pub mod reports;
mod settings;
mod settings_form;
mod settings_tabs;
mod several;
mod shared_settings;
pub mod sharing;
pub mod speech;
mod status;
mod stopped;
mod student_form;
mod student_page;
mod students;
mod teach_group;
mod today;
mod undo_stack;
mod work;
mod year;

pub(crate) use confirm::Confirm;
pub(crate) use days::{DayEdit, Days};
pub(crate) use list_picker::{ListPicker, Picking};
pub use path_prompt::PathPrompt;
pub(crate) use settings_form::setting_row;
pub(crate) use status::Status;
pub use stopped::Stopped;
pub(crate) use students::student_card;
pub(crate) use undo_stack::UndoStack;
pub(crate) use work::SetWork;

/// The running of a class.
pub static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::SideBar, "today", icons::LuSun, today::Today::fresh).open_to(Holder::Child),
    Door::new(Place::SideBar, "students", icons::LuUsers, students::Students::fresh)
        .open_to(Holder::Classroom),
    Door::new(Place::SideBar, "planner", icons::LuCalendarDays, work::Planner::fresh),
    Door::new(Place::SideBarFoot, "settings", icons::LuSettings, settings::SettingsPage::fresh)
        .open_to(Holder::Child)
        .news(|world| world.doors(Place::Upkeep).find_map(|door| (door.news)(world))),
    Door::new(Place::Class, "groups", icons::LuUsers, groups::Groups::fresh),
    Door::new(Place::Class, "shared-settings", icons::LuSettings, |_, _| {
        shared_settings::SharedSettings::new(vec![Who::Everyone]).boxed()
    }),
    Door::new(Place::Class, "several", icons::LuListChecks, several::Several::fresh),
    Door::new(Place::Class, "year", icons::LuGraduationCap, year::Year::fresh),
    Door::new(Place::StudentMenu, "copy-settings", icons::LuCopy, |_, to| {
        copy_settings::CopySettings { to }.boxed()
    }),
    Door::new(Place::Upkeep, "teacher-pin", icons::LuLock, pin::PinSetup::fresh)
        .teachers_own()
        .open_to(Holder::Child),
    Door::new(Place::Plan, "paper", icons::LuPrinter, |world, _| {
        paper::Printing::new(None, &world.records).boxed()
    }),
    Door::new(Place::Plan, "homework", icons::LuHouse, homework::AtSchool::fresh).teachers_own(),
]);

/// A parent's screen for homework, which opens any file that it is given.
pub fn at_home(given: Option<PathBuf>) -> BoxedScreen {
    homework::AtHome::opening(given).boxed()
}

/// Asks for the PIN that guards the teacher's screens, or has one chosen. A card's login has nothing there to guard.
pub fn way_in(world: &World) -> BoxedScreen {
    match records::pin::Adult::Teacher.pin().is_filled(&world.records) {
        true => pin::PinGate::default().boxed(),
        false if world.records.holder() == Holder::Child => today::Today::default().boxed(),
        false => pin::PinSetup::default().boxed(),
    }
}

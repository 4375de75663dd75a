//! The teacher's screens.

mod cannot_start;
pub(crate) mod data;
pub(crate) mod devices;
pub(crate) mod display;
mod home;
pub(crate) mod lists;
mod path_prompt;
pub(crate) mod reports;
mod settings_form;
pub(crate) mod speech;
mod student_form;
mod student_page;
mod students;

pub(crate) use cannot_start::CannotStart;
pub(crate) use path_prompt::PathPrompt;
pub(crate) use settings_form::setting_row;
pub(crate) use students::Students;

use crate::session::{BoxedScreen, Screen, World};

pub(crate) fn way_in(_world: &World) -> BoxedScreen {
    home::Home.boxed()
}

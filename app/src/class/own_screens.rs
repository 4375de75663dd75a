//! How the teacher's screens look on this computer.

use store::{Change, Class};

use crate::settings::Settings;

const KEY: &str = "teacher.settings";

pub(crate) fn settings(class: &Class) -> Settings {
    Settings(class.machine(KEY).unwrap_or_default())
}

pub(crate) fn saving(settings: &Settings) -> Change {
    Change::put_machine(KEY, &settings.0)
}

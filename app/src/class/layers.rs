//! A child's settings, in layers: what they started with, then everyone's, their class's, their group's and their own.

use serde::{Deserialize, Serialize};
use store::{Change, Class, Student};

use super::{Who, homework};
use crate::settings::Settings;

const SHARED: &str = "shared-setting";
/// Among a child's own keys, it marks a value that any other layer overrides.
const STARTING: &str = "start.";

#[derive(Serialize, Deserialize)]
pub(super) struct Shared {
    pub who: Who,
    pub key: String,
    pub value: String,
}

pub(crate) fn settings_of(class: &Class, student: &Student) -> Settings {
    let mut settings = inherited(class, student);
    let own = student.settings.iter().filter(|(key, _)| !key.starts_with(STARTING));
    settings.0.extend(own.map(|(key, value)| (key.clone(), value.clone())));
    settings
}

/// What a child has where they have nothing of their own.
pub(crate) fn inherited(class: &Class, student: &Student) -> Settings {
    let from_school = homework::of(class, student.id).into_iter().flat_map(|homework| homework.settings.0);
    Settings(
        starting_values(student)
            .0
            .into_iter()
            .chain(from_school)
            .chain(shared_by(class, |who| who.includes(class, student)).0)
            .collect(),
    )
}

pub(crate) fn starting_values(student: &Student) -> Settings {
    let starting =
        |(key, value): (&String, &String)| Some((key.strip_prefix(STARTING)?.to_owned(), value.clone()));
    Settings(student.settings.iter().filter_map(starting).collect())
}

/// The narrowest of a child's sets that has this setting.
pub(crate) fn source(class: &Class, student: &Student, key: &str) -> Option<Who> {
    all_shared(class).filter(|it| it.key == key && it.who.includes(class, student)).map(|it| it.who).max()
}

/// What the layers that are `wanted` come to.
pub(crate) fn shared_by(class: &Class, wanted: impl Fn(&Who) -> bool) -> Settings {
    let mut shared = Vec::from_iter(all_shared(class).filter(|shared| wanted(&shared.who)));
    shared.sort_by(|one, other| one.who.cmp(&other.who));
    Settings(shared.into_iter().map(|shared| (shared.key, shared.value)).collect())
}

pub(super) fn all_shared(class: &Class) -> impl Iterator<Item = Shared> {
    class.all(SHARED).map(|(_, shared)| shared)
}

/// Sets one value in one layer, or with `None` takes it out.
pub(crate) fn sharing(who: &Who, key: &str, value: Option<String>) -> Change {
    match who {
        Who::Student(student) => Change::SetSetting { student: *student, key: key.to_owned(), value },
        _ => {
            let shared = value.map(|value| Shared { who: who.clone(), key: key.to_owned(), value });
            Change::put(SHARED, format!("{key} {}", who.key()), None, &shared)
        }
    }
}

/// The key under which a child holds a starting value.
pub(crate) fn starting(key: &str) -> String {
    format!("{STARTING}{key}")
}

//! A child's settings, in layers: what they started with, then everyone's, their class's, their group's and their own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Change, Records, Student, Who, homework, kinds};

/// Among a child's own keys, it marks a value that any other layer overrides.
const STARTING: &str = "start.";

/// The text of each setting that has been set, by its key.
pub type SettingValues = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
pub struct SharedSetting {
    pub who: Who,
    pub key: String,
    pub value: String,
}

pub fn of(records: &Records, student: &Student) -> SettingValues {
    let mut settings = inherited(records, student);
    let own = student.settings.iter().filter(|(key, _)| !key.starts_with(STARTING));
    settings.extend(own.map(|(key, value)| (key.clone(), value.clone())));
    settings
}

/// What a child has where they have nothing of their own.
pub fn inherited(records: &Records, student: &Student) -> SettingValues {
    let mut settings = starting_values(student);
    settings.extend(homework::of(records, student.id).into_iter().flat_map(|homework| homework.settings));
    settings.extend(shared_by(records, |who| who.includes(records, student)));
    settings
}

pub fn starting_values(student: &Student) -> SettingValues {
    let starting =
        |(key, value): (&String, &String)| Some((key.strip_prefix(STARTING)?.to_owned(), value.clone()));
    student.settings.iter().filter_map(starting).collect()
}

/// The narrowest of a child's sets that has this setting.
pub fn source(records: &Records, student: &Student, key: &str) -> Option<Who> {
    all_shared(records).filter(|it| it.key == key && it.who.includes(records, student)).map(|it| it.who).max()
}

/// What the layers that are `wanted` come to.
pub fn shared_by(records: &Records, wanted: impl Fn(&Who) -> bool) -> SettingValues {
    let mut shared = Vec::from_iter(all_shared(records).filter(|shared| wanted(&shared.who)));
    shared.sort_by(|one, other| one.who.cmp(&other.who));
    shared.into_iter().map(|shared| (shared.key, shared.value)).collect()
}

pub(super) fn all_shared(records: &Records) -> impl Iterator<Item = SharedSetting> {
    kinds::shared_setting::KIND.all(records).map(|shared| shared.value)
}

/// Sets one value in one layer, or with `None` takes it out.
pub fn sharing(who: &Who, key: &str, value: Option<String>) -> Change {
    match who {
        Who::Student(student) => Change::SetSetting { student: *student, key: key.to_owned(), value },
        _ => {
            let shared = value.map(|value| SharedSetting { who: who.clone(), key: key.to_owned(), value });
            kinds::shared_setting::at(key, who).set(shared.as_ref())
        }
    }
}

/// The key under which a child holds a starting value.
pub fn starting(key: &str) -> String {
    format!("{STARTING}{key}")
}

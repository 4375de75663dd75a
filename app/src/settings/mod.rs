//! A student's options. Each is declared once; the teacher's form, Alt+P and `student set` derive from that.
//!
//! They are stored as text under their keys, so that each merges alone and one bad value falls back alone.

pub(crate) mod access;
pub(crate) mod display;
pub(crate) mod presets;
mod setting;
pub(crate) mod speech;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::Duration;

pub(crate) use display::Display;
pub(crate) use setting::{Kind, Section, Setting, Unit};

use crate::registry;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings(pub BTreeMap<String, String>);

impl Settings {
    pub(crate) fn of(student: &store::Student) -> Self {
        Self(student.settings.clone())
    }

    pub(crate) fn with(mut self, setting: &Setting, value: impl ToString) -> Self {
        self.0.insert(setting.key.to_owned(), value.to_string());
        self
    }

    /// The stored value if there is a good one, and otherwise the default.
    pub(crate) fn text(&self, setting: &Setting) -> String {
        let stored = self.0.get(setting.key).and_then(|value| setting.check(value).ok());
        stored.unwrap_or_else(|| setting.default_for(self).to_owned())
    }

    pub(crate) fn is(&self, setting: &Setting, value: &str) -> bool {
        self.text(setting) == value
    }

    pub(crate) fn flag(&self, setting: &Setting) -> bool {
        self.is(setting, "on")
    }

    /// A choice as its enum, a count as a whole number, and so on.
    pub(crate) fn parsed<T: FromStr + Default>(&self, setting: &Setting) -> T {
        self.text(setting).parse().unwrap_or_default()
    }

    pub(crate) fn seconds(&self, setting: &Setting) -> Duration {
        Duration::from_millis((self.parsed::<f64>(setting) * 1000.0).round() as u64)
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Setting> {
    registry::sections().flat_map(|section| section.settings).copied()
}

/// The setting and its value as it should be stored, or a message that gives the valid ones.
pub(crate) fn check(key: &str, value: &str) -> Result<(&'static Setting, String), String> {
    let Some(setting) = all().find(|setting| setting.key == key) else {
        let keys: Vec<_> = all().map(|setting| setting.key).collect();
        return Err(t!("unknown-setting", key = key, keys = keys.join(", ")));
    };
    let value =
        setting.check(value).map_err(|valid| t!("bad-setting", key = key, value = value, valid = valid))?;
    Ok((setting, value))
}

//! A student's options. Each is declared once; the teacher's form, Alt+P and `student set` derive from that.
//!
//! They are stored as text under their keys, so that each merges alone and one bad value falls back alone.

#[macro_use]
mod setting;
#[macro_use]
mod value;

pub(crate) mod access;
pub(crate) mod display;
pub(crate) mod presets;
pub(crate) mod speech;

use std::collections::BTreeMap;

pub(crate) use setting::{AnySetting, Chosen, Kind, Section, Setting, Unit};
use setting::{Declared, Usual};
pub(crate) use value::Value;

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Settings(pub BTreeMap<String, String>);

impl Settings {
    pub(crate) fn set(&mut self, Chosen(setting, value): Chosen) {
        self.0.insert(setting.key.to_owned(), value);
    }

    pub(crate) fn with(mut self, chosen: Chosen) -> Self {
        self.set(chosen);
        self
    }

    /// Those whose keys begin with any of these.
    pub(crate) fn only(&self, prefixes: &[&str]) -> Self {
        let mut kept = self.clone();
        kept.0.retain(|key, _| prefixes.iter().any(|prefix| key.starts_with(prefix)));
        kept
    }

    /// The stored value if there is a good one, and otherwise the default.
    pub(crate) fn get<T: Value>(&self, setting: &Setting<T>) -> T {
        self.stored(setting).and_then(|text| T::read(&text)).unwrap_or_else(|| (setting.usual)(self))
    }

    /// As [`Self::get`], for showing.
    pub(crate) fn text(&self, setting: &AnySetting) -> String {
        self.stored(setting).unwrap_or_else(|| setting.usual.text(self))
    }

    fn stored(&self, setting: &Declared<impl Usual + ?Sized>) -> Option<String> {
        setting.check(self.0.get(setting.key)?).ok()
    }
}

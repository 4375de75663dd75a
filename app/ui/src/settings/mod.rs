//! A student's options. Each is declared once; the teacher's form, Alt+P and `student set` derive from that.
//!
//! They are stored as text under their keys, so that each merges alone and one bad value falls back alone.

#[macro_use]
mod setting;
#[macro_use]
mod value;

pub mod access;
pub mod display;
mod lesson_options;
pub mod presets;
pub mod speech;

use records::layers::{self, SettingValues};
use records::{Records, Student};
pub use setting::{AnySetting, Chosen, Kind, Section, Setting, Unit};
use setting::{Declared, Usual};
pub use value::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(pub SettingValues);

/// With every layer that applies to the student.
pub fn settings_of(records: &Records, student: &Student) -> Settings {
    Settings(layers::of(records, student))
}

impl Settings {
    pub fn set(&mut self, Chosen(setting, value): Chosen) {
        self.0.insert(setting.key.to_owned(), value);
    }

    pub fn with(mut self, chosen: Chosen) -> Self {
        self.set(chosen);
        self
    }

    /// Those whose keys begin with any of these.
    pub fn only(&self, prefixes: &[&str]) -> Self {
        let mut kept = self.clone();
        kept.0.retain(|key, _| prefixes.iter().any(|prefix| key.starts_with(prefix)));
        kept
    }

    /// The stored value if there is a good one, and otherwise the default.
    pub fn get<T: Value>(&self, setting: &Setting<T>) -> T {
        self.stored(setting).and_then(|text| T::read(&text)).unwrap_or_else(|| (setting.usual)(self))
    }

    /// As [`Self::get`], for showing.
    pub fn text(&self, setting: &AnySetting) -> String {
        self.stored(setting).unwrap_or_else(|| setting.usual.text(self))
    }

    fn stored(&self, setting: &Declared<impl Usual + ?Sized>) -> Option<String> {
        setting.check(self.0.get(setting.key)?).ok()
    }
}

//! The register of screens: a way to reach each one, and each state of one that looks different.
//!
//! Every tour is checked for one-switch reach, names, contrast, size and clipping, and a test fails for any
//! screen that no tour ends on. `cargo run --example tour` draws them.

mod alphabet;
mod class;
mod data;
mod devices;
mod grid;
mod lists;
mod quiz;
mod reports;
mod speech;
mod spelling;
mod teach;
mod term;

use crate::journey::Journey;

pub struct Tour {
    pub name: &'static str,
    /// Starts from [`Journey::with_class`], where Otter may have any access method and display. Use `click`.
    pub go: fn(&mut Journey),
    /// Controls that are rightly left out of the scan, such as those for an adult.
    pub unscanned: fn(&str) -> bool,
}

impl Tour {
    pub const fn new(name: &'static str, go: fn(&mut Journey)) -> Self {
        Self { name, go, unscanned: |_| false }
    }

    pub const fn not_scanning(self, unscanned: fn(&str) -> bool) -> Self {
        Self { unscanned, ..self }
    }

    /// Arrives at the screen, with these settings for Otter.
    pub fn take(&self, settings: &[(&str, &str)]) -> Journey {
        let mut journey = Journey::with_class();
        settings.iter().for_each(|(key, value)| journey.set("Otter", key, value));
        (self.go)(&mut journey);
        journey
    }
}

/// `TOUR=spelling` in the environment keeps only those whose names begin so.
pub fn all() -> impl Iterator<Item = &'static Tour> {
    let wanted = std::env::var("TOUR").unwrap_or_default();
    let areas = [
        class::TOURS,
        spelling::TOURS,
        teach::TOURS,
        term::TOURS,
        alphabet::TOURS,
        grid::TOURS,
        quiz::TOURS,
        lists::TOURS,
        reports::TOURS,
        devices::TOURS,
        speech::TOURS,
        data::TOURS,
    ];
    areas.into_iter().flatten().filter(move |tour| tour.name.starts_with(&wanted))
}

impl Journey {
    pub fn click_through(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }
}

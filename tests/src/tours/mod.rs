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

/// Who a tour's last screen is for. Taking the tour proves it, so a check cannot pass by skipping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Teacher,
    /// A child's screen on a computer that has no class, so nobody's settings are in force.
    Welcome,
    /// A child's screen with nobody signed in.
    SignIn,
    Player,
}

pub const CHILDRENS: &[Whose] = &[Whose::Welcome, Whose::SignIn, Whose::Player];

pub struct Tour {
    pub name: &'static str,
    pub whose: Whose,
    /// Starts from [`Journey::with_class`], where Otter may have any access method and display. Use `click`.
    pub go: fn(&mut Journey),
    /// Controls that are rightly left out of the scan, such as those for an adult.
    pub unscanned: fn(&str) -> bool,
}

impl Tour {
    pub const fn new(name: &'static str, whose: Whose, go: fn(&mut Journey)) -> Self {
        Self { name, whose, go, unscanned: |_| false }
    }

    pub const fn not_scanning(self, unscanned: fn(&str) -> bool) -> Self {
        Self { unscanned, ..self }
    }

    /// Arrives at the screen, with these settings for Otter, and for anyone else who is then signed in.
    pub fn take(&self, settings: &[(&str, &str)]) -> Journey {
        let mut journey = Journey::with_class();
        settings.iter().for_each(|(key, value)| journey.set("Otter", key, value));
        (self.go)(&mut journey);
        if journey.player().is_some_and(|player| player.name != "Otter") {
            settings.iter().for_each(|(key, value)| journey.set_for_child(key, value));
        }
        assert_eq!(journey.whose(), self.whose, "the tour {} ends on\n{}", self.name, journey.outline());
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

/// Takes each tour of these kinds, and fails with the faults of them all. `faults_of` gives `None` for a screen that
/// the check does not apply to, and that may not be so of more than one in five.
pub fn check(
    kinds: &[Whose],
    settings: &[(&str, &str)],
    faults_of: impl Fn(&Tour, &mut Journey) -> Option<Vec<String>>,
) {
    let (mut faults, mut checked, mut skipped) = (Vec::new(), 0, Vec::new());
    for tour in all().filter(|tour| kinds.contains(&tour.whose)) {
        let Some(found) = faults_of(tour, &mut tour.take(settings)) else {
            skipped.push(tour.name);
            continue;
        };
        checked += 1;
        faults.extend(found.into_iter().take(6).map(|fault| format!("{}: {fault}", tour.name)));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    assert!(
        are_few_wanted() || checked > 4 * skipped.len(),
        "{checked} screens were checked, and not {skipped:?}"
    );
}

pub fn are_few_wanted() -> bool {
    std::env::var_os("TOUR").is_some()
}

impl Journey {
    fn whose(&self) -> Whose {
        match self.player() {
            _ if !self.is_for_child() => Whose::Teacher,
            Some(_) => Whose::Player,
            None if self.records().students().is_empty() => Whose::Welcome,
            None => Whose::SignIn,
        }
    }

    /// For whoever is signed in, or else for Otter.
    pub fn set_for_child(&mut self, key: &str, value: &str) {
        let name = self.player().map_or("Otter", |player| &player.name).to_owned();
        self.set(&name, key, value);
    }

    pub fn click_through(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }
}

//! A simulated child who copies words with one switch, and takes a varying time over each press.

use std::time::Duration;

use devices::{Key, KeyName, TargetId};
use lessons::Chance;
use rand::{RngExt, SeedableRng};

use crate::journey::Journey;

const WORDS: &str = "rabbit garden friend yellow window sister little school mother purple";
/// The standard deviation of the logarithm of a child's times.
const SPREAD: f32 = 0.22;

pub struct Presser {
    pub journey: Journey,
    chance: Chance,
    placed: usize,
}

impl Presser {
    /// At the first word, with these `access.scan.` settings.
    pub fn new(settings: &[(&str, &str)], seed: u64) -> Self {
        let mut journey = Journey::with_class();
        journey.set("Otter", "access.method", "scan");
        journey.set("Otter", "display.reduced-motion", "on");
        settings.iter().for_each(|(key, value)| journey.set("Otter", &format!("access.scan.{key}"), value));
        journey.start_spelling(&[("loop", "on"), ("words", "10")], WORDS);
        Self { journey, chance: Chance::seed_from_u64(seed), placed: 0 }
    }

    /// Right letters a minute over these selections. `reaction` gives the child's middle time at each.
    pub fn pace(&mut self, selections: std::ops::Range<usize>, reaction: impl Fn(usize) -> f32) -> f32 {
        let (began, before) = (self.journey.now(), self.placed);
        selections.for_each(|selection| self.select(reaction(selection)));
        (self.placed - before) as f32 * 60.0 / (self.journey.now() - began).as_secs_f32()
    }

    /// Presses until something is selected. A press that strays onto a button is put right by an adult, for nothing.
    fn select(&mut self, reaction: f32) {
        let letter = WORDS.replace(' ', "").chars().cycle().nth(self.placed).unwrap();
        let wanted = TargetId(self.journey.target(&letter.to_string()).id);
        loop {
            while !self.journey.controller().is_waiting() && !self.journey.leads_to(wanted) {
                let due = self.journey.deadline().unwrap() - self.journey.now();
                self.journey.wait(due.max(Duration::from_millis(1)));
            }
            let (radius, angle) = (self.chance.random_range(f32::EPSILON..1.0), self.chance.random::<f32>());
            let normal = (-2.0 * radius.ln()).sqrt() * (std::f32::consts::TAU * angle).cos();
            self.journey.wait(Duration::from_secs_f32(reaction * (SPREAD * normal).exp()));
            self.journey.chimes.clear();
            self.journey.said.clear();
            self.journey.tap(Key::named(KeyName::Space));
            if self.journey.chimes.contains(&ui::audio::Chime::LetterPlaced) {
                self.placed += 1;
            }
            if !self.journey.chimes.is_empty() {
                return;
            }
            if let Some(way_back) = ["Undo", "Carry on", "Spelling"].iter().find(|it| self.journey.offers(it))
            {
                return self.journey.click(way_back);
            } else if self.journey.title() != "Spelling" {
                return self.journey.click("Back");
            }
        }
    }
}

//! The lands of the course. Each is an artwork that goes on a step as each of its units is won, and a story in
//! `stories.ftl` that goes with it.

use lessons::path::{Stage, Trail, UNITS_IN_A_LAND, Unit};

use crate::prelude::*;

pub struct Land {
    pub name: &'static str,
    pub artwork: Artwork,
}

macro_rules! lands {
    ($($name:literal),+) => {
        [$(Land { name: $name, artwork: Artwork::new(lessons::bundled!(include_str, concat!("art/lands/", $name, ".svg"))) }),+]
    };
}

pub static LANDS: [Land; 17] = lands!(
    "meadow", "farm", "wood", "river", "orchard", "lake", "caves", "shore", "reef", "island", "desert",
    "jungle", "city", "castle", "ice", "mountain", "stars"
);
static GARDEN: Artwork = Artwork::new(lessons::bundled!(include_str, "art/places/garden.svg"));
static PLANET: Artwork = Artwork::new(lessons::bundled!(include_str, "art/places/planet.svg"));

/// The child's own garden or planet, to stand behind a screen.
pub(crate) fn own_place(display: &Display) -> Node {
    let place = if display.look == Look::Space { &PLANET } else { &GARDEN };
    if display.has_scenery() { place.at(0.0).node() } else { Node::default() }
}

pub(crate) fn of(unit: &Unit, trail: &Trail) -> usize {
    trail.course().place(unit) / UNITS_IN_A_LAND
}

pub(crate) fn units(land: usize, trail: &Trail) -> Vec<&'static Unit> {
    trail.course().units().skip(land * UNITS_IN_A_LAND).take(UNITS_IN_A_LAND).collect()
}

/// How far a land's story has got. The units that a child was placed beyond are left out, so the rest tell all of it.
pub(crate) fn step(land: usize, trail: &Trail) -> usize {
    step_with(land, trail, 0)
}

/// Where it would stand with so many more stars, or fewer.
pub(crate) fn step_with(land: usize, trail: &Trail, more: isize) -> usize {
    let place = |unit| trail.course().place(unit);
    let is_skipped =
        |unit| trail.stage(unit) != Stage::Ahead && trail.furthest().map(place) > Some(place(unit));
    let (won, others): (Vec<_>, Vec<_>) =
        units(land, trail).into_iter().partition(|unit| trail.has_star(unit));
    let to_win = won.len() + others.into_iter().filter(|unit| !is_skipped(*unit)).count();
    let step = (UNITS_IN_A_LAND * won.len().saturating_add_signed(more)).checked_div(to_win);
    step.unwrap_or(UNITS_IN_A_LAND).min(UNITS_IN_A_LAND)
}

/// The smart look has only numbered stages.
pub(crate) fn title(land: usize, display: &Display) -> String {
    match display.look {
        Look::Smart => t!("path-land.numbered", number = land + 1),
        _ => t!(format!("path-land.{}", LANDS[land].name)),
    }
}

impl Land {
    pub fn story(&self, step: usize) -> String {
        match step {
            0 => t!(format!("story-{}", self.name)),
            _ => t!(format!("story-{}.n{step}", self.name)),
        }
    }
}

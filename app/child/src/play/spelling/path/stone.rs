//! The ten stones of a land: along the way through its scene, or where there is no scenery in two plain rows.

use lessons::path::{Stage, Trail, UNITS_IN_A_LAND, Unit};

use crate::play::lands::{self, LANDS};
use crate::prelude::*;

const ON_A_SCENE: f32 = 84.0;

/// How a unit stands, in a child's words.
pub(super) fn standing(unit: &Unit, trail: &Trail, here: Option<&Unit>) -> String {
    let state = match trail.stage(unit) {
        _ if trail.has_star(unit) && here != Some(unit) => "mastered",
        _ if here == Some(unit) => "here",
        Stage::Passed => "passed",
        Stage::Ahead => "ahead",
        _ => "growing",
    };
    t!(format!("path-stone.{state}"), name = spoken_name(unit))
}

/// A unit's name is mostly letters, which a voice would take for words, so it goes by its key words.
pub(crate) fn spoken_name(unit: &Unit) -> String {
    let key = unit.key_words(lessons::Variety::default());
    let mut words = key.iter().map(|example| example.entry.word.text.as_str());
    let first = words.next().unwrap_or_default();
    t!("path-stone", first = first, second = words.next().unwrap_or(first))
}

pub(super) fn on_scene(
    world: &World,
    land: usize,
    moment: Moment,
    trail: &Trail,
    here: Option<&Unit>,
) -> Node {
    let stones =
        lands::units(land, trail).into_iter().zip(LANDS[land].artwork.stones()).map(|(unit, (x, y))| {
            let side = if world.display.is_upright() { ON_A_SCENE * 0.6 } else { ON_A_SCENE };
            let wren = (here == Some(unit)).then(|| mascot(Mood::Singing, side + 12.0).at(-0.1, -1.0));
            let stone =
                stone(world, unit, trail, here, side).extend(wren).read_as(standing(unit, trail, here));
            row([stone]).centre().square(0.0).at(x, y).overhanging()
        });
    moment.node().extend(stones).named(lands::title(land, &world.display))
}

pub(super) fn in_rows(world: &World, land: usize, trail: &Trail, here: Option<&Unit>) -> Node {
    let side = if world.display.has_large_text() { 90.0 } else { 120.0 };
    let plot = |unit: &&Unit| {
        let name = lettering(unit.name(), 23.0 * world.display.text_scale).self_stretch().height(44.0);
        let plot = column([stone(world, unit, trail, here, side), name]).centre().gap(0.0).fill_width();
        plot.read_as(standing(unit, trail, here))
    };
    let units = lands::units(land, trail);
    let rows = units.chunks(UNITS_IN_A_LAND / 2).map(|units| row(units.iter().map(plot)).fill_height());
    column(rows).pad(12.0).outlined(Tone::Card, 32.0).named(lands::title(land, &world.display))
}

fn stone(world: &World, unit: &Unit, trail: &Trail, here: Option<&Unit>, side: f32) -> Node {
    let (surface, mark) = match trail.stage(unit) {
        _ if trail.has_star(unit) => (Surface::Outlined(Tone::Sun), Some(symbol("⭐", side * 0.46))),
        _ if here == Some(unit) => (Surface::Outlined(Tone::Primary), None),
        Stage::Passed => (Surface::Outlined(Tone::Card), None),
        Stage::Ahead => (Surface::Outlined(Tone::Sunken), None),
        _ => (Surface::Outlined(Tone::Card), Some(symbol("🌱", side * 0.38))),
    };
    let side = if trail.stage(unit) == Stage::Ahead && here != Some(unit) { side * 0.75 } else { side };
    let picture = match world.display.has_ornaments() {
        true => emoji(unit.picture(), side * 0.62),
        false => fitted((trail.course().place(unit) + 1).to_string(), side * 0.4).bold(),
    };
    let stone = row([picture]).extend(mark.map(|mark| mark.at(0.66, -0.14))).centre().square(side);
    stone.overhanging().surface(surface, side).rigid()
}

//! One land of the map: a winding way of ten stones.

use lessons::path::{Stage, Trail, UNITS_IN_A_LAND, Unit};

use crate::prelude::*;

/// Each land's name, colour and scenery.
pub(crate) const LANDS: [(&str, Tone, [&str; 3]); 17] = [
    ("meadow", Tone::Leaf, ["🌼", "🦋", "🌷"]),
    ("farm", Tone::Sun, ["🐓", "🌾", "🚜"]),
    ("wood", Tone::Leaf, ["🌲", "🍄", "🦔"]),
    ("river", Tone::Sky, ["🐸", "🦆", "🪷"]),
    ("orchard", Tone::Berry, ["🍎", "🐝", "🌳"]),
    ("lake", Tone::Sky, ["🦢", "🐟", "🛶"]),
    ("caves", Tone::Plum, ["🦇", "💎", "🕯️"]),
    ("shore", Tone::Sun, ["🐚", "🦀", "⛵"]),
    ("reef", Tone::Sky, ["🐠", "🪸", "🐙"]),
    ("island", Tone::Leaf, ["🦜", "🌴", "🥥"]),
    ("desert", Tone::Sun, ["🐪", "🌵", "🦎"]),
    ("jungle", Tone::Leaf, ["🐒", "🌿", "🐅"]),
    ("city", Tone::Berry, ["🏛️", "🚋", "⛲"]),
    ("castle", Tone::Plum, ["🏰", "🐉", "🛡️"]),
    ("ice", Tone::Sky, ["🐧", "❄️", "🦭"]),
    ("mountain", Tone::Berry, ["🏔️", "🦅", "⛺"]),
    ("stars", Tone::Plum, ["🪐", "🌠", "🛸"]),
];
/// What stands in for those in space.
const SKIES: [[&str; 3]; 6] = [
    ["🚀", "🌍", "📡"],
    ["🛰️", "🔭", "🌟"],
    ["🌙", "🧑‍🚀", "💎"],
    ["☄️", "👽", "🌟"],
    ["🌋", "👾", "☄️"],
    ["🪐", "🌠", "🛸"],
];
const ACROSS: usize = UNITS_IN_A_LAND / 2;
const DOTS_BETWEEN: usize = 3;
/// A stone and its name, as shares of the land.
const PLOT: (f32, f32) = (0.175, 0.42);

pub(super) fn name(land: usize) -> String {
    t!(format!("path-land.{}", LANDS[land].0))
}

pub(crate) fn pictures(display: &Display, land: usize) -> [&'static str; 3] {
    if display.look == Look::Space { SKIES[land % SKIES.len()] } else { LANDS[land].2 }
}

pub(super) fn units(land: usize, trail: &Trail) -> Vec<&'static Unit> {
    trail.course().units().skip(land * UNITS_IN_A_LAND).take(UNITS_IN_A_LAND).collect()
}

pub(crate) fn of(unit: &Unit, trail: &Trail) -> usize {
    trail.course().place(unit) / UNITS_IN_A_LAND
}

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

pub(super) fn draw(world: &World, land: usize, trail: &Trail, here: Option<&Unit>) -> Node {
    let (tone, scenery) = (LANDS[land].1, pictures(&world.display, land));
    let units = units(land, trail);
    let dot = |(to, step): (usize, usize)| {
        let share = 0.32 + 0.09 * step as f32;
        let ((from_x, from_y), (to_x, to_y)) = (middle(to - 1), middle(to));
        let is_walked = trail.stage(units[to]) != Stage::Ahead;
        let colour = if is_walked { Colour::Bold(tone) } else { Colour::Edge(tone) };
        // The turn swings out, to pass the name of the stone before it.
        let swing = if to == ACROSS { 0.085 - 0.012 * (step as f32 - 1.6).abs() } else { 0.0 };
        let (x, y) = (from_x + (to_x - from_x) * share + swing, from_y + (to_y - from_y) * share);
        patch(colour, 7.0).square(12.0).at(x - 0.005, y - 0.015)
    };
    let dots = (1..UNITS_IN_A_LAND).cartesian_product(1..=DOTS_BETWEEN).map(dot);
    let places = [(0.018, 0.44), (0.955, 0.05), (0.955, 0.87)];
    let scenery = scenery.into_iter().zip(places).filter(|_| !world.display.palette.stark);
    let scenery = scenery.map(|(picture, (x, y))| emoji(picture, 44.0).at(x - 0.008, y - 0.02).ornament());
    let stones = units.iter().enumerate().map(|(index, unit)| {
        let (x, y) = middle(index);
        let plot =
            stone(world, unit, trail, here).placed(x - PLOT.0 / 2.0, y - PLOT.1 * 0.33, PLOT.0, PLOT.1);
        plot.read_as(standing(unit, trail, here))
    });
    let map = Node::default().extend(dots).extend(scenery).extend(stones).named(name(land));
    map.overhanging().outlined(tone, 32.0)
}

/// The way runs to the right, and comes back below.
fn middle(index: usize) -> (f32, f32) {
    let (line, along) = (index / ACROSS, index % ACROSS);
    let along = if line == 0 { along } else { ACROSS - 1 - along };
    (0.125 + 0.183 * along as f32, 0.195 + 0.47 * line as f32 + 0.04 * (along % 2) as f32)
}

fn stone(world: &World, unit: &Unit, trail: &Trail, here: Option<&Unit>) -> Node {
    let mastered = if LANDS[of(unit, trail)].1 == Tone::Sun { Tone::Leaf } else { Tone::Sun };
    let (surface, mark) = match trail.stage(unit) {
        _ if trail.has_star(unit) => (Surface::Raised(mastered), Some(symbol("⭐", 52.0))),
        _ if here == Some(unit) => (Surface::Raised(Tone::Primary), None),
        Stage::Passed => (Surface::Raised(Tone::Card), None),
        Stage::Ahead => (Surface::Outlined(Tone::Sunken), None),
        _ => (Surface::Raised(Tone::Card), Some(symbol("🌱", 44.0))),
    };
    let side = if world.display.has_large_text() { 90.0 } else { 126.0 };
    let picture = match world.display.has_ornaments() {
        true => emoji(unit.picture(), side * if trail.stage(unit) == Stage::Ahead { 0.5 } else { 0.64 }),
        false => fitted((trail.course().place(unit) + 1).to_string(), 48.0).bold(),
    };
    let wren = (here == Some(unit)).then(|| mascot(Mood::Singing, side * 0.8).at(-0.58, -0.12));
    let stone =
        row([picture]).extend(mark.map(|mark| mark.at(0.7, -0.12))).extend(wren).centre().square(side);

    let name = lettering(unit.name(), 23.0 * world.display.text_scale).self_stretch().fill().max_height(44.0);
    column([stone.overhanging().surface(surface, side).rigid(), name]).align_centre().gap(0.0)
}

//! Scenery and celebration, made of flat patches.

use rand::{RngExt, SeedableRng};

use super::{Colour, Display, Node, Surface, Tone};
use crate::settings::display::Look;

pub fn patch(colour: Colour, radius: f32) -> Node {
    Node::default().surface(Surface::Patch(colour), radius)
}

/// The look's own world, for `Scene::backdrop`. The two-colour themes get none.
pub fn scenery(display: &Display) -> Node {
    let scenery = Node::default().unread().ornament().overhanging();
    match display.look {
        _ if display.palette.stark => scenery,
        Look::Space => scenery.extend(stars()).extend(planet()),
        _ => scenery.extend(meadow()),
    }
}

fn hill(tone: Tone, x: f32, y: f32, side: f32) -> Node {
    patch(Colour::Pale(tone), side).square(side).at(x, y)
}

fn stars() -> impl Iterator<Item = Node> {
    let mut chance = lessons::Chance::seed_from_u64(5);
    (0..34).map(move |index| {
        let (side, tone) = if index % 5 == 0 { (6.0, Tone::Sun) } else { (4.0, Tone::Sunken) };
        let (x, y) = (chance.random_range(0.0..0.99), chance.random_range(0.13..0.86));
        patch(Colour::Bold(tone), side).square(side).at(x, y)
    })
}

fn planet() -> [Node; 7] {
    let crater = |x, y, width| patch(Colour::Pale(Tone::Card), 9.0).width(width).height(16.0).at(x, y);
    [
        hill(Tone::Card, 0.12, 0.81, 1500.0),
        hill(Tone::Plum, -0.32, 0.86, 1300.0),
        hill(Tone::Plum, 0.42, 0.88, 1500.0),
        patch(Colour::Pale(Tone::Plum), 0.0).placed(0.0, 0.96, 1.0, 0.05),
        crater(0.13, 0.9, 70.0),
        crater(0.26, 0.95, 44.0),
        crater(0.74, 0.945, 60.0),
    ]
}

fn meadow() -> [Node; 8] {
    [
        hill(Tone::Sunken, 0.12, 0.80, 1500.0),
        hill(Tone::Leaf, -0.32, 0.86, 1300.0),
        hill(Tone::Leaf, 0.42, 0.88, 1500.0),
        patch(Colour::Pale(Tone::Leaf), 0.0).placed(0.0, 0.96, 1.0, 0.05),
        flower(Tone::Card, 30.0).at(0.27, 0.925),
        flower(Tone::Berry, 22.0).at(0.305, 0.96),
        flower(Tone::Plum, 22.0).at(0.69, 0.962),
        flower(Tone::Card, 30.0).at(0.72, 0.935),
    ]
}

fn flower(petals: Tone, side: f32) -> Node {
    let dot = |colour, x: f32, y: f32| patch(colour, side).placed(0.3 + x, 0.3 + y, 0.4, 0.4);
    let petal = |turn: u8| {
        let (sine, cosine) = (f32::from(turn) * std::f32::consts::TAU / 5.0).sin_cos();
        dot(Colour::Pale(petals), sine * 0.3, cosine * -0.3)
    };
    Node::default().square(side).extend((0..5).map(petal)).push(dot(Colour::Edge(Tone::Sun), 0.0, 0.0))
}

/// A burst of dots over its parent. `age` runs from 0 to 1; where motion is reduced, hold it at 0.5.
pub fn confetti(seed: u64, age: f32) -> Node {
    let mut chance = lessons::Chance::seed_from_u64(seed);
    let spread = 1.0 - (1.0 - age.clamp(0.0, 1.0)).powi(3);
    let dots = (0..36).map(|index| {
        let (angle, reach): (f32, f32) =
            (chance.random_range(0.0..std::f32::consts::TAU), chance.random_range(0.25..0.48));
        let side = chance.random_range(9.0..18.0) * (4.0 * (1.0 - age)).clamp(0.0, 1.0);
        let x = 0.49 + angle.cos() * reach * spread;
        let y = 0.42 + angle.sin() * reach * spread * 0.85 + 0.1 * age * age;
        patch(Colour::Bold(Tone::cycle(index)), if index % 3 == 0 { 3.0 } else { side }).square(side).at(x, y)
    });
    Node::default().extend(dots).unread().ornament().overhanging()
}

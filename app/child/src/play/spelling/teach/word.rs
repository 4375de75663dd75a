//! A word on tiles, a grapheme to each.

use lessons::activities::spelling::Case;
use lessons::activities::teach::{Cell, CellKind};
use lessons::path::Example;

use super::speech::LIGHTS_OF_A_WORD;
use crate::prelude::*;

const GAP: f32 = 0.07;
/// A tile's width, in heights: its margins, and each of its letters.
const MARGINS: f32 = 0.36;
const LETTER: f32 = 0.42;

/// How a word is drawn.
#[derive(Clone, Copy, Default)]
pub(super) struct Look<'a> {
    /// The most that it may take.
    pub width: f32,
    pub height: f32,
    pub case: Case,
    /// The theme has only two colours.
    pub is_stark: bool,
    /// The places of the letters that are being heard.
    pub heard: &'a [usize],
    /// What has been typed into the open gap.
    pub typed: &'a str,
    /// Where the latest tile is coming from, from the middle of the word, and how far it has got.
    pub slide: Option<((f32, f32), f32)>,
}

pub(super) fn tiles(cells: &[Cell], look: Look) -> Node {
    let size = |cell: &Cell| match cell.kind {
        CellKind::Open | CellKind::Empty => MARGINS + LETTER * look.typed.chars().count().max(2) as f32,
        _ => {
            MARGINS
                + LETTER
                    * cell.letters.chars().map(|it| if "mwMW".contains(it) { 1.4 } else { 1.0 }).sum::<f32>()
        }
    };
    let length: f32 = cells.iter().map(|cell| size(cell) + GAP).sum();
    let height = look.height.min(look.width / length.max(1.0));
    let mut left = -length * height / 2.0;
    let tile = |cell: &Cell| {
        let width = size(cell) * height;
        let middle = left + width / 2.0;
        left += width + GAP * height;
        let face = face(cell, height, look);
        let place = Node::default().width(width).height(height).rigid().overhanging();
        match look.slide.filter(|(_, share)| cell.kind == CellKind::Latest && *share < 1.0) {
            Some(((across, down), share)) => {
                let to_go = (1.0 - share).powi(3);
                let sliding = face.placed((across - middle) / width * to_go, down / height * to_go, 1.0, 1.0);
                place.outlined(Tone::Sunken, height * 0.2).push(sliding)
            }
            None => place.push(face.covering()),
        }
    };
    row(Vec::from_iter(cells.iter().map(tile))).gap(GAP * height).centre()
}

fn face(cell: &Cell, height: f32, look: Look) -> Node {
    let is_heard = cell.places.iter().any(|place| look.heard.contains(place));
    let (letters, surface) = match cell.kind {
        CellKind::Open => (look.typed, Surface::Outlined(Tone::Sun)),
        CellKind::Empty => ("", Surface::Outlined(Tone::Sunken)),
        _ if is_heard => {
            (cell.letters.as_str(), Surface::Raised(if look.is_stark { Tone::Lit } else { Tone::Primary }))
        }
        CellKind::Given => (cell.letters.as_str(), Surface::Outlined(Tone::Card)),
        CellKind::Lit | CellKind::Latest => {
            (cell.letters.as_str(), Surface::Raised(if look.is_stark { Tone::Primary } else { Tone::Sun }))
        }
    };
    let line = patch(Colour::Bold(Tone::Primary), 3.0).placed(0.2, 0.8, 0.6, 0.05);
    let face = lettering(look.case.apply(letters), height * 0.68);
    let face = Node { is_gap: matches!(cell.kind, CellKind::Open | CellKind::Empty), ..face };
    face.extend((cell.kind == CellKind::Open).then_some(line)).surface(surface, height * 0.2)
}

/// The places of the letters that are being heard, if this is the word at `index` among those being said.
pub(super) fn heard(world: &World, example: &Example, index: usize) -> Option<Vec<usize>> {
    let light = world.hearing.lit.filter(|light| light / LIGHTS_OF_A_WORD == index + 1)? % LIGHTS_OF_A_WORD;
    Some(match example.entry.split.graphemes().get(light) {
        Some(grapheme) => grapheme.places.clone(),
        None if light == LIGHTS_OF_A_WORD - 1 => example.places.clone(),
        None => Vec::new(),
    })
}

/// For a screen reader: `r, gap, n`.
pub(super) fn name(cells: &[Cell]) -> String {
    let name = |cell: &Cell| {
        if cell.letters.is_empty() { t!("teach-gap") } else { letters::spell_out(&cell.letters) }
    };
    cells.iter().map(name).join(", ")
}

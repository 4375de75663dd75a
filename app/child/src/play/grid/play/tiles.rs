//! The board, with a path drawn through it.

use lessons::activities::grid::{Cell, Game, Move, Phase, SIDE};

use super::Message;
use crate::play::grid::{face_label, has_capitals};
use crate::prelude::*;

const GAP: f32 = 14.0;
const RIM: f32 = 18.0;
/// The line stops this share of a tile's width short of its middle, clear of the letter.
const CLEARANCE: f32 = 0.4;

pub(super) fn key(cell: Cell) -> (&'static str, Cell) {
    ("tile", cell)
}

pub(super) fn board(ui: &Ui<'_, Message>, game: &Game, path: &[Cell]) -> Node {
    let side = if ui.display.is_upright() {
        370.0
    } else if ui.display.has_large_text() {
        560.0
    } else {
        632.0
    };
    let width = (side - GAP * (SIDE - 1) as f32) / SIDE as f32;
    // Rows are worth a step only while all sixteen are on offer.
    let by_rows = path.is_empty();
    let rows = (0..SIDE).map(|number| {
        let cells = (0..SIDE).map(|column| game.turn().cell_at(number, column));
        let names: Vec<String> = cells.clone().map(|cell| letters::name(game.board().face(cell))).collect();
        row(cells.map(|cell| tile(ui, game, path, cell).square(width).rigid()))
            .gap(GAP)
            .when(by_rows, |row| row.scan_group(names.join(", ")))
    });
    let tiles = column(rows).gap(GAP).when(by_rows, |rows| rows.scan_group(t!("grid-board")));
    let middle = |cell| {
        let (row, column) = game.turn().place_of(cell);
        (column as f32 * (width + GAP) + width / 2.0, row as f32 * (width + GAP) + width / 2.0)
    };
    let shapes = path.windows(2).flat_map(|pair| arrow(middle(pair[0]), middle(pair[1]), width)).collect();
    let route = (path.len() > 1).then(|| drawing(Drawing { width: side, height: side, shapes }));
    column([stack(tiles, route).square(side)]).pad(RIM).outlined(Tone::Sky, 40.0).rigid()
}

fn tile(ui: &Ui<'_, Message>, game: &Game, path: &[Cell], cell: Cell) -> Node {
    let face = game.board().face(cell);
    let label = if has_capitals(ui) { face_label(face) } else { face.to_owned() };
    let place = path.iter().position(|&traced| traced == cell);
    let margin = if ui.display.is_upright() { 6.0 } else { 16.0 };
    let face = lettering(&label, if label.len() > 1 { 62.0 } else { 88.0 }).pad(margin);
    let is_free = game.route().free().any(|free| free == cell);
    let is_hinted = game.hint().is_some_and(|hint| hint.cells.contains(&cell));
    let face = face.extend(is_hinted.then(|| symbol("💡", 34.0).at(0.04, 0.04)));
    let tone = match place {
        // These themes have no colours to show where a word starts.
        Some(0) if ui.display.palette.stark => Tone::Primary,
        Some(0) => Tone::Leaf,
        Some(_) => Tone::Sun,
        None if is_hinted => Tone::Plum,
        None if is_free => Tone::Card,
        None => Tone::Sky,
    };
    let face = face.raised(tone, 26.0);
    let description = place.map(|place| t!("grid-traced", place = place + 1)).unwrap_or_default();
    if game.phase() != Phase::Playing {
        return face.read_as(label).described(description);
    }
    let target = ui.target(label, Message::Play(Move::Pick(cell)), face).role(Role::Key);
    // Stepping moves by direction, so it needs every tile to step across.
    let passed_over = !is_free && ui.access.method == Method::Scan;
    let target = target.key(key(cell)).described(description).when(passed_over, Node::unscanned);
    match bearing(game, cell).filter(|_| is_free) {
        Some(bearing) => {
            target.spoken(format!("{}, {bearing}", letters::name(game.board().face(cell)))).described(bearing)
        }
        None => target,
    }
}

/// Which way a neighbour lies, where its letter alone would not tell it from another.
fn bearing(game: &Game, cell: Cell) -> Option<String> {
    let face = game.board().face(cell);
    game.route().free().find(|&other| other != cell && game.board().face(other) == face)?;
    let (from, to) = (game.turn().place_of(*game.route().cells().last()?), game.turn().place_of(cell));
    let way = |from: usize, to: usize| (to.cmp(&from) as i8 + 1) as usize;
    let names = [["up-left", "up", "up-right"], ["left", "", "right"], ["down-left", "down", "down-right"]];
    Some(t!(format!("grid-bearing.{}", names[way(from.0, to.0)][way(from.1, to.1)])))
}

fn arrow(from: (f32, f32), to: (f32, f32), tile_width: f32) -> [Shape; 2] {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (x, y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let at = |along: f32, aside: f32| (from.0 + x * along - y * aside, from.1 + y * along + x * aside);
    let (tail, tip) = (tile_width * CLEARANCE, length - tile_width * CLEARANCE + 12.0);
    let colour = Colour::Bold(Tone::Primary);
    let shaft = vec![at(tail - 2.0, 0.0), at(tip - 24.0, 0.0)];
    let head = vec![at(tip, 0.0), at(tip - 27.0, 20.0), at(tip - 27.0, -20.0)];
    [
        Shape::Line { points: shaft, width: 16.0, colour, dashed: false },
        Shape::Polygon { points: head, colour },
    ]
}

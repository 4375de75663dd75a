//! The letter board that every activity spells on.

use lessons::writing::Board;

use super::spelling;
use crate::prelude::*;

const GAP: f32 = 8.0;
const WIDEST_KEY: f32 = 140.0;
/// A board of one or two rows has fewer keys, and so larger ones.
const LARGEST_OF_FEW: f32 = 210.0;
const TALLEST: f32 = 415.0;
const UPRIGHT_GAP: f32 = 4.0;
const MOST_ROWS_UPRIGHT: usize = 6;
const CONTROLS_HEIGHT: f32 = 80.0;

/// A to Z as the child whose settings are in force knows it from Spelling.
pub(crate) fn for_child(world: &World) -> Board {
    let layout = world.settings.get(&spelling::BOARD);
    if access::scans(&world.settings) { Board::for_scanning(layout) } else { Board::new(layout) }
}

/// One key: vowels, consonants and marks each have a colour. `shown` is the letter in the case wanted.
pub(crate) fn key<M: Debug>(ui: &Ui<'_, M>, shown: &str, message: M) -> Node {
    let tone = match shown {
        _ if ui.display.is_plain => Tone::Card,
        _ if shown.starts_with(|first| "aeiouAEIOU".contains(first)) => Tone::Berry,
        _ if shown.starts_with(char::is_alphabetic) => Tone::Sky,
        _ => Tone::Plum,
    };
    ui.key(if shown == " " { t!("board-space") } else { shown.to_owned() }, message).tone(tone)
}

/// Fits the board into `width` by `height`, in scan groups. It grows taller rather than shrink a key too far.
///
/// `board::lay_out(ui, &board, (1000.0, 330.0), |letter| board::key(ui, letter, Message::Letter(letter.into())))`
pub(crate) fn lay_out<M: Debug>(
    ui: &Ui<'_, M>,
    board: &Board,
    (width, height): (f32, f32),
    key: impl Fn(&str) -> Node,
) -> Node {
    if ui.display.is_upright() {
        return lay_out_upright(ui, &board.upright(), key);
    }
    let rows: Vec<Vec<&str>> = board.rows().map(Iterator::collect).collect();
    let longest = rows.iter().map(Vec::len).max().unwrap_or(1);
    let fits = |keys: usize, room: f32| keys as f32 * (ui.target_side() + GAP) - GAP <= room;
    // A list in another script can need many rows. Its halves then stand side by side, or at worst scroll.
    let is_too_tall = !fits(rows.len(), height.max(TALLEST));
    let is_abreast =
        is_too_tall && fits(rows.len().div_ceil(2), height.max(TALLEST)) && fits(longest * 2, width);
    let (across, down) =
        if is_abreast { (longest * 2, rows.len().div_ceil(2)) } else { (longest, rows.len()) };
    let key_width =
        ((width + GAP) / across as f32 - GAP).min(if down < 3 { LARGEST_OF_FEW } else { WIDEST_KEY });
    let key_height = ((height + GAP) / down as f32 - GAP).clamp(ui.target_side(), LARGEST_OF_FEW);
    let is_centred = board.position("q") == Some((0, 0)) || down < 3;
    let lined_up = |nodes: Vec<Node>| {
        column(nodes).gap(GAP).justify_centre().align_start().when(is_centred, Node::align_centre)
    };

    let line = |keys: &Vec<&str>| {
        let nodes = keys.iter().map(|letter| key(letter).width(key_width).height(key_height));
        row(nodes).gap(GAP).radius(16.0).scan_group(name_of(keys))
    };
    let half = |rows: &[Vec<&str>]| {
        lined_up(rows.iter().map(line).collect()).radius(16.0).scan_group(name_of(&rows.concat()))
    };
    let halves: Vec<Node> = rows.chunks(rows.len().div_ceil(2).max(1)).map(half).collect();
    if is_abreast {
        row(halves).gap(GAP).align_start()
    } else if is_too_tall {
        column([scroll(lined_up(halves))]).width(width).height(height)
    } else {
        lined_up(halves)
    }
}

/// It takes the whole width, and rows that are no taller than a target must be.
fn lay_out_upright<M: Debug>(ui: &Ui<'_, M>, board: &Board, key: impl Fn(&str) -> Node) -> Node {
    let rows: Vec<Vec<&str>> = board.rows().map(Iterator::collect).collect();
    let across = rows.iter().map(Vec::len).max().unwrap_or(1) as f32;
    let width = ((ui.display.room() + UPRIGHT_GAP) / across - UPRIGHT_GAP).min(WIDEST_KEY);
    let height = if rows.len() < 3 { width * 1.2 } else { ui.target_side() };
    let line = |keys: &Vec<&str>| {
        let nodes = keys.iter().map(|letter| key(letter).width(width).height(height));
        row(nodes).gap(UPRIGHT_GAP).unbroken().radius(16.0).scan_group(name_of(keys))
    };
    let half = |rows: &[Vec<&str>]| {
        column(rows.iter().map(line))
            .gap(UPRIGHT_GAP)
            .align_start()
            .radius(16.0)
            .scan_group(name_of(&rows.concat()))
    };
    let halves = column(rows.chunks(rows.len().div_ceil(2).max(1)).map(half)).gap(UPRIGHT_GAP).align_start();
    match rows.len() > MOST_ROWS_UPRIGHT {
        true => column([scroll(halves)]).width(ui.display.room()).height(TALLEST),
        false => halves.rigid(),
    }
}

/// The letters, and their controls in one group beside or under them.
pub(crate) fn with_controls(
    world: &World,
    letters: Node,
    controls: Vec<Node>,
    width: f32,
    name: String,
) -> Node {
    match world.display.is_upright() {
        _ if controls.is_empty() => row([letters]).justify_centre().rigid(),
        true => {
            let controls = row(controls.into_iter().map(Node::fill_width))
                .gap(GAP)
                .align_stretch()
                .height(CONTROLS_HEIGHT);
            column([row([letters]).justify_centre().unbroken(), controls.unbroken().scan_group(name)])
                .gap(GAP)
                .rigid()
        }
        false => {
            let controls = column(controls).gap(GAP).min_width(width).radius(20.0).scan_group(name);
            row([letters, controls]).align_stretch().justify_centre().gap(2.0 * GAP).rigid()
        }
    }
}

/// `g to l` where the letters run in order, and otherwise each in turn.
fn name_of(keys: &[&str]) -> String {
    let follows = |pair: &[&str]| matches!((pair[0].as_bytes(), pair[1].as_bytes()), ([one], [next]) if *next == one + 1);
    let run = 1 + keys.windows(2).take_while(|pair| follows(pair)).count();
    let (range, rest) =
        if run > 2 { (Some(letters::range(keys[0], keys[run - 1])), &keys[run..]) } else { (None, keys) };
    range.into_iter().chain(rest.iter().map(|key| letters::name(key))).join(", ")
}

#[cfg(test)]
mod tests {
    use super::name_of;

    #[test]
    fn a_row_is_named_by_its_range_only_where_it_has_one() {
        assert_eq!(name_of(&["g", "h", "i", "j"]), "g to j");
        assert_eq!(name_of(&["x", "y", "z", "'"]), "x to z, apostrophe");
        assert_eq!(name_of(&["l", "m", "y", "j"]), "l, m, y, j");
    }
}

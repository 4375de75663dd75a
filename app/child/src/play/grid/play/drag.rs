//! Turns a pointer's press, travel and lift into moves.

use devices::PointerPhase;
use lessons::activities::grid::{CELLS, Cell, Game, Move, SHORTEST_WORD};

use super::tiles;
use crate::play::grid::{DRAG, Dragging};
use crate::prelude::*;

/// A drag takes a tile within this share of its width from the middle, so a diagonal slips between corners.
const MIDDLE: f32 = 0.42;

#[derive(Clone, Copy, Debug)]
pub(super) struct Drag {
    start: Cell,
    /// The press added `start` to the word. If not, what it means depends on whether the pointer moves on.
    added_start: bool,
    /// The word was begun by this drag.
    is_whole_word: bool,
    /// The last tile whose middle was reached, once the pointer has left `start`.
    reached: Option<Cell>,
}

/// `None` leaves the event to select in the ordinary way.
pub(super) fn follow(
    drag: &mut Option<Drag>,
    pointer: Pointer,
    game: &Game,
    world: &World,
) -> Option<Vec<Move>> {
    // A scan starts afresh at each letter.
    if world.access.method == Method::Scan || world.settings.get(&DRAG) == Dragging::Off {
        return None;
    }
    let cell = (0..CELLS).find(|&cell| pointer.target == Some(Id::of(tiles::key(cell))));
    let route = game.route();
    match pointer.phase {
        PointerPhase::Press => {
            *drag = cell.map(|start| Drag {
                start,
                added_start: route.free().any(|free| free == start),
                is_whole_word: route.is_empty(),
                reached: None,
            });
            drag.map(|drag| Vec::from_iter(drag.added_start.then_some(Move::Pick(drag.start))))
        }
        PointerPhase::Move => {
            let drag = drag.as_mut()?;
            let in_middle = (pointer.within.0 - 0.5).hypot(pointer.within.1 - 0.5) <= MIDDLE;
            let cell = cell.filter(|&cell| in_middle && cell != drag.reached.unwrap_or(drag.start))?;
            let mut moves = Vec::new();
            if drag.reached.replace(cell).is_none() && route.cells().last() != Some(&drag.start) {
                drag.is_whole_word = !route.cells().contains(&drag.start);
                moves.extend(drag.is_whole_word.then_some(Move::Clear));
                moves.push(Move::Pick(drag.start));
            }
            moves.push(Move::Slide(cell));
            Some(moves)
        }
        PointerPhase::Release => drag.take().map(|drag| match drag.reached {
            None if drag.added_start => Vec::new(),
            None => vec![Move::Pick(drag.start)],
            Some(_) if world.settings.get(&DRAG) == Dragging::Trace => Vec::new(),
            Some(_) if game.word().len() >= SHORTEST_WORD => vec![Move::Enter],
            Some(_) if drag.is_whole_word => vec![Move::Enter, Move::Clear],
            // A tap that slipped must not cost the letters tapped before it.
            Some(_) => Vec::new(),
        }),
        PointerPhase::Cancel => drag.take().map(|_| Vec::new()),
    }
}

//! Hides a word in a small square of letters.

use rand::seq::{IndexedRandom, IteratorRandom};

use crate::Chance;
use crate::dictionary::unwelcome_words;

const TRIES: usize = 30;

/// The square's letters, row by row, and the word's way through them. The other tiles are `spare` letters that are not
/// in the word, and nothing rude can be traced.
pub(super) fn lay(
    word: &str,
    across: usize,
    spare: &[&str],
    chance: &mut Chance,
) -> Option<(Vec<String>, Vec<usize>)> {
    let spare = Vec::from_iter(
        spare.iter().filter(|letter| !word.contains(**letter)).flat_map(|letter| letter.bytes()),
    );
    let fits = (3..2 * across + 1).contains(&word.len());
    (0..TRIES).filter(|_| fits).find_map(|_| {
        let mut square: Vec<u8> =
            (0..across * across).map(|_| spare.choose(chance).copied()).collect::<Option<_>>()?;
        let mut way = Vec::new();
        for letter in word.bytes() {
            let tile = next_tiles(&way, across).choose(chance)?;
            square[tile] = letter;
            way.push(tile);
        }
        let is_rude =
            unwelcome_words().any(|rude| can_trace(rude.as_bytes(), &square, across, &mut Vec::new()));
        (!is_rude).then(|| (square.iter().map(|letter| char::from(*letter).to_string()).collect(), way))
    })
}

fn next_tiles(way: &[usize], across: usize) -> impl Iterator<Item = usize> {
    let touches = move |tile: usize, last: usize| {
        (tile / across).abs_diff(last / across) <= 1 && (tile % across).abs_diff(last % across) <= 1
    };
    (0..across * across)
        .filter(move |tile| !way.contains(tile) && way.last().is_none_or(|last| touches(*tile, *last)))
}

fn can_trace(word: &[u8], square: &[u8], across: usize, way: &mut Vec<usize>) -> bool {
    let Some((letter, rest)) = word.split_first() else { return true };
    Vec::from_iter(next_tiles(way, across).filter(|tile| square[*tile] == *letter)).into_iter().any(|tile| {
        way.push(tile);
        let is_traced = can_trace(rest, square, across, way);
        way.pop();
        is_traced
    })
}

#[cfg(test)]
mod tests {
    use super::can_trace;

    #[test]
    fn a_word_is_traced_only_through_touching_tiles_each_used_once() {
        let traces = |word: &str| can_trace(word.as_bytes(), b"catxxsxxx", 3, &mut Vec::new());
        assert_eq!(["cat", "cats", "sac", "act", "tat"].map(traces), [true, true, true, false, false]);
    }
}

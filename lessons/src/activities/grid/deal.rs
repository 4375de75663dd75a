//! Rolls boards until one is fit for a child.

use rand::seq::{IteratorRandom, SliceRandom};

use super::board::{faces_of, free_cells};
use super::{Board, Cell, Dice, Lexicon, SHORTEST_WORD, Solver};
use crate::Chance;
use crate::dictionary::{Tier, contains_rude};

const FEWEST_COMMON_WORDS: usize = 30;
/// Dice that pass one roll in a hundred fail this many about once in half a billion deals.
const MOST_ROLLS: usize = 2000;
const MOST_ROLLS_FOR_A_LIST_WORD: usize = 100;
const MOST_LIST_WORDS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoGoodBoard {
    #[error("these dice make too few words: give them more vowels and common letters")]
    TooFewWords,
    #[error("these dice spell something rude whenever they make enough words: give them more varied letters")]
    AlwaysRude,
}

/// A board with at least thirty common words on it, and no blocked one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    /// Every dictionary word on it, in alphabetical order.
    pub words: Vec<(String, Tier)>,
    /// The word from the child's list that was hidden in it.
    pub list_word: Option<String>,
}

/// Hides one of `list_words` in the board, passing over any that cannot be traced or would break the screening.
pub fn deal(
    dice: &Dice,
    lexicon: &Lexicon,
    list_words: &[String],
    chance: &mut Chance,
) -> Result<Deal, NoGoodBoard> {
    let (mut solver, mut rude) = (Solver::new(lexicon), Solver::new(Lexicon::unwelcome()));
    let mut screen = |board: Board| {
        let words = solver.words(&board);
        if words.iter().filter(|(_, tier)| *tier <= Tier::Common).count() < FEWEST_COMMON_WORDS {
            Err(NoGoodBoard::TooFewWords)
        } else if rude.count(&board) > 0 {
            Err(NoGoodBoard::AlwaysRude)
        } else {
            Ok(Deal { board, words, list_word: None })
        }
    };

    let mut shuffled: Vec<String> = list_words.iter().map(|word| word.to_lowercase()).collect();
    shuffled.shuffle(chance);
    let usable = shuffled.into_iter().filter(|word| word.len() >= SHORTEST_WORD && !contains_rude(word));
    for (faces, word) in usable.filter_map(|word| Some((faces_of(&word)?, word))).take(MOST_LIST_WORDS) {
        for _ in 0..MOST_ROLLS_FOR_A_LIST_WORD {
            if let Some(board) = lay(&faces, dice.roll(chance), chance)
                && let Ok(deal) = screen(board)
            {
                return Ok(Deal { list_word: Some(word), ..deal });
            }
        }
    }

    let mut cause = NoGoodBoard::TooFewWords;
    for _ in 0..MOST_ROLLS {
        match screen(dice.roll(chance)) {
            Ok(deal) => return Ok(deal),
            Err(NoGoodBoard::AlwaysRude) => cause = NoGoodBoard::AlwaysRude,
            Err(NoGoodBoard::TooFewWords) => {}
        }
    }
    Err(cause)
}

/// Writes the faces along a random path, unless it runs into a corner.
fn lay(faces: &[u8], mut board: Board, chance: &mut Chance) -> Option<Board> {
    let mut path: Vec<Cell> = Vec::new();
    for &face in faces {
        let cell = free_cells(&path).choose(chance)?;
        board.0[cell] = face;
        path.push(cell);
    }
    Some(board)
}

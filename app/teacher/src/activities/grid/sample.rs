//! A simulated child at Word grid.

use lessons::activities::grid::{Effect, Game, Lexicon, Move, Rules, SIDE, Solver};
use lessons::{Chance, Variety};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::sample::{Hand, Played};

/// One round.
pub(crate) fn play(hand: &mut Hand) -> Played {
    let chance = Chance::seed_from_u64(hand.chance.random());
    let Ok(mut game) = Game::new(Rules::default(), chance, hand.now()) else {
        return Played::new();
    };
    let mut words = Solver::new(Lexicon::built_in(Variety::British)).words(game.board());
    words.sort_by_key(|(word, tier)| (*tier, word.len()));
    words.truncate(12);
    let count = hand.chance.random_range(2..7);
    let paths: Vec<_> =
        words.sample(&mut hand.chance, count).filter_map(|(word, _)| game.board().trace(word)).collect();

    let controls = [Move::Enter, Move::Clear];
    hand.face([SIDE; SIDE].into_iter().chain([controls.len()]));
    for path in paths {
        let cells = path.into_iter().map(|cell| (cell / SIDE, cell % SIDE));
        for wanted in cells.chain([(SIDE, 0), (SIDE, 1)]) {
            let ((row, column), pick) = hand.choose(wanted);
            let chosen = if row == SIDE { controls[column] } else { Move::Pick(row * SIDE + column) };
            game.play(chosen, hand.now(), pick);
        }
    }
    let mut effects = game.play(Move::Finish, hand.now(), Default::default());
    while game.unknown_word().is_some() {
        effects.extend(game.play(Move::Skip, hand.now(), Default::default()));
    }
    let record =
        |effect| if let Effect::Scored(attempt) = effect { Some((*attempt, hand.now())) } else { None };
    effects.into_iter().filter_map(record).collect()
}

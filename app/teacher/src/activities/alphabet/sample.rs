//! A simulated child at Alphabet.

use lessons::activities::alphabet::{Challenge, Layout, Position, Run};
use rand::RngExt;

use crate::sample::{Hand, Played};

pub(crate) fn play(hand: &mut Hand) -> Played {
    let layout = if hand.chance.random_bool(0.5) { Layout::Dvorak } else { Layout::Qwerty };
    let mut run = Run::new(Challenge { layout, blind: false }, true);
    hand.face(run.keyboard().rows().iter().map(Vec::len));
    while let Some((letter, wanted)) =
        run.next_letter().and_then(|letter| Some((letter, run.keyboard().find(letter)?)))
    {
        // Rare letters take some finding.
        if "jqvx".contains(letter) {
            hand.wait(3.0);
        }
        let ((row, column), pick) = hand.choose((wanted.row, wanted.column));
        run.press(Position { row, column }, hand.now(), pick);
    }
    Vec::from_iter(run.attempt(hand.now()).map(|attempt| (attempt, hand.now())))
}

//! A simulated child at Quotations.

use lessons::Chance;
use lessons::activities::quiz::{Answer, Category, Challenge, Clock, Effect, Game, Move, Options, Stage};
use rand::{RngExt, SeedableRng};

use crate::sample::{Hand, Played};

/// One round, by multiple choice.
pub(crate) fn play(hand: &mut Hand) -> Played {
    let options = Options { choices_only: true, clock: Clock::Off, ..Options::default() };
    let chance = Chance::seed_from_u64(hand.chance.random());
    let mut played = Played::new();
    let Some(mut game) = Game::new(vec![options], Default::default(), Default::default(), chance) else {
        return played;
    };
    game.play(Move::Begin { bet: 200, category: Category::Who }, hand.now());
    while let Stage::Asking(asking) = game.stage() {
        let Answer::Chosen { choices, .. } = &asking.answer else { break };
        let right = choices.iter().position(|choice| *choice == asking.solution());
        let known = right.filter(|_| hand.chance.random_bool(0.6));
        let wanted = known.unwrap_or_else(|| hand.chance.random_range(0..choices.len()));
        hand.face(vec![1; choices.len()]);
        game.play(Move::StartClock, hand.now());
        hand.wait(4.0);
        let ((row, _), _) = hand.choose((wanted, 0));
        // A child whose hand took the wrong choice challenges the marking.
        let challenge = (row != wanted).then_some(Move::Challenge(Challenge::Discarded));
        for chosen in [Move::Pick(row), Move::Done].into_iter().chain(challenge).chain([Move::Next]) {
            for effect in game.play(chosen, hand.now()) {
                if let Effect::Record(attempt) = effect {
                    played.push((*attempt, hand.now()));
                }
            }
            hand.wait(0.5);
        }
    }
    played
}

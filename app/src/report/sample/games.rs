//! A simulated child at the other three activities. Each function gives its attempts and when they ended.

use std::time::Duration;

use lessons::activities::{alphabet, grid, quiz};
use lessons::{Attempt, Chance, Variety};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::hand::Hand;

pub(super) type Played = Vec<(Attempt, Duration)>;

pub(super) fn alphabet(hand: &mut Hand) -> Played {
    let layout =
        if hand.chance.random_bool(0.5) { alphabet::Layout::Dvorak } else { alphabet::Layout::Qwerty };
    let mut run = alphabet::Run::new(alphabet::Challenge { layout, blind: false }, true);
    hand.face(run.keyboard().rows().iter().map(Vec::len));
    while let Some((letter, wanted)) =
        run.next_letter().and_then(|letter| Some((letter, run.keyboard().find(letter)?)))
    {
        // Rare letters take some finding.
        if "jqvx".contains(letter) {
            hand.wait(3.0);
        }
        let ((row, column), pick) = hand.choose((wanted.row, wanted.column));
        run.press(alphabet::Position { row, column }, hand.now(), pick);
    }
    Vec::from_iter(run.attempt(hand.now()).map(|attempt| (attempt, hand.now())))
}

/// One round.
pub(super) fn grid(hand: &mut Hand) -> Played {
    let chance = Chance::seed_from_u64(hand.chance.random());
    let Ok(mut game) = grid::Game::new(grid::Rules::default(), chance, hand.now()) else {
        return Played::new();
    };
    let mut words = grid::Solver::new(grid::Lexicon::built_in(Variety::British)).words(game.board());
    words.sort_by_key(|(word, tier)| (*tier, word.len()));
    words.truncate(12);
    let count = hand.chance.random_range(2..7);
    let paths: Vec<_> =
        words.sample(&mut hand.chance, count).filter_map(|(word, _)| game.board().trace(word)).collect();

    let controls = [grid::Move::Enter, grid::Move::Clear];
    hand.face([grid::SIDE; grid::SIDE].into_iter().chain([controls.len()]));
    for path in paths {
        let cells = path.into_iter().map(|cell| (cell / grid::SIDE, cell % grid::SIDE));
        for wanted in cells.chain([(grid::SIDE, 0), (grid::SIDE, 1)]) {
            let ((row, column), pick) = hand.choose(wanted);
            let chosen = if row == grid::SIDE {
                controls[column]
            } else {
                grid::Move::Pick(row * grid::SIDE + column)
            };
            game.play(chosen, hand.now(), pick);
        }
    }
    let mut effects = game.play(grid::Move::Finish, hand.now(), Default::default());
    while game.unknown_word().is_some() {
        effects.extend(game.play(grid::Move::Skip, hand.now(), Default::default()));
    }
    let record =
        |effect| if let grid::Effect::Scored(attempt) = effect { Some((*attempt, hand.now())) } else { None };
    effects.into_iter().filter_map(record).collect()
}

/// One round, by multiple choice.
pub(super) fn quiz(hand: &mut Hand) -> Played {
    let options = quiz::Options { choices_only: true, clock: quiz::Clock::Off, ..quiz::Options::default() };
    let chance = Chance::seed_from_u64(hand.chance.random());
    let mut played = Played::new();
    let Some(mut game) = quiz::Game::new(vec![options], Default::default(), Default::default(), chance)
    else {
        return played;
    };
    game.play(quiz::Move::Begin { bet: 200, category: quiz::Category::Who }, hand.now());
    while let quiz::Stage::Asking(asking) = game.stage() {
        let quiz::Answer::Chosen { choices, .. } = &asking.answer else { break };
        let known = choices
            .iter()
            .position(|choice| *choice == asking.solution())
            .filter(|_| hand.chance.random_bool(0.6));
        let wanted = known.unwrap_or_else(|| hand.chance.random_range(0..choices.len()));
        hand.face(vec![1; choices.len()]);
        game.play(quiz::Move::StartClock, hand.now());
        hand.wait(4.0);
        let ((row, _), _) = hand.choose((wanted, 0));
        // A child whose hand took the wrong choice challenges the marking.
        let challenge = (row != wanted).then_some(quiz::Move::Challenge(quiz::Challenge::Discarded));
        for chosen in
            [quiz::Move::Pick(row), quiz::Move::Done].into_iter().chain(challenge).chain([quiz::Move::Next])
        {
            for effect in game.play(chosen, hand.now()) {
                if let quiz::Effect::Record(attempt) = effect {
                    played.push((*attempt, hand.now()));
                }
            }
            hand.wait(0.5);
        }
    }
    played
}

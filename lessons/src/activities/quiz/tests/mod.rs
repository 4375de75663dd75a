mod content;
mod packs;
mod rules;

use std::time::Duration;

use rand::SeedableRng;

use super::*;
use crate::Chance;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn who(answer: &str, kind: Kind) -> Question {
    Question {
        kind,
        quotation: "Some famous words.".into(),
        answers: Question::split(answer),
        ..Question::default()
    }
}

fn hamlet(kind: Kind) -> Question {
    Question {
        category: Category::Where,
        titles: vec!["Hamlet".into()],
        ..who("William Shakespeare|Shakespeare", kind)
    }
}

/// A game for one that has just asked this question, with the clock started at nought.
fn asked(question: Question, options: Options, bet: u32) -> Game {
    // Two, so that the game goes on after it.
    let bank = Bank { packs: vec![Pack { name: "Test".into(), questions: vec![question; 2] }] };
    let options = Options { source: Source::Pack("test".into()), ..options };
    let mut game =
        Game::new(vec![options], bank, AskedQuestions::default(), Chance::seed_from_u64(1)).unwrap();
    game.play(Move::Begin { bet, category: Category::Who }, seconds(0));
    game.play(Move::StartClock, seconds(0));
    game
}

fn asking(game: &Game) -> &Asking {
    let Stage::Asking(asking) = game.stage() else { panic!("not asking: {:?}", game.stage()) };
    asking
}

fn marked(game: &Game) -> &Marked {
    let Stage::Marked(marked) = game.stage() else { panic!("not marked: {:?}", game.stage()) };
    marked
}

/// A new line is Done, and `<` is Delete.
fn enter(game: &mut Game, keys: &str, at: u64) -> Vec<Effect> {
    let played = |key| match key {
        '\n' => Move::Done,
        '<' => Move::Delete,
        letter => Move::Type(letter),
    };
    keys.chars().flat_map(|key| game.play(played(key), seconds(at))).collect()
}

fn answer_rightly(game: &mut Game) -> Vec<Effect> {
    let solution = asking(game).solution();
    match asking(game).answer.clone() {
        Answer::Typed { lines, .. } => {
            enter(game, &format!("{}\n", solution.replacen(": ", "\n", lines.len() - 1)), 0)
        }
        Answer::Chosen { choices, .. } => {
            game.play(Move::Pick(choices.iter().position(|choice| *choice == solution).unwrap()), seconds(0));
            game.play(Move::Done, seconds(0))
        }
    }
}

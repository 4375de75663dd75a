use std::time::Duration;

use super::*;
use crate::{Attempt, Pick};

/// ```text
/// c a  t s
/// o r  e n
/// d qu i t
/// m e  l k
/// ```
fn game(rules: Rules) -> Game {
    let board = "catsorendqitmelk".parse().unwrap();
    let first = Deal { board, words: Solver::new(british()).words(&board), list_word: None };
    Game::starting_with(first, rules, chance(1), Duration::ZERO)
}

fn play(game: &mut Game, moves: impl IntoIterator<Item = Move>) -> Vec<Effect> {
    moves.into_iter().flat_map(|chosen| game.play(chosen, Duration::from_secs(1), Pick::default())).collect()
}

fn enter(game: &mut Game, word: &str) -> Option<Effect> {
    play(game, word.chars().map(Move::Type).chain([Move::Enter])).pop()
}

fn scored(effects: Vec<Effect>) -> (Attempt, Detail) {
    let Some(Effect::Scored(attempt)) = effects.last() else { panic!("not scored: {effects:?}") };
    (*attempt.clone(), attempt.grid().unwrap().clone())
}

#[test]
fn a_drag_takes_diagonals_slides_back_and_never_reuses_a_cell() {
    let mut game = game(Rules::default());
    play(&mut game, [0, 1, 2, 1, 5, 0, 14, 8].map(Move::Slide));
    assert_eq!(play(&mut game, [Move::Enter]), [Effect::Entered("card".into())]);
}

#[test]
fn picking_a_traced_cell_goes_back_and_a_distant_one_is_refused() {
    let mut game = game(Rules::default());
    play(&mut game, [0, 1, 5, 6, 1].map(Move::Pick));
    assert_eq!(game.word(), "ca");
    assert_eq!(
        play(&mut game, [1, 15, 99].map(Move::Pick))[1..],
        vec![Effect::Refused(Refusal::NotTouching); 2]
    );
    assert_eq!(game.route().free().collect::<Vec<_>>(), [1, 4, 5]);
}

#[test]
fn typing_finds_a_route_and_takes_qu_either_way() {
    let mut game = game(Rules::default());
    assert_eq!(enter(&mut game, "quit"), Some(Effect::Entered("quit".into())));
    assert_eq!(enter(&mut game, "QIT"), Some(Effect::Refused(Refusal::AlreadyFound)));
    // The first T and the first E lead nowhere here.
    assert_eq!(enter(&mut game, "tile"), Some(Effect::Entered("tile".into())));
    assert_eq!(
        play(&mut game, ['c', 'k', 'é'].map(Move::Type))[1..],
        vec![Effect::Refused(Refusal::NoPath); 2]
    );
}

#[test]
fn a_short_word_stays_and_turning_keeps_the_path() {
    let mut game = game(Rules::default());
    assert_eq!(enter(&mut game, "ca"), Some(Effect::Refused(Refusal::TooShort)));
    play(&mut game, [Move::TurnRight, Move::Pick(2)]);
    assert_eq!((game.route().cells(), game.turn().place_of(2)), ([0, 1, 2].as_slice(), (2, 3)));
}

#[test]
fn delete_removes_the_last_word_and_the_rest_score_their_length_less_two() {
    let mut game = game(Rules::default());
    for word in ["cat", "quite", "cord"] {
        enter(&mut game, word);
    }
    assert_eq!(play(&mut game, [Move::Delete]), [Effect::Deleted("cord".into())]);
    assert!(game.computer_words().is_empty());
    let (attempt, detail) = scored(play(&mut game, [Move::Finish]));
    assert_eq!((attempt.target.as_str(), attempt.entered.as_str()), ("catsorendqitmelk", "cat quite"));
    assert_eq!((detail.score, detail.computer_score, attempt.correct), (4, 3, true));
}

#[test]
fn time_up_ends_the_round_and_counts_a_word_left_traced() {
    let mut game = game(Rules { round_time: Some(Duration::from_secs(180)), ..Rules::default() });
    play(&mut game, "care".chars().map(Move::Type));
    assert_eq!(game.tick(Duration::from_secs(179)), []);
    let (attempt, _) = scored(game.play(Move::Type('s'), Duration::from_secs(200), Pick::default()));
    assert_eq!((attempt.entered.as_str(), attempt.seconds, game.deadline()), ("care", 180.0, None));
}

#[test]
fn an_added_word_waits_for_the_teacher_unless_allowed_outright() {
    for (add_outright, effect, score) in
        [(false, Effect::Asked("tac".into()), 2), (true, Effect::Added("tac".into()), 3)]
    {
        let mut game = game(Rules { add_outright, added_words: ["klem".into()].into(), ..Rules::default() });
        for word in ["tac", "klem", "ktn"] {
            enter(&mut game, word);
        }
        assert_eq!(play(&mut game, [Move::Finish]), [Effect::Stopped]);
        assert_eq!(game.unknown_word(), Some("tac"));
        assert_eq!(play(&mut game, [Move::Add]), [effect]);
        let (_, detail) = scored(play(&mut game, [Move::Skip]));
        assert_eq!((detail.score, detail.words[2].verdict), (score, Verdict::Skipped));
    }
}

#[test]
fn four_rounds_add_up_and_each_hides_another_list_word() {
    let list_words = ["Otter", "heron", "wren", "Monday"].map(String::from).to_vec();
    let mut game = Game::new(Rules { list_words, ..Rules::default() }, chance(2), Duration::ZERO).unwrap();
    for round in 1..=ROUNDS {
        let hidden = game.detail().list_word.clone().unwrap();
        enter(&mut game, &hidden);
        let (_, detail) = scored(play(&mut game, [Move::Finish]));
        assert_eq!((detail.round, detail.ends_game()), (round, round == 4));
        game.next_round(Duration::ZERO).unwrap();
    }
    assert_eq!((game.phase(), game.detail().total, game.detail().computer_total), (Phase::Scored, 12, 12));
    assert_eq!(game.checkpoint(Duration::ZERO), None);
    assert!(game.save(Duration::ZERO).is_none());
}

fn resumed(game: &Game, seconds: u64) -> (Game, Duration) {
    let stored = serde_json::to_value(game.save(Duration::from_secs(seconds))).unwrap();
    Game::resume(serde_json::from_value(stored).unwrap(), Rules::default(), chance(3)).unwrap()
}

#[test]
fn a_round_that_is_left_is_recorded_and_can_be_taken_up_again() {
    let mut game = game(Rules::default());
    enter(&mut game, "cats");
    play(&mut game, [Move::Pick(0), Move::Pick(4)]);
    let part = game.checkpoint(Duration::from_secs(7)).unwrap();
    let detail = part.grid().unwrap();
    assert_eq!((detail.left_early, detail.score, detail.computer_score, part.seconds), (true, 2, 0, 7.0));

    let (mut game, now) = resumed(&game, 7);
    assert_eq!((game.word().as_str(), now.as_secs(), game.checkpoint(now)), ("co", 7, None));
    enter(&mut game, "rd");
    let (whole, detail) = scored(game.play(Move::Finish, Duration::from_secs(10), Pick::default()));
    assert_eq!((whole.entered.as_str(), whole.seconds, detail.total), ("cats cord", 3.0, 4));
    assert_eq!(rounds([&part, &whole]), [(&whole, &detail)]);

    let (game, now) = resumed(&game, 10);
    assert_eq!(
        (game.detail().round, game.detail().total, game.phase(), now.as_secs()),
        (2, 4, Phase::Playing, 0)
    );
}

#[test]
fn a_fast_drag_takes_the_cells_that_it_jumped() {
    let mut game = game(Rules::default());
    play(&mut game, [0, 3].map(Move::Slide));
    assert_eq!(game.word(), "cats");
    play(&mut game, [1, 11, 12].map(Move::Slide));
    assert_eq!(game.word(), "caet");
}

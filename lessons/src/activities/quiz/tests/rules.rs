use std::collections::HashSet;

use super::*;
use crate::Attempt;

fn plain_game(bet: u32) -> Game {
    asked(who("Australia", Kind::Free), Options::default(), bet)
}

fn records(effects: Vec<Effect>) -> Vec<Attempt> {
    effects
        .into_iter()
        .filter_map(|effect| if let Effect::Record(attempt) = effect { Some(*attempt) } else { None })
        .collect()
}

#[test]
fn a_bet_of_500_on_one_line_allows_15_seconds() {
    assert_eq!(plain_game(500).time_left(seconds(0)), Some(seconds(15)));
    assert_eq!(plain_game(100).time_left(seconds(0)), Some(seconds(35)));
    let options = Options { credit: Credit::Both, typing_seconds: 8, ..Options::default() };
    assert_eq!(asked(hamlet(Kind::Free), options.clone(), 200).time_left(seconds(0)), Some(seconds(41)));
    assert_eq!(asked(hamlet(Kind::Choice), options, 200).time_left(seconds(0)), Some(seconds(33)));
}

#[test]
fn a_bet_of_300_answered_in_10_seconds_scores_445() {
    let mut game = plain_game(300);
    let attempt = &records(enter(&mut game, "australia\n", 10))[0];
    assert_eq!(game.player().points, 445);
    assert_eq!(
        (&*attempt.target, &*attempt.entered, attempt.correct, attempt.seconds),
        ("Australia", "australia", true, 10.0)
    );
    let terms = marked(&game).asking.terms;
    assert_eq!(terms.points(true, Duration::from_millis(10_100)), 442);
    assert_eq!(terms.points(true, seconds(26)), 400);
    assert_eq!(terms.points(false, seconds(1)), -300);
}

#[test]
fn bets_and_the_clock_can_be_off_or_the_clock_longer() {
    let terms = |bets, clock| Terms::new(&Options { bets, clock, ..Options::default() }, 500, 1);
    assert_eq!(terms(false, Clock::Times(1)).points(true, seconds(10)), 345);
    assert_eq!(terms(false, Clock::Times(1)).points(false, seconds(10)), 0);
    assert_eq!(terms(false, Clock::Times(1)).time_allowed(), Some(seconds(35)));
    assert_eq!(terms(true, Clock::Off).time_allowed(), None);
    assert_eq!(terms(true, Clock::Off).points(true, seconds(900)), 630);
    assert_eq!(terms(true, Clock::Times(3)).time_allowed(), Some(seconds(45)));
    assert_eq!(terms(true, Clock::Times(3)).points(true, seconds(30)), 645);
}

#[test]
fn the_clock_waits_for_the_reading_or_the_first_letter() {
    let mut game = plain_game(500);
    enter(&mut game, "australia\n", 1);
    game.play(Move::Next, seconds(2));
    game.play(Move::Tick, seconds(100));
    assert_eq!(game.time_left(seconds(100)), Some(seconds(15)));
    enter(&mut game, "a", 100);
    assert_eq!(game.time_left(seconds(104)), Some(seconds(11)));
}

#[test]
fn at_time_out_what_was_entered_does_not_count() {
    for last_move in [Move::Tick, Move::Done] {
        let mut game = plain_game(500);
        enter(&mut game, "australia", 14);
        assert!(game.play(Move::Tick, seconds(14)).is_empty());
        let attempt = &records(game.play(last_move, seconds(15)))[0];
        assert_eq!(
            (marked(&game).outcome, game.player().points, attempt.correct),
            (Judgement::Late, -500, false)
        );
        assert!(game.play(Move::Challenge(Challenge::Reversed), seconds(16)).is_empty());
    }
}

#[test]
fn reversing_gives_the_points_of_the_first_marking_with_its_time_bonus() {
    let mut game = plain_game(300);
    let mut attempts = records(enter(&mut game, "down under\n", 10));
    assert_eq!(game.player().points, -300);
    attempts.extend(records(game.play(Move::Challenge(Challenge::Reversed), seconds(60))));
    assert_eq!((game.player().points, game.player().right), (445, 1));
    assert!(game.play(Move::Challenge(Challenge::Reversed), seconds(61)).is_empty());
    for attempts in [attempts.clone(), attempts.into_iter().rev().collect()] {
        let [(attempt, detail)] = &results(&attempts)[..] else { panic!("not joined") };
        assert_eq!((attempt.correct, attempt.seconds), (true, 10.0));
        assert_eq!(
            (detail.outcome, detail.challenge, detail.points),
            (Judgement::Wrong, Some(Challenge::Reversed), 445)
        );
    }
}

#[test]
fn a_right_answer_can_be_reversed_too() {
    let mut game = plain_game(300);
    enter(&mut game, "australia\n", 10);
    game.play(Move::Challenge(Challenge::Reversed), seconds(11));
    assert_eq!((game.player().points, game.player().right), (-300, 0));
}

#[test]
fn a_discarded_question_scores_nothing_and_is_replaced() {
    for answer in ["australia\n", "peru\n"] {
        let mut game = plain_game(300);
        enter(&mut game, answer, 10);
        game.play(Move::Challenge(Challenge::Discarded), seconds(11));
        assert_eq!(game.play(Move::Next, seconds(12)), [Effect::Asked]);
        assert_eq!((game.player().points, game.player().answered, game.turn().done), (0, 0, 0));
    }
}

#[test]
fn nearly_earns_one_more_try() {
    let mut game = plain_game(100);
    assert_eq!(enter(&mut game, "austria\n", 1), [Effect::Nearly]);
    let attempt = &records(enter(&mut game, "<<alia\n", 2))[0];
    assert!(attempt.correct);
    assert_eq!(attempt.quiz().unwrap().nearly.as_deref(), Some("austria"));

    let mut game = plain_game(100);
    assert_eq!(enter(&mut game, "austria\n", 1), [Effect::Nearly]);
    assert_eq!(enter(&mut game, "\n", 2), [], "a double hit");
    enter(&mut game, "\n", 4);
    assert_eq!(marked(&game).outcome, Judgement::Wrong);
}

#[test]
fn a_forgiven_answer_is_recorded_as_known_but_misspelt() {
    let attempt = &records(enter(&mut plain_game(100), "ostralia\n", 1))[0];
    let detail = attempt.quiz().unwrap();
    assert!(attempt.correct);
    assert_eq!(
        (detail.outcome, detail.misspelt.clone()),
        (Judgement::Misspelt, vec![("ostralia".into(), "Australia".into())])
    );
}

#[test]
fn each_author_and_title_setting_asks_for_its_own() {
    let answers = ["shakespeare\n\n", "hamlet\n\n", "shakespeare\nhamlet\n", "shakespeare\nmacbeth\n"];
    for (credit, expected) in [
        (Credit::Both, [false, false, true, false]),
        (Credit::Either, [true, true, true, true]),
        (Credit::Author, [true, false, true, true]),
        (Credit::Title, [false, true, false, false]),
    ] {
        let is_right = |answer| {
            let mut game = asked(hamlet(Kind::Free), Options { credit, ..Options::default() }, 100);
            enter(&mut game, answer, 1);
            marked(&game).is_right()
        };
        assert_eq!(answers.map(is_right), expected, "{credit:?}");
    }
    let mut game = asked(hamlet(Kind::Template), Options::default(), 100);
    enter(&mut game, "Hamlet by Shakespeare\n", 1);
    assert_eq!(marked(&game).outcome, Judgement::Right);
}

#[test]
fn a_template_moves_between_words_by_itself_and_forgives_slips() {
    for (keys, entered, outcome) in [
        ("littlebopeep", "little bo-peep", Judgement::Right),
        ("little bo-peep", "little bo-peep", Judgement::Right),
        ("litle bo peep", "litle bo-peep", Judgement::Misspelt),
        ("littlx<ebopeep", "little bo-peep", Judgement::Right),
        ("littlebopeepe", "little bo-peepe", Judgement::Misspelt),
        ("littelbopeep", "littel bo-peep", Judgement::Misspelt),
        ("litttle bo-peep", "litttle bo-peep", Judgement::Misspelt),
        ("litttlebopeep", "litttl eb-opeep", Judgement::Misspelt),
    ] {
        let mut game = asked(who("Little Bo-Peep", Kind::Template), Options::default(), 100);
        enter(&mut game, keys, 1);
        assert_eq!(asking(&game).entered(), entered);
        enter(&mut game, "\n", 1);
        assert_eq!(marked(&game).outcome, outcome, "{keys}");
    }
}

#[test]
fn every_kind_of_answer_needs_done_and_an_empty_one_is_not_taken() {
    let mut game = asked(who("Alice", Kind::Free), Options { choices_only: true, ..Options::default() }, 100);
    assert!(game.play(Move::Done, seconds(1)).is_empty());
    assert!(game.play(Move::Pick(0), seconds(1)).is_empty());
    assert!(matches!(&asking(&game).answer, Answer::Chosen { choices, .. } if choices.len() == 4));
    assert!(game.play(Move::Done, seconds(1)).contains(&Effect::Marked));
}

/// Plays to the end, and gives each turn's round and player.
fn play_out(game: &mut Game, bet: u32, knows: impl Fn(Turn) -> bool) -> Vec<(u32, usize)> {
    let mut turns = Vec::new();
    loop {
        match game.stage() {
            Stage::Choosing => {
                turns.push((game.turn().round, game.turn().player));
                game.play(Move::Begin { bet, category: Category::What }, seconds(0))
            }
            Stage::Asking(_) if knows(game.turn()) => answer_rightly(game),
            Stage::Asking(_) => game.play(Move::Pass, seconds(0)),
            Stage::Marked(_) => game.play(Move::Next, seconds(0)),
            Stage::Over => return turns,
        };
    }
}

fn untimed_game(players: usize, history: AskedQuestions, seed: u64) -> Game {
    let options = Options { clock: Clock::Off, ..Options::default() };
    Game::new(vec![options; players], Bank::default(), history, Chance::seed_from_u64(seed)).unwrap()
}

#[test]
fn bonus_rounds_go_to_whoever_earned_them_and_stop_at_three() {
    let mut game = untimed_game(2, AskedQuestions::default(), 3);
    let turns = play_out(&mut game, 500, |turn| turn.player == 1);
    assert_eq!(
        turns,
        [(1, 0), (1, 1), (2, 0), (2, 1), (3, 0), (3, 1), (4, 0), (4, 1), (5, 1), (6, 1), (7, 1)]
    );
    assert_eq!(game.players().iter().map(|player| player.points).collect::<Vec<_>>(), [-8000, 28 * 630]);

    // Sixteen at 230 fall short of 4,000. Sixteen at 330 pass it, and their bonus round passes 6,000.
    for (bet, rounds) in [(100, 4), (200, 6)] {
        assert_eq!(play_out(&mut untimed_game(1, AskedQuestions::default(), 3), bet, |_| true).len(), rounds);
    }
}

#[test]
fn a_game_has_one_to_four_players() {
    let starts = |count| {
        Game::new(
            vec![Options::default(); count],
            Bank::default(),
            AskedQuestions::default(),
            Chance::seed_from_u64(0),
        )
        .is_some()
    };
    assert_eq!([0, 1, 4, 5].map(starts), [false, true, true, false]);
}

#[test]
fn nothing_repeats_until_its_category_is_used_up_though_every_game_is_quit() {
    let bank = Bank::default();
    let pool = bank.pool(&Options::default());
    let (mut kept, mut seen) = ("{}".to_owned(), [(); 4].map(|()| HashSet::new()));
    for run in 0..300 {
        // The same few seeds, so that only the history can prevent a repeat.
        let mut game = untimed_game(1, serde_json::from_str(&kept).unwrap(), run % 7);
        assert_eq!(game.play(Move::Begin { bet: 100, category: Category::Who }, seconds(0)), [Effect::Asked]);
        kept = serde_json::to_string(game.history()).unwrap();
        let question = &asking(&game).question;
        let seen = &mut seen[question.category as usize];
        assert!(seen.insert(question.id()), "repeated: {}", question.quotation);
        if seen.len() == pool.iter().filter(|other| other.category == question.category).count() {
            seen.clear();
        }
    }
}

#[test]
fn the_chosen_category_comes_three_times_in_four() {
    let bank = Bank::default();
    let pool: Vec<_> = bank.pool(&Options::default()).into_iter().step_by(8).collect();
    let (mut history, mut chance) = (AskedQuestions::default(), Chance::seed_from_u64(5));
    let mut draw = || history.draw(&pool, Category::What, &[], &mut chance).unwrap().category;
    let hits = (0..2000).filter(|_| draw() == Category::What).count();
    assert!((1440..1560).contains(&hits), "{hits}");
}

#[test]
fn the_top_ten_compares_like_with_like() {
    let score = |points, access: &str| Score { points, access: access.into(), ..Score::default() };
    let mut top: TopTen = (1..=12).map(|step| score(step * 100, "direct")).collect();
    assert_eq!(top.enter(score(300, "direct")), None);
    assert_eq!(top.enter(score(1200, "direct")), Some(2));
    assert_eq!(top.enter(score(50, "scan")), Some(1));
    assert_eq!(top.enter(score(0, "scan")), None);
    let points: Vec<_> = top.table("direct").map(|score| score.points / 100).collect();
    assert_eq!(points, [12, 12, 11, 10, 9, 8, 7, 6, 5, 4]);
}

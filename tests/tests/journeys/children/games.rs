use lessons::activities::alphabet::LETTERS;
use wordwren_tests::grid_game::BOARD;

use super::*;

const PACK: [&str; 3] = ["who,free,One?,wren,,,", "who,free,Two?,wren,,,", "what,free,Three ___,wren,,,"];

#[test]
fn an_alphabet_run_is_carried_on_another_day_and_counted_once() {
    let mut journey = class(&[SCANS], &[]);
    journey.click_through(&[
        "Otter", "Alphabet", "ABC", "A", "B", "C", "Back", "Back", "Spelling", "c", "a", "t",
    ]);
    journey.restart();
    journey.click_through(&["Otter", "Alphabet", "ABC"]);
    journey.expect("Find D");
    journey.click_through(&["Start again", "Undo"]);
    LETTERS[3..].chars().for_each(|letter| journey.click(&letter.to_uppercase().to_string()));
    let report = journey.command(&["report", "Otter", "--format", "csv"]);
    assert_eq!(report.lines().filter(|line| line.contains(LETTERS)).count(), 1);
}

#[test]
fn a_letter_is_slow_for_a_hesitation_and_never_for_its_place_in_the_scan() {
    for mode in ["auto", "two-switch"] {
        let mut journey = class(&[SCANS, ("access.scan.mode", mode)], &[]);
        journey.click_through(&["Otter", "Alphabet", "ABC"]);
        for letter in LETTERS.to_uppercase().chars() {
            journey.wait(seconds(if letter == 'K' { 60.0 } else { 0.0 }));
            journey.choose(&letter.to_string());
        }
        assert!(
            journey.seen().iter().any(|seen| seen.name == "Letters to practise: K"),
            "{}",
            journey.outline()
        );
    }
}

#[test]
fn an_unfinished_quiz_is_carried_on_to_the_letter_and_a_short_pack_ends_it_early() {
    let mut journey = class(&[], &[]);
    journey.give_quiz_pack(&PACK);
    journey.click_through(&["Otter", "Quotations"]);
    journey.expect("3 questions.");
    journey.click_through(&["Play", "Who"]);
    journey.type_text("wren\n\nwr");
    journey.click_through(&["Back", "Leave", "New game", "Undo"]);
    journey.restart();
    journey.click_through(&["Otter", "Quotations", "Carry on"]);
    assert_eq!(journey.title(), "Question 2 of 3");
    journey.type_text("en\n\nwren\n\n");
    journey.expect("3 right out of 3");
    let asked =
        journey.attempts("Otter").into_iter().map(|attempt| attempt.quiz().unwrap().quotation.clone());
    assert_eq!(asked.collect::<std::collections::BTreeSet<_>>().len(), 3);
    journey.click("New game");
    assert!(!journey.offers("Carry on"));
}

#[test]
fn a_game_that_went_badly_shows_no_score_below_nought_and_no_confetti() {
    let mut journey = class(&[], &[]);
    journey.give_quiz_pack(&PACK[..1]);
    journey.click_through(&["Otter", "Quotations", "Play", "Who"]);
    journey.type_text("zzz\n\n");
    journey.expect("Otter: 0 right out of 1");
    assert!(!journey.shows("−") && !journey.shows("Well played"));
    let ornaments = journey.seen().iter().filter(|seen| seen.is_ornament).count();
    assert_eq!(ornaments, 2, "the wren and the meadow");
}

#[test]
fn a_new_child_plays_without_bets_or_authors_and_an_earlier_one_as_before() {
    let mut journey = class(&[], &[]);
    journey.command(&["student", "add", "Finch"]);
    for (name, bets) in [("Finch", false), ("Otter", true)] {
        journey.give_quiz_pack(&["where,free,Who knows?,Aesop,The Lion and the Mouse,,"]);
        journey.set(name, "quiz.pack", "Test");
        journey.restart();
        journey.click_through(&[name, "Quotations"]);
        if name == "Finch" {
            journey.click("Quotation quiz");
        }
        journey.click("Play");
        assert_eq!(journey.offers("Bet 300"), bets);
        journey.click("Where");
        assert_eq!(journey.shows("Who wrote it"), bets);
    }
}

#[test]
fn the_grid_judges_each_word_at_once_and_hints_unless_the_rules_are_classic() {
    for rules in ["friendly", "classic"] {
        let mut journey = class(&[("grid.rules", rules)], &[]);
        journey.play_grid(BOARD, 1);
        journey.enter_words("crate klem");
        let heard = journey.heard().join(" ");
        let signs = [
            heard.contains("crate: 3 points"),
            heard.contains("k, l, e, m is not a word"),
            journey.shows("Otter: 3 points"),
            journey.offers("Hint"),
        ];
        assert_eq!(signs, [rules == "friendly"; 4]);
    }
    let mut journey = class(&[], &[]);
    journey.play_grid(BOARD, 1);
    journey.click_through(&["Hint"; 3]);
    let hint =
        journey.seen().into_iter().find(|seen| seen.name.starts_with("A word of 3 letters")).unwrap().name;
    journey.enter_words(&hint[hint.len() - 4..hint.len() - 1].to_lowercase());
    journey.click_through(&["Finish", "Next"]);
    let round = journey.attempts("Otter").pop().unwrap();
    assert!(round.correct && round.help == ["hint"; 3], "{round:?}");
}

#[test]
fn a_scrambles_own_tiles_spell_the_word_by_one_switch() {
    let mut journey = class(&[SCANS], &[]);
    journey.start_spelling(&[("mode", "scramble")], "see");
    let board = journey.target("z").bounds.y - 300.0;
    for letter in ["s", "e", "e"] {
        assert!(journey.target(letter).bounds.y < board);
        journey.choose(letter);
    }
    assert!(journey.attempts("Otter")[0].correct);
}

#[test]
fn a_teacher_hides_activities_and_help_buttons() {
    let hidden =
        ["alphabet.shown", "quiz.shown", "spelling.skip", "spelling.show-me"].map(|key| (key, "off"));
    let mut journey = class(&hidden, &[]);
    journey.click("Otter");
    assert_eq!(
        ["Alphabet", "Quotations", "Word grid"].map(|name| journey.offers(name)),
        [false, false, true]
    );
    journey.click("Spelling");
    assert_eq!(["Skip", "Show me", "Say again"].map(|name| journey.offers(name)), [false, false, true]);
}

#[test]
fn a_small_board_is_recorded_as_help_makes_no_word_secure_and_is_never_in_a_test() {
    let keys = |journey: &Journey| journey.targets().iter().filter(|it| it.role == "Key").count();
    for mode in ["dictation", "teach"] {
        let mut journey = class(&[("spelling.keys", "few")], &[]);
        journey.start_spelling(&[("mode", mode)], "rabbit");
        for _ in 0..2 {
            if mode == "teach" {
                journey.go_on_to(Some(lessons::task::Task::SPELL));
            }
            assert_eq!(keys(&journey), 5 + 3);
            journey.click_through(&["r", "a", "b", "b", "i", "t", "Done"]);
            assert_eq!(journey.attempts("Otter").pop().unwrap().help, ["few-keys"]);
            journey.come_back_tomorrow();
        }
        journey.click_through(&["Back", "My progress"]);
        journey.expect("You have had a go at 1 word.");
        assert!(!journey.shows("by heart"));
        journey.set("Otter", "spelling.test", "on");
        journey.click_through(&["Back", "Spelling", "Yes, it’s me"]);
        assert_eq!(keys(&journey), 26);
    }
}

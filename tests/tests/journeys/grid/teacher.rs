//! The dice editor and the approval queue.

use lessons::activities::grid::{Dice, Verdict};
use records::kinds;

use super::*;

/// Plays `klem` in a new round, answers if asked, and gives what it scored.
fn score_of_klem(journey: &mut Journey, answer: &str) -> (Verdict, u32) {
    journey.restart();
    journey.play_grid(BOARD, 1);
    journey.enter_words("klem");
    journey.insist_on("Finish");
    if journey.offers(answer) {
        journey.click(answer);
    }
    let round = last_round(journey);
    (round.words[0].verdict, round.score)
}

fn teacher_does(journey: &mut Journey, action: &str) {
    journey.restart();
    journey.press("Teacher");
    journey.press("Words");
    journey.press("Word grid words");
    journey.press(action);
    journey.expect("No words are waiting.");
}

#[test]
fn an_added_word_scores_only_while_the_teacher_approves() {
    let mut journey = Journey::with_class();
    assert_eq!(score_of_klem(&mut journey, "Add"), (Verdict::Asked, 0));
    teacher_does(&mut journey, "Decline klem");
    assert_eq!(score_of_klem(&mut journey, "Add"), (Verdict::Asked, 0));
    teacher_does(&mut journey, "Approve klem");
    assert_eq!(score_of_klem(&mut journey, "Skip"), (Verdict::Known, 2));
    teacher_does(&mut journey, "Remove klem");
    assert_eq!(score_of_klem(&mut journey, "Skip"), (Verdict::Skipped, 0));
}

#[test]
fn a_child_who_is_allowed_adds_a_word_for_good() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "grid.add", "allow");
    assert_eq!(score_of_klem(&mut journey, "Add"), (Verdict::Added, 2));
    assert_eq!(score_of_klem(&mut journey, "Skip"), (Verdict::Known, 2));
}

#[test]
fn a_teacher_cannot_add_a_blocked_or_unplayable_word() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words", "Word grid words"]);
    for (word, answer) in
        [("Retards", "block list"), ("it's", "No board can hold"), ("Hobbit", "Remove hobbit")]
    {
        journey.fill("A word of your own", &format!("{word}\n"));
        journey.expect(answer);
    }
    assert_eq!(kinds::grid_word::KIND.all(journey.records()).count(), 1);
}

#[test]
fn a_bad_die_is_refused_with_the_cause_and_a_good_one_is_rolled() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words", "Word grid dice"]);
    for (faces, cause) in [("abc", "die 3 has 3"), ("abcde7", "die 3 has '7'")] {
        journey.fill("Die 3", &format!("{faces}\n"));
        journey.expect(cause);
        journey.expect(faces);
    }
    journey.click("Back");
    journey.expect("Back again");
    assert_eq!(kinds::grid_dice::KIND.all(journey.records()).count(), 0);

    journey.fill("Die 3", "QQQQQQ\n");
    journey.restart();
    journey.click_through(&["Otter", "Word grid"]);
    for _ in 0..3 {
        journey.click("Play");
        assert!(journey.offers("Qu"));
        journey.click("Back");
    }
}

#[test]
fn a_pasted_set_must_be_sixteen_dice_that_make_words() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words", "Word grid dice"]);
    for (set, cause) in [("aeirst\n".repeat(15), "this has 15"), ("xxzzkk ".repeat(16), "too few words")] {
        journey.clipboard = set;
        journey.control('v');
        journey.expect(cause);
    }
    journey.click("Save");
    assert_eq!(kinds::grid_dice::KIND.all(journey.records()).count(), 0);
}

#[test]
fn stored_dice_that_make_no_board_give_a_child_a_message() {
    let mut journey = Journey::with_class();
    let dice: Dice = "xxzzkk ".repeat(16).parse().unwrap();
    journey.save(vec![kinds::grid_dice::at().put(&dice)]);
    journey.click_through(&["Otter", "Word grid", "Play"]);
    journey.expect("These dice cannot make a good board");
}

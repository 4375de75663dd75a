//! Quotations in a real window.

use lessons::activities::quiz::Kind;
use wordwren_tests::quiz::{question_among, right_choice};
use wordwren_tests::window::Window;

#[test]
fn a_round_is_heard_answered_and_kept_through_a_kill() {
    let mut window = Window::new();
    window.command(&["student", "add", "Otter"]);
    window.command(&["student", "set", "Otter", "quiz.clock=off", "quiz.bets=on", "quiz.credit=either"]);
    window.launch(&["--student", "Otter"]);
    for name in ["Quotations", "Quotation quiz", "Play", "Bet 300", "What"] {
        window.click(name);
    }
    for number in 1..=4 {
        window.wait_for(&format!("Question {number} of 4"));
        let question = window.wait_until("a question", || {
            question_among(&window.controls().into_iter().map(|control| control.name).collect::<Vec<_>>())
        });
        let first_line = &question.verse("blank")[0];
        window.wait_to_hear(
            first_line.split(|letter: char| !letter.is_alphabetic()).max_by_key(|word| word.len()).unwrap(),
        );
        window.forget_spoken();
        match question.kind {
            Kind::Choice => window.click(&right_choice(question)),
            _ => window.type_text(question.answer()),
        }
        window.key("Return");
        window.wait_for("That’s right!");
        window.click("Next");
    }
    window.wait_for("Round 2 of 4");
    window.wait_for("Otter: 1,720 points.");
    window.kill();
    let report: serde_json::Value =
        serde_json::from_str(&window.command(&["report", "--format", "json"])).unwrap();
    let attempts = report["students"][0]["attempts"].as_array().unwrap();
    assert_eq!(
        attempts.iter().filter(|attempt| attempt["activity"] == "quiz" && attempt["correct"] == true).count(),
        4
    );
}

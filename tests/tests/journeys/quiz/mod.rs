//! Quotations, through the real session and store.

mod packs;
mod play;
mod players;

use lessons::activities::quiz::{Detail, Question};
use wordwren_tests::command::Commands;
use wordwren_tests::journey::Journey;
use wordwren_tests::quiz::question_among;

const COUNTRY: &str = "who,free,Land of the kangaroo.,Australia,,,";

fn question(journey: &Journey) -> &'static Question {
    let names: Vec<String> = journey.seen().into_iter().map(|seen| seen.name).collect();
    question_among(&names).unwrap_or_else(|| panic!("no question is on\n{}", journey.outline()))
}

fn details(journey: &mut Journey, student: &str) -> Vec<Detail> {
    journey.attempts(student).iter().filter_map(|attempt| attempt.quiz().cloned()).collect()
}

#[test]
fn the_command_marks_each_line_as_the_game_does() {
    let commands = Commands::default();
    let lines = "\u{feff}ostralia\tAustralia\r\nAustria\tAustralia\r\n\r\nperu\tAustralia\r\n\tAustralia\r\ntwain\tClemens|Mark Twain\tTwain\r\n";
    std::fs::write(commands.file("answers.tsv"), lines).unwrap();
    assert_eq!(commands.run(&["quiz", "mark", "answers.tsv"]), "right\nnearly\nwrong\nwrong\nright\n");
    let json = commands.output(&["quiz", "mark", "-", "--json"], b"ostralia\tAustralia").stdout;
    let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
    assert_eq!((json["mark"].as_str(), json["misspelt"].as_bool()), (Some("right"), Some(true)));

    std::fs::write(commands.file("answers.tsv"), "owl\towl\nowl,owl\n").unwrap();
    assert!(commands.refusal(&["quiz", "mark", "answers.tsv"]).contains("Line 2 has no answer"));
    assert!(commands.refusal(&["quiz", "mark", "missing.tsv"]).contains("missing.tsv"));
    assert!(!commands.data_dir().exists());
}

//! The classic modes explain a miss and grow their help. A test does neither.

use wordwren_tests::command::Commands;

use super::*;

#[test]
fn cover_dictation_and_learn_say_why_a_word_was_missed() {
    for mode in ["cover", "dictation"] {
        let mut journey = spelling(&[("mode", mode)], "rain");
        if mode == "cover" {
            journey.click("Cover it");
        }
        choose_each(&mut journey, "rane");
        journey.heard();
        journey.click("Done");
        journey.expect("That sound can be “a_e”, but in this word it is “ai”.");
        assert!(journey.heard().concat().contains("but in this word it is a, i."));
    }
    let mut journey = spelling(&[("test", "on")], "rain cat");
    choose_each(&mut journey, "rane");
    journey.click("Done");
    assert!(!journey.shows("“ai”") && !journey.heard().concat().contains("a, i"));
}

#[test]
fn two_wrong_letters_leave_a_scanning_child_one_key() {
    for mode in ["copy", "scramble"] {
        let mut journey = spelling(&[("mode", mode)], "cat");
        journey.set("Otter", "access.method", "scan");
        journey.choose("z");
        assert!(
            !journey.shows("starts the word cat") && journey.controller().targets().sequence().len() < 16
        );
        journey.choose("t");
        assert!(journey.heard().concat().contains("It is c. Pick that one."));
        assert_eq!(journey.focused().as_deref(), Some("c"));
        choose_each(&mut journey, "cat");
        assert_eq!(results(&mut journey), ["cat cat false"]);
    }
}

#[test]
fn word_explain_gives_the_same_diagnosis() {
    let commands = Commands::default();
    std::fs::write(
        commands.file("rows.tsv"),
        "\u{feff}rane\train\r\n\r\n\"cresp\"\t\"crisp\"\r\ncat\tcat\r\n",
    )
    .unwrap();
    let lines = commands.run(&["word", "explain", "rows.tsv", "--json"]);
    let rows =
        Vec::from_iter(lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()));
    let row = |entered, word, wrong: &[&str], cause: Option<&str>| serde_json::json!({ "word": word, "entered": entered, "wrong": wrong, "cause": cause });
    let expected = [
        row("rane", "rain", &["ai"], Some("same-sound")),
        row("cresp", "crisp", &["i"], None),
        row("cat", "cat", &[], None),
    ];
    assert_eq!(rows, expected);
    std::fs::write(commands.file("rows.tsv"), "rane\train\nrane rain\n").unwrap();
    assert!(commands.refusal(&["word", "explain", "rows.tsv"]).contains("line 2 has no word"));
}

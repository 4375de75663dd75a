//! `grid solve`.

use serde_json::{Value, json};
use wordwren_tests::command::Commands;

#[test]
fn the_built_in_dictionary_leaves_out_blocked_words_and_a_given_one_does_not() {
    let commands = Commands::default();
    let words = commands.json(&["grid", "solve", "ARSExxxxxxxxxxxx"])["words"].clone();
    assert!(!words.as_array().unwrap().contains(&json!("arse")), "{words}");
    assert!(commands.run(&["grid", "solve", super::BOARD]).contains(" quite "));

    std::fs::write(commands.file("words.txt"), "\u{feff}ARSE\r\nas\r\nquit \r\nqit\r\nquit\r\n").unwrap();
    assert_eq!(
        commands.json(&["grid", "solve", "arseqitxxxxxxxxx", "--dictionary", "words.txt"]),
        json!({ "board": "arseqitxxxxxxxxx", "words": ["arse", "quit"], "score": 4 })
    );
    assert!(!commands.data_dir().exists());
}

#[test]
fn bad_boards_and_dictionaries_are_refused_with_the_cause() {
    let commands = Commands::default();
    std::fs::write(commands.file("empty.txt"), "").unwrap();
    for (arguments, cause) in [
        (&[super::BOARD, "abc"][..], "this has 3"),
        (&["abcdefghijklmno1"], "this has '1'"),
        (&[super::BOARD, "--dictionary", "absent.txt"], "absent.txt cannot be read"),
        (&[super::BOARD, "--dictionary", "empty.txt"], "holds no word"),
    ] {
        let message = commands.refusal(&[&["grid", "solve"], arguments].concat());
        assert!(message.contains(cause), "{message}");
    }
    let output =
        commands.output(&["grid", "solve", "--json"], b"abcdefghijklmnop\rabcdefghijklmnop\r\n\nshort\n");
    assert_eq!(
        (output.status.code(), output.stdout.iter().filter(|&&byte| byte == b'\n').count()),
        (Some(1), 2)
    );
    assert!(String::from_utf8_lossy(&output.stderr).contains("Line 3"));
}

#[test]
#[ignore = "reads ../shared"]
fn the_listed_boards_on_stdin_give_the_listed_counts_and_scores() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/grid");
    let listed = std::fs::read_to_string(format!("{folder}/boards.tsv")).unwrap();
    let listed: Vec<&str> = listed.lines().skip(1).collect();
    let boards: Vec<&str> = listed.iter().map(|line| &line[..16]).collect();
    let arguments = ["grid", "solve", "--json", "--dictionary", &format!("{folder}/enable.txt")];
    let output = Commands::default().output(&arguments, boards.join("\n").as_bytes());
    let summary = |line: &str| {
        let solved: Value = serde_json::from_str(line).unwrap();
        format!(
            "{}\t{}\t{}",
            solved["board"].as_str().unwrap(),
            solved["words"].as_array().unwrap().len(),
            solved["score"]
        )
    };
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().map(summary).collect::<Vec<_>>(), listed);
    assert_eq!(listed.len(), 203);
}

use serde_json::{Value, json};
use wordwren_tests::command::Commands;

use super::sample;

fn each(array: &Value, field: &str) -> Vec<Value> {
    array.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

fn own_lists(commands: &Commands) -> Vec<Value> {
    let mut shown = commands.json(&["list", "show"]);
    shown["lists"].as_array_mut().unwrap().retain(|list| list["built_in"] == false);
    each(&shown["lists"], "name")
}

#[test]
fn every_sample_gives_its_expected_result_and_a_dry_run_writes_nothing() {
    let commands = Commands::default();
    let expected: Value =
        serde_json::from_slice(&std::fs::read(sample("imports/expected.json")).unwrap()).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let kind = if name.starts_with("roster") { "student" } else { "list" };
        let result = commands.json(&[kind, "import", &sample(&format!("imports/{name}")), "--dry-run"]);
        let found = match kind {
            "student" => json!({ "students": each(&result["students"], "name") }),
            _ => {
                json!({ "lists": each(&result["lists"], "words").iter().map(|words| each(words, "word")).collect::<Vec<_>>() })
            }
        };
        assert_eq!(found, *expected, "{name}");
    }
    assert!(!commands.data_dir().exists());
}

#[test]
fn the_example_files_import_with_nothing_to_remark_on() {
    let commands = Commands::default();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/lists")).unwrap() {
        let output = commands.output(&["list", "import", file.unwrap().path().to_str().unwrap()], b"");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    }
    assert_eq!(own_lists(&commands).len(), 5);
}

#[test]
fn skipped_lines_are_named_with_their_reasons() {
    let result = Commands::default().json(&["list", "import", &sample("imports/star-ends-list.txt")]);
    assert_eq!(
        result["skipped"],
        json!([{ "line": 5, "text": "OLD", "reason": "it comes after the * that ends the list" }])
    );
}

#[test]
fn an_import_never_overwrites_a_list_unless_asked() {
    let commands = Commands::default();
    let import = |words: &str, flags: &[&str]| {
        std::fs::write(commands.file("in.txt"), words).unwrap();
        commands.json(&[&["list", "import", "in.txt", "--name", "Pets"], flags].concat())["lists"][0]["id"]
            .clone()
    };
    let first = import("cat", &[]);
    assert_eq!(import("cat", &[]), first);
    assert_ne!(import("dog", &[]), first);
    assert_eq!(import("hen", &["--replace"]), first);
    assert_eq!(own_lists(&commands), ["Pets", "Pets (2)"]);
    assert_eq!(commands.run(&["list", "show", "pets"]), "Pets (1 word)\n   1. hen\n");
}

#[test]
fn an_exported_list_reads_back_the_same() {
    let commands = Commands::default();
    let original = commands.json(&["list", "show", "7"]);
    for file in ["out.csv", "out.txt", "out.csv"] {
        commands.run(&["list", "export", "7", file]);
        let imported = commands.json(&["list", "import", file, "--dry-run"]);
        ["name", "words"]
            .iter()
            .for_each(|field| assert_eq!(each(&imported["lists"], field), each(&original["lists"], field)));
    }
}

#[test]
fn a_failure_names_its_cause_and_changes_nothing() {
    let commands = Commands::default();
    std::fs::write(commands.file("numbers.txt"), "1\n2\n").unwrap();
    std::fs::write(commands.file("long.txt"), format!("cat\n{}", "a".repeat(101))).unwrap();
    std::fs::File::create(commands.file("big.txt")).unwrap().set_len(21 << 20).unwrap();
    let cases: [(&[&str], &str); 9] = [
        (&["list", "import", "gone.txt"], "no file at gone.txt"),
        (&["list", "import", "numbers.txt"], "No words were found"),
        (&["list", "import", "long.txt"], "line 2 is over the limit of 100 characters"),
        (&["list", "import", "big.txt"], "limit of 20 MB"),
        (&["list", "import", "long.txt", "--name", " "], "needs a name"),
        (&["list", "show", "Nothing"], "Nothing"),
        (&["list", "export", "1", "out.xlsx"], ".csv, .tsv, .txt or .zip"),
        (&["list", "export", "1", "nowhere/out.csv"], "cannot be written"),
        (&["student", "import", "numbers.txt"], "No children were found"),
    ];
    for (arguments, cause) in cases {
        let message = commands.refusal(arguments);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(own_lists(&commands), [""; 0]);
}

#[test]
fn a_roster_adds_no_duplicates_and_nothing_private_is_kept_or_printed() {
    let commands = Commands::default();
    for _ in 0..2 {
        let output =
            commands.output(&["student", "import", &sample("imports/roster-oneroster.csv"), "--json"], b"");
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(printed.contains("Otter One") && !printed.contains("discard-me") && !printed.contains('@'));
    }
    let students = &commands.json(&["student", "show"])["students"];
    assert_eq!(each(students, "name"), ["Otter One", "Zoë Three"]);
    assert_ne!(students[0]["picture"], students[1]["picture"]);
}

//! Saving and printing.

use lessons::task::Mode;
use records::merging::{Key, Record, line};
use wordwren_tests::command::{Commands, binary};

use super::*;

const MARKUP: &str = "<img src=x onerror=\"a()\">&";
const FORMULA: &str = "=HYPERLINK(\"x\";1), Zoë";

#[test]
fn users_text_stays_text() {
    let mut journey = Journey::with_class();
    for name in [MARKUP, FORMULA] {
        journey.add_student(name, "🦊");
        journey.assign_words(name, name, &[name]);
        journey.give_history(
            name,
            vec![history::spelt("2026-02-27T12:00:00Z", Mode::Dictation, name, "@<svg>")],
        );
    }
    for student in [&[][..], &[MARKUP]] {
        let html = journey.command(&[&["report", "--format", "html"], student].concat());
        assert!(html.contains("&#60;img src=x onerror=&#34;a()&#34;&#62;&#38;"));
        assert!(!html.contains("<img") && !html.contains("<svg>"));
    }
    for rows in ["attempts", "words", "students"] {
        let text = journey.command(&["report", "--rows", rows]);
        assert!(text.starts_with("\u{feff}student,") && text.ends_with("\r\n"));
        let cells: Vec<String> = csv(&text).into_iter().flat_map(HashMap::into_values).collect();
        assert!(cells.contains(&format!("'{FORMULA}")));
        assert!(cells.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
    }
}

#[test]
fn a_day_is_the_local_one_on_each_side_of_a_clock_change() {
    let mut journey = Journey::with_class();
    let late = ["2025-10-25T23:30:00Z", "2025-10-26T23:30:00Z"];
    journey.give_history("Otter", late.map(|at| history::spelt(at, Mode::Copy, "cat", "cat")).into());
    let output = journey.restart_after(Default::default(), |data| {
        let mut command = std::process::Command::new(binary());
        command
            .args(["report", "--format", "csv", "--data-dir"])
            .arg(data)
            .env("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
            .output()
    });
    let rows = csv(&String::from_utf8(output.unwrap().stdout).unwrap());
    let times: Vec<_> = rows.iter().map(|row| format!("{} {}", row["date"], row["time"])).collect();
    assert_eq!(times, ["2025-10-26 00:30:00", "2025-10-26 23:30:00"]);
}

#[test]
fn one_action_prints_a_page_for_each_child() {
    let mut journey = with_history();
    journey.click_through(&["Teacher", "Reports", "A page for each child"]);
    let path = journey.opened_files[0].clone();
    assert!(path.starts_with(journey.data_dir()), "erasing must reach it");
    let html = std::fs::read_to_string(&path).unwrap();
    assert_eq!(html.matches("<article>").count(), 2);
    for expected in
        ["<h1>Heron</h1>", "No attempts yet.", "<h1>Otter</h1>", "Practise next: friend", "print()"]
    {
        assert!(html.contains(expected), "{expected}");
    }
    journey.click("Back");
    assert!(!path.exists());
}

#[test]
fn the_screen_saves_what_the_command_writes_or_says_why_not() {
    let mut journey = with_history();
    open_report(&mut journey, "Otter");
    journey.chosen_file = Some(journey.file("no such folder").join("otter.csv"));
    journey.click_through(&["Save", "Attempts (CSV)"]);
    journey.expect("otter.csv could not be written");
    journey.chosen_file = Some(journey.file("otter.csv"));
    journey.click("Attempts (CSV)");
    journey.command(&["report", "Otter", "--output", "by-command.csv"]);
    let [saved, written] = ["otter.csv", "by-command.csv"]
        .map(|name| csv(&std::fs::read_to_string(journey.file(name)).unwrap()));
    let entered =
        |rows: &[HashMap<String, String>]| rows.iter().map(|row| row["entered"].clone()).collect::<Vec<_>>();
    assert_eq!(entered(&saved), ["friend", "rabbit", "freind", "rabbit", "frend", "dat"]);
    assert_eq!(entered(&saved), entered(&written));
}

#[test]
fn the_command_refuses_what_it_cannot_do_and_says_why() {
    let commands = Commands::default();
    assert!(commands.run(&["report"]).contains("There are no children yet."));
    assert_eq!(commands.json(&["report"])["students"], serde_json::json!([]));
    for (arguments, cause) in [
        (&["Nobody"][..], "Nobody"),
        (&["--list", "Missing"], "Missing"),
        (&["--activity", "maths"], "spelling"),
        (&["--from", "1/9/26"], "1 Sep 2026 or 9 Jan 2026"),
        (&["--from", "2026-09-02", "--to", "2026-09-01"], "is after"),
        (&["--format", "json", "--pages"], "--pages"),
        (&["--output", "nowhere/report.html"], "could not be written"),
    ] {
        let message = commands.refusal(&[&["report"], arguments].concat());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_report_says_when_an_attempt_cannot_be_read() {
    let commands = wordwren_tests::command::Commands::default();
    let added: serde_json::Value =
        serde_json::from_str(&commands.run(&["student", "add", "Otter", "--json"])).unwrap();
    let student = added["students"][0]["id"].as_str().unwrap().parse().unwrap();
    assert!(!commands.run(&["report", "Otter"]).contains("cannot be read"));

    let backup = commands.file("backup.wordwren");
    let attempt = Record::new(Key::Attempt { student, id: uuid::Uuid::new_v4() }, 1, &"no attempt");
    let [header, end] =
        [serde_json::json!({ "wordwren": 1 }), serde_json::json!({ "end": 1 })].map(|it| line::encode(&it));
    std::fs::write(&backup, [&header, attempt.line(), &end].concat()).unwrap();
    commands.run(&["restore", backup.to_str().unwrap()]);

    assert!(commands.run(&["report", "Otter"]).contains("records cannot be read"));
    let csv = commands.output(&["report", "--format", "csv"], b"");
    assert!(String::from_utf8_lossy(&csv.stderr).contains("records cannot be read"));
}

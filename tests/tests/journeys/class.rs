//! Running a class: students, sign-in, groups, work, presets and the PIN.

use std::time::Duration;

use devices::{KeyName, Method, Point};
use records::kinds;
use serde_json::json;
use wordwren_tests::command::Commands;
use wordwren_tests::journey::Journey;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn method(journey: &Journey) -> Method {
    journey.controller().settings().method
}

fn has_work(journey: &mut Journey, name: &str, days_later: u32) -> bool {
    journey.restart_after(DAY * days_later, |_| ());
    journey.click(name);
    journey.shows("Today")
}

#[test]
fn a_teacher_sets_up_a_student_by_keyboard_alone() {
    let mut journey = Journey::first_launch();
    journey.press("Set up my class");
    journey.type_text("s");
    journey.press("Add a child");
    journey.type_text("Zoë Otter");
    journey.tab_to("fox");
    journey.key(KeyName::ArrowRight);
    journey.key(KeyName::Space);
    journey.press("Save");
    journey.press("One switch");
    journey.press("Set new work");
    journey.type_text("dolch\n\n");
    journey.press("Name, picture and groups");
    journey.fill("Name", "Zoë Heron\n");
    journey.restart();

    let student = journey.student("Zoë Heron");
    assert_eq!((student.picture.as_str(), student.settings["access.method"].as_str()), ("🐸", "scan"));
    journey.choose("Zoë Heron");
    journey.expect("Hello, Zoë!");
    journey.expect("Today");
}

#[test]
fn a_refused_student_is_told_why_and_keeps_what_was_typed() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Children", "Add a child"]);
    journey.fill("Group", "Robins\n");
    journey.expect("The name is empty");
    journey.fill("Name", "otter");
    journey.expect("There is already a child called Otter");
    journey.click_through(&["otter", "Save"]);
    journey.expect("Choose a different one");
    assert_eq!(journey.records().students().len(), 2);

    journey.click_through(&["crab", "Save"]);
    assert_eq!(journey.student("otter").group, "Robins");
    journey.restart();
    assert!(journey.offers("Otter (otter)") && journey.offers("otter (crab)"));
}

#[test]
fn sign_in_scans_at_the_slowest_pace_until_an_adult_takes_over() {
    let mut journey = Journey::with_class();
    assert_eq!(method(&journey), Method::Direct);
    for (name, interval) in [("Otter", "1"), ("Heron", "4")] {
        journey.set(name, "access.method", "scan");
        journey.set(name, "access.scan.interval", interval);
    }
    assert_eq!(journey.controller().settings().scan.interval, Duration::from_secs(4));

    let take_overs: [fn(&mut Journey); 3] = [
        |journey| journey.key(KeyName::Tab),
        |journey| journey.key(KeyName::ArrowDown),
        |journey| [5.0, 300.0].into_iter().for_each(|x| journey.move_mouse(Point::new(x, 5.0))),
    ];
    for take_over in take_overs {
        assert_eq!(method(&journey), Method::Scan);
        take_over(&mut journey);
        assert_eq!(method(&journey), Method::Direct);
        journey.wait(Duration::from_secs(31));
    }
    journey.choose("Otter");
    assert_eq!(journey.controller().settings().scan.interval, Duration::from_secs(1));
}

#[test]
fn the_scan_passes_over_children_who_do_not_scan_and_can_quit() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "access.method", "scan");
    let heron = devices::TargetId(journey.target("Heron").id);
    assert!(!journey.controller().targets().sequence().contains(&heron));
    journey.choose("Otter");
    journey.choose("Back");
    journey.choose("Quit");
    journey.choose("Quit");
    assert!(journey.has_quit);
}

#[test]
fn a_childs_switch_types_a_space_on_the_teachers_screens() {
    let mut journey = Journey::with_class();
    journey.set("Otter", "access.method", "scan");
    journey.press("Teacher");
    journey.press("Children");
    journey.press("Add a child");
    journey.type_text("Little Wren\n");
    assert!(!journey.student("Little Wren").settings.contains_key("access.method"));
}

#[test]
fn a_guest_leaves_no_trace() {
    let mut journey = Journey::first_launch();
    journey.click_through(&["Try it now", "Try one switch"]);
    assert_eq!(method(&journey), Method::Scan);
    journey.choose("Back");
    journey.expect("Set up my class");
    assert_eq!(journey.store().records().students(), []);
}

#[test]
fn work_for_a_group_reaches_its_members_on_its_days_only() {
    let mut journey = Journey::with_class();
    journey.add_student("Wren", "🐝");
    journey.click_through(&["Teacher", "Children", "Groups"]);
    journey.type_text("Robins\n");
    journey.click_through(&["Heron", "Back", "Back", "Plan", "Set new work", "Garden", "Group Robins"]);
    journey.fill("Last day", "3/4/2026\n");
    journey.expect("could be 3 Apr 2026 or 4 Mar 2026");
    journey.click_through(&["Next week", "Assign"]);
    journey.expect("9 Mar 2026 to 15 Mar 2026");

    assert!(!has_work(&mut journey, "Heron", 6));
    assert!(has_work(&mut journey, "Heron", 1));
    assert!(!has_work(&mut journey, "Wren", 0));
    assert!(has_work(&mut journey, "Heron", 6));
    assert!(!has_work(&mut journey, "Heron", 1));
}

#[test]
fn copying_settings_replaces_all_of_them_after_asking() {
    let mut journey = Journey::with_class();
    journey.set("Heron", "access.method", "dwell");
    journey.set("Otter", "display.theme", "dark");
    journey.click_through(&["Teacher", "Children", "Otter", "Copy settings", "Heron", "Cancel"]);
    assert!(journey.student("Otter").settings.contains_key("display.theme"));
    journey.click_through(&["Copy settings", "Heron", "Replace settings"]);
    journey.restart();
    assert_eq!(journey.student("Otter").settings, journey.student("Heron").settings);
}

#[test]
fn the_pin_guards_the_teachers_screens_until_it_is_reset() {
    let mut journey = Journey::with_class();
    journey.pin = None;
    journey.click_through(&["Teacher", "Back", "Teacher"]);
    assert!(journey.shows("Choose a PIN") && !journey.offers("Children"));
    journey.type_text("heron 24680\nheron 24681\n");
    journey.expect("The two PINs differ");
    journey.fill("New PIN again", "heron 24680\n");
    let stored = kinds::teacher_pin::at().get(journey.records()).unwrap();
    assert!(stored.starts_with("$argon2id$") && !stored.contains("24680"));

    journey.restart();
    journey.click("Teacher");
    journey.type_text("1234");
    assert!(!format!("{:?}", journey.tree()).contains("\"1234\""));
    journey.type_text("\n");
    journey.expect("That is not the PIN");
    journey.type_text("heron 24680\n");
    assert_eq!(journey.title(), "Today");

    journey.command(&["backup", "class.wordwren"]);
    assert!(!std::fs::read_to_string(journey.file("class.wordwren")).unwrap().contains("argon2"));

    journey.command(&["reset-pin"]);
    journey.click("Teacher");
    journey.expect("Choose a PIN");
}

#[test]
fn the_teachers_screens_lock_once_they_are_left() {
    let minutes = |count: u64| std::time::Duration::from_secs(count * 60);
    let mut journey = Journey::with_class();
    journey.click("Teacher");
    for name in ["Children", "Otter"] {
        journey.wait(minutes(4));
        journey.click(name);
    }
    journey.wait(minutes(5));
    assert_eq!(journey.title(), "Who is playing?");

    // Nor can a child who was left practising go back into them.
    journey.click_through(&["Teacher", "Children", "Otter", "More settings", "Access", "Try it out"]);
    journey.wait(minutes(6));
    assert!(journey.is_for_child() && journey.title() != "Who is playing?");
    journey.click("Back");
    assert_eq!(journey.title(), "Who is playing?");
}

#[test]
fn commands_add_set_assign_and_show_a_student() {
    let commands = Commands::default();
    commands.run(&["student", "add", "Otter"]);
    commands.run(&["student", "set", "otter", "access.method=scan", "access.scan.interval=0.75"]);
    commands.run(&["student", "assign", "Otter", "2"]);
    let shown = &commands.json(&["student", "show", "Otter"])["students"][0];
    assert_eq!(shown["name"], "Otter");
    assert_eq!(shown["settings"]["access.scan.interval"], "0.75");
    assert_eq!(shown["lists"], json!([lessons::library::find("2").unwrap().name()]));
}

#[test]
fn a_refused_command_names_the_cause_and_changes_nothing() {
    let commands = Commands::default();
    commands.run(&["student", "add", "Otter"]);
    let before = commands.json(&["student", "show"]);
    for (arguments, cause) in [
        (&["student", "add", " "][..], "empty"),
        (
            &["student", "set", "Otter", "access.method=scan", "access.scan.mode=fast"],
            "auto, two-switch, step-dwell, inverse",
        ),
        (&["student", "set", "Otter", "speed=1"], "access.scan.interval"),
        (&["student", "set", "Otter", "scan"], "KEY=VALUE"),
        (&["student", "set", "Heron", "access.method=scan"], "no student called “Heron”"),
        (&["student", "assign", "Otter", "Nonsense"], "no list called “Nonsense”"),
        (&["--student", "Heron"], "no student called “Heron”"),
        (&[], "no display"),
        (&["student", "show", "--data-dir", "/dev/null/data"], "/dev/null/data"),
    ] {
        let refusal = commands.refusal(arguments);
        assert!(refusal.contains(cause), "{arguments:?}: {refusal}");
    }
    assert_eq!(commands.json(&["student", "show"]), before);
}

#[test]
fn namesakes_are_warned_of_and_then_told_apart_by_id() {
    let commands = Commands::default();
    commands.run(&["student", "add", "Otter"]);
    let warning = commands.output(&["student", "add", "Otter"], b"").stderr;
    assert!(String::from_utf8(warning).unwrap().contains("more than one child called Otter"));
    let students = commands.json(&["student", "show"])["students"].clone();
    assert_ne!(students[0]["picture"], students[1]["picture"]);

    let ids = [0, 1].map(|index| students[index]["id"].as_str().unwrap());
    let refusal = commands.refusal(&["student", "set", "Otter", "access.method=dwell"]);
    assert!(ids.iter().all(|id| refusal.contains(id)), "{refusal}");
    commands.run(&["student", "set", ids[1], "access.method=dwell"]);
    let students = commands.json(&["student", "show"])["students"].clone();
    assert_eq!([0, 1].map(|index| students[index]["settings"]["access.method"].clone()), ["direct", "dwell"]);
}

#[test]
fn a_command_beside_an_open_window_gets_a_plain_message() {
    let journey = Journey::with_class();
    let output = wordwren_tests::command::run(&journey.data_dir(), &["student", "show"], b"");
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("Wordwren is already open"));
}

#[test]
fn the_manual_page_and_the_docs_name_every_command() {
    let help = Commands::default().run(&["--help"]);
    let lines =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> =
        lines.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect();
    assert!(commands.contains(&"reset-pin"), "{help}");
    let manual = include_str!("../../../packaging/wordwren.1").replace("\\-", "-");
    for command in commands {
        assert!(
            manual.contains(&format!(".B {command}\n")) || manual.contains(&format!(".BR {command} ")),
            "{command}"
        );
        assert!(include_str!("../../../docs/command-line.md").contains(&format!("`{command}")), "{command}");
    }
}

#[test]
fn a_child_starts_in_teach_however_they_are_added() {
    let mut journey = Journey::first_launch();
    journey.click_through(&["Set up my class", "Children", "Add a child"]);
    journey.type_text("Otter");
    journey.click("Save");
    std::fs::write(journey.file("class.txt"), "Newt Pup\nKit Vole").unwrap();
    journey.command(&["student", "add", "Heron"]);
    journey.command(&["student", "import", journey.file("class.txt").to_str().unwrap()]);
    let shown: serde_json::Value =
        serde_json::from_str(&journey.command(&["student", "show", "--json"])).unwrap();
    let modes = shown["students"].as_array().unwrap().iter().map(|child| &child["settings"]["spelling.mode"]);
    assert_eq!(Vec::from_iter(modes), ["teach"; 4]);
}

//! The planner, and `work`.

use wordwren_tests::command::Commands;

use super::*;

fn planned() -> Journey {
    let mut journey = Journey::with_groups(0);
    journey.plan_the_term();
    journey
}

fn in_week(journey: &Journey, day: &str) -> String {
    let (id, tree) = (journey.target(&format!("Group Robins, week of {day}")).id, journey.tree());
    tree.nodes.iter().find(|(node, _)| node.0 == id).unwrap().1.description().unwrap().to_owned()
}

#[test]
fn any_week_is_changed_moved_or_removed_and_each_step_undone() {
    let mut journey = planned();
    let original = journey.records().clone();
    let weeks = |journey: &Journey| {
        ["9 Mar", "16 Mar", "23 Mar", "13 Apr"]
            .map(|day| in_week(journey, day).replace("Robins week ", ""))
            .join(" | ")
    };
    let steps: [(&[&str], &str); 6] = [
        (
            &["Group Robins, week of 9 Mar", "Move to another week", "Group Robins, week of 23 Mar"],
            "3, Test Fri | 2, Test Fri | 1, Test Fri | 5, Test Fri",
        ),
        (
            &["Group Robins, week of 16 Mar", "Remove"],
            "3, Test Fri | Nothing set | 1, Test Fri | 5, Test Fri",
        ),
        (
            &["Group Robins, week of 16 Mar", "Move the rest one week earlier"],
            "3, Test Fri | 1, Test Fri | 4, Test Fri | 6, Test Fri",
        ),
        (
            &["Group Robins, week of 9 Mar", "Thursday", "Back"],
            "3, Test Thu | 1, Test Fri | 4, Test Fri | 6, Test Fri",
        ),
        (
            &["Group Robins, week of 9 Mar", "Robins week 2", "Back"],
            "2, Test Thu | 1, Test Fri | 4, Test Fri | 6, Test Fri",
        ),
        (&["Holiday in the week of 30 Mar"], "2, Test Thu | 1, Test Fri | 4, Test Fri | 5, Test Fri"),
    ];
    for (clicks, expected) in steps {
        journey.click_through(clicks);
        assert_eq!(weeks(&journey), expected);
    }
    journey.click_through(&["Undo"; 5]);
    journey.control('z');
    assert_eq!(*journey.records(), original);
    journey.restart();
    assert_eq!(*journey.records(), original);
}

#[test]
fn work_has_its_own_mode_and_a_long_list_is_cut_into_even_weeks() {
    let mut journey = Journey::with_groups(0);
    journey.click_through(&[
        "Teacher",
        "Plan",
        "Plan for Everyone",
        "Owls week 1",
        "5",
        "Dictation",
        "Fill in the plan",
    ]);
    journey.restart();
    journey.click_through(&["Otter", "Spelling"]);
    journey.expect("0 of 4 done");
    journey.answer(&week(1, 1).words[..1], 0);
    assert_eq!(journey.attempts("Otter")[0].spelling().unwrap().mode.name(), "dictation");
    assert_eq!(plan_of(&mut journey, "Heron"), ["03-02 Owls week 1, part 1", "03-09 Owls week 1, part 2"]);
}

#[test]
fn before_the_first_week_a_child_who_copies_is_on_the_path() {
    let mut journey = planned();
    journey.restart();
    journey.click_through(&["Otter", "Spelling"]);
    journey.expect("Finding your place");
}

#[test]
fn a_spreadsheet_becomes_the_plan() {
    let mut journey = Journey::with_groups(0);
    let sheet = "Summer spellings\nWeek,Date,Spelling group,Word\n1,04/05/2026,robins,rain\n,,,train\n,,Owls,\"night, light\"\n\
                 2,11/05/2026,Robins,day\n,,Wrens,42\n,,,cup\n3,18/05/2026,,Half term\n";
    std::fs::write(journey.file("plan.csv"), sheet).unwrap();
    journey.click_through(&["Teacher", "Plan"]);
    journey.drop_named("plan.csv");
    for note in ["Nobody is in Group Wrens yet", "Line 7, “42”"] {
        journey.expect(note);
    }
    assert!(records::assignments::all(journey.records()).is_empty());
    journey.click_through(&["Plan these weeks", "Friday"]);
    assert_eq!(
        (in_week(&journey, "11 May"), journey.target("Holiday in the week of 18 May").checked),
        ("day, Test Fri".into(), Some(true))
    );
    assert_eq!(plan_of(&mut journey, "Otter"), ["05-04 rain, train", "05-11 day"]);
    let words = json(&mut journey, &["list", "show", "night, light"])["lists"][0]["words"].take();
    assert_eq!([&words[0]["word"], &words[1]["word"]], ["night", "light"]);
    std::fs::write(
        journey.file("plan.csv"),
        "Week,w/c,Robins,Owls\n1,4 May 2026,\"rain, train\",night\n,,,light\n2,11 May 2026,day,",
    )
    .unwrap();
    let lists = journey.records().lists().len();
    journey.command(&["work", "import", "plan.csv"]);
    assert_eq!((journey.records().lists().len(), plan_of(&mut journey, "Otter").len()), (lists, 2));
}

#[test]
fn work_set_and_show() {
    let commands = Commands::default();
    commands.run(&["student", "add", "Otter", "--group", "Robins"]);
    commands.run(&["student", "add", "Heron"]);
    let set = [
        "work",
        "set",
        "3",
        "4",
        "--group",
        "robins",
        "--from",
        "28/12/2026",
        "--weekly",
        "--test-day",
        "fri",
    ];
    commands.run(&set);
    commands.run(&set);
    let work = commands.json(&["work", "show", "Otter"])["work"].take();
    let days = Vec::from_iter(
        work.as_array().unwrap().iter().map(|it| format!("{} {} {}", it["from"], it["to"], it["test"])),
    );
    let expected = [
        r#""2026-12-28" "2027-01-03" false"#,
        r#""2027-01-01" "2027-01-01" true"#,
        r#""2027-01-04" "2027-01-10" false"#,
        r#""2027-01-08" "2027-01-08" true"#,
    ];
    assert_eq!(days, expected);
    assert_eq!(commands.json(&["work", "show", "Heron"])["work"], serde_json::json!([]));

    std::fs::write(commands.file("plan.csv"), "Date,Word\n03/04/2027,rain\n").unwrap();
    for (arguments, why) in [
        ("set 3 --group Owls", "There are: Robins"),
        ("set 3 nothing --student Heron", "no list called"),
        ("set 3 --student Heron --from 3/4/2027", "3 Apr 2027 or 4 Mar 2027"),
        ("set 3 --student Heron --test-day someday", "not a day of the week"),
        ("set 3 --student Heron --mode loud", "dictation"),
        ("import plan.csv", "Line 2: “03/04/2027” could be"),
    ] {
        let refusal = commands.refusal(&Vec::from_iter(["work"].into_iter().chain(arguments.split(' '))));
        assert!(refusal.contains(why), "{refusal}");
    }
    assert_eq!(commands.json(&["work", "show"])["work"], work);
}

#[test]
fn lists_are_in_order_of_number_and_set_as_work_opens_on_the_chosen_one() {
    let mut journey = Journey::with_groups(0);
    let names = Vec::from_iter(journey.records().lists().iter().map(|list| list.name.clone()));
    assert_eq!(names[..12], Vec::from_iter((1..=12).map(|number| week(1, number).name)));
    journey.click_through(&["Teacher", "Words", "Robins week 5", "Set as work"]);
    assert_eq!(journey.target("Robins week 5").checked, Some(true));
    journey.fill("First day", "3 Apr");
    assert!(
        journey.seen().iter().any(|it| it.text.as_ref().is_some_and(|text| text.0 == "Friday 3 April 2026"))
    );
}

//! Work goes home, and results come back.

use super::*;

fn send(school: &mut Journey) -> std::path::PathBuf {
    school.restart();
    std::fs::create_dir_all(school.file("stick")).unwrap();
    school.chosen_file = Some(school.file("stick"));
    school.click_through(&["Teacher", "Homework", "Everyone", "Save 2 files"]);
    school.expect("2 files are saved");
    school.file("stick/Otter.wordwren-homework")
}

#[test]
fn one_file_opens_into_the_work_and_another_brings_back_only_results() {
    let mut school = Journey::with_groups(0);
    school.plan_the_term();
    school.click_through(&[
        "Back",
        "Students",
        "Class settings",
        "Group Robins",
        "Dyslexia",
        "Back",
        "Otter",
        "Goals",
        "Add a goal",
    ]);
    school.type_text("A private aim");
    school.click_through(&["I will judge it", "Save the goal"]);
    let file = send(&mut school);
    let contents = std::fs::read_to_string(&file).unwrap();
    assert!(
        !["Heron", &school.student("Heron").id.to_string(), "Owls", "private aim"]
            .iter()
            .any(|it| contents.contains(it))
    );

    let mut home = Journey::first_launch();
    home.go_to(date(2026, 3, 13));
    home.drop_file(file.clone());
    home.expect("Robins week 1");
    assert_eq!(home.text_scale(), 1.25);
    home.type_text(&week(0, 1).words[0].text);
    home.set("Otter", "access.method", "dwell");
    home.set("Otter", "access.method", "step");
    home.restart();
    assert_eq!(home.title(), "Hello, Otter!");
    let results = school.file("stick/Otter.wordwren-results");
    home.chosen_file = Some(results.clone());
    home.click_through(&["Homework", "Save Otter’s results"]);

    let work = json(&mut school, &["work", "show"]);
    school.click_through(&["Teacher", "Homework"]);
    for (dropped, told) in
        [(&results, "Added 1 answer of Otter’s"), (&results, "Nothing in"), (&file, "Open it at home")]
    {
        school.drop_file(dropped.clone());
        school.expect(told);
    }
    assert_eq!(school.attempts("Otter"), home.attempts("Otter"));
    assert!(school.student("Otter").settings.is_empty() && json(&mut school, &["work", "show"]) == work);
    assert_eq!(
        json(&mut school, &["report", "Otter"])["students"][0]["goals"][0]["wording"],
        "A private aim"
    );

    school.click_through(&["Teacher", "Planner", "Group Robins, week of 9 Mar", "Robins week 2"]);
    home.click_through(&["Back"]);
    home.drop_file(send(&mut school));
    home.expect("Robins week 2");
    assert!(!home.offers("Lists"));
}

#[test]
fn any_other_file_changes_nothing() {
    let mut school = Journey::with_groups(0);
    let file = send(&mut school);
    school.command(&["backup", "all.wordwren"]);
    let whole = std::fs::read(&file).unwrap();
    std::fs::write(school.file("cut"), &whole[..whole.len() / 2]).unwrap();
    std::fs::write(school.file("words"), "cat").unwrap();
    let mut home = Journey::first_launch();
    for (name, why) in
        [("all.wordwren", "neither homework"), ("cut", "cut short"), ("words", "neither homework")]
    {
        home.drop_file(school.file(name));
        home.expect(why);
    }
    assert!(home.records().students().is_empty());
}

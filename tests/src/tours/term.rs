use jiff::civil::date;

use super::Tour;
use super::Whose::*;
use crate::journey::Journey;
use crate::term::week;

fn teacher(journey: &mut Journey, then: &[&str]) {
    *journey = Journey::with_groups(10);
    journey.click("Teacher");
    journey.click_through(then);
}

fn planned(journey: &mut Journey, then: &[&str]) {
    *journey = Journey::with_groups(4);
    journey.plan_the_term();
    journey.click_through(then);
}

fn tested(journey: &mut Journey, then: &[&str]) {
    planned(journey, &[]);
    journey.go_to(date(2026, 3, 13));
    journey.take_test("Otter", &week(0, 1), 5);
    journey.take_test("Heron", &week(1, 1), 0);
    journey.go_to(date(2026, 3, 20));
    journey.take_test("Otter", &week(0, 2), 2);
    journey.click("Teacher");
    journey.click_through(then);
}

fn full_class(journey: &mut Journey, then: &[&str]) {
    *journey = Journey::with_made_up_class(8, 20);
    journey.click("Teacher");
    journey.click_through(then);
}

fn goals(journey: &mut Journey) {
    journey.click_through(&["Teacher", "Children", "Otter", "Goals", "Add a goal"]);
    journey.type_text("Spell the days of the week from dictation");
    journey.click_through(&["I will judge it", "Save the goal"]);
    journey.fill("New note", "Has Monday and Friday.\n");
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("term-set-up", Teacher, |journey| {
        *journey = Journey::first_launch();
        journey.click_through(&["Set up my class", "British"]);
    }),
    Tour::new("term-about", Teacher, |journey| journey.click_through(&["Teacher", "Settings"])),
    Tour::new("term-planner", Teacher, |journey| planned(journey, &[])),
    Tour::new("term-planner-week", Teacher, |journey| planned(journey, &["Group Owls, week of 16 Mar"])),
    Tour::new("term-planner-move", Teacher, |journey| {
        planned(journey, &["Group Owls, week of 16 Mar", "Move to another week"])
    }),
    Tour::new("term-fill", Teacher, |journey| {
        teacher(journey, &["Plan", "Plan for Group Owls", "Owls week 1", "Owls week 2"]);
    }),
    Tour::new("term-fill-calendar", Teacher, |journey| {
        teacher(journey, &["Plan", "Plan for Everyone", "Calendar: First week"])
    }),
    Tour::new("term-today", Teacher, |journey| tested(journey, &["Today"])),
    Tour::new("term-is-this-you", Player, |journey| {
        journey.set("Otter", "spelling.test", "on");
        journey.click_through(&["Otter", "Spelling"]);
    }),
    Tour::new("term-move-test", Teacher, |journey| tested(journey, &["Children", "Otter", "Move a test"])),
    Tour::new("term-move-test-to", Teacher, |journey| {
        tested(
            journey,
            &["Children", "Otter", "Move a test", "Robins week 2, 20 March, 09:00: 8 of 8 answered", "Heron"],
        );
    }),
    Tour::new("term-markbook", Teacher, |journey| tested(journey, &["Reports", "Markbook"])),
    Tour::new("term-paper-test", Teacher, |journey| {
        tested(journey, &["Reports", "Markbook", "Add a paper test", "Owls week 3"])
    }),
    Tour::new("term-enter-marks", Teacher, |journey| {
        tested(journey, &["Reports", "Markbook", "Enter marks: Robins week 2"]);
        journey.fill("Mark for Otter", "7");
    }),
    Tour::new("term-marks", Teacher, |journey| {
        tested(journey, &["Reports", "Markbook", "Otter, 13 Mar: 3 of 8", "Print"])
    }),
    Tour::new("term-paper", Teacher, |journey| planned(journey, &["Back", "Plan", "Paper", "Next week"])),
    Tour::new("term-homework", Teacher, |journey| teacher(journey, &["Plan", "Homework", "Group Owls"])),
    Tour::new("term-homework-at-home", Teacher, |journey| {
        *journey = Journey::first_launch();
        journey.click("Homework");
    }),
    Tour::new("term-homework-code", Teacher, |journey| {
        journey.command(&["homework", "send", "Otter", "homework"]);
        let mut home = Journey::first_launch();
        home.drop_file(journey.file("homework"));
        *journey = home;
    }),
    Tour::new("term-settings", Teacher, |journey| {
        journey.set("Heron", "spelling.mode", "cover");
        journey.click_through(&[
            "Teacher",
            "Children",
            "Class settings",
            "More settings",
            "Spelling",
            "Dictation",
        ]);
    }),
    Tour::new("term-several", Teacher, |journey| {
        teacher(journey, &["Children", "Change several", "Group Owls"])
    }),
    Tour::new("term-groups", Teacher, |journey| teacher(journey, &["Children", "Groups"])),
    Tour::new("term-year", Teacher, |journey| {
        teacher(
            journey,
            &["Children", "Change several", "Heron", "Archive as leavers", "Back", "End of year"],
        );
    }),
    Tour::new("term-today-full", Teacher, |journey| full_class(journey, &[])),
    Tour::new("term-report-full", Teacher, |journey| full_class(journey, &["Reports"])),
    Tour::new("term-menu", Teacher, |journey| full_class(journey, &["Children", "Otter (made up)", "More"])),
    Tour::new("term-teach-group", Teacher, |journey| {
        teacher(journey, &["Teach a group", "Units", "Group Owls"])
    }),
    Tour::new("term-search", Teacher, |journey| {
        teacher(journey, &["Children", "Otter", "More settings"]);
        journey.fill("Find a setting", "say");
    }),
    Tour::new("term-goals", Teacher, goals),
];

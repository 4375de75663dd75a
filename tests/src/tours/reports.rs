use super::Tour;
use super::Whose::*;
use crate::history;
use crate::journey::Journey;

fn otter(journey: &mut Journey, then: &[&str]) {
    journey.give_history("Otter", history::fixed());
    journey.click_through(&["Teacher", "Reports", "Each child", "Report: Otter"]);
    journey.click_through(then);
}

fn class(journey: &mut Journey, then: &[&str]) {
    journey.give_history("Otter", history::fixed());
    journey.click_through(&["Teacher", "Reports"]);
    journey.click_through(then);
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("reports-class", Teacher, |journey| class(journey, &[])),
    Tour::new("reports-class-children", Teacher, |journey| class(journey, &["Each child"])),
    Tour::new("reports-class-words", Teacher, |journey| class(journey, &["Words"])),
    Tour::new("reports-filter", Teacher, |journey| class(journey, &["Filter"])),
    Tour::new("reports-save", Teacher, |journey| class(journey, &["Save"])),
    Tour::new("reports-child", Teacher, |journey| otter(journey, &[])),
    Tour::new("reports-child-words", Teacher, |journey| otter(journey, &["Words"])),
    Tour::new("reports-child-errors", Teacher, |journey| otter(journey, &["Errors"])),
    Tour::new("reports-child-slips", Teacher, |journey| otter(journey, &["Slips"])),
    Tour::new("reports-child-time", Teacher, |journey| otter(journey, &["Time"])),
    Tour::new("reports-child-attempts", Teacher, |journey| otter(journey, &["Attempts"])),
    Tour::new("reports-child-empty", Teacher, |journey| class(journey, &["Report: Heron"])),
    Tour::new("reports-goal", Teacher, |journey| otter(journey, &["Goals", "Add a goal", "Save the goal"])),
    Tour::new("reports-my-progress-empty", Player, |journey| {
        journey.click_through(&["Otter", "My progress"])
    }),
    Tour::new("reports-my-progress", Player, |journey| {
        journey.give_history("Otter", history::fixed());
        journey.click_through(&["Otter", "My progress"]);
    }),
];

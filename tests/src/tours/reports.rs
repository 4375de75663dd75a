use super::Tour;
use crate::history;
use crate::journey::Journey;

fn otter(journey: &mut Journey, then: &[&str]) {
    journey.give_history("Otter", history::fixed());
    journey.click_through(&["Teacher", "Reports", "Children", "Report: Otter"]);
    journey.click_through(then);
}

fn class(journey: &mut Journey, then: &[&str]) {
    journey.give_history("Otter", history::fixed());
    journey.click_through(&["Teacher", "Reports"]);
    journey.click_through(then);
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("reports-class", |journey| class(journey, &[])),
    Tour::new("reports-class-children", |journey| class(journey, &["Children"])),
    Tour::new("reports-class-words", |journey| class(journey, &["Words"])),
    Tour::new("reports-filter", |journey| class(journey, &["Filter"])),
    Tour::new("reports-save", |journey| class(journey, &["Save"])),
    Tour::new("reports-child", |journey| otter(journey, &[])),
    Tour::new("reports-child-words", |journey| otter(journey, &["Words"])),
    Tour::new("reports-child-errors", |journey| otter(journey, &["Errors"])),
    Tour::new("reports-child-slips", |journey| otter(journey, &["Slips"])),
    Tour::new("reports-child-time", |journey| otter(journey, &["Time"])),
    Tour::new("reports-child-attempts", |journey| otter(journey, &["Attempts"])),
    Tour::new("reports-child-empty", |journey| class(journey, &["Report: Heron"])),
    Tour::new("reports-goal", |journey| otter(journey, &["Goals", "Add a goal", "Save the goal"])),
    Tour::new("reports-my-progress-empty", |journey| journey.click_through(&["Otter", "My progress"])),
    Tour::new("reports-my-progress", |journey| {
        journey.give_history("Otter", history::fixed());
        journey.click_through(&["Otter", "My progress"]);
    }),
];

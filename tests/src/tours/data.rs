use std::time::Duration;

use super::Tour;
use super::Whose::*;
use crate::journey::Journey;

fn pick_file(journey: &mut Journey, button: &str, name: &str) {
    journey.chosen_file = Some(journey.file(name));
    journey.click(button);
}

fn share(journey: &mut Journey) {
    for word in ["pond", "reed", "newt"] {
        journey.assign_words("Heron", word, &[word]);
        journey.restart_after(Duration::from_secs(24 * 60 * 60), |_| ());
    }
    std::fs::create_dir(journey.file("school")).unwrap();
    journey.click_through(&["Teacher", "Data"]);
    pick_file(journey, "Choose the class folder", "school");
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("data", Teacher, |journey| journey.click_through(&["Teacher", "Data"])),
    Tour::new("data-sharing", Teacher, |journey| {
        share(journey);
        pick_file(journey, "Save a backup", "class.wordwren");
    }),
    Tour::new("data-problems", Teacher, |journey| {
        share(journey);
        std::fs::remove_dir_all(journey.file("school")).unwrap();
        journey.click("Share now");
        pick_file(journey, "Save a backup", "class.wordwren");
        let whole = std::fs::read(journey.file("class.wordwren")).unwrap();
        std::fs::write(journey.file("class.wordwren"), &whole[..whole.len() / 2]).unwrap();
        pick_file(journey, "Restore a backup", "class.wordwren");
    }),
    Tour::new("class-folder-away", Welcome, |journey| {
        *journey = Journey::first_launch();
        let naming = store::ClassFolder::follow(Some(&journey.file("away")), journey.records());
        journey.save(naming);
        journey.restart();
    }),
    Tour::new("data-doubles", Teacher, |journey| {
        for name in ["Otter", "Heron"] {
            let picture = journey.student(name).picture;
            journey.add_student(name, &picture);
        }
        journey.click_through(&["Teacher", "Students", "Merge doubles"]);
    }),
    Tour::new("data-merge", Teacher, |journey| {
        journey.click_through(&["Teacher", "Students", "Otter", "Merge", "Heron"])
    }),
    Tour::new("data-export", Teacher, |journey| {
        journey.click_through(&["Teacher", "Students", "Otter", "Export"]);
        pick_file(journey, "Save the file", "Otter.wordwren");
    }),
    Tour::new("data-erase", Teacher, |journey| {
        journey.assign_words("Otter", "Otter’s words", &["river"]);
        journey.click_through(&["Teacher", "Students", "Otter", "Erase"]);
    }),
];

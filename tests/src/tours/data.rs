use std::time::Duration;

use records::sharing::{Counts, News};
use store::Bearer;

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
    journey.start_sharing(&journey.file("school"));
    journey.click("Back");
}

/// Becomes another computer, which has joined the class. Gives the teacher's, which has the folder.
fn join(journey: &mut Journey, bearer: fn(&Journey) -> Bearer) -> Journey {
    share(journey);
    let other = journey.admit(bearer(journey), &journey.file("school"));
    std::mem::replace(journey, other)
}

fn otters(journey: &Journey) -> Bearer {
    Bearer::Card(journey.student("Otter").id)
}

pub(super) const TOURS: &[Tour] = &[
    Tour::new("data", Teacher, |journey| {
        journey.click_through(&["Teacher", "Settings", "Backups and sharing"])
    }),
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
    Tour::new("sharing-start", Teacher, |journey| {
        journey.click_through(&["Teacher", "Settings", "Backups and sharing"]);
        pick_file(journey, "Choose the class folder", "");
    }),
    Tour::new("sharing-upgrade", Teacher, |journey| {
        std::fs::create_dir(journey.file("Wordwren class")).unwrap();
        journey.command(&["backup", "Wordwren class/class.wordwren"]);
        journey.name_class_folder(&journey.file(""));
        journey.click_through(&["Teacher", "Upgrade the class folder"]);
    }),
    Tour::new("sharing-codes", Teacher, |journey| {
        share(journey);
        journey.click_through(&["Codes and cards", "Show: Heron"]);
    }),
    Tour::new("sharing-renew", Teacher, |journey| {
        share(journey);
        journey.click_through(&["Codes and cards", "Renew: Staff code"]);
    }),
    Tour::new("sharing-join", Teacher, |journey| {
        let _teacher = join(journey, otters);
        journey.click_through(&["Teacher", "Settings", "Backups and sharing", "Use another code"]);
        journey.type_code("not the code");
    }),
    Tour::new("sharing-classroom", Teacher, |journey| drop(join(journey, |_| Bearer::Classroom))),
    Tour::new("sharing-news", Teacher, |journey| {
        let (otter, heron) = (journey.student("Otter").id, journey.student("Heron").id);
        let news = [
            News::Erased { child: heron, picture: "🦊".into(), group: "Reds".into() },
            News::Merged { other: heron, kept: otter },
            News::Offer {
                file: "offer".into(),
                from_card_of: Some(otter),
                counts: Counts { attempts: 12, lists: 1, ..Counts::default() },
                about: [heron].into(),
            },
        ];
        journey.save(news.iter().map(News::saving).collect());
        journey.click("Teacher");
    }),
    Tour::new("sharing-code-needed", SignIn, |journey| {
        let mut other = Journey::with_class();
        other.start_sharing(&journey.file(""));
        journey.name_class_folder(&journey.file(""));
    })
    .not_scanning(|name| ["Code needed", "Teacher", "Guest", "Heron"].contains(&name)),
    Tour::new("class-folder-away", Welcome, |journey| {
        *journey = Journey::first_launch();
        journey.name_class_folder(&journey.file("away"));
    }),
    Tour::new("data-doubles", Teacher, |journey| {
        for name in ["Otter", "Heron"] {
            let picture = journey.student(name).picture;
            journey.add_student(name, &picture);
        }
        journey.click_through(&["Teacher", "Children", "Merge doubles"]);
    }),
    Tour::new("data-merge", Teacher, |journey| {
        journey.click_through(&["Teacher", "Children", "Otter", "Merge", "Heron"])
    }),
    Tour::new("data-export", Teacher, |journey| {
        journey.click_through(&["Teacher", "Children", "Otter", "Export"]);
        pick_file(journey, "Save the file", "Otter.wordwren");
    }),
    Tour::new("data-erase", Teacher, |journey| {
        journey.assign_words("Otter", "Otter’s words", &["river"]);
        journey.click_through(&["Teacher", "Children", "Otter", "Erase"]);
    }),
];

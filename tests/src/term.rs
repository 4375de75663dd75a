//! A class in two groups, with a term's lists for each.

use std::time::Duration;

use jiff::civil::Date;
use lessons::{ListId, Variety, WordList, library};
use records::{Change, Student};

use crate::journey::Journey;

pub const GROUPS: [&str; 2] = ["Robins", "Owls"];
const ANIMALS: [&str; 5] = ["Badger", "Finch", "Kingfisher", "Marten", "Newt"];
const PICTURES: [&str; 7] = ["🦊", "🐸", "🐼", "🦁", "🐙", "🐢", "🦄"];

/// Eight words of one built-in list.
pub fn week(group: usize, number: usize) -> WordList {
    let words =
        library::all(Variety::British).swap_remove(12 * group + number).words.into_iter().take(8).collect();
    let name = format!("{} week {number}", GROUPS[group]);
    WordList { id: ListId(name.replace(' ', "-")), name, words }
}

impl Journey {
    /// At sign-in. Otter is in Robins and Heron in Owls, with `others` more between them.
    pub fn with_groups(others: usize) -> Self {
        let mut journey = Self::first_launch();
        let names =
            (0..others).map(|at| format!("{} {}", ANIMALS[at % 5], char::from(b'A' + (at / 5) as u8)));
        let student = |(at, name): (usize, String)| {
            Change::AddStudent(Student {
                group: GROUPS[at % 2].into(),
                ..Student::new(name, PICTURES[at % 7])
            })
        };
        let students = ["Otter", "Heron"].map(String::from).into_iter().chain(names).enumerate().map(student);
        let lists =
            (0..2).flat_map(|group| (1..=12).map(move |number| Change::SaveList(week(group, number))));
        journey.save(students.chain(lists).collect());
        journey
    }

    /// At sign-in, on the day after the last of the made-up class's work.
    pub fn with_made_up_class(children: u16, days: u16) -> Self {
        let mut journey = Self::first_launch();
        let sample = teacher::sample::Sample::new(
            days,
            jiff::tz::TimeZone::UTC.to_datetime(journey.timestamp()).date(),
            jiff::tz::TimeZone::UTC,
        );
        journey.save(sample.class(children).flatten().collect());
        journey
    }

    /// From sign-in to the planner, with twelve weeks from 9 March, a holiday on 6 April and tests on Fridays.
    pub fn plan_the_term(&mut self) {
        self.click_through(&["Teacher", "Plan", "Plan for Group Robins", "Robins week 1"]);
        self.click_through(&[
            "Add the next 11, up to Robins week 12",
            "Calendar: First week",
            "Monday 9 March 2026",
        ]);
        self.click_through(&["Holiday in the week of 6 Apr", "Friday", "Fill in the plan"]);
        self.click_through(&["Plan for Group Owls", "Owls week 1", "Add the next 11, up to Owls week 12"]);
        self.click("Fill in the plan");
    }

    /// Starts the app again at nine on that day.
    pub fn go_to(&mut self, day: Date) {
        let then = jiff::tz::TimeZone::UTC.to_timestamp(day.at(9, 0, 0, 0)).unwrap();
        let wait = Duration::try_from(then.duration_since(self.timestamp())).unwrap();
        self.restart_after(wait, |_| ());
    }

    /// Types each word and Enter. The first `misses` get `zz` for an answer.
    pub fn answer(&mut self, words: &[lessons::Word], misses: usize) {
        for (at, word) in words.iter().enumerate() {
            self.type_text(&format!("{}\n", if at < misses { "zz" } else { &word.text }));
        }
    }

    /// From sign-in and back to it.
    pub fn take_test(&mut self, name: &str, list: &WordList, misses: usize) {
        self.click_through(&[name, "Spelling", "Yes, it’s me"]);
        assert_eq!(self.title(), "Spelling test", "{}", self.outline());
        self.answer(&list.words, misses);
        self.click_through(&["Done", "Back"]);
    }

    /// The page that was last handed to the browser.
    pub fn printed(&self) -> String {
        std::fs::read_to_string(self.opened_files.last().unwrap()).unwrap()
    }
}

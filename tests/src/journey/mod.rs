//! Drives the real session, store and layout with no window and a made-up clock.
//!
//! ```
//! let mut journey = wordwren_tests::journey::Journey::with_class();
//! journey.set("Otter", "access.method", "scan");
//! journey.choose("Otter");
//! assert_eq!(journey.title(), "Hello, Otter!");
//! ```

mod access;
mod hardware;
mod input;

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use lessons::{Attempt, ListId, Word, WordList};
use records::{Change, Student};
use uuid::Uuid;

use crate::headless::{Headless, Seen};

const SEED: u64 = 7;
pub const PIN: &str = "2468";

pub struct Journey {
    app: Option<Headless>,
    folder: tempfile::TempDir,
    /// How often switch 1 has been pressed.
    pub presses: usize,
    pub clicks: usize,
    /// What the teacher types unprompted, on being asked for a PIN or to choose the first. With none, the test types.
    pub pin: Option<&'static str>,
}

impl Deref for Journey {
    type Target = Headless;

    fn deref(&self) -> &Headless {
        self.app.as_ref().unwrap()
    }
}

impl DerefMut for Journey {
    fn deref_mut(&mut self) -> &mut Headless {
        self.app.as_mut().unwrap()
    }
}

impl Journey {
    /// A first launch, in a window of 1280×800, at nine on Monday 2 March 2026, UTC.
    pub fn first_launch() -> Self {
        let mut journey =
            Self { app: None, folder: tempfile::tempdir().unwrap(), presses: 0, clicks: 0, pin: Some(PIN) };
        journey.start("2026-03-02T09:00:00Z".parse().unwrap());
        journey
    }

    /// At sign-in, with the students Otter and Heron. Otter has the list Garden: cat, rabbit, friend.
    pub fn with_class() -> Self {
        let mut journey = Self::first_launch();
        journey.add_student("Otter", "🦦");
        journey.add_student("Heron", "🦉");
        journey.assign_words("Otter", "Garden", &["cat", "rabbit", "friend"]);
        journey
    }

    /// Drops the app with no chance to save, runs `meanwhile` on its data folder, and starts it `later`.
    pub fn restart_after<T>(&mut self, later: Duration, meanwhile: impl FnOnce(&Path) -> T) -> T {
        let then = self.timestamp().checked_add(later).unwrap();
        self.app = None;
        let result = meanwhile(&self.data_dir());
        self.start(then);
        result
    }

    pub fn restart(&mut self) {
        self.restart_after(Duration::from_secs(60), |_| ());
    }

    /// Runs a command of the real binary on this data and gives its stdout. The app restarts at sign-in.
    pub fn command(&mut self, arguments: &[&str]) -> String {
        let output =
            self.restart_after(Duration::from_secs(60), |data| crate::command::run(data, arguments, b""));
        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn start(&mut self, at: Timestamp) {
        self.app = Some(Headless::open(&self.data_dir(), at, TimeZone::UTC, SEED).unwrap());
    }

    pub fn data_dir(&self) -> PathBuf {
        self.file("data")
    }

    /// A path beside the data folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Drops a file from beside the data folder on the window.
    pub fn drop_named(&mut self, name: &str) {
        let file = self.file(name);
        self.drop_file(file);
    }

    pub fn add_student(&mut self, name: &str, picture: &str) -> Uuid {
        let student = Student::new(name, picture);
        self.save(vec![Change::AddStudent(student.clone())]);
        student.id
    }

    pub fn student(&self, name: &str) -> Student {
        let found = self.records().students().iter().find(|student| student.name == name);
        found.unwrap_or_else(|| panic!("there is no student called {name}")).clone()
    }

    /// Takes effect at once, on whatever screen is showing.
    pub fn set(&mut self, student: &str, key: &str, value: &str) {
        let change = crate::headless::setting(self.student(student).id, key, value).unwrap();
        self.save(vec![change]);
    }

    pub fn assign_words(&mut self, student: &str, list: &str, words: &[&str]) {
        let words = words.iter().copied().map(Word::new).collect();
        self.assign_list(
            student,
            WordList { id: ListId(Uuid::new_v4().to_string()), name: list.to_owned(), words },
        );
    }

    /// Saves the list, and makes it the student's newest work.
    pub fn assign_list(&mut self, student: &str, list: WordList) {
        self.wait(Duration::from_millis(1));
        let assignment =
            crate::headless::assignment(self.student(student).id, list.id.clone(), self.timestamp());
        self.save(vec![Change::SaveList(list), assignment]);
    }

    /// As stored, oldest first.
    pub fn attempts(&mut self, student: &str) -> Vec<Attempt> {
        let student = self.student(student).id;
        self.store().attempts(student).unwrap()
    }

    /// The first enabled control of this name.
    pub fn target(&self, name: &str) -> Seen {
        let found = self.targets().into_iter().find(|target| target.name == name);
        found.unwrap_or_else(|| panic!("nothing to pick is called {name:?} on\n{}", self.outline()))
    }

    pub fn targets(&self) -> Vec<Seen> {
        self.seen().into_iter().filter(|seen| seen.is_target).collect()
    }

    /// On the screen, or in one of its menus.
    pub fn offers(&self, name: &str) -> bool {
        let is_in_menu = |target: &Seen| {
            target.opens.as_ref().is_some_and(|items| items.split("; ").any(|item| item == name))
        };
        self.targets().iter().any(|target| target.name == name || is_in_menu(target))
    }

    /// Whether any name or field holds these words.
    pub fn shows(&self, words: &str) -> bool {
        self.seen().iter().any(|seen| {
            seen.name.contains(words) || seen.value.as_ref().is_some_and(|value| value.contains(words))
        })
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.shows(words), "{words:?} is not on\n{}", self.outline());
    }

    /// The name of whatever has the focus or the highlight.
    pub fn focused(&self) -> Option<String> {
        self.seen().into_iter().find(|seen| Some(seen.id) == self.focus()).map(|seen| seen.name)
    }

    /// What has been said since this was last called.
    pub fn heard(&mut self) -> Vec<String> {
        self.said.drain(..).map(|utterance| utterance.text()).collect()
    }

    pub fn outline(&self) -> String {
        let named = self.seen().into_iter().filter(|seen| !seen.name.is_empty());
        let lines: Vec<String> = named.map(|seen| format!("  {} {:?}", seen.role, seen.name)).collect();
        format!("{} ({})\n{}", self.title(), self.screen(), lines.join("\n"))
    }
}

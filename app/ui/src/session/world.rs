//! What every screen may read.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use devices::AccessSettings;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use records::{Records, Student, kinds};
use uuid::Uuid;
use web_time::Instant;

use super::Features;
use super::hardware::Hardware;
use super::pace::Pace;
use super::saving::Saving;
use super::voice::Hearing;
use crate::scene::Display;
use crate::settings::{Settings, settings_of};
use crate::wording::spoken_name;

pub struct World {
    pub features: &'static Features,
    /// Everything stored but attempts and media, with unsaved changes already applied.
    pub records: Records,
    /// The child who is signed in. None on the teacher's screens.
    pub player: Option<Uuid>,
    /// The settings in force, and the two parts of them that the session itself uses.
    pub settings: Settings,
    pub display: Display,
    pub access: AccessSettings,
    /// Time since the app started.
    pub now: Duration,
    pub clock: Clock,
    /// When Tab, an arrow or the mouse last showed that an adult has the controls.
    pub adult_input_at: Option<Duration>,
    /// The teacher's screens were opened with the assistant's PIN.
    pub is_assistant: bool,
    /// While a PIN has the teacher's screens open, when they were last used.
    pub(super) attended_at: Option<Duration>,
    /// Things to tell the teacher, which stay on their home until dismissed.
    pub teacher_notes: Vec<String>,
    pub data_folder: PathBuf,
    pub saving: Saving,
    pub hearing: Hearing,
    pub hardware: Hardware,
    /// A child who dwells has asked to look over the screen, and can pick only the button that ends that.
    pub(crate) is_looking: bool,
    /// The door of the side bar that the teacher is behind, while the teacher's screens are open.
    pub(crate) section: Option<&'static str>,
    pub(crate) open_menu: Option<crate::scene::Id>,
    pub(super) pace: Pace,
    pub(super) chance: RefCell<lessons::Chance>,
}

pub struct Clock {
    pub started: Instant,
    /// The date and time, given the time since `started`. A real clock is read afresh, as it counts sleep.
    pub read: Box<dyn Fn(Duration) -> Timestamp>,
    pub zone: TimeZone,
}

impl World {
    pub fn new(
        features: &'static Features,
        records: Records,
        data_folder: PathBuf,
        clock: Clock,
        seed: u64,
    ) -> Self {
        let settings = Settings::default();
        Self {
            features,
            records,
            player: None,
            display: Display::of(&settings),
            access: AccessSettings::unfiltered(),
            settings,
            now: Duration::ZERO,
            clock,
            adult_input_at: None,
            is_assistant: false,
            attended_at: None,
            teacher_notes: Vec::new(),
            data_folder,
            saving: Saving::default(),
            hearing: Hearing::default(),
            hardware: Hardware::default(),
            is_looking: false,
            section: None,
            open_menu: None,
            pace: Pace::default(),
            chance: RefCell::new(rand::SeedableRng::seed_from_u64(seed)),
        }
    }

    pub fn student(&self) -> Option<&Student> {
        self.records.student(self.player?)
    }

    /// Whose settings are in force. A turn in the quiz lends another student's, and names them.
    pub(super) fn lender(&self) -> Option<Uuid> {
        self.settings.0.get("player").and_then(|id| id.parse().ok()).or(self.player)
    }

    /// Nil when nobody is signed in.
    pub fn player_id(&self) -> Uuid {
        self.player.unwrap_or_default()
    }

    /// In a form that tells namesakes apart. It is empty if the student is gone.
    pub fn name_of(&self, student: Uuid) -> String {
        self.records.student(student).map(|student| spoken_name(&self.records, student)).unwrap_or_default()
    }

    pub fn first_name(&self) -> &str {
        self.student().and_then(|student| student.name.split(' ').next()).unwrap_or_default()
    }

    /// It is empty if the student is gone.
    pub fn picture_of(&self, student: Uuid) -> &str {
        self.records.student(student).map_or("", |student| &student.picture)
    }

    /// A student's settings, or the defaults if they are gone.
    pub fn settings_of(&self, student: Uuid) -> Settings {
        self.records.student(student).map(|student| settings_of(&self.records, student)).unwrap_or_default()
    }

    pub fn instant(&self) -> Instant {
        self.clock.started + self.now
    }

    pub fn timestamp(&self) -> Timestamp {
        (self.clock.read)(self.now)
    }

    pub fn today(&self) -> Date {
        self.clock.zone.to_datetime(self.timestamp()).date()
    }

    pub fn tell_teacher(&mut self, note: String) {
        if !self.teacher_notes.contains(&note) {
            self.teacher_notes.push(note);
        }
    }

    pub(super) fn dismiss_note(&mut self, note: &str) {
        self.teacher_notes.retain(|kept| kept != note);
    }

    /// How the teacher's screens look on this computer.
    pub fn teacher_settings(&self) -> Settings {
        Settings(kinds::teacher_settings::at().get(&self.records).unwrap_or_default())
    }

    pub(super) fn advance_to(&mut self, now: Instant) {
        self.now = self.now.max(now.saturating_duration_since(self.clock.started));
    }
}

pub fn crash_log(data_folder: &Path) -> PathBuf {
    data_folder.join("crash.log")
}

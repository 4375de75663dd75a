//! What every screen may read.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use devices::AccessSettings;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use store::{Class, Student};
use uuid::Uuid;

use super::Features;
use super::hardware::Hardware;
use super::pace::Pace;
use super::records::Records;
use super::voice::Hearing;
use crate::class::{settings_of, spoken_name};
use crate::scene::Display;
use crate::settings::Settings;

pub(crate) struct World {
    pub features: &'static Features,
    /// Everything stored but attempts and media, with unsaved changes already applied.
    pub class: Class,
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
    /// Things to tell the teacher, which stay on their home until dismissed.
    pub teacher_notes: Vec<String>,
    pub data_folder: PathBuf,
    pub records: Records,
    pub hearing: Hearing,
    pub hardware: Hardware,
    /// A child who dwells has asked to look over the screen, and can pick only the button that ends that.
    pub(super) is_looking: bool,
    pub(super) pace: Pace,
    pub(super) chance: lessons::Chance,
}

pub(crate) struct Clock {
    pub started: Instant,
    /// The date and time at `started`, for a made-up clock. The real one is read afresh, as it counts sleep.
    pub made_up_start: Option<Timestamp>,
    pub zone: TimeZone,
}

impl World {
    pub(crate) fn new(
        features: &'static Features,
        class: Class,
        data_folder: PathBuf,
        clock: Clock,
        seed: u64,
    ) -> Self {
        let settings = Settings::default();
        Self {
            features,
            class,
            player: None,
            display: Display::of(&settings),
            access: AccessSettings::unfiltered(),
            settings,
            now: Duration::ZERO,
            clock,
            adult_input_at: None,
            is_assistant: false,
            teacher_notes: Vec::new(),
            data_folder,
            records: Records::default(),
            hearing: Hearing::default(),
            hardware: Hardware::default(),
            is_looking: false,
            pace: Pace::default(),
            chance: rand::SeedableRng::seed_from_u64(seed),
        }
    }

    pub(crate) fn student(&self) -> Option<&Student> {
        self.class.student(self.player?)
    }

    /// Whose settings are in force. A turn in the quiz lends another student's, and names them.
    pub(super) fn lender(&self) -> Option<Uuid> {
        self.settings.0.get("player").and_then(|id| id.parse().ok()).or(self.player)
    }

    /// Nil when nobody is signed in.
    pub(crate) fn player_id(&self) -> Uuid {
        self.player.unwrap_or_default()
    }

    /// In a form that tells namesakes apart. It is empty if the student is gone.
    pub(crate) fn name_of(&self, student: Uuid) -> String {
        self.class.student(student).map(|student| spoken_name(&self.class, student)).unwrap_or_default()
    }

    pub(crate) fn first_name(&self) -> &str {
        self.student().and_then(|student| student.name.split(' ').next()).unwrap_or_default()
    }

    /// A student's settings, or the defaults if they are gone.
    pub(crate) fn settings_of(&self, student: Uuid) -> Settings {
        self.class.student(student).map(|student| settings_of(&self.class, student)).unwrap_or_default()
    }

    pub(crate) fn instant(&self) -> Instant {
        self.clock.started + self.now
    }

    pub(crate) fn timestamp(&self) -> Timestamp {
        self.clock
            .made_up_start
            .map_or_else(Timestamp::now, |start| start.checked_add(self.now).unwrap_or(start))
    }

    pub(crate) fn today(&self) -> Date {
        self.clock.zone.to_datetime(self.timestamp()).date()
    }

    pub(crate) fn tell_teacher(&mut self, note: String) {
        if !self.teacher_notes.contains(&note) {
            self.teacher_notes.push(note);
        }
    }

    pub(super) fn advance_to(&mut self, now: Instant) {
        self.now = self.now.max(now.saturating_duration_since(self.clock.started));
    }
}

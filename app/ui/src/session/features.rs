//! What plugs into the app. The session is handed the list, so it names no screen.

use std::path::PathBuf;

use records::kinds::Holder;
use records::{Change, Student, layers};
use uuid::Uuid;

use super::{Answer, Audience, BoxedScreen, PendingFile, World};
use crate::Failure;
use crate::scene::Icon;

use crate::settings::{AnySetting, Chosen, Section, Setting, Settings};

pub struct Features {
    /// Doors and settings appear in this order.
    pub all: &'static [&'static Feature],
    pub open_aside: fn(Aside, &World) -> BoxedScreen,
    /// It is a web page, which has no teacher's side and is never quit.
    pub is_in_browser: bool,
}

pub struct Feature {
    pub settings: &'static [Section],
    pub doors: &'static [Door],
    pub activity: Option<Activity>,
}

impl Feature {
    pub const fn of_doors(doors: &'static [Door]) -> Self {
        Self { doors, settings: &[], activity: None }
    }
}

pub struct Activity {
    /// As in its attempts and assignments. It is also the Fluent id of its label.
    pub name: &'static str,
    /// Where it is the one in which set lists are worked on, the setting that says how. Work may carry a value of it.
    pub list_mode: Option<&'static AnySetting>,
    /// The emoji on its tile.
    pub picture: &'static str,
    pub open: fn(&World, Uuid) -> BoxedScreen,
    /// Whether it is on a child's home when it has not been set as work.
    pub shown: &'static Setting<bool>,
    /// What a child who is added now starts with, where the default must stay as it was for earlier children.
    pub newcomer: fn() -> Vec<Chosen>,
}

/// A screen that is opened by what it is for, since whoever opens it may not know it.
pub enum Aside {
    Help {
        audience: Audience,
        title: String,
        help: String,
    },
    SettingsInForce,
    SoundOffer,
    Undo {
        what: String,
        answer: Answer,
    },
    PathPrompt(PendingFile),
    /// The teacher's first screen, or the PIN that guards it.
    TeachersScreens,
    /// Where an adult types a code.
    JoinClass,
    /// A parent's screen for homework, which opens any file that it is given.
    Homework(Option<PathBuf>),
}

/// Where a door stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A small button on a child's home.
    ChildHome,
    /// On the guest's home, during "Try it now".
    Trial,
    /// In the teacher's side bar. The first is where they arrive.
    SideBar,
    SideBarFoot,
    /// A line of the teacher's Settings.
    Upkeep,
    /// In the menu of Plan.
    Plan,
    /// In the menu of Words.
    Words,
    /// In the menu of Children.
    Class,
    /// A button on one child's page.
    Student,
    /// In the menu of that page, since it is rare or dangerous.
    StudentMenu,
    /// In this section of a student's settings.
    Settings(&'static str),
}

/// A way in to a screen.
pub struct Door {
    pub place: Place,
    /// A Fluent id. A line of Settings also shows its `.about`.
    pub label: &'static str,
    pub icon: Icon,
    /// Is given the student that the place is about, or a nil id. A child's screen opens as that student.
    pub open: fn(&World, Uuid) -> BoxedScreen,
    /// Something waiting behind the door, such as "3 to approve".
    pub news: fn(&World) -> Option<String>,
    /// Whether a child with these settings has it on their home.
    pub is_for: fn(&Settings) -> bool,
    /// What is behind it erases or exports, so an assistant does not have it.
    pub is_teachers_own: bool,
    /// The least trusted computer that has it.
    pub holder: Holder,
}

impl Door {
    pub const fn new(
        place: Place,
        label: &'static str,
        icon: Icon,
        open: fn(&World, Uuid) -> BoxedScreen,
    ) -> Self {
        Self {
            place,
            label,
            icon,
            open,
            news: |_| None,
            is_for: |_| true,
            is_teachers_own: false,
            holder: match place {
                Place::ChildHome | Place::Trial => Holder::Child,
                Place::Settings(_) => Holder::Classroom,
                _ => Holder::Staff,
            },
        }
    }

    pub const fn only_if(self, is_for: fn(&Settings) -> bool) -> Self {
        Self { is_for, ..self }
    }

    pub const fn teachers_own(self) -> Self {
        Self { is_teachers_own: true, ..self }
    }

    pub const fn open_to(self, holder: Holder) -> Self {
        Self { holder, ..self }
    }

    pub const fn news(self, news: fn(&World) -> Option<String>) -> Self {
        Self { news, ..self }
    }
}

impl std::fmt::Debug for Door {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Door({})", self.label)
    }
}

impl World {
    pub fn doors(&self, place: Place) -> impl Iterator<Item = &'static Door> + use<> {
        let doors = self.features.all.iter().flat_map(|feature| feature.doors);
        let (is_assistant, holder) = (self.is_assistant, self.records.holder());
        let is_open = move |door: &&Door| holder <= door.holder && !(is_assistant && door.is_teachers_own);
        doors.filter(move |door| door.place == place).filter(is_open)
    }

    /// The sections of a child's settings that this computer may change.
    pub fn sections(&self) -> impl Iterator<Item = &'static Section> + use<> {
        let holder = self.records.holder();
        let may_set = move |setting: &&AnySetting| holder <= Holder::needed_to_set(setting.key);
        self.features.sections().filter(move |section| section.settings.iter().all(may_set))
    }

    pub fn is_staff(&self) -> bool {
        self.records.holder() == Holder::Staff
    }
}

impl Features {
    pub fn list_mode(&self) -> Option<&'static AnySetting> {
        self.activities().find_map(|activity| activity.list_mode)
    }

    pub fn activities(&self) -> impl Iterator<Item = &'static Activity> + use<> {
        self.all.iter().filter_map(|feature| feature.activity.as_ref())
    }

    /// The change as it stands, but that a child whom it adds starts with a newcomer's settings.
    pub fn welcoming(&self, change: Change) -> Change {
        let Change::AddStudent(student) = change else { return change };
        let chosen = self.activities().flat_map(|activity| (activity.newcomer)());
        let mut settings = student.settings;
        settings.extend(chosen.map(|Chosen(setting, value)| (layers::starting(setting.key), value)));
        Change::AddStudent(Student { settings, ..student })
    }

    pub fn sections(&self) -> impl Iterator<Item = &'static Section> + use<> {
        self.all.iter().flat_map(|feature| feature.settings)
    }

    pub fn settings(&self) -> impl Iterator<Item = &'static AnySetting> + use<> {
        self.sections().flat_map(|section| section.settings).copied()
    }

    /// The value as it should be stored, or a message that gives the valid keys or values.
    pub fn check(&self, key: &str, value: &str) -> Result<Chosen, Failure> {
        let Some(setting) = self.settings().find(|setting| setting.key == key) else {
            let keys: Vec<_> = self.settings().map(|setting| setting.key).collect();
            return Err(refusal!("unknown-setting", key = key, keys = keys.join(", ")));
        };
        let checked = setting.check(value).map(|value| Chosen(setting, value));
        checked.map_err(|valid| refusal!("bad-setting", key = key, value = value, valid = valid.to_string()))
    }
}

//! Everything that plugs into the app. An activity is one line of [`FEATURES`].

use uuid::Uuid;

use crate::scene::Icon;
use crate::screens::{play, teacher};
use crate::session::{BoxedScreen, World};
use crate::settings::Section;

/// Doors and settings appear in this order.
pub(crate) static FEATURES: &[&Feature] = &[
    &teacher::FEATURE,
    &teacher::lists::FEATURE,
    &teacher::reports::FEATURE,
    &teacher::devices::FEATURE,
    &teacher::speech::FEATURE,
    &teacher::display::FEATURE,
    &play::spelling::FEATURE,
    &play::alphabet::FEATURE,
    &play::grid::FEATURE,
    &play::quiz::FEATURE,
    &teacher::data::FEATURE,
];

pub(crate) struct Feature {
    /// The text of its Fluent file.
    pub strings: &'static str,
    pub settings: &'static [Section],
    pub doors: &'static [Door],
}

/// Where a door stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// A big tile on a child's home. The name is the one in its attempts, assignments and settings section.
    Activity(&'static str),
    /// A small button on a child's home.
    ChildHome,
    /// On the guest's home, during "Try it now".
    Trial,
    /// A big tile on the teacher's home.
    TeacherHome,
    /// A small button on the teacher's home, for the upkeep of an activity.
    Upkeep,
    /// Above the list of students.
    Class,
    /// On one student's page.
    Student,
    /// In this section of a student's settings.
    Settings(&'static str),
}

/// A way in to a screen.
pub(crate) struct Door {
    pub place: Place,
    /// A Fluent id. A tile on the teacher's home also shows its `.about`.
    pub label: &'static str,
    pub icon: Icon,
    /// The emoji on a tile.
    pub picture: &'static str,
    /// Is given the student that the place is about, or a nil id. A child's screen opens as that student.
    pub open: fn(&World, Uuid) -> BoxedScreen,
    /// Something waiting behind the door, such as "3 to approve".
    pub news: fn(&World) -> Option<String>,
}

impl Door {
    pub(crate) const fn new(
        place: Place,
        label: &'static str,
        icon: Icon,
        open: fn(&World, Uuid) -> BoxedScreen,
    ) -> Self {
        Self { place, label, icon, picture: "", open, news: |_| None }
    }

    pub(crate) const fn picture(self, picture: &'static str) -> Self {
        Self { picture, ..self }
    }

    pub(crate) const fn news(self, news: fn(&World) -> Option<String>) -> Self {
        Self { news, ..self }
    }
}

impl std::fmt::Debug for Door {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Door({})", self.label)
    }
}

pub(crate) fn doors(place: Place) -> impl Iterator<Item = &'static Door> {
    FEATURES.iter().flat_map(|feature| feature.doors).filter(move |door| door.place == place)
}

/// Each activity's name and door.
pub(crate) fn activities() -> impl Iterator<Item = (&'static str, &'static Door)> {
    FEATURES.iter().flat_map(|feature| feature.doors).filter_map(|door| match door.place {
        Place::Activity(name) => Some((name, door)),
        _ => None,
    })
}

pub(crate) fn sections() -> impl Iterator<Item = &'static Section> {
    FEATURES.iter().flat_map(|feature| feature.settings)
}

//! Backups, checking and the class folder; exporting and erasing one child.

mod erase;
mod export;
mod overview;
pub(crate) mod wording;

use store::{Change, ClassFolder, Store, Student};

use crate::platform::files::Filter;
use crate::registry::{Door, Feature, Place};
use crate::scene::{Icon, Node, Role, Surface, Tone, icon, icons, problem, row, text};
use crate::session::{Screen, World};

pub(crate) static FEATURE: Feature = Feature {
    strings: include_str!("../../../../locales/en/data.ftl"),
    settings: &[],
    doors: &[
        Door::new(Place::TeacherHome, "data", icons::LuDatabase, |_, _| {
            overview::Overview::default().boxed()
        })
        .picture("🗄️")
        .news(news),
        Door::new(Place::Student, "data-export", icons::LuFileOutput, |_, student| {
            export::Export::new(student).boxed()
        }),
        Door::new(Place::Student, "data-erase", icons::LuTrash2, |_, student| {
            erase::Erase::new(student).boxed()
        }),
    ],
};

fn news(world: &World) -> Option<String> {
    let is_failing =
        matches!(world.records.shared, Some((_, Err(_)))) && ClassFolder::chosen(&world.class).is_some();
    let unsaved = world.records.unsaved.as_ref().map(|_| t!("data-news-unsaved"));
    unsaved.or(is_failing.then(|| t!("data-news-not-shared")))
}

fn backup_files() -> Vec<Filter> {
    vec![(t!("data-file-kind"), vec!["wordwren".to_owned()])]
}

/// How a job on the store stands.
#[derive(Clone, Debug, PartialEq)]
enum Status {
    Working,
    Done(String),
    Failed(String),
}

impl Status {
    fn of(outcome: Result<String, store::Error>) -> Self {
        outcome.map_or_else(|error| Self::Failed(error.to_string()), Self::Done)
    }

    fn node(&self) -> Node {
        match self {
            Self::Working => banner(icons::LuHourglass, &t!("data-working"), Tone::Sky),
            Self::Done(words) => banner(icons::LuCircleCheck, words, Tone::Leaf),
            Self::Failed(cause) => problem(cause),
        }
    }
}

fn banner(picture: Icon, words: &str, tone: Tone) -> Node {
    row([icon(picture), text(words).fill().min_width(0.0)])
        .pad_xy(14.0, 10.0)
        .surface(Surface::Outlined(tone), 12.0)
        .role(Role::Status)
        .named(words)
}

/// Erases a child, and says how it went.
pub(crate) fn erase(store: &mut Store, student: &Student) -> Result<String, String> {
    match store.commit(&[Change::EraseStudent(student.id)]) {
        Ok(()) => Ok(t!("data-erase.done", name = &student.name)),
        Err(error) if store.class().is_erased(student.id) => {
            Err(t!("data-erase.unfinished", name = &student.name, cause = error.to_string()))
        }
        Err(error) => Err(error.to_string()),
    }
}

//! Opens the data and then the window, or says why it cannot.

use std::io::IsTerminal;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use jiff::tz::TimeZone;
use store::{Class, Store};
use uuid::Uuid;

use crate::cli::Failure;
use crate::screens::child::{Home, SignIn};
use crate::screens::teacher::Stopped;
use crate::session::{Clock, Keeper, Screen, Session, World};
use crate::{class, crash, shell};

pub(crate) struct Launch<'a> {
    pub data_folder: &'a Path,
    pub student: Option<&'a str>,
    pub no_sound: bool,
    pub fullscreen: bool,
}

pub(crate) fn window(launch: &Launch<'_>) -> Result<(), Failure> {
    // Fonts and wording load on another core while the data opens and the display connects.
    std::thread::spawn(|| {
        crate::render::load_fonts();
        t!("app-name")
    });
    let mut world = empty_world(launch.data_folder);
    world.hearing.muted = launch.no_sound;
    let (store, notices) = match Store::open(launch.data_folder) {
        Ok(opened) => opened,
        Err(error) => return Err(explain(world, &error)),
    };
    world.class = store.class();
    world.teacher_notes = notices.iter().map(ToString::to_string).collect();
    let student = launch
        .student
        .map(|name| class::find_student(&world.class, name))
        .transpose()?
        .map(|student| student.id);
    if !has_display() {
        return Err(t!("no-display").into());
    }
    Ok(shell::run(move || start(world, student), Some(Keeper::new(store)), launch.fullscreen)?)
}

/// A session at sign-in, or at a student's home with sign-in behind it.
pub(crate) fn start(world: World, student: Option<Uuid>) -> Session {
    let mut screens = vec![(SignIn::default().boxed(), None)];
    screens.extend(student.map(|student| (Home::default().boxed(), Some(student))));
    Session::new(world, screens, shell::OPENING_SIZE)
}

fn empty_world(data_folder: &Path) -> World {
    let clock = Clock { started: Instant::now(), made_up_start: None, zone: TimeZone::system() };
    World::new(Class::default(), data_folder.to_owned(), clock, Uuid::new_v4().as_u64_pair().0)
}

/// Someone who started from a desktop icon sees no terminal, so they get a message in a window too.
fn needs_message_window() -> bool {
    !std::io::stderr().is_terminal() && has_display()
}

fn explain(world: World, error: &store::Error) -> Failure {
    crate::cli::tell(error);
    if needs_message_window() {
        let closes_itself = matches!(error, store::Error::InUse(_));
        let _ = show(world, Stopped { title: t!("cannot-start"), cause: error.to_string(), closes_itself });
    }
    Failure::already_told()
}

/// A process gets only one event loop, so the message's window needs a process of its own.
pub(crate) fn after_crash(data_folder: &Path, had_window: bool) -> Failure {
    if had_window && needs_message_window() {
        let _ = std::env::current_exe().and_then(|program| {
            Command::new(program)
                .arg("after-crash")
                .arg("--data-dir")
                .arg(data_folder)
                .stderr(Stdio::null())
                .status()
        });
    }
    crash_message(data_folder).into()
}

pub(crate) fn show_crash_message(data_folder: &Path) -> Result<(), Failure> {
    show(
        empty_world(data_folder),
        Stopped { title: t!("crashed"), cause: crash_message(data_folder), closes_itself: false },
    )
}

fn crash_message(data_folder: &Path) -> String {
    t!("crashed.explanation", log = crash::log_in(data_folder).display().to_string())
}

fn show(world: World, screen: Stopped) -> Result<(), Failure> {
    Ok(shell::run(|| Session::new(world, vec![(screen.boxed(), None)], shell::OPENING_SIZE), None, false)?)
}

/// iced panics without one.
fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

//! Opens the data and then the window, or says why it cannot.

use std::cell::Cell;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::thread;
use std::time::Instant;

use jiff::tz::TimeZone;
use records::{Notice, Records};
use store::{ClassFolder, Store};
use teacher::screens::Stopped;
use ui::Failure;
use ui::session::{Clock, Screen, Session, World};
use uuid::Uuid;

use super::finding::find_student;
use super::{AlreadyTold, Common};
use crate::keeper::Keeper;
use crate::platform::{accents, school};
use crate::registry::{FEATURES, start};
use crate::shell;

#[derive(Clone, clap::Args)]
pub(super) struct Launch {
    /// Open at this child's home
    #[arg(long, value_name = "NAME")]
    pub student: Option<String>,
    /// Open straight into a homework file from school
    #[arg(long, value_name = "FILE", conflicts_with = "student", num_args = 0..=1)]
    homework: Option<Option<PathBuf>>,
    /// Start with speech and chimes off
    #[arg(long)]
    no_sound: bool,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
}

/// With anything that went wrong in following the school's class folder.
type Opened = (Store, Vec<Notice>, Option<Failure>);

impl Launch {
    fn open_store(&self, folder: &Path, common: &Common) -> Result<Opened, store::Error> {
        let (mut store, notices) = Store::open(folder)?;
        let trouble = common.is_the_logins_own().then(|| school::follow(&mut store).err()).flatten();
        if ClassFolder::is_named(&store.records()) && self.student_in(&store.records()).is_err() {
            // The child may be there and not yet here.
            store = super::sharing::exchanged(store).0;
        }
        Ok((store, notices, trouble))
    }

    fn student_in(&self, records: &Records) -> Result<Option<Uuid>, Failure> {
        self.student.as_ref().map(|name| Ok(find_student(records, name)?.id)).transpose()
    }
}

pub(super) fn open(launch: Launch, common: &Common) -> Result<(), Failure> {
    let folder = common.data_folder()?;
    if !has_display() {
        let (store, ..) = launch.open_store(&folder, common)?;
        launch.student_in(&store.records())?;
        return Err(refusal!("no-display"));
    }
    #[allow(unsafe_code, reason = "the program's first thread is started below")]
    unsafe {
        accents::hide_table_from_xlib();
    }
    store::memory::always_give_back_large_blocks();
    // The fonts, the data and the display each take a good part of the time to the first frame, so they overlap.
    thread::spawn(|| {
        ui::render::load_fonts();
        t!("app-name")
    });
    let opening = thread::spawn({
        let (launch, folder, common) = (launch.clone(), folder.clone(), common.clone());
        move || (TimeZone::system(), launch.open_store(&folder, &common))
    });
    let (failure, fullscreen) = (Rc::new(Cell::new(None)), launch.fullscreen);
    let failed = failure.clone();
    let begin = move || {
        let (zone, opened) = opening.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        #[allow(
            unsafe_code,
            reason = "so far the other threads run only Rust: the fonts, sled and iced's pool"
        )]
        unsafe {
            accents::stop_hiding_table();
        }
        let mut world = empty_world(&folder, zone);
        let (store, notices, trouble) = match opened {
            Ok(opened) => opened,
            Err(error) => {
                failed.set(Some(AlreadyTold.into()));
                return explain(world, &error).map(|session| (session, None));
            }
        };
        world.hearing.muted = launch.no_sound;
        world.records = store.records();
        world.saving.notices = notices;
        world.saving.badly_named = trouble.inspect(|note| world.tell_teacher(note.to_string()));
        let student = launch.student_in(&world.records).map_err(|cause| failed.set(Some(cause))).ok()?;
        Some((start(world, student, launch.homework.flatten()), Some(Keeper::new(store))))
    };
    shell::run(begin, fullscreen)?;
    failure.take().map_or(Ok(()), Err)
}

fn empty_world(data_folder: &Path, zone: TimeZone) -> World {
    let clock = Clock { started: Instant::now(), read: Box::new(|_| jiff::Timestamp::now()), zone };
    World::new(&FEATURES, Records::default(), data_folder.to_owned(), clock, Uuid::new_v4().as_u64_pair().0)
}

/// Someone who started from a desktop icon sees no terminal, so they get a message in a window too.
fn needs_message_window() -> bool {
    !std::io::stderr().is_terminal() && has_display()
}

fn explain(world: World, error: &store::Error) -> Option<Session> {
    super::tell(error);
    let closes_itself = matches!(error, store::Error::InUse(_));
    let screen = Stopped { title: t!("cannot-start"), cause: error.to_string(), closes_itself };
    needs_message_window().then(|| showing(world, screen))
}

/// A process gets only one event loop, so the message's window needs a process of its own.
pub(super) fn after_crash(data_folder: &Path, had_window: bool) -> Failure {
    if had_window && needs_message_window() {
        let mut command = Command::new(std::env::current_exe().unwrap_or_default());
        let _ = command.args(["after-crash", "--data-dir"]).arg(data_folder).stderr(Stdio::null()).status();
    }
    Failure::Refused(crash_message(data_folder))
}

pub(super) fn show_crash_message(data_folder: &Path) -> Result<(), Failure> {
    let screen = Stopped { title: t!("crashed"), cause: crash_message(data_folder), closes_itself: false };
    let session = showing(empty_world(data_folder, TimeZone::UTC), screen);
    Ok(shell::run(|| Some((session, None)), false)?)
}

fn crash_message(data_folder: &Path) -> String {
    t!("crashed.explanation", log = ui::session::crash_log(data_folder).display().to_string())
}

fn showing(world: World, screen: Stopped) -> Session {
    Session::new(world, vec![(screen.boxed(), None)])
}

/// iced panics without one.
fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

//! The command line. Results go to stdout and messages to stderr; a failure exits non-zero and changes nothing.

mod console;
mod data;
mod devices;
mod doubles;
mod finding;
mod grid;
mod homework;
mod list;
mod quiz;
mod report;
mod roster;
mod sample;
mod say;
mod settling;
mod student;
mod waiting;
mod window;
mod word;
mod work;

use std::fmt::Display;
use std::io::{ErrorKind, Read, Write};
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use jiff::civil::Date;
use records::dates::{self, Lean};
use records::pin::Adult;
use store::Store;
use ui::Failure;

use self::window::Launch;
use crate::crash;
use crate::platform::school;

/// Spelling practice for children who use a switch, pen, gamepad or keyboard.
///
/// With no command, it opens the window.
#[derive(Parser)]
#[command(name = "wordwren", version)]
struct Arguments {
    /// Open at this child's home
    #[arg(long, value_name = "NAME")]
    student: Option<String>,
    /// Open straight into a homework file from school
    #[arg(long, value_name = "FILE", conflicts_with = "student", num_args = 0..=1)]
    homework: Option<Option<PathBuf>>,
    /// Start with speech and chimes off
    #[arg(long)]
    no_sound: bool,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
    /// The folder that holds the records [default: this user's data folder]
    #[arg(long, global = true, env = "WORDWREN_DATA_DIR", value_name = "DIR", hide_env_values = true)]
    data_dir: Option<PathBuf>,
    /// Print results as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Add, show, set up, import, merge and erase students
    #[command(subcommand)]
    Student(student::Command),
    /// Import, show and export word lists
    #[command(subcommand)]
    List(list::Command),
    /// Plan, show and print the work that is set
    #[command(subcommand)]
    Work(work::Command),
    /// Take work to a home computer, and bring the results back
    #[command(subcommand)]
    Homework(homework::Command),
    /// Split words into graphemes
    #[command(subcommand)]
    Word(word::Command),
    /// Save words as sound files, in the natural voice
    Say(say::Arguments),
    /// Write a progress report for the class or one child
    Report(report::Arguments),
    /// Write everything to one file
    Backup(data::Backup),
    /// Merge a backup into these records; nothing is removed
    Restore(data::Restore),
    /// Verify the records and mend what can be mended
    Check(data::Check),
    /// Share the class with other computers through a folder
    ClassFolder(data::Sharing),
    /// Show, watch and decode pens, gamepads and switch boxes
    #[command(subcommand)]
    Devices(devices::Command),
    /// Find the words on Word grid boards
    #[command(subcommand)]
    Grid(grid::Command),
    /// Mark typed answers as Quotations does
    #[command(subcommand)]
    Quiz(quiz::Command),
    /// Make a made-up class in an empty data folder
    Sample(sample::Arguments),
    /// Remove the teacher's PIN, and any assistant's
    ResetPin,
    /// Shows the message that follows a crash, which the crashed window cannot
    #[command(hide = true)]
    AfterCrash,
}

/// Why a command failed, in words for its user. `?` makes one from any error or `String`.
pub(crate) struct Error(Option<String>);

impl<E: Display> From<E> for Error {
    fn from(error: E) -> Self {
        Self(Some(error.to_string()))
    }
}

impl Error {
    /// The user has had the message, or has stopped reading.
    pub(crate) fn already_told() -> Self {
        Self(None)
    }
}

/// The options that every command has.
pub(crate) struct Common {
    data_dir: Option<PathBuf>,
    pub json: bool,
}

impl Common {
    pub(crate) fn data_folder(&self) -> Result<PathBuf, Error> {
        let usual = || {
            directories::ProjectDirs::from("", "", "Wordwren")
                .map(|folders| folders.data_local_dir().to_owned())
        };
        Ok(self.data_dir.clone().or_else(usual).ok_or_else(|| refusal!("no-data-folder"))?)
    }

    /// Reports any mending, and any loss that stands, on stderr.
    pub(crate) fn store(&self) -> Result<Store, Error> {
        let folder = self.data_folder()?;
        let (mut store, notices) = waiting::during(t!("waiting.opening"), || Store::open_briskly(folder))?;
        notices.iter().for_each(tell);
        if self.is_the_logins_own() {
            school::follow(&mut store).err().iter().for_each(tell);
        }
        Ok(store)
    }

    /// Other data, such as a made-up class, must never find its way into the school's class folder.
    fn is_the_logins_own(&self) -> bool {
        self.data_dir.is_none()
    }

    /// For a command that needs records, so that a mistyped folder is neither made nor taken for an empty class.
    pub(crate) fn existing_store(&self) -> Result<Store, Error> {
        self.lack_of_records()?.map_or_else(|| self.store(), |lack| Err(lack.into()))
    }

    /// The words to say so, if the data folder is not there.
    pub(crate) fn lack_of_records(&self) -> Result<Option<String>, Error> {
        let folder = self.data_folder()?;
        let is_missing = folder.try_exists().is_ok_and(|exists| !exists);
        Ok(is_missing.then(|| t!("no-records", folder = folder.display().to_string())))
    }

    /// Prints one of the two, as `--json` asks.
    pub(crate) fn result(&self, json: &impl serde::Serialize, plain: impl Display) -> Result<(), Error> {
        if self.json { print(serde_json::to_string(json)?) } else { print(plain) }
    }
}

/// A line on stdout, flushed. Unlike `println!`, it does not panic when the reader has gone.
pub(crate) fn print(line: impl Display) -> Result<(), Error> {
    let mut out = std::io::stdout().lock();
    writeln!(out, "{line}").and_then(|()| out.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Error::already_told(),
        _ => error.into(),
    })
}

/// A message on stderr.
pub(crate) fn tell(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "wordwren: {message}");
}

pub(crate) fn run() -> ExitCode {
    console::attach();
    let arguments = Arguments::parse();
    let common = Common { data_dir: arguments.data_dir.clone(), json: arguments.json };
    let folder = common.data_folder().unwrap_or_else(|_| std::env::temp_dir());
    crash::keep_log(ui::session::crash_log(&folder));
    let had_window = arguments.command.is_none();
    let outcome = std::panic::catch_unwind(AssertUnwindSafe(|| dispatch(arguments, &common)))
        .unwrap_or_else(|_| Err(window::after_crash(&folder, had_window)));
    let Err(Error(message)) = outcome else { return ExitCode::SUCCESS };
    message.iter().for_each(tell);
    ExitCode::FAILURE
}

fn dispatch(arguments: Arguments, common: &Common) -> Result<(), Error> {
    let Arguments { student, homework, no_sound, fullscreen, command, .. } = arguments;
    match command {
        None => window::open(Launch {
            data_folder: common.data_folder()?,
            is_the_logins_own: common.is_the_logins_own(),
            student,
            homework: homework.flatten(),
            no_sound,
            fullscreen,
        }),
        Some(_) if student.is_some() => Arguments::command()
            .error(clap::error::ErrorKind::ArgumentConflict, t!("student-flag-with-command"))
            .exit(),
        Some(Command::Student(command)) => student::run(command, common),
        Some(Command::List(command)) => list::run(command, common),
        Some(Command::Work(command)) => work::run(command, common),
        Some(Command::Homework(command)) => homework::run(command, common),
        Some(Command::Word(command)) => word::run(command, common),
        Some(Command::Say(arguments)) => say::run(arguments, common),
        Some(Command::Report(arguments)) => report::run(arguments, common),
        Some(Command::Backup(arguments)) => data::backup(arguments, common),
        Some(Command::Restore(arguments)) => data::restore(arguments, common),
        Some(Command::Check(arguments)) => data::check(arguments, common),
        Some(Command::ClassFolder(arguments)) => data::class_folder(arguments, common),
        Some(Command::Devices(command)) => devices::run(command, common),
        Some(Command::Grid(command)) => grid::run(command, common),
        Some(Command::Quiz(command)) => quiz::run(command, common),
        Some(Command::Sample(arguments)) => sample::run(arguments, common),
        Some(Command::ResetPin) => reset_pin(common),
        Some(Command::AfterCrash) => window::show_crash_message(&common.data_folder()?),
    }
}

fn reset_pin(common: &Common) -> Result<(), Error> {
    common.existing_store()?.commit(&Adult::Teacher.removal())?;
    common.result(&serde_json::json!({ "pin": false }), t!("pin-removed"))
}

fn today() -> Date {
    jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date()
}

fn day(text: &str, lean: Lean) -> Result<Date, Failure> {
    dates::read(text, today(), lean)?.ok_or_else(|| refusal!("reports-no-date"))
}

/// A text file, or with `-` standard input.
fn read_text(file: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    if file == Path::new("-") {
        std::io::stdin().take(import::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    } else {
        bytes = teacher::jobs::files::read(file)?;
    }
    Ok(import::decode(&bytes, None)?.text)
}

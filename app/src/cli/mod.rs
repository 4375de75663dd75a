//! The command line. Results go to stdout and messages to stderr; a failure exits non-zero and changes nothing.

mod console;
mod course;
mod data;
mod devices;
mod doubles;
mod fetch_voices;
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
mod sharing;
mod student;
mod waiting;
mod window;
mod word;
mod work;

use std::fmt::Display;
use std::io::{BufRead, ErrorKind, Read, Write};
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use directories::ProjectDirs;
use jiff::civil::Date;
use records::dates::{self, Lean};
use records::pin::Adult;
use store::Store;
use ui::Failure;

use crate::crash;
use crate::platform::school;

/// Spelling practice for children who use a switch, pen, gamepad or keyboard.
///
/// With no command, it opens the window.
#[derive(Parser)]
#[command(name = "wordwren", version)]
struct Arguments {
    #[command(flatten)]
    launch: window::Launch,
    #[command(flatten)]
    common: Common,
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
    /// Show the order of the units, or follow your own scheme
    #[command(subcommand)]
    Course(course::Command),
    /// Take work to a home computer, and bring the results back
    #[command(subcommand)]
    Homework(homework::Command),
    /// Split words into graphemes
    #[command(subcommand)]
    Word(word::Command),
    /// Save words as sound files, in the natural voice
    Say(say::Arguments),
    /// Download the natural voices (178 MB), if this copy of Wordwren came without them
    FetchVoices,
    /// Write a progress report for the class or one child
    Report(report::Arguments),
    /// Write everything to one file
    Backup {
        /// The file to write, such as class.wordwren
        file: PathBuf,
    },
    /// Merge a backup into these records; nothing is removed
    Restore {
        /// A backup, or an exported student
        file: PathBuf,
        /// If the file is damaged, restore whatever can be read
        #[arg(long)]
        salvage: bool,
        /// Restore a child who has been erased since [default: all such children]
        #[arg(long, value_name = "NAME", num_args = 0..=1)]
        bring_back: Option<Option<String>>,
    },
    /// Verify the records and mend what can be mended
    Check {
        /// Accept that lost records will not come back, so that backups replace older ones again
        #[arg(long)]
        dismiss: bool,
    },
    /// Share the class with other computers through a folder
    ClassFolder(sharing::Arguments),
    /// Show the codes with which other computers join the class
    Codes {
        /// Replace a lost code: a child's, or "classroom" [default: every code]
        #[arg(long, value_name = "NAME", num_args = 0..=1)]
        renew: Option<Option<String>>,
        /// Where the school serves the browser app for this class, so that cards can open it; "" for nowhere
        #[arg(long, value_name = "URL")]
        web_address: Option<String>,
    },
    /// Write the browser app's files, for a web server to serve
    Web {
        /// A folder that pupils cannot write to
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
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
    /// Remove this computer's PIN, and any assistant's, so that a new one can be chosen
    ResetPin,
    /// Shows the message that follows a crash, which the crashed window cannot
    #[command(hide = true)]
    AfterCrash,
}

/// A failure with nothing to add: the user has had the message, or has stopped reading.
#[derive(Debug, thiserror::Error)]
#[error("the command failed")]
struct AlreadyTold;

/// The options that every command has.
#[derive(Clone, clap::Args)]
struct Common {
    /// The folder that holds the records [default: this user's data folder]
    #[arg(long, global = true, env = "WORDWREN_DATA_DIR", value_name = "DIR", hide_env_values = true)]
    data_dir: Option<PathBuf>,
    /// Print results as JSON
    #[arg(long, global = true)]
    json: bool,
}

impl Common {
    fn data_folder(&self) -> Result<PathBuf, Failure> {
        let usual = || Some(ProjectDirs::from("", "", "Wordwren")?.data_local_dir().to_owned());
        self.data_dir.clone().or_else(usual).ok_or_else(|| refusal!("no-data-folder"))
    }

    /// Reports any mending, and any loss that stands, on stderr.
    fn store(&self) -> Result<Store, Failure> {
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
    fn existing_store(&self) -> Result<Store, Failure> {
        self.lack_of_records()?.map_or_else(|| self.store(), |lack| Err(Failure::Refused(lack)))
    }

    /// A dry run does not even make the data folder.
    fn store_unless_new(&self, is_dry_run: bool) -> Result<Option<Store>, Failure> {
        let is_new = std::fs::read_dir(self.data_folder()?).map_or(true, |mut files| files.next().is_none());
        if is_dry_run && is_new { Ok(None) } else { self.store().map(Some) }
    }

    /// The words to say so, if the data folder is not there.
    fn lack_of_records(&self) -> Result<Option<String>, Failure> {
        let folder = self.data_folder()?;
        let is_missing = folder.try_exists().is_ok_and(|exists| !exists);
        Ok(is_missing.then(|| t!("no-records", folder = folder.display().to_string())))
    }

    /// Prints one of the two, as `--json` asks.
    fn result(&self, json: &impl serde::Serialize, plain: impl Display) -> Result<(), Failure> {
        if self.json { print(serde_json::to_string(json)?) } else { print(plain) }
    }
}

/// A line on stdout, flushed. Unlike `println!`, it does not panic when the reader has gone.
fn print(line: impl Display) -> Result<(), Failure> {
    let mut out = std::io::stdout().lock();
    writeln!(out, "{line}").and_then(|()| out.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => AlreadyTold.into(),
        _ => error.into(),
    })
}

/// A message on stderr.
fn tell(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "wordwren: {message}");
}

pub(crate) fn run() -> ExitCode {
    console::attach();
    let Arguments { launch, common, command } = Arguments::parse();
    let folder = common.data_folder().unwrap_or_else(|_| std::env::temp_dir());
    crash::keep_log(ui::session::crash_log(&folder));

    let had_window = command.is_none();
    let outcome = std::panic::catch_unwind(AssertUnwindSafe(|| dispatch(command, launch, &common)));
    match outcome.unwrap_or_else(|_| Err(window::after_crash(&folder, had_window))) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Caused(cause)) if cause.is::<AlreadyTold>() => {}
        Err(failure) => tell(failure),
    }
    ExitCode::FAILURE
}

fn dispatch(command: Option<Command>, launch: window::Launch, common: &Common) -> Result<(), Failure> {
    let Some(command) = command else { return window::open(launch, common) };
    match command {
        _ if launch.student.is_some() => Arguments::command()
            .error(clap::error::ErrorKind::ArgumentConflict, t!("student-flag-with-command"))
            .exit(),
        Command::Student(command) => student::run(command, common),
        Command::List(command) => list::run(command, common),
        Command::Work(command) => work::run(command, common),
        Command::Course(command) => course::run(command, common),
        Command::Homework(command) => homework::run(command, common),
        Command::Word(command) => word::run(command, common),
        Command::Say(arguments) => say::run(arguments, common),
        Command::FetchVoices => fetch_voices::run(common),
        Command::Report(arguments) => report::run(arguments, common),
        Command::Backup { file } => data::backup(&file, common),
        Command::Restore { file, salvage, bring_back } => data::restore(&file, salvage, bring_back, common),
        Command::Check { dismiss } => data::check(dismiss, common),
        Command::ClassFolder(arguments) => sharing::class_folder(arguments, common),
        Command::Codes { renew, web_address } => sharing::codes(renew, web_address, common),
        Command::Web { folder } => web(&folder, common),
        Command::Devices(command) => devices::run(command, common),
        Command::Grid(command) => grid::run(command, common),
        Command::Quiz(command) => quiz::run(command, common),
        Command::Sample(arguments) => sample::run(arguments, common),
        Command::ResetPin => reset_pin(common),
        Command::AfterCrash => window::show_crash_message(&common.data_folder()?),
    }
}

fn reset_pin(common: &Common) -> Result<(), Failure> {
    common.existing_store()?.commit(&Adult::Teacher.removal())?;
    common.result(&serde_json::json!({ "pin": false }), t!("pin-removed"))
}

fn web(folder: &Path, common: &Common) -> Result<(), Failure> {
    teacher::jobs::web::write_site(folder)?;
    let path = folder.display().to_string();
    common.result(&serde_json::json!({ "folder": path }), t!("web-written", path = &path))
}

fn today() -> Date {
    jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date()
}

fn day(text: &str, lean: Lean) -> Result<Date, Failure> {
    dates::read(text, today(), lean)?.ok_or_else(|| refusal!("reports-no-date"))
}

/// A text file, or with `-` standard input.
fn read_text(file: &Path) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    if file == Path::new("-") {
        std::io::stdin().take(import::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    } else {
        bytes = teacher::jobs::files::read(file)?;
    }
    Ok(import::decode(&bytes, None)?.text)
}

/// Hands over each filled line of standard input as it comes, with its number.
fn for_each_input_line(mut answer: impl FnMut(&str, u64) -> Result<(), Failure>) -> Result<(), Failure> {
    for (line, number) in std::io::stdin().lock().split(b'\n').zip(1..) {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let texts = line.trim_start_matches('\u{feff}').split('\r').map(str::trim);
        texts.filter(|text| !text.is_empty()).try_for_each(|text| answer(text, number))?;
    }
    Ok(())
}

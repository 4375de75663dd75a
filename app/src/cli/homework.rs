//! `homework send`, `open` and `send-back`.

use std::path::{Path, PathBuf};

use child::wrong_code;
use jiff::Timestamp;
use records::homework;
use serde_json::json;
use sharing::homework::{mistyping, new_code};
use teacher::jobs::files::name_of;
use teacher::jobs::homework::{Opened, open_file};
use ui::Failure;

use super::Common;
use super::finding::find_student;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// At school: write one child's work and settings to a file, such as Otter.wordwren-homework, and show its code
    Send {
        name: String,
        file: PathBuf,
        /// Give the child a new homework code first
        #[arg(long)]
        renew: bool,
    },
    /// At home, take in homework; at school, take in its results
    Open {
        file: PathBuf,
        /// The child's homework code, which a home computer needs once
        #[arg(long)]
        code: Option<String>,
    },
    /// At home: write one child's results to a file, such as Otter.wordwren-results
    SendBack { name: String, file: PathBuf },
}

pub(super) fn run(command: Command, common: &Common) -> Result<(), Failure> {
    match command {
        Command::Send { name, file, renew } => send(&name, &file, renew, common),
        Command::Open { file, code } => open(&file, code.as_deref(), common),
        Command::SendBack { name, file } => send_back(&name, &file, common),
    }
}

fn send(name: &str, file: &Path, renew: bool, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let records = store.records();
    let student = find_student(&records, name)?;
    if renew {
        store.commit(&[new_code(&records, student.id)])?;
    }
    store.export(student.id, file, &homework::going_home(&records, student))?;
    let (path, code) =
        (file.display().to_string(), homework::code(&store.records(), student.id).unwrap_or_default());
    let told = [t!("homework-saved", count = 1, path = &path), t!("homework-code.is", code = &code)];
    common.result(&json!({ "file": path, "code": code }), told.join(" "))
}

fn open(file: &Path, code: Option<&str>, common: &Common) -> Result<(), Failure> {
    let mut store = common.store()?;
    let (kind, told) = match (open_file(&mut store, file, code)?, code) {
        (Opened::Homework(_), _) => ("homework", t!("homework-ready")),
        (Opened::Results(told), _) => ("results", told),
        (Opened::Locked, Some(code)) => return Err(wrong_code(mistyping(code))),
        (Opened::Locked, None) if homework::is_at_school(&store.records()) => {
            return Err(refusal!("homework-code.not-ours", name = name_of(file)));
        }
        (Opened::Locked, None) => return Err(refusal!("homework-code.not-given", name = name_of(file))),
    };
    common.result(&json!({ "opened": kind }), told)
}

fn send_back(name: &str, file: &Path, common: &Common) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    let student = find_student(&store.records(), name)?.clone();
    store.export(student.id, file, &homework::going_back(&student, Timestamp::now()))?;
    let path = file.display().to_string();
    common.result(&json!({ "file": path }), t!("homework-saved", count = 1, path = &path))
}

//! `homework send`, `open` and `send-back`.

use std::path::PathBuf;

use jiff::Timestamp;
use records::homework;
use serde_json::json;
use teacher::jobs::homework::{Opened, open_file};
use ui::Failure;

use super::Common;
use super::finding::find_student;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// At school: write one child's work and settings to a file, such as Otter.wordwren-homework
    Send { name: String, file: PathBuf },
    /// At home, take in homework; at school, take in its results
    Open { file: PathBuf },
    /// At home: write one child's results to a file, such as Otter.wordwren-results
    SendBack { name: String, file: PathBuf },
}

pub(super) fn run(command: Command, common: &Common) -> Result<(), Failure> {
    let (name, file, is_back) = match command {
        Command::Send { name, file } => (name, file, false),
        Command::SendBack { name, file } => (name, file, true),
        Command::Open { file } => {
            let mut store = common.store()?;
            let (kind, told) = match open_file(&mut store, &file)? {
                Opened::Homework(_) => ("homework", t!("homework-ready")),
                Opened::Results(told) => ("results", told),
            };
            return common.result(&json!({ "opened": kind }), told);
        }
    };
    let mut store = common.existing_store()?;
    let student = find_student(&store.records(), &name)?.clone();
    let extract = match is_back {
        true => homework::going_back(&student, Timestamp::now()),
        false => homework::going_home(&store.records(), &student),
    };
    store.export(student.id, &file, &extract)?;
    let path = file.display().to_string();
    common.result(&json!({ "file": path }), t!("homework-saved", count = 1, path = &path))
}

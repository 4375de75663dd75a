//! What a first fetch from the class folder costs, for a child's card and for staff.
//!
//! It runs the release binary under GNU time, prints each figure beside its goal, and fails if one is missed.

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use wordwren_tests::command::{Commands, binary};
use wordwren_tests::goals::{NO_GOAL, Table, bytes_under};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// A class of 30 that has been shared, and its codes.
fn shared_class(days: &str) -> Fallible<(Commands, Value)> {
    let teacher = Commands::default();
    teacher.run(&["sample", "--students", "30", "--days", days]);
    std::fs::create_dir(teacher.file("school"))?;
    teacher.run(&["class-folder", "school"]);
    let codes = teacher.json(&["codes"]);
    Ok((teacher, codes))
}

/// CPU-seconds, and the megabytes that the data folder then takes.
fn first_fetch(place: &Path, code: &Value) -> Fallible<(f64, f64)> {
    let computer = Commands::default();
    let mut time = Command::new("time");
    time.args(["-f", "%U %S"]).arg(binary()).arg("class-folder").arg(place);
    time.args(["--code", code.as_str().ok_or("there is no such code")?]);
    let output = time.arg("--data-dir").arg(computer.data_dir()).output()?;
    let said = String::from_utf8(output.stderr)?;
    let (user, system) =
        said.trim().split_once(' ').filter(|_| output.status.success()).ok_or(said.as_str())?;
    Ok((user.parse::<f64>()? + system.parse::<f64>()?, bytes_under(&computer.data_dir()) as f64 / 1e6))
}

/// The middle of three runs for each class. They take turns, since the machine's speed drifts over minutes.
fn staff_fetches(classes: [&(Commands, Value); 2]) -> Fallible<[f64; 2]> {
    let mut runs = [Vec::new(), Vec::new()];
    for _ in 0..3 {
        for ((teacher, codes), own) in classes.into_iter().zip(&mut runs) {
            own.push(first_fetch(&teacher.file("school"), &codes["staff"])?.0);
        }
    }
    runs.iter_mut().for_each(|own| own.sort_by(f64::total_cmp));
    Ok(runs.map(|own| own[1]))
}

fn main() -> Fallible<()> {
    let (mut table, (teacher, codes)) = (Table::default(), shared_class("190")?);
    let (mut slowest, mut largest) = (0.0_f64, 0.0_f64);
    for child in codes["children"].as_array().ok_or("there are no cards")? {
        let (seconds, megabytes) = first_fetch(&teacher.file("school"), &child["code"])?;
        (slowest, largest) = (slowest.max(seconds), largest.max(megabytes));
    }
    table.row("A year's class folder", bytes_under(&teacher.file("school")) as f64 / 1e6, NO_GOAL, "MB");
    table.row("The slowest of 30 cards", slowest, 0.5, "s");
    table.row("The largest of their data folders", largest, NO_GOAL, "MB");
    let [year, ten_years] = staff_fetches([&(teacher, codes), &shared_class("1900")?])?;
    table.row("Staff, a year", year, NO_GOAL, "s");

    table.row("Staff, ten years against one", ten_years / year, 11.0, "x");
    Ok(table.finish()?)
}

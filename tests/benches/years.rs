//! What a year's records cost, and ten times as many: reports, the data folder, quitting and a long list of children.
//!
//! It runs the release binary under GNU time, and in a real window. It prints each figure beside its goal, and fails
//! if one is missed. Arguments such as `30x190` replace the larger classes.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use lessons::Attempt;
use records::{Change, Student, kinds};
use store::Store;
use wordwren_tests::command::binary;
use wordwren_tests::goals::{NO_GOAL, Table, bytes_under};
use wordwren_tests::window::Window;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

const FORMATS: [&str; 3] = ["html", "csv", "json"];

fn made_up(size: &str) -> Fallible<Window> {
    let (children, days) = size.split_once('x').ok_or("write a size as 30x190")?;
    let window = Window::new();
    window.command(&["sample", "--students", children, "--days", days]);
    Ok(window)
}

fn report(window: &Window, format: &str) -> Fallible<(f64, f64)> {
    report_after(window, format, |_| Ok(()))
}

/// Every child does their last week's work again.
fn add_a_week(folder: &Path) -> Fallible<()> {
    let mut store = Store::open(folder)?.0;
    for student in store.records().students() {
        let attempts = store.attempts(student.id)?;
        let again = |it: &Attempt| Change::Record(Attempt { id: uuid::Uuid::new_v4(), ..it.clone() });
        store.commit(&Vec::from_iter(attempts.iter().rev().take(attempts.len() * 5 / 190).map(again)))?;
    }
    Ok(())
}

/// Seconds and megabytes, the middle of three runs.
fn report_after(window: &Window, format: &str, change: fn(&Path) -> Fallible<()>) -> Fallible<(f64, f64)> {
    let mut runs = Vec::new();
    for _ in 0..3 {
        change(&window.data_dir())?;
        let mut time = Command::new("time");
        time.args(["-f", "%e %M"]).arg(binary()).args(["report", "--data-dir"]).arg(window.data_dir());
        let output =
            time.arg("--output").arg(window.home().join("report").with_extension(format)).output()?;
        let said = String::from_utf8(output.stderr)?;
        let figures =
            said.lines().last().and_then(|line| line.split_once(' ')).filter(|_| output.status.success());
        let (seconds, kilobytes) = figures.ok_or(said.as_str())?;
        runs.push((seconds.parse::<f64>()?, kilobytes.parse::<f64>()? / 1000.0));
    }
    runs.sort_by(|one, other| one.0.total_cmp(&other.0));
    Ok(runs[1])
}

fn megabytes_with_five_backups(folder: &Path) -> Fallible<f64> {
    let (mut store, _) = Store::open(folder)?;
    for month in 1..=5 {
        store.commit(&[kinds::damage_notes::at().put(&vec![month.to_string()])])?;
        store.back_up_daily(jiff::civil::date(2020, month, 1))?;
    }
    drop(store);
    Ok(bytes_under(folder) as f64 / 1e6)
}

fn seconds_to_quit_during_the_backup(window: &mut Window) -> f64 {
    window.launch(&[]);
    window.wait_for("Teacher");
    let is_backing_up =
        || fs::read_dir(window.data_dir().join("backups")).is_ok_and(|files| files.count() > 0);
    while !is_backing_up() {
        std::thread::sleep(Duration::from_millis(50));
    }
    let began = Instant::now();
    window.key("alt+x");
    window.wait_for_exit();
    began.elapsed().as_secs_f64()
}

/// From a click on the button until the screen reader has what it leads to. Reading its tree is counted too.
fn seconds_from(window: &Window, button: &str, to: &str) -> f64 {
    let button = window.wait_for(button).centre();
    // As long as a teacher takes to find it.
    std::thread::sleep(Duration::from_secs(1));
    let began = Instant::now();
    window.click_at(button);
    window.wait_for(to);
    began.elapsed().as_secs_f64()
}

fn seconds_to_show_the_report(window: &mut Window) -> f64 {
    window.launch(&[]);
    window.open_teachers_screens("Teacher");
    let once = || {
        let seconds = seconds_from(window, "Reports", "At a glance");
        window.click("Back");
        seconds
    };
    // The first waits for the check and the backup that follow a start.
    let seconds = [once(), once()][1];
    window.kill();
    seconds
}

fn seconds_to_show(children: usize) -> Fallible<f64> {
    let mut window = Window::new();
    let child = |number| Change::AddStudent(Student::new(format!("Otter {number:04}"), "🦦"));
    Store::open(window.data_dir())?.0.commit(&Vec::from_iter((0..children).map(child)))?;
    window.launch(&[]);
    window.open_teachers_screens("Teacher");
    Ok(seconds_from(&window, "Children", "Add a child"))
}

fn main() -> Fallible<()> {
    let mut larger = Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    if larger.is_empty() {
        larger = ["300x190", "30x1900"].map(String::from).into();
    }
    let (mut table, mut year) = (Table::default(), made_up("30x190")?);
    let usual = FORMATS.map(|format| report(&year, format)).into_iter().collect::<Fallible<Vec<_>>>()?;
    for (format, (seconds, megabytes)) in FORMATS.iter().zip(&usual) {
        // The other two hold every attempt, and so grow with the history.
        table.row(&format!("30x190 {format}"), *seconds, if *format == "html" { 0.5 } else { NO_GOAL }, "s");
        table.row("", *megabytes, 80.0, "MB");
    }
    table.row(
        "30x190 data folder, with five backups",
        megabytes_with_five_backups(&year.data_dir())?,
        300.0,
        "MB",
    );
    table.row("30x190 on screen", seconds_to_show_the_report(&mut year), 0.25, "s");
    let uncached = |folder: &Path| Ok(fs::remove_dir_all(folder.join(store::CACHE_FOLDER))?);
    table.row("30x190 html, with no cache", report_after(&year, "html", uncached)?.0, NO_GOAL, "s");
    table.row("30x190 html, after a week's work", report_after(&year, "html", add_a_week)?.0, 0.5, "s");
    for size in larger {
        let mut window = made_up(&size)?;
        for (format, (usual, _)) in FORMATS.iter().zip(&usual) {
            let (seconds, megabytes) = report(&window, format)?;
            table.row(&format!("{size} {format}, against 30x190"), seconds / usual, 11.0, "x");
            table.row("", megabytes, 200.0, "MB");
        }
        table.row(
            &format!("{size} quitting during the backup"),
            seconds_to_quit_during_the_backup(&mut window),
            1.0,
            "s",
        );
    }
    table.row("Children, 5,000 of them, screen reader on", seconds_to_show(5000)?, 0.3, "s");
    Ok(table.finish()?)
}

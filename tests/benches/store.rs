//! Start-up and saving, with a year of a class's work and with ten times that.
//!
//! `cargo bench -p wordwren-tests --bench store [-- STUDENTS...]`. It fails if a budget is missed.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use lessons::{Attempt, ListId, Pick, ScanPress, Setup, Word, WordList};
use records::{Change, Student, kinds};
use store::Store;
use uuid::Uuid;

const DAYS: i64 = 190;
const WORDS_A_DAY: usize = 10;
const START_UP_BUDGET: Duration = Duration::from_millis(300);
const SAVE_BUDGET: Duration = Duration::from_millis(5);

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Scanned, since that records the most about each letter.
fn attempt(student: Uuid, day: i64) -> Change {
    let word = "friend";
    let pick = |letter: char| Pick {
        key: letter.into(),
        at: 7.5,
        steps: 6,
        waited: 6.0,
        presses: vec![ScanPress { after: 0.625, of: 1.5 }; 2],
        ..Pick::default()
    };
    Change::Record(Attempt {
        id: Uuid::new_v4(),
        student,
        at: Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * (20_000 + day)),
        activity: "spelling".into(),
        target: word.into(),
        entered: word.into(),
        correct: true,
        seconds: 45.0,
        access: "scan".into(),
        setup: Setup { scan_mode: "auto".into(), interval: 1.5, ..Setup::default() },
        picks: word.chars().map(pick).collect(),
        ..Attempt::default()
    })
}

/// A list a week for every thirty children, each assigned to all thirty, and every day's words.
fn fill(folder: &Path, size: usize) -> Fallible<Vec<Student>> {
    let (mut store, _) = Store::open(folder)?;
    let students: Vec<_> = (0..size).map(|number| Student::new(format!("Otter {number}"), "🦦")).collect();
    store.commit(&students.iter().cloned().map(Change::AddStudent).collect::<Vec<_>>())?;
    for day in 0..DAYS {
        let mut changes = Vec::new();
        for (number, class) in students.chunks(30).enumerate().filter(|_| day % 5 == 0) {
            let name = format!("Class {number}, week {}", day / 5);
            let word = Word { sentence: "My friend lives by the river.".into(), ..Word::new("friend") };
            changes.extend(class.iter().map(|child| kinds::grid_request::at(child.id, &name).put(&name)));
            changes.push(Change::SaveList(WordList {
                id: ListId(name.clone()),
                name,
                words: vec![word; 20],
            }));
        }
        changes
            .extend(students.iter().flat_map(|child| (0..WORDS_A_DAY).map(move |_| attempt(child.id, day))));
        store.commit(&changes)?;
    }
    Ok(students)
}

/// Prints the median, 95th percentile and worst of `runs` timings, and returns the 95th percentile.
fn time<T>(what: &str, runs: usize, mut work: impl FnMut() -> Result<T, store::Error>) -> Fallible<Duration> {
    let mut times = Vec::new();
    for _ in 0..runs {
        let began = Instant::now();
        let _kept_until_timed = work()?;
        times.push(began.elapsed());
    }
    times.sort();
    let [median, usual, worst] = [runs / 2, runs * 95 / 100, runs - 1].map(|place| times[place]);
    println!("  {what:<24} median {median:>9.2?}   95% {usual:>9.2?}   worst {worst:>9.2?}   of {runs}");
    Ok(usual)
}

fn measure(size: usize) -> Fallible<bool> {
    // The system's temporary folder is often in memory, where syncing costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    println!("{size} children, {DAYS} days, {} attempts", size * DAYS as usize * WORDS_A_DAY);
    let students = fill(folder.path(), size)?;
    let start_up = time("start-up", 10, || Store::open(folder.path()))?;
    let (mut store, _) = Store::open(folder.path())?;
    let mut turns = students.iter().cycle().map(|child| child.id);
    let save =
        time("save an attempt", 500, || store.commit(&[attempt(turns.next().unwrap_or_default(), DAYS)]))?;
    time("one child's attempts", 10, || store.attempts(turns.next().unwrap_or_default()))?;
    time("check everything", 1, || store.check())?;
    time("erase a child", 1, || store.commit(&[Change::EraseStudent(students[0].id)]))?;
    println!(
        "  journal: {} MB",
        std::fs::metadata(folder.path().join("journal.wordwren"))?.len() / 1_000_000
    );
    Ok(start_up < START_UP_BUDGET && save < SAVE_BUDGET)
}

fn main() -> Fallible<()> {
    let asked: Vec<usize> =
        std::env::args().filter_map(|word| word.parse().ok()).filter(|size| *size > 0).collect();
    let mut within_budget = true;
    for size in if asked.is_empty() { vec![30, 300] } else { asked } {
        within_budget &= measure(size)?;
    }
    if within_budget { Ok(()) } else { Err("start-up or saving is over its budget".into()) }
}

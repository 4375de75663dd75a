//! `sample`.

use std::sync::atomic::{AtomicUsize, Ordering};

use jiff::tz::TimeZone;
use records::{Change, Records, kinds};
use teacher::report::{self, Scope};
use teacher::sample::Sample;
use ui::Failure;

use super::{Common, tell, waiting};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// How many children
    #[arg(long, value_name = "N", default_value_t = Sample::USUAL_STUDENTS, value_parser = clap::value_parser!(u16).range(1..=1000))]
    students: u16,
    /// How many school days, ending yesterday
    #[arg(long, value_name = "N", default_value_t = Sample::USUAL_DAYS, value_parser = clap::value_parser!(u16).range(1..=2000))]
    days: u16,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<(), Failure> {
    let mut store = common.store()?;
    let (folder, records) = (store.folder().display().to_string(), store.records());
    let unfinished = kinds::unfinished_sample::at();
    let (today, days) = match unfinished.read(&records)? {
        Some(begun) => begun,
        None if records == Records::default() => (super::today(), arguments.days),
        None => return Err(refusal!("sample-not-empty", folder = folder)),
    };
    if days != arguments.days {
        tell(t!("sample-resumed", days = days));
    }
    store.commit(&[unfinished.put(&(today, days))])?;
    let (sample, made) = (Sample::new(days, today, TimeZone::system()), AtomicUsize::new(0));
    let count = || (made.load(Ordering::Relaxed), arguments.students.into());
    let mut attempts = 0;
    // A child at a time, so that a large class never has to fit in memory. Attempts that are there already stay.
    waiting::counting(t!("waiting.sample"), count, || {
        sample.class(arguments.students).enumerate().try_for_each(|(children, changes)| {
            attempts += changes.iter().filter(|change| matches!(change, Change::Record(_))).count();
            made.store(children, Ordering::Relaxed);
            store.commit(&changes)
        })
    })?;
    store.commit(&[unfinished.remove()])?;
    // In a real class, the reports of the year would have read all but the latest attempts.
    let scope = Scope::everything(today, TimeZone::system());
    let snapshot = report::read(&mut store, None, &scope)?;
    waiting::counting(t!("waiting.report"), || snapshot.progress(), || snapshot.catch_up(&scope))?;
    let json = serde_json::json!({ "students": arguments.students, "days": days, "attempts": attempts });
    common
        .result(&json, t!("sample-made", students = arguments.students, attempts = attempts, folder = folder))
}

//! `sample`.

use std::sync::atomic::{AtomicUsize, Ordering};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use store::{Change, Class};

use super::{Common, Failure, tell, waiting};
use crate::registry::FEATURES;
use crate::report::{self, Scope};
use crate::sample::Sample;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// How many children
    #[arg(long, value_name = "N", default_value_t = Sample::USUAL_STUDENTS, value_parser = clap::value_parser!(u16).range(1..=1000))]
    students: u16,
    /// How many school days, ending yesterday
    #[arg(long, value_name = "N", default_value_t = Sample::USUAL_DAYS, value_parser = clap::value_parser!(u16).range(1..=2000))]
    days: u16,
}

/// The setting of this computer that holds the day and the number of days, until the class is whole.
const UNFINISHED: &str = "unfinished-sample";

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<(), Failure> {
    let mut store = common.store()?;
    let (folder, class) = (store.folder().display().to_string(), store.class());
    let (today, days) = match class.machine::<(Date, u16)>(UNFINISHED) {
        Some(begun) => begun,
        None if class == Class::default() => (super::today(), arguments.days),
        None => return Err(t!("sample-not-empty", folder = folder).into()),
    };
    if days != arguments.days {
        tell(t!("sample-resumed", days = days));
    }
    store.commit(&[Change::put_machine(UNFINISHED, &(today, days))])?;
    let (sample, made) =
        (Sample::new(days, today, TimeZone::system(), FEATURES.plays()), AtomicUsize::new(0));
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
    store.commit(&[Change::put_machine(UNFINISHED, &())])?;
    // In a real class, the reports of the year would have read all but the latest attempts.
    let scope = Scope::everything(today, TimeZone::system());
    let records = report::read(&mut store, None, &scope)?;
    waiting::counting(t!("waiting.report"), || records.progress(), || records.catch_up(&scope))?;
    let json = serde_json::json!({ "students": arguments.students, "days": days, "attempts": attempts });
    common
        .result(&json, t!("sample-made", students = arguments.students, attempts = attempts, folder = folder))
}

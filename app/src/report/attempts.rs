//! A child's attempts themselves, for the parts of a report that list them. Figures need only the ledger.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::Attempt;
use lessons::progress::{Counted, Games, Summary, Try};
use store::History;

use super::Error;

pub(super) struct Attempts<'a> {
    pub history: History<'a>,
    pub zone: &'a TimeZone,
}

pub(crate) struct InFull<'a> {
    /// One for each of the summary's.
    pub tries: Vec<Try<'a>>,
    pub games: Games<'a>,
}

impl Attempts<'_> {
    /// One at a time, each with its day, and for a try at a word the close reading of it.
    pub(super) fn each(
        &self,
        summary: &Summary,
        mut visit: impl FnMut(Date, &Attempt, Option<&Try>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        summary.attempts.iter().try_for_each(|counted| {
            let attempt = self.fetch(counted)?;
            visit(counted.day, &attempt, counted.read(&attempt).as_ref())
        })
    }

    /// Those that are `wanted`, all in memory at once.
    pub(super) fn in_full<T>(
        &self,
        summary: &Summary,
        wanted: fn(&Counted) -> bool,
        read: impl FnOnce(&InFull) -> T,
    ) -> Result<T, Error> {
        let counted = || summary.attempts.iter().filter(|counted| wanted(counted));
        let whole = counted().map(|counted| self.fetch(counted)).collect::<Result<Vec<_>, _>>()?;
        let dated = Vec::from_iter(counted().map(|counted| counted.day).zip(&whole));
        let tries = counted().zip(&whole).filter_map(|(counted, attempt)| counted.read(attempt)).collect();
        Ok(read(&InFull { tries, games: Games::new(&dated, self.zone) }))
    }

    fn fetch(&self, counted: &Counted) -> Result<Attempt, Error> {
        // It was read once, to be counted.
        Ok(self.history.attempt(counted.id)?.unwrap_or_default())
    }
}

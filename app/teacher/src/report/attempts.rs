//! A child's attempts themselves, for the parts of a report that list them. Figures need only the ledger.

use std::io::Write;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use lessons::Attempt;
use lessons::progress::{Counted, Games, Summary, Try};
use lessons::reading::Reading;
use rayon::prelude::*;
use store::ChildsAttempts;

use super::Error;

const BATCH: usize = 64;
/// How many batches a thread makes, on average, before they are all written.
const BATCHES_AHEAD: usize = 4;

pub(super) struct Attempts<'a> {
    pub history: ChildsAttempts<'a>,
    pub zone: &'a TimeZone,
}

pub(crate) struct InFull<'a> {
    /// One for each of the summary's.
    pub tries: Vec<(Try<'a>, Reading<'a>)>,
    pub games: Games<'a>,
}

impl Attempts<'_> {
    /// Writes the `text` of them all, made a batch at a time on every core. It is told which batch is the first.
    pub(super) fn write(
        summary: &Summary,
        out: &mut impl Write,
        text: impl Fn(&[Counted], bool) -> Result<Vec<u8>, Error> + Sync,
    ) -> Result<(), Error> {
        let at_once = BATCH * BATCHES_AHEAD * rayon::current_num_threads();
        for (round, attempts) in summary.attempts.chunks(at_once).enumerate() {
            let batches = attempts.par_chunks(BATCH).enumerate();
            let texts = batches.map(|(index, batch)| text(batch, round == 0 && index == 0));
            for text in texts.collect::<Result<Vec<_>, _>>()? {
                out.write_all(&text)?;
            }
        }
        Ok(())
    }

    /// One at a time, each with its day, and for a try at a word the close reading of it.
    pub(super) fn each(
        &self,
        batch: &[Counted],
        mut visit: impl FnMut(Date, &Attempt, Option<&(Try, Reading)>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        batch.iter().try_for_each(|counted| {
            let attempt = self.fetch(counted)?;
            visit(counted.day, &attempt, read(counted, &attempt).as_ref())
        })
    }

    /// Those that are `wanted`, all in memory at once.
    pub(super) fn in_full<T>(
        &self,
        summary: &Summary,
        wanted: fn(&Counted) -> bool,
        make: impl FnOnce(&InFull) -> T,
    ) -> Result<T, Error> {
        let counted = || summary.attempts.iter().filter(|counted| wanted(counted));
        let whole = counted().map(|counted| self.fetch(counted)).collect::<Result<Vec<_>, _>>()?;
        let dated = Vec::from_iter(counted().map(|counted| counted.day).zip(&whole));
        let tries = counted().zip(&whole).filter_map(|(counted, attempt)| read(counted, attempt)).collect();
        Ok(make(&InFull { tries, games: Games::new(&dated, self.zone) }))
    }

    fn fetch(&self, counted: &Counted) -> Result<Attempt, Error> {
        // It was read once, to be counted.
        Ok(self.history.attempt(counted.id)?.unwrap_or_default())
    }
}

fn read<'a>(counted: &Counted<'a>, attempt: &'a Attempt) -> Option<(Try<'a>, Reading<'a>)> {
    let tried = counted.tried?;
    Some((tried, tried.read(attempt)?))
}

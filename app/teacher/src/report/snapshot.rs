//! Works through a report's children one at a time, on every core, so that only a few are ever in memory.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use lessons::ListId;
use lessons::progress::{Filter, Ledger};
use rayon::prelude::*;
use records::late_comers::LateComers;
use records::{Records, Student, slips};
use store::{ChildsAttempts, Store, StoredAttempts};
use uuid::Uuid;

use super::attempts::Attempts;
use super::misses::Diagnoses;
use super::pupil::{self, Pupil};
use super::{Child, Error, Scope};

/// The stored size of all the children who are worked on at once. A report's memory grows with it.
const MOST_BYTES_AT_ONCE: u64 = 160 << 20;
/// The same for a report that lists attempts, which takes about twice the memory for each child.
const MOST_BYTES_LISTED_AT_ONCE: u64 = MOST_BYTES_AT_ONCE / 2;

/// The records as they stood when a report was asked for. It does not hold the store.
#[derive(Debug)]
pub struct Snapshot {
    records: Records,
    late_comers: LateComers,
    students: Vec<Uuid>,
    stored_attempts: StoredAttempts,
    /// It was asked for by set, however few that has.
    pub(super) is_class: bool,
    done: AtomicUsize,
    has_unreadable: AtomicBool,
}

/// What a child's part of a report is worked out from.
struct Source<'a> {
    student: &'a Student,
    ledger: Ledger,
    attempts: Attempts<'a>,
}

/// One student's records, or with `None` those of the scope's children.
pub fn read(store: &mut Store, only: Option<Uuid>, scope: &Scope) -> Result<Snapshot, store::Error> {
    let records = store.records();
    let students =
        only.map_or_else(|| scope.among.children(&records), |only| Vec::from_iter(records.student(only)));
    let students = Vec::from_iter(students.into_iter().map(|student| student.id));
    let stored_attempts = store.stored_attempts(&students)?;
    let (done, has_unreadable) = Default::default();
    Ok(Snapshot {
        records,
        late_comers: store.late_comers()?,
        students,
        stored_attempts,
        is_class: only.is_none(),
        done,
        has_unreadable,
    })
}

impl Snapshot {
    /// How many children have been worked through, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.done.load(Ordering::Relaxed), self.students.len())
    }

    /// Why results may be missing. It knows of attempts that cannot be read only once it has met them.
    pub fn caveat(&self) -> Option<String> {
        let unreadable = self.has_unreadable.load(Ordering::Relaxed).then(|| t!("report-records-unreadable"));
        self.records.loss().map(|_| t!("report-records-lost")).or(unreadable)
    }

    /// A list that is gone can still be reported on, by the name that its attempts give it.
    pub fn deleted_list(&self, name: &str, scope: &Scope) -> Option<(ListId, String)> {
        let name = name.trim().to_lowercase();
        self.students.iter().rev().find_map(|student| {
            let ledger = self.ledger(*student, &self.stored_attempts.of(*student)).ok()?;
            let all = ledger.summary(&[], &Filter::default(), &scope.zone, scope.today);
            let tried = all.tries.iter().rfind(|tried| tried.list_name().to_lowercase() == name)?;
            Some((ListId(tried.list()?.to_owned()), tried.list_name().to_owned()))
        })
    }

    /// Does now what the next report would have to: reads whatever no report has read yet.
    pub fn catch_up(&self, scope: &Scope) -> Result<(), Error> {
        self.each(scope, |_, _| Ok(())).map(drop)
    }

    /// What `work` makes of each child, in their order.
    pub(super) fn each<T: Send>(
        &self,
        scope: &Scope,
        work: impl Fn(&Child, &Attempts) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let diagnoses = Diagnoses::recall(self.stored_attempts.cache(), &self.records);
        let work_on = |id: &Uuid| {
            let source = self.source(*id, scope)?;
            let made = work(&self.child(&source, scope, &diagnoses), &source.attempts);
            self.done.fetch_add(1, Ordering::Relaxed);
            made
        };
        // A thread holds one child at a time, so batches are needed only if a child on every thread is too much.
        let at_once = self.at_once(MOST_BYTES_AT_ONCE);
        let batch = if at_once < rayon::current_num_threads() { at_once } else { usize::MAX };
        let mut made = Vec::new();
        for ids in self.students.chunks(batch) {
            made.extend(ids.par_iter().with_max_len(1).map(work_on).collect::<Result<Vec<T>, Error>>()?);
        }
        diagnoses.keep(self.stored_attempts.cache());
        Ok(made)
    }

    /// Prepares a few children at a time on every core, and then writes each of them in their order.
    pub(super) fn write_each<T: Send>(
        &self,
        scope: &Scope,
        prepare: impl Fn(&Child, &Attempts) -> Result<T, Error> + Sync,
        mut write: impl FnMut(&Child, &Attempts, T) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let diagnoses = Diagnoses::recall(self.stored_attempts.cache(), &self.records);
        for ids in self.students.chunks(self.at_once(MOST_BYTES_LISTED_AT_ONCE)) {
            let sources: Vec<Source> =
                ids.par_iter().map(|id| self.source(*id, scope)).collect::<Result<_, _>>()?;
            let prepared = sources.par_iter().map(|source| {
                let child = self.child(source, scope, &diagnoses);
                prepare(&child, &source.attempts).map(|made| (child, &source.attempts, made))
            });
            for (child, attempts, made) in prepared.collect::<Result<Vec<_>, _>>()? {
                write(&child, attempts, made)?;
                self.done.fetch_add(1, Ordering::Relaxed);
            }
        }
        diagnoses.keep(self.stored_attempts.cache());
        Ok(())
    }

    fn source<'a>(&'a self, id: Uuid, scope: &'a Scope) -> Result<Source<'a>, store::Error> {
        let student = self.records.student(id).ok_or(store::Error::NoSuchStudent)?;
        let history = self.stored_attempts.of(id);
        Ok(Source {
            student,
            ledger: self.ledger(id, &history)?,
            attempts: Attempts { history, zone: &scope.zone },
        })
    }

    fn child<'a>(&self, source: &'a Source, scope: &Scope, diagnoses: &Diagnoses) -> Child<'a> {
        let Source { student, ledger, .. } = source;
        let work = pupil::work(&self.records, student, scope.today);
        let summary = ledger.summary(&work, &scope.filter, &scope.zone, scope.today);
        (Pupil::new(&self.records, &self.late_comers, student, ledger, &summary, scope, diagnoses), summary)
    }

    fn ledger(&self, student: Uuid, history: &ChildsAttempts) -> Result<Ledger, store::Error> {
        let (cache, name) = (self.stored_attempts.cache(), student.to_string());
        let mut ledger: Ledger = cache.recall(&name).unwrap_or_default();
        let read = |id| {
            let attempt = history.attempt(id)?;
            self.has_unreadable.fetch_or(attempt.is_none(), Ordering::Relaxed);
            Ok::<_, store::Error>(attempt)
        };
        if ledger.catch_up(history.versions(), slips::overruled(&self.records, student), read)? {
            cache.keep(&name, &ledger);
        }
        Ok(ledger)
    }

    fn at_once(&self, most_bytes: u64) -> usize {
        let largest = self.students.iter().map(|id| self.stored_attempts.bytes(*id)).max().unwrap_or(0);
        ((most_bytes / largest.max(1)) as usize).clamp(1, rayon::current_num_threads())
    }
}

//! Works through a report's children one at a time, on every core, so that only a few are ever in memory.

use std::sync::atomic::{AtomicUsize, Ordering};

use lessons::ListId;
use lessons::progress::{Filter, Goal, Ledger};
use rayon::prelude::*;
use store::{Class, Histories, History, Store, Student};
use uuid::Uuid;

use super::attempts::Attempts;
use super::misses::Diagnoses;
use super::pupil::{self, Pupil};
use super::{Child, Error, Scope};
use crate::class::{goals, lists, notes};

/// The stored size of all the children who are worked on at once. A report's memory grows with it.
const MOST_BYTES_AT_ONCE: u64 = 80 << 20;

/// The records as they stood when a report was asked for. It does not hold the store.
#[derive(Debug)]
pub(crate) struct Records {
    class: Class,
    students: Vec<Uuid>,
    histories: Histories,
    /// It was asked for by set, however few that has.
    pub(super) is_class: bool,
    done: AtomicUsize,
}

/// What a child's part of a report is worked out from.
struct Source<'a> {
    student: &'a Student,
    ledger: Ledger,
    goal: Option<Goal>,
    attempts: Attempts<'a>,
}

/// One student's records, or with `None` those of the scope's children.
pub(crate) fn read(store: &mut Store, only: Option<Uuid>, scope: &Scope) -> Result<Records, store::Error> {
    let class = store.class();
    let students =
        only.map_or_else(|| scope.among.children(&class), |only| Vec::from_iter(class.student(only)));
    let students = Vec::from_iter(students.into_iter().map(|student| student.id));
    let histories = store.histories(&students)?;
    Ok(Records { class, students, histories, is_class: only.is_none(), done: AtomicUsize::new(0) })
}

impl Records {
    /// How many children have been worked through, and of how many.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.done.load(Ordering::Relaxed), self.students.len())
    }

    pub(super) fn has_a_loss(&self) -> bool {
        self.class.loss().is_some()
    }

    /// A list that is gone can still be reported on, by the name that its attempts give it.
    pub(crate) fn deleted_list(&self, name: &str, scope: &Scope) -> Option<(ListId, String)> {
        let name = name.trim().to_lowercase();
        self.students.iter().rev().find_map(|student| {
            let ledger = self.ledger(*student, &self.histories.of(*student)).ok()?;
            let all = ledger.summary(&[], None, &Filter::default(), &scope.zone, scope.today);
            let tried = all.tries.iter().rfind(|tried| tried.list_name().to_lowercase() == name)?;
            Some((ListId(tried.list()?.to_owned()), tried.list_name().to_owned()))
        })
    }

    /// Does now what the next report would have to: reads whatever no report has read yet.
    pub(crate) fn catch_up(&self, scope: &Scope) -> Result<(), Error> {
        self.each(scope, |_, _| Ok(())).map(drop)
    }

    /// What `work` makes of each child, in their order.
    pub(super) fn each<T: Send>(
        &self,
        scope: &Scope,
        work: impl Fn(&Child, &Attempts) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let diagnoses = Diagnoses::recall(self.histories.cache(), lists::variety(&self.class));
        let work_on = |id: &Uuid| {
            let source = self.source(*id, scope)?;
            let made = work(&self.child(&source, scope, &diagnoses), &source.attempts);
            self.done.fetch_add(1, Ordering::Relaxed);
            made
        };
        // A thread holds one child at a time, so batches are needed only if a child on every thread is too much.
        let at_once = self.at_once();
        let batch = if at_once < rayon::current_num_threads() { at_once } else { usize::MAX };
        let mut made = Vec::new();
        for ids in self.students.chunks(batch) {
            made.extend(ids.par_iter().with_max_len(1).map(work_on).collect::<Result<Vec<T>, Error>>()?);
        }
        diagnoses.keep(self.histories.cache());
        Ok(made)
    }

    /// Prepares a few children at a time on every core, and then writes each of them in their order.
    pub(super) fn write_each<T: Send>(
        &self,
        scope: &Scope,
        prepare: impl Fn(&Child, &Attempts) -> Result<T, Error> + Sync,
        mut write: impl FnMut(&Child, &Attempts, T) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let diagnoses = Diagnoses::recall(self.histories.cache(), lists::variety(&self.class));
        for ids in self.students.chunks(self.at_once()) {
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
        diagnoses.keep(self.histories.cache());
        Ok(())
    }

    fn source<'a>(&'a self, id: Uuid, scope: &'a Scope) -> Result<Source<'a>, store::Error> {
        let student = self.class.student(id).ok_or(store::Error::NoSuchStudent)?;
        let history = self.histories.of(id);
        Ok(Source {
            student,
            ledger: self.ledger(id, &history)?,
            goal: goals::charted(&goals::of(&self.class, id), scope.today),
            attempts: Attempts { history, zone: &scope.zone },
        })
    }

    fn child<'a>(&self, source: &'a Source, scope: &Scope, diagnoses: &Diagnoses) -> Child<'a> {
        let Source { student, ledger, goal, .. } = source;
        let work = pupil::work(&self.class, student, scope.today);
        let summary = ledger.summary(&work, goal.as_ref(), &scope.filter, &scope.zone, scope.today);
        (Pupil::new(&self.class, student, ledger, &summary, scope, diagnoses), summary)
    }

    fn ledger(&self, student: Uuid, history: &History) -> Result<Ledger, store::Error> {
        let (cache, name) = (self.histories.cache(), student.to_string());
        let mut ledger: Ledger = cache.recall(&name).unwrap_or_default();
        if ledger
            .catch_up(history.versions(), notes::overruled(&self.class, student), |id| history.attempt(id))?
        {
            cache.keep(&name, &ledger);
        }
        Ok(ledger)
    }

    fn at_once(&self) -> usize {
        let largest = self.students.iter().map(|id| self.histories.bytes(*id)).max().unwrap_or(0);
        ((MOST_BYTES_AT_ONCE / largest.max(1)) as usize).clamp(1, rayon::current_num_threads())
    }
}

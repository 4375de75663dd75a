//! Works through a report's children one at a time, on every core, so that only a few are ever in memory.

use std::sync::atomic::{AtomicUsize, Ordering};

use lessons::ListId;
use lessons::progress::{Filter, Ledger};
use store::{Class, Histories, History, Store};
use uuid::Uuid;

use super::attempts::Attempts;
use super::misses::Diagnoses;
use super::pupil::{self, Pupil};
use super::queue::{self, Place};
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
        self.each(scope, |_, _, _| Ok(())).map(drop)
    }

    /// What `work` makes of each child, in their order.
    pub(super) fn each<T: Send>(
        &self,
        scope: &Scope,
        work: impl Fn(&Child, &Attempts, &Place) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (class, Scope { filter, zone, today, .. }) = (&self.class, scope);
        let diagnoses = Diagnoses::recall(self.histories.cache(), lists::variety(class));
        let made = queue::share(&self.students, self.at_once(), |&id, place| {
            let (student, history) =
                (class.student(id).ok_or(store::Error::NoSuchStudent)?, self.histories.of(id));
            let (ledger, set) = (self.ledger(id, &history)?, pupil::work(class, student, *today));
            let goal = goals::charted(&goals::of(class, id), *today);
            let summary = ledger.summary(&set, goal.as_ref(), filter, zone, *today);
            let pupil = Pupil::new(class, student, &ledger, &summary, scope, &diagnoses);
            let made = work(&(&pupil, summary), &Attempts { history, zone }, place);
            self.done.fetch_add(1, Ordering::Relaxed);
            made
        });
        diagnoses.keep(self.histories.cache());
        made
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
        queue::cores().min((MOST_BYTES_AT_ONCE / largest.max(1)) as usize)
    }
}

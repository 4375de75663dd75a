//! Works through a report's children one at a time, on every core, so that only a few are ever in memory.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

use lessons::ListId;
use lessons::progress::Progress;
use lessons::task::Detail;
use store::{Class, Histories, Store};
use uuid::Uuid;

use super::misses::Diagnoses;
use super::pupil::{self, Pupil};
use super::{Child, Error, Scope};

/// The stored size of all the children who are worked on at once. In memory they take about five times this.
const MOST_BYTES_AT_ONCE: u64 = 28 << 20;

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

    /// A list that is gone can still be reported on, by the name that its attempts give it.
    pub(crate) fn deleted_list(&self, name: &str) -> Option<(ListId, String)> {
        let name = name.trim().to_lowercase();
        self.students.iter().rev().find_map(|student| {
            let attempts = self.histories.attempts(*student, cores()).ok()?;
            let detail =
                attempts.iter().filter_map(Detail::of).rfind(|it| it.list_name.to_lowercase() == name)?;
            Some((detail.list?, detail.list_name))
        })
    }

    /// What `work` makes of each child, in their order.
    pub(super) fn each<T: Send>(
        &self,
        scope: &Scope,
        work: impl Fn(&Child, &Place) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (queue, diagnoses) = (Queue::default(), Diagnoses::default());
        let at_once = self.at_once();
        // With few children in hand, each has several cores.
        let share = cores() / at_once;
        let work_on = |place: &Place, id: Uuid| {
            let student = self.class.student(id).ok_or(store::Error::NoSuchStudent)?;
            let history =
                pupil::history(&self.class, student, self.histories.attempts(id, share)?, scope.today);
            let wanted = |detail: Option<&Detail>| scope.only.admits(detail);
            let (pupil, progress) = both(
                share > 1,
                || Pupil::new(&self.class, student, &history, scope, diagnoses.clone()),
                || Progress::among(&history, &scope.filter, wanted, &scope.zone, scope.today),
            );
            let made = work(&(&pupil, progress), place);
            if share > 1 {
                let mut attempts = history.attempts;
                let later = attempts.split_off(attempts.len() / 2);
                both(true, || drop(later), || drop(attempts));
            }
            made
        };
        let worker = || {
            let mut made = Vec::new();
            while let (place, Some(id)) = queue.join(&self.students) {
                // After a failure, nobody else begins.
                let stop = |_: &Error| queue.next.store(self.students.len(), Ordering::Relaxed);
                made.push((place.index, work_on(&place, id).inspect_err(stop)));
                self.done.fetch_add(1, Ordering::Relaxed);
            }
            made
        };
        let mut made = std::thread::scope(|threads| {
            let helpers = Vec::from_iter((1..at_once).map(|_| threads.spawn(worker)));
            let mut made = worker();
            for helper in helpers {
                made.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            made
        });
        made.sort_by_key(|(index, _)| *index);
        made.into_iter().map(|(_, made)| made).collect()
    }

    fn at_once(&self) -> usize {
        let largest = self.students.iter().map(|id| self.histories.bytes(*id)).max().unwrap_or(0);
        cores().min(self.students.len()).min((MOST_BYTES_AT_ONCE / largest.max(1)) as usize).max(1)
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Does both, side by side if there is a core to spare.
fn both<A: Send, B>(has_a_core: bool, one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    if !has_a_core {
        return (one(), other());
    }
    std::thread::scope(|threads| {
        let (one, other) = (threads.spawn(one), other());
        (one.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), other)
    })
}

#[derive(Default)]
struct Queue {
    next: AtomicUsize,
    finished: Mutex<BTreeSet<usize>>,
    moved: Condvar,
}

impl Queue {
    fn join(&self, students: &[Uuid]) -> (Place<'_>, Option<Uuid>) {
        let index = self.next.fetch_add(1, Ordering::Relaxed);
        (Place { index, queue: self }, students.get(index).copied())
    }
}

/// A child's place in the report. Dropping it lets the next go ahead, even after a panic.
pub(super) struct Place<'a> {
    pub index: usize,
    queue: &'a Queue,
}

impl Place<'_> {
    /// Waits until every earlier child is finished, and then writes.
    pub(super) fn in_turn<W, T>(&self, out: &Mutex<W>, write: impl FnOnce(&mut W) -> T) -> T {
        let finished = self.queue.finished.lock().unwrap_or_else(PoisonError::into_inner);
        drop(
            self.queue
                .moved
                .wait_while(finished, |finished| finished.range(..self.index).count() < self.index),
        );
        write(&mut out.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.queue.finished.lock().unwrap_or_else(PoisonError::into_inner).insert(self.index);
        self.queue.moved.notify_all();
    }
}

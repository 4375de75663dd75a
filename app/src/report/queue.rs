//! Shares jobs between threads, and lets each write in its turn.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// What `work` makes of each job, in their order. After a failure, no other begins.
pub(super) fn share<J: Sync, T: Send, E: Send>(
    jobs: &[J],
    threads: usize,
    work: impl Fn(&J, &Place) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let queue = Queue::default();
    let worker = || {
        let mut made = Vec::new();
        while let (place, Some(job)) = queue.join(jobs) {
            let stop = |_: &E| queue.next.store(jobs.len(), Ordering::Relaxed);
            made.push((place.index, work(job, &place).inspect_err(stop)));
        }
        made
    };
    let mut made = std::thread::scope(|scope| {
        let helpers = Vec::from_iter((1..threads.min(jobs.len())).map(|_| scope.spawn(worker)));
        let mut made = worker();
        for helper in helpers {
            made.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        made
    });
    made.sort_by_key(|(index, _)| *index);
    made.into_iter().map(|(_, made)| made).collect()
}

#[derive(Default)]
struct Queue {
    next: AtomicUsize,
    finished: Mutex<BTreeSet<usize>>,
    moved: Condvar,
}

impl Queue {
    fn join<'a, J>(&self, jobs: &'a [J]) -> (Place<'_>, Option<&'a J>) {
        let index = self.next.fetch_add(1, Ordering::Relaxed);
        (Place { index, queue: self }, jobs.get(index))
    }
}

/// A job's place in the order. Dropping it lets the next go ahead, even after a panic.
pub(super) struct Place<'a> {
    pub index: usize,
    queue: &'a Queue,
}

impl Place<'_> {
    /// Waits until every earlier job is finished, and then writes.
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

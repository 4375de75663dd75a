//! Shows on a terminal that a long command is getting on.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// A quick command is over before anything shows.
const QUIET_AT_FIRST: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// Does `work`, which must print nothing meanwhile.
pub(super) fn during<T>(doing: String, work: impl FnOnce() -> T) -> T {
    counting(doing, || (0, 0), work)
}

/// The same, with how many are done and of how many.
pub(super) fn counting<T>(
    doing: String,
    count: impl Fn() -> (usize, usize) + Send,
    work: impl FnOnce() -> T,
) -> T {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    let (working, ended) = mpsc::channel::<()>();
    let show = move || {
        let template =
            if count().1 > 1 { "{msg} {bar:30} {pos}/{len} {elapsed}" } else { "{msg} {spinner} {elapsed}" };
        let (bar, mut pause) = (ProgressBar::no_length(), QUIET_AT_FIRST);
        bar.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()),
        );
        while ended.recv_timeout(std::mem::replace(&mut pause, TICK)) == Err(RecvTimeoutError::Timeout) {
            let (done, of) = count();
            bar.update(|state| {
                state.set_len(of as u64);
                state.set_pos(done as u64);
            });
            bar.set_message(doing.clone());
            bar.tick();
        }
        bar.finish_and_clear();
    };
    std::thread::scope(|threads| {
        let _working = working;
        threads.spawn(show);
        work()
    })
}

//! Tells Linux's scheduler who is in a hurry. Windows and macOS favour the front window already.
//!
//! A thread that asks for shorter turns than the one that is running may interrupt it, and otherwise waits for up to
//! 4 ms. Kernels before 6.12 heed only the niceness.

use std::time::Duration;

/// For the window's thread alone, so that a key or a scan step never waits for the voice.
pub(crate) fn answer_promptly() {
    ask_for(Duration::from_micros(100), None, false);
}

/// Lets everything else go first, in this thread and those that it starts.
pub(crate) fn give_way() {
    ask_for(Duration::from_millis(20), Some(10), true);
}

#[cfg(target_os = "linux")]
#[allow(
    unsafe_code,
    reason = "both calls only tune the scheduler, and the kernel only reads what it is lent"
)]
fn ask_for(turn: Duration, niceness: Option<i32>, is_inherited: bool) {
    let attributes = libc::sched_attr {
        size: size_of::<libc::sched_attr>() as u32,
        sched_policy: libc::SCHED_OTHER as u32,
        sched_flags: if is_inherited { 0 } else { libc::SCHED_FLAG_RESET_ON_FORK as u64 },
        sched_nice: niceness.unwrap_or_else(|| unsafe { libc::getpriority(libc::PRIO_PROCESS, 0) }),
        sched_priority: 0,
        sched_runtime: turn.as_nanos() as u64,
        sched_deadline: 0,
        sched_period: 0,
    };
    unsafe { libc::syscall(libc::SYS_sched_setattr, 0, &raw const attributes, 0) };
}

#[cfg(not(target_os = "linux"))]
fn ask_for(_: Duration, _: Option<i32>, _: bool) {}

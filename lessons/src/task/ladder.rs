//! Which task follows which.

use super::Task;

/// The learn plan takes a word up these, and back down after a miss. Any other task stands beside the one that
/// proves the same.
const RUNGS: [Task; 3] = [Task::COPY, Task::COVER, Task::DICTATION];

/// For a word that has never been met.
pub const FIRST: Task = RUNGS[0];
/// Straight after a miss.
pub(crate) const CORRECTION: Task = Task::COPY;
/// In the learn plan, when a missed word comes round again in the same sitting.
pub(crate) const SECOND_CHANCE: Task = Task::COVER;

fn rung(task: Task) -> usize {
    RUNGS.iter().position(|rung| rung.proves == task.proves).unwrap_or_default()
}

/// Where a word that stood at `stage` goes once it is right at `task`. Success never takes it down.
pub(crate) fn after_success(stage: Task, task: Task) -> Task {
    RUNGS[(rung(task) + 1).clamp(rung(stage), RUNGS.len() - 1)]
}

pub(crate) fn after_miss(task: Task) -> Task {
    RUNGS[rung(task).saturating_sub(1)]
}

/// What can stand in for a task that cannot be heard, the nearest first. Nothing can in a test, or turning the sound off
/// would make one easier.
pub fn without_speech(is_test: bool) -> impl Iterator<Item = Task> {
    RUNGS.into_iter().rev().filter(move |task| !task.needs_speech() && !is_test)
}

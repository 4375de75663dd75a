use super::*;
use crate::progress::{Filter, Ledger};
use crate::reading::{Overruled, Pattern, Tally};
use crate::review::Standing;
use crate::task::{Check, Task};

/// All that a new task has to say for itself. It is in no list, so it also stands for one from a later release.
const TILES: Task =
    Task { name: "tiles", keys: |_, _| Board::of_units(["ch", "sh", "i", "p", "skip"]), ..Task::SCRAMBLE };

fn sits_at(task: Task, words: &str, keys: &[&str]) -> Child {
    let mut child = Child::sits(words, in_mode(Plan::Dictation));
    child.sitting().instead_of_speech(task);
    keys.iter().for_each(|&key| drop(child.plays(Move::Letter(key.into()))));
    child
}

#[test]
fn every_task_has_its_own_name_and_a_mode_that_proves_the_same() {
    for &task in Task::ALL {
        assert!(Task::named(task.name).any(|named| named == task));
        assert_eq!(task.mode.task().proves, task.proves, "{}", task.name);
    }
}

#[test]
fn a_key_enters_several_letters() {
    let mut child = sits_at(TILES, "Ship", &[]);
    child.plays(Move::Help(Help::ShowMe));
    assert_eq!(child.view().hint.as_deref(), Some("sh"));
    assert_eq!(child.plays(Move::Letter("ch".into())), [Effect::Refused("ch".into())]);
    assert_eq!(child.plays(Move::Letter("sh".into())), [Effect::Placed("Sh".into())]);
    child.picks("ip");
    assert_eq!(child.attempts[0].entered, "Ship");

    let mut child = sits_at(Task { check: Check::WhenDone, ..TILES }, "ship", &["ch"]);
    assert_eq!(child.plays(Move::Delete), [Effect::Deleted("ch".into())]);
    assert_eq!(child.plays(Move::Letter("done".into())), []);
}

#[test]
fn a_task_that_is_no_mode_is_reported_apart_and_by_what_it_proves() {
    let child = sits_at(TILES, "ship", &["ch", "skip", "sh", "i", "p"]);
    assert_eq!(child.attempts[0].spelling().unwrap().task_name.as_deref(), Some("tiles"));
    assert_eq!(child.review().standing("ship"), Standing::Learning);

    let ledger = Ledger::new(&child.attempts, Overruled::default());
    let progress = ledger.summary(&[], &Filter::default(), &TimeZone::UTC, child.today());
    let reading = progress.tries[0].read(&child.attempts[0]).unwrap();
    assert_eq!(reading.as_picked(), "[ch][skip]ship");
    assert_eq!(reading.detail.board.position("sh"), Some((0, 1)));
    assert_eq!(progress.tries[0].task().name, "other");
    assert_eq!(progress.unaided().words, Tally::default());
    assert!(!reading.patterns.contains(&Pattern::Omitted));
}

#[test]
fn whether_a_task_checks_each_key_does_not_decide_what_it_proves() {
    let guided = Task { check: Check::EachKey, ..Task::COVER };
    let mut child = sits_at(guided, "at", &[]);
    child.plays(Move::Cover);
    child.picks("axt");
    assert_eq!(child.view().turn, Turn::Again);
}

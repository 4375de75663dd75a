use std::time::Duration;

use super::*;

/// Keeps other programs out of a file until it is dropped.
#[cfg(windows)]
fn hold(path: &Path) -> impl Send + use<> {
    use std::os::windows::fs::OpenOptionsExt;
    fs::File::options().read(true).share_mode(0).open(path).unwrap()
}

#[cfg(not(windows))]
fn hold(path: &Path) -> impl Send + use<> {
    use crate::disk::busy::HELD;
    struct Held(PathBuf);
    impl Drop for Held {
        fn drop(&mut self) {
            HELD.lock().unwrap().retain(|held| *held != self.0);
        }
    }
    HELD.lock().unwrap().push(path.to_owned());
    Held(path.to_owned())
}

fn for_a_moment(held: impl Send + 'static) {
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(200));
        drop(held);
    });
}

#[test]
fn a_file_that_is_held_for_a_moment_is_waited_for() {
    let folder = scratch();
    let [otter, _] = fill(&mut open(folder.path()), ["Otter", "Heron"]);
    for name in ["journal.wordwren", "seal", "sled-1/db", "backups/2026-06-01.wordwren.gz"] {
        for_a_moment(hold(&folder.path().join(name)));
        assert_eq!(open(folder.path()).attempts(otter).unwrap().len(), 10, "{name}");
    }
    let mut store = open(folder.path());
    for_a_moment(hold(&folder.path().join("journal.wordwren")));
    store.commit(&[Change::Record(attempt(otter, 50, "reed"))]).unwrap();
    assert!(store.check().unwrap().is_empty() && !folder.path().join("set-aside").exists());
}

#[test]
fn a_file_that_stays_held_is_called_busy_and_left_alone() {
    let folder = scratch();
    fill(&mut open(folder.path()), ["Otter", "Heron"]);
    let held = hold(&folder.path().join("journal.wordwren"));
    assert!(matches!(Store::open_checked(folder.path()).err(), Some(Error::Busy(_))));
    drop(held);
    assert!(open(folder.path()).records().students().len() == 2 && folder.path().join("sled-1").exists());
}

#[test]
fn a_chore_gives_up_at_its_deadline_and_harms_nothing() {
    let (folder, deadline) = (scratch(), crate::Deadline::default());
    let mut store = open(folder.path());
    fill(&mut store, ["Otter", "Heron"]);
    deadline.set_in(Duration::ZERO);
    assert!(matches!(store.until(&deadline, Store::check), Err(Error::Closed)));
    let backup = store.until(&deadline, |store| store.back_up_daily(date(2026, 6, 2)));
    assert!(matches!(backup, Err(Error::Closed)) && files_under(&folder.path().join("backups")).len() == 1);
    assert_eq!(store.check().unwrap(), []);
}

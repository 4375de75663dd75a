//! Kills and full disks. Each test runs itself again as the process that suffers them.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::{RngExt, SeedableRng};

use super::*;

const FOLDER_VARIABLE: &str = "WORDWREN_TEST_FOLDER";
const CHILD: Uuid = Uuid::from_u128(1);

/// The running test, as a command to run after `wrapper`.
pub(super) fn this_test_again(wrapper: &[&str], folder: &Path) -> Command {
    let mut command = Command::new("env");
    command.args(wrapper).arg(std::env::current_exe().unwrap());
    command.args([std::thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command.env(FOLDER_VARIABLE, folder);
    command
}

pub(super) fn folder_given() -> Option<PathBuf> {
    std::env::var_os(FOLDER_VARIABLE).map(PathBuf::from)
}

/// Saves attempts in pairs, and now and then erases somebody, saying what has been acknowledged.
fn work_until_killed(folder: &Path) {
    println!("\nstarting");
    let mut store = open(folder);
    for round in 1..10_000 {
        let pair = [attempt(CHILD, 0, "reed"), attempt(CHILD, 0, "newt")];
        store.commit(&pair.clone().map(Change::Record)).unwrap();
        println!("saved {}", pair[0].id);
        if round % 3 == 0 {
            let visitor = Student::new("Zephyrine", "");
            store.commit(&[Change::AddStudent(visitor.clone())]).unwrap();
            store.commit(&[Change::EraseStudent(visitor.id)]).unwrap();
        }
    }
}

#[test]
fn two_hundred_kills_lose_no_acknowledged_attempt() {
    if let Some(folder) = folder_given() {
        return work_until_killed(&folder);
    }
    let mut chance = lessons::Chance::seed_from_u64(9);
    let mut total = 0;
    // Fresh folders, so that the very first start is among the moments hit.
    for _ in 0..20 {
        let folder = scratch();
        let mut acknowledged = Vec::new();
        for kill in 0..10 {
            let mut child = this_test_again(&[], folder.path()).stdout(Stdio::piped()).spawn().unwrap();
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
            lines.find(|line| line == "starting").unwrap();
            // With no saves to wait for it falls in start-up, and after three, in an erasure.
            let mut said: Vec<_> =
                lines.by_ref().take(if kill % 2 == 0 { 0 } else { chance.random_range(1..4) }).collect();
            std::thread::sleep(Duration::from_micros(chance.random_range(0..12_000)));
            child.kill().unwrap();
            assert_eq!(child.wait().unwrap().code(), None, "it failed before it was killed");
            said.extend(lines);
            acknowledged
                .extend(said.iter().filter_map(|line| line.strip_prefix("saved ")?.parse::<Uuid>().ok()));
        }
        let attempts = open(folder.path()).attempts(CHILD).unwrap();
        assert!(acknowledged.iter().all(|id| attempts.iter().any(|attempt| attempt.id == *id)));
        assert_eq!(attempts.iter().filter(|attempt| attempt.target == "reed").count() * 2, attempts.len());
        total += acknowledged.len();
    }
    assert!(total >= 100);
}

/// Saves until `refusal` makes a commit fail, and expects the same commit to succeed after `relief`.
fn survive(folder: &Path, refusal: impl Fn(u64), relief: impl Fn(), expected: fn(&Error) -> bool) {
    let mut store = open(folder);
    let mut saved = 0;
    for room in [0, 3_000, 9_000, 20_000, 50_000, 90_000] {
        refusal(room);
        let (changes, error) = loop {
            let changes = [Change::Record(attempt(CHILD, saved, "reed")), put("count", "", None, &saved)];
            match store.commit(&changes) {
                Ok(()) => saved += 1,
                Err(error) => break (changes, error),
            }
            assert!(saved < 10_000, "the disk never refused");
        };
        assert!(expected(&error), "{error}");
        assert_ne!(get(&store.records(), "count", ""), Some(saved), "a failed commit changes nothing");
        if let Err(error) = store.commit(&changes) {
            assert!(expected(&error), "{error}");
        }
        relief();
        store.commit(&changes).unwrap();
        saved += 1;
        assert_eq!(store.attempts(CHILD).unwrap().len() as i64, saved);
        assert_eq!(store.check().unwrap(), []);
    }
    drop(store);
    assert_eq!(open(folder).attempts(CHILD).unwrap().len() as i64, saved);
}

fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}

/// A real, small disk where the system lets a process mount one for itself; otherwise a limit on file size.
#[test]
fn a_full_disk_gets_a_plain_error_and_the_work_is_saved_once_there_is_room() {
    const DISK_BYTES: u64 = 4 << 20;
    let Some(folder) = folder_given() else {
        let folder = scratch();
        let limited = ["sh", "-c", r#"trap '' XFSZ; exec "$@""#, "sh"];
        run(&mut this_test_again(&limited, &folder.path().join("limited")));
        let mount = format!(r#"mount -t tmpfs -o size={DISK_BYTES} none "${FOLDER_VARIABLE}" && exec "$@""#);
        let mounted = ["unshare", "-rm", "sh", "-c", &mount, "sh"];
        let trial =
            Command::new("env").args(mounted).arg("true").env(FOLDER_VARIABLE, folder.path()).output();
        if trial.unwrap().status.success() {
            run(&mut this_test_again(&mounted, folder.path()));
        }
        return;
    };
    let is_full = |error: &Error| matches!(error, Error::DiskFull(_));
    if folder.ends_with("limited") {
        let limit = |size: &str| {
            run(Command::new("prlimit")
                .arg(format!("--pid={}", std::process::id()))
                .arg(format!("--fsize={size}:")));
        };
        let journal = || fs::metadata(folder.join("journal.wordwren")).unwrap().len();
        return survive(
            &folder,
            |room| limit(&(journal() + room).to_string()),
            || limit("unlimited"),
            is_full,
        );
    }
    let ballast = folder.join("ballast");
    let fill_up = |room: u64| {
        fs::write(&ballast, vec![1; DISK_BYTES as usize]).unwrap_err();
        let file = fs::File::options().write(true).open(&ballast).unwrap();
        file.set_len(file.metadata().unwrap().len() - room).unwrap();
    };
    survive(&folder.join("data"), fill_up, || fs::remove_file(&ballast).unwrap(), is_full);
}

#[test]
fn a_read_only_folder_gets_a_plain_error_and_the_work_is_saved_once_it_is_writable() {
    use std::os::unix::fs::MetadataExt;
    let Some(folder) = folder_given() else {
        let folder = scratch();
        // Permissions bind root only once it has given up overriding them.
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        let wrapper: &[&str] = if is_root { &["setpriv", "--bounding-set=-dac_override"] } else { &[] };
        return run(&mut this_test_again(wrapper, folder.path()));
    };
    let chmod = |mode: &str| run(Command::new("chmod").args(["-R", mode]).arg(&folder));
    survive(&folder, |_| chmod("u-w"), || chmod("u+w"), |error| matches!(error, Error::Unwritable(_)));
    chmod("u-w");
    let before = bytes_under(&folder);
    let left_by_a_kill = tempfile::Builder::new().prefix("wordwren-copy-").tempdir().unwrap();
    std::fs::write(left_by_a_kill.path().join("in-use"), "locked").unwrap();
    let (mut store, notices) = Store::open_checked(&folder).unwrap();
    assert!(!left_by_a_kill.path().exists());
    assert!(matches!(notices[..], [records::Notice::ReadOnly { .. }]), "{notices:?}");
    let (held, elsewhere) = (store.attempts(CHILD).unwrap().len(), scratch());
    let (file, more) = (elsewhere.path().join("rescue"), [Change::Record(attempt(CHILD, 0, "reed"))]);
    store.backup(&file).unwrap();
    assert_eq!(
        open(&elsewhere.path().join("data")).restore(file, crate::IfDamaged::Refuse).unwrap().attempts,
        held
    );
    assert!(matches!(store.commit(&more), Err(Error::Unwritable(_))));
    assert!(held > 0 && store.folder() == folder && bytes_under(&folder) == before);

    chmod("u+w");
    store.commit(&more).unwrap();
    drop(store);
    assert_eq!(open(&folder).attempts(CHILD).unwrap().len(), held + 1);
}

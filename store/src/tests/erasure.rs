use records::StudentField;

use super::*;
use crate::class_folder::forging;
use crate::{IfDamaged, Restored};

const NAME: &str = "Zephyrine";
const NO_FILES: [PathBuf; 0] = [];

#[test]
fn an_erased_name_is_in_no_byte_of_any_computer_or_the_class_folder() {
    let place = scratch();
    let computers = [(); 3].map(|()| Computer::sharing(place.path()));
    let [child, heron] = fill(&mut computers[0].store(), [NAME, "Heron"]);
    settle(&computers);
    // Each computer gains class-folder files, a backup and a set-aside file that hold the name.
    let computers = computers.map(|computer| {
        computer.commit(Change::Record(attempt(child, 50, NAME)));
        computer.exchange();
        computer.store().back_up_daily(date(2026, 6, 2)).unwrap();
        let folder = computer.shut_down();
        for damaged in ["sled-1/conf", "journal.wordwren"] {
            flip_bit(&folder.path().join(damaged), 3, 0);
            assert_eq!(Store::open_checked(folder.path()).unwrap().1.len(), 1);
        }
        assert_eq!(crate::disk::files::entries(&folder.path().join("set-aside")).len(), 2);
        Computer::start(folder)
    });
    let renamed = format!("{NAME} B");
    computers[1].commit(Change::SetStudent { student: child, field: StudentField::Name, value: renamed });
    let heron_before = computers[0].shared().attempts[&heron].clone();

    let stray = scratch();
    copy_folder(place.path(), stray.path());
    assert!(forging::read(&computers[1].records(), stray.path()).contains(NAME));
    computers[0].commit(Change::EraseStudent(child));
    assert_eq!(files_holding(computers[0].folder.path(), NAME), NO_FILES);
    // This one has not heard yet, and sends more of the child's work.
    computers[2].commit(Change::Record(attempt(child, 60, NAME)));
    computers[2].exchange();
    settle(&computers);

    for folder in computers.iter().map(|computer| &computer.folder).chain([&place]) {
        assert_eq!(files_holding(folder.path(), NAME), NO_FILES);
    }
    for computer in &computers {
        assert!(!forging::read(&computer.records(), place.path()).contains(NAME));
    }
    // Only a copy of a door still has their key.
    sealed_files(stray.path(), ".door").iter().for_each(|door| fs::remove_file(door).unwrap());
    assert!(!forging::read(&computers[1].records(), stray.path()).contains(NAME));
    let told = News::Erased { child, picture: "🦦".into(), group: String::new() };
    assert_eq!(
        computers.each_ref().map(|it| News::all(&it.records())),
        [vec![], vec![told.clone()], vec![told]]
    );
    let newcomer = Computer::sharing(place.path());
    newcomer.exchange();
    assert_eq!(newcomer.shared(), computers[0].shared());
    assert_eq!(newcomer.shared().attempts, [(heron, heron_before)].into());
    assert_eq!(computers[0].store().check().unwrap(), []);
}

#[test]
fn an_erased_child_comes_back_only_when_asked_for_and_a_backup_erases_nobody() {
    let folder = scratch();
    let [data, before, after] = ["data", "before", "after"].map(|name| folder.path().join(name));
    let mut store = open(&data);
    let [child, _] = fill(&mut store, [NAME, "Heron"]);
    let student = store.records().student(child).unwrap().clone();
    store.backup(&before).unwrap();
    store.commit(&[Change::EraseStudent(child)]).unwrap();
    store.backup(&after).unwrap();

    assert_eq!(store.restore(&before, IfDamaged::Refuse).unwrap().left_out, std::slice::from_ref(&student));
    let late = [Change::AddStudent(student.clone()), Change::Record(attempt(child, 0, NAME))];
    store.commit(&late).unwrap();
    store.commit(&[put("score", "late", Some(child), &NAME)]).unwrap();
    assert!(files_holding(&data, NAME).is_empty());

    for (order, children) in [([&before, &after], 2), ([&after, &before], 1)] {
        let other = scratch();
        let mut other = open(other.path());
        order.into_iter().for_each(|file| drop(other.restore(file, IfDamaged::Refuse).unwrap()));
        assert_eq!(other.records().students().len(), children);
    }

    let restored = store.restore_with(&before, IfDamaged::Refuse, |_| true).unwrap();
    assert_eq!(restored, Restored { students: 1, attempts: 10, ..Restored::default() });
    let back = store.records().students()[1].clone();
    assert_eq!((&back.name, &back.settings), (&student.name, &student.settings));
    assert_eq!(get(&store.records(), "task", &back.id.to_string()), Some(["pond".to_owned()]));
    assert_eq!(store.restore(&before, IfDamaged::Refuse).unwrap(), Restored::default());
}

#[test]
fn pages_that_a_kill_left_unprinted_go_at_the_next_start() {
    let folder = scratch();
    let store = open(folder.path());
    fs::create_dir_all(crate::printing_folder(folder.path())).unwrap();
    fs::write(crate::printing_folder(folder.path()).join("page.html"), NAME).unwrap();
    drop(store);
    open(folder.path());
    assert_eq!(files_holding(folder.path(), NAME), NO_FILES);
}

#[test]
fn an_erasure_that_was_only_marked_is_finished_even_if_it_meets_damage() {
    for damaged in [None, Some("journal.wordwren"), Some("sled-1/conf"), Some("seal")] {
        let folder = scratch();
        let mut store = open(folder.path());
        let [child, heron] = fill(&mut store, [NAME, "Heron"]);
        store.disk.save(vec![records::merging::Record::erasure(child)], false).unwrap();
        drop(store);
        if let Some(name) = damaged {
            flip_bit(&folder.path().join(name), 3, 0);
        }
        let (mut store, _) = Store::open(folder.path()).unwrap();
        assert_eq!(store.records().student(child), None);
        store.check().unwrap();
        assert_eq!(files_holding(folder.path(), NAME), NO_FILES, "{damaged:?}");
        assert_eq!(store.attempts(heron).unwrap().len(), 10);
    }
}

#[test]
fn a_report_that_is_under_way_can_cache_nothing_after_an_erasure() {
    let folder = scratch();
    let mut store = Store::open(folder.path()).unwrap().0;
    let children = fill(&mut store, [NAME, "Heron"]);
    let stored_attempts = store.stored_attempts(&children).unwrap();
    stored_attempts.cache().keep("ledger", &NAME);
    assert_eq!(stored_attempts.cache().recall("ledger"), Some(NAME.to_owned()));
    let (erased, is_erased) = std::sync::mpsc::channel();
    let report = std::thread::spawn(move || {
        // On Windows the erasure may have to wait until the report lets go of the journal.
        _ = is_erased.recv_timeout(std::time::Duration::from_secs(if cfg!(windows) { 1 } else { 60 }));
        stored_attempts.cache().keep("ledger", &NAME);
    });
    store.commit(&[Change::EraseStudent(children[0])]).unwrap();
    _ = erased.send(());
    report.join().unwrap();
    assert_eq!(files_holding(folder.path(), NAME), NO_FILES);
}

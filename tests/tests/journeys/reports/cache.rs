//! What reports keep for next time.

use std::fs;
use std::path::{Path, PathBuf};

use lessons::Attempt;
use lessons::path::unit_for_misspelling;
use lessons::progress::Ledger;
use records::Change;
use store::Store;
use wordwren_tests::command::Commands;

fn kept(data: &Path) -> Vec<PathBuf> {
    let inside = |folder| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    inside(data.join("cache/reports")).flat_map(inside).collect()
}

#[test]
fn a_report_is_the_same_from_a_stale_cache_a_damaged_one_and_none() {
    let commands = Commands::default();
    let data = commands.data_dir();
    commands.run(&["sample", "--students", "3", "--days", "8"]);
    let before = commands.json(&["report"]);

    let mut store = Store::open(&data).unwrap().0;
    let child = store.records().students()[0].id;
    let earliest = store.attempts(child).unwrap().remove(0);
    let late_comer =
        Attempt { id: uuid::Uuid::from_u128(1), correct: false, entered: "zz".into(), ..earliest };
    store.commit(&[Change::Record(late_comer)]).unwrap();
    let trails = Vec::from_iter(store.records().students().iter().map(|student| {
        let (attempts, zone) = (store.attempts(student.id).unwrap(), jiff::tz::TimeZone::system());
        let ledger = Ledger::new(&attempts, Default::default());
        ledger
            .trail(&Default::default(), None, &zone, lessons::Variety::default(), unit_for_misspelling)
            .place()
            .map(|unit| unit.id)
    }));
    drop(store);

    let report = commands.json(&["report"]);
    assert_ne!(report, before);
    let places = report["students"].as_array().unwrap().iter().map(|child| child["path"]["unit"].as_str());
    assert!(places.eq(trails.iter().copied()) && trails.iter().any(Option::is_some), "{trails:?}");
    assert_eq!(kept(&data).len(), 4);
    for file in kept(&data) {
        let mut bytes = fs::read(&file).unwrap();
        bytes.iter_mut().step_by(97).for_each(|byte| *byte ^= 1);
        fs::write(file, bytes).unwrap();
    }
    assert_eq!(commands.json(&["report"]), report);
    fs::remove_dir_all(data.join("cache")).unwrap();
    assert_eq!(commands.json(&["report"]), report);
}

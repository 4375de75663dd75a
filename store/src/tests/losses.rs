use records::{Notice, kinds};

use super::*;
use crate::IfDamaged;

/// A folder whose last ten attempts are gone from both copies, and a backup from before that.
fn harmed() -> (TempDir, PathBuf, PathBuf, Uuid) {
    let place = scratch();
    let (folder, nightly) = (place.path().join("data"), place.path().join("nightly.wordwren"));
    let mut store = open(&folder);
    let [otter, _] = fill(&mut store, ["Otter", "Heron"]);
    let journal = fs::read(folder.join("journal.wordwren")).unwrap();
    store.commit(&Vec::from_iter((0..10).map(|at| Change::Record(attempt(otter, at, "reed"))))).unwrap();
    store.backup(&nightly).unwrap();
    drop(store);
    fs::remove_dir_all(folder.join("sled-1")).unwrap();
    fs::write(folder.join("journal.wordwren"), journal).unwrap();
    (place, folder, nightly, otter)
}

#[test]
fn a_loss_stands_and_spares_older_backups_until_it_is_restored() {
    let (place, folder, nightly, otter) = harmed();
    let good = fs::read(&nightly).unwrap();
    for day in 2..8 {
        let (mut store, notices) = Store::open(&folder).unwrap();
        assert!(matches!(notices[..], [Notice::Lost { missing: Some(10), .. }]), "{notices:?}");
        assert_eq!(store.check().unwrap(), notices);
        assert!(matches!(store.backup(&nightly), Err(Error::OlderBackupKept(_))));
        assert!(matches!(store.export(otter, &nightly, &WHOLE), Err(Error::OlderBackupKept(_))));
        store.backup(place.path().join(format!("{day}.wordwren"))).unwrap();
        store.commit(&[Change::Record(attempt(otter, 0, "newt"))]).unwrap();
        store.back_up_daily(date(2026, 6, day)).unwrap();
        assert!(store.automatic_backups().len() == day as usize && fs::read(&nightly).unwrap() == good);
    }
    let (mut store, _) = Store::open(&folder).unwrap();
    store.restore(store.automatic_backups()[6].1.clone(), IfDamaged::Refuse).unwrap();
    assert!(store.records().loss().is_some());
    assert_eq!(store.restore(&nightly, IfDamaged::Refuse).unwrap().attempts, 10);
    assert_eq!(store.check().unwrap(), []);
    store.backup(&nightly).unwrap();
}

#[test]
fn a_loss_can_be_dismissed() {
    let (_place, folder, nightly, _) = harmed();
    Store::open(&folder).unwrap().0.commit(&[kinds::loss::at().remove()]).unwrap();
    open(&folder).backup(&nightly).unwrap();
}

#[test]
fn words_that_were_replaced_come_back_as_a_list_apart() {
    let place = scratch();
    let (mut store, file) = (open(&place.path().join("data")), place.path().join("class.wordwren"));
    store.commit(&[list("pond", &["reed", "newt"]), list("farm", &["hen"])].map(Change::SaveList)).unwrap();
    store.backup(&file).unwrap();
    store
        .commit(&[list("pond", &["toad"]), list("farm", &["hen", "reed", "newt"])].map(Change::SaveList))
        .unwrap();
    assert_eq!([1, 0], [(); 2].map(|()| store.restore(&file, IfDamaged::Refuse).unwrap().lists));
    let records = store.records();
    let lists = Vec::from_iter(records.lists().iter().map(|list| (list.name.as_str(), list.words.len())));
    assert_eq!(lists, [("farm", 3), ("pond", 1), ("pond (from a backup)", 2)]);
}

#[test]
fn a_loss_names_the_children_whose_records_a_backup_still_holds() {
    let (_place, folder, nightly, _) = harmed();
    let (mut store, _) = Store::open(&folder).unwrap();
    store.back_up_daily(date(2026, 6, 1)).unwrap();
    assert_eq!(store.children_with_losses().unwrap(), [""; 0]);
    fs::copy(&nightly, &store.automatic_backups()[0].1).unwrap();
    store.back_up_daily(date(2026, 6, 2)).unwrap();
    assert_eq!(store.children_with_losses().unwrap(), ["Otter"]);
}

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use records::{Notice, kinds};

use super::*;

const JOURNAL: &str = "journal.wordwren";
const DATABASE: &str = "sled-1/db";

/// A closed folder, opened twice so that sled has a snapshot file, and what it holds.
fn filled() -> (TempDir, Everything) {
    let folder = scratch();
    let [otter, _] = fill(&mut open(folder.path()), ["Otter", "Heron"]);
    let mut store = open(folder.path());
    store.commit(&[Change::Record(attempt(otter, 98, "bulrush"))]).unwrap();
    store.commit(&[Change::Record(attempt(otter, 99, "kingcup"))]).unwrap();
    let everything = Everything::in_store(&mut store);
    (folder, everything)
}

fn cut(file: &Path, length: usize) {
    fs::File::options().write(true).open(file).unwrap().set_len(length as u64).unwrap();
}

#[test]
fn two_hundred_flips_cuts_and_deletions_lose_nothing() {
    let (original, expected) = filled();
    let files: Vec<_> =
        bytes_under(original.path()).into_iter().filter(|(_, bytes)| !bytes.is_empty()).collect();
    for seed in 0..200 {
        let mut chance = lessons::Chance::seed_from_u64(seed);
        let weight = |file: &Path| if file.ends_with(JOURNAL) || file.ends_with(DATABASE) { 3 } else { 1 };
        let (file, bytes) = files.choose_weighted(&mut chance, |(file, _)| weight(file)).unwrap();
        let name = file.strip_prefix(original.path()).unwrap();
        let folder = scratch();
        copy_folder(original.path(), folder.path());
        let file = folder.path().join(name);
        // Most of sled's file is padding, where damage would prove little.
        let at = std::iter::repeat_with(|| chance.random_range(0..bytes.len()))
            .find(|at| bytes[*at] != 0)
            .unwrap();
        let deleted = seed % 5 == 4;
        match seed % 5 {
            0..=2 => flip_bit(&file, at, chance.random_range(0..8)),
            3 => cut(&file, at),
            _ => fs::remove_file(&file).unwrap(),
        }

        let context = format!("seed {seed}, {name:?} at {at}");
        let (mut store, mut notices) = Store::open(folder.path()).expect(&context);
        assert!(store.records() == expected.records, "{context}");
        notices.extend(store.check().expect(&context));
        assert!(Everything::in_store(&mut store) == expected, "{context}");
        // sled's files also hold superseded pages and caches, and a teacher may delete a backup.
        let may_be_harmless = name.starts_with("sled-1") && !deleted
            || name.to_string_lossy().contains("snap.")
            || name.starts_with("backups") && deleted;
        match notices[..] {
            [] => assert!(may_be_harmless, "unnoticed: {context}"),
            [Notice::Mended { .. }] => {}
            _ => panic!("{context}: {notices:?}"),
        }
        drop(store);
        assert!(Everything::in_store(&mut open(folder.path())) == expected, "{context}");
    }
}

#[test]
fn the_damaged_file_is_set_aside_and_the_teacher_is_told() {
    for name in [JOURNAL, DATABASE] {
        let (folder, expected) = filled();
        spoil(&folder.path().join(name), "kingcup");
        let (mut store, notices) = Store::open_checked(folder.path()).unwrap();
        let [notice @ Notice::Mended { set_aside: Some(place), .. }] = &notices[..] else {
            panic!("{notices:?}")
        };
        assert!(place.starts_with(folder.path().join("set-aside")) && place.exists());
        assert!(notice.to_string().contains("Nothing was lost"));
        assert_eq!(Everything::in_store(&mut store), expected);
    }
}

#[test]
fn copies_harmed_in_different_places_mend_each_other() {
    let (folder, expected) = filled();
    // sled discards all that follows its damage, which here includes the journal's damaged record.
    spoil(&folder.path().join(DATABASE), "bulrush");
    spoil(&folder.path().join(JOURNAL), "kingcup");
    let (mut store, notices) = Store::open(folder.path()).unwrap();
    assert!(matches!(notices[..], [Notice::Mended { .. }, Notice::Mended { .. }]), "{notices:?}");
    assert_eq!(Everything::in_store(&mut store), expected);
}

#[test]
fn a_record_harmed_in_both_copies_is_stated_as_lost_and_the_rest_kept() {
    let (folder, mut expected) = filled();
    spoil(&folder.path().join(DATABASE), "bulrush");
    spoil(&folder.path().join(JOURNAL), "bulrush");
    let (mut store, notices) = Store::open(folder.path()).unwrap();
    assert!(matches!(notices[..], [Notice::Lost { missing: Some(1), .. }]), "{notices:?}");
    expected
        .attempts
        .values_mut()
        .for_each(|attempts| attempts.retain(|attempt| attempt.target != "bulrush"));
    store.commit(&[kinds::loss::at().remove()]).unwrap();
    assert_eq!(Everything::in_store(&mut store), expected);
}

#[test]
fn with_both_copies_gone_the_automatic_backup_is_used() {
    for seal_too in [false, true] {
        let (folder, _) = filled();
        fs::remove_file(folder.path().join(JOURNAL)).unwrap();
        fs::remove_dir_all(folder.path().join("sled-1")).unwrap();
        if seal_too {
            fs::remove_file(folder.path().join("seal")).unwrap();
        }
        let (mut store, notices) = Store::open(folder.path()).unwrap();
        let [Notice::Lost { missing, .. }] = notices[..] else { panic!("{notices:?}") };
        // Twelve later attempts, and a setting of this computer.
        assert_eq!(missing, (!seal_too).then_some(13));
        assert_eq!(Everything::in_store(&mut store).attempts.values().flatten().count(), 10);
    }
}

#[test]
fn a_commit_cut_short_by_a_crash_is_dropped_whole_and_a_finished_one_kept() {
    let (folder, before) = filled();
    let later = scratch();
    copy_folder(folder.path(), later.path());
    let mut store = open(later.path());
    store.commit(&[Change::SaveList(list("one", &["a"])), Change::SaveList(list("two", &["b"]))]).unwrap();
    let after = Everything::in_store(&mut store);
    let journal = fs::read(later.path().join(JOURNAL)).unwrap();

    for (short_by, expected) in [(100, &before), (1, &before), (0, &after)] {
        fs::write(folder.path().join(JOURNAL), &journal[..journal.len() - short_by]).unwrap();
        assert_eq!(&Everything::in_store(&mut open(folder.path())), expected);
    }
}

#[cfg(unix)]
#[test]
fn files_deleted_while_in_use_are_made_again_at_the_next_save() {
    for name in [JOURNAL, "sled-1", ""] {
        let (folder, mut expected) = filled();
        let mut store = open(folder.path());
        crate::disk::files::remove(&folder.path().join(name)).unwrap();
        let change = Change::SaveList(list("later", &["heron"]));
        expected.records.apply(&change);
        store.commit(&[change]).unwrap();
        let notices = store.take_notices();
        assert!(matches!(notices[..], [Notice::Mended { .. }, ..]), "{notices:?}");
        drop(store);
        assert_eq!(Everything::in_store(&mut open(folder.path())), expected, "{name}");
    }
}

#[test]
fn a_report_mends_a_journal_that_was_damaged_after_opening() {
    let (folder, expected) = filled();
    let mut store = open(folder.path());
    spoil(&folder.path().join(JOURNAL), "kingcup");
    assert_eq!(Everything::in_store(&mut store), expected);
    assert!(matches!(store.take_notices()[..], [Notice::Mended { .. }]));
}

#[test]
fn many_attempts_are_packed_in_sled_and_can_still_be_salvaged_from_it() {
    let folder = scratch();
    let mut store = open(folder.path());
    let [otter, _] = fill(&mut store, ["Otter", "Heron"]);
    store.commit(&Vec::from_iter((0..200).map(|at| Change::Record(attempt(otter, at, "bulrush"))))).unwrap();
    let expected = Everything::in_store(&mut store);
    assert_eq!((store.check().unwrap(), files_holding(folder.path(), "bulrush").len()), (vec![], 1));
    drop(store);
    for name in [JOURNAL, "sled-1/conf"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    assert_eq!(Everything::in_store(&mut Store::open(folder.path()).unwrap().0), expected);
}

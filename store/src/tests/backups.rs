use records::merging::{Key, Record, line};

use super::*;
use crate::format::Writer;
use crate::{IfDamaged, Restored};

/// A filled store, an empty one, and somewhere to put a file.
struct Move {
    old: Store,
    new: Store,
    students: [Uuid; 2],
    file: PathBuf,
    folder: TempDir,
}

fn backed_up() -> Move {
    let folder = scratch();
    let [mut old, new] = ["old", "new"].map(|name| open(&folder.path().join(name)));
    let students = fill(&mut old, ["Otter", "Heron"]);
    let file = folder.path().join("class.wordwren");
    old.backup(&file).unwrap();
    Move { old, new, students, file, folder }
}

fn words_by_list(store: &Store) -> Vec<String> {
    let records = store.records();
    records.lists().iter().map(|list| format!("{}: {}", list.name, list.words[0].text)).collect()
}

#[test]
fn a_backup_carries_everything_but_this_computers_settings() {
    let Move { mut old, mut new, file, folder: _folder, .. } = backed_up();
    let restored = new.restore(&file, IfDamaged::Refuse).unwrap();
    assert_eq!(restored, Restored { students: 2, lists: 1, attempts: 20, ..Restored::default() });
    assert_eq!(Everything::in_store(&mut new), Everything::shared(&mut old));
    assert!(files_holding(&file, "eye-tracker").is_empty());
    assert_eq!(new.restore(&file, IfDamaged::Refuse).unwrap(), Restored::default());
}

#[test]
fn a_backup_survives_being_saved_as_windows_text() {
    let Move { mut old, mut new, file, folder: _folder, .. } = backed_up();
    let text = fs::read_to_string(&file).unwrap().replace('\n', "\r\n");
    fs::write(&file, format!("\u{feff}{text}")).unwrap();
    new.restore(&file, IfDamaged::Refuse).unwrap();
    assert_eq!(Everything::in_store(&mut new), Everything::shared(&mut old));
}

#[test]
fn children_who_share_a_name_stay_apart() {
    let Move { mut new, file, folder: _folder, .. } = backed_up();
    new.commit(&[Change::AddStudent(Student::new("Otter", "🦦"))]).unwrap();
    new.restore(&file, IfDamaged::Refuse).unwrap();
    assert_eq!(new.records().students().iter().filter(|student| student.name == "Otter").count(), 2);
}

#[test]
fn a_record_of_absurd_length_is_refused_before_anything_is_taken() {
    let Move { mut old, mut new, file, folder: _folder, .. } = backed_up();
    old.commit(&[Change::AddStudent(Student::new("z".repeat(5000), ""))]).unwrap();
    old.backup(&file).unwrap();
    assert!(matches!(new.restore(&file, IfDamaged::Refuse), Err(Error::TooLong(_))));
    assert_eq!(new.records(), Records::default());
    assert_eq!(new.restore(&file, IfDamaged::Salvage).unwrap().students, 2);
}

#[test]
fn a_list_edited_in_two_places_keeps_both_versions_and_each_can_then_be_edited() {
    let Move { mut old, mut new, file, folder: _folder, .. } = backed_up();
    new.restore(&file, IfDamaged::Refuse).unwrap();
    let tomorrow = Timestamp::now() + jiff::SignedDuration::from_hours(24);
    old.commit(&[Change::SaveList(list("pond", &["frog"]))]).unwrap();
    new.commit_at(&[Change::SaveList(list("pond", &["toad"]))], tomorrow).unwrap();
    old.backup(&file).unwrap();
    new.restore(&file, IfDamaged::Refuse).unwrap();
    assert_eq!(words_by_list(&new), ["pond: toad", "pond (other version): frog"]);

    let mut other = new.records().lists()[1].clone();
    other.words[0].text = "frogs".into();
    new.commit(&[Change::SaveList(list("pond", &["toads"])), Change::SaveList(other)]).unwrap();
    new.backup(&file).unwrap();
    old.restore(&file, IfDamaged::Refuse).unwrap();
    assert_eq!(words_by_list(&old), ["pond: toads", "pond (other version): frogs"]);
}

#[test]
fn restoring_brings_back_a_deleted_list_and_never_deletes_one() {
    let Move { mut old, mut new, file, folder, .. } = backed_up();
    new.restore(&file, IfDamaged::Refuse).unwrap();
    old.commit(&[Change::DeleteList(ListId("pond".into()))]).unwrap();
    let without = folder.path().join("without.wordwren");
    old.backup(&without).unwrap();

    new.restore(&without, IfDamaged::Refuse).unwrap();
    assert_eq!(words_by_list(&new), ["pond: reed"]);
    old.restore(&file, IfDamaged::Refuse).unwrap();
    assert_eq!(words_by_list(&old), ["pond: reed"]);
}

#[test]
fn a_backup_cannot_name_a_program_or_a_path() {
    let Move { mut new, file, folder, .. } = backed_up();
    let mut writer = Writer::create(&file, 0).unwrap();
    writer.add(&Record::new(Key::Machine("plug-ins".into()), 1, &["/opt/other"])).unwrap();
    writer.add(&Record::new(Key::Machine("class-folder".into()), 1, &folder.path())).unwrap();
    writer.add(&Record::new(Key::Media(lessons::MediaId("../../outside".into()), 0), 0, &"AAAA")).unwrap();
    writer.close().unwrap().publish().unwrap();
    let before = files_under(folder.path());
    new.restore(&file, IfDamaged::Refuse).unwrap();
    assert_eq!(new.records(), Records::default());
    assert_eq!(files_under(folder.path()), before);
}

#[test]
fn a_bad_file_changes_nothing_and_a_damaged_one_can_be_salvaged() {
    let Move { mut new, file, folder, .. } = backed_up();
    let whole = fs::read(&file).unwrap();
    let mut restore = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        new.restore(&file, IfDamaged::Refuse).unwrap_err()
    };
    assert!(matches!(restore(b""), Error::NotABackup(_)));
    assert!(matches!(restore(b"cat\ndog\n"), Error::NotABackup(_)));
    assert!(matches!(restore(&line::frame(br#"{"wordwren":3}"#)), Error::NewerFormat(_)));
    let last_line = whole[..whole.len() - 1].iter().rposition(|byte| *byte == b'\n').unwrap() + 1;
    assert!(matches!(restore(&whole[..last_line]), Error::DamagedBackup { .. }));
    assert!(matches!(new.restore(folder.path(), IfDamaged::Refuse), Err(Error::NotABackup(_))));
    assert_eq!(new.records(), Records::default());

    fs::write(&file, &whole).unwrap();
    flip_bit(&file, 200, 0);
    assert!(matches!(new.restore(&file, IfDamaged::Refuse), Err(Error::DamagedBackup { .. })));
    assert_eq!(new.restore(&file, IfDamaged::Salvage).unwrap().attempts, 19);
}

#[test]
fn a_backup_never_overwrites_the_data_or_a_folder() {
    let Move { mut old, folder, .. } = backed_up();
    assert!(matches!(old.backup(folder.path().join("new/../old/seal")), Err(Error::InDataFolder(_))));
    assert!(matches!(old.backup(folder.path()), Err(Error::NotAFile(_))));
    assert!(matches!(old.backup(folder.path().join("absent/class")), Err(Error::Io { .. })));
}

#[test]
fn an_exported_child_takes_their_own_work_and_lists_and_nothing_else() {
    let Move { mut old, mut new, students: [otter, _], file, folder: _folder } = backed_up();
    old.commit(&[Change::SaveList(list("unused", &["hedge"])), put("pin", "", None, &"hash")]).unwrap();
    old.export(otter, &file, &WHOLE).unwrap();
    for absent in ["Heron", "hedge", "hash"] {
        assert!(files_holding(&file, absent).is_empty(), "{absent}");
    }
    new.restore(&file, IfDamaged::Refuse).unwrap();
    let (moved, source) = (Everything::in_store(&mut new), Everything::in_store(&mut old));
    assert_eq!(moved.records.students(), [source.records.student(otter).unwrap().clone()]);
    assert_eq!(moved.attempts[&otter], source.attempts[&otter]);
    assert_eq!(moved.records.documents("task").count(), 1);
    assert_eq!(words_by_list(&new), ["pond: reed"]);
    assert_eq!(moved.picture, Some(picture()));
}

#[test]
fn automatic_backups_rotate_and_are_not_made_when_nothing_has_changed() {
    let Move { mut old, students: [otter, _], folder: _folder, .. } = backed_up();
    let days =
        |store: &Store| store.automatic_backups().iter().map(|(day, _)| day.to_string()).collect::<Vec<_>>();
    for (month, day) in [(6, 2), (7, 1), (7, 9), (8, 1), (8, 2), (9, 1), (9, 2), (9, 3), (9, 4), (9, 4)] {
        old.commit(&[Change::Record(attempt(otter, 0, "reed"))]).unwrap();
        old.back_up_daily(date(2026, month, day)).unwrap();
    }
    assert_eq!(days(&old), ["2026-09-04", "2026-09-03", "2026-09-02", "2026-08-02", "2026-07-09"]);
    old.back_up_daily(date(2026, 9, 5)).unwrap();
    old.back_up_daily(date(2026, 9, 6)).unwrap();
    assert_eq!(days(&old)[0], "2026-09-05");
}

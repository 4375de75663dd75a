use records::StudentField;
use records::merging::line;

use super::*;

#[test]
fn everything_committed_is_there_after_reopening() {
    let folder = scratch();
    let mut store = open(folder.path());
    let [otter, _] = fill(&mut store, ["Otter", "Heron"]);
    store
        .commit(&[Change::SetStudent { student: otter, field: StudentField::Group, value: "Owls".into() }])
        .unwrap();
    let before = Everything::in_store(&mut store);
    drop(store);

    let after = Everything::in_store(&mut open(folder.path()));
    assert_eq!(after, before);
    let names: Vec<_> = after.records.students().iter().map(|student| student.name.as_str()).collect();
    assert_eq!(names, ["Heron", "Otter"]);
    assert_eq!(after.records.student(otter).unwrap().group, "Owls");
    assert_eq!(get(&after.records, "score", "Otter/1"), Some(("Otter".to_owned(), 12)));
    assert_eq!(after.attempts[&otter].len(), 10);
    assert!(after.attempts[&otter].is_sorted_by_key(|attempt| attempt.at));
    assert_eq!(after.picture, Some(picture()));
}

#[test]
fn an_attempt_is_stored_once_and_survives_an_odd_number_or_no_id() {
    let folder = scratch();
    let mut store = open(folder.path());
    let child = Uuid::new_v4();
    let first = attempt(child, 0, "reed");
    let altered = Attempt { entered: "read".into(), ..first.clone() };
    let odd = Attempt { id: Uuid::nil(), seconds: f64::NAN, ..attempt(child, 1, "newt") };
    store.commit(&[first.clone(), altered, odd.clone(), odd].map(Change::Record)).unwrap();

    let attempts = store.attempts(child).unwrap();
    assert_eq!(attempts[0], first);
    assert_eq!(attempts.iter().map(|attempt| attempt.seconds).collect::<Vec<_>>(), [4.25, 0.0, 0.0]);
}

#[test]
fn timings_are_stored_with_no_more_digits_than_they_have() {
    let folder = scratch();
    let picks = vec![lessons::Pick { at: 0.822, ..lessons::Pick::default() }];
    open(folder.path())
        .commit(&[Change::Record(Attempt { picks, ..attempt(Uuid::new_v4(), 0, "reed") })])
        .unwrap();
    assert!(fs::read_to_string(folder.path().join("journal.wordwren")).unwrap().contains(r#""at":0.822}"#));
}

#[test]
fn keys_may_hold_any_text() {
    let folder = scratch();
    let mut store = open(folder.path());
    let keys = ["a", "a/b", "a%2Fb", "", "../x\n\"\0"];
    store.commit(&keys.map(|key| put(key, key, None, &key))).unwrap();
    store.commit(&[put("a", "a", None, &())]).unwrap();
    drop(store);
    let records = open(folder.path()).records();
    assert_eq!(
        keys.map(|key| get::<String>(&records, key, key).as_deref() == Some(key)),
        [false, true, true, true, true]
    );
}

#[test]
fn a_second_copy_is_told_so() {
    let folder = scratch();
    let _first = open(folder.path());
    let error = Store::open(folder.path()).err().unwrap();
    assert!(error.to_string().starts_with("Wordwren is already open"), "{error}");
}

#[test]
fn data_from_a_newer_version_is_refused_untouched() {
    for name in ["seal", "journal.wordwren"] {
        let folder = scratch();
        fs::write(folder.path().join(name), line::frame(br#"{"wordwren":3,"more":[]}"#)).unwrap();
        let before = bytes_under(folder.path());
        assert!(matches!(Store::open(folder.path()), Err(Error::NewerFormat(_))));
        assert_eq!(bytes_under(folder.path()), before);
    }
}

#[test]
fn a_file_in_place_of_the_folder_is_named() {
    let folder = scratch();
    let file = std::path::absolute(folder.path().join("data")).unwrap();
    fs::write(&file, "").unwrap();
    assert!(Store::open(&file).err().unwrap().to_string().contains(file.to_str().unwrap()));
}

#[cfg(unix)]
#[test]
fn the_folder_is_private_to_its_user() {
    use std::os::unix::fs::PermissionsExt;
    let folder = scratch();
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o777)).unwrap();
    open(folder.path());
    assert_eq!(fs::metadata(folder.path()).unwrap().permissions().mode() & 0o777, 0o700);
}

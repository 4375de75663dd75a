//! A record that is intact, and yet not what its kind calls for.

use records::Notice;

use super::*;
use crate::IfDamaged;

#[test]
fn a_record_of_the_wrong_shape_is_an_error_and_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = Store::open(folder.path().join("data")).unwrap();
    let age = kinds::age::at();
    store
        .commit(&[Change::Put(age.key().clone(), 1234.into()), put("of-a-later-release", "", None, &1)])
        .unwrap();

    let error = age.read(&store.records()).unwrap_err().to_string();
    assert!(error.contains("class-option/age") && error.contains("invalid type"), "{error}");
    let told = [Notice::WrongShape(vec![age.key().to_string()])];
    assert_eq!(store.check().unwrap(), told);

    let backup = folder.path().join("backup.wordwren");
    store.backup(&backup).unwrap();
    let (mut other, _) = Store::open(folder.path().join("other")).unwrap();
    other.restore(&backup, IfDamaged::Refuse).unwrap();
    assert_eq!(other.take_notices(), told);

    other.commit(&[age.remove()]).unwrap();
    assert_eq!(other.check().unwrap(), []);
}

#[test]
fn an_attempt_of_the_wrong_shape_is_told_of_and_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, _) = Store::open(folder.path()).unwrap();
    let otter = Student::new("Otter", "🦦");
    store.commit(&[Change::AddStudent(otter.clone()), Change::Record(attempt(otter.id, 1, "reed"))]).unwrap();
    let key = Key::Attempt { student: otter.id, id: Uuid::new_v4() };
    store.merge(vec![records::merging::Record::new(key.clone(), 1, &"reed")], true).unwrap();

    assert_eq!(store.attempts(otter.id).unwrap().len(), 1);
    assert_eq!(store.take_notices(), [Notice::WrongShape(vec![key.to_string()])]);
}

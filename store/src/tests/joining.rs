//! Which data folder may join which class, and the upgrade of one that format 1 shared.

use records::Hitch;
use records::merging::Record;
use records::pin::Adult;

use super::holders::Class;
use super::*;
use crate::IfDamaged;
use crate::Refusal;
use crate::format::Writer;

#[test]
fn a_code_is_needed_and_is_forgiven_its_case_and_spaces() {
    let Class { teacher, place, otter, .. } = &Class::new();
    let (code, login) = (teacher.code(Bearer::Card(*otter)), Computer::start(scratch()));
    assert!(matches!(login.join(place.path(), None), Err(Error::Sharing(Refusal::NeedsCode))));
    assert!(matches!(login.join(place.path(), Some(&code[1..])), Err(Error::Sharing(Refusal::WrongCode(_)))));
    assert!(matches!(login.join(scratch().path(), Some(&code)), Err(Error::Sharing(Refusal::NothingToOpen))));
    assert!(matches!(teacher.join(place.path(), Some(&code)), Err(Error::Sharing(Refusal::StaffStays))));
    assert_eq!(login.records(), Records::default());
    login
        .join(
            place.path(),
            Some(&format!(" {}\n", code.to_uppercase().replacen(' ', "", 2).replace(' ', " - "))),
        )
        .unwrap();
    login.exchange();
    assert_eq!(login.names(), ["Otter"]);

    login.commit(Adult::Teacher.pin().put(&"the pupil's".to_owned()));
    login.join(place.path(), Some(&teacher.code(Bearer::Staff))).unwrap();
    login.exchange();
    assert_eq!(login.shared(), teacher.shared());
}

#[test]
fn nothing_crosses_between_classes_but_an_export() {
    let (y3, y4) = (Class::new(), Class::new());
    let (export, backup) = (y3.place.path().join("otter"), y3.place.path().join("backup"));
    y3.teacher.store().export(y3.otter, &export, &WHOLE).unwrap();
    y4.teacher.store().restore(&export, IfDamaged::Refuse).unwrap();
    y3.teacher.commit(Change::EraseStudent(y3.otter));
    y3.teacher.store().backup(&backup).unwrap();
    y3.exchange();
    y4.exchange();
    let (before, files) = (y4.teacher.shared(), bytes_under(y4.place.path()));

    assert!(matches!(
        y4.teacher.store().restore(&backup, IfDamaged::Refuse),
        Err(Error::BackupOfAnotherClass)
    ));
    assert!(matches!(
        y3.teacher.join(y4.place.path(), Some(&y4.teacher.code(Bearer::Staff))),
        Err(Error::Sharing(Refusal::AnotherClass))
    ));
    for (computer, hitch) in [(&y3.teacher, Hitch::AnotherClass), (&y3.classroom, Hitch::NeedsCode)] {
        let naming = ClassFolder::follow(Some(y4.place.path()), &computer.records());
        computer.store().commit(&naming).unwrap();
        assert_eq!(computer.exchange().hitch, Some(hitch));
    }
    assert_eq!(bytes_under(y4.place.path()), files);

    // The computer moves up with its own code, and its last work goes to the class that it was done in.
    y3.classroom.commit(Change::Record(attempt(y3.heron, 50, "last")));
    y3.classroom.join(y4.place.path(), Some(&y4.teacher.code(Bearer::Classroom))).unwrap();
    y3.classroom.exchange();
    y4.exchange();
    assert_eq!(y4.teacher.shared(), before);
    assert_eq!(y3.classroom.records().students(), y4.classroom.records().students());
    assert_eq!(y3.classroom.words(y3.otter).len(), 10);
    y3.teacher.store().commit(&ClassFolder::follow(Some(y3.place.path()), &Records::default())).unwrap();
    y3.teacher.exchange();
    assert_eq!(y3.teacher.words(y3.heron)[10..], ["last"]);
}

#[test]
fn records_that_were_never_shared_come_in_with_the_staff_code_and_their_erasures_do_not() {
    let class = Class::new();
    let (laptop, export) = (Computer::start(scratch()), class.place.path().join("otter"));
    class.teacher.store().export(class.otter, &export, &WHOLE).unwrap();
    laptop.store().restore(&export, IfDamaged::Refuse).unwrap();
    laptop.commit(Change::EraseStudent(class.otter));
    laptop.commit(Change::AddStudent(Student::new("Robin", "")));
    let join = |bearer| laptop.join(class.place.path(), Some(&class.teacher.code(bearer)));
    assert!(matches!(join(Bearer::Classroom), Err(Error::Sharing(Refusal::NeedsStaffCode))));
    join(Bearer::Staff).unwrap();
    laptop.exchange();
    class.exchange();
    assert_eq!([laptop.names(), class.classroom.names()], [["Heron", "Otter", "Robin"]; 2]);
}

#[test]
fn a_backup_has_no_key_and_a_new_computer_carries_on_from_it() {
    let class = Class::new();
    let (backup, new, place) = (class.place.path().join("backup"), Computer::start(scratch()), scratch());
    class.teacher.store().backup(&backup).unwrap();
    assert!(files_holding(&backup, &class.teacher.code(Bearer::Staff)).is_empty());
    class.card.commit(Change::Record(attempt(class.otter, 50, "since")));
    new.store().restore(&backup, IfDamaged::Refuse).unwrap();
    // Nobody kept the staff code, so the class starts again in another folder.
    new.join(place.path(), None).unwrap();
    new.exchange();
    class.card.join(place.path(), Some(&new.code(Bearer::Card(class.otter)))).unwrap();
    class.card.exchange();
    new.exchange();
    assert_eq!(new.words(class.otter)[10..], ["since"]);
}

/// Computers as format 1 left them: each has the whole class, which the first has written for all to read.
fn shared_plainly<const N: usize>(place: &Path) -> ([Computer; N], [Uuid; 2]) {
    let (computers, writer) = (std::array::from_fn(|_| Computer::start(scratch())), Uuid::new_v4());
    let children = fill(&mut computers[0].store(), ["Otter", "Heron"]);
    let (folder, name) = (place.join("Wordwren class"), format!("{}_0000002a.wordwren", writer.simple()));
    fs::create_dir(&folder).unwrap();
    computers[0].store().backup(folder.join(&name)).unwrap();
    for computer in &computers {
        let mut store = computer.store();
        store.restore(folder.join(&name), IfDamaged::Refuse).unwrap();
        store.commit(&[kinds::class_folder::at().put(&folder)]).unwrap();
        let end = store.disk.end().unwrap();
        let note = serde_json::json!({ "generation": end.generation, "sent_bytes": end.bytes, "read": { &name: {} } });
        store.disk.database().unwrap().put_note("class-folder", &note).unwrap();
    }
    (computers, children)
}

#[test]
fn an_upgrade_removes_the_readable_files_and_each_login_keeps_its_work_and_drops_the_rest() {
    let place = scratch();
    let ([teacher, classroom, login], [otter, heron]) = shared_plainly(place.path());
    let mut pupils_file = Writer::create(&place.path().join("Wordwren class/mine.wordwren"), 0).unwrap();
    pupils_file.add(&Record::erasure(heron)).unwrap();
    pupils_file.close().unwrap().publish().unwrap();
    fs::write(place.path().join("Wordwren class/notes.txt"), "not ours").unwrap();
    classroom.commit(Change::Record(attempt(heron, 50, "in class")));
    let unsent = [Change::Record(attempt(otter, 50, "own")), Change::Record(attempt(heron, 51, "borrowed"))];
    login.store().commit(&unsent).unwrap();
    login.commit(Change::SaveList(list("made here", &["reed"])));
    for computer in [&classroom, &login] {
        computer.commit(Adult::Teacher.pin().put(&"the teacher's hash".to_owned()));
    }
    login.store().back_up_daily(date(2026, 7, 1)).unwrap();
    assert_eq!([&teacher, &login].map(|it| it.exchange().hitch), [Some(Hitch::NeedsUpgrade); 2]);

    teacher.join(place.path(), None).unwrap();
    assert_eq!(teacher.exchange().readable, 0);
    assert!(files_holding(place.path(), "Otter").is_empty() && place.path().join("Wordwren class").is_file());
    assert_eq!(files_holding(place.path(), "not ours").len(), 1);
    for (computer, bearer) in [(&classroom, Bearer::Classroom), (&login, Bearer::Card(otter))] {
        assert_eq!(computer.exchange().hitch, Some(Hitch::NeedsCode));
        computer.join(place.path(), Some(&teacher.code(bearer))).unwrap();
        computer.exchange();
    }
    assert!(login.names() == ["Otter"] && !login.has("Heron") && !login.has("borrowed"));
    assert!(classroom.has("the teacher's hash") && !login.has("the teacher's hash"));
    // It is posted until it has been taken in.
    sealed_files(place.path(), ".parcel").iter().for_each(|file| fs::remove_file(file).unwrap());
    login.exchange();
    teacher.exchange();
    assert_eq!([&teacher.words(otter)[10..], &teacher.words(heron)[10..]], [["own"], ["in class"]]);
    let [
        News::Offer {
            file,
            counts: Counts { children: 0, lists: 1, attempts: 1, settings: 0, others: 0 },
            ..
        },
    ] = &News::all(&teacher.records())[..]
    else {
        panic!("{:?}", News::all(&teacher.records()));
    };
    let file = teacher.store().offered_file(file);
    teacher.store().restore(file, IfDamaged::Refuse).unwrap();
    assert_eq!((teacher.words(heron).len(), teacher.records().lists().len()), (12, 2));
    teacher.exchange();
    assert_eq!(News::all(&teacher.records()), []);
}

#[test]
fn a_pupils_login_that_upgraded_the_folder_can_still_be_given_its_card() {
    let place = scratch();
    let ([teacher, login], [otter, _]) = shared_plainly(place.path());
    login.join(place.path(), None).unwrap();
    login.exchange();
    teacher.join(place.path(), Some(&login.code(Bearer::Staff))).unwrap();
    teacher.exchange();
    teacher.store().renew(Bearer::Staff).unwrap();
    teacher.exchange();
    assert_eq!(login.exchange().hitch, Some(Hitch::Renewed));
    login.join(place.path(), Some(&teacher.code(Bearer::Card(otter)))).unwrap();
    login.exchange();
    assert!(login.names() == ["Otter"] && !login.has("Heron"));
    assert_eq!(teacher.names(), ["Heron", "Otter"]);
}

#[test]
fn a_computer_of_format_one_neither_upgrades_nor_joins_another_class() {
    let (y3_place, y4_place) = (scratch(), scratch());
    let (([y3], _), ([y4], _)) = (shared_plainly(y3_place.path()), shared_plainly(y4_place.path()));
    assert!(matches!(y3.join(y4_place.path(), None), Err(Error::Sharing(Refusal::AnotherClass))));
    y4.join(y4_place.path(), None).unwrap();
    y4.exchange();
    assert!(matches!(
        y3.join(y4_place.path(), Some(&y4.code(Bearer::Staff))),
        Err(Error::Sharing(Refusal::AnotherClass))
    ));

    let files = bytes_under(y3_place.path());
    y4.store().commit(&ClassFolder::follow(Some(y3_place.path()), &Records::default())).unwrap();
    assert_eq!(y4.exchange().hitch, Some(Hitch::AnotherClass));
    assert_eq!(bytes_under(y3_place.path()), files);
}

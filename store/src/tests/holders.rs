//! What staff, a classroom computer and a card can each read and write.

use records::assignments::{Assignment, Work};
use records::merging::Record;
use records::{Hitch, StudentField, Who, register};

use super::*;
use crate::IfDamaged;
use crate::Refusal;
use crate::class_folder::forging;

pub(super) struct Class {
    pub place: TempDir,
    pub teacher: Computer,
    pub classroom: Computer,
    /// Otter's.
    pub card: Computer,
    pub otter: Uuid,
    pub heron: Uuid,
}

pub(super) fn setting_list(who: Who, list: WordList) -> [Change; 2] {
    [
        Assignment::new(who, Work::List(list.id.clone()), Timestamp::UNIX_EPOCH).saving(),
        Change::SaveList(list),
    ]
}

impl Class {
    pub(super) fn new() -> Self {
        let place = scratch();
        let teacher = Computer::sharing(place.path());
        let [otter, heron] = fill(&mut teacher.store(), ["Otter", "Heron"]);
        let [classroom, card] =
            [Bearer::Classroom, Bearer::Card(otter)].map(|it| teacher.admit(it, place.path()));
        Self { place, teacher, classroom, card, otter, heron }
    }

    pub(super) fn exchange(&self) {
        let all = [&self.teacher, &self.classroom, &self.card];
        all.iter().chain(&all).chain(&all).for_each(|computer| _ = computer.exchange());
    }

    /// Whether the teacher, the classroom computer and the card can each get at the text, on their disk or in the folder.
    fn can_read(&self, text: &str) -> [bool; 3] {
        assert_eq!(files_holding(&sealed(self.place.path()), text), [] as [PathBuf; 0]);
        [&self.teacher, &self.classroom, &self.card].map(|computer| {
            let in_folder = forging::read(&computer.records(), self.place.path()).contains(text);
            assert_eq!(computer.has(text), in_folder, "{text}");
            in_folder
        })
    }
}

#[test]
fn each_holder_can_read_just_what_is_theirs() {
    let class = Class::new();
    let Class { teacher, otter, heron, .. } = &class;
    teacher.commit(put("remark", "health", Some(*otter), &"takes medication"));
    teacher.commit(Change::SetStudent {
        student: *otter,
        field: StudentField::RosterId,
        value: "UPN-17".into(),
    });
    teacher.commit(Change::SaveList(list("unset", &["surprise"])));
    for (who, word) in
        [(Who::Everyone, "everybody"), (Who::Student(*otter), "whiskers"), (Who::Student(*heron), "feathers")]
    {
        teacher.store().commit(&setting_list(who, list(word, &[word]))).unwrap();
    }
    class.exchange();
    for text in [
        "takes medication",
        "UPN-17",
        "surprise",
        &teacher.code(Bearer::Staff),
        &teacher.code(Bearer::Card(*heron)),
    ] {
        assert_eq!(class.can_read(text), [true, false, false], "{text}");
    }
    for text in ["Heron", "feathers", &teacher.code(Bearer::Classroom)] {
        assert_eq!(class.can_read(text), [true, true, false], "{text}");
    }
    for text in ["Otter", "everybody", "whiskers"] {
        assert_eq!(class.can_read(text), [true; 3], "{text}");
    }

    assert_eq!(class.card.store().media(&media_id(&picture())).unwrap(), None);
    let pond = teacher.records().list(&ListId("pond".into())).unwrap().clone();
    teacher.commit(setting_list(Who::Everyone, pond.clone())[0].clone());
    class.exchange();
    assert_eq!(class.card.records().list(&pond.id), Some(&pond));
    assert_eq!(class.card.store().media(&media_id(&picture())).unwrap(), Some(picture()));
}

#[test]
fn play_and_how_a_child_plays_go_everywhere_and_nothing_else_is_saved() {
    let class = Class::new();
    let Class { teacher, classroom, card, otter, heron, place } = &class;
    card.commit(Change::Record(attempt(*otter, 50, "by card")));
    card.commit(set(*otter, "display.look", "space"));
    classroom.commit(Change::Record(attempt(*otter, 51, "in class")));
    classroom.commit(set(*otter, "access.method", "dwell"));
    class.exchange();
    for computer in [teacher, classroom, card] {
        assert_eq!(computer.words(*otter)[10..], ["by card", "in class"]);
        assert_eq!(
            Vec::from_iter(computer.records().student(*otter).unwrap().settings.values()),
            ["dwell", "space"]
        );
    }

    let (file, backup) = (place.path().join("file"), place.path().join("backup"));
    teacher.store().backup(&backup).unwrap();
    assert!(matches!(card.store().commit(&[set(*otter, "access.method", "scan")]), Err(Error::StaffOnly)));
    for computer in [classroom, card] {
        let mut store = computer.store();
        let refusals = [
            store.commit(&[Change::EraseStudent(*otter)]),
            store.commit(&[Change::AddStudent(Student::new("Stoat", ""))]),
            store.commit(&[set(*otter, "spelling.words", "1")]),
            store.commit(&[kinds::same_child::at(*otter, *heron).put(&true)]),
            store.backup(&file),
            store.export(*otter, &file, &WHOLE),
            store.restore(&backup, IfDamaged::Refuse).map(drop),
            store.stored_attempts(&[*otter]).map(drop),
            store.codes().map(drop),
            store.renew(Bearer::Staff),
        ];
        assert!(refusals.iter().all(|it| matches!(it, Err(Error::StaffOnly))), "{refusals:?}");
    }
}

/// Changes to which a card has no right. Each is stamped late enough to win, and has the word `forged`.
pub(super) fn forgeries(own: Uuid, other: Uuid, answer_id: Uuid) -> Vec<Record> {
    let late = |key: Key, value: serde_json::Value| Record::new(key, 1 << 50, &value);
    let answer = |student, id| {
        late(Key::Attempt { student, id }, serde_json::json!(Attempt { id, ..attempt(student, 0, "forged") }))
    };
    vec![
        Record::erasure(other),
        late(Key::Field(own, StudentField::Name), "forged".into()),
        late(Key::Setting(own, "spelling.mode".into()), "forged".into()),
        late(Key::Setting(other, "display.look".into()), "forged".into()),
        late(kinds::teacher_pin::at().key().clone(), "forged".into()),
        late(kinds::plugins::at().key().clone(), ["forged"].into()),
        late(kinds::same_child::at(other, own).key().clone(), true.into()),
        late(kinds::grid_word::at("forged").key().clone(), true.into()),
        late(
            Key::List { id: ListId("pond".into()), version: Uuid::nil() },
            serde_json::json!(list("pond", &["forged"])),
        ),
        answer(other, Uuid::max()),
        answer(own, answer_id),
    ]
}

#[test]
fn nothing_is_believed_beyond_its_writers_rights_however_well_it_is_signed() {
    let class = Class::new();
    let Class { teacher, classroom, card, otter, heron, place } = &class;
    let before = teacher.shared();
    let forged = forgeries(*otter, *heron, before.attempts[otter][0].id);
    forging::write(&card.records(), place.path(), &forged, false);
    class.exchange();
    assert_eq!(teacher.shared(), before);
    assert!(!teacher.has("forged") && !classroom.has("forged"));

    // In a parcel they wait for a teacher, and even then neither erase, merge, set a PIN nor rewrite an answer.
    forging::write(&card.records(), place.path(), &forged, true);
    class.exchange();
    assert_eq!(teacher.shared(), before);
    let [
        offer @ News::Offer {
            from_card_of,
            counts: Counts { children: 0, lists: 1, attempts: 1, settings: 2, others: 1 },
            ..
        },
    ] = &News::all(&teacher.records())[..]
    else {
        panic!("{:?}", News::all(&teacher.records()));
    };
    assert_eq!(*from_card_of, Some(*otter));
    teacher.store().dismiss(offer).unwrap();
    class.exchange();
    assert!(!teacher.has("forged"));
}

#[test]
fn an_offer_waits_on_every_staff_computer_until_one_of_them_settles_it() {
    let Class { teacher, card, heron, place, .. } = &Class::new();
    let laptop = teacher.admit(Bearer::Staff, place.path());
    let offers = || {
        [&laptop, teacher, &laptop].iter().for_each(|staff| _ = staff.exchange());
        [&laptop, teacher].map(|staff| News::all(&staff.records()).len())
    };
    let offer = |number| {
        let answer = attempt(*heron, number, "borrowed");
        let key = Key::Attempt { student: *heron, id: answer.id };
        forging::write(&card.records(), place.path(), &[Record::new(key, 1, &answer)], true);
    };
    offer(50);
    assert_eq!(offers(), [1, 1]);
    let waiting = News::all(&teacher.records());
    teacher.store().dismiss(&waiting[0]).unwrap();
    assert_eq!(offers(), [0, 0]);
    assert!(!laptop.has("borrowed") && sealed_files(place.path(), ".parcel").is_empty());

    offer(51);
    assert_eq!(offers(), [1, 1]);
    teacher.commit(Change::EraseStudent(*heron));
    offers();
    assert!(!laptop.has("borrowed") && sealed_files(place.path(), ".parcel").is_empty());
}

#[test]
fn a_renewed_code_opens_nothing_new_and_its_computer_loses_no_work() {
    for renewed in [Some(Bearer::Staff), Some(Bearer::Classroom), None] {
        let class = Class::new();
        let Class { teacher, otter, heron, place, .. } = &class;
        let bearer = renewed.unwrap_or(Bearer::Card(*otter));
        let (old_code, herons) = (teacher.code(bearer), teacher.code(Bearer::Card(*heron)));
        let lost = teacher.admit(bearer, place.path());
        let stolen = lost.records();
        lost.commit(Change::Record(attempt(*otter, 50, "unsent")));
        teacher.store().renew(bearer).unwrap();
        teacher.commit(Change::Record(attempt(*otter, 51, "newer")));
        teacher.store().commit(&setting_list(Who::Everyone, list("newer", &["newer"]))).unwrap();
        teacher.exchange();
        assert_eq!(teacher.code(Bearer::Card(*heron)) == herons, bearer != Bearer::Staff);
        assert!(!forging::read(&stolen, place.path()).contains("newer"));
        forging::write(
            &stolen,
            place.path(),
            &[Record::new(Key::Setting(*otter, "display.look".into()), 1 << 50, &"forged")],
            false,
        );
        assert!(matches!(
            Computer::start(scratch()).join(place.path(), Some(&old_code)),
            Err(Error::Sharing(Refusal::CodeRenewed))
        ));

        assert_eq!(lost.exchange().hitch, Some(Hitch::Renewed));
        lost.join(place.path(), Some(&teacher.code(bearer))).unwrap();
        lost.exchange();
        teacher.exchange();
        for computer in [&lost, teacher] {
            assert_eq!(computer.words(*otter)[10..], ["unsent", "newer"]);
            assert!(!computer.has("forged"));
        }
    }
}

#[test]
fn a_leaver_is_for_staff_alone_and_their_last_work_still_arrives() {
    let class = Class::new();
    let Class { teacher, classroom, card, otter, place, .. } = &class;
    let files = sealed_files(place.path(), ".work");
    card.commit(Change::Record(attempt(*otter, 50, "deleted")));
    card.exchange();
    sealed_files(place.path(), ".work")
        .iter()
        .filter(|it| !files.contains(it))
        .for_each(|it| fs::remove_file(it).unwrap());
    classroom.commit(Change::Record(attempt(*otter, 51, "unsent")));
    classroom.store().back_up_daily(date(2026, 7, 1)).unwrap();
    teacher.commit(register::leaving(*otter, Some(date(2026, 7, 1))));
    class.exchange();
    assert_eq!(class.can_read("Otter"), [true, false, false]);
    assert_eq!(teacher.words(*otter)[10..], ["deleted", "unsent"]);
    assert_eq!((News::all(&teacher.records()), sealed_files(place.path(), ".parcel")), (vec![], vec![]));

    teacher.commit(register::leaving(*otter, None));
    class.exchange();
    assert_eq!([classroom, card].map(|computer| computer.words(*otter).len()), [12, 12]);
}

#[test]
fn an_erased_child_goes_from_the_classroom_and_from_their_own_login() {
    let class = Class::new();
    class.card.store().back_up_daily(date(2026, 7, 1)).unwrap();
    class.teacher.commit(Change::EraseStudent(class.otter));
    class.exchange();
    assert_eq!(class.can_read("Otter"), [false; 3]);
    assert_eq!(class.classroom.names(), ["Heron"]);
    assert_eq!(class.card.exchange().hitch, Some(Hitch::Renewed));
}

#[test]
fn a_card_follows_a_merge_and_its_undoing() {
    let class = Class::new();
    let Class { teacher, card, otter, heron, .. } = &class;
    teacher.store().merge_students(*heron, *otter).unwrap();
    class.exchange();
    card.commit(Change::Record(attempt(*heron, 50, "as one")));
    class.exchange();
    assert_eq!([teacher, card].map(|computer| computer.words(*otter).len()), [21, 21]);
    teacher.store().separate_student(*otter).unwrap();
    class.exchange();
    assert_eq!((card.names(), card.words(*otter).len()), (vec!["Otter".to_owned()], 10));
    assert!(!card.has("as one"));
}

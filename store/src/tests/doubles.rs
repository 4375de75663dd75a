use records::StudentField;

use super::*;
use crate::IfDamaged;

/// Two computers that have each added an Otter with some work, and have not yet shared.
fn two_otters(place: &Path, roster_ids: [&str; 2]) -> ([Computer; 2], [Uuid; 2]) {
    let computers = [(); 2].map(|()| Computer::sharing(place));
    let ids = [0, 1].map(|which| {
        let otter =
            Student { roster_id: roster_ids[which].into(), ..Student::new("Otter", ["🦦", "🐸"][which]) };
        let id = otter.id;
        let changes = [
            Change::AddStudent(otter),
            set(id, "both", ["first", "second"][which]),
            set(id, &format!("own-{which}"), "on"),
            Change::Record(attempt(id, which as i64, "reed")),
            put(["first", "second"][which], id, Some(id), &id),
            put("aim", id, Some(id), &which),
        ];
        computers[which].store().commit(&changes).unwrap();
        id
    });
    (computers, ids)
}

#[test]
fn the_same_roster_id_and_name_are_the_same_child() {
    for (roster_ids, children) in [(["0042", "42"], 1), (["41", "42"], 2), (["", ""], 2)] {
        let place = scratch();
        let (computers, _) = two_otters(place.path(), roster_ids);
        settle(&computers);
        let everything = computers[0].shared();
        assert_eq!(everything.records.students().len(), children, "{roster_ids:?}");
        assert_eq!(everything.attempts.values().flatten().count(), 2);
    }
}

#[test]
fn a_child_from_a_file_is_never_taken_for_another_with_their_name_and_roster_id() {
    let place = scratch();
    let (computers, [_, other]) = two_otters(place.path(), ["7", "7"]);
    let file = place.path().join("otter");
    computers[1].store().export(other, &file, &WHOLE).unwrap();
    computers[0].store().restore(&file, IfDamaged::Refuse).unwrap();
    assert_eq!(records::doubles::likely(&computers[0].store().records()).len(), 1);
    settle(&computers);
    assert_eq!(computers[1].store().records().students().len(), 2);
}

#[test]
fn undoing_a_merge_gives_each_child_what_they_had() {
    for roster_ids in [["", "7"], ["8", "7"]] {
        let place = scratch();
        let (computers, [kept, other]) = two_otters(place.path(), roster_ids);
        computers[1].commit(records::register::leaving(other, Some(date(2026, 7, 1))));
        settle(&computers);
        let before = computers[0].shared();
        computers[0].store().merge_students(kept, other).unwrap();
        settle(&computers);
        assert_eq!(records::register::present(&computers[1].store().records()).count(), 1);
        assert_eq!(News::all(&computers[1].records()), [News::Merged { other, kept }]);
        computers[1].store().separate_student(other).unwrap();
        settle(&computers);
        assert_eq!(computers[0].shared(), before);
    }
}

#[test]
fn a_merge_loses_nothing_even_of_work_that_arrives_later_and_erasing_takes_both() {
    let place = scratch();
    let (computers, [kept, other]) = two_otters(place.path(), ["", "7"]);
    settle(&computers);
    computers[0].store().merge_students(kept, other).unwrap();
    computers[1].commit(Change::Record(attempt(other, 5, "newt")));
    computers[1].commit(Change::SetStudent {
        student: other,
        field: StudentField::Group,
        value: "Reds".into(),
    });
    settle(&computers);

    let Everything { records, attempts, .. } = computers[1].shared();
    let [otter] = records.students() else { panic!("{records:?}") };
    assert_eq!((otter.id, &*otter.picture, &*otter.group, &*otter.roster_id), (kept, "🦦", "Reds", "7"));
    assert_eq!(Vec::from_iter(otter.settings.values()), ["first", "on", "on"]);
    assert!(attempts[&kept].len() == 3 && attempts[&kept].iter().all(|attempt| attempt.student == kept));
    assert_eq!(
        (records.student(other), get(&records, "second", &kept.to_string())),
        (Some(otter), Some(kept))
    );
    assert_eq!(records.documents("aim").filter(|(_, aim)| aim.owner == Some(kept)).count(), 2);

    let (file, mut new_school) = (place.path().join("otter"), open(&place.path().join("new")));
    computers[1].store().export(kept, &file, &WHOLE).unwrap();
    assert_eq!(new_school.restore(&file, IfDamaged::Refuse).unwrap().students, 1);
    assert_eq!(new_school.attempts(kept).unwrap(), attempts[&kept]);

    computers[1].commit(put("second", kept, None, &()));
    computers[1].commit(Change::SetSetting { student: kept, key: "own-1".into(), value: None });
    settle(&computers);
    let records = computers[0].shared().records;
    assert!(records.documents("second").count() == 0 && records.students()[0].settings.len() == 2);

    computers[1].commit(Change::EraseStudent(kept));
    settle(&computers);
    for folder in [computers[0].folder.path(), computers[1].folder.path(), &sealed(place.path())] {
        assert_eq!(files_holding(folder, "Otter"), [] as [PathBuf; 0]);
    }
}

#[test]
fn merges_made_both_ways_at_once_leave_one_child() {
    let place = scratch();
    let (computers, [one, other]) = two_otters(place.path(), ["", ""]);
    settle(&computers);
    computers[0].store().merge_students(one, other).unwrap();
    computers[1].store().merge_students(other, one).unwrap();
    settle(&computers);
    assert_eq!(Vec::from_iter(computers[0].shared().attempts.values().map(Vec::len)), [2]);
}

#[test]
fn erasing_a_double_where_the_merge_is_not_yet_known_spares_the_other() {
    let place = scratch();
    let (computers, [kept, other]) = two_otters(place.path(), ["", ""]);
    settle(&computers);
    computers[0].store().merge_students(kept, other).unwrap();
    computers[1].commit(Change::EraseStudent(kept));
    settle(&computers);
    assert_eq!(Vec::from_iter(computers[0].shared().attempts.into_keys()), [other]);
}

use super::{fixture, lines, roster, zipped};
use crate::{Hints, Pupil, Purpose, Reading, Source, recognise};

/// `name/group/id, name/group/id`
fn summary(roster: &Reading) -> String {
    let pupils =
        roster.students.iter().map(|pupil| format!("{}/{}/{}", pupil.name, pupil.group, pupil.roster_id));
    pupils.map(|pupil| pupil.trim_end_matches('/').to_owned()).collect::<Vec<_>>().join(", ")
}

#[test]
fn rosters_as_schools_write_them() {
    let cases: [(&str, &str, &str, &[usize]); 21] = [
        ("a.txt", "Oak School\n\nOtter One\nHeron Two", "Otter One, Heron Two", &[1]),
        ("a.txt", "Otter One\n\nHeron Two\nWren Six", "Otter One, Heron Two, Wren Six", &[]),
        ("a.txt", "Name:\nOtter\nHeron", "Otter, Heron", &[]),
        ("a.txt", "Otter One - 01/02/2018\nHeron Two h@example.org", "Otter One, Heron Two", &[]),
        ("a.csv", "Name\n\"Otter One, Jr.\"", "Otter One Jr.", &[]),
        (
            "a.csv",
            "Class 3B,Class 4A\nOtter,Wren\nHeron,",
            "Otter/Class 3B, Wren/Class 4A, Heron/Class 3B",
            &[],
        ),
        ("a.txt", "Otter\nHeron Two\nZoë O’Wren-Lark", "Otter, Heron Two, Zoë O’Wren-Lark", &[]),
        (
            "a.txt",
            "Class 3B\n1. Otter One\n2. Heron Two\nClass 4A\n1. Wren",
            "Otter One/Class 3B, Heron Two/Class 3B, Wren/Class 4A",
            &[],
        ),
        ("a.txt", "Otter, Heron, Wren", "Otter, Heron, Wren", &[]),
        ("a.txt", "One, Otter\nTwo, Heron", "Otter One, Heron Two", &[]),
        ("a.txt", "Otter One <o@example.org>; Heron Two <h@example.org>", "Otter One, Heron Two", &[]),
        ("a.txt", "Our class register\nOtter\nOtter\nw@example.org", "Otter", &[1, 3, 4]),
        ("a.csv", "Name\n\"One, Otter\"", "Otter One", &[]),
        ("a.csv", "Otter,One,3B,2018-01-02\nHeron,Two,3B,2018-03-04", "Otter One/3B, Heron Two/3B", &[1]),
        ("a.csv", "Otter One,3B\nHeron Two,4A", "Otter One/3B, Heron Two/4A", &[]),
        (
            "a.csv",
            "Oak School\nSurname,Forename,Year,Reg Group,UPN,DOB\nOne,Otter,3,3B,A12,2018-01-02\n,,3,,,",
            "Otter One/3B/A12",
            &[1, 3],
        ),
        (
            "a.csv",
            "Legal Forename,Preferred Forename,Surname\nOttoline,Otter,One\nHeron,,Two",
            "Otter One, Heron Two",
            &[],
        ),
        ("a.csv", "Name,Surname,Parent name\nOtter,One,Heron One", "Otter One", &[2]),
        ("a.csv", "Name,Born\nOtter,2018-01-02\nOtter,2018-05-06\nTotal,2", "Otter, Otter", &[2, 4]),
        (
            "a.csv",
            "sourcedId,status,role,givenName,familyName\n1,active,student,Otter,One\n2,tobedeleted,student,Wren,Two\n1,,student,Otter,One",
            "Otter One//1",
            &[3, 4],
        ),
        ("a.tsv", "Student ID\tStudent Name\tHomeroom\n7\tOne, Otter\tOak", "Otter One/Oak/7", &[]),
    ];
    for (file_name, text, expected, skipped) in cases {
        let roster = roster(text, file_name);
        assert_eq!((summary(&roster).as_str(), &lines(&roster.skipped)[..]), (expected, skipped), "{text:?}");
    }
}

#[test]
fn private_columns_reach_neither_the_result_nor_a_remark() {
    let source = Source::open(
        &fixture("imports/roster-oneroster.csv"),
        "users.csv",
        Purpose::Roster,
        Hints::default(),
    )
    .unwrap();
    let shown = source.read().map(|it| format!("{:?}", (it.students, it.skipped, it.guesses))).unwrap();
    assert!(shown.contains("Heron Two") && !shown.contains("discard-me") && !shown.contains('@'), "{shown}");
}

#[test]
fn a_oneroster_zip_gives_roles_and_homerooms() {
    let zip = zipped(&[
        ("users.csv", b"sourcedId,givenName,familyName,grades,password\nu1,Otter,One,03,x\nu2,Heron,Two,,y"),
        ("roles.csv", b"userSourcedId,roleType,role\nu1,primary,student\nu2,primary,teacher"),
        ("classes.csv", b"sourcedId,title,classType\nc1,Music,scheduled\nc2,Oak,homeroom"),
        ("enrollments.csv", b"classSourcedId,userSourcedId\nc1,u1\nc2,u1"),
    ]);
    assert_eq!(summary(&roster(zip, "oneroster.zip")), "Otter One/Oak/u1");
}

#[test]
fn the_teacher_corrects_which_name_comes_first() {
    let mut source =
        Source::open(b"One,Otter\nTwo,Heron", "a.csv", Purpose::Roster, Hints::default()).unwrap();
    assert_eq!(lines(&source.read().unwrap().guesses), [1]);
    source.correct(super::column(0, crate::Role::LastName));
    source.correct(super::column(1, crate::Role::FirstName));
    assert_eq!(summary(&source.read().unwrap()), "Otter One, Heron Two");
}

#[test]
fn children_are_recognised_and_namesakes_kept_apart() {
    let pupils = |rows: &[[&str; 3]]| -> Vec<Pupil> {
        rows.iter()
            .map(|[name, group, id]| Pupil {
                name: (*name).into(),
                group: (*group).into(),
                roster_id: (*id).into(),
                class: String::new(),
            })
            .collect()
    };
    let known = pupils(&[
        ["Otter One", "3B", "1"],
        ["Wren", "3B", ""],
        ["Wren", "3B", ""],
        ["Heron Two", "3B", ""],
        ["Lark", "3B", ""],
        ["Vole Six", "", "2"],
    ]);
    assert_eq!(recognise(&known, &known), [0, 1, 2, 3, 4, 5].map(Some));
    let arrivals = pupils(&[
        ["Otter Newname", "4B", "1"],
        ["heron two", "4B", "9"],
        ["Lark", "5C", ""],
        ["Stoat Ten", "", "2"],
        ["Vole Six", "", "3"],
    ]);
    assert_eq!(recognise(&arrivals, &known), [Some(0), Some(3), None, None, None]);
}

#[test]
fn a_group_and_a_class_are_both_kept_whichever_comes_first() {
    for (text, class, group) in [
        ("Name,Group,Class\nOtter,Robins,3B", "3B", "Robins"),
        ("Name,Class,Group\nOtter,3B,Robins", "3B", "Robins"),
        ("Name,Reg Group,Group\nOtter,3B,Robins", "3B", "Robins"),
        ("Name,Form,Reading group\nOtter,3B,Robins", "3B", "Robins"),
        ("Name,Homeroom,Grade\nOtter,3B,3", "", "3B"),
        ("Name,Reg Group,Class\nOtter,3B,Oak", "", "3B"),
    ] {
        let otter = &roster(text.as_bytes(), "a.csv").students[0];
        assert_eq!([&otter.class, &otter.group], [class, group], "{text}");
    }
}

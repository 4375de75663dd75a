use super::*;
use crate::{ListId, Picture, free_name};

fn editor(words: &[&str]) -> Editor {
    let words = words.iter().copied().map(Word::new).collect();
    Editor::new(WordList { id: ListId("list".into()), name: "Week 1".into(), words })
}

#[test]
fn every_edit_is_undone_and_redone_in_order() {
    let mut editor = editor(&["cat", "dog"]);
    let edits: [fn(&mut Editor) -> _; 5] = [
        |editor| editor.add(vec![Word::new("hen"), Word::new("pig")]),
        |editor| editor.move_word(3, 0),
        |editor| editor.alter(1, Word::new("cow")),
        |editor| editor.remove(2),
        |editor| editor.rename(" Farm  animals "),
    ];
    let mut states = vec![editor.list().clone()];
    for edit in edits {
        edit(&mut editor).unwrap();
        states.push(editor.list().clone());
    }
    assert_eq!(editor.list().name, "Farm animals");
    assert_eq!(editor.list().words, ["pig", "cow", "hen"].map(Word::new));
    for state in states.iter().rev() {
        assert_eq!(editor.list(), state);
        editor.undo();
    }
    for state in &states {
        assert_eq!(editor.list(), state);
        editor.redo();
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut editor = editor(&["cat"]);
    let repeated = EditError::Repeated { word: "cat".into(), number: 1 };
    assert_eq!(editor.add(vec![Word::new("dog"), Word::new(" cat")]), Err(repeated));
    assert_eq!(editor.add(vec![Word::new("a".repeat(101))]), Err(WordProblem::TooLong.into()));
    assert_eq!(editor.add(vec![Word::new("dog"); 10_000]), Err(EditError::Full));
    assert_eq!(editor.alter(0, Word::new("c@t")), Err(WordProblem::Character('@').into()));
    assert_eq!(editor.remove(0), Err(EditError::LastWord));
    assert_eq!(editor.move_word(0, 1), Err(EditError::NoSuchWord));
    assert_eq!(editor.rename(" "), Err(EditError::NoName));
    assert!(!editor.can_undo());
    assert_eq!(editor.list().words, [Word::new("cat")]);
}

#[test]
fn words_are_stored_in_one_form() {
    for (typed, stored) in [
        (" they’re ", "they're"),
        ("cafe\u{301}", "café"),
        ("ice\u{a0} cream", "ice cream"),
        ("ﬁsh\u{200b}", "fish"),
        ("co‑operate", "co-operate"),
    ] {
        assert_eq!(Word::new(typed).checked().unwrap().text, stored);
    }
}

#[test]
fn parts_join_up_to_exactly_the_word() {
    assert_eq!(Word::parts_of("Unhelpful", "un + help + ful").unwrap(), ["Un", "help", "ful"]);
    assert_eq!(Word::parts_of("co-operate", "co-op-er-ate").unwrap(), ["co-", "op", "er", "ate"]);
    assert_eq!(Word::parts_of("unhelpful", "un-help"), Err(WordProblem::PartsDiffer));
    assert_eq!(Word::parts_of("hoping", "hope-ing"), Err(WordProblem::PartsDiffer));
}

#[test]
fn a_picture_is_one_emoji() {
    assert_eq!(Picture::emoji(" 👩🏽‍🚒 "), Ok(Picture::Emoji("👩🏽‍🚒".into())));
    assert!(Picture::emoji("🐈🐈").is_err() && Picture::emoji("c").is_err());
}

#[test]
fn a_taken_name_gets_the_next_number_within_the_limit() {
    let taken = ["Week", "Week (2)", "Week (3)", "Week (4)", "Week (5)"];
    assert_eq!(free_name("Week", |name| taken.contains(&name)), "Week (6)");
    let long = "x".repeat(100);
    assert_eq!(free_name(&long, |name| name == long), format!("{} (2)", &long[..96]));
}

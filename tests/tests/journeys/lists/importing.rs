use devices::KeyName;
use wordwren_tests::journey::Journey;

use super::{at_the_lists, sample, stored, words};

#[test]
fn a_list_goes_from_an_email_to_the_class_in_four_presses() {
    let mut journey = at_the_lists(&[]);
    journey.clipboard = "Hi all,\n\nWeek 4: because, friend, peeple\n\nThanks,\nHeron".into();
    journey.click("Paste words");
    ["Found 3 words. 3 skipped.", "Line 1, “Hi all,”", "“peeple”", "the dictionary lacks it"]
        .iter()
        .for_each(|words| journey.expect(words));
    assert_eq!(stored(&mut journey, "Week 4"), None);
    journey.click_through(&["Save list", "Set as work", "Assign"]);
    assert!(journey.command(&["student", "show", "Heron"]).contains("Week 4"));
    assert_eq!(words(&mut journey, "Week 4"), ["because", "friend", "peeple"]);
}

#[test]
fn the_preview_follows_the_text_as_it_is_edited() {
    let mut journey = at_the_lists(&["Paste words", "Save list"]);
    journey.expect("a list cannot be empty");
    journey.paste("cat");
    journey.type_text("\n");
    journey.paste("dog, hen");
    journey.expect("Found 3 words.");
    journey.fill("List name", " \n");
    journey.expect("A list needs a name.");
    journey.fill("List name", "Pets\n");
    assert_eq!(words(&mut journey, "Pets"), ["cat", "dog", "hen"]);
}

#[test]
fn a_workbook_is_chosen_and_some_of_its_lists_left_out() {
    let mut journey = at_the_lists(&[]);
    journey.chosen_file = Some(sample("office/lists.xlsx").into());
    journey.press("Open a file");
    journey.expect("Food, row 7, “42”");
    journey.click_through(&["Import", "Save 3 lists"]);
    assert_eq!(stored(&mut journey, "Food words"), None);
    assert_eq!(words(&mut journey, "Week 2"), ["boat", "coat"]);
    assert!(journey.offers("Tricky"));
}

#[test]
fn the_teacher_corrects_a_column() {
    let mut journey = at_the_lists(&[]);
    journey.drop_bytes("Sizes.txt", "large\tbig\nlittle\tsmall");
    journey.expect("Found 4 words. 1 to check.");
    journey.click_through(&["Column 1: Word", "Sentence", "Save list"]);
    let list = stored(&mut journey, "Sizes").unwrap();
    let pairs: Vec<_> = list.words.iter().map(|word| [&word.text, &word.sentence]).collect();
    assert_eq!(pairs, [["big", "large"], ["small", "little"]]);
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_its_cause() {
    let mut journey = at_the_lists(&[]);
    journey.drop_file(sample("gone.txt").into());
    journey.expect("There is no file at");
    journey.drop_bytes("words.pdf", "%PDF-1.7");
    journey.expect("damaged");
    journey.drop_bytes("long.txt", "cat\n".repeat(10_001));
    journey.expect("limit of 10,000 words");
}

#[test]
fn a_long_list_is_only_ever_laid_out_a_page_at_a_time() {
    let mut journey = at_the_lists(&[]);
    journey.paste(&(1..=5000).map(|number| format!("word{number}\n")).collect::<String>());
    assert!(journey.seen().len() < 200);
    journey.click_through(&["Save list", "Previous"]);
    assert!(journey.offers("Change word5000") && !journey.offers("Change word1"));
}

#[test]
fn a_roster_imported_twice_adds_each_child_once() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Students"]);
    for summary in ["2 new students. 1 skipped.", "0 new students, 2 already here."] {
        journey.press("Import a roster");
        journey.drop_file(sample("imports/roster-oneroster.csv").into());
        journey.expect(summary);
        journey.expect("Column 6: Discard");
        assert!(!journey.shows("discard-me") && !journey.shows("example.org"));
        journey.press("Add to the class");
    }
    journey.press("Import a roster");
    journey.type_text("Name,Class\nOtter,3B");
    journey.press("Add to the class");
    journey.key(KeyName::Escape);
    assert_eq!(journey.records().students().len(), 4);
    assert_eq!(
        (journey.student("Zoë Three").roster_id, journey.student("Otter").group),
        ("3".into(), "3B".into())
    );
}

#[test]
fn a_file_dropped_on_the_teachers_home_goes_where_it_belongs() {
    let mut journey = Journey::with_class();
    for (text, shown) in [
        ("rain\ntrain", "2 words"),
        ("Name,Class\nNewt One,3B", "Newt One"),
        ("Date,Word\n9 Mar 2026,rain", "1 week is planned"),
    ] {
        journey.restart();
        std::fs::write(journey.file("dropped.csv"), text).unwrap();
        journey.click("Teacher");
        journey.drop_named("dropped.csv");
        journey.expect(shown);
    }
}

#[test]
fn the_preview_and_the_command_settle_the_same_things() {
    let mut journey = Journey::with_class();
    std::fs::write(journey.file("words.txt"), b"Because\nfriend\nhen pig\n\xb3za\nsheep\ngoat").unwrap();
    journey.click("Teacher");
    journey.drop_named("words.txt");
    journey.click_through(&["Central European", "Line 1: One entry", "Line 3: Several"]);
    journey.click_through(&["Change how it is read", "Line 5: Leave out", "Save list"]);
    let saved = journey.records().lists().iter().find(|list| list.name == "words").unwrap().clone();
    assert_eq!(
        Vec::from_iter(saved.words.iter().map(|word| word.text.as_str())),
        ["Because", "friend", "hen", "pig", "łza", "goat"]
    );
    let options = "list import words.txt --encoding windows-1250 --line 1=word --line 3=words --line 5=skip";
    journey.command(&Vec::from_iter(options.split(' ')));
    assert_eq!(journey.records().lists().len(), 2);

    std::fs::write(journey.file("class.txt"), "Pup/Newt/3B\nKit/Vole/3B").unwrap();
    let options =
        "student import class.txt --separator / --headings no --column 1=last-name --column 2=first-name";
    assert!(journey.command(&Vec::from_iter(options.split(' '))).starts_with("Newt Pup\t3B"));
}

#[test]
fn utf_16_with_no_mark_is_read_once_the_teacher_names_it() {
    let mut journey = Journey::with_class();
    let bytes = Vec::from_iter("café\r\ndog".encode_utf16().flat_map(u16::to_le_bytes));
    std::fs::write(journey.file("wide.txt"), bytes).unwrap();
    journey.click("Teacher");
    journey.drop_named("wide.txt");
    journey.expect("not text");
    journey.click_through(&["Change how it is read", "UTF-16", "Save list"]);
    let saved = journey.records().lists().iter().find(|list| list.name == "wide").unwrap();
    assert_eq!(Vec::from_iter(saved.words.iter().map(|word| word.text.as_str())), ["café", "dog"]);
}

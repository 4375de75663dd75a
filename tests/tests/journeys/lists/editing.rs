use devices::KeyName;
use lessons::{Attempt, Picture};
use records::Change;
use ui::audio::Part;
use wordwren_tests::journey::Journey;

use super::{at_the_lists, stored, words};

/// One white pixel.
const GIF: &[u8] = b"GIF89a\x01\0\x01\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

/// A tenth of a second, at 8,000 samples a second.
fn wav() -> Vec<u8> {
    let header =
        b"RIFF\x64\x06\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x40\x06\0\0";
    [&header[..], &[1; 1600]].concat()
}

#[test]
fn a_list_is_made_by_keyboard_alone_and_saved_as_it_goes() {
    let mut journey = Journey::with_class();
    ["Teacher", "Words", "New list"].iter().for_each(|name| journey.press(name));
    journey.type_text("Week 1\nthey’re\nice cream, hen\nwhole - I ate the whole pear.\nfreind\n");
    journey.expect("Not in the dictionary");
    journey.restart();
    assert_eq!(words(&mut journey, "Week 1"), ["they're", "ice cream", "hen", "whole", "freind"]);
    assert_eq!(stored(&mut journey, "Week 1").unwrap().words[3].sentence, "I ate the whole pear.");
}

#[test]
fn bad_input_is_named_and_nothing_typed_is_lost() {
    let mut journey = at_the_lists(&["New list"]);
    journey.fill("Add a word", "cat\n");
    journey.expect("A list needs a name.");
    journey.type_text("garden\n");
    journey.expect("You already have a list called");
    journey.fill("List name", "Pets\n\ncat\n");
    journey.expect("“cat” is already number 1");
    journey.fill("Add a word", "dog, h@n\n");
    journey.expect("Mend “h@n”");
    journey.key(KeyName::Escape);
    journey.expect("dog, h@n");
    journey.fill("Add a word", "dog");
    journey.key(KeyName::Escape);
    assert_eq!(journey.title(), "Words");
    assert_eq!(words(&mut journey, "Pets"), ["cat", "dog"]);

    journey.click("New list");
    journey.type_text("Nothing");
    journey.key(KeyName::Escape);
    journey.expect("The list is empty");
    journey.key(KeyName::Escape);
    assert_eq!((journey.title().to_owned(), stored(&mut journey, "Nothing")), ("Words".into(), None));
}

#[test]
fn words_are_altered_moved_and_removed_with_undo() {
    let mut journey = at_the_lists(&["Garden"]);
    journey.press("Move friend up");
    journey.key(KeyName::Enter);
    assert_eq!(words(&mut journey, "Garden"), ["friend", "cat", "rabbit"]);
    journey.press("Change cat");
    journey.fill("Word", "unkind");
    journey.fill("Parts", "un-kin\n");
    journey.expect("do not join up");
    journey.fill("Parts", "un-kind");
    journey.fill("Number", "3\n");
    journey.press("Remove friend");
    assert_eq!(words(&mut journey, "Garden"), ["rabbit", "unkind"]);
    assert_eq!(stored(&mut journey, "Garden").unwrap().words[1].parts, ["un", "kind"]);
    (0..5).for_each(|_| journey.control('z'));
    assert_eq!(words(&mut journey, "Garden"), ["cat", "rabbit", "friend"]);
    journey.press("Redo");
    assert_eq!(words(&mut journey, "Garden"), ["cat", "friend", "rabbit"]);
}

#[test]
fn pasted_lines_join_the_list_and_the_rest_is_reported() {
    let mut journey = at_the_lists(&["Garden"]);
    journey.paste("1. rose\n2. cat\n3. 42\n4. worm");
    journey.expect("Line 3, “42”");
    journey.expect("already in the list: cat");
    assert_eq!(words(&mut journey, "Garden"), ["cat", "rabbit", "friend", "rose", "worm"]);
}

#[test]
fn editing_or_deleting_a_list_leaves_past_results_alone() {
    let mut journey = at_the_lists(&[]);
    let student = journey.student("Otter").id;
    let attempt = Attempt {
        id: uuid::Uuid::new_v4(),
        student,
        activity: "spelling".into(),
        target: "cat".into(),
        ..Attempt::default()
    };
    journey.save(vec![Change::Record(attempt.clone())]);
    journey.click_through(&["Garden", "Remove cat", "Delete list"]);
    assert_eq!(stored(&mut journey, "Garden"), None);
    journey.click("Bring it back");
    journey.restart();
    assert_eq!(words(&mut journey, "Garden"), ["rabbit", "friend"]);
    assert_eq!(journey.attempts("Otter"), [attempt]);
}

#[test]
fn a_built_in_list_is_found_by_a_word_and_copied_in_the_chosen_spelling() {
    let mut journey = at_the_lists(&["Settings", "American", "Words"]);
    journey.fill("Search", "neighbor");
    assert!(!journey.offers("Garden"));
    journey.key(KeyName::Enter);
    assert!(!journey.offers("Add a word"));
    journey.click("Make a copy");
    let name = journey.title().to_owned();
    assert!(words(&mut journey, &name).iter().any(|word| word.starts_with("neighbor")));
    journey.fill("Find a word", "neighb");
    assert!(
        journey
            .targets()
            .iter()
            .filter(|target| target.name.starts_with("Remove"))
            .all(|target| target.name.contains("neighb"))
    );
}

#[test]
fn listen_uses_the_pronunciation_and_says_why_it_is_silent() {
    let mut journey = at_the_lists(&["Garden", "Change cat"]);
    journey.fill("Say as", "katt\n");
    journey.heard();
    journey.click("Listen to cat");
    assert!(journey.heard().concat().contains("katt"));
    journey.alt('s');
    journey.click("Listen to cat");
    journey.expect("Sound is off. Press Alt+S");
}

#[test]
fn a_sound_and_pictures_stay_with_the_list_and_travel_in_a_zip() {
    let mut journey = at_the_lists(&["Garden", "Change rabbit", "rabbit face", "Done", "Change cat"]);
    for (name, kind) in [("cat.mp3", "not a sound"), ("cat.png", "not a picture")] {
        journey.drop_bytes(name, "neither");
        journey.expect(kind);
    }
    journey.drop_bytes("cat.wav", wav());
    journey.drop_bytes("cat.gif", GIF);
    journey.click("Done");
    let list = stored(&mut journey, "Garden").unwrap();
    assert_eq!(list.words[1].picture, Some(Picture::Emoji("🐰".into())));
    let files = ["Garden.zip", "Garden.csv"].map(|name| journey.file(name));
    for file in &files {
        journey.chosen_file = Some(file.clone());
        journey.click("Save to a file");
    }
    journey.expect("save it as .zip");

    let mut elsewhere = at_the_lists(&[]);
    elsewhere.drop_file(files[1].clone());
    elsewhere.expect("only names this sound or picture");
    elsewhere.drop_file(files[0].clone());
    elsewhere.click_through(&["Replace the words of “Garden”", "Save list"]);
    elsewhere.restart();
    assert_eq!(stored(&mut elsewhere, "Garden").unwrap().words, list.words);
    elsewhere.click_through(&["Teacher", "Words", "Garden", "Listen to cat"]);
    elsewhere.expect("Picture for cat");
    let mut parts = elsewhere.said.iter().flat_map(|utterance| &utterance.parts);
    assert!(parts.any(|part| matches!(part, Part::Recording { bytes, .. } if **bytes == wav())));
}

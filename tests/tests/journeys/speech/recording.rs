//! A teacher's recordings, from the microphone to the child.

use devices::KeyName;
use ui::audio::TakeProblem;

use super::natural::prompt;
use super::*;

fn dictated_to_otter(journey: &mut Journey) -> String {
    journey.restart();
    journey.set("Otter", "spelling.mode", "dictation");
    journey.click_through(&["Otter", "Spelling"]);
    prompt(journey)
}

#[test]
fn one_key_keeps_a_take_and_records_the_next_word() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words", "Garden", "Record"]);
    journey.type_text(" ");
    journey.speak(Err(TakeProblem::Silence));
    journey.expect("Nothing was heard");
    journey.type_text(" ");
    journey.speak(Ok(b"cough"));
    assert_eq!(prompt(&journey), "<cough>");
    journey.type_text("r");
    journey.speak(Ok(b"first"));
    journey.type_text(" ");
    journey.speak(Ok(b"second"));
    journey.click_through(&["Next", "Record"]);
    journey.speak(Ok(b"sneeze"));
    journey.click("Throw away");
    journey.key(KeyName::Escape);

    // An edit afterwards must not put the list back as it was.
    journey.fill("Add a word", "rocket\n");
    let list = journey.records().lists().iter().find(|list| list.name == "Garden").unwrap();
    let sounds = Vec::from_iter(list.words.iter().map(|word| word.sound.clone()).take(3));
    assert_eq!(sounds, [Some(records::media_id(b"first")), Some(records::media_id(b"second")), None]);
    assert!(dictated_to_otter(&mut journey).starts_with("<first>|"));
}

#[test]
fn a_word_and_its_sentence_are_recorded_from_its_form() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words", "Garden", "Change cat", "Record the word", "Record"]);
    journey.speak(Ok(b"word"));
    journey.click_through(&["Keep", "Sentences", "Record"]);
    journey.speak(Ok(b"sentence"));
    journey.click_through(&["Keep", "Back"]);
    journey.expect("recordings of the word and its sentence");
    journey.click("Done");
    assert_eq!(dictated_to_otter(&mut journey), "<word>|<sentence>|<word>");
}

#[test]
fn a_teachers_sound_wins_until_it_is_removed() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words", "Sounds", "a as in apple"]);
    assert_eq!(journey.targets().iter().filter(|target| target.name.contains(" as in ")).count(), 44);
    assert_eq!(prompt(&journey), "/a/|apple");
    journey.click_through(&["Record", "Record"]);
    journey.speak(Ok(b"aaa"));
    journey.click("Keep");
    journey.restart();
    journey.click_through(&["Otter", "Spelling", "Sound out"]);
    assert_eq!(prompt(&journey), "/k/|<aaa>|/t/|k-a-t");
    journey.restart();
    journey.click_through(&[
        "Teacher",
        "Words",
        "Sounds",
        "a as in apple",
        "Record",
        "Remove recording",
        "Back",
        "a as in apple",
    ]);
    assert_eq!(prompt(&journey), "/a/|apple");
}

#[test]
fn a_recording_goes_when_its_word_is_changed_to_another() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words", "Garden", "Record", "Record"]);
    journey.speak(Ok(b"cat"));
    journey.click_through(&["Back", "Change cat"]);
    journey.fill("Word", "Cat\n");
    journey.expect("Has a recording");
    journey.click("Change Cat");
    journey.fill("Word", "dog\n");
    journey.expect("The recording of “Cat” is removed");
    assert!(!journey.shows("Has a recording"));
    journey.click("Undo");
    journey.expect("Has a recording");
}

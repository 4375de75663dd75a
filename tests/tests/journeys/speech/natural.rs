//! Which voice says what, and words that are split and sounded out.

use std::fs;

use lessons::{ListId, Word, WordList};
use ui::audio::{Part, Priority, Script, SpeechEvent, SpeechFailure, Utterance};
use wordwren_tests::command::{Commands, voice};

use super::*;

fn name(script: &Script) -> String {
    match script {
        Script::Word(headword) => match &headword.corrected {
            Some(sounds) => Vec::from_iter(sounds.sounds().iter().map(|(sound, _)| sound.name())).join("-"),
            None => headword.word.text.clone(),
        },
        Script::Sentence(headword) => headword.word.sentence.clone(),
        Script::Line(words) => words.clone(),
        Script::Sound(sound) => format!("/{}/", sound.name()),
    }
}

/// Each clip by its name, a recording by its bytes in angle brackets, and the system's words in round ones.
pub(super) fn voiced(utterance: &Utterance) -> String {
    let part = |part: &Part| match part {
        Part::Natural { clips, .. } => Vec::from_iter(clips.iter().map(name)).join("|"),
        Part::Recording { bytes, .. } => format!("<{}>", String::from_utf8_lossy(bytes)),
        Part::Text(text) => format!("({text})"),
    };
    Vec::from_iter(utterance.parts.iter().map(part)).join("|")
}

pub(super) fn prompt(journey: &Journey) -> String {
    voiced(journey.said.iter().rfind(|utterance| utterance.priority == Priority::Prompt).unwrap())
}

pub(super) fn dictating(settings: &[(&str, &str)], words: &[Word]) -> Journey {
    let mut journey = at_home(&[settings, &[("spelling.mode", "dictation")]].concat());
    journey.assign_list(
        "Otter",
        WordList { id: ListId("own".into()), name: "Own".into(), words: words.to_vec() },
    );
    journey.click("Spelling");
    journey
}

#[test]
fn words_letters_and_the_wren_are_natural_and_menus_are_the_systems() {
    let mut journey = spelling(&[]);
    journey.type_text("cz");
    let said = Vec::from_iter(journey.said.iter().map(voiced));
    assert!(said.ends_with(&["Copy the word.", "cat", "c", "not|zed"].map(String::from)), "{said:?}");

    let rehearsed = Vec::from_iter(journey.rehearsed.iter().map(name));
    assert_eq!([&rehearsed[0], &rehearsed[2], &rehearsed[27]], ["cat", "a", "zed"]);
    assert!(rehearsed.len() > 28);

    journey.click("Back");
    assert!(voiced(journey.said.last().unwrap()).starts_with("(Hello, Otter"));

    let journey = spelling(&[("speech.words", "system")]);
    assert_eq!((prompt(&journey).as_str(), journey.rehearsed.len()), ("(cat)", 0));
}

#[test]
fn a_pasted_homophone_borrows_its_built_in_sentence() {
    let said = prompt(&dictating(&[], &[Word::new("see")]));
    assert!(said.starts_with("see|") && said.contains(" see ") && said.ends_with(".|see"), "{said}");
}

#[test]
fn a_word_in_capitals_never_reaches_a_voice_as_letters() {
    let word = Word { sentence: "Go by BUS, and be GOOD.".into(), ..Word::new("BUS") };
    assert_eq!(
        prompt(&dictating(&[("speech.words", "system")], &[word])),
        "(bus)|(Go by bus, and be GOOD.)|(bus)"
    );
}

#[test]
fn with_only_the_natural_voice_dictation_stops_just_for_a_word_that_it_cannot_say() {
    let mut journey = dictating(&[], &["cat", "blorft"].map(Word::new));
    journey.speech_event(SpeechEvent::NaturalVoice(true));
    journey.speech_event(SpeechEvent::Unavailable(SpeechFailure::NoService));
    journey.type_text("cat\n");
    journey.wait(std::time::Duration::from_secs(2));
    assert!(journey.offers("Copy the words") && journey.attempts("Otter")[0].correct);
}

#[test]
fn a_switch_user_has_a_shown_word_sounded_out_and_a_hidden_one_never() {
    let mut journey = at_home(BY_EAR);
    journey.assign_words("Otter", "Own", &["six"]);
    journey.choose("Spelling");
    journey.choose("Sound out");
    assert_eq!(prompt(&journey), "/s/|/i/|/k/|/s/|s-i-k-s");
    assert_eq!(journey.said.iter().rfind(|said| !said.lights.is_empty()).unwrap().lights, [0, 1, 2, 2, 3]);

    let mut journey = dictating(&[], &[Word::new("six")]);
    journey.click("Show me");
    assert!(!journey.offers("Sound out"));
    journey.type_text("sicks\n");
    assert!(journey.offers("Sound out"));
}

#[test]
fn the_scan_stands_still_while_a_word_is_sounded_out() {
    let mut journey = spelling(&[("access.method", "scan")]);
    journey.choose("Sound out");
    journey.speech_event(SpeechEvent::Lit(Some(0)));
    journey.speech_event(SpeechEvent::Busy(Priority::Prompt));
    let lit = journey.controller().highlight();
    journey.wait(std::time::Duration::from_secs(4));
    assert_eq!(journey.controller().highlight(), lit);
    journey.speech_event(SpeechEvent::Lit(None));
    journey.wait(std::time::Duration::from_secs(4));
    assert_ne!(journey.controller().highlight(), lit);
}

#[test]
fn a_teacher_corrects_a_split_and_the_voice_and_the_command_follow() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words", "Garden"]);
    journey.fill("Add a word", "Siân\n");
    journey.click("Change Siân");
    journey.expect("does not know this word’s sounds");
    journey.fill("Graphemes", "si a m\n");
    journey.expect("do not join up");
    journey.fill("Graphemes", "si â n");
    journey.click("Done");
    journey.expect("only guesses");
    journey.click_through(&["si, as in television", "sh (ship)", "â, no sound", "ar (car)"]);
    assert_eq!(prompt(&journey), "sh-ar-n");
    journey.click("Done");
    journey.expect("si·â·n");
    assert_eq!(journey.command(&["word", "split", "siân"]), "siân\tsi â n\tʃ ɑː n\n");
    assert_eq!(
        journey.command(&["word", "split", "siân", "--accent", "british"]),
        "siân\tsounds not known\n"
    );
}

#[test]
fn a_homophone_with_no_sentence_is_warned_of_wherever_it_comes_in() {
    let mut journey = Journey::with_class();
    journey.click_through(&["Teacher", "Words"]);
    journey.paste("leek\nsee\nrocket");
    journey.expect("sounds like another word: leek (leak).");
    journey.click("Save list");
    journey.expect("Needs a sentence: sounds like leak");
    journey.click("Change leek");
    journey.expect("This sounds just like leak");
    journey.fill("Sentence", "Chop a leek for the soup.");
    assert!(!journey.shows("sounds just like"));
    fs::write(journey.file("more.txt"), "leek\nsee\n").unwrap();
    assert!(
        journey
            .command(&["list", "import", "more.txt", "--json"])
            .contains(r#""need_sentences":["leek (leak)"]"#)
    );
}

#[test]
fn a_piper_voice_is_added_from_a_file_and_removed() {
    let mut journey = Journey::with_class();
    journey.click_through(&[
        "Teacher",
        "Children",
        "Otter",
        "More settings",
        "Speech",
        "Choose and try voices",
    ]);
    let (model, config) =
        (journey.file("Linnet.onnx"), fs::read_to_string(voice().with_added_extension("json")).unwrap());
    fs::write(&model, "a model").unwrap();
    for (described, told) in [
        (None, "A Piper voice is two files"),
        (Some("{}".to_owned()), "does not describe a Piper voice"),
        (Some(config.replace(r#""voice": "en""#, r#""voice": "de""#)), "not an English voice"),
        (Some(config), "In use: Linnet"),
    ] {
        described.into_iter().for_each(|text| fs::write(model.with_added_extension("json"), text).unwrap());
        journey.chosen_file = Some(model.clone());
        journey.click("Add a Piper voice");
        journey.expect(told);
    }
    assert_eq!(journey.said.last().unwrap().voice.natural.as_deref(), Some("Linnet"));
    journey.speech_event(SpeechEvent::NaturalVoiceDamaged {
        name: "Linnet".into(),
        cause: "it is empty".into(),
    });
    journey.expect("The voice Linnet cannot be used");
    journey.expect("In use: Wordwren’s natural voice");
    journey.click("Remove Linnet");
    assert_eq!(fs::read_dir(journey.data_dir().join("voices")).unwrap().count(), 0);
    journey.click("The lesson voice");
    assert_eq!(prompt(&journey), "(The rabbit is eating a carrot.)");
    while journey.title() != "Today" {
        journey.click("Back");
    }
    assert!(!journey.shows("Linnet"));
}

#[test]
fn word_split_answers_each_line_and_makes_no_data_folder() {
    let commands = Commands::default();
    let output = commands.output(&["word", "split", "--json"], "\u{feff}Cake\r\n\nblorft\n4\0\n".as_bytes());
    let lines = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<serde_json::Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let declined = |word| serde_json::json!({ "word": word, "graphemes": null, "sounds": null });
    let cake =
        serde_json::json!({ "word": "Cake", "graphemes": ["c", "a_e", "k"], "sounds": ["k", "eɪ", "k"] });
    assert_eq!(lines, [cake, declined("blorft"), declined("4\0")]);
    assert_eq!(commands.run(&["word", "split", "bath", "--accent", "american"]), "bath\tb a th\tb æ θ\n");
    assert!(!commands.data_dir().exists());
}

#[test]
fn say_writes_each_word_or_nothing() {
    let commands = Commands::default();
    assert!(
        commands.refusal(&["say", "cat", "blorft", "--output", "out"]).contains("“blorft” are not known")
    );
    assert!(commands.refusal(&["say", "../cat", "--output", "out"]).contains("cannot be said"));
    assert!(
        commands.refusal(&["say", "cat", "--output", "out", "--voice", "none.onnx"]).contains("two files")
    );
    assert!(!commands.file("out").exists());
    commands.run(&["say", "cat", "Caterpillar", "--output", "out"]);
    let seconds = ["cat", "Caterpillar"].map(|word| {
        let wav = hound::WavReader::open(commands.file(&format!("out/{word}.wav"))).unwrap();
        wav.duration() as f32 / wav.spec().sample_rate as f32
    });
    assert!(0.4 < seconds[0] && seconds[0] < seconds[1] && seconds[1] < 1.6, "{seconds:?}");
}

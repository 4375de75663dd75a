//! Low vision, and the teacher's own screens.

use ui::audio::{Part, Priority, SoundOutput, SpeechEvent};
use wordwren_tests::tours::{self, Tour, Whose};

use super::*;

fn largest_work(journey: &Journey) -> f32 {
    let work = journey.seen().into_iter().filter(|seen| seen.is_work);
    work.filter_map(|seen| seen.font_size).fold(0.0, f32::max)
}

#[test]
fn larger_text_never_makes_the_word_smaller() {
    let mut faults = Vec::new();
    for method in ["direct", "scan"] {
        let has_a_word =
            |tour: &&Tour| tour.whose == Whose::Player && ["spel", "teac", "alph"].contains(&&tour.name[..4]);
        for tour in tours::all().filter(has_a_word) {
            let mut journey = tour.take(&[("access.method", method)]);
            let usual = largest_work(&journey);
            for (key, value) in [("text", "125"), ("text", "150"), ("text", "200"), ("big-keys", "on")] {
                journey.set_for_child(&format!("display.{key}"), value);
                let size = largest_work(&journey);
                let fault = format!("{} by {method}: {size} with {key} {value}, from {usual}", tour.name);
                faults.extend((size < usual).then_some(fault));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_spotlight_leaves_the_word_as_it_is() {
    let word_under = |highlight| {
        let mut journey = class(&[SCANS, ("access.highlight", highlight)], &[]);
        journey.start_spelling(&[], "rabbit");
        journey.screenshot(&journey.file("shot.png")).unwrap();
        let picture = image::open(journey.file("shot.png")).unwrap();
        let part = |name: &str| {
            let at = journey.seen().into_iter().find(|seen| seen.name == name).unwrap().bounds;
            picture.crop_imm(at.x as u32, at.y as u32, at.width as u32, at.height as u32).into_bytes()
        };
        (part("rabbit"), part("z"))
    };
    let (plain, lit) = (word_under("outline"), word_under("spotlight"));
    assert!(plain.0 == lit.0 && plain.1 != lit.1);
}

#[test]
fn nothing_but_the_highlight_is_filled_in_a_colour_like_it() {
    let hue = |[red, green, blue]: [u8; 3]| {
        let [red, green, blue] = [red, green, blue].map(f32::from);
        let (x, y) = (2.0 * red - green - blue, 3.0_f32.sqrt() * (green - blue));
        (y.atan2(x).to_degrees(), x.hypot(y))
    };
    for colour in ["usual", "red", "green", "blue", "pink"] {
        let mut journey = class(&[SCANS, ("display.highlight-colour", colour)], &[]);
        journey.click("Otter");
        let (lit, _) = hue(journey.lit_colour());
        for tile in journey.targets() {
            let (angle, strength) = hue(tile.paint.unwrap().0);
            let apart = 180.0 - ((angle - lit).abs() - 180.0).abs();
            assert!(strength < 20.0 || apart > 20.0, "{colour}: {} is {apart}° away", tile.name);
        }
    }
}

#[test]
fn the_plain_layout_is_one_huge_word_and_a_few_large_keys() {
    let mut journey = class(&[("display.layout", "plain")], &[]);
    journey.start_spelling(&[], "ship");
    let (keys, others): (Vec<_>, Vec<_>) = journey.targets().into_iter().partition(|it| it.role == "Key");
    assert!(keys.len() == 7 && keys.iter().all(|key| key.bounds.width.min(key.bounds.height) > 150.0));
    assert_eq!(Vec::from_iter(others.iter().map(|it| it.name.as_str())), ["Back", "Say again"]);
    assert!(largest_work(&journey) > 190.0 && journey.seen().iter().all(|seen| !seen.is_ornament));
}

#[test]
fn a_teacher_enlarges_their_own_screens_and_no_childs() {
    let mut journey = class(&[], &[]);
    journey.click_through(&["Teacher", "Settings", "More: Text size", "More: Text size"]);
    journey.restart();
    assert_eq!(journey.text_scale(), 1.0);
    journey.click("Teacher");
    assert_eq!(journey.text_scale(), 1.5);
}

#[test]
fn single_key_shortcuts_can_be_turned_off_for_a_child_and_for_the_teacher() {
    for (is_on, title) in [("on", "Alphabet"), ("off", "Hello, Otter!")] {
        let mut journey = class(&[("access.quick-keys", is_on)], &[]);
        journey.type_text("oa");
        assert_eq!(journey.title(), title);
    }
    let mut journey = class(&[], &[]);
    journey.click_through(&["Teacher", "Settings", "Single-key shortcuts", "Back"]);
    journey.type_text("s");
    journey.click("Back");
    journey.type_text("o");
    assert_eq!(journey.title(), "Who is playing?");
}

#[test]
fn cues_go_to_the_chosen_headphones_and_the_lesson_does_not() {
    let mut journey = class(BY_EAR, &[]);
    journey.click_through(&[
        "Teacher",
        "Children",
        "Otter",
        "More settings",
        "Speech",
        "Choose and try voices",
    ]);
    journey
        .speech_event(SpeechEvent::Outputs(vec![SoundOutput { id: "usb".into(), name: "Headset".into() }]));
    journey.click_through(&["Cue voice", "Headset"]);
    journey.restart();
    journey.click("Otter");
    journey.heard();
    journey.click("Spelling");
    let (cues, lesson): (Vec<_>, Vec<_>) =
        journey.said.iter().partition(|said| said.priority == Priority::Cue);
    assert_eq!(cues[0].voice.output.as_deref(), Some("usb"));
    assert!(matches!(cues[0].parts[..], [Part::Natural { .. }]));
    assert!(!lesson.is_empty() && lesson.iter().all(|said| said.voice.output.is_none()));
}

#[test]
fn the_keys_that_help_leaves_stand_out_in_every_theme() {
    for theme in wordwren_tests::headless::THEMES {
        let mut journey = class(&[("display.theme", theme)], &[]);
        journey.start_spelling(&[], "rabbit");
        journey.type_text("z");
        assert_ne!(journey.target("r").paint.unwrap().0, journey.target("y").paint.unwrap().0, "{theme}");
    }
}

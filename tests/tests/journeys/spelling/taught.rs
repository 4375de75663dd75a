//! A child is taught.

use std::collections::BTreeSet;
use std::time::Duration;

use devices::KeyName;
use lessons::task::Task;
use ui::audio::Priority;
use wordwren_tests::taught::Reply;

use super::*;

fn at(unit: &str, settings: &[(&str, &str)]) -> Journey {
    let mut journey = Journey::on_path(Some(unit), settings);
    journey.choose("Spelling");
    journey
}

fn tasks(journey: &mut Journey) -> BTreeSet<String> {
    journey
        .attempts("Otter")
        .iter()
        .map(|attempt| attempt.spelling().unwrap().task_name.clone().unwrap())
        .collect()
}

#[test]
fn every_task_is_done_by_every_access_method() {
    let scan = ("access.method", "scan");
    let methods: [&[(&str, &str)]; 6] = [
        &[],
        &[("access.method", "dwell")],
        &[("access.method", "step")],
        &[scan, ("speech.by-ear", "on")],
        &[scan, ("access.scan.mode", "two-switch"), ("speech.by-sight", "on")],
        &[scan, ("access.scan.mode", "inverse"), ("access.scan.pattern", "group")],
    ];
    for settings in methods {
        let mut done = BTreeSet::new();
        for unit in ["ai-ay", "doubling", "mis-re"] {
            let mut journey = at(unit, &[settings, &[("display.reduced-motion", "on")]].concat());
            journey.sit(|_| Reply::Right);
            assert!(journey.attempts("Otter").iter().all(|attempt| attempt.correct), "{settings:?}");
            journey.expect("your garden");
            done.extend(tasks(&mut journey));
        }
        // There is nothing to count in a word that cannot be heard.
        let counts = ["beats", "count"].map(|task| done.remove(task));
        assert_eq!(counts, [!settings.contains(&("speech.by-sight", "on")); 2], "{settings:?}");
        assert_eq!(
            Vec::from_iter(done),
            ["build", "change", "fill", "find", "join", "meaning", "sort", "spell", "sum"],
            "{settings:?}"
        );
    }
}

#[test]
fn a_choice_costs_one_press_and_is_named_by_its_letters_and_key_word() {
    let mut journey = at("ai-ay", &[("access.method", "scan"), ("speech.by-ear", "on")]);
    journey.go_on_to(Some(Task::SORT));
    let (word, before) = (journey.word_asked(), journey.presses);
    journey.wait(Duration::from_secs(3));
    let said = Vec::from_iter(journey.said.iter().rev().take(6).map(|said| (said.priority, said.text())));
    assert!(
        said.iter().any(|(priority, text)| *priority == Priority::Prompt && text.contains(&word)),
        "{said:?}"
    );
    assert!(said.contains(&(Priority::Cue, "a, i, as in rain".into())), "{said:?}");
    journey.reply(Reply::Right);
    assert_eq!(journey.presses - before, 1);
    journey.go_on_to(Some(Task::CHANGE));
    assert!(journey.heard().iter().rev().take(2).any(|said| said.contains("gap")));
}

#[test]
fn a_whole_sitting_can_be_typed() {
    let mut journey = at("split-a-i", &[]);
    let step = |journey: &Journey| journey.taught().map(|sitting| sitting.step_number());
    while let before @ Some(_) = step(&journey) {
        if !journey.games().is_empty() {
            journey.key(KeyName::Enter);
            continue;
        }
        match journey.task() {
            None => {}
            Some(task) if [Task::BUILD, Task::SPELL].contains(&task) => {
                journey.type_text(&journey.word_asked())
            }
            Some(_) => journey.type_text(&journey.right_choice()),
        }
        // Enter is Next and Done, and settles a choice whose letters begin another's.
        if step(&journey) == before {
            journey.key(KeyName::Enter);
        }
        assert_ne!(step(&journey), before, "{}", journey.outline());
        journey.wait_out_cheer();
    }
    assert!(
        journey
            .attempts("Otter")
            .iter()
            .all(|attempt| attempt.correct && attempt.picks.iter().all(|it| it.typed))
    );
}

#[test]
fn a_word_that_is_asked_is_nowhere_on_the_screen_even_without_hearing() {
    for by_sight in ["off", "on"] {
        let mut journey = at("oa-ow", &[("speech.by-sight", by_sight)]);
        while journey.taught().is_some() {
            // A word of one letter is among the keys.
            if journey.task().is_some() && journey.word_asked().len() > 1 {
                let (word, mut seen) = (journey.word_asked(), journey.seen());
                // An instruction is the same whatever the word.
                seen.retain(|it| !["?", "word.", "and more"].iter().any(|end| it.name.ends_with(end)));
                let texts = seen
                    .iter()
                    .flat_map(|it| [Some(&it.name), it.text.as_ref().map(|text| &text.0)])
                    .flatten();
                let mut shown = texts.flat_map(|text| text.split(|mark: char| !mark.is_alphabetic()));
                assert!(shown.all(|one| one != word), "{word} is on\n{}", journey.outline());
                assert_eq!(journey.shows("____"), by_sight == "on");
            }
            journey.reply(Reply::Right);
        }
    }
}

#[test]
fn pictures_take_over_when_the_sound_goes() {
    let mut journey = at("ai-ay", &[]);
    journey.go_on_to(Some(Task::SORT));
    journey.expect("The word is hidden");
    journey.alt('s');
    journey.wait(Duration::from_millis(1));
    assert!(journey.shows("____") && journey.shows("gap"));
}

#[test]
fn a_crash_loses_neither_an_answer_nor_the_place() {
    let mut journey = Journey::on_path(None, &[]);
    journey.choose("Spelling");
    (0..5).for_each(|_| journey.reply(Reply::Right));
    let (word, choices) = (journey.word_asked(), journey.choices());
    journey.come_back_tomorrow();
    assert_eq!(
        (journey.word_asked(), journey.choices(), journey.attempts("Otter").len()),
        (word, choices, 3)
    );
    journey.sit(|unit| if unit.unwrap().number() <= 40 { Reply::Right } else { Reply::Guess(1) });
    journey.expect("Your path begins at");
    assert!(journey.trail().place().unwrap().number().abs_diff(41) <= 8);
    journey.click("Next");
    assert!(journey.taught().unwrap().unit().is_some());
}

#[test]
fn the_map_shows_and_says_a_star_after_two_days() {
    let mut journey = at("ai-ay", &[]);
    let knows = |unit: Option<&lessons::path::Unit>| {
        if unit.unwrap().number() <= 19 { Reply::Right } else { Reply::Guess(0) }
    };
    journey.sit(knows);
    journey.expect("Do that on another day");
    journey.come_back_tomorrow();
    journey.sit(knows);
    journey.expect("You won the star for “ai and ay”!");
    journey.click_through(&["Back", "My path"]);
    journey.heard();
    journey.click("Blend Farm");
    assert!(journey.heard().concat().contains("You have a star for the rain and play stone"));
}

#[test]
fn try_it_now_reaches_a_lesson_in_two_presses() {
    let mut journey = Journey::first_launch();
    journey.click_through(&["Try it now", "Spelling"]);
    assert_eq!(journey.title(), "ai and ay");
    journey.click(&journey.games()[0]);
    journey.expect("My turn first.");
    journey.click("Next");
    assert!(journey.choices().len() > 1);
}

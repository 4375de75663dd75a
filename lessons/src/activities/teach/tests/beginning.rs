//! First sittings: a short placement, one letter at a time, and being shown how.

use itertools::Itertools;

use super::*;
use crate::path::Age;

fn first_unit_asked(child: &Child) -> &'static Unit {
    path::by_id(&child.attempts[0].spelling().unwrap().teaching.as_ref().unwrap().unit).unwrap()
}

#[test]
fn placement_starts_from_the_childs_age_and_stops_early_for_the_young() {
    for seed in 0..20 {
        let [young, middle, older] = [Age::Young, Age::Middle, Age::Older].map(|age| {
            let mut child = Child::new(seed);
            child.lesson.age = Some(age);
            child.sits(|_| 0.0);
            child
        });
        assert!(
            young.attempts.len() <= 12 && young.place() == 1,
            "{seed}: {} {}",
            young.attempts.len(),
            young.place()
        );
        assert_eq!([&young, &middle, &older].map(|child| first_unit_asked(child).number() / 15), [0, 1, 3]);
        assert!(older.place() <= 12, "{seed}: {}", older.place());
    }
}

#[test]
fn a_beginner_meets_a_letter_at_a_time_and_sees_no_other() {
    let mut child = Child::at("satpin");
    for (new, met) in [("sat", "ast"), ("pin", "ainpst")] {
        let mut letters = String::new();
        child.begins();
        while let Some(view) = child.view() {
            match view {
                View::Meet(meeting) if meeting.topic == Topic::Letter => {
                    letters.extend(meeting.examples.iter().map(|it| it.letters()))
                }
                View::Choose(it) => assert!(
                    it.choices
                        .iter()
                        .flat_map(|it| it.key.chars())
                        .all(|key| met.contains(key) || key.is_numeric())
                ),
                View::Spell(it) => {
                    let keys = it.sitting.board().rows().flatten().join("");
                    assert_eq!(
                        keys,
                        met.chars()
                            .chain(it.entry.word.text.to_lowercase().chars())
                            .unique()
                            .sorted()
                            .join("")
                    );
                }
                View::Meet(_) => {}
            }
            child.answers(true);
        }
        assert_eq!(letters, new);
        child.sleeps(1);
    }
}

#[test]
fn the_wren_does_each_task_once_before_it_is_first_asked() {
    let mut child = Child::new(1);
    let (mut shown, mut asked) = (Vec::new(), Vec::new());
    for unit in [None, Some("ai-ay"), Some("ai-ay"), Some("doubling"), Some("un-dis-mis"), Some("ee-ea")] {
        unit.into_iter().for_each(|unit| child.is_set_to(path::by_id(unit)));
        child.begins();
        while let Some(view) = child.view() {
            let name = |task: Task| if task == Task::BEATS { "count" } else { task.name };
            match view {
                View::Meet(Meeting { worked: Some(worked), .. }) => shown.push(name(worked.asked.task)),
                View::Meet(meeting) if meeting.topic == Topic::Spelling => shown.push("spell"),
                View::Meet(meeting) if meeting.topic == Topic::Sentence => shown.push("sentence"),
                View::Meet(_) => {}
                View::Choose(choosing) => asked.push(name(choosing.task)),
                View::Spell(it) => asked.push(if it.sentence.is_some() { "sentence" } else { "spell" }),
            }
            assert!(asked.iter().all(|task| shown.contains(task)), "{asked:?} after {shown:?}");
            child.answers(true);
        }
        child.sleeps(1);
    }
    shown.sort_unstable();
    assert_eq!(
        shown,
        ["build", "change", "count", "fill", "find", "join", "meaning", "sentence", "sort", "spell", "sum"]
    );
}

#[test]
fn a_young_beginner_who_does_well_is_asked_nothing_from_further_on() {
    for seed in 0..5 {
        let mut child = Child::new(seed);
        child.lesson.age = Some(Age::Young);
        child.sits(|_| 0.0);
        for _ in 0..6 {
            child.sleeps(1);
            let place = child.place();
            child.sits(|unit| f64::from(unit.unwrap().number() <= place + 1));
        }
        assert_eq!(child.asked_to(Purpose::Scouting).count(), 0);
    }
}

//! The check of a child's level.

use itertools::Itertools;

use super::*;
use crate::progress::Filter;

/// Has had the sittings that come before a first check.
fn settled(unit: &str, seed: u64) -> Child {
    let mut child = Child::new(seed);
    child.is_set_to(path::find(unit));
    let place = child.place();
    for _ in 0..3 {
        child.sits(|asked| f64::from(asked.unwrap().number() <= place));
        child.sleeps(1);
    }
    child.takes_checks = true;
    child
}

fn is_offered(child: &mut Child) -> bool {
    child.begins();
    matches!(child.view(), Some(View::Meet(meeting)) if meeting.topic == Topic::Level)
}

fn knows_through(year: usize) -> impl Fn(Option<&Unit>) -> f64 {
    let middle = path::units().iter().filter(|unit| unit.year() == year).collect_vec();
    move |unit| f64::from(unit.unwrap().number() <= middle[middle.len() / 2].number())
}

#[test]
fn a_check_finds_each_year_from_any_place_and_counts_in_no_other_figure() {
    for year in 0..7 {
        let mut child = settled("soft-g", year as u64);
        let unaided = |child: &Child| {
            let ledger = Ledger::new(&child.attempts, Default::default());
            let summary = ledger.summary(&[], &Filter::default(), &TimeZone::UTC, child.today);
            (summary.unaided().words, summary.words.len())
        };
        let before = unaided(&child);
        while child.trail().levels().is_empty() {
            child.sits(knows_through(year));
            assert_eq!(child.ending.take().unwrap().news, Some(News::Checked));
            child.sleeps(1);
        }
        let level = child.trail().levels()[0];
        assert_eq!((level.year(), unaided(&child)), (year, before));
        assert!(level.words.of <= 12 && (level.margin()[0]..=level.margin()[1]).contains(&year));
    }
}

#[test]
fn it_is_offered_once_a_day_until_done_and_again_after_six_weeks_with_other_words() {
    let mut child = settled("soft-g", 1);
    child.lesson.access = "scan".into();
    child.seconds_a_pick = 10.0;
    let mut forms = Vec::new();
    for year in [1, 3] {
        let (before, checks) = (child.attempts.len(), child.trail().levels().len());
        while child.trail().levels().len() == checks {
            assert!(is_offered(&mut child));
            child.sits(knows_through(year));
            assert!(!is_offered(&mut child));
            child.sleeps(1);
        }
        forms.push(child.attempts[before..].iter().map(|it| it.target.clone()).collect_vec());
        child.sleeps(40);
        assert!(!is_offered(&mut child));
        child.sleeps(1);
    }
    assert!(forms[0].iter().all(|word| !forms[1].contains(word)));
    let trail = child.trail();
    assert!(trail.levels()[1].differs_from(&trail.levels()[0]));
}

#[test]
fn it_is_not_offered_where_it_could_not_be_true() {
    let changes: [fn(&mut Lesson); 3] =
        [|it| it.is_at_home = true, |it| it.by_sight = true, |it| it.few_keys = true];
    for change in changes {
        let mut child = settled("soft-g", 1);
        assert!(is_offered(&mut child));
        change(&mut child.lesson);
        assert!(!is_offered(&mut child));
    }
    assert!(!is_offered(&mut settled("satpin", 1)));
}

#[test]
fn an_offer_that_was_saved_at_school_is_not_made_at_home() {
    let mut child = settled("soft-g", 1);
    assert!(is_offered(&mut child));
    let saved = child.sitting.as_ref().unwrap().save().unwrap();
    child.lesson.is_at_home = true;
    child.sitting = Sitting::resume(saved, child.lesson.clone(), child.trail(), child.today, child.now);
    assert!(matches!(child.view(), Some(View::Choose(_))));
}

//! The long way: beginning, being stuck, finishing, and coming from an earlier release.

use itertools::Itertools;

use super::*;
use crate::AnyDetail;

/// The unit and topic of the sitting's first lesson. It is played to the end, with every word missed.
fn fails_a_sitting(child: &mut Child) -> (&'static str, Topic) {
    let mut lesson = None;
    child.begins();
    while let Some(view) = child.view() {
        if let View::Meet(meeting) = &view
            && meeting.topic != Topic::Level
        {
            lesson.get_or_insert((meeting.unit.unwrap().id, meeting.topic));
        }
        let is_choice = !is_spell(&view);
        child.answers(is_choice);
    }
    child.sleeps(1);
    lesson.unwrap()
}

#[test]
fn a_child_who_keeps_failing_is_taught_another_way_then_something_else_and_comes_back() {
    let mut child = Child::at("ai-ay");
    let lessons = (0..30).map(|_| fails_a_sitting(&mut child)).collect_vec();
    let (usual, other) = (("ai-ay", Topic::Unit), ("ai-ay", Topic::AnotherWay));
    assert_eq!(lessons[..6], [usual, usual, usual, other, other, ("mix-4", Topic::Unit)]);
    assert!(lessons[6..].contains(&usual));
    assert_eq!(lessons.iter().dedup_with_count().map(|(times, _)| times).max(), Some(3));
    assert_eq!(child.trail().stuck().next().unwrap().0.id, "ai-ay");
}

#[test]
fn a_beginner_is_asked_about_first_letters_and_soon_placed_at_the_first_unit() {
    let placed = (0..20).map(|seed| {
        let mut child = Child::new(seed);
        child.sits(|_| 0.0);
        let first = child.attempts[0].spelling().unwrap().teaching.as_ref().unwrap();
        assert!(path::by_id(&first.unit).unwrap().number() <= 2);
        (child.place(), child.attempts.len())
    });
    let (places, choices): (Vec<_>, Vec<_>) = placed.unzip();
    assert!(places.iter().filter(|place| **place == 1).count() >= 18, "{places:?}");
    assert!(choices.iter().sorted().nth(10).unwrap() <= &12, "{choices:?}");
}

#[test]
fn few_questions_come_from_further_on_and_none_just_after_a_teachers_choice() {
    let mut child = Child::at("ai-ay");
    let ahead = (0..6).map(|_| {
        let (before, place) = (child.attempts.len(), child.place());
        child.sits(|_| 1.0);
        child.sleeps(1);
        let asked =
            child.attempts[before..].iter().map(|it| it.spelling().unwrap().teaching.as_ref().unwrap());
        asked
            .filter(|it| it.purpose == Purpose::Scouting && path::by_id(&it.unit).unwrap().number() > place)
            .count()
    });
    let ahead = ahead.collect_vec();
    assert_eq!((&ahead[..2], ahead.iter().max()), (&[0, 0][..], Some(&3)));
}

#[test]
fn a_child_who_finishes_reviews_and_is_not_taught_backwards() {
    let mut child = Child::at("mix-31");
    for _ in 0..4 {
        child.sits(|_| 1.0);
        child.sleeps(1);
    }
    let (checked, reviewed) =
        (child.asked_to(Purpose::Check).count(), child.asked_to(Purpose::Review).count());
    child.begins();
    child.answers_rightly_until(is_spell);
    let Some(View::Spell(spelling)) = child.view() else { panic!() };
    let missed = spelling.entry.word.text.clone();
    child.spells("zzq");
    while child.view().is_some() {
        child.answers(true);
    }
    let before = child.attempts.len();
    for _ in 0..3 {
        child.sleeps(1);
        child.sits(|_| 1.0);
    }
    assert_eq!(child.asked_to(Purpose::Check).count(), checked);
    assert!(child.asked_to(Purpose::Review).count() > reviewed + 20);
    assert!(child.attempts[before..].iter().any(|attempt| attempt.target == missed));
}

#[test]
fn common_words_are_met_in_order_and_return_at_growing_gaps() {
    let mut child = Child::at("ai-ay");
    let mut days = Vec::new();
    for day in 0..45 {
        let before = child.attempts.len();
        child.sits(|_| 1.0);
        let is_spelt = |it: &Attempt| it.target == "the" && !it.spelling().unwrap().task().is_choice();
        days.extend(child.attempts[before..].iter().any(is_spelt).then_some(day));
        child.sleeps(1);
    }
    let gaps = days.iter().tuple_windows().map(|(one, next)| next - one).collect_vec();
    assert!(days[0] < 7 && gaps.len() >= 2 && gaps[0] >= 2 && gaps[1] >= 4, "{days:?}");
}

#[test]
fn units_added_to_the_course_do_not_send_a_child_back() {
    let mut child = Child::at("mdgo");
    let mdgo = path::by_id("mdgo").unwrap();
    while !child.trail().has_star(mdgo) {
        child.sits(|unit| f64::from(unit.unwrap().number() <= 2));
        child.sleeps(1);
    }
    assert_eq!(child.trail().place().unwrap().id, "o-c-k");
    for attempt in &mut child.attempts {
        let AnyDetail::Spelling(detail) = &mut attempt.detail else { panic!() };
        detail.teaching.as_mut().unwrap().course.clear();
    }
    assert_eq!((child.trail().place().unwrap().id, child.trail().has_star(mdgo)), ("ckeu", true));
    child.sits(|_| 1.0);
    assert_eq!(child.trail().place().unwrap().id, "ckeu");
}

#[test]
fn an_ending_is_mended_whole_beside_what_was_written_with_its_relative_as_the_clue() {
    let mut child = Child::at("cious-tious");
    let unit = path::by_id("cious-tious").unwrap();
    let has_relative =
        |word: &str| word.ends_with("tious") && unit.relative(word, Variety::British).is_some();
    let word = loop {
        match child.view() {
            None => child.begins(),
            Some(View::Spell(it)) if has_relative(&it.entry.word.text) => break it.entry.word.text.clone(),
            Some(_) => child.answers(true),
        }
    };
    child.spells(&word.replace("tious", "shuss"));
    assert!(["tious", "shuss"].iter().all(|key| child.offered().contains(&key.to_string())));
    assert_eq!(child.choosing().relative, unit.relative(&word, Variety::British));
}

/// They know what they have been taught, and guess the rest. The trail is carried on, since reading it afresh is slow.
fn sits_until(child: &mut Child, mut trail: Trail, is_done: impl Fn(&Trail, Date) -> bool) -> (usize, Trail) {
    let review = Review::default();
    for sittings in 0..2000 {
        if is_done(&trail, child.today) {
            return (sittings, trail);
        }
        let (taught, id) = (trail.next(child.today).unwrap(), Uuid::from_u128(sittings as u128));
        child.lesson.seed += 1;
        child.sitting = Sitting::begin(child.lesson.clone(), &review, trail, child.today, id, child.now);
        while child.view().is_some() {
            let asked = child.sitting.as_ref().unwrap().crib().1.unwrap();
            child.answers(asked.number() <= taught.number());
        }
        trail = child.sitting.take().unwrap().trail().clone();
        child.attempts.clear();
        child.sleeps(1);
    }
    panic!("{} is still at {:?}", child.lesson.access, trail.place());
}

#[test]
fn a_child_who_learns_wins_every_unit_and_is_dictated_every_common_word() {
    for (access, seconds) in [("direct", 2.0), ("scan", 4.0)] {
        let mut child = Child::at("satpin");
        (child.lesson.access, child.seconds_a_pick) = (access.into(), seconds);
        let unmet = |trail: &Trail| {
            let all = path::common::all(Variety::British).iter();
            all.filter(|word| trail.words.last_spelt(&word.text).is_none()).collect_vec()
        };
        let trail = child.trail();
        let (sittings, trail) = sits_until(&mut child, trail, |trail, today| trail.to_teach(today).is_none());
        assert_eq!(path::units().iter().filter(|unit| !trail.has_star(unit)).collect_vec(), [] as [&Unit; 0]);
        let (left, required) =
            (unmet(&trail).len(), unmet(&trail).iter().filter(|word| word.is_required).count());
        let (more, _) = sits_until(&mut child, trail, |trail, _| unmet(trail).is_empty());
        println!(
            "{access}: {sittings} sittings leave {left} common words, {required} of them required, for {more} more"
        );
    }
}

#[test]
fn a_hyphenated_word_is_built_from_its_words_and_mended_at_its_hyphen() {
    let mut child = Child::at("hyphens");
    child.begins();
    child.answers_rightly_until(is_at(Task::BUILD));
    let word = child.choosing().example.entry.word.text;
    assert!(word.split('-').chain(["-"]).all(|part| child.offered().contains(&part.to_owned())), "{word}");
    child.answers_rightly_until(
        |view| matches!(view, View::Spell(it) if it.entry.word.text.matches('-').count() == 1),
    );
    let Some(View::Spell(spelling)) = child.view() else { panic!() };
    child.spells(&spelling.entry.word.text.replace('-', ""));
    assert_eq!(
        child.offered().into_iter().sorted_by_key(String::len).map(|key| key.len()).collect_vec(),
        [2, 3, 3]
    );
}

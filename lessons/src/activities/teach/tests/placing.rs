use super::*;

/// Knows about so many units, with a ragged edge, and slips now and then.
fn ragged(level: usize, seed: u64) -> impl Fn(Option<&Unit>) -> f64 {
    let mut chance = Chance::seed_from_u64(seed);
    let known =
        |index: usize| chance.random_bool(1.0 / (1.0 + ((index as f64 + 0.5 - level as f64) / 3.0).exp()));
    let known = Vec::from_iter((0..path::units().len()).map(known));
    move |unit| if known[unit.unwrap().number() - 1] { 0.9 } else { 0.0 }
}

#[test]
fn nine_children_in_ten_are_placed_within_eight_units_in_thirty_choices() {
    let is_near = |seed: &u64| {
        let (mut child, level) = (Child::new(*seed), *seed as usize * 17 / 12);
        child.sits(ragged(level, *seed));
        assert!(child.attempts.len() <= 30);
        assert_eq!(child.ending.as_ref().unwrap().news, Some(News::Placed));
        child.place().abs_diff(level + 1) <= 8
    };
    let near = (0..120).filter(is_near).count();
    assert!(near >= 108, "{near}");
}

#[test]
fn a_child_put_a_year_out_is_moved_within_ten_sittings() {
    for (seed, (level, put)) in
        [(0, 25), (15, 40), (60, 85), (130, 155), (25, 0), (85, 60), (155, 130)].into_iter().enumerate()
    {
        let mut child = Child::new(seed as u64);
        child.is_set_to(Some(&path::units()[put]));
        let is_moved = (0..10).any(|_| {
            child.sits(|unit| if unit.unwrap().number() <= level { 0.9 } else { 0.0 });
            child.sleeps(1);
            child.place().abs_diff(level + 1) <= 8
        });
        assert!(is_moved, "from {put} to {}, for {level}", child.place());
    }
}

#[test]
fn a_placement_resumes_and_a_teacher_can_repeat_it() {
    let mut child = Child::new(1);
    child.begins();
    (0..6).for_each(|_| child.answers(true));
    let (saved, before) = (child.sitting.as_ref().unwrap().save().unwrap(), child.choosing());
    child.sitting = Sitting::resume(saved, child.lesson.clone(), child.trail(), child.today, child.now);
    assert_eq!((child.choosing(), child.sitting.as_ref().unwrap().progress()), (before, (4, 30)));
    child.sits(|_| 1.0);
    assert!(child.place() > 155);
    child.is_set_to(None);
    assert!(!child.trail().is_placed());
    child.sits(|_| 0.0);
    assert!(child.place() == 1);
}

#[test]
fn guessing_masters_nothing_and_makes_no_word_secure() {
    let mut child = Child::new(3);
    for _ in 0..12 {
        child.sits(|_| 0.0);
        child.sleeps(1);
    }
    assert_eq!(child.trail().mastered().count(), 0);
    let review = Review::new(&child.attempts, &TimeZone::UTC);
    assert!(child.attempts.iter().all(|it| review.standing(&it.target) != crate::review::Standing::Secure));
}

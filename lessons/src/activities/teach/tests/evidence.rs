//! What it takes to be told that a unit is known.

use super::*;
use crate::AnyDetail;

impl Child {
    /// A sitting at the unit and a night's sleep. Every choice is right, and each new whole word as `words` has it.
    fn is_checked_on(&mut self, unit: &Unit, words: &[bool]) {
        self.lesson.list = Some(unit.list(Variety::British));
        self.begins();
        let before = self.asked_to(Purpose::Check).count();
        while let Some(view) = self.view() {
            let asked = self.asked_to(Purpose::Check).count() - before;
            self.answers(!is_spell(&view) || words.get(asked).is_none_or(|is_right| *is_right));
        }
        self.sleeps(1);
    }

    fn change_attempts(&mut self, change: impl Fn(&mut Attempt)) {
        self.attempts.iter_mut().for_each(change);
    }
}

const FOUR_OF_FIVE: [bool; 5] = [true, true, true, true, false];
const ONE_OF_FIVE: [bool; 5] = [true, false, false, false, false];

fn unit(id: &str) -> &'static Unit {
    path::by_id(id).unwrap()
}

#[test]
fn a_good_day_and_then_one_right_word_master_nothing_and_the_second_day_has_new_words() {
    let (mut child, unit) = (Child::at("ai-ay"), unit("ai-ay"));
    child.is_checked_on(unit, &[true; 5]);
    let first_day = Vec::from_iter(child.asked_to(Purpose::Check).map(|it| it.target.clone()));
    child.is_checked_on(unit, &ONE_OF_FIVE);
    assert_eq!((child.trail().stage(unit), child.trail().has_star(unit)), (Stage::Learning, false));
    assert!(child.asked_to(Purpose::Check).skip(first_day.len()).all(|it| !first_day.contains(&it.target)));
}

#[test]
fn a_star_from_the_last_release_stays_and_is_not_called_mastery() {
    let (mut child, unit) = (Child::at("ai-ay"), unit("ai-ay"));
    child.is_checked_on(unit, &FOUR_OF_FIVE);
    child.is_checked_on(unit, &ONE_OF_FIVE);
    child.change_attempts(|attempt| {
        if let AnyDetail::Spelling(detail) = &mut attempt.detail {
            detail.teaching.as_mut().unwrap().is_scored = false;
        }
    });
    assert_eq!((child.trail().has_star(unit), child.trail().mastered_on(unit)), (true, None));
}

#[test]
fn a_unit_that_is_won_at_home_or_with_an_adult_is_not_proven() {
    let at_home: fn(&mut Attempt) = |attempt| attempt.at_home = true;
    for change in [at_home, |attempt| attempt.access = "scan".into()] {
        let (mut child, unit) = (Child::at("ai-ay"), unit("ai-ay"));
        (0..2).for_each(|_| child.is_checked_on(unit, &[]));
        assert_eq!(child.trail().stage(unit), Stage::Mastered);
        child.change_attempts(change);
        assert_eq!((child.trail().stage(unit), child.trail().has_star(unit)), (Stage::Unproven, true));
    }
}

#[test]
fn right_choices_do_not_carry_a_child_past_a_check_that_they_fail() {
    let failed = &path::units()[56];
    let mut child = Child::at(failed.id);
    for _ in 0..4 {
        child.begins();
        while let Some(view) = child.view() {
            child.answers(!is_spell(&view));
        }
        child.sleeps(1);
        assert!(child.place() <= failed.number());
        assert!(path::units()[57..].iter().all(|unit| child.trail().stage(unit) == Stage::Ahead));
    }
}

#[test]
fn a_scanning_child_spells_common_words_and_review_words_too() {
    let mut child = Child::at("ai-ay");
    child.lesson.access = "scan".into();
    for _ in 0..30 {
        child.sits(|unit| f64::from(unit.unwrap().number() <= 30));
        child.sleeps(1);
    }
    let spelt =
        |purpose| child.asked_to(purpose).filter(|it| !it.spelling().unwrap().task().is_choice()).count();
    let [checks, common, review] = [Purpose::Check, Purpose::Practice, Purpose::Review].map(spelt);
    assert!(common >= 5 && review >= 5 && checks > common + review, "{checks} {common} {review}");
}

#[test]
fn turning_the_sound_off_gives_no_clue_to_a_check_word() {
    let (mut child, unit) = (Child::at("ant-ent"), unit("ant-ent"));
    let is_a_check = |word: &str| unit.words(Variety::British).check.iter().any(|it| it.word.text == word);
    child.lesson.list = Some(unit.list(Variety::British));
    for is_heard_first in [false, true, false, true] {
        child.begins();
        while child.view().is_some() {
            for by_sight in [!is_heard_first, true] {
                child.sitting.as_mut().unwrap().go_by_sight(by_sight, child.now);
            }
            if let Some(View::Spell(asked)) = child.view() {
                assert!(asked.clue.is_none() || !is_a_check(&asked.entry.word.text));
            }
            child.sitting.as_mut().unwrap().go_by_sight(!is_heard_first, child.now);
            child.answers(true);
        }
        child.sleeps(1);
    }
    assert!(child.asked_to(Purpose::Check).count() >= 5);
}

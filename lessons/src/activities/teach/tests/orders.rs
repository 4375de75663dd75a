//! A class with an order of its own.

use itertools::Itertools;
use rand::seq::SliceRandom;

use super::*;

fn units(ids: &str) -> Vec<&'static Unit> {
    ids.split(' ').map(|id| path::by_id(id).unwrap()).collect()
}

fn arranged(ids: &str) -> path::Arranged {
    Course::arranged("own".into(), &units(ids), Variety::British)
}

#[test]
fn a_years_scheme_keeps_its_order_after_the_years_before_it() {
    let scheme = "ation sub-super y-gym ture-sure doubling mis-re";
    let path::Arranged { course, brought_forward } = arranged(&format!("{scheme} sh-ch"));
    let places = units(scheme).into_iter().map(|unit| course.place(unit)).collect_vec();
    assert!(places.is_sorted() && places[5] - places[0] < 9, "{places:?}");
    assert!(course.units().take(places[0]).all(|unit| unit.year() < 3));
    assert_eq!(brought_forward, [(units("sh-ch")[0], None)]);
    assert_eq!(serde_json::from_value::<Course>(serde_json::json!(course)).unwrap(), course);
}

#[test]
fn a_change_of_order_keeps_every_star_and_skips_nothing_new() {
    let mut child = Child::at("ai-ay");
    while child.trail().stars().count() < 2 {
        child.sits(|unit| f64::from(unit.unwrap().year() == 0));
        child.sleeps(1);
    }
    let standing = |trail: Trail| {
        [Stage::Mastered, Stage::Passed]
            .map(|stage| trail.at_stage(stage).map(|unit| unit.id).sorted().collect_vec())
    };
    let before = standing(child.trail());
    child.course = arranged("oo oa-ow ai-ay sh-ch ee-ea").course;
    assert_eq!((standing(child.trail()), child.trail().place().unwrap().id), (before, "oo"));
    child.sits(|_| 0.0);
    assert_eq!(child.attempts.last().unwrap().spelling().unwrap().teaching.as_ref().unwrap().course, "own");

    child.is_set_to(path::by_id("oa-ow"));
    let trail = child.trail();
    assert_eq!((trail.place().unwrap().id, trail.stage(units("oo")[0])), ("oa-ow", Stage::Passed));
}

#[test]
fn in_any_order_a_unit_can_be_won_and_asks_only_what_is_ready() {
    for seed in 0..3 {
        let mut wanted = path::units().iter().filter(|unit| unit.year() <= 1).collect_vec();
        wanted.shuffle(&mut Chance::seed_from_u64(seed));
        let course = Course::arranged("own".into(), &wanted, Variety::British).course;
        assert_eq!(course.units().unique_by(|unit| unit.id).count(), path::units().len());
        for unit in course.units().take(wanted.len()) {
            let mut child = Child::new(seed);
            (child.course, child.lesson.list) = (course.clone(), Some(unit.list(Variety::British)));
            for _ in 0..5 {
                child.sits(|_| 1.0);
                child.sleeps(2);
            }
            assert!(child.trail().has_star(unit), "{unit:?}");
            let asked = unit
                .words(Variety::British)
                .check
                .iter()
                .filter(|it| child.attempts.iter().any(|one| one.target == it.word.text));
            for pattern in asked.flat_map(|entry| entry.split.graphemes()).map(path::Pattern::of) {
                let home =
                    path::home_of(&pattern, Variety::British).filter(|home| home.number() < unit.number());
                let is_own = unit
                    .syllabus(Variety::British)
                    .teaches
                    .iter()
                    .any(|it| *it == pattern || it.sounds().is_empty());
                assert!(
                    is_own || home.is_none_or(|home| course.place(home) < course.place(unit)),
                    "{unit:?} {pattern:?}"
                );
            }
        }
    }
}

#[test]
fn a_schemes_own_words_name_their_units() {
    let scheme = [
        ("ai, ay", "", "ai-ay"),
        ("a-e and i-e", "", "split-a-i"),
        ("ea", "head, bread, sweat", "ea-head"),
        ("The /s/ sound spelt c before e, i and y", "race, ice, city", "soft-c-g"),
        ("Adding -ing to words: doubling the last letter", "hopping, running", "doubling"),
        ("Adding –es to nouns and verbs ending in –y", "flies, tries, replies, babies, carries", "y-ies"),
        ("The /n/ sound spelt kn and (less often) gn", "", "kn-wr-mb"),
        ("Words ending in -ture", "", "ture-sure"),
        ("Prefixes sub– and super–", "", "sub-super"),
        ("The /ɪ/ sound spelt y", "myth, gym", "y-gym"),
        ("Homophones", "", "homophones-3"),
        ("ATION", "", "ation"),
        ("Suffixes ant–ance–ancy", "", "ant-ent ance-ence ancy-ency"),
        ("Review week", "", ""),
        ("Challenge words", "", ""),
    ];
    let named = path::units_named(&scheme.map(|(text, examples, _)| (text, examples)), Variety::British);
    assert_eq!(
        named.iter().map(|units| units.iter().map(|unit| unit.id).join(" ")).collect_vec(),
        scheme.map(|(.., id)| id)
    );
}

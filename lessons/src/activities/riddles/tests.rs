use itertools::Itertools;
use rand::SeedableRng;

use super::*;
use crate::path::{self, Course};

#[test]
fn every_stretch_of_the_course_fills_a_game_of_each_kind_with_one_right_answer() {
    let (variety, chance) = (Variety::British, &mut Chance::seed_from_u64(1));
    for end in (2..path::units().len()).step_by(12) {
        let units = path::units()[end.saturating_sub(UNITS)..end].iter().map(|unit| unit.words(variety));
        let words =
            units.flat_map(|it| it.key.iter().chain(&it.practice)).map(|it| it.word.clone()).collect_vec();
        for kind in [Kind::FirstLetter, Kind::Capital, Kind::Order, Kind::Hunt(4), Kind::Gap] {
            let riddles = make(&[kind], &words, 5, variety, chance);
            assert_eq!(riddles.len(), 5, "{kind:?} at {end}");
            for Riddle { word, choices, answer, .. } in riddles {
                let picked = answer.iter().map(|place| &choices[*place]).join("");
                let is_letter = matches!(kind, Kind::FirstLetter | Kind::Capital);
                assert_eq!(picked, if is_letter { &word.text[..1] } else { &word.text });
                assert!(kind != Kind::Order || choices.iter().min() == Some(&picked));
                assert!(kind == Kind::Hunt(4) || choices.iter().all_unique());
            }
        }
    }
}

#[test]
fn a_beginner_gets_only_the_first_letters_and_no_check_word() {
    let words =
        taught_words(&Trail::new(Course::default(), Variety::British), &[Kind::Gap], Variety::British);
    let checks = path::units()[..1].iter().flat_map(|unit| &unit.words(Variety::British).check);
    assert!(words.iter().all(|word| word.text.chars().all(|letter| "satpin".contains(letter))));
    assert!(words.len() > 5 && checks.map(|entry| &entry.word).all(|check| !words.contains(check)));
}

use std::collections::BTreeMap;

use super::*;
use crate::review::Standing;
use crate::{Variety, library};

/// One sitting a day, and the days on which each word was asked.
fn a_month(child: &mut Child, misses: impl Fn(i32, &str) -> bool) -> BTreeMap<String, Vec<i32>> {
    let mut asked: BTreeMap<String, Vec<i32>> = BTreeMap::new();
    for day in child.day..child.day + 31 {
        child.day = day;
        child.begins();
        for word in child.finishes(|word| misses(day, word)) {
            asked.entry(word).or_default().push(day);
        }
    }
    asked
}

#[test]
fn missed_words_return_on_schedule_and_secure_ones_fade() {
    let mut child = Child::sits("", in_mode(Plan::Learn));
    child.list = library::find("1").unwrap().list(Variety::British);
    let asked = a_month(&mut child, |day, word| (word == "hat" && day == 3) || word == "bat");

    // Copied, covered, then dictated after 2, 4, 8 and 16 days.
    assert_eq!(asked["cat"][..3], [0, 1, 3]);
    let gaps: Vec<i32> = asked["cat"].windows(2).map(|days| days[1] - days[0]).collect();
    assert!(gaps.len() <= 5 && gaps.is_sorted_by(|shorter, longer| shorter < longer), "{gaps:?}");
    assert_eq!(asked["hat"][..6], [0, 1, 3, 4, 6, 10]);
    assert_eq!(asked["bat"], (0..31).collect::<Vec<_>>());

    let review = child.review();
    let standings = ["cat", "hat", "bat"].map(|word| review.standing(word));
    assert_eq!(standings, [Standing::Secure, Standing::Secure, Standing::Learning]);
    assert_eq!(asked.len(), 49, "reviews must leave room for new words");
}

#[test]
fn a_word_missed_in_last_weeks_list_still_comes_back() {
    let mut child = Child::sits("said,was", in_mode(Plan::Dictation));
    child.finishes(|word| word == "said");
    child.earlier = vec![std::mem::replace(&mut child.list, list_of("frog,drum"))];
    (child.options, child.day) = (in_mode(Plan::Learn), 1);

    let asked = a_month(&mut child, |_, _| false);
    assert_eq!((asked["said"].as_slice(), asked.get("was")), ([1, 3, 7].as_slice(), None));
    let said = child.attempts.iter().rfind(|attempt| attempt.target == "said").unwrap();
    assert_eq!(said.spelling().unwrap().list.as_ref(), Some(&child.earlier[0].id));
}

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::Chance;

fn restarts(child: &mut Child) {
    let stored = serde_json::to_string(&child.sitting().save()).unwrap();
    child.now = Duration::ZERO;
    child.sitting = Sitting::resume(serde_json::from_str(&stored).unwrap(), child.lesson(), child.now);
}

#[test]
fn a_rest_stops_the_clock_and_keeps_the_letters() {
    let mut child = Child::sits("cat", Options::default());
    child.picks("ca");
    child.sitting().rest(Duration::from_secs(2));
    child.picks("t");
    child.now = Duration::from_secs(300);
    child.sitting().wake(Duration::from_secs(300));
    child.picks("t");
    assert_eq!((child.attempts[0].correct, child.attempts[0].seconds), (true, 3.0));
}

#[test]
fn a_sitting_is_dropped_once_the_teacher_changes_its_words_or_options() {
    type Change = fn(&mut Child);
    let changes: [(Change, bool); 4] = [
        (|child| child.list.words.push(Word::new("new")), true),
        (|child| child.list.words[1].text = "dig".into(), false),
        (|child| child.list.id = ListId("other".into()), false),
        (|child| child.options.mode = Plan::Cover, false),
    ];
    for (change, resumes) in changes {
        let mut child = Child::sits("cat,dog", Options::default());
        change(&mut child);
        restarts(&mut child);
        assert_eq!(child.sitting.is_some(), resumes);
    }
}

#[test]
fn restarting_after_every_move_changes_nothing_whatever_the_options() {
    let helps = [Help::SayAgain, Help::ShowMe, Help::Picture, Help::Skip].map(Move::Help);
    let letters = ["a", "a", "b", "b", "B", "'", ""].map(|letter| Move::Letter(letter.into()));
    let moves = [&helps[..], &letters, &[Move::Delete, Move::Done, Move::Cover, Move::Capital]].concat();
    let mut chance = Chance::seed_from_u64(7);
    for mode in [Plan::Copy, Plan::Cover, Plan::Scramble, Plan::Dictation, Plan::Learn].repeat(12) {
        let options = Options {
            test: chance.random_bool(0.2),
            looping: chance.random(),
            scrambled: chance.random(),
            capitals: chance.random(),
            prompt_seconds: *[0.0, 0.0, 2.5, -1.0].choose(&mut chance).unwrap(),
            ..in_mode(mode)
        };
        let [mut steady, mut restarted] = [(); 2].map(|()| Child::sits("a,ab,Ba,a'b", options.clone()));
        for _ in 0..80 {
            let chosen = moves.choose(&mut chance).unwrap();
            assert_eq!(steady.plays(chosen.clone()), restarted.plays(chosen.clone()));
            if steady.hears().is_none() {
                break;
            }
            restarts(&mut restarted);
            assert_eq!(steady.view(), restarted.view());
        }
    }
}

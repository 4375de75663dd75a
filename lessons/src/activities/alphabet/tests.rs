use std::time::Duration;

use super::*;
use crate::Pick;

fn press(run: &mut Run, key: char, seconds: f64) -> Option<Effect> {
    let position = run.keyboard().find(key).unwrap();
    run.press(position, Duration::from_secs_f64(seconds), Pick::default())
}

fn whole_run(challenge: Challenge, seconds: f64, access: &str) -> Attempt {
    let mut run = Run::new(challenge, false);
    for letter in LETTERS.chars() {
        press(&mut run, letter, if letter == 'z' { seconds } else { 0.0 });
    }
    Attempt { access: access.into(), ..run.attempt(Duration::from_secs(999)).unwrap() }
}

#[test]
fn every_keyboard_has_each_letter_and_digit_once() {
    for layout in Layout::DVORAK.into_iter().chain(Layout::PRACTICE) {
        for (compact, widths) in [(false, [12, 12, 11, 10]), (true, [10; 4])] {
            let rows = Keyboard { layout, compact }.rows();
            assert_eq!(rows.each_ref().map(Vec::len), widths, "{layout:?}");
            let mut keys: Vec<char> =
                rows.concat().into_iter().flatten().filter(char::is_ascii_alphanumeric).collect();
            keys.sort_unstable();
            assert_eq!(String::from_iter(keys), format!("0123456789{LETTERS}"), "{layout:?}");
        }
    }
}

#[test]
fn one_physical_key_gives_each_layouts_own_letter() {
    let at = |layout, compact, key| Keyboard { layout, compact }.at(Position::of_us_key(key).unwrap());
    assert_eq!(Layout::DVORAK.map(|layout| at(layout, false, 'F')), ['u', 'd', 'a'].map(Some));
    assert_eq!(at(Layout::Dvorak, true, 'x'), Some('z'));
    assert_eq!(at(Layout::Dvorak, true, ']'), None);
}

#[test]
fn the_clock_starts_on_a_and_a_wrong_key_does_not_advance() {
    let mut run = Run::new(Challenge::default(), false);
    assert_eq!(press(&mut run, 'b', 5.0), Some(Effect::Wrong(Some('b'))));
    assert_eq!(run.attempt(Duration::from_secs(9)), None);
    assert_eq!(press(&mut run, 'a', 10.0), Some(Effect::Right('a')));
    press(&mut run, 'x', 11.0);
    press(&mut run, 'b', 12.5);

    let attempt = run.attempt(Duration::from_secs(14)).unwrap();
    assert_eq!((attempt.entered.as_str(), attempt.seconds, attempt.correct), ("ab", 4.0, false));
    let detail = attempt.alphabet().unwrap().clone();
    assert_eq!((detail.letter_seconds, detail.wrong_keys), (vec![0.0, 2.5], 2));
    assert_eq!(attempt.picks.iter().map(|pick| pick.refused).collect::<Vec<_>>(), [true, false, true, false]);
}

#[test]
fn the_clock_stops_on_z_and_the_slow_letters_stand_out() {
    let mut run = Run::new(Challenge { layout: Layout::DvorakLeft, blind: true }, true);
    let (mut now, mut last) = (0.0, None);
    for letter in LETTERS.chars() {
        now += match letter {
            'q' => 6.0,
            'j' => 3.0,
            _ => 1.0,
        };
        last = press(&mut run, letter, now);
    }
    assert_eq!(last, Some(Effect::Finished));
    assert_eq!(press(&mut run, 'a', 50.0), None);
    assert_eq!(run.elapsed(Duration::from_secs(99)), Duration::from_secs(32));
    assert_eq!(run.detail().slow_letters(), [('q', 6.0), ('j', 3.0)]);
    assert!(run.attempt(Duration::ZERO).unwrap().correct);
}

#[test]
fn the_ending_needs_all_six_under_the_target_by_one_access_method() {
    let mut attempts: Vec<_> =
        Challenge::on(&Layout::DVORAK).map(|challenge| whole_run(challenge, 10.0, "scan")).collect();
    assert_eq!(Bests::from_attempts(&attempts[1..], "scan").total(), None);

    let mut abandoned = Run::new(Challenge::default(), false);
    press(&mut abandoned, 'a', 0.0);
    attempts.push(Attempt { access: "scan".into(), ..abandoned.attempt(Duration::ZERO).unwrap() });
    attempts.push(whole_run(Challenge::default(), 1.0, "direct"));
    attempts.push(whole_run(Challenge { layout: Layout::Qwerty, blind: false }, 1.0, "scan"));
    let mut bests = Bests::from_attempts(&attempts, "scan");
    assert_eq!(bests.total(), Some(60.0));
    assert!(!bests.earn_ending(CLASSIC_TARGET) && bests.earn_ending(600.0));

    assert!(!bests.offer(Challenge::default(), 10.0));
    assert!(bests.offer(Challenge::default(), 9.9));
    assert!(bests.earn_ending(CLASSIC_TARGET));
}

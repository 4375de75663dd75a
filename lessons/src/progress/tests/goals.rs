use jiff::ToSpan;

use super::*;
use crate::reading::Score;

fn goal(measure: Measure, baseline: u16, target: u16) -> Goal {
    Goal { measure, start: date("2026-01-05"), end: date("2026-03-26"), baseline, target }
}

/// The judgement on the last of some days, each so long after the start and with so many words right of so many.
fn judged(days: impl IntoIterator<Item = (i32, usize, usize)>) -> Judgement {
    let goal = goal(Measure::Words, 40, 70);
    let day = |(after, right, of): (i32, usize, usize)| {
        (goal.start + after.days(), Score { words: Tally::new(right, of), ..Score::default() })
    };
    let days = Vec::from_iter(days.into_iter().map(day));
    let last = days.last().unwrap().0;
    goal.judge_share(days.into_iter(), last)
}

#[test]
fn the_line_runs_from_the_baseline_to_the_target() {
    let days = ["2026-01-01", "2026-02-14", "2027-01-01"];
    assert_eq!(days.map(|day| goal(Measure::Words, 40, 70).expected(date(day))), [40.0, 55.0, 70.0]);
}

#[test]
fn one_right_word_does_not_put_a_flat_child_on_track() {
    let flat = (0..70).step_by(2).map(|day| (day, 4, 10));
    let Judgement { verdict, figures } = judged(flat.chain([(70, 1, 1)]));
    assert_eq!((verdict, figures.unwrap().score.words), (Verdict::Behind, Tally::new(53, 131)));
}

#[test]
fn a_verdict_waits_for_enough_words_and_for_the_line_to_leave_the_baseline() {
    assert_eq!(judged((0..8).map(|day| (day * 8, 1, 1))).verdict, Verdict::TooEarly);
    assert_eq!(judged([(60, 30, 30)]).verdict, Verdict::TooEarly);
    assert_eq!(judged((0..6).map(|day| (day, 4, 10))).verdict, Verdict::TooEarly);
    assert_eq!(judged((40..60).map(|day| (day, 6, 10))).verdict, Verdict::OnTrack);
    assert_eq!(judged((40..60).map(|day| (day, 9, 10))).verdict, Verdict::Met);
}

#[test]
fn a_goal_can_count_units() {
    let verdict = |count, day| goal(Measure::UnitsMastered, 2, 12).judge_count(count, date(day)).verdict;
    assert_eq!(verdict(2, "2026-01-08"), Verdict::TooEarly);
    assert_eq!(verdict(2, "2026-02-14"), Verdict::Behind);
    assert_eq!(verdict(6, "2026-02-14"), Verdict::OnTrack);
    assert_eq!(verdict(11, "2026-03-26"), Verdict::Behind);
    assert_eq!(verdict(12, "2026-02-14"), Verdict::Met);
}

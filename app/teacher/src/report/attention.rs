//! Why a child needs attention.

use lessons::progress::Verdict;
use records::goals::Aim;

use super::prelude::*;
use super::{goals, marks};

/// The most pressing first.
pub(super) fn in_words(child @ (_, progress): &Child) -> Vec<String> {
    let low = marks::low(child).map(|mark| marks::concern(&mark));
    let behind = other_goals_behind(child).map(|aim| t!("goal-is-behind", goal = goals::title(aim)));
    low.into_iter().chain(progress.concerns().iter().map(wording::concern)).chain(behind).collect()
}

/// Those that `Summary::concerns` does not know of.
pub(super) fn further_json(child: &Child) -> Vec<Value> {
    let low = marks::low(child).map(
        |mark| json!({ "reason": "low-mark", "list": mark.name, "day": mark.test.day, "mark": mark.raw() }),
    );
    let behind =
        other_goals_behind(child).map(|aim| json!({ "reason": "behind-goal", "goal": goals::title(aim) }));
    low.into_iter().chain(behind).collect()
}

fn other_goals_behind<'a>((pupil, progress): &'a Child) -> impl Iterator<Item = &'a Aim> {
    pupil.aims.iter().filter(move |aim| {
        let other = aim.measured().filter(|line| Some(*line) != progress.goal && line.end >= progress.as_of);
        other.is_some_and(|line| progress.verdict_on(line) == Verdict::Behind)
    })
}

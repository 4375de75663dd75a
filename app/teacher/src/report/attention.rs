//! Why a child needs attention.

use lessons::progress::{Concern, Urgency, Verdict};

use super::json::as_written;
use super::prelude::*;
use super::{goals, marks};

#[derive(Clone, Debug)]
pub(crate) struct Alert {
    pub urgency: Urgency,
    pub trouble: Trouble,
    pub words: String,
    json: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Spelling,
    Access,
    /// They have not been doing the work.
    Absence,
}

impl Alert {
    pub(super) fn json(&self) -> Value {
        let mut json = self.json.clone();
        json["urgency"] = json!(self.urgency);
        json
    }
}

pub(super) fn tone(urgency: Urgency) -> Tone {
    match urgency {
        Urgency::Now => Tone::Berry,
        Urgency::Soon => Tone::Sun,
        Urgency::Watch => Tone::Sky,
    }
}

/// The most pressing first.
pub(super) fn of(child @ (pupil, progress): &Child) -> Vec<Alert> {
    let concerns = progress.concerns().into_iter();
    let concerns = concerns.map(|it| Alert {
        urgency: it.urgency(),
        trouble: match it {
            Concern::ManySlips(_) => Trouble::Access,
            Concern::NotStarted | Concern::Away { .. } | Concern::Overdue { .. } => Trouble::Absence,
            _ => Trouble::Spelling,
        },
        words: wording::concern(&it),
        json: as_written(&it),
    });
    let low = marks::low(child).map(|mark| Alert {
        urgency: Urgency::Soon,
        trouble: Trouble::Spelling,
        words: marks::concern(&mark),
        json: json!({ "reason": "low-mark", "list": mark.name, "day": mark.test.day, "mark": mark.raw() }),
    });
    let behind = pupil.aims.iter().filter_map(|aim| {
        let line = aim.measured().filter(|line| line.end >= progress.as_of)?;
        let (judgement, goal) = (goals::judge(child, line), goals::title(aim));
        (judgement.verdict == Verdict::Behind).then(|| Alert {
            urgency: Urgency::Soon,
            trouble: Trouble::Spelling,
            words: t!("goal-is-behind", goal = &goal, figures = goals::figures(line, &judgement)),
            json: json!({ "reason": "behind-goal", "goal": goal }),
        })
    });
    let stuck = pupil.trail().stuck().map(|(unit, count)| Alert {
        urgency: Urgency::Soon,
        trouble: Trouble::Spelling,
        words: t!("report-stuck-on-unit", unit = format!("“{}”", unit.name()), count = count),
        json: json!({ "reason": "stuck-on-unit", "unit": unit.id, "failed": count }),
    });
    low.into_iter().chain(stuck).chain(behind).chain(concerns).sorted_by_key(|alert| alert.urgency).collect()
}

//! Why a child needs attention.

use std::time::Duration;

use lessons::progress::{Advice, Concern, Remedy, Urgency, Verdict};
use ui::settings::{Chosen, Settings, access};

use super::json::as_written;
use super::prelude::*;
use super::{goals, marks};

#[derive(Clone, Debug)]
pub(crate) struct Alert {
    pub urgency: Urgency,
    pub trouble: Trouble,
    pub words: String,
    /// The setting that it advises.
    pub cure: Option<Chosen>,
    json: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Spelling,
    Access,
    /// They have not been doing the work.
    Absence,
    NotStarted,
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
    let cure = |concern: &Concern| match concern {
        Concern::ManySlips(advice) => cure_for(advice),
        _ => None,
    };
    let is_dealt_with =
        |it: &Concern| matches!(it, Concern::ManySlips(advice) if is_taken(advice, &pupil.settings));
    let concerns = progress.concerns().into_iter().filter(|it| !is_dealt_with(it));
    let concerns = concerns.map(|it| Alert {
        urgency: it.urgency(),
        trouble: match it {
            Concern::ManySlips(_) => Trouble::Access,
            Concern::NotStarted => Trouble::NotStarted,
            Concern::Away { .. } | Concern::Overdue { .. } => Trouble::Absence,
            _ => Trouble::Spelling,
        },
        words: wording::concern(&it),
        cure: cure(&it),
        json: as_written(&it),
    });
    let low = marks::low(child).map(|mark| Alert {
        urgency: Urgency::Soon,
        trouble: Trouble::Spelling,
        words: marks::concern(&mark),
        cure: None,
        json: json!({ "reason": "low-mark", "list": mark.name, "day": mark.test.day, "mark": mark.raw() }),
    });
    let behind = pupil.aims.iter().filter_map(|aim| {
        let line = aim.measured().filter(|line| line.end >= progress.as_of)?;
        let (judgement, goal) = (goals::judge(child, line), goals::title(aim));
        (judgement.verdict == Verdict::Behind).then(|| Alert {
            urgency: Urgency::Soon,
            trouble: Trouble::Spelling,
            words: t!("goal-is-behind", goal = &goal, figures = goals::figures(line, &judgement)),
            cure: None,
            json: json!({ "reason": "behind-goal", "goal": goal }),
        })
    });
    let stuck = pupil.trail().stuck().map(|(unit, count)| Alert {
        urgency: Urgency::Soon,
        trouble: Trouble::Spelling,
        words: t!("report-stuck-on-unit", unit = format!("“{}”", unit.name()), count = count),
        cure: None,
        json: json!({ "reason": "stuck-on-unit", "unit": unit.id, "failed": count }),
    });
    low.into_iter().chain(stuck).chain(behind).chain(concerns).sorted_by_key(|alert| alert.urgency).collect()
}

fn cure_for(advice: &Advice) -> Option<Chosen> {
    let (setting, seconds) = match advice.remedy {
        Remedy::Interval(seconds) => (&access::INTERVAL, seconds),
        Remedy::IgnoreRepeat(seconds) => (&access::IGNORE_REPEAT, seconds),
        Remedy::Dwell(seconds) => (&access::DWELL, seconds),
        Remedy::Acceptance(seconds) => (&access::ACCEPTANCE, seconds),
        Remedy::StepScanning | Remedy::Keyguard => return None,
    };
    let Chosen(setting, value) = setting.to(Duration::from_millis((seconds * 1000.0).round() as u64));
    Some(Chosen(setting, setting.check(&value).ok()?))
}

/// Each cure is a longer time, so any time that is at least as long will do.
pub(crate) fn is_taken(advice: &Advice, settings: &Settings) -> bool {
    cure_for(advice).is_some_and(|Chosen(setting, advised)| {
        settings.text(setting).parse::<f64>().ok() >= advised.parse().ok()
    })
}

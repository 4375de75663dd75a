//! The setting to change when a child's slips are many.

use serde::Serialize;

use super::Try;
use crate::reading::{SlipKind, Tally};

const LATEST_TRIES: usize = 60;
const FEWEST_SLIPS: usize = 5;
const FEWEST_SLIPS_PER_CENT: f64 = 4.0;
const LONGEST_INTERVAL: f32 = 10.0;
const LONGEST_ACCEPTANCE: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// Possible slips among the latest letters picked.
    pub slips: Tally,
    pub commonest: SlipKind,
    pub remedy: Remedy,
}

/// Each time is the new value, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case", tag = "change", content = "seconds")]
pub enum Remedy {
    Interval(f32),
    IgnoreRepeat(f32),
    Dwell(f32),
    Acceptance(f32),
    /// Scanning that moves at the child's own press.
    StepScanning,
    Keyguard,
}

/// Slips under earlier settings have been dealt with already, and so are left out.
pub(super) fn from_tries(tries: &[Try]) -> Option<Advice> {
    let now = tries.last()?;
    let latest =
        || tries.iter().rev().take_while(|tried| tried.spelt.access == now.spelt.access).take(LATEST_TRIES);
    let slips = Vec::from_iter(latest().flat_map(|tried| &tried.spelt.slips));
    let picks = latest().map(|tried| tried.spelt.units).sum();
    let tally = Tally::new(slips.len(), picks);
    if slips.len() < FEWEST_SLIPS || tally.percent()? < FEWEST_SLIPS_PER_CENT {
        return None;
    }

    let of_kind = |kind| slips.iter().filter(move |slip| slip.kind == kind);
    let commonest = slips.iter().map(|slip| slip.kind).max_by_key(|&kind| (of_kind(kind).count(), kind))?;
    let worst = of_kind(commonest).map(|slip| slip.seconds).fold(0.0, f32::max);
    let typed = of_kind(commonest).all(|slip| slip.was_typed);
    let (access, setup) = now.access();
    let remedy = match commonest {
        SlipKind::Late if setup.interval < LONGEST_INTERVAL => Remedy::Interval(
            up_to_tenth(setup.interval + worst.max(setup.interval * 0.2)).min(LONGEST_INTERVAL),
        ),
        SlipKind::Late | SlipKind::Early => Remedy::StepScanning,
        SlipKind::Bounce | SlipKind::Neighbour if typed => Remedy::Keyguard,
        SlipKind::Bounce => Remedy::IgnoreRepeat(up_to_tenth(worst.max(setup.ignore_repeat) + 0.1)),
        SlipKind::Neighbour if access == "dwell" => Remedy::Dwell(up_to_tenth(setup.dwell * 1.25)),
        SlipKind::Neighbour if access == "direct" => {
            Remedy::Acceptance(up_to_tenth(setup.acceptance + 0.2).min(LONGEST_ACCEPTANCE))
        }
        // One step too many is what a switch that is pressed twice gives.
        SlipKind::Neighbour => Remedy::IgnoreRepeat(up_to_tenth(setup.ignore_repeat + 0.2)),
    };
    Some(Advice { slips: tally, commonest, remedy })
}

fn up_to_tenth(seconds: f32) -> f32 {
    (seconds * 10.0 - 0.001).ceil() / 10.0
}

//! How far along the path a child's knowledge reaches, as odds.
//!
//! A child's *level* is the number of units that they know. Knowledge is ragged, so each unit is only likely to be known
//! below the level and unlikely above it. Answers tell of their own unit, and so any number of them weigh as one unit.

use smart_default::SmartDefault;

use super::UNITS;

const LEVELS: usize = UNITS.len() + 1;
/// In units: how blurred the edge of a child's knowledge is.
const RAGGEDNESS: f64 = 3.0;
/// The chance that a unit far below the level is unknown, or one far above it known.
const STRAY: f64 = 0.04;
/// The chance of a right pick by a child who knows the unit.
const SURE: f64 = 0.9;
/// A child who does not know can often rule one choice out.
const LUCK: f64 = 0.04;
const MOST_EVIDENCE: f64 = 4.0;
/// What is left of the evidence after each sitting, since the child is learning.
const FADE: f64 = 0.93;
/// The mean level of a young child.
const YOUNG_LEVEL: f64 = 15.0;
/// Within this many units counts as the right place.
pub(super) const NEAR: usize = 8;

/// For each unit, the log of the odds that its answers came from a child who knows it.
#[derive(Clone, Debug, SmartDefault)]
pub(super) struct Evidence(#[default([0.0; UNITS.len()])] [f64; UNITS.len()]);

/// The chance of each level.
pub(super) struct Belief<'a> {
    chances: [f64; LEVELS],
    evidence: &'a Evidence,
}

impl Evidence {
    pub(super) fn add(&mut self, unit: usize, weight: f64) {
        self.0[unit] = (self.0[unit] + weight).clamp(-MOST_EVIDENCE, MOST_EVIDENCE);
    }

    pub(super) fn add_pick(&mut self, unit: usize, choices: usize, is_right: bool) {
        let guess = guess(choices);
        self.add(unit, if is_right { SURE / guess } else { (1.0 - SURE) / (1.0 - guess) }.ln());
    }

    /// How many of these units the answers are in favour of.
    pub(super) fn in_favour(&self, units: impl Iterator<Item = usize>) -> usize {
        units.filter(|unit| self.0[*unit] > 0.0).count()
    }

    pub(super) fn fade(&mut self) {
        self.0.iter_mut().for_each(|weight| *weight *= FADE);
    }

    /// With no `place` yet, any level is likely, and the lower ones a little more, or much more for a young child.
    pub(super) fn belief(&self, place: Option<usize>, is_young: bool) -> Belief<'_> {
        let mut chances: [f64; LEVELS] = std::array::from_fn(|level| {
            let before = match place {
                Some(place) => 1.0 / (1.0 + (level.abs_diff(place) as f64 / 22.0).powi(2)),
                None if is_young => (-(level as f64) / YOUNG_LEVEL).exp(),
                None => 2.0 - level as f64 / LEVELS as f64,
            };
            let answered = self.0.iter().enumerate().filter(|(_, weight)| **weight != 0.0);
            let likelihood = |(unit, weight): (usize, &f64)| {
                let known = known(unit, level);
                known * weight.exp() + 1.0 - known
            };
            before * answered.map(likelihood).product::<f64>()
        });
        let total: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        Belief { chances, evidence: self }
    }
}

impl Belief<'_> {
    /// The level that the child is at or below with this chance.
    pub(super) fn level(&self, chance: f64) -> usize {
        (0..LEVELS).find(|&level| self.chance(0..level + 1) >= chance).unwrap_or_default()
    }

    pub(super) fn chance_near(&self, level: usize) -> f64 {
        self.chance(level.saturating_sub(NEAR)..level + NEAR + 1)
    }

    pub(super) fn chance(&self, levels: std::ops::Range<usize>) -> f64 {
        self.chances.iter().take(levels.end).skip(levels.start).sum()
    }

    /// How much a question from this unit, with so many choices, is expected to tell.
    pub(super) fn worth(&self, unit: usize, choices: usize) -> f64 {
        let doubt = |right: f64| -right * right.ln() - (1.0 - right) * (1.0 - right).ln();
        let (mut overall, mut left) = (0.0, 0.0);
        for (level, chance) in self.chances.iter().enumerate() {
            let odds = known(unit, level) / (1.0 - known(unit, level)) * self.evidence.0[unit].exp();
            let right = (odds * SURE + guess(choices)) / (odds + 1.0);
            overall += chance * right;
            left += chance * doubt(right);
        }
        doubt(overall) - left
    }
}

fn guess(choices: usize) -> f64 {
    1.0 / choices.max(2) as f64 + LUCK
}

fn known(unit: usize, level: usize) -> f64 {
    static BY_DISTANCE: std::sync::LazyLock<[f64; 2 * LEVELS]> = std::sync::LazyLock::new(|| {
        let short_by = |at: usize| at as f64 - LEVELS as f64 + 0.5;
        std::array::from_fn(|at| STRAY + (1.0 - 2.0 * STRAY) / (1.0 + (short_by(at) / RAGGEDNESS).exp()))
    });
    BY_DISTANCE[LEVELS + unit - level]
}

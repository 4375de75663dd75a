//! Fits the scan's interval to a child's own presses.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{ScanSettings, Selection};

/// How many selections are kept: few enough to follow a child who tires.
const REMEMBERED: usize = 20;
const SELECTIONS_BETWEEN_CHANGES: usize = 5;
/// How many standard deviations of the child's presses a step must cover, on a scale of logarithms.
const COVERED: f32 = 2.0;
/// A child is never hurried suddenly, but is given more time at once.
const MOST_QUICKENING: f32 = 0.8;
const MOST_SLOWING: f32 = 1.5;
/// A smaller change than this share is noise.
const LEAST_CHANGE: f32 = 0.1;
/// A press that went wrong in less than this share of the child's usual time was meant for the step before.
const TOO_QUICK: f32 = 0.55;

#[derive(Clone, Debug)]
struct NotedSelection {
    /// For each press, the seconds since its step lit up.
    presses: Vec<f32>,
    interval: f32,
    went_wrong: bool,
}

/// The latest selections of one child who scans automatically.
#[derive(Clone, Debug, Default)]
pub struct ScanPacer {
    noted: VecDeque<NotedSelection>,
    since_change: usize,
}

impl ScanPacer {
    /// `went_wrong` if it was the wrong choice, or the scan had to go round again to reach it.
    pub fn note(&mut self, selection: &Selection, scan: &ScanSettings, went_wrong: bool) {
        // A first step is longer, and its press includes getting ready.
        let presses = selection.presses.iter().filter(|press| press.of == scan.interval);
        let presses = Vec::from_iter(presses.map(|press| press.after.as_secs_f32()));
        if !presses.is_empty() {
            self.noted.push_back(NotedSelection {
                presses,
                interval: scan.interval.as_secs_f32(),
                went_wrong,
            });
            self.noted.drain(..self.noted.len().saturating_sub(REMEMBERED));
            self.since_change += 1;
        }
    }

    /// A better interval than the scan's own, if there is one, in tenths of a second or at a bound.
    pub fn propose(&mut self, scan: &ScanSettings, bounds: RangeInclusive<Duration>) -> Option<Duration> {
        if self.since_change < SELECTIONS_BETWEEN_CHANGES {
            return None;
        }
        let current = scan.interval.as_secs_f32();
        let needed = self.time_needed()? - scan.grace.as_secs_f32();
        let next = needed.clamp(current * MOST_QUICKENING, current * MOST_SLOWING);
        let tenths = Duration::from_millis((next * 10.0).round() as u64 * 100);
        let bounded = tenths.max(*bounds.start()).min(*bounds.end());
        if (needed - current).abs() >= current * LEAST_CHANGE && bounded != scan.interval {
            self.since_change = 0;
            return Some(bounded);
        }
        None
    }

    fn time_needed(&self) -> Option<f32> {
        let correct = Vec::from_iter(self.noted.iter().filter(|noted| !noted.went_wrong));
        let mut usual = Vec::from_iter(correct.iter().flat_map(|noted| noted.presses.iter().copied()));
        usual.sort_by(f32::total_cmp);
        let usual = usual.get(usual.len() / 2).filter(|_| correct.len() * 3 >= self.noted.len());
        // A child for whom nearly everything goes wrong is missing whole steps.
        let late_under = usual.map_or(f32::MAX, |usual| usual * TOO_QUICK);
        let times = self.noted.iter().flat_map(|noted| {
            noted.presses.iter().filter_map(move |&after| match after < late_under {
                true => noted.went_wrong.then_some(after + noted.interval),
                false => Some(after),
            })
        });
        let logs = Vec::from_iter(times.map(|time| time.max(0.05).ln()));
        if logs.len() < 2 {
            return None;
        }
        let count = logs.len() as f32;
        let mean = logs.iter().sum::<f32>() / count;
        let variance = logs.iter().map(|log| (log - mean).powi(2)).sum::<f32>() / (count - 1.0);
        Some((mean + COVERED * variance.sqrt()).exp())
    }
}

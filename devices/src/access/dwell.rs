//! Selecting by keeping the pointer on a target.

use std::time::Duration;

use web_time::Instant;

use super::timer::Timer;
use crate::{DwellProgress, DwellRepeat, DwellSettings, Intent, Point, Selection, TargetId, TargetMap};

/// Leaving a target for longer than this is deliberate, even inside the tremor radius.
const LONGEST_SHAKE: Duration = Duration::from_millis(300);
const RING_FRAME: Duration = Duration::from_millis(33);
/// Even with no tremor radius, a nudge this small does not wake a parked pointer.
const LEAST_MOVE: f32 = 4.0;
/// How far each reading draws the resting place towards itself.
const SETTLING: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
struct Visit {
    target: TargetId,
    timer: Timer,
    /// Times the target has been picked since the pointer arrived.
    picks: u32,
    /// When the pointer last went outside, if it is outside now.
    strayed: Option<Instant>,
}

#[derive(Debug, Default)]
pub(crate) struct Dweller {
    settings: DwellSettings,
    position: Option<Point>,
    visit: Option<Visit>,
    /// Targets left a moment ago, whose rings can be taken up again.
    left: Vec<Visit>,
    /// The middle of the pointer's shaking.
    rest: Option<Point>,
    /// Where it rested when the screen changed under it. Nothing fills there until it has been away.
    parked: Option<Point>,
    away_since: Option<Instant>,
}

impl Dweller {
    pub(crate) fn new(settings: DwellSettings, parked: Option<Point>) -> Self {
        Self { settings, position: parked, rest: parked, parked, ..Self::default() }
    }

    pub(crate) fn rest(&self) -> Option<Point> {
        self.position.and(self.rest)
    }

    /// Two readings of one still gaze can be a radius out on either side.
    fn slack(&self) -> f32 {
        (2.0 * self.settings.radius).max(LEAST_MOVE)
    }

    /// Says whether the pointer is still where it was parked. A shake that comes straight back has not left.
    fn follow(&mut self, at: Point, now: Instant) -> bool {
        let settle = |rest: Point| {
            Point::new(rest.x + (at.x - rest.x) * SETTLING, rest.y + (at.y - rest.y) * SETTLING)
        };
        self.rest = Some(self.rest.filter(|rest| rest.distance(at) <= 1.5 * self.slack()).map_or(at, settle));
        if self.away_since.is_some_and(|since| now >= since + LONGEST_SHAKE) {
            self.parked = None;
        }
        let is_parked = self.parked.is_some_and(|parked| at.distance(parked) <= self.slack());
        self.away_since = if is_parked { None } else { self.away_since.or(Some(now)) };
        is_parked
    }

    pub(crate) fn point(&mut self, position: Option<Point>, map: &TargetMap, now: Instant) {
        self.position = position;
        let is_parked = position.is_some_and(|at| self.follow(at, now));
        if is_parked {
            self.visit = None;
            self.left.clear();
            return;
        }
        let under = position.and_then(|position| map.target_at(position));
        if let Some(visit) = &mut self.visit {
            if under == Some(visit.target) {
                visit.strayed = None;
                return;
            }
            let strayed = *visit.strayed.get_or_insert(now);
            let gap = position.zip(map.bounds(visit.target)).map(|(at, bounds)| bounds.distance(at));
            // An eye tracker loses the eye at each blink, which must not re-arm a target just picked.
            let near = gap.map_or(visit.picks > 0, |gap| gap <= self.settings.radius);
            if near && now < strayed + LONGEST_SHAKE {
                return;
            }
            visit.timer.run(false, strayed);
            if visit.picks == 0 {
                self.left.push(*visit);
            }
        }
        self.left.retain(|visit| visit.strayed.is_some_and(|left| now <= left + self.settings.resume));
        self.visit = under.map(|target| {
            let earlier = self.left.extract_if(.., |visit| visit.target == target).next();
            let mut timer = earlier.map(|visit| visit.timer).unwrap_or_default();
            timer.run(true, now);
            Visit { target, timer, picks: 0, strayed: None }
        });
    }

    /// Parks the pointer if another target is now under it, since the child did not aim at that one.
    pub(crate) fn retarget(&mut self, old: &TargetMap, new: &TargetMap) {
        let under = |map: &TargetMap| self.position.and_then(|position| map.target_at(position));
        if under(old) != under(new) || self.visit.is_some_and(|visit| new.bounds(visit.target).is_none()) {
            *self = Self::new(self.settings, self.rest());
        }
    }

    /// The target under the pointer has just been picked, by this or by other means.
    pub(crate) fn mark_picked(&mut self, now: Instant) {
        self.left.clear();
        if let Some(visit) = &mut self.visit {
            visit.picks += 1;
            visit.timer = Timer::default();
            visit.timer.run(true, now);
        }
    }

    fn time_needed(&self, visit: Visit) -> Option<Duration> {
        match (visit.picks, self.settings.repeat) {
            (0, _) => Some(self.settings.time),
            (1, DwellRepeat::Stay) => Some(self.settings.time * 2),
            _ => None,
        }
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        let visit = self.visit?;
        match visit.strayed {
            Some(strayed) => Some(strayed + LONGEST_SHAKE),
            None => visit.timer.reaches(self.time_needed(visit)?),
        }
    }

    pub(crate) fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.progress(now).map(|_| now + RING_FRAME)
    }

    /// Call this when the deadline has come.
    pub(crate) fn expire(&mut self, map: &TargetMap, now: Instant) -> Option<Intent> {
        let visit = self.visit?;
        if visit.strayed.is_some() {
            self.point(self.position, map, now);
            return None;
        }
        let waited = self.time_needed(visit)?;
        self.mark_picked(now);
        let selection = Selection { waited, ..Selection::immediate(now) };
        Some(Intent::Select { target: visit.target, selection })
    }

    pub(crate) fn progress(&self, now: Instant) -> Option<DwellProgress> {
        let visit = self.visit?;
        let fraction = visit.timer.elapsed(now).div_duration_f32(self.time_needed(visit)?).min(1.0);
        Some(DwellProgress { target: visit.target, fraction })
    }
}

//! Works out switch settings from how a child presses.

use std::time::Duration;

use web_time::Instant;

use crate::{AccessSettings, ScanSettings};

/// Switch users do best when their mean press comes this far through a step.
const SHARE_OF_STEP: f32 = 0.65;
/// A step outlasts a slow press by this much.
const MARGIN: f32 = 1.15;
/// A press this many times slower than any other was a distraction.
const DISTRACTED: f32 = 1.5;
/// Gaps shorter than this are the contacts chattering inside one press.
const CHATTER: Duration = Duration::from_millis(30);
/// Nobody answers a cue faster than this, so such a press was already on its way.
const QUICKEST: Duration = Duration::from_millis(100);
/// Another press this soon after an answer is a bounce, and a later one is a stray.
const LONGEST_BOUNCE: Duration = Duration::from_millis(1200);
const FEWEST_ANSWERS: usize = 3;

#[derive(Clone, Copy, Debug)]
struct TimedPress {
    down: Instant,
    up: Instant,
}

impl TimedPress {
    fn held(self) -> Duration {
        self.up.saturating_duration_since(self.down)
    }
}

/// The record of a game in which the child presses once each time that a cue appears.
#[derive(Clone, Debug, Default)]
pub struct SwitchFitting {
    cue: Option<Instant>,
    down: Option<Instant>,
    /// Each cue, and the press that answered it.
    answers: Vec<(Instant, TimedPress)>,
    /// For each bounce, the time since the answer was let go.
    bounces: Vec<Duration>,
    /// How long each press that answered nothing was held.
    strays: Vec<Duration>,
    /// How long each first touch lasted, where a press began by chattering.
    chatters: Vec<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwitchProposal {
    pub mean_press_time: Duration,
    pub bounces: usize,
    pub strays: usize,
    pub interval: Duration,
    pub acceptance: Duration,
    pub ignore_repeat: Duration,
}

impl SwitchFitting {
    pub fn show_cue(&mut self, at: Instant) {
        self.cue = Some(at);
    }

    /// Takes back a cue that went unanswered, as when the child was looking elsewhere.
    pub fn withdraw_cue(&mut self) {
        self.cue = None;
    }

    /// Whether this press answers the cue.
    pub fn press(&mut self, at: Instant) -> bool {
        self.down = Some(at);
        self.cue.is_some_and(|cue| at >= cue + QUICKEST)
    }

    pub fn release(&mut self, up: Instant) {
        let Some(press) = self.down.take().map(|down| TimedPress { down, up }) else { return };
        if let Some(cue) = self.cue.take_if(|cue| press.down >= *cue + QUICKEST) {
            self.answers.push((cue, press));
            return;
        }
        match self
            .answers
            .last_mut()
            .map(|(_, answer)| (press.down.saturating_duration_since(answer.up), answer))
        {
            Some((gap, answer)) if gap < CHATTER && answer.held() < press.held() => {
                self.chatters.push(answer.held());
                answer.up = up;
            }
            Some((gap, _)) if gap <= LONGEST_BOUNCE => self.bounces.push(gap),
            _ => self.strays.push(press.held()),
        }
    }

    pub fn answers(&self) -> usize {
        self.answers.len()
    }

    /// None until there are enough answers to go on.
    pub fn proposal(&self) -> Option<SwitchProposal> {
        if self.answers.len() < FEWEST_ANSWERS {
            return None;
        }
        let mut times = Vec::from_iter(
            self.answers.iter().map(|(cue, press)| press.down.saturating_duration_since(*cue)),
        );
        let mean_press_time = times.iter().sum::<Duration>() / self.answers.len() as u32;
        times.sort();
        let [.., next, slowest] = times[..] else { return None };
        let slow = if slowest > next.mul_f32(DISTRACTED) { next } else { slowest };
        let interval = to_nearest(mean_press_time.div_f32(SHARE_OF_STEP).max(slow.mul_f32(MARGIN)), 100);

        // Long enough to shut out brushes, but never so long that a real press would fail.
        let ceiling = self.answers.iter().map(|(_, press)| press.held()).min()?.mul_f32(0.7);
        let brush = self.strays.iter().chain(&self.chatters).copied().filter(|&held| held < ceiling).max();
        let acceptance = brush.map_or(Duration::ZERO, |held| (held.mul_f32(1.25) + CHATTER).min(ceiling));

        let bounce = self.bounces.iter().max().map_or(Duration::ZERO, |gap| gap.mul_f32(1.25));
        Some(SwitchProposal {
            mean_press_time,
            bounces: self.bounces.len(),
            strays: self.strays.len(),
            interval: interval.clamp(*ScanSettings::INTERVAL.start(), *ScanSettings::INTERVAL.end()),
            acceptance: to_nearest(acceptance, 10).min(*AccessSettings::ACCEPTANCE.end()),
            ignore_repeat: to_nearest(bounce, 50).max(AccessSettings::default().ignore_repeat),
        })
    }
}

fn to_nearest(time: Duration, milliseconds: u64) -> Duration {
    Duration::from_millis((time.as_millis() as u64 + milliseconds / 2) / milliseconds * milliseconds)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each round lasts 20 s with its cue at 5 s, and lists its presses as milliseconds from the cue.
    fn propose(rounds: &[&[(i64, i64)]]) -> Option<SwitchProposal> {
        let start = Instant::now();
        let mut fitting = SwitchFitting::default();
        for (round, presses) in (0..).zip(rounds) {
            let at = |offset: i64| start + Duration::from_millis((round * 20_000 + 5000 + offset) as u64);
            fitting.show_cue(at(0));
            for &(down, up) in *presses {
                fitting.press(at(down));
                fitting.release(at(up));
            }
        }
        fitting.proposal()
    }

    fn milliseconds(proposal: SwitchProposal) -> [u128; 3] {
        [proposal.interval, proposal.acceptance, proposal.ignore_repeat].map(|time| time.as_millis())
    }

    #[test]
    fn the_interval_is_the_mean_press_time_over_point_six_five() {
        let proposal = propose(&[&[(1100, 1400)], &[(1300, 1600)], &[(1500, 1800)]]).unwrap();
        assert_eq!(milliseconds(proposal), [2000, 0, 300]);
    }

    #[test]
    fn the_interval_outlasts_the_slow_presses_but_not_one_distraction() {
        let interval = |times: [i64; 8]| {
            let rounds = times.map(|down| [(down, down + 300)]);
            propose(&rounds.each_ref().map(|round| &round[..])).unwrap().interval.as_millis()
        };
        assert_eq!(interval([900, 1000, 1000, 1100, 1100, 2900, 3000, 3100]), 3600);
        assert_eq!(interval([900, 1000, 1000, 1000, 1000, 1100, 1100, 3300]), 2000);
    }

    #[test]
    fn bounces_lengthen_ignore_repeat_and_brushes_call_for_acceptance() {
        let proposal =
            propose(&[&[(650, 1100), (1580, 1620)], &[(-2000, -1920), (650, 1100)], &[(650, 1200)]]).unwrap();
        assert_eq!(milliseconds(proposal), [1000, 130, 600]);
        assert_eq!((proposal.bounces, proposal.strays), (1, 1));
    }

    #[test]
    fn acceptance_never_shuts_out_a_real_press() {
        let proposal = propose(&[&[(-3000, -2000), (650, 750)], &[(650, 1200)], &[(650, 1200)]]).unwrap();
        assert_eq!(proposal.acceptance, Duration::ZERO);
    }

    #[test]
    fn a_chattering_contact_is_one_press() {
        let round: &[_] = &[(650, 658), (665, 1100)];
        let proposal = propose(&[round; 3]).unwrap();
        assert_eq!((milliseconds(proposal), proposal.bounces), ([1000, 40, 300], 0));
    }

    #[test]
    fn two_answers_are_too_few_and_a_slow_child_gets_the_longest_interval() {
        let round: &[_] = &[(9000, 9500)];
        assert_eq!(propose(&[round; 2]), None);
        assert_eq!(propose(&[round; 3]).unwrap().interval, Duration::from_secs(10));
    }
}

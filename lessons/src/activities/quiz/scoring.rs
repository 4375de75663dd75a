//! The arithmetic of time and points.

use std::time::Duration;

use super::{Clock, Options};

pub const ROUNDS: u32 = 4;
pub const QUESTIONS_PER_ROUND: u32 = 4;
pub const BETS: [u32; 5] = [100, 200, 300, 400, 500];
/// The scores that each earn a bonus round.
pub const BONUS_THRESHOLDS: [i32; 3] = [4000, 6000, 8000];

const POINTS_WITHOUT_BETS: u32 = 200;
const UNTIMED_BONUS: u32 = 30;

/// What one question is played for, and against what clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// None when bets are off.
    pub bet: Option<u32>,
    typing_seconds: u32,
    clock: Clock,
}

impl Terms {
    /// The bet is brought into range, and ignored where the player does not bet.
    pub fn new(options: &Options, bet: u32, lines: usize) -> Self {
        Self {
            bet: options.bets.then_some(bet.clamp(100, 500) / 100 * 100),
            typing_seconds: options.typing_seconds.min(3600) * lines as u32,
            clock: options.clock,
        }
    }

    pub fn time_allowed(&self) -> Option<Duration> {
        let Clock::Times(stretch) = self.clock else { return None };
        let forfeit = 5 * self.bet.map_or(0, |bet| bet / 100 - 1);
        Some(Duration::from_secs(u64::from(30 + self.typing_seconds - forfeit)) * stretch.max(1))
    }

    /// A stretched clock stretches the bonus's seconds too, so that more time is never more points.
    pub fn time_bonus(&self, taken: Duration) -> u32 {
        let Clock::Times(stretch) = self.clock else { return UNTIMED_BONUS };
        let par = Duration::from_secs(u64::from(20 + self.typing_seconds));
        3 * par.saturating_sub(taken / stretch.max(1)).as_secs() as u32
    }

    pub fn points(&self, right: bool, taken: Duration) -> i32 {
        if right {
            (100 + self.bet.unwrap_or(POINTS_WITHOUT_BETS) + self.time_bonus(taken)) as i32
        } else {
            -(self.bet.unwrap_or(0) as i32)
        }
    }
}

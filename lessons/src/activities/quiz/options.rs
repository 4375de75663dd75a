//! One player's settings.

use smart_default::SmartDefault;

use super::Level;

/// What an author-and-title question asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Credit {
    Both,
    #[default]
    Either,
    Author,
    Title,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Off,
    /// The classic times, multiplied by this.
    Times(u32),
}

/// Where a player's questions come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// The built-in questions and every pack.
    #[default]
    Everything,
    BuiltIn,
    /// The whole of the pack with this name, whatever its levels.
    Pack(String),
}

#[derive(Clone, Debug, PartialEq, Eq, SmartDefault)]
pub struct Options {
    /// None plays both levels.
    #[default(Some(Level::Young))]
    pub level: Option<Level>,
    pub source: Source,
    #[default(Clock::Times(1))]
    pub clock: Clock,
    /// Seconds allowed for typing each answer line.
    #[default(5)]
    pub typing_seconds: u32,
    #[default(true)]
    pub bets: bool,
    pub credit: Credit,
    /// Every question is put as multiple choice.
    pub choices_only: bool,
    #[default(true)]
    pub help_stops_clock: bool,
}

//! One player's settings.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// None plays both levels.
    pub level: Option<Level>,
    pub source: Source,
    pub clock: Clock,
    /// Seconds allowed for typing each answer line.
    pub typing_seconds: u32,
    pub bets: bool,
    pub credit: Credit,
    /// Every question is put as multiple choice.
    pub choices_only: bool,
    pub help_stops_clock: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Some(Level::Young),
            source: Source::default(),
            clock: Clock::Times(1),
            typing_seconds: 5,
            bets: true,
            credit: Credit::default(),
            choices_only: false,
            help_stops_clock: true,
        }
    }
}

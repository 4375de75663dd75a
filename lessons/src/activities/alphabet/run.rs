//! One run from A to Z.

use std::time::Duration;

use super::{ACTIVITY, Challenge, Detail, Keyboard, LETTERS, Position};
use crate::{AnyDetail, Attempt, Pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Right(char),
    /// It was counted, and the run stays where it was.
    Wrong(Option<char>),
    /// Z was reached.
    Finished,
}

/// Every `now` is read from a clock that stands still during a rest.
#[derive(Clone, Debug)]
pub struct Run {
    detail: Detail,
    /// When A, and the latest right letter, were entered.
    span: Option<(Duration, Duration)>,
    picks: Vec<Pick>,
}

impl Run {
    pub fn new(challenge: Challenge, compact: bool) -> Self {
        Self { detail: Detail { challenge, compact, ..Detail::default() }, span: None, picks: Vec::new() }
    }

    /// Carries on from the record of an unfinished run, on a clock that stands at the record's `seconds`.
    pub fn resume(attempt: &Attempt) -> Option<Self> {
        let detail =
            attempt.alphabet().filter(|detail| (1..LETTERS.len()).contains(&detail.letter_seconds.len()))?;
        let latest = Duration::try_from_secs_f32(detail.letter_seconds.iter().sum()).ok()?;
        let span = Some((Duration::ZERO, latest));
        Some(Self { detail: detail.clone(), span, picks: attempt.picks.clone() })
    }

    pub fn detail(&self) -> &Detail {
        &self.detail
    }

    pub fn keyboard(&self) -> Keyboard {
        Keyboard { layout: self.detail.challenge.layout, compact: self.detail.compact }
    }

    pub fn entered(&self) -> &'static str {
        &LETTERS[..self.detail.letter_seconds.len()]
    }

    pub fn next_letter(&self) -> Option<char> {
        LETTERS.chars().nth(self.entered().len())
    }

    /// When A was entered.
    pub fn began(&self) -> Option<Duration> {
        self.span.map(|(first, _)| first)
    }

    /// The clock starts on A and stops on Z.
    pub fn elapsed(&self, now: Duration) -> Duration {
        let Some((first, latest)) = self.span else { return Duration::ZERO };
        (if self.detail.finished() { latest } else { now }).saturating_sub(first)
    }

    /// `how` tells how the key was reached; its other fields are filled in here. After Z nothing happens.
    pub fn press(&mut self, position: Position, now: Duration, how: Pick) -> Option<Effect> {
        let wanted = self.next_letter()?;
        let key = self.keyboard().at(position);
        let refused = key != Some(wanted);
        let at = self.elapsed(now).as_secs_f32();
        self.picks.push(Pick { key: key.map(String::from).unwrap_or_default(), at, refused, ..how });
        if refused {
            self.detail.wrong_keys += 1;
            return Some(Effect::Wrong(key));
        }
        let (first, before) = self.span.unwrap_or((now, now));
        self.span = Some((first, now));
        self.detail.letter_seconds.push(now.saturating_sub(before).as_secs_f32());
        Some(if self.detail.finished() { Effect::Finished } else { Effect::Right(wanted) })
    }

    /// The record of the run so far, if it has begun. The caller adds who, when and by what access method.
    pub fn attempt(&self, now: Duration) -> Option<Attempt> {
        self.span?;
        Some(Attempt {
            activity: ACTIVITY.into(),
            target: LETTERS.into(),
            entered: self.entered().into(),
            correct: self.detail.finished() && self.detail.wrong_keys == 0,
            seconds: self.elapsed(now).as_secs_f64(),
            picks: self.picks.clone(),
            detail: AnyDetail::Alphabet(Box::new(self.detail.clone())),
            ..Attempt::default()
        })
    }
}

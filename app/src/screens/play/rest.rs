//! Resting, and a clock that stands still for it.

use std::fmt::Debug;
use std::time::Duration;

use crate::scene::{Mood, Scene, Tone, Ui, column, icons, meadow, row, wren};
use crate::session::Context;

/// Measures play. Every `now` is `World::now`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
    resting: bool,
}

impl Stopwatch {
    pub(super) fn stopped_at(reading: Duration) -> Self {
        Self { banked: reading, ..Self::default() }
    }

    pub(super) fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
        self.resting = false;
    }

    pub(super) fn stop(&mut self, now: Duration) {
        (self.banked, self.running_since) = (self.read(now), None);
    }

    /// A rest lasts until the next [`Self::start`].
    pub(super) fn rest<M: Send + 'static>(&mut self, cx: &mut Context<'_, M>) {
        self.stop(cx.now);
        self.resting = true;
        cx.say(t!("grid-resting"));
    }

    pub(super) fn is_resting(&self) -> bool {
        self.resting
    }

    pub(super) fn read(&self, now: Duration) -> Duration {
        self.banked.saturating_add(now.saturating_sub(self.running_since.unwrap_or(now)))
    }

    /// When it will show `reading`, if it is running.
    pub(super) fn reaches(&self, reading: Duration) -> Option<Duration> {
        Some(self.running_since?.saturating_add(reading.saturating_sub(self.banked)))
    }
}

pub(super) fn clock_face(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Covers the work, so that a rest is no time for studying it.
pub(super) fn scene<M: Debug>(ui: &Ui<'_, M>, carry_on: M) -> Scene {
    let button = ui.button(icons::LuPlay, t!("grid-carry-on"), carry_on).tone(Tone::Primary).autofocus();
    let body = column([
        wren(Mood::Asleep, 380.0).shrinkable(),
        row([button.min_width(340.0).min_height(110.0)]).rigid(),
    ]);
    ui.page(t!("grid-resting"), t!("grid-resting.help"), body.centre().gap(24.0))
        .backdrop(meadow(&ui.display))
        .step("resting")
        .menu()
}

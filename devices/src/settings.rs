//! How one child makes choices.

use std::ops::RangeInclusive;
use std::time::Duration;

use smart_default::SmartDefault;

use crate::choice::choice;
use crate::{Bindings, Point};

choice! {
    #[derive(Default)]
    Method {
        /// Point and press, or type.
        #[default]
        Direct = "direct",
        /// Point and keep still.
        Dwell = "dwell",
        /// Move a highlight by arrows, d-pad or stick, then press.
        Step = "step",
        /// The choices light up in turn.
        Scan = "scan",
    }
}

choice! {
    #[derive(Default)]
    ScanMode {
        /// The highlight moves by itself and a press selects.
        #[default]
        Auto = "auto",
        /// Switch 1 moves the highlight and switch 2 selects.
        TwoSwitch = "two-switch",
        /// A press moves the highlight, and leaving it for one interval selects.
        StepDwell = "step-dwell",
        /// The highlight moves while the switch is held, and letting go selects.
        Inverse = "inverse",
        /// As with two switches, but an adult works them: they step on, and take the child's yes.
        Partner = "partner",
    }
}

choice! {
    #[derive(Default)]
    ScanPattern {
        Linear = "linear",
        #[default]
        RowColumn = "row-column",
        Group = "group",
    }
}

choice! {
    /// Whether auto scanning sets off by itself or waits for a press, on each screen and after each choice.
    #[derive(Default)]
    ScanStart {
        #[default]
        Automatic = "automatic",
        Manual = "manual",
    }
}

choice! {
    #[derive(Default)]
    ScanSelect {
        #[default]
        Press = "press",
        Release = "release",
    }
}

choice! {
    #[derive(Default)]
    HighlightStyle {
        Outline = "outline",
        #[default]
        Fill = "fill",
        /// An outline, with everything else faded.
        Spotlight = "spotlight",
    }
}

choice! {
    #[derive(Default)]
    PointerSelect {
        #[default]
        Touch = "touch",
        /// The child may slide to the right place before lifting.
        Lift = "lift",
    }
}

choice! {
    /// How to dwell on the same target twice.
    #[derive(Default)]
    DwellRepeat {
        /// Move off it and come back.
        #[default]
        Leave = "leave",
        /// That, or stay on it for twice the dwell time, which picks it one more time.
        Stay = "stay",
    }
}

choice! {
    #[derive(Default)]
    StickUse {
        #[default]
        Step = "step",
        Cursor = "cursor",
    }
}

#[derive(Clone, Debug, PartialEq, SmartDefault)]
pub struct AccessSettings {
    pub method: Method,
    /// How long a press must be held before it counts.
    pub acceptance: Duration,
    /// How long after a press ends the same switch, Enter key or spot on the screen is ignored.
    #[default(Duration::from_millis(300))]
    pub ignore_repeat: Duration,
    /// Whether those two times also apply to typed letters and arrows.
    pub filter_keys: bool,
    pub highlight: HighlightStyle,
    pub scan: ScanSettings,
    pub dwell: DwellSettings,
    pub pointer: PointerSettings,
    pub pad: PadSettings,
    pub bindings: Bindings,
}

impl AccessSettings {
    pub(crate) const ACCEPTANCE: RangeInclusive<Duration> = Duration::ZERO..=Duration::from_secs(3);

    /// Plain keyboard and mouse with no filters, for the teacher's screens.
    pub fn unfiltered() -> Self {
        Self { ignore_repeat: Duration::ZERO, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, SmartDefault)]
pub struct ScanSettings {
    pub mode: ScanMode,
    pub pattern: ScanPattern,
    #[default(Duration::from_millis(1500))]
    pub interval: Duration,
    /// Extra time on the first item, to get ready after a press.
    #[default(Duration::from_millis(700))]
    pub first_delay: Duration,
    /// How long after a step ends a press still counts for it.
    pub grace: Duration,
    /// Passes with no press before the scan leaves a row, or stops and waits. With 0 it never does.
    #[default(3)]
    pub loops: u32,
    pub start: ScanStart,
    pub select_on: ScanSelect,
}

impl ScanSettings {
    pub(crate) const INTERVAL: RangeInclusive<Duration> =
        Duration::from_millis(200)..=Duration::from_secs(10);
}

#[derive(Clone, Copy, Debug, PartialEq, SmartDefault)]
pub struct DwellSettings {
    #[default(Duration::from_millis(1200))]
    pub time: Duration,
    /// How far, in logical pixels, a shake may stray outside the target while the ring goes on filling.
    #[default(24.0)]
    pub radius: f32,
    /// How long the ring keeps its fill after the pointer has left.
    #[default(Duration::from_millis(600))]
    pub resume: Duration,
    pub repeat: DwellRepeat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PointerSettings {
    pub select_on: PointerSelect,
    /// The time over which a tremor is averaged away.
    pub smoothing: Duration,
    /// The pen offset, in logical pixels. It moves the window's pointer too, which may be a pen.
    pub offset: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, SmartDefault)]
pub struct PadSettings {
    pub stick: StickUse,
    /// The share of the stick's travel that does nothing, from 0 to 1.
    #[default(0.35)]
    pub dead_zone: f32,
    /// Time between steps while a direction is held. With zero, each push is one step.
    #[default(Duration::from_millis(400))]
    pub repeat: Duration,
    /// Logical pixels a second at full tilt.
    #[default(500.0)]
    pub cursor_speed: f32,
}

impl ScanMode {
    /// One switch moves and another selects, so nothing depends on when.
    pub fn is_untimed(self) -> bool {
        matches!(self, Self::TwoSwitch | Self::Partner)
    }
}

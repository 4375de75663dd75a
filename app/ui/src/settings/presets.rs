//! A few settings at once, for the usual ways of playing. Whatever a preset does not name stays as it was fitted.

use std::time::Duration;

use devices::{Method, PointerSelect, ScanMode};

use super::access::{FIRST_STEPS, FirstStep, METHOD, MODE, PEN_SELECT, SMOOTHING};
use super::display::{
    Arrangement, BIG_KEYS, HUE, Hue, LAYOUT, LOOK, Look, REDUCED_MOTION, SPACING, Spacing, TEXT, THEME,
    THICKNESS, Theme,
};
use super::speech::{BY_EAR, BY_SIGHT};
use super::{Chosen, Settings};

/// Its wording is the Fluent message `preset-NAME`.
#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    pub picture: &'static str,
    /// A child has one way of choosing, and may have any of the other presets as well.
    pub is_a_way: bool,
    pub values: fn() -> Vec<Chosen>,
}

const fn preset(name: &'static str, picture: &'static str, values: fn() -> Vec<Chosen>) -> Preset {
    Preset { name, picture, is_a_way: true, values }
}

const fn extra(name: &'static str, picture: &'static str, values: fn() -> Vec<Chosen>) -> Preset {
    Preset { name, picture, is_a_way: false, values }
}

pub static PRESETS: &[Preset] = &[
    preset("keyboard", "⌨️", || typing(false)),
    preset("blind-typist", "🦯", || typing(true)),
    preset("one-switch", "🔴", || vec![METHOD.to(Method::Scan), MODE.to(ScanMode::Auto), BY_EAR.to(false)]),
    preset("by-ear", "👂", || vec![METHOD.to(Method::Scan), MODE.to(ScanMode::Auto), BY_EAR.to(true)]),
    preset("two-switches", "🚥", || vec![METHOD.to(Method::Scan), MODE.to(ScanMode::TwoSwitch)]),
    preset("first-steps", "👣", || vec![METHOD.to(Method::Scan), FIRST_STEPS.to(FirstStep::Press)]),
    preset("partner", "🤝", || vec![METHOD.to(Method::Scan), MODE.to(ScanMode::Partner)]),
    preset("pen", "🖊️", || pointing(PointerSelect::Lift, Duration::from_millis(100))),
    preset("gamepad", "🎮", || vec![METHOD.to(Method::Step)]),
    preset("dwell", "👀", || vec![METHOD.to(Method::Dwell)]),
    extra("deaf", "🧏", || vec![BY_SIGHT.to(true), BY_EAR.to(false)]),
    extra("low-vision", "🔍", || {
        vec![THEME.to(Theme::YellowOnBlack), TEXT.to(200.0), BIG_KEYS.to(true), THICKNESS.to(9.0)]
    }),
    extra("plain", "🟥", || {
        let colours = [THEME.to(Theme::YellowOnBlack), HUE.to(Hue::Red), THICKNESS.to(10.0)];
        [LAYOUT.to(Arrangement::Plain), REDUCED_MOTION.to(true)].into_iter().chain(colours).collect()
    }),
    extra("older", "🎧", || vec![LOOK.to(Look::Smart)]),
    extra("dyslexia", "📖", || vec![THEME.to(Theme::Blue), SPACING.to(Spacing::Wide), TEXT.to(125.0)]),
];

fn typing(is_by_ear: bool) -> Vec<Chosen> {
    [pointing(PointerSelect::Touch, Duration::ZERO), vec![BY_EAR.to(is_by_ear)]].concat()
}

fn pointing(select_on: PointerSelect, smoothing: Duration) -> Vec<Chosen> {
    vec![METHOD.to(Method::Direct), PEN_SELECT.to(select_on), SMOOTHING.to(smoothing)]
}

impl Preset {
    /// The way of choosing that these settings amount to. First steps comes before the scan that it leads to.
    pub fn way_of(settings: &Settings) -> Option<&'static Self> {
        let mut in_force = PRESETS.iter().filter(|preset| preset.is_a_way && preset.is_in_force(settings));
        let is_learning = settings.get(&FIRST_STEPS) != FirstStep::Off;
        PRESETS.iter().find(|preset| is_learning && preset.name == "first-steps").or(in_force.next())
    }

    /// Its values. Any way of choosing but First steps also ends those.
    pub fn to_apply(&self) -> Vec<Chosen> {
        let ends_first_steps = self.is_a_way.then(|| FIRST_STEPS.to(FirstStep::Off));
        ends_first_steps.into_iter().chain((self.values)()).collect()
    }

    pub fn is_in_force(&self, settings: &Settings) -> bool {
        (self.values)().into_iter().all(|Chosen(setting, value)| settings.text(setting) == value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_of_every_preset_is_in_its_settings_range() {
        for Chosen(setting, value) in PRESETS.iter().flat_map(|preset| (preset.values)()) {
            assert_eq!(setting.check(&value).unwrap(), value);
        }
    }
}

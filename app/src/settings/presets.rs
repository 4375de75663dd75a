//! A few settings at once, for the usual ways of playing. Whatever a preset does not name stays as it was fitted.

use store::Change;
use uuid::Uuid;

use super::Settings;

/// Its wording is the Fluent message `preset-NAME`.
#[derive(Debug)]
pub(crate) struct Preset {
    pub name: &'static str,
    pub picture: &'static str,
    values: &'static [(&'static str, &'static str)],
}

const fn preset(
    name: &'static str,
    picture: &'static str,
    values: &'static [(&'static str, &'static str)],
) -> Preset {
    Preset { name, picture, values }
}

pub(crate) static PRESETS: &[Preset] = &[
    preset(
        "keyboard",
        "⌨️",
        &[("access.method", "direct"), ("access.pen.select-on", "touch"), ("access.pen.smoothing", "0")],
    ),
    preset(
        "one-switch",
        "🔴",
        &[("access.method", "scan"), ("access.scan.mode", "auto"), ("speech.by-ear", "off")],
    ),
    preset(
        "by-ear",
        "👂",
        &[("access.method", "scan"), ("access.scan.mode", "auto"), ("speech.by-ear", "on")],
    ),
    preset("two-switches", "🚥", &[("access.method", "scan"), ("access.scan.mode", "two-switch")]),
    preset(
        "pen",
        "🖊️",
        &[("access.method", "direct"), ("access.pen.select-on", "lift"), ("access.pen.smoothing", "0.1")],
    ),
    preset("gamepad", "🎮", &[("access.method", "step")]),
    preset("dwell", "👀", &[("access.method", "dwell")]),
    preset(
        "low-vision",
        "🔍",
        &[
            ("display.theme", "yellow-on-black"),
            ("display.text", "200"),
            ("display.big-keys", "on"),
            ("display.highlight", "9"),
        ],
    ),
    preset(
        "dyslexia",
        "📖",
        &[("display.theme", "blue"), ("display.spacing", "wide"), ("display.text", "125")],
    ),
];

impl Preset {
    pub(crate) fn changes(&self, student: Uuid) -> Vec<Change> {
        self.checked().map(|(setting, value)| setting.change(student, Some(value))).collect()
    }

    pub(crate) fn is_in_force(&self, settings: &Settings) -> bool {
        self.checked().all(|(setting, value)| settings.is(setting, &value))
    }

    fn checked(&self) -> impl Iterator<Item = (&'static super::Setting, String)> {
        self.values.iter().filter_map(|(key, value)| super::check(key, value).ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_of_every_preset_is_a_valid_setting() {
        for (key, value) in PRESETS.iter().flat_map(|preset| preset.values) {
            assert_eq!(crate::settings::check(key, value).map(|(_, value)| value).as_deref(), Ok(*value));
        }
    }
}

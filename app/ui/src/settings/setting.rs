//! The declaration of one option.

use icondata_core::Icon;

use super::{Settings, Value};
use crate::{Failure, strings};

/// One tab of a student's settings, headed by the Fluent message `section-NAME`.
pub struct Section {
    pub name: &'static str,
    pub icon: Icon,
    pub settings: &'static [&'static AnySetting],
}

/// Declares a section and its settings, in the order of the form, so that none can be left off it.
#[macro_export]
macro_rules! section {
    ($visible:vis $section:ident, $name:expr, $icon:ident; $($shared:vis $setting:ident: $type:ty = $value:expr;)+) => {
        $($shared static $setting: $crate::settings::Setting<$type> = $value;)+
        $visible const $section: $crate::settings::Section =
            $crate::settings::Section { name: $name, icon: $crate::scene::icons::$icon, settings: &[$(&$setting),+] };
    };
}

pub type Setting<T> = Declared<fn(&Settings) -> T>;
/// A setting of whatever type, for the forms and commands that deal in text.
pub type AnySetting = Declared<dyn Usual>;

/// The Fluent message for `access.scan.mode` is `setting-access-scan-mode`. It has an attribute for each choice
/// (`.n5` for a choice that begins with a digit), and may have `.about`, and `.zero` for what a zero means.
pub struct Declared<U: ?Sized> {
    pub key: &'static str,
    pub kind: Kind,
    /// Whether it matters under a student's other settings. If not, forms leave it out.
    pub applies: fn(&Settings) -> bool,
    /// The default, which may follow the other settings.
    pub(super) usual: U,
}

pub trait Usual: Sync {
    fn text(&self, settings: &Settings) -> String;
}

impl<T: Value> Usual for fn(&Settings) -> T {
    fn text(&self, settings: &Settings) -> String {
        self(settings).written()
    }
}

/// A setting, and a value for it as text.
#[derive(Clone, Debug)]
pub struct Chosen(pub &'static AnySetting, pub String);

impl Chosen {
    pub fn saving(self, student: uuid::Uuid) -> records::Change {
        self.0.change(student, Some(self.1))
    }
}

pub enum Kind {
    Choice(&'static [&'static str]),
    /// `on` or `off`.
    Toggle,
    /// A form moves by `step`; the command line takes anything in range.
    Number {
        least: f64,
        most: f64,
        step: f64,
        unit: Unit,
    },
    /// Gives the text to store, or says what would be valid. A form only shows it: a door must offer the way to set it.
    Text(fn(&str) -> Result<String, Failure>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Count,
    Seconds,
    Percent,
    Pixels,
}

impl<T: Value> Setting<T> {
    pub const fn new(key: &'static str, kind: Kind, usual: fn(&Settings) -> T) -> Self {
        Self { key, kind, usual, applies: |_| true }
    }

    pub const fn choice(key: &'static str, usual: fn(&Settings) -> T) -> Self {
        Self::new(key, Kind::Choice(T::CHOICES), usual)
    }

    pub const fn number(key: &'static str, unit: Unit, range: [f64; 3], usual: fn(&Settings) -> T) -> Self {
        let [least, most, step] = range;
        Self::new(key, Kind::Number { least, most, step, unit }, usual)
    }

    pub const fn only_when(self, applies: fn(&Settings) -> bool) -> Self {
        Self { applies, ..self }
    }

    pub fn to(&'static self, value: T) -> Chosen {
        Chosen(self, value.written())
    }
}

impl Setting<bool> {
    pub const fn toggle(key: &'static str, usual: fn(&Settings) -> bool) -> Self {
        Self::new(key, Kind::Toggle, usual)
    }
}

impl<U: ?Sized> Declared<U> {
    /// The value as it should be stored, or what would have been valid.
    pub fn check(&self, value: &str) -> Result<String, Failure> {
        let plain = value.trim().to_lowercase();
        match self.kind {
            Kind::Choice(choices) if choices.contains(&plain.as_str()) => Ok(plain),
            Kind::Choice(choices) => Err(Failure::Refused(choices.join(", "))),
            Kind::Toggle => match plain.as_str() {
                "on" | "true" | "yes" | "1" => Ok("on".to_owned()),
                "off" | "false" | "no" | "0" => Ok("off".to_owned()),
                _ => Err(Failure::Refused("on, off".to_owned())),
            },
            Kind::Number { least, most, unit, .. } => (plain.parse::<f64>().ok())
                .filter(|number| {
                    (least..=most).contains(number) && (unit == Unit::Seconds || number.fract() == 0.0)
                })
                // Adding zero turns -0 into 0.
                .map(|number| ((number * 1000.0).round() / 1000.0 + 0.0).to_string())
                .ok_or_else(|| match unit {
                    Unit::Seconds => refusal!("valid-seconds", least = least, most = most),
                    _ => refusal!("valid-whole-number", least = least, most = most),
                }),
            Kind::Text(check) => check(value.trim()),
        }
    }

    /// The next value up or down on a form, unless `value` is at that limit.
    pub fn stepped(&self, value: &str, up: bool) -> Option<String> {
        let Kind::Number { least, most, step, .. } = self.kind else { return None };
        let steps = value.parse::<f64>().ok()? / step;
        let steps = if up { (steps + 1e-6).floor() + 1.0 } else { (steps - 1e-6).ceil() - 1.0 };
        self.check(&(steps * step).clamp(least, most).to_string()).ok().filter(|next| next != value)
    }

    /// The change that stores `value`, or with `None` goes back to the default.
    pub fn change(&self, student: uuid::Uuid, value: Option<String>) -> records::Change {
        records::Change::SetSetting { student, key: self.key.to_owned(), value }
    }

    pub fn label(&self) -> String {
        t!(self.message(""))
    }

    pub fn about(&self) -> Option<String> {
        strings::find(&self.message(".about"), None)
    }

    /// A value as a person would say it.
    pub fn wording(&self, value: &str) -> String {
        let attribute = |name: &str| strings::find(&self.message(&format!(".{name}")), None);
        match self.kind {
            Kind::Choice(_) if value.starts_with(|first: char| first.is_ascii_digit()) => {
                t!(self.message(&format!(".n{value}")))
            }
            Kind::Choice(_) => t!(self.message(&format!(".{value}"))),
            Kind::Toggle => t!(value),
            Kind::Number { unit, .. } => {
                attribute("zero").filter(|_| value == "0").unwrap_or_else(|| match unit {
                    Unit::Count => value.to_owned(),
                    Unit::Seconds => t!("in-seconds", value = value),
                    Unit::Percent => t!("in-percent", value = value),
                    Unit::Pixels => t!("in-pixels", value = value),
                })
            }
            Kind::Text(_) => {
                attribute("zero").filter(|_| value.is_empty()).unwrap_or_else(|| value.to_owned())
            }
        }
    }

    fn message(&self, attribute: &str) -> String {
        format!("setting-{}{attribute}", self.key.replace('.', "-"))
    }
}

impl<U: ?Sized> std::fmt::Debug for Declared<U> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.key)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::settings::access::{INTERVAL, METHOD};

    #[test]
    fn one_bad_value_falls_back_alone() {
        let settings =
            Settings::default().with(Chosen(&INTERVAL, "fast".into())).with(Chosen(&METHOD, "scan".into()));
        assert_eq!(settings.get(&INTERVAL), Duration::from_millis(1500));
        assert_eq!(settings.get(&METHOD), devices::Method::Scan);
    }

    #[test]
    fn stepping_lands_on_round_values_and_stops_at_the_limits() {
        let step = |value, up| INTERVAL.stepped(value, up);
        assert_eq!(step("0.2", true).as_deref(), Some("0.3"));
        assert_eq!(step("1.54", false).as_deref(), Some("1.5"));
        assert_eq!(step("1.54", true).as_deref(), Some("1.6"));
        assert_eq!((step("0.2", false), step("10", true)), (None, None));
    }
}

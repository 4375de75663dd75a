//! The types that a setting can have, and the text that each is stored as.

use std::time::Duration;

use devices::{
    Binding, DwellRepeat, HighlightStyle, Method, PointerSelect, ScanMode, ScanPattern, ScanSelect,
    ScanStart, StickUse,
};

pub trait Value: Sized + 'static {
    /// Every text that it can be, if it is a choice.
    const CHOICES: &'static [&'static str] = &[];

    fn read(text: &str) -> Option<Self>;

    fn written(&self) -> String;
}

/// Names each value of a type, or declares an enum and names its variants.
#[macro_export]
macro_rules! choices {
    ($visibility:vis enum $name:ident { $($text:literal => $variant:ident),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $visibility enum $name { $($variant),+ }
        choices!($name { $($text => Self::$variant),+ });
    };
    ($type:ty { $($text:literal => $value:expr),+ $(,)? }) => {
        impl $crate::settings::Value for $type {
            const CHOICES: &'static [&'static str] = &[$($text),+];

            fn read(text: &str) -> Option<Self> {
                [$(($text, $value)),+].into_iter().find(|(name, _)| *name == text).map(|(_, value)| value)
            }

            fn written(&self) -> String {
                [$(($text, $value)),+].iter().filter(|(_, value)| value == self).map(|(name, _)| *name).collect()
            }
        }
    };
}

/// For types that read and write their own text.
macro_rules! parsed {
    ($choices:expr; $($type:ty),+) => {$(
        impl Value for $type {
            const CHOICES: &'static [&'static str] = $choices;

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn written(&self) -> String {
                self.to_string()
            }
        }
    )+};
}

parsed!(&[]; u32, usize, f32, f64, String, Binding);
parsed!(Self::NAMES; Method, HighlightStyle, ScanMode, ScanPattern, ScanStart, ScanSelect);
parsed!(Self::NAMES; DwellRepeat, PointerSelect, StickUse);
choices!(bool { "on" => true, "off" => false });

/// In seconds, to the millisecond.
impl Value for Duration {
    fn read(text: &str) -> Option<Self> {
        Some(Self::from_millis((text.parse::<f64>().ok()? * 1000.0).round() as u64))
    }

    fn written(&self) -> String {
        (self.as_millis() as f64 / 1000.0).to_string()
    }
}

//! Enums whose variants have names that stay the same in every release.

/// A name that is none of a setting's choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{given}\" is not one of {}", valid.join(", "))]
pub struct UnknownChoice {
    pub(crate) given: String,
    pub(crate) valid: &'static [&'static str],
}

/// Declares an enum with `ALL`, `NAMES`, `name`, `Display` and `FromStr`.
macro_rules! choice {
    ($(#[$about:meta])* $choice:ident { $($(#[$note:meta])* $variant:ident = $name:literal,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$about])*
        pub enum $choice {
            $($(#[$note])* $variant,)+
        }

        impl $choice {
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            pub const NAMES: &'static [&'static str] = &[$($name),+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $choice {
            type Err = $crate::UnknownChoice;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|choice| choice.name() == text);
                found.copied().ok_or_else(|| $crate::UnknownChoice { given: text.to_owned(), valid: Self::NAMES })
            }
        }
    };
}

pub(crate) use choice;

//! A key of a keyboard: what it types, what it means and where it is.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// What it types. Empty for keys such as Enter, and for releases.
    pub text: String,
    /// What it means in the system's layout.
    pub name: KeyName,
    /// Where it is, whatever the layout, as a W3C code such as `KeyQ`. Empty when unknown.
    pub code: String,
    pub modifiers: Modifiers,
    pub down: bool,
    /// The system is repeating a held key.
    pub repeat: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyName {
    /// The character on the key, for shortcuts such as Alt+S.
    Character(char),
    Enter,
    Space,
    Tab,
    Escape,
    Backspace,
    Delete,
    ArrowUp,
    ArrowDown,
    ArrowLeft,
    ArrowRight,
    Home,
    End,
    PageUp,
    PageDown,
    /// F1, F2 and so on.
    Function(u8),
    #[default]
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    /// The Windows or Command key.
    pub logo: bool,
}

impl Modifiers {
    /// Whether they make a key a shortcut.
    pub fn is_shortcut(self) -> bool {
        self.control || self.alt || self.logo
    }
}

impl Key {
    /// A press of the key with this meaning, placed as on a QWERTY keyboard.
    pub fn named(name: KeyName) -> Self {
        let text = match name {
            KeyName::Character(character) => character.to_string(),
            KeyName::Space => " ".to_owned(),
            _ => String::new(),
        };
        Self { text, name, code: name.qwerty_code(), down: true, ..Self::default() }
    }

    /// A press of the key that types this character.
    pub fn typed(character: char) -> Self {
        Self::named(match character {
            ' ' => KeyName::Space,
            '\n' | '\r' => KeyName::Enter,
            '\t' => KeyName::Tab,
            '\u{8}' => KeyName::Backspace,
            '\u{1b}' => KeyName::Escape,
            '\u{7f}' => KeyName::Delete,
            other if other.is_control() => KeyName::Other,
            other => KeyName::Character(other),
        })
    }

    /// The release of the same key.
    pub fn released(self) -> Self {
        Self { text: String::new(), down: false, repeat: false, ..self }
    }
}

impl KeyName {
    pub(crate) fn qwerty_code(self) -> String {
        match self {
            Self::Character(letter) if letter.is_ascii_alphabetic() => {
                format!("Key{}", letter.to_ascii_uppercase())
            }
            Self::Character(digit) if digit.is_ascii_digit() => format!("Digit{digit}"),
            Self::Character(_) | Self::Other => String::new(),
            Self::Function(number) => format!("F{number}"),
            // These variants are spelt as the W3C spells their codes.
            named => format!("{named:?}"),
        }
    }
}

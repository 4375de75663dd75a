//! A key as X describes it, which is how AT-SPI does. iced keeps neither number.

use devices::{Key, KeyName};

/// W3C key codes in the order of X's key numbers, which start at 9, with the symbol of each key that types nothing.
/// The number pad's are those with Num Lock off. A dash is a key that Orca has no use for.
const KEYS: &str = "Escape=ff1b Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal
    Backspace=ff08 Tab=ff09 KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight Enter=ff0d
    ControlLeft=ffe3 KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote
    ShiftLeft=ffe1 Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash ShiftRight=ffe2
    NumpadMultiply=ffaa AltLeft=ffe9 Space=20 CapsLock=ffe5
    F1=ffbe F2=ffbf F3=ffc0 F4=ffc1 F5=ffc2 F6=ffc3 F7=ffc4 F8=ffc5 F9=ffc6 F10=ffc7 NumLock=ff7f ScrollLock=ff14
    Numpad7=ff95 Numpad8=ff97 Numpad9=ff9a NumpadSubtract=ffad Numpad4=ff96 Numpad5=ff9d Numpad6=ff98
    NumpadAdd=ffab Numpad1=ff9c Numpad2=ff99 Numpad3=ff9b Numpad0=ff9e NumpadDecimal=ff9f - - IntlBackslash
    F11=ffc8 F12=ffc9 - - - - - - - NumpadEnter=ff8d ControlRight=ffe4 NumpadDivide=ffaf - AltRight=ffea -
    Home=ff50 ArrowUp=ff52 PageUp=ff55 ArrowLeft=ff51 ArrowRight=ff53 End=ff57 ArrowDown=ff54 PageDown=ff56
    Insert=ff63 Delete=ffff";

const NO_SYMBOL: i32 = 0x00ff_ffff;
const BEYOND_LATIN_1: i32 = 0x0100_0000;

pub(super) fn number(code: &str) -> i16 {
    find(code).map_or(0, |(place, _)| place as i16 + 9)
}

pub(super) fn symbol(key: &Key) -> i32 {
    if let KeyName::Character(unshifted) = key.name {
        let character = key.text.chars().next().unwrap_or(unshifted);
        return character as i32 | if character > 'ÿ' { BEYOND_LATIN_1 } else { 0 };
    }
    find(&key.code).and_then(|(_, symbol)| i32::from_str_radix(symbol, 16).ok()).unwrap_or(NO_SYMBOL)
}

fn find(code: &str) -> Option<(usize, &'static str)> {
    let mut entries =
        KEYS.split_whitespace().map(|entry| entry.split_once('=').unwrap_or((entry, ""))).enumerate();
    entries.find(|(_, (known, _))| *known == code).map(|(place, (_, symbol))| (place, symbol))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_have_their_x_numbers() {
        let codes = ["Escape", "KeyA", "Space", "Numpad8", "F12", "NumpadEnter", "ArrowLeft", "Delete", "Fn"];
        assert_eq!(codes.map(number), [9, 38, 65, 80, 96, 104, 113, 119, 0]);
    }

    /// Orca fails on a key whose symbol is zero.
    #[test]
    fn every_key_has_a_symbol() {
        let at = |code: &str| Key { code: code.to_owned(), ..Key::named(KeyName::Other) };
        let keys = [Key::typed('é'), Key::typed('ŵ'), at("ArrowLeft"), at("Fn")];
        assert_eq!(keys.each_ref().map(symbol), [0xe9, 0x0100_0175, 0xff51, NO_SYMBOL]);
    }
}

//! Bytes in any usual encoding, as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE};

use super::{ImportError, MOST_BYTES};

#[derive(Debug)]
pub struct Decoded {
    /// Every line ends in `\n` alone. A byte that fits no character is U+FFFD.
    pub text: String,
    /// The encoding's name, where it had to be guessed, or the one that was chosen does not fit.
    pub guessed: Option<&'static str>,
}

/// Refuses a file that is over the size limit or is not text.
pub fn decode(bytes: &[u8]) -> Result<Decoded, ImportError> {
    decode_as(bytes, None)
}

pub(super) fn decode_as(bytes: &[u8], label: Option<&str>) -> Result<Decoded, ImportError> {
    if bytes.len() > MOST_BYTES {
        return Err(ImportError::TooBig);
    }
    let named = |label: &str| {
        Encoding::for_label(label.as_bytes()).ok_or_else(|| ImportError::UnknownEncoding(label.into()))
    };
    let certain = label
        .map(named)
        .transpose()?
        .or_else(|| Some(Encoding::for_bom(bytes)?.0))
        .or_else(|| unmarked_utf_16(bytes));
    let encoding = certain.unwrap_or_else(|| guess(bytes));
    let (text, is_misread) = encoding.decode_with_bom_removal(bytes);
    let is_doubtful = if label.is_some() { is_misread } else { certain.is_none() && encoding != UTF_8 };
    // Old programs pad the end of a file with Ctrl+Z or NUL.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(ImportError::NotText);
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    // These codes are what a letter of some other encoding turns into, and they would vanish unseen.
    Ok(Decoded {
        text: text.replace(|letter| matches!(letter, '\u{80}'..='\u{9f}'), "\u{fffd}"),
        guessed: is_doubtful.then(|| encoding.name()),
    })
}

/// Latin text in UTF-16 has a zero in every other byte. The detector does not look for it.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|byte| **byte == 0).count();
    match (zeros_from(0), zeros_from(1)) {
        (0, odd) if odd > bytes.len() / 4 => Some(UTF_16LE),
        (even, 0) if even > bytes.len() / 4 => Some(UTF_16BE),
        _ => None,
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Allow);
    // The detector does not know Mac Roman, which Excel for Mac writes. Misread, `café` is `cafŽ`.
    let is_mac = guess != UTF_8 && looks_garbled(guess, bytes) && !looks_garbled(MACINTOSH, bytes);
    if is_mac { MACINTOSH } else { guess }
}

fn looks_garbled(encoding: &'static Encoding, bytes: &[u8]) -> bool {
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    text.chars().zip(text.chars().skip(1)).any(|(before, letter)| {
        before.is_ascii_lowercase() && !letter.is_ascii() && (letter.is_uppercase() || letter.is_control())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "café\nthey’re\n";
        let little: Vec<u8> = "café\r\nthey're\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(decode(&little).unwrap().text, "café\nthey're\n");
        for bytes in [text.as_bytes(), &big, b"caf\xe9\r\nthey\x92re\r\n", b"caf\x8e\rthey\xd5re\r"] {
            assert_eq!(decode(bytes).unwrap().text, text);
        }
    }

    #[test]
    fn a_chosen_encoding_that_does_not_fit_stays_in_doubt() {
        let doubt = |label| decode_as(b"Ma\xb3gorzata", Some(label)).unwrap().guessed;
        assert_eq!(["utf-8", "windows-1250"].map(doubt), [Some("UTF-8"), None]);
    }

    #[test]
    fn other_alphabets_are_guessed() {
        for (text, encoding) in [
            ("żółw\nłąka\nksiążka\nźdźbło", encoding_rs::WINDOWS_1250),
            ("кошка\nсобака", encoding_rs::WINDOWS_1251),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).unwrap().text, text);
        }
    }

    #[test]
    fn a_named_encoding_is_used_or_refused() {
        assert_eq!(decode_as(b"\xb3za", Some("Windows-1250")).unwrap().text, "łza");
        assert_eq!(
            decode_as(b"cat", Some("runes")).unwrap_err(),
            ImportError::UnknownEncoding("runes".into())
        );
    }

    #[test]
    fn a_picture_is_not_text() {
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err(), ImportError::NotText);
    }
}

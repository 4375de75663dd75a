//! Bytes in any usual encoding, as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::{ImportError, MOST_BYTES};

#[derive(Debug)]
pub struct Decoded {
    /// Every line ends in `\n` alone. A byte that fits no character is U+FFFD.
    pub text: String,
    /// The encoding's name, if the detector chose one other than UTF-8.
    pub(crate) guessed: Option<&'static str>,
}

/// `label` is the teacher's choice of encoding. Refuses a file that is over the size limit or is not text.
pub fn decode(bytes: &[u8], label: Option<&str>) -> Result<Decoded, ImportError> {
    if bytes.len() > MOST_BYTES {
        return Err(ImportError::TooBig);
    }
    let named = match label {
        Some(label) => Some(
            Encoding::for_label(label.as_bytes())
                .ok_or_else(|| ImportError::UnknownEncoding(label.into()))?,
        ),
        None => Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
    };
    let encoding = named.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    });
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    // Old programs pad the end of a file with Ctrl+Z or NUL.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(ImportError::NotText);
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    // Control codes are dropped from words, so a letter misread as one would vanish unseen.
    let text = text.replace(|letter| matches!(letter, '\u{80}'..='\u{9f}'), "\u{fffd}");
    let is_guess = named.is_none() && encoding != UTF_8;
    Ok(Decoded { text, guessed: is_guess.then_some(encoding.name()) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "café\nthey’re\n";
        let marked = "\u{feff}café\r\nthey’re\r\n";
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big, b"caf\xe9\r\nthey\x92re\r\n"] {
            assert_eq!(decode(bytes, None).unwrap().text, text);
        }
        assert_eq!(decode(b"caf\x8e\rthey\xd5re\r", Some("macintosh")).unwrap().text, text);
    }

    #[test]
    fn utf_16_without_its_mark_is_refused_until_it_is_named() {
        let bytes: Vec<u8> = "café\r\ndog".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(&bytes, None).unwrap_err(), ImportError::NotText);
        assert_eq!(decode(&bytes, Some("utf-16le")).unwrap().text, "café\ndog");
    }

    #[test]
    fn other_alphabets_are_guessed() {
        for (text, encoding) in [
            ("żółw\nłąka\nksiążka\nźdźbło", encoding_rs::WINDOWS_1250),
            ("кошка\nсобака", encoding_rs::WINDOWS_1251),
        ] {
            assert_eq!(decode(&encoding.encode(text).0, None).unwrap().text, text);
        }
    }

    #[test]
    fn a_named_encoding_is_used_or_refused() {
        assert_eq!(decode(b"\xb3za", Some("Windows-1250")).unwrap().text, "łza");
        assert_eq!(decode(b"cat", Some("runes")).unwrap_err(), ImportError::UnknownEncoding("runes".into()));
    }

    #[test]
    fn a_picture_is_not_text() {
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None).unwrap_err(), ImportError::NotText);
    }
}

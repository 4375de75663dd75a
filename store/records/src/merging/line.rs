//! One line: eight hex digits of CRC-32, a space, the JSON that they cover, and a line feed.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The checksum and its space.
pub(crate) const PREFIX_BYTES: usize = 9;

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    // The format's own types, and `Value`, always serialise.
    frame(&serde_json::to_vec(value).unwrap_or_default())
}

pub fn frame(json: &[u8]) -> Vec<u8> {
    [format!("{:08x} ", crc32fast::hash(json)).as_bytes(), json, b"\n"].concat()
}

pub fn decode<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    checksum(line)?;
    serde_json::from_slice(json(line)).ok()
}

/// The line's checksum, if the line is whole and matches it.
pub fn checksum(line: &[u8]) -> Option<u32> {
    let json = line.strip_suffix(b"\n")?.get(PREFIX_BYTES..)?;
    stated_checksum(line).filter(|stated| *stated == crc32fast::hash(json))
}

pub fn stated_checksum(line: &[u8]) -> Option<u32> {
    line.get(..PREFIX_BYTES)?.strip_suffix(b" ")?.iter().try_fold(0, |sum, digit| match digit {
        b'0'..=b'9' => Some(sum << 4 | u32::from(digit - b'0')),
        b'a'..=b'f' => Some(sum << 4 | u32::from(digit - b'a' + 10)),
        _ => None,
    })
}

pub fn json(line: &[u8]) -> &[u8] {
    line.get(PREFIX_BYTES..).unwrap_or_default()
}

/// Takes out what mail programs and editors add to a text file on its way between schools.
pub fn undo_editing(line: &mut Vec<u8>) {
    const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
    if line.ends_with(b"\r\n") {
        line.remove(line.len() - 2);
    }
    if line.starts_with(BYTE_ORDER_MARK) {
        line.drain(..BYTE_ORDER_MARK.len());
    }
}

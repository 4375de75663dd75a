//! A record's line, deflated. sled takes twice the room of what it holds, and attempts are nearly all of that.

use std::borrow::Cow;
use std::cell::RefCell;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};
use records::merging::line;

/// A packed line is still a checksummed line of JSON, so it can be salvaged like any other.
pub(super) const OPENING: &[u8] = br#"{"packed":""#;
const CLOSING: &[u8] = br#""}"#;
/// A longer line is left as it is.
const LONGEST: usize = 16 << 10;

/// What attempts have in common. It is part of the stored format, and must never change.
const DICTIONARY: &[u8] = concat!(
    r#""help":["say-again","show-me"],"typed":true,"dwell":"direct","step","ends_pass":true,"revisit":true,"test":true,"#,
    r#""task":"fill","teaching":{"missed":true,"purpose":"practice","start":"unit":"wanted":"correction"}}}"#,
    r#"{"key":"attempt/","stamp":17,"value":{"id":"","student":"","at":"2027-Z","activity":"","target":"","#,
    r#""entered":"","correct":false,"correct":true,"seconds":"access":"scan","setup":{"scan_mode":"two-switch","auto","#,
    r#""scan_pattern":"row-column","interval":1.5,"ignore_repeat":0.3},"picks":[{"key":"e","at":"refused":true,"steps":"#,
    r#""waited":"presses":[{"after":0.,"of":0.0},{"after":0.,"of":1.5}]},{"key":"done","at":}]}],"detail":{"board":"#,
    r#"["qwertyuiop","asdfghjkl","zxcvbnm"],["abcdefghi","jklmnopqr","stuvwxyz"],"list":"unit-","list_name":"","#,
    r#""mode":"dictation","cover","mode":"copy","sitting":"","turn":"first"}}}"#,
)
.as_bytes();

thread_local! {
    // Making one takes longer than using it.
    static PACKER: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(4), false));
    static UNPACKER: RefCell<Decompress> = RefCell::new(Decompress::new(false));
}

/// `None` if that would save nothing.
pub(crate) fn pack(line: &[u8]) -> Option<Vec<u8>> {
    let mut packed = Vec::with_capacity(Some(line.len()).filter(|length| *length <= LONGEST)? * 2 / 3);
    let status = PACKER.with_borrow_mut(|packer| {
        packer.reset();
        packer.set_dictionary(DICTIONARY)?;
        packer.compress_vec(line, &mut packed, FlushCompress::Finish)
    });
    (status.ok()? == Status::StreamEnd)
        .then(|| line::frame(&[OPENING, STANDARD_NO_PAD.encode(packed).as_bytes(), CLOSING].concat()))
}

/// The line itself, if it is not packed or is damaged.
pub(crate) fn unpack(line: &[u8]) -> Cow<'_, [u8]> {
    let unpacked = || {
        let text = line::json(line).strip_prefix(OPENING)?.strip_suffix(b"\n")?.strip_suffix(CLOSING)?;
        let (packed, mut whole) = (STANDARD_NO_PAD.decode(text).ok()?, Vec::with_capacity(LONGEST));
        let status = UNPACKER.with_borrow_mut(|unpacker| {
            unpacker.reset(false);
            unpacker.set_dictionary(DICTIONARY)?;
            unpacker.decompress_vec(&packed, &mut whole, FlushDecompress::Finish)
        });
        whole.shrink_to_fit();
        (status.ok()? == Status::StreamEnd).then_some(whole)
    };
    unpacked().map_or(Cow::Borrowed(line), Cow::Owned)
}

//! Sounds and pictures, stored in pieces so that no record is large.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lessons::MediaId;
use sha2::{Digest, Sha256};

use crate::merging::{Key, Record};

const PIECE_BYTES: usize = 24 * 1024;

/// The id under which [`Change::AddMedia`](crate::Change::AddMedia) stores these bytes.
pub fn media_id(bytes: &[u8]) -> MediaId {
    MediaId(Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect())
}

/// Their stamp is always zero, so every computer makes the same records of the same bytes.
pub fn split(bytes: &[u8]) -> impl Iterator<Item = Record> {
    let id = media_id(bytes);
    let pieces = (0..).zip(bytes.chunks(PIECE_BYTES));
    pieces.map(move |(piece, bytes)| Record::new(Key::Media(id.clone(), piece), 0, &STANDARD.encode(bytes)))
}

/// `None` until every piece has arrived.
pub fn join(id: &MediaId, pieces: &[Record]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for piece in pieces {
        STANDARD.decode_vec(piece.value::<String>()?, &mut bytes).ok()?;
    }
    (media_id(&bytes) == *id).then_some(bytes)
}

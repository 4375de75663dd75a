//! What a file of work or a parcel holds: a line with the names of any files that it replaces, and then records.

use std::io;

use records::merging::{Record, line};
use uuid::Uuid;

use super::keys::Keys;
use super::listing::Name;
use super::ring::Bearer;
use super::sealing::StreamKey;

/// Before it is packed. A file is held in memory whole.
const FULL_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Batch {
    pub replaces: Vec<Name>,
    pub records: Vec<Record>,
    bytes: usize,
}

impl Batch {
    pub(super) fn add(&mut self, record: Record) {
        self.bytes += record.line().len();
        self.records.push(record);
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes >= FULL_BYTES
    }

    pub(super) fn seal(&self, key: &StreamKey) -> io::Result<Vec<u8>> {
        let mut contents = line::encode(&self.replaces);
        self.records.iter().for_each(|record| contents.extend(record.line()));
        key.seal(&contents)
    }

    /// With its signer, if that is a pass in good standing. Whether they had the right to each record is not looked at.
    pub(super) fn open(keys: &Keys, name: &Name, file: &[u8]) -> Option<(Self, Uuid, Bearer)> {
        let (signed, pass) =
            keys.verify(name, file).filter(|(it, _)| !keys.ring.retired.contains(&it.signer))?;
        let opener = keys.ring.locks.get(&name.opener)?.key.opener()?;
        let contents = signed.open(&opener)?;
        let mut lines = contents.split_inclusive(|byte| *byte == b'\n');
        let replaces = line::decode(lines.next()?)?;
        let records = lines.filter_map(Record::parse).collect();
        Some((Self { replaces, records, bytes: contents.len() }, signed.signer, pass.bearer))
    }
}

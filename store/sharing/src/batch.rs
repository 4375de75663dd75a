//! What a file of work or a parcel holds: a line with the names of any files that it replaces, and then records.

use records::merging::{Record, line};
use uuid::Uuid;

use crate::Refusal;
use crate::folder::Name;
use crate::keys::Keys;
use crate::ring::Bearer;
use crate::sealing::StreamKey;

/// Before it is packed. A file is held in memory whole.
const FULL_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Batch {
    pub replaces: Vec<Name>,
    pub records: Vec<Record>,
    bytes: usize,
}

impl Batch {
    pub fn add(&mut self, record: Record) {
        self.bytes += record.line().len();
        self.records.push(record);
    }

    pub fn is_full(&self) -> bool {
        self.bytes >= FULL_BYTES
    }

    pub fn seal(&self, key: &StreamKey) -> Result<Vec<u8>, Refusal> {
        let mut contents = line::encode(&self.replaces);
        self.records.iter().for_each(|record| contents.extend(record.line()));
        key.seal(&contents)
    }

    /// With its signer, if that is a pass in good standing. Whether they had the right to each record is not looked at.
    pub fn open(keys: &Keys, name: &Name, file: &[u8]) -> Option<(Self, Uuid, Bearer)> {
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

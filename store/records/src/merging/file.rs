//! A file of records: a header, the records, and an end that counts them. The store reads large ones bit by bit.

use serde::{Deserialize, Serialize};

use super::{Record, line};

/// That of a file of records.
pub const VERSION: u32 = 1;
/// That of a data folder, which its seal states. Format 1 would share the records in it with nothing sealed.
pub const NEWEST_VERSION: u32 = 2;

/// The first line of every file. Every later format must begin with a line that reads as this.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Header {
    #[serde(rename = "wordwren")]
    pub version: u32,
    /// How many times the journal has been written afresh. Zero in other files.
    #[serde(default)]
    pub generation: u64,
}

/// Closes a run of records: one commit in the journal, or the whole of any other file.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct End {
    #[serde(rename = "end")]
    pub records: u64,
    /// They came from the class folder, so need not be sent to it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub received: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotOne,
    Newer,
    /// Or cut short, or with a record that is far too long.
    Damaged,
}

pub fn write(records: &[Record]) -> Vec<u8> {
    let mut file = line::encode(&Header { version: VERSION, generation: 0 });
    records.iter().for_each(|record| file.extend(record.line()));
    file.extend(line::encode(&End { records: records.len() as u64, received: false }));
    file
}

/// All of it, or nothing.
pub fn read(file: &[u8]) -> Result<Vec<Record>, Fault> {
    let mut lines = file.split_inclusive(|byte| *byte == b'\n').map(|typed| {
        let mut line = typed.to_vec();
        line::undo_editing(&mut line);
        line
    });
    let header: Header = lines.next().and_then(|first| line::decode(&first)).ok_or(Fault::NotOne)?;
    if header.version > NEWEST_VERSION {
        return Err(Fault::Newer);
    }
    let end: End = lines.next_back().and_then(|last| line::decode(&last)).ok_or(Fault::Damaged)?;
    let records = lines.map(|line| Record::parse(&line).filter(Record::is_within_limits));
    let records: Option<Vec<Record>> = records.collect();
    records.filter(|records| records.len() as u64 == end.records).ok_or(Fault::Damaged)
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;

    #[test]
    fn a_file_is_read_whole_however_mail_has_treated_it_or_not_at_all() {
        let records = [1, 2].map(|id| Record::erasure(Uuid::from_u128(id)));
        let file = String::from_utf8(write(&records)).unwrap();
        assert_eq!(read(file.as_bytes()).unwrap(), records);
        assert_eq!(read(format!("\u{feff}{}", file.replace('\n', "\r\n")).as_bytes()).unwrap(), records);
        let without_a_record = file.replace(str::from_utf8(records[0].line()).unwrap(), "");
        for harmed in [&file[..file.len() - 9], &file.replace("true", "TRUE"), &without_a_record] {
            assert_eq!(read(harmed.as_bytes()), Err(Fault::Damaged));
        }
        assert_eq!(read(b"cat\ndog\n"), Err(Fault::NotOne));
        assert_eq!(read(&line::encode(&Header { version: 3, generation: 0 })), Err(Fault::Newer));
    }
}

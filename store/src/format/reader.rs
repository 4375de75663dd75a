//! Reading files of lines, whole or damaged.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::{End, Header, Record, VERSION, line};
use crate::Error;
use crate::error::{AtPath, Result};

/// Stops a file with no line feeds from filling memory.
const LONGEST_LINE: u64 = 256 << 20;
const LONGEST_HEADER: u64 = 4096;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(crate) enum Line {
    Header,
    Record(Record),
    End(End),
    Damaged,
}

pub(crate) struct Reader {
    path: PathBuf,
    file: BufReader<File>,
    bytes: Vec<u8>,
}

impl Reader {
    pub(crate) fn open(path: &Path, from: u64) -> Result<Self> {
        let mut file = File::open(path).reading(path)?;
        file.seek(SeekFrom::Start(from)).reading(path)?;
        Ok(Self { path: path.to_owned(), file: BufReader::with_capacity(1 << 16, file), bytes: Vec::new() })
    }

    pub(crate) fn next_line(&mut self) -> Result<Option<Line>> {
        if !self.advance(LONGEST_LINE).reading(&self.path)? {
            return Ok(None);
        }
        let parsed = (Record::parse(&self.bytes).map(Line::Record))
            .or_else(|| line::decode(&self.bytes).map(Line::End))
            .or_else(|| line::decode::<Header>(&self.bytes).map(|_| Line::Header));
        Ok(Some(parsed.unwrap_or(Line::Damaged)))
    }

    /// Whether every line is intact, from a header to an end that counts the records before it.
    pub(crate) fn reads_whole(mut self) -> bool {
        let (mut records, mut ended) = (0, false);
        if !self.advance(LONGEST_HEADER).is_ok_and(|_| line::decode::<Header>(&self.bytes).is_some()) {
            return false;
        }
        loop {
            match self.advance(LONGEST_LINE) {
                Ok(false) => return ended,
                Ok(true) if line::checksum(&self.bytes).is_some() => {}
                _ => return false,
            }
            ended = !line::json(&self.bytes).starts_with(Record::OPENING);
            if !ended {
                records += 1;
            } else if line::decode::<End>(&self.bytes).map(|end| end.records)
                != Some(std::mem::take(&mut records))
            {
                return false;
            }
        }
    }

    /// The line last read.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn advance(&mut self, most: u64) -> io::Result<bool> {
        self.bytes.clear();
        let read = (&mut self.file).take(most).read_until(b'\n', &mut self.bytes)?;
        // Mail programs and editors add these to a text file on its way between schools.
        if self.bytes.ends_with(b"\r\n") {
            self.bytes.remove(read - 2);
        }
        if self.bytes.starts_with(BYTE_ORDER_MARK) {
            self.bytes.drain(..BYTE_ORDER_MARK.len());
        }
        Ok(read > 0)
    }
}

/// The file's header, if it has an intact one, or an error if that is of a later format.
pub(crate) fn refuse_newer(path: &Path) -> Result<Option<Header>> {
    let header = Reader::open(path, 0).ok().and_then(|mut reader| {
        reader.advance(LONGEST_HEADER).ok()?;
        line::decode::<Header>(&reader.bytes)
    });
    match header {
        Some(header) if header.version > VERSION => Err(Error::NewerFormat(path.to_owned())),
        _ => Ok(header),
    }
}

/// Finds every intact record in any file at all, sled's own included, whatever lies between them.
pub(crate) fn salvage(path: &Path, keep: &mut dyn FnMut(Record) -> Result<()>) -> Result<()> {
    let Ok(mut reader) = Reader::open(path, 0) else { return Ok(()) };
    while reader.advance(LONGEST_LINE).unwrap_or(false) {
        let bytes = reader.bytes();
        let mut starts = (0..bytes.len()).filter(|&at| line::json(&bytes[at..]).starts_with(Record::OPENING));
        if let Some(record) = starts.find_map(|at| Record::parse(&bytes[at..])) {
            keep(record)?;
        }
    }
    Ok(())
}

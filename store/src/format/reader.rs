//! Reading files of lines, whole or damaged.

use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use flate2::bufread::GzDecoder;
use records::merging::{Record, line};

use super::{End, Header, NEWEST_VERSION, packed};
use crate::disk::busy::{self, unless_busy};
use crate::error::{AtPath, Result};
use crate::{Deadline, Error};

/// Stops a file with no line feeds from filling memory.
const LONGEST_LINE: u64 = 256 << 20;
const LONGEST_HEADER: u64 = 4096;
const BUFFER_BYTES: usize = 1 << 16;
const GZIP_MARK: &[u8] = &[0x1f, 0x8b];

pub(crate) enum Line {
    Header,
    Record(Record),
    End(End),
    Damaged,
}

pub(crate) struct Reader {
    path: PathBuf,
    file: Box<dyn BufRead>,
    bytes: Vec<u8>,
}

impl Reader {
    /// From the start, the file may be gzipped.
    pub(crate) fn open(path: &Path, from: u64) -> Result<Self> {
        let mut file = busy::open_to_read(path).reading(path)?;
        file.seek(SeekFrom::Start(from)).reading(path)?;
        let mut file = BufReader::with_capacity(BUFFER_BYTES, file);
        let file: Box<dyn BufRead> = if from == 0 && file.fill_buf().reading(path)?.starts_with(GZIP_MARK) {
            Box::new(BufReader::with_capacity(BUFFER_BYTES, GzDecoder::new(file)))
        } else {
            Box::new(file)
        };
        Ok(Self { path: path.to_owned(), file, bytes: Vec::new() })
    }

    pub(crate) fn next_line(&mut self) -> Result<Option<Line>> {
        if !self.advance(LONGEST_LINE)? {
            return Ok(None);
        }
        let parsed = (Record::parse(&self.bytes).map(Line::Record))
            .or_else(|| line::decode(&self.bytes).map(Line::End))
            .or_else(|| line::decode::<Header>(&self.bytes).map(|_| Line::Header));
        Ok(Some(parsed.unwrap_or(Line::Damaged)))
    }

    /// Whether every line of a file is intact, from a header to an end that counts the records before it.
    pub(crate) fn reads_whole(path: &Path, deadline: &Deadline) -> Result<bool> {
        let Some(mut reader) = unless_busy(Self::open(path, 0))? else { return Ok(false) };
        let (mut records, mut ended) = (0, false);
        if reader.header()?.is_none() {
            return Ok(false);
        }
        loop {
            deadline.heed()?;
            match unless_busy(reader.advance(LONGEST_LINE))? {
                Some(false) => return Ok(ended),
                Some(true) if line::checksum(&reader.bytes).is_some() => {}
                _ => return Ok(false),
            }
            ended = !line::json(&reader.bytes).starts_with(Record::OPENING);
            if !ended {
                records += 1;
            } else if line::decode::<End>(&reader.bytes).map(|end| end.records)
                != Some(std::mem::take(&mut records))
            {
                return Ok(false);
            }
        }
    }

    /// The line last read.
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn header(&mut self) -> Result<Option<Header>> {
        Ok(unless_busy(self.advance(LONGEST_HEADER))?.and_then(|_| line::decode(&self.bytes)))
    }

    fn advance(&mut self, most: u64) -> Result<bool> {
        self.bytes.clear();
        let read = (&mut self.file).take(most).read_until(b'\n', &mut self.bytes).reading(&self.path)?;
        line::undo_editing(&mut self.bytes);
        Ok(read > 0)
    }
}

/// The file's header, if it has an intact one, or an error if that is of a later format.
pub(crate) fn refuse_newer(path: &Path) -> Result<Option<Header>> {
    let header = unless_busy(Reader::open(path, 0))?.map(|mut reader| reader.header()).transpose()?.flatten();
    match header {
        Some(header) if header.version > NEWEST_VERSION => Err(Error::NewerFormat(path.to_owned())),
        _ => Ok(header),
    }
}

/// Finds every intact record in any file at all, sled's own included, whatever lies between them.
pub(crate) fn salvage(path: &Path, keep: &mut dyn FnMut(Record) -> Result<()>) -> Result<()> {
    let Some(mut reader) = unless_busy(Reader::open(path, 0))? else { return Ok(()) };
    while unless_busy(reader.advance(LONGEST_LINE))? == Some(true) {
        let bytes = reader.bytes();
        let opens = |json: &[u8]| json.starts_with(Record::OPENING) || json.starts_with(packed::OPENING);
        let mut starts = (0..bytes.len()).filter(|&at| opens(line::json(&bytes[at..])));
        if let Some(record) = starts.find_map(|at| Record::parse(&packed::unpack(&bytes[at..]))) {
            keep(record)?;
        }
    }
    Ok(())
}

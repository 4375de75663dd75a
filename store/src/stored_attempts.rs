//! Many students' attempts, to be read a student at a time on any thread while the store goes on saving.
//!
//! They come from the journal. It only grows, so a place in it stays good; its checksum proves that none is missing;
//! and sled, asked for everything, would keep much of it in memory.

use std::collections::HashMap;
use std::io::{Cursor, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use lessons::Attempt;
use records::merging::{Key, Record, line};
use uuid::Uuid;
use uuid::fmt::Hyphenated;

use crate::disk::busy::{self, patiently};
use crate::disk::seal::Extent;
use crate::error::{AtPath, Result};
use crate::{Cache, Error, Store};

const BYTES_AT_ONCE: u64 = 256 << 10;
const OPENING: &[u8] = br#"{"key":"attempt/"#;
const REMOVAL: &[u8] = b",\"value\":null}\n";

trait Source: Read + Seek + Send + std::fmt::Debug {}
impl<T: Read + Seek + Send + std::fmt::Debug> Source for T {}

/// The attempts as they stood at one moment.
#[derive(Debug)]
pub struct StoredAttempts {
    path: PathBuf,
    source: Mutex<Box<dyn Source>>,
    lines: HashMap<Uuid, Vec<Line>>,
    cache: Cache,
}

/// One student's attempts, to be read one by one.
#[derive(Debug)]
pub struct ChildsAttempts<'a> {
    stored_attempts: &'a StoredAttempts,
    student: Uuid,
    /// In order of id.
    lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    id: Uuid,
    checksum: u32,
    at: u64,
    length: u32,
    is_removal: bool,
}

impl Store {
    pub fn stored_attempts(&mut self, students: &[Uuid]) -> Result<StoredAttempts, Error> {
        self.staff_only()?;
        self.mending(|store| {
            let ids =
                |student: &Uuid| store.records.ids_of(*student).into_iter().zip(std::iter::repeat(*student));
            let wanted = students.iter().flat_map(ids).filter(|(id, _)| !store.records.is_erased(*id));
            let wanted = Vec::from_iter(wanted);
            let (database, path) = (store.disk.database()?, store.disk.folder.journal());
            // One child is found sooner in sled.
            let (source, promised): (Box<dyn Source>, _) = if students.len() == 1 && store.disk.is_verified {
                let (mut text, mut extent) = (Vec::new(), Extent::default());
                for (id, _) in &wanted {
                    database.each_line(&Key::attempts_of(*id), |line| text.extend(line))?;
                }
                extent.extend(&text);
                (Box::new(Cursor::new(text)), extent)
            } else {
                (Box::new(busy::open_to_read(&path).reading(&path)?), database.seal.journal)
            };
            let cache = Cache::open(&store.disk.folder, database.seal.generation);
            let mut stored_attempts =
                StoredAttempts { path, source: Mutex::new(source), lines: HashMap::new(), cache };
            stored_attempts.find(&wanted, promised)?;
            Ok(stored_attempts)
        })
    }
}

impl StoredAttempts {
    pub fn of(&self, student: Uuid) -> ChildsAttempts<'_> {
        let mut lines = self.lines.get(&student).cloned().unwrap_or_default();
        // The journal also holds whatever a record has replaced.
        lines.sort_unstable_by_key(|line| (line.id, std::cmp::Reverse(line.at)));
        lines.dedup_by_key(|line| line.id);
        lines.retain(|line| !line.is_removal);
        ChildsAttempts { stored_attempts: self, student, lines }
    }

    /// How much room a student's attempts take as text.
    pub fn bytes(&self, student: Uuid) -> u64 {
        self.lines.get(&student).into_iter().flatten().map(|line| u64::from(line.length)).sum()
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    fn read(&self, range: Range<u64>, buffer: &mut Vec<u8>) -> Result<()> {
        buffer.resize((range.end - range.start) as usize, 0);
        let mut source = self.source.lock().unwrap_or_else(PoisonError::into_inner);
        source.seek(SeekFrom::Start(range.start)).and_then(|_| source.read_exact(buffer)).reading(&self.path)
    }

    /// `wanted` gives the student for each id.
    fn find(&mut self, wanted: &[(Uuid, Uuid)], promised: Extent) -> Result<()> {
        let wanted = wanted.iter().map(|(id, student)| (id.to_string().into_bytes(), *student));
        let wanted = HashMap::<_, _>::from_iter(wanted);
        let (mut measured, mut buffer, mut next, mut most) =
            (Extent::default(), Vec::new(), 0, BYTES_AT_ONCE);
        while measured.bytes < promised.bytes {
            let end = promised.bytes.min(next + most);
            busy::unless_busy(self.read(next..end, &mut buffer))?.ok_or_else(|| self.damaged())?;
            measured.extend(&buffer[(measured.bytes - next) as usize..]);
            for line in lines(&buffer) {
                let at = next;
                next += line.len() as u64;
                let Some((student, id)) = ids(line).and_then(|(owner, id)| Some((wanted.get(owner)?, id)))
                else {
                    continue;
                };
                if let (Ok(id), Some(checksum)) = (Uuid::try_parse_ascii(id), line::stated_checksum(line)) {
                    let line = Line {
                        id,
                        checksum,
                        at,
                        length: line.len() as u32,
                        is_removal: line.ends_with(REMOVAL),
                    };
                    self.lines.entry(*student).or_default().push(line);
                }
            }
            most = end - next + BYTES_AT_ONCE;
        }
        self.lines.values_mut().for_each(Vec::shrink_to_fit);
        if measured == promised { Ok(()) } else { Err(self.damaged()) }
    }

    fn damaged(&self) -> Error {
        Error::Damaged(self.path.parent().unwrap_or(&self.path).to_owned())
    }
}

impl ChildsAttempts<'_> {
    /// Each attempt's id, and a number that changes whenever the attempt does.
    pub fn versions(&self) -> impl Iterator<Item = (Uuid, u32)> {
        self.lines.iter().map(|line| (line.id, line.checksum))
    }

    /// `None` if there is none such, or this release cannot read it.
    pub fn attempt(&self, id: Uuid) -> Result<Option<Attempt>, Error> {
        let Ok(place) = self.lines.binary_search_by_key(&id, |line| line.id) else { return Ok(None) };
        let (Line { at, length, .. }, mut text) = (self.lines[place], Vec::new());
        patiently(|| self.stored_attempts.read(at..at + u64::from(length), &mut text))?;
        line::checksum(&text).ok_or_else(|| self.stored_attempts.damaged())?;
        Ok(Record::value_in(&text).map(|attempt| Attempt { student: self.student, ..attempt }))
    }
}

/// Those that are whole.
fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    memchr::memchr_iter(b'\n', bytes).map(move |end| &bytes[std::mem::replace(&mut start, end + 1)..=end])
}

/// If a line is an attempt, the text of its student's id and of its own.
fn ids(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let (student, rest) = line::json(line).strip_prefix(OPENING)?.split_at_checked(Hyphenated::LENGTH)?;
    Some((student, rest.get(1..=Hyphenated::LENGTH)?))
}

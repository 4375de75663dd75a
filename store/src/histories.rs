//! Many students' attempts, to be read a student at a time on any thread while the store goes on saving.
//!
//! They come from the journal. It only grows, so a place in it stays good; its checksum proves that none is missing;
//! and sled, asked for everything, would keep much of it in memory.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use lessons::Attempt;
use uuid::Uuid;
use uuid::fmt::Hyphenated;

use crate::disk::busy::{self, patiently};
use crate::disk::seal::Extent;
use crate::error::{AtPath, Result};
use crate::format::{Key, Record, line};
use crate::{Error, Store};

const PIECE_BYTES: u64 = 256 << 10;
/// Room for the line that ends a commit, so that a child's sitting is one piece.
const LONGEST_GAP: u64 = 64;
const OPENING: &[u8] = br#"{"key":"attempt/"#;

/// The attempts as they stood at one moment.
#[derive(Debug)]
pub struct Histories {
    path: PathBuf,
    journal: Mutex<File>,
    pieces: HashMap<Uuid, Vec<Piece>>,
}

#[derive(Debug)]
enum Piece {
    InJournal(Range<u64>),
    Line(Vec<u8>),
}

impl Store {
    pub fn histories(&mut self, students: &[Uuid]) -> Result<Histories, Error> {
        self.mending(|store| {
            let ids =
                |student: &Uuid| store.class.ids_of(*student).into_iter().zip(std::iter::repeat(*student));
            let wanted: HashMap<_, _> =
                students.iter().flat_map(ids).filter(|(id, _)| !store.class.is_erased(*id)).collect();
            let (database, path) = (store.disk.database()?, store.disk.folder.journal());
            let journal = Mutex::new(busy::open_to_read(&path).reading(&path)?);
            let mut histories = Histories { path, journal, pieces: HashMap::new() };
            if students.len() > 1 || !store.disk.is_verified {
                histories.find(&wanted, database.seal.journal)?;
                return Ok(histories);
            }
            // One child is found sooner in sled.
            for (id, student) in wanted {
                for record in database.scan(&Key::attempts_of(id)) {
                    histories.pieces.entry(student).or_default().push(Piece::Line(record?.line().to_vec()));
                }
            }
            Ok(histories)
        })
    }
}

impl Histories {
    /// As [`Store::attempts`], with the reading shared between so many threads.
    pub fn attempts(&self, student: Uuid, threads: usize) -> Result<Vec<Attempt>, Error> {
        let pieces = self.pieces.get(&student).map_or(&[][..], Vec::as_slice);
        let mut shares = pieces.chunks(pieces.len().div_ceil(threads.max(1)).max(1));
        let mut attempts = std::thread::scope(|scope| {
            let own = shares.next().unwrap_or_default();
            let helpers = Vec::from_iter(shares.map(|share| scope.spawn(|| self.parse(share))));
            let mut attempts = self.parse(own)?;
            for helper in helpers {
                attempts.append(&mut helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok::<_, Error>(attempts)
        })?;
        // The journal also holds whatever a record has replaced.
        let latest: HashMap<_, _> = attempts.iter().map(|attempt| attempt.id).zip(1..).collect();
        let mut place = 0;
        attempts.retain(|attempt| {
            place += 1;
            latest[&attempt.id] == place
        });
        Ok(in_order(attempts, student))
    }

    /// How much room a student's attempts take as text. In memory they take a few times that.
    pub fn bytes(&self, student: Uuid) -> u64 {
        let bytes = |piece: &Piece| match piece {
            Piece::InJournal(range) => range.end - range.start,
            Piece::Line(line) => line.len() as u64,
        };
        self.pieces.get(&student).into_iter().flatten().map(bytes).sum()
    }

    fn parse(&self, pieces: &[Piece]) -> Result<Vec<Attempt>> {
        let (mut attempts, mut buffer) = (Vec::new(), Vec::new());
        for piece in pieces {
            let bytes = match piece {
                Piece::Line(line) => line,
                Piece::InJournal(range) => patiently(|| self.read(range, &mut buffer)).map(|()| &buffer)?,
            };
            for line in lines(bytes) {
                line::checksum(line).ok_or_else(|| self.damaged())?;
                let mut attempt: Option<Attempt> = owner(line).and_then(|_| Record::value_in(line));
                attempt.iter_mut().for_each(|attempt| attempt.picks.shrink_to_fit());
                attempts.extend(attempt);
            }
        }
        Ok(attempts)
    }

    fn read(&self, range: &Range<u64>, buffer: &mut Vec<u8>) -> Result<()> {
        buffer.resize((range.end - range.start) as usize, 0);
        let mut journal = self.journal.lock().unwrap_or_else(PoisonError::into_inner);
        journal
            .seek(SeekFrom::Start(range.start))
            .and_then(|_| journal.read_exact(buffer))
            .reading(&self.path)
    }

    /// `wanted` gives the student for each id.
    fn find(&mut self, wanted: &HashMap<Uuid, Uuid>, promised: Extent) -> Result<()> {
        let (mut measured, mut buffer, mut at, mut most) = (Extent::default(), Vec::new(), 0, PIECE_BYTES);
        while measured.bytes < promised.bytes {
            let range = at..promised.bytes.min(at + most);
            busy::unless_busy(self.read(&range, &mut buffer))?.ok_or_else(|| self.damaged())?;
            measured.extend(&buffer[(measured.bytes - at) as usize..]);
            for line in lines(&buffer) {
                let place = at..at + line.len() as u64;
                at = place.end;
                let Some(student) = owner(line).and_then(|id| wanted.get(&id)) else { continue };
                let pieces = self.pieces.entry(*student).or_default();
                match pieces.last_mut() {
                    Some(Piece::InJournal(last))
                        if place.start - last.end < LONGEST_GAP && place.end - last.start < PIECE_BYTES =>
                    {
                        last.end = place.end;
                    }
                    _ => pieces.push(Piece::InJournal(place)),
                }
            }
            most = range.end - at + PIECE_BYTES;
        }
        if measured == promised { Ok(()) } else { Err(self.damaged()) }
    }

    fn damaged(&self) -> Error {
        Error::Damaged(self.path.parent().unwrap_or(&self.path).to_owned())
    }
}

/// Those that are whole.
fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    memchr::memchr_iter(b'\n', bytes).map(move |end| &bytes[std::mem::replace(&mut start, end + 1)..=end])
}

/// Whose attempt a line is, if it is one.
fn owner(line: &[u8]) -> Option<Uuid> {
    Uuid::try_parse_ascii(line::json(line).strip_prefix(OPENING)?.get(..Hyphenated::LENGTH)?).ok()
}

/// Oldest first, and all under the one id.
pub(crate) fn in_order(mut attempts: Vec<Attempt>, student: Uuid) -> Vec<Attempt> {
    attempts.iter_mut().for_each(|attempt| attempt.student = student);
    if !attempts.is_sorted_by_key(|attempt| (attempt.at, attempt.id)) {
        attempts.sort_by_cached_key(|attempt| (attempt.at, attempt.id));
    }
    attempts.shrink_to_fit();
    attempts
}

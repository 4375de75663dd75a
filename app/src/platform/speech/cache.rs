//! The clips that the natural voice has made, as files in the data folder. Any of them may be deleted at any time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use ui::audio::Script;

/// About 500 words with their sentences.
pub(super) const MOST_BYTES: u64 = 64 << 20;

/// One script in one voice, and the file that holds it once it is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Clip {
    pub model: PathBuf,
    pub script: Script,
    pub rate: f32,
    pub file: PathBuf,
}

/// Changes whenever the file does.
pub(super) type Edition = Option<(u64, SystemTime)>;

pub(super) fn edition(file: &Path) -> Edition {
    fs::metadata(file).and_then(|facts| Ok((facts.len(), facts.modified()?))).ok()
}

impl Clip {
    /// `editions` are those of the model and of this program, since either may change how it sounds.
    pub(super) fn new(
        folder: &Path,
        model: &Path,
        editions: [Edition; 2],
        script: Script,
        rate: f32,
    ) -> Self {
        let name = records::media_id(format!("{editions:?} {rate} {script:?}").as_bytes()).0;
        Self { file: folder.join(name).with_extension("wav"), model: model.to_owned(), script, rate }
    }

    /// Asking also marks it as in use.
    pub(super) fn is_made(&self) -> bool {
        let file = File::options().write(true).open(&self.file);
        file.map(|file| drop(file.set_modified(SystemTime::now()))).is_ok()
    }
}

/// Writes `file` whole or not at all, and deletes those of its neighbours that have gone longest unused.
pub(super) fn keep(file: &Path, bytes: &[u8], most_bytes: u64) -> io::Result<()> {
    let folder = file.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let listed = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut others = Vec::from_iter(listed.filter_map(|other| Some((edition(&other)?, other))));
    others.sort_by_key(|((_, used), _)| std::cmp::Reverse(*used));
    let mut total = bytes.len() as u64;
    for ((size, _), other) in others {
        total += size;
        if total > most_bytes {
            // One that is being played cannot be deleted on Windows, and goes next time.
            let _ = fs::remove_file(other);
        }
    }
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    Ok(draft.persist(file).map(drop)?)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_clip_that_has_gone_longest_unused_makes_room() {
        let folder = tempfile::tempdir().unwrap();
        let clip = |word| Clip::new(folder.path(), Path::new(""), [None; 2], Script::word(word), 1.0);
        for (word, age) in [("one", 30), ("two", 20), ("three", 10)] {
            keep(&clip(word).file, &[0; 100], 300).unwrap();
            let file = File::options().write(true).open(clip(word).file).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        assert!(clip("one").is_made());
        keep(&clip("four").file, &[0; 100], 300).unwrap();
        assert_eq!(
            ["one", "two", "three", "four"].map(|word| clip(word).is_made()),
            [true, false, true, true]
        );
    }
}

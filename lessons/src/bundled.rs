//! Large files that are part of the program. A browser fetches them instead, so that its first screen need not wait.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

pub const ARE_FETCHED: bool = cfg!(target_family = "wasm");

/// `bundled!(include_str, "content/words.txt")`. The path is from the crate's own folder, and is the file's name too.
#[macro_export]
macro_rules! bundled {
    ($include:ident, $path:expr) => {
        $crate::bundled::Bundled::new(
            $path,
            if $crate::bundled::ARE_FETCHED {
                None
            } else {
                Some($include!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)))
            },
        )
    };
}

pub struct Bundled<T: ?Sized + 'static> {
    pub name: &'static str,
    embedded: Option<&'static T>,
    fetched: OnceLock<&'static T>,
}

impl<T: ?Sized> Bundled<T> {
    pub const fn new(name: &'static str, embedded: Option<&'static T>) -> Self {
        Self { name, embedded, fetched: OnceLock::new() }
    }

    fn get(&self, read: fn(&'static [u8]) -> Option<&'static T>) -> Option<&'static T> {
        if let Some(contents) = self.embedded.or(self.fetched.get().copied()) {
            return Some(contents);
        }
        let contents = read(fetched(self.name)?)?;
        Some(self.fetched.get_or_init(|| contents))
    }
}

impl Bundled<str> {
    /// `None` until a browser has it.
    pub fn text(&self) -> Option<&'static str> {
        self.get(|bytes| str::from_utf8(bytes).ok())
    }
}

impl Bundled<[u8]> {
    pub fn bytes(&self) -> Option<&'static [u8]> {
        self.get(Some)
    }
}

struct Supply {
    files: BTreeMap<&'static str, &'static [u8]>,
    missed: BTreeSet<String>,
}

fn supply() -> MutexGuard<'static, Supply> {
    static SUPPLY: Mutex<Supply> = Mutex::new(Supply { files: BTreeMap::new(), missed: BTreeSet::new() });
    SUPPLY.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn add(files: impl IntoIterator<Item = (&'static str, &'static [u8])>) {
    supply().files.extend(files);
}

pub fn fetched(name: &str) -> Option<&'static [u8]> {
    let mut supply = supply();
    let found = supply.files.get(name).copied();
    if found.is_none() {
        supply.missed.insert(name.to_owned());
    }
    found
}

/// The names of those that have been asked for in vain since the last call.
pub fn take_missed() -> BTreeSet<String> {
    std::mem::take(&mut supply().missed)
}

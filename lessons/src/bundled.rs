//! Large files that are part of the program. A browser fetches them instead, so that its first screen need not wait.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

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
}

impl<T: ?Sized> Bundled<T> {
    pub const fn new(name: &'static str, embedded: Option<&'static T>) -> Self {
        Self { name, embedded }
    }
}

impl<T: ?Sized> std::fmt::Debug for Bundled<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name)
    }
}

impl Bundled<str> {
    /// Empty until a browser has it.
    pub fn text(&self) -> &'static str {
        self.embedded.or_else(|| fetched(self.name)?.text).unwrap_or_default()
    }
}

impl Bundled<[u8]> {
    pub fn bytes(&self) -> Option<&'static [u8]> {
        self.embedded.or_else(|| Some(fetched(self.name)?.bytes))
    }
}

#[derive(Clone, Copy)]
pub struct File {
    pub bytes: &'static [u8],
    pub text: Option<&'static str>,
}

struct Supply {
    files: BTreeMap<&'static str, File>,
    missed: BTreeSet<String>,
}

fn supply() -> MutexGuard<'static, Supply> {
    static SUPPLY: Mutex<Supply> = Mutex::new(Supply { files: BTreeMap::new(), missed: BTreeSet::new() });
    SUPPLY.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn add(files: impl IntoIterator<Item = (&'static str, &'static [u8])>) {
    let read = |(name, bytes)| (name, File { bytes, text: str::from_utf8(bytes).ok() });
    supply().files.extend(files.into_iter().map(read));
}

pub fn fetched(name: &str) -> Option<File> {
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

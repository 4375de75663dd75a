//! The folder that a school has chosen, and Wordwren's own inside it.

use std::fs;
use std::path::{Path, PathBuf};

use records::{Change, Records, kinds};
use sharing::FOLDER_NAME as SEALED;

use crate::Error;
use crate::disk::files;
use crate::error::{AtPath, Result};

/// Where format 1 shared, with nothing sealed.
const PLAIN: &str = "Wordwren class";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place(PathBuf);

impl Place {
    /// `path` may be the place, or one of Wordwren's folders in it.
    pub(super) fn of(path: &Path) -> Self {
        let is_inside = path.ends_with(SEALED) || path.ends_with(PLAIN);
        Self(dunce::simplified(path.parent().filter(|_| is_inside).unwrap_or(path)).to_owned())
    }

    pub(super) fn chosen(records: &Records) -> Option<Self> {
        kinds::class_folder::at().get(records).map(|folder| Self::of(&folder))
    }

    /// One that a person has named, provided that sharing there would harm nothing.
    pub(super) fn checked(path: &Path, data_folder: &Path) -> Result<Self> {
        let given = Self::of(&std::path::absolute(path).reading(path)?);
        let real = Self::of(&fs::canonicalize(&given.0).reading(&given.0)?);
        fs::read_dir(&real.0).reading(&given.0)?;
        let data = dunce::canonicalize(data_folder).reading(data_folder)?;
        if real.0.starts_with(&data) {
            return Err(Error::InDataFolder(real.0));
        }
        if data.starts_with(real.sealed()) || data.starts_with(real.plain()) {
            return Err(Error::HoldsDataFolder(data));
        }
        // Windows would turn a school's Z: into a server's name, written as nobody writes it.
        let place = if cfg!(windows) { given } else { real };
        place.0.to_str().ok_or_else(|| Error::NotText(place.0.clone()))?;
        Ok(place)
    }

    pub(super) fn choosing(&self) -> Change {
        kinds::class_folder::at().put(&self.sealed().to_string_lossy().as_ref().into())
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        fs::canonicalize(&self.0).is_ok_and(|real| fs::canonicalize(&other.0).is_ok_and(|it| it == real))
    }

    pub(super) fn is_there(&self) -> bool {
        self.0.is_dir()
    }

    pub(super) fn sealed(&self) -> PathBuf {
        self.0.join(SEALED)
    }

    pub(super) fn plain(&self) -> PathBuf {
        self.0.join(PLAIN)
    }

    pub(super) fn make_sealed_folder(&self) -> Result<()> {
        let folder = self.sealed();
        if !folder.is_dir() {
            files::remove(&folder)?;
            fs::create_dir(&folder).writing(&self.0)?;
            files::open_as_its_folder_is(&folder);
        }
        Ok(())
    }
}

//! Backups: one file in the journal's own format, without this computer's settings.

mod automatic;
mod export;
mod incoming;
mod restore;

use std::fs;
use std::path::{Path, PathBuf};

pub use incoming::{IfDamaged, Incoming};
pub use restore::Restored;

use crate::disk::seal::Tally;
use crate::error::{AtPath, Result};
use crate::format::Writer;
use crate::{Error, Store};

impl Store {
    /// Writes everything but this computer's own settings to one file, which appears whole or not at all.
    /// While a [loss](records::Records::loss) stands, it must be a new file.
    pub fn backup(&mut self, file: impl AsRef<Path>) -> Result<(), Error> {
        self.staff_only()?;
        let file = self.outside_data_folder(file.as_ref())?;
        self.write_backup(&file)
    }

    fn write_backup(&mut self, file: &Path) -> Result<()> {
        self.mending(|store| {
            store.spare_older(file)?;
            let (database, mut tally) = (store.disk.database()?, Tally::default());
            let mut writer = Writer::create(file, 0)?;
            for record in database.scan("") {
                store.disk.deadline.heed()?;
                let record = record?;
                tally.add(record.line());
                if record.key.travels() {
                    writer.add(&record)?;
                }
            }
            // Or a database that had silently lost records would pass the loss on.
            if tally != database.seal.all {
                return Err(Error::Damaged(store.folder().to_owned()));
            }
            writer.close()?.publish()
        })
    }

    fn spare_older(&self, file: &Path) -> Result<()> {
        let is_older = fs::metadata(file).is_ok_and(|found| found.len() > 0);
        if is_older && self.records.loss().is_some() {
            Err(Error::OlderBackupKept(file.to_owned()))
        } else {
            Ok(())
        }
    }

    /// Where `file` really is, provided that writing it would harm neither the data nor a device.
    fn outside_data_folder(&self, file: &Path) -> Result<PathBuf> {
        let file = std::path::absolute(file).writing(file)?;
        let real = match (fs::canonicalize(&file), file.parent(), file.file_name()) {
            (Ok(real), ..) if real.is_file() => real,
            (Err(_), Some(parent), Some(name)) => fs::canonicalize(parent).writing(&file)?.join(name),
            _ => return Err(Error::NotAFile(file)),
        };
        let folder = fs::canonicalize(self.folder()).reading(self.folder())?;
        if real.starts_with(folder) {
            Err(Error::InDataFolder(file))
        } else {
            Ok(dunce::simplified(&real).to_owned())
        }
    }
}

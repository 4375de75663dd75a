//! The backups that are made unasked, and kept in the data folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use records::Notice;
use records::merging::Held;

use crate::disk::files;
use crate::error::{AtPath, Result};
use crate::format::{EXTENSION, PACKED, Reader, salvage};
use crate::{Error, IfDamaged, Incoming, Store};

/// The note of what the last one held.
const BACKED_UP: &str = "backed-up";
const DAYS_KEPT: usize = 3;
const EARLIER_MONTHS_KEPT: usize = 2;

impl Store {
    /// The days that have an automatic backup, and their files, newest first.
    pub fn automatic_backups(&self) -> Vec<(Date, PathBuf)> {
        let day = |path: &Path| files::stem_of(path)?.parse().ok();
        let paths = self.disk.folder.backup_files().into_iter().rev();
        paths.filter_map(|path| Some((day(&path)?, path))).collect()
    }

    /// While a loss stands, the names of the children of whom the automatic backups hold something that is not here.
    pub fn children_with_losses(&mut self) -> Result<Vec<String>, Error> {
        // Any that were made since the loss hold nothing more, so the latest that does is wanted.
        let backups = self.records.loss().map(|_| self.automatic_backups()).unwrap_or_default();
        for (_, backup) in backups {
            let (database, mut owners) = (self.disk.database()?, BTreeSet::new());
            salvage(&backup, &mut |record| {
                if database.get(&record.key)?.is_none() {
                    owners.extend(record.key.owner());
                }
                Ok(())
            })?;
            if !owners.is_empty() {
                let then = Incoming::read(&backup, IfDamaged::Salvage)?.records;
                return Ok(owners
                    .into_iter()
                    .filter_map(|owner| Some(then.student(owner)?.name.clone()))
                    .collect());
            }
        }
        Ok(Vec::new())
    }

    /// Makes today's backup, unless there is one or nothing has been saved since the last. It keeps the newest
    /// three, and the last from each of two earlier months; or while a loss stands, all of them.
    pub fn back_up_daily(&mut self, today: Date) -> Result<(), Error> {
        self.make_writable()?;
        let backups = self.automatic_backups();
        let (held, backed_up) = self.mending(|store| {
            let database = store.disk.database()?;
            Ok((database.seal.all, database.note(BACKED_UP)?))
        })?;
        let up_to_date = backups.iter().any(|(day, _)| *day == today || backed_up == Some(held));
        if up_to_date || self.records.students().is_empty() && self.records.lists().is_empty() {
            return Ok(());
        }
        let folder = self.disk.folder.backups();
        fs::create_dir_all(&folder).writing(&folder)?;
        self.write_backup(&folder.join(format!("{today}.{EXTENSION}.{PACKED}")))?;
        self.disk.database()?.put_note(BACKED_UP, &held)?;
        if self.records.loss().is_some() {
            return Ok(());
        }
        let (recent, older) = backups.split_at(backups.len().min(DAYS_KEPT - 1));
        let month = |day: &Date| day.first_of_month();
        let mut covered: BTreeSet<_> =
            recent.iter().map(|(day, _)| month(day)).chain([month(&today)]).collect();
        let most = covered.len() + EARLIER_MONTHS_KEPT;
        for (day, path) in older {
            if !(covered.len() < most && covered.insert(month(day))) {
                files::remove(path)?;
            }
        }
        Ok(())
    }

    /// Replaces any damaged automatic backup with a backup of the present.
    pub(crate) fn check_automatic_backups(&mut self) -> Result<()> {
        for (_, file) in self.automatic_backups() {
            let is_whole = match Reader::reads_whole(&file, &self.disk.deadline) {
                // It can be read next time.
                Err(Error::Busy(_)) => true,
                outcome => outcome?,
            };
            if !is_whole {
                let set_aside = self.disk.folder.move_aside(&file)?;
                self.write_backup(&file)?;
                self.disk.notices.push(Notice::Mended { file, set_aside });
            }
        }
        Ok(())
    }
}

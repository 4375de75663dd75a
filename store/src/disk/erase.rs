//! Taking erased students out of the automatic backups, the set-aside files and the cache.

use std::collections::BTreeSet;

use records::merging::{Key, Record};
use uuid::Uuid;

use super::{Folder, StandIn, files};
use crate::error::Result;
use crate::format::{EXTENSION, Writer, salvage};

pub(crate) fn is_erased(record: &Record, erased: &BTreeSet<Uuid>) -> bool {
    record.key.owner().is_some_and(|owner| erased.contains(&owner))
}

/// Rewrites each file as its intact records alone, since nobody can say whose a damaged line was. Each also
/// gains the marks, so that restoring it somewhere else does not undo the erasure.
pub(super) fn from_side_files(folder: &Folder, erased: &BTreeSet<Uuid>) -> Result<()> {
    files::remove(&folder.cache())?;
    StandIn::remove_abandoned();
    for old in folder.backup_files().into_iter().chain(files::entries(&folder.set_aside())) {
        let keeps_its_name = files::stem_of(&old).is_some();
        let new = if keeps_its_name { old.clone() } else { old.with_added_extension(EXTENSION) };
        let mut writer = Writer::create(&new, 0)?;
        erased.iter().try_for_each(|student| writer.add(&Record::erasure(*student)))?;
        for file in files::files_under(&old) {
            salvage(&file, &mut |record| match record.key {
                Key::Erased(student) if erased.contains(&student) => Ok(()),
                _ if is_erased(&record, erased) => Ok(()),
                _ => writer.add(&record),
            })?;
        }
        writer.close()?.publish()?;
        if !keeps_its_name {
            files::remove(&old)?;
        }
    }
    Ok(())
}

//! Taking records out of the automatic backups, the set-aside files, the offers and the cache.

use records::kinds;
use records::merging::Record;

use super::{Folder, StandIn, files};
use crate::error::Result;
use crate::format::{EXTENSION, Writer, salvage};

/// Rewrites each file as its intact records alone, since nobody can say whose a damaged line was.
pub(super) fn from_side_files(folder: &Folder, is_kept: &dyn Fn(&Record) -> bool) -> Result<()> {
    files::remove(&folder.cache())?;
    StandIn::remove_abandoned();
    let old_keys = kinds::class_keys::at();
    let others = [folder.set_aside(), folder.offers()].into_iter().flat_map(|folder| files::entries(&folder));
    for old in folder.backup_files().into_iter().chain(others) {
        let keeps_its_name = files::stem_of(&old).is_some();
        let new = if keeps_its_name { old.clone() } else { old.with_added_extension(EXTENSION) };
        let mut writer = Writer::create(&new, 0)?;
        for file in files::files_under(&old) {
            salvage(&file, &mut |it| {
                if is_kept(&it) && it.key != *old_keys.key() { writer.add(&it) } else { Ok(()) }
            })?;
        }
        writer.close()?.publish()?;
        if !keeps_its_name {
            files::remove(&old)?;
        }
    }
    Ok(())
}

//! Taking in the parcels that other computers have left for staff.

use std::fs;
use std::path::{Path, PathBuf};

use records::kinds::Holder;
use records::merging::Record;
use records::sharing::{Counts, News};
use sharing::{Batch, Bearer, Holding, Kind, Name, Round, parcels};
use uuid::Uuid;

use crate::disk::files;
use crate::error::{AtPath, Result};
use crate::format::{EXTENSION, Writer};
use crate::{Error, Store};

/// Gives the ids of those that have been taken in.
pub(super) fn take_parcels(round: &mut Round<'_, Store>) -> Result<Vec<Uuid>> {
    let ring = &round.keys.ring;
    let is_due = |name: &Name| ring.locks.contains_key(&name.opener) && !ring.retired.contains(&name.tag);
    let mut taken = Vec::new();
    for name in Vec::from_iter(round.folder.of_kind(Kind::Parcel).into_iter().filter(is_due)) {
        let file = round.folder.read(&name)?;
        let Some((Batch { mut records, .. }, _, sender)) = Batch::open(&round.keys, &name, &file) else {
            round.pass_over(name, &file);
            continue;
        };
        records.retain(parcels::may_hold);
        let rightful = round.link.with(|store| {
            let own = sender.child().map(|child| store.records.ids_of(child));
            let is_theirs = |record: &Record| {
                own.as_ref().is_none_or(|own| record.key.owner().is_some_and(|it| own.contains(&it)))
            };
            let (rightful, offered): (Vec<_>, Vec<_>) = (store.additions(records)?.into_iter())
                .partition(|record| is_theirs(record) && sender.holder().may_write(record));
            if !offered.is_empty() {
                store.hold_offer(name.tag, sender, &offered)?;
            }
            Ok(rightful)
        })?;
        round.merge(rightful, Holder::Child, false)?;
        taken.push(name.tag);
    }
    Ok(taken)
}

impl Store {
    /// Keeps work that its sender had no right to, for a teacher to add or dismiss.
    fn hold_offer(&mut self, id: Uuid, sender: Bearer, records: &[Record]) -> Result<()> {
        let (folder, file) = (self.disk.folder.offers(), PathBuf::from(format!("{id}.{EXTENSION}")));
        fs::create_dir_all(&folder).writing(&folder)?;
        let mut writer = Writer::create(&folder.join(&file), 0)?;
        records.iter().try_for_each(|record| writer.add(record))?;
        writer.close()?.publish()?;
        let counts = Counts::of(records, &self.records);
        let owners = records.iter().filter_map(|record| self.records.student(record.key.owner()?));
        let about = owners.map(|child| child.id).collect();
        self.save(&[News::Offer { file, from_card_of: sender.child(), counts, about }.saving()])
    }

    /// Where the file of a [`News::Offer`] is. It is restored like a backup.
    pub fn offered_file(&self, file: &Path) -> PathBuf {
        self.disk.folder.offers().join(file)
    }

    /// An offer's file goes with it.
    pub fn dismiss(&mut self, news: &News) -> Result<(), Error> {
        if let News::Offer { file, .. } = news {
            files::remove(&self.offered_file(file))?;
        }
        self.commit(&[news.removal()])
    }
}

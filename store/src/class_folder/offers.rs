//! Taking in the parcels that other computers have left for staff.

use std::fs;
use std::path::{Path, PathBuf};

use records::kinds::{self, Holder};
use records::merging::Record;
use records::sharing::{Counts, News};
use sharing::{Batch, Bearer, Holding, Kind, Name, Round, parcels};
use uuid::Uuid;

use crate::disk::files;
use crate::error::{AtPath, Result};
use crate::format::{EXTENSION, Writer};
use crate::{Error, Store};

/// Gives the ids of those that are done with. One that holds an offer stays until a teacher has settled that, so that
/// it comes before every teacher, and not only on the computer that happened to look first.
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
        let (rightful, stays) = round.link.with(|store| {
            let must_go = records.iter().any(|record| record.is_of_any(store.records.erased()));
            let own = sender.child().map(|child| store.records.ids_of(child));
            let is_theirs = |record: &Record| {
                own.as_ref().is_none_or(|own| record.key.owner().is_some_and(|it| own.contains(&it)))
            };
            let (rightful, offered): (Vec<_>, Vec<_>) = (store.additions(records)?.into_iter())
                .partition(|record| is_theirs(record) && sender.holder().may_write(record));
            let is_open = store.weigh_offer(name.tag, sender, &offered)?;
            Ok((rightful, is_open && !must_go))
        })?;
        round.merge(rightful, Holder::Child, false)?;
        taken.extend((!stays).then_some(name.tag));
    }
    round.link.with(Store::drop_settled_offers)?;
    Ok(taken)
}

impl Store {
    /// Whether any of a parcel still waits for a teacher's word.
    fn weigh_offer(&mut self, id: Uuid, sender: Bearer, records: &[Record]) -> Result<bool> {
        let file = PathBuf::from(format!("{id}.{EXTENSION}"));
        if self.is_settled(&file) {
            return Ok(false);
        }
        let held = News::all(&self.records).into_iter().find(|news| news.offered() == Some(&file));
        match (held, records.is_empty()) {
            (None, false) => self.hold_offer(file, sender, records)?,
            // Its file has been restored.
            (Some(offer), true) => self.dismiss(&offer)?,
            _ => {}
        }
        Ok(!records.is_empty())
    }

    fn is_settled(&self, file: &Path) -> bool {
        kinds::settled_offer::at(file).get(&self.records).is_some()
    }

    fn drop_settled_offers(&mut self) -> Result<()> {
        let mut news = News::all(&self.records);
        news.retain(|news| news.offered().is_some_and(|file| self.is_settled(file)));
        news.iter().try_for_each(|offer| self.dismiss(offer))
    }

    /// Keeps work that its sender had no right to, for a teacher to add or dismiss.
    fn hold_offer(&mut self, file: PathBuf, sender: Bearer, records: &[Record]) -> Result<()> {
        let folder = self.disk.folder.offers();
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

    /// An offer's file goes with it, and so does the offer on every other staff computer.
    pub fn dismiss(&mut self, news: &News) -> Result<(), Error> {
        let mut changes = vec![news.removal()];
        if let Some(file) = news.offered() {
            files::remove(&self.offered_file(file))?;
            changes.push(kinds::settled_offer::at(file).put(&true));
        }
        self.commit(&changes)
    }
}

//! Dropping what a computer may not hold, without losing work that it has yet to send.
//!
//! That work is sealed for staff, so this computer can no longer read it, and is posted until staff have taken it in.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use records::kinds::Holder;
use records::merging::{Record, links};
use records::sharing::{Counts, News, Stream};
use uuid::Uuid;

use super::batch::Batch;
use super::keys::Keys;
use super::listing::{Kind, Listing, Name};
use super::progress::Progress;
use super::ring::Bearer;
use super::round::{Round, fingerprint};
use crate::disk::replace::Replacement;
use crate::disk::{Folder, files};
use crate::error::{AtPath, Result};
use crate::format::{EXTENSION, Writer};
use crate::{Error, Store};

/// Play that has been sent may have been deleted before staff read it, and could not be written again once dropped.
const MAY_BE_ON_ITS_WAY: SignedDuration = SignedDuration::from_hours(14 * 24);

impl Store {
    /// On joining it keeps only what it may write, since the rest may be edits that nobody else will ever have.
    pub(super) fn let_go(&mut self, keys: &mut Keys) -> Result<()> {
        let streams = keys.streams();
        if keys.is_staff() || keys.holding.as_ref() == Some(&streams) {
            return Ok(());
        }
        if !keys.holding.as_ref().is_some_and(|held| held.is_subset(&streams)) {
            let is_kept = |record: &Record| {
                Stream::of(&record.key).is_none_or(|stream| {
                    streams.contains(&stream) && (keys.holding.is_some() || keys.may_send(record, stream))
                })
            };
            self.parcel_unsent(keys, &|record| !is_kept(record))?;
            self.keep_only(&is_kept)?;
        }
        keys.holding = Some(streams);
        self.keep_keys(keys)
    }

    pub(super) fn parcel_unsent(&mut self, keys: &Keys, is_going: &dyn Fn(&Record) -> bool) -> Result<()> {
        let Some((staff, lock)) = keys.ring.current(Stream::Staff) else { return Ok(()) };
        let sent = Progress::load(self)?.map(|progress| progress.sent).or(self.sent_before_sealing()?);
        let tail = self.mending(|store| store.disk.tail(sent.unwrap_or_default()))?;
        let unsent = tail.made_here()?.map(|made| HashSet::<_>::from_iter(made.iter().map(fingerprint)));
        let lately = (Timestamp::now() - MAY_BE_ON_ITS_WAY).as_millisecond().try_into().unwrap_or(0);
        let may_be_lacking = |record: &Record| {
            let is_unsent = unsent.as_ref().is_none_or(|unsent| unsent.contains(&fingerprint(record)));
            match keys.holder().may_write(record) {
                true => is_unsent || record.stamp > lately,
                // Only before it joined can this have been made here.
                false => is_unsent && keys.holding.is_none(),
            }
        };
        let outbox = self.disk.folder.outbox(keys.ring.class);
        let put_by = |batch: Batch| {
            let path = outbox.join(Name::fresh(Kind::Parcel, staff).to_string());
            let sealed = fs::create_dir_all(&outbox).and_then(|()| batch.seal(&lock.key));
            sealed.and_then(|sealed| Replacement::begin(&path)?.publish_with(&sealed)).writing(&outbox)
        };
        let mut batch = Batch::default();
        for record in self.disk.database()?.scan("") {
            let record = record?;
            let is_erased = record.key.owner().is_some_and(|owner| keys.ring.erased.contains(&owner));
            if may_be_parcelled(&record) && is_going(&record) && may_be_lacking(&record) && !is_erased {
                batch.add(record);
            }
            if batch.is_full() {
                put_by(std::mem::take(&mut batch))?;
            }
        }
        if batch.records.is_empty() { Ok(()) } else { put_by(batch) }
    }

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

/// No parcel erases or merges.
fn may_be_parcelled(record: &Record) -> bool {
    let key = &record.key;
    Stream::of(key).is_some()
        && !links::is_a_link(key)
        && !key.is_kept_by_games()
        && record.is_within_limits()
}

/// A parcel is signed as it is posted, since this computer's code may have been renewed since it was sealed.
pub(super) fn post(data: &Folder, keys: &Keys, listing: &mut Listing) -> Result<()> {
    for path in files::entries(&data.outbox(keys.ring.class)) {
        match Name::parse(files::name_of(&path)).filter(|name| !keys.ring.retired.contains(&name.tag)) {
            Some(name) => {
                let file = keys.sign_as(keys.own, &name, &fs::read(&path).reading(&path)?)?;
                if listing.read(&name) != file {
                    listing.write(name, &file)?;
                }
            }
            None => files::remove(&path)?,
        }
    }
    Ok(())
}

impl Round<'_> {
    /// Gives the ids of those that have been taken in.
    pub(super) fn take_parcels(&mut self) -> Result<Vec<Uuid>> {
        let ring = &self.keys.ring;
        let is_due = |name: &Name| ring.locks.contains_key(&name.opener) && !ring.retired.contains(&name.tag);
        let mut taken = Vec::new();
        for name in Vec::from_iter(self.listing.of_kind(Kind::Parcel).filter(is_due)) {
            let file = self.listing.read(&name);
            let Some((Batch { mut records, .. }, _, sender)) = Batch::open(&self.keys, &name, &file) else {
                self.pass_over(name, &file);
                continue;
            };
            records.retain(may_be_parcelled);
            let rightful = self.with_store(|store| {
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
            self.merge(rightful, Holder::Child, false)?;
            taken.push(name.tag);
        }
        Ok(taken)
    }
}

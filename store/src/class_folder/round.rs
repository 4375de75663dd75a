//! One exchange, from start to end.

use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hasher};

use records::merging::Record;
use records::{Exchanged, Hitch, Records, homework, kinds};

use super::joining::{Finding, Visit};
use super::keys::Keys;
use super::listing::{Kind, Listing, Name};
use super::place::Place;
use super::progress::Progress;
use super::{ClassFolder, parcels, plain, sealing};
use crate::error::Result;
use crate::{Error, Store};

/// New keys, or a journal that has been rewritten, each call for another turn.
const MOST_TURNS: usize = 4;

pub(super) struct Round<'a> {
    link: &'a ClassFolder,
    /// How many times the store had joined a class when this began.
    joinings: u64,
    pub before: Records,
    pub keys: Keys,
    pub listing: Listing,
    pub progress: Progress,
    /// The files that could not be used, and those of them that once could.
    pub unusable: BTreeSet<Name>,
    pub spoilt: BTreeSet<Name>,
    pub newer: BTreeSet<Name>,
    /// The fingerprints of what surveys have sent.
    pub restored: HashSet<u64>,
    pub outcome: Exchanged,
}

impl<'a> Round<'a> {
    pub(super) fn run(link: &'a ClassFolder, place: Place) -> Result<Exchanged> {
        let folder = place.sealed();
        let away = || Error::FolderAway(folder.clone());
        let visit = place.is_there().then(|| Visit::of(place).ok()).flatten().ok_or_else(away)?;
        let (joinings, before, hitch, saved, end) = link.with_store(|store| {
            store.make_writable()?;
            store.disk.finish_erasing()?;
            let saved = Progress::load(store)?.filter(|progress| progress.folder == folder);
            let hitch = store.hitch_at(&visit, saved.is_some())?;
            Ok((store.joinings, store.records(), hitch, saved, store.disk.end()?))
        })?;
        let Some(keys) = Keys::of(&before).filter(|_| hitch.is_none()) else {
            return Ok(Exchanged { hitch, ..Exchanged::default() });
        };
        if keys.is_staff() && !keys.is_closed() {
            visit.place.make_sealed_folder()?;
        } else if !folder.is_dir() {
            return Err(away());
        }
        let progress = saved.clone().filter(|progress| progress.pass == keys.own);
        let progress =
            progress.unwrap_or(Progress { folder, pass: keys.own, sent: end, ..Progress::default() });
        let (unusable, spoilt, newer, restored, outcome) = Default::default();
        let Visit { place, listing, .. } = visit;
        let mut round = Self {
            link,
            joinings,
            before,
            keys,
            listing,
            progress,
            unusable,
            spoilt,
            newer,
            restored,
            outcome,
        };
        round.read_doors()?;
        if round.keys.is_closed() {
            return Ok(Exchanged { hitch: Some(Hitch::Renewed), ..round.outcome });
        }
        round.exchange().map_err(|cause| match cause {
            Error::Unwritable(path) if path.starts_with(place.sealed()) => {
                Error::SealedFolderShut(place.sealed())
            }
            cause => cause,
        })?;
        round.tidy(&place);
        if saved.as_ref() != Some(&round.progress) {
            round.with_store(|store| round.progress.save(store))?;
        }
        Ok(Exchanged { incomplete: round.unusable.len(), newer: round.newer.len(), ..round.outcome })
    }

    fn exchange(&mut self) -> Result<()> {
        let outbox = self.with_store(|store| Ok(store.disk.folder.clone()))?;
        parcels::post(&outbox, &self.keys, &mut self.listing)?;
        for _ in 0..MOST_TURNS {
            self.write_doors()?;
            self.receive()?;
            self.with_store(Store::refresh)?;
            if !self.settle_keys()? && self.send_news()? {
                return Ok(());
            }
        }
        Err(Error::Interrupted)
    }

    /// What staff do once they have heard everything. True if it has changed the keys.
    fn settle_keys(&mut self) -> Result<bool> {
        if !self.keys.is_staff() {
            return Ok(false);
        }
        let taken = self.take_parcels()?;
        if self.outcome.received > 0 {
            self.with_store(Store::link_doubles)?;
        }
        let keys =
            self.with_store(|store| store.change_staff_keys(|keys, _| keys.ring.retired.extend(taken)))?;
        Ok(std::mem::replace(&mut self.keys, keys) != self.keys)
    }

    /// Staff remove what nobody needs. It is safe, since whoever holds a file's records writes them again.
    fn tidy(&mut self, place: &Place) {
        let is_staff = self.keys.is_staff();
        let Self { keys: Keys { ring, .. }, listing, progress, unusable, spoilt, newer, outcome, .. } = self;
        if is_staff {
            let is_spent = |name: &Name| match name.kind {
                _ if newer.contains(name) => false,
                Kind::Work if ring.retired.contains(&name.opener) => true,
                Kind::Parcel if ring.retired.contains(&name.tag) => true,
                Kind::Unfinished => listing.is_old(name),
                _ => unusable.contains(name) && (spoilt.contains(name) || listing.is_old(name)),
            };
            Vec::from_iter(listing.names().filter(is_spent)).iter().for_each(|name| listing.remove(name));
            outcome.readable = plain::shut(place);
        }
        unusable.retain(|name| listing.has(name));
        progress.seen.retain(|name, _| listing.has(name));
        progress.surveyed.retain(|lock| !ring.retired.contains(lock));
        progress.carried.retain(|lock, _| !ring.retired.contains(lock));
    }

    /// It fails if the store has joined afresh meanwhile, since that may be to another class.
    pub(super) fn with_store<T>(&self, step: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        self.link.with_store(|store| {
            if store.joinings == self.joinings { step(store) } else { Err(Error::Interrupted) }
        })
    }

    pub(super) fn has_seen(&self, name: &Name) -> bool {
        self.progress.seen.get(name).is_some_and(|seen| Some(seen.look) == self.listing.look(name))
    }

    /// Notes a file that is half copied, damaged, forged or of a later format.
    pub(super) fn pass_over(&mut self, name: Name, file: &[u8]) {
        if self.progress.seen.remove(&name).is_some() {
            self.spoilt.insert(name);
        }
        if sealing::is_newer(file) { &mut self.newer } else { &mut self.unusable }.insert(name);
    }
}

pub(super) fn fingerprint(record: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(record.line());
    hasher.finish()
}

impl Store {
    /// Why this computer cannot exchange there, if it cannot. A class that has been made under a named folder is
    /// shared without more ado.
    fn hitch_at(&mut self, visit: &Visit, has_been_here: bool) -> Result<Option<Hitch>> {
        let is_welcome =
            has_been_here || kinds::shares_a_folder::at().get(&self.records) == Some(visit.place.sealed());
        Ok(match (Keys::of(&self.records), visit.finding()) {
            (Some(keys), _) if visit.is_home_to(&keys) || keys.is_staff() && is_welcome => None,
            (Some(keys), _) if keys.is_staff() => Some(Hitch::AnotherClass),
            (Some(_), _) | (None, Finding::Sealed | Finding::Opened(_)) => Some(Hitch::NeedsCode),
            (None, Finding::Readable) => Some(Hitch::NeedsUpgrade),
            (None, Finding::NoClass) if !self.earlier_writers()?.is_empty() => Some(Hitch::NeedsUpgrade),
            (None, Finding::NoClass) if homework::has_own_class(&self.records) => {
                self.found_class(BTreeSet::new())?;
                None
            }
            (None, Finding::NoClass) => None,
        })
    }
}

//! One exchange, from start to end.

use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use records::merging::Record;
use records::{Exchanged, Hitch, Records};

use crate::{Folder, Holding, Keys, Kind, Link, Name, Progress, Refusal, parcels, sealing};

/// New keys, or a journal that has been rewritten, each call for another turn.
const MOST_TURNS: usize = 4;

pub struct Round<'a, H: Holding> {
    pub link: &'a Link<H>,
    pub keys: Keys,
    pub folder: &'a mut dyn Folder<H::Error>,
    pub outcome: Exchanged,
    pub(crate) before: Records,
    pub(crate) progress: Progress,
    /// The files that could not be used, and those of them that once could.
    pub(crate) unusable: BTreeSet<Name>,
    pub(crate) spoilt: BTreeSet<Name>,
    pub(crate) newer: BTreeSet<Name>,
    /// The fingerprints of what surveys have sent.
    pub(crate) restored: HashSet<u64>,
}

impl<'a, H: Holding> Round<'a, H> {
    /// Takes in what others have written to the folder at `place`, then writes what they lack. Whatever fails is done
    /// next time. `on_hearing_all` comes between the two, and says whether it has changed the keys.
    pub fn run(
        link: &'a Link<H>,
        keys: Keys,
        (place, folder): (&Path, &'a mut dyn Folder<H::Error>),
        on_hearing_all: impl FnMut(&mut Self) -> Result<bool, H::Error>,
    ) -> Result<Exchanged, H::Error> {
        let (before, saved, end) =
            link.with(|store| Ok((store.records(), store.progress()?, store.end()?)))?;
        let fresh = Progress { folder: place.to_owned(), pass: keys.own, sent: end, ..Progress::default() };
        let progress = saved.clone().filter(|it| it.folder == place && it.pass == keys.own).unwrap_or(fresh);
        let (unusable, spoilt, newer, restored, outcome) = Default::default();
        let mut round =
            Self { link, before, keys, folder, progress, unusable, spoilt, newer, restored, outcome };
        round.read_doors()?;
        if round.keys.is_closed() {
            return Ok(Exchanged { hitch: Some(Hitch::Renewed), ..round.outcome });
        }
        round.exchange(on_hearing_all)?;
        round.tidy();
        if saved.as_ref() != Some(&round.progress) {
            link.with(|store| store.save_progress(&round.progress))?;
        }
        Ok(Exchanged { incomplete: round.unusable.len(), newer: round.newer.len(), ..round.outcome })
    }

    fn exchange(
        &mut self,
        mut on_hearing_all: impl FnMut(&mut Self) -> Result<bool, H::Error>,
    ) -> Result<(), H::Error> {
        let waiting = self.link.with(|store| parcels::waiting(store, &self.keys))?;
        parcels::post(waiting, &self.keys, self.folder)?;
        for _ in 0..MOST_TURNS {
            self.write_doors()?;
            self.receive()?;
            self.link.with(H::refresh)?;
            if !on_hearing_all(self)? && self.send_news()? {
                return Ok(());
            }
        }
        Err(Refusal::Interrupted.into())
    }

    /// Staff remove what nobody needs. It is safe, since whoever holds a file's records writes them again.
    fn tidy(&mut self) {
        let is_staff = self.keys.is_staff();
        let Self { keys: Keys { ring, .. }, folder, progress, unusable, spoilt, newer, .. } = self;
        if is_staff {
            let is_spent = |name: &Name| match name.kind {
                _ if newer.contains(name) => false,
                Kind::Work if ring.retired.contains(&name.opener) => true,
                Kind::Parcel if ring.retired.contains(&name.tag) => true,
                Kind::Unfinished => folder.is_old(name),
                _ => unusable.contains(name) && (spoilt.contains(name) || folder.is_old(name)),
            };
            Vec::from_iter(folder.names().into_iter().filter(is_spent))
                .iter()
                .for_each(|name| folder.remove(name));
        }
        unusable.retain(|name| folder.has(name));
        progress.seen.retain(|name, _| folder.has(name));
        progress.surveyed.retain(|lock| !ring.retired.contains(lock));
        progress.carried.retain(|lock, _| !ring.retired.contains(lock));
    }

    pub(crate) fn has_seen(&self, name: &Name) -> bool {
        self.progress.seen.get(name).is_some_and(|seen| Some(seen.look) == self.folder.look(name))
    }

    /// Notes a file that is half copied, damaged, forged or of a later format.
    pub fn pass_over(&mut self, name: Name, file: &[u8]) {
        if self.progress.seen.remove(&name).is_some() {
            self.spoilt.insert(name);
        }
        if sealing::is_newer(file) { &mut self.newer } else { &mut self.unusable }.insert(name);
    }
}

pub(crate) fn fingerprint(record: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(record.line());
    hasher.finish()
}

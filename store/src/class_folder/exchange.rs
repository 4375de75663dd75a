//! What a computer does around an exchange: whether it is welcome in the folder, and a staff computer's duties.

use std::collections::BTreeSet;

use records::{Exchanged, Hitch, homework, kinds};
use sharing::{Holding, Keys, Link, Round};

use super::joining::{Finding, Visit};
use super::offers::take_parcels;
use super::place::Place;
use super::plain;
use crate::error::Result;
use crate::{Error, Store};

pub(super) fn run(link: &Link<Store>, place: Place) -> Result<Exchanged> {
    let folder = place.sealed();
    let away = || Error::FolderAway(folder.clone());
    let mut visit = place.is_there().then(|| Visit::of(place).ok()).flatten().ok_or_else(away)?;
    let link = link.to_this_class()?;
    let (hitch, keys) = link.with(|store| {
        store.make_writable()?;
        store.finish_erasing()?;
        let has_been_here = store.progress()?.is_some_and(|progress| progress.folder == folder);
        Ok((store.hitch_at(&visit, has_been_here)?, Keys::of(&store.records)))
    })?;
    let Some(keys) = keys.filter(|_| hitch.is_none()) else {
        return Ok(Exchanged { hitch, ..Exchanged::default() });
    };
    let is_staff = keys.is_staff();
    if is_staff && !keys.is_closed() {
        visit.place.make_sealed_folder()?;
    } else if !folder.is_dir() {
        return Err(away());
    }
    match Round::run(&link, keys, (&folder, &mut visit.listing), settle_keys) {
        Ok(outcome) if is_staff && outcome.hitch.is_none() => {
            Ok(Exchanged { readable: plain::shut(&visit.place), ..outcome })
        }
        Err(Error::Unwritable(path)) if path.starts_with(&folder) => Err(Error::SealedFolderShut(folder)),
        outcome => outcome,
    }
}

/// What staff do once they have heard everything. True if it has changed the keys.
fn settle_keys(round: &mut Round<'_, Store>) -> Result<bool> {
    if !round.keys.is_staff() {
        return Ok(false);
    }
    let taken = take_parcels(round)?;
    if round.outcome.received > 0 {
        round.link.with(Store::link_doubles)?;
    }
    let keys = round.link.with(|store| store.change_staff_keys(|keys, _| keys.ring.retired.extend(taken)))?;
    Ok(std::mem::replace(&mut round.keys, keys) != round.keys)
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

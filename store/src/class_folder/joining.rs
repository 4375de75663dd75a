//! Starting to share: making a class's keys, upgrading its folder, or joining it with a code.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use records::Records;
use records::kinds::{self, Holder};

use records::sharing::is_bound_to_a_class;
use sharing::{Holding, Keys, Refusal, Tie};
use uuid::Uuid;

use super::listing::Listing;
use super::place::Place;
use super::{ClassFolder, plain};
use crate::disk::files;
use crate::error::{AtPath, Result};
use crate::{Error, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    NoClass,
    /// A class that has yet to be upgraded.
    Readable,
    Sealed,
    /// The code is one of such a holder's.
    Opened(Holder),
}

/// A look at a folder, which may be slow and so needs no store.
pub struct Visit {
    pub(super) place: Place,
    pub(super) listing: Listing,
    readable: Vec<PathBuf>,
    opened: Option<Keys>,
}

/// It shows no key.
impl fmt::Debug for Visit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Visit({:?}, {:?})", self.place, self.finding())
    }
}

impl Visit {
    pub fn to(place: &Path, code: Option<&str>, data_folder: &Path) -> Result<Self, Error> {
        let mut visit = Self::of(Place::checked(place, data_folder)?).reading(place)?;
        visit.opened = code.map(|code| sharing::open_with(code, &visit.listing)).transpose()?;
        Ok(visit)
    }

    pub(super) fn of(place: Place) -> io::Result<Self> {
        Ok(Self {
            listing: Listing::of(&place.sealed())?,
            readable: plain::files(&place),
            opened: None,
            place,
        })
    }

    pub fn finding(&self) -> Finding {
        match &self.opened {
            Some(keys) => Finding::Opened(keys.holder()),
            None if sharing::has_a_class(&self.listing) => Finding::Sealed,
            None if self.readable.is_empty() => Finding::NoClass,
            None => Finding::Readable,
        }
    }

    /// Whether the class whose keys these are is here, or no other is.
    pub(super) fn is_home_to(&self, keys: &Keys) -> bool {
        match self.finding() {
            Finding::NoClass => true,
            Finding::Readable => !self.earlier_writers().is_disjoint(&keys.ring.earlier_writers),
            _ => keys.has_door_in(&self.listing),
        }
    }

    fn earlier_writers(&self) -> BTreeSet<u32> {
        self.readable.iter().filter_map(|file| plain::writer_of(files::name_of(file))).collect()
    }
}

impl Store {
    /// Shares through the folder from the next exchange on. A refusal changes nothing.
    pub fn join(&mut self, visit: &Visit) -> Result<(), Error> {
        self.make_writable()?;
        let named = Place::chosen(&self.records).filter(|_| ClassFolder::is_named(&self.records));
        if named.as_ref().is_some_and(|named| !named.is(&visit.place)) {
            return Err(Error::FolderNamed);
        }
        self.times_joined += 1;
        match (visit.opened.clone(), Keys::of(&self.records), visit.finding()) {
            (Some(keys), ..) => self.enter(keys)?,
            (_, Some(held), Finding::NoClass | Finding::Readable) if !held.is_staff() => {
                return Err(Refusal::NothingToOpen.into());
            }
            (_, Some(held), _) if held.is_closed() => return Err(Refusal::CodeRenewed.into()),
            (_, Some(held), _) if visit.is_home_to(&held) => visit.place.make_sealed_folder()?,
            (_, _, Finding::Sealed) => return Err(Refusal::NeedsCode.into()),
            (_, Some(_), _) => return Err(Refusal::AnotherClass.into()),
            (_, None, _) => self.start_sharing(visit)?,
        }
        if named.is_some() { Ok(()) } else { self.save(&[visit.place.choosing()]) }
    }

    /// Whether it could share a class of its own beside one whose code it was never given.
    pub fn can_share_afresh(records: &Records) -> bool {
        records.holder() == Holder::Staff && Keys::of(records).is_none()
    }

    /// For a teacher whose folder some other login sealed first. Two classes can share a folder, and neither sees the other.
    pub fn share_afresh(&mut self, visit: &Visit) -> Result<(), Error> {
        self.make_writable()?;
        if !Self::can_share_afresh(&self.records) {
            return Err(Refusal::AnotherClass.into());
        }
        // A backup of the other class may have brought its id.
        self.keep_only(&|record| &record.key != kinds::class_id::at().key())?;
        self.found_class(BTreeSet::new())?;
        self.save(&[
            visit.place.choosing(),
            kinds::shares_a_folder::at().put(&visit.place.sealed().to_string_lossy().as_ref().into()),
        ])
    }

    fn enter(&mut self, keys: Keys) -> Result<()> {
        let known = self.earlier_writers()?;
        let is_leaving = Keys::of(&self.records).is_some_and(|held| held.ring.class != keys.ring.class);
        let mut old = self.progress()?.filter(|_| is_leaving).and_then(|it| Listing::of(&it.folder).ok());
        sharing::enter(self, keys, &known, old.as_mut().map(|old| old as _))
    }

    fn start_sharing(&mut self, visit: &Visit) -> Result<()> {
        let writers = visit.earlier_writers();
        let known = self.earlier_writers()?;
        let tie = if writers.is_empty() { Tie::Same } else { Tie::of(&self.records, &known, None, &writers) };
        if tie == Tie::Other && !self.records.is_bare() {
            return Err(Refusal::AnotherClass.into());
        }
        visit.place.make_sealed_folder()?;
        if tie != Tie::Same {
            self.keep_only(&|record| !is_bound_to_a_class(&record.key))?;
        }
        self.take_in_readable(&visit.readable)?;
        self.found_class(writers)
    }

    pub(super) fn found_class(&mut self, mut earlier_writers: BTreeSet<u32>) -> Result<()> {
        self.staff_only()?;
        earlier_writers.extend(self.earlier_writers()?);
        let class = kinds::class_id::at().get(&self.records).unwrap_or_else(Uuid::new_v4);
        Keys::of_new_class(class, earlier_writers, &self.records).keep_in(self)?;
        self.save(&[kinds::staff_code_is_unprinted::at().put(&true)])
    }
}

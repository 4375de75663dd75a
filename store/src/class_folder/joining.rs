//! Starting to share: making a class's keys, upgrading its folder, or joining it with a code.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use records::Records;
use records::kinds::{self, Holder};
use records::merging::Key;
use records::pin::Adult;
use records::sharing::is_bound_to_a_class;
use uuid::Uuid;

use super::keys::Keys;
use super::listing::{Kind, Listing};
use super::place::Place;
use super::progress::Progress;
use super::{ClassFolder, doors, parcels, plain};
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

/// What a data folder's records are to a class.
#[derive(PartialEq)]
enum Tie {
    Same,
    Other,
    NeverShared,
}

impl Visit {
    pub fn to(place: &Path, code: Option<&str>, data_folder: &Path) -> Result<Self, Error> {
        let mut visit = Self::of(Place::checked(place, data_folder)?).reading(place)?;
        visit.opened = match (code, visit.finding()) {
            (None, _) => None,
            (Some(code), Finding::Sealed) => Some(doors::open_with(code, &visit.listing)?),
            (Some(_), _) => return Err(Error::NothingToOpen),
        };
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
            None if self.listing.of_kind(Kind::Door).next().is_some() => Finding::Sealed,
            None if self.readable.is_empty() => Finding::NoClass,
            None => Finding::Readable,
        }
    }

    /// Whether the class whose keys these are is here, or no other is.
    pub(super) fn is_home_to(&self, keys: &Keys) -> bool {
        let is_ours = |pass| pass == keys.own || keys.is_staff() && keys.ring.passes.contains_key(&pass);
        match self.finding() {
            Finding::NoClass => true,
            Finding::Readable => !self.earlier_writers().is_disjoint(&keys.ring.earlier_writers),
            _ => self.listing.of_kind(Kind::Door).any(|name| is_ours(name.opener)),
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
        self.joinings += 1;
        match (visit.opened.clone(), Keys::of(&self.records), visit.finding()) {
            (Some(keys), held, _) => self.enter(keys, held)?,
            (_, Some(held), Finding::NoClass | Finding::Readable) if !held.is_staff() => {
                return Err(Error::NothingToOpen);
            }
            (_, Some(held), _) if held.is_closed() => return Err(Error::CodeRenewed),
            (_, Some(held), _) if visit.is_home_to(&held) => visit.place.make_sealed_folder()?,
            (_, _, Finding::Sealed) => return Err(Error::NeedsCode),
            (_, Some(_), _) => return Err(Error::AnotherClass),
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
            return Err(Error::AnotherClass);
        }
        // A backup of the other class may have brought its id.
        self.keep_only(&|record| &record.key != kinds::class_id::at().key())?;
        self.found_class(BTreeSet::new())?;
        self.save(&[
            visit.place.choosing(),
            kinds::shares_a_folder::at().put(&visit.place.sealed().to_string_lossy().as_ref().into()),
        ])
    }

    fn start_sharing(&mut self, visit: &Visit) -> Result<()> {
        let writers = visit.earlier_writers();
        let tie = if writers.is_empty() { Tie::Same } else { self.tie_to(None, &writers)? };
        if tie == Tie::Other && !self.is_bare() {
            return Err(Error::AnotherClass);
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
        self.keep_keys(&Keys::of_new_class(class, earlier_writers, &self.records))?;
        self.save(&[kinds::staff_code_is_unprinted::at().put(&true)])
    }

    fn enter(&mut self, mut keys: Keys, held: Option<Keys>) -> Result<()> {
        let was_staff = self.records.holder() == Holder::Staff;
        let tie = self.tie_to(Some(keys.ring.class), &keys.ring.earlier_writers)?;
        match (&tie, held) {
            (Tie::Other, _) if was_staff && !self.is_bare() => return Err(Error::AnotherClass),
            (Tie::NeverShared, _) if !keys.is_staff() && !self.is_bare() => {
                return Err(Error::NeedsStaffCode);
            }
            // It may be the only computer that knows the staff code.
            (Tie::Same, Some(held)) if was_staff && !held.is_closed() && !keys.is_staff() => {
                return Err(Error::StaffStays);
            }
            (Tie::Same, Some(held)) if held.own == keys.own => {
                keys.absorb(held.ring);
                keys.holding = held.holding;
            }
            (Tie::Same, Some(held)) if was_staff && keys.is_staff() => {
                // Any that it made under the old code, and that never got to the others.
                let strays = held.ring.locks.into_keys().filter(|id| !keys.ring.locks.contains_key(id));
                keys.ring.retired.extend(strays);
            }
            (Tie::Same, Some(held)) if held.bearer() == keys.bearer() => keys.holding = held.holding,
            (Tie::Other, held) => self.leave_class(held)?,
            _ => {}
        }
        // A child who was erased from some other class, or by somebody with no right, may well be in this one.
        let stand =
            was_staff && keys.is_staff() && kinds::class_id::at().get(&self.records) == Some(keys.ring.class);
        let is_in_doubt = |child| !stand && !keys.ring.erased.contains(&child);
        self.keep_only(&|record| !matches!(record.key, Key::Erased(child) if is_in_doubt(child)))?;
        if keys.holder() < self.records.holder() {
            // A pupil may know them.
            self.save(&Adult::Teacher.removal())?;
        }
        self.keep_keys(&keys)?;
        self.let_go(&mut keys)
    }

    /// Unsent work goes to the old class if its folder can be reached, and otherwise waits in case it is joined again.
    fn leave_class(&mut self, keys: Option<Keys>) -> Result<()> {
        if let Some(keys) = keys {
            self.parcel_unsent(&keys, &|_| true)?;
            if let Some(Ok(mut listing)) = Progress::load(self)?.map(|it| Listing::of(&it.folder)) {
                let _ = parcels::post(&self.disk.folder, &keys, &mut listing);
            }
        }
        self.keep_only(&|record| !record.key.travels() && !matches!(record.key, Key::Writer(_)))
    }

    fn tie_to(&mut self, class: Option<Uuid>, earlier_writers: &BTreeSet<u32>) -> Result<Tie> {
        let known = self.earlier_writers()?;
        Ok(match kinds::class_id::at().get(&self.records) {
            Some(id) if Some(id) == class => Tie::Same,
            Some(_) => Tie::Other,
            None if known.is_empty() => Tie::NeverShared,
            None if known.is_disjoint(earlier_writers) => Tie::Other,
            None => Tie::Same,
        })
    }

    fn is_bare(&self) -> bool {
        self.records.students().is_empty() && self.records.lists().is_empty()
    }
}

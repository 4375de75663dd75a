//! A class's keys, or as many of them as one code gives.
//!
//! Nothing in a ring is changed or taken back: things are added, and ids are retired. So rings merge in any order.

use std::collections::{BTreeMap, BTreeSet};

use records::kinds::Holder;
use records::sharing::Stream;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::sealing::StreamKey;

/// Whom a code is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bearer {
    Staff,
    Classroom,
    Card(Uuid),
}

impl Bearer {
    pub fn holder(self) -> Holder {
        match self {
            Self::Staff => Holder::Staff,
            Self::Classroom => Holder::Classroom,
            Self::Card(_) => Holder::Child,
        }
    }

    pub fn child(self) -> Option<Uuid> {
        if let Self::Card(child) = self { Some(child) } else { None }
    }
}

/// One code, and the key with which its bearer signs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub bearer: Bearer,
    /// The staff pass that signs its doors.
    pub issuer: Uuid,
    pub verifying: [u8; 32],
    /// For its bearer and for staff.
    pub secret: Option<Secret>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Secret {
    pub code: String,
    pub signing: [u8; 32],
}

/// The key of one stream.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    pub stream: Stream,
    pub key: StreamKey,
    /// Every pass that has been given it.
    pub readers: BTreeSet<Uuid>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ring {
    pub class: Uuid,
    pub passes: BTreeMap<Uuid, Pass>,
    /// Staff keep those that are retired, to read work that was on its way.
    pub locks: BTreeMap<Uuid, Lock>,
    /// Passes and locks that have been replaced, and parcels that have been taken in.
    pub retired: BTreeSet<Uuid>,
    pub erased: BTreeSet<Uuid>,
    /// Who wrote to the folder before it was sealed. A data folder of that time knows its class by them.
    pub earlier_writers: BTreeSet<u32>,
}

impl Ring {
    pub fn absorb(&mut self, other: Self) {
        self.passes.extend(other.passes);
        for (id, lock) in other.locks {
            self.locks.entry(id).or_insert_with(|| lock.clone()).readers.extend(lock.readers);
        }
        self.retired.extend(other.retired);
        self.earlier_writers.extend(other.earlier_writers);
        self.erase(other.erased);
    }

    /// Forgets their keys, so that no copy of their files can be read.
    pub fn erase(&mut self, children: impl IntoIterator<Item = Uuid>) {
        self.erased.extend(children);
        let is_erased = |child: Option<Uuid>| child.is_some_and(|child| self.erased.contains(&child));
        let locks = self.locks.extract_if(.., |_, lock| is_erased(lock.stream.child())).map(|(id, _)| id);
        let cards = self.passes.iter().filter(|(_, pass)| is_erased(pass.bearer.child())).map(|(id, _)| *id);
        self.retired.extend(locks.chain(cards));
    }

    pub fn live_passes(&self) -> impl Iterator<Item = (Uuid, &Pass)> {
        self.passes.iter().filter(|(id, _)| !self.retired.contains(id)).map(|(id, pass)| (*id, pass))
    }

    pub fn live_locks(&self) -> impl Iterator<Item = (Uuid, &Lock)> {
        self.locks.iter().filter(|(id, _)| !self.retired.contains(id)).map(|(id, lock)| (*id, lock))
    }

    /// The one that a stream is written under. Two staff may each have made one, for a while.
    pub fn current(&self, stream: Stream) -> Option<(Uuid, &Lock)> {
        self.live_locks().find(|(_, lock)| lock.stream == stream)
    }

    /// What a pass's door holds.
    pub fn given_to(&self, id: Uuid, pass: &Pass) -> Self {
        let mut given = Self { class: self.class, erased: self.erased.clone(), ..Self::default() };
        let mut signers = BTreeSet::from([id, pass.issuer]);
        if self.retired.contains(&id) {
            given.retired.insert(id);
            // So that an old card's door is not written again at every erasure.
            given.erased.retain(|erased| pass.bearer.child().is_none_or(|child| child == *erased));
        } else if pass.bearer == Bearer::Staff {
            return self.clone();
        } else {
            given.retired.clone_from(&self.retired);
            given.earlier_writers.clone_from(&self.earlier_writers);
            let own = Vec::from_iter(self.live_locks().filter(|(_, lock)| lock.readers.contains(&id)));
            // Every card reads the class's stream, but none writes to it.
            let written_by_readers = own.iter().filter(|(_, lock)| lock.stream != Stream::Class);
            signers.extend(written_by_readers.flat_map(|(_, lock)| &lock.readers));
            for (lock_id, lock) in own.into_iter().chain(self.current(Stream::Staff)) {
                let key = if lock.readers.contains(&id) { lock.key.clone() } else { lock.key.sealing_half() };
                given
                    .locks
                    .insert(lock_id, Lock { stream: lock.stream, key, readers: &lock.readers & &signers });
            }
        }
        for (signer, pass) in self.passes.iter().filter(|(signer, _)| signers.contains(signer)) {
            let secret = pass.secret.clone().filter(|_| *signer == id);
            given.passes.insert(*signer, Pass { secret, ..pass.clone() });
        }
        given
    }
}

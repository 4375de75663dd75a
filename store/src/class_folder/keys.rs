//! The keys that this computer holds. They are one of its own settings, so no backup has them.

use std::collections::BTreeSet;

use records::kinds::{self, Holder};
use records::merging::Record;
use records::sharing::Stream;
use records::{Change, Records};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::listing::Name;
use super::ring::{Bearer, Pass, Ring};
use super::sealing::{self, Signed};
use crate::error::Result;
use crate::{Error, Store};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Keys {
    /// The pass that it joined with.
    pub own: Uuid,
    pub ring: Ring,
    /// The streams whose records are here. `None` while there may be others, from before it joined.
    pub holding: Option<BTreeSet<Stream>>,
}

impl Keys {
    pub(super) fn of(records: &Records) -> Option<Self> {
        Self::deserialize(records.value_at(kinds::class_keys::at().key())?).ok()
    }

    pub(super) fn saving(&self) -> [Change; 3] {
        [
            kinds::class_keys::at().put(&serde_json::json!(self)),
            kinds::holder::at().put(&self.holder()),
            kinds::class_id::at().put(&self.ring.class),
        ]
    }

    pub(super) fn pass(&self) -> Option<&Pass> {
        self.ring.passes.get(&self.own)
    }

    pub(super) fn bearer(&self) -> Option<Bearer> {
        self.pass().map(|pass| pass.bearer)
    }

    pub(super) fn holder(&self) -> Holder {
        self.bearer().map_or(Holder::Child, Bearer::holder)
    }

    pub(super) fn is_staff(&self) -> bool {
        self.holder() == Holder::Staff
    }

    /// Whether its code has been renewed, or its child erased.
    pub(super) fn is_closed(&self) -> bool {
        self.ring.retired.contains(&self.own)
    }

    /// Those that it may read.
    pub(super) fn streams(&self) -> BTreeSet<Stream> {
        let opened = self.ring.live_locks().filter(|(_, lock)| lock.key.opens());
        opened.map(|(_, lock)| lock.stream).collect()
    }

    /// Whether others would believe the record, if this computer put it in `stream`.
    pub(super) fn may_send(&self, record: &Record, stream: Stream) -> bool {
        Stream::of(&record.key) == Some(stream) && self.holder().may_write(record)
    }

    pub(super) fn absorb(&mut self, door: Ring) {
        self.ring.absorb(door);
        if !self.is_staff() {
            let is_erased =
                self.bearer().and_then(Bearer::child).is_some_and(|it| self.ring.erased.contains(&it));
            self.ring.locks.retain(|id, _| !is_erased && !self.ring.retired.contains(id));
        }
    }

    pub(super) fn sign_as(&self, signer: Uuid, name: &Name, sealed: &[u8]) -> Result<Vec<u8>> {
        let secret = self.ring.passes.get(&signer).and_then(|pass| pass.secret.as_ref());
        Ok(sealing::sign(name, signer, &secret.ok_or(Error::NeedsCode)?.signing, sealed))
    }

    /// The file and its signer, if that is a pass of this class's. It may be a retired one.
    pub(super) fn verify<'a>(&self, name: &Name, file: &'a [u8]) -> Option<(Signed<'a>, &Pass)> {
        let signed = Signed::of(file)?;
        let pass = self.ring.passes.get(&signed.signer)?;
        signed.is_by(&pass.verifying, name).then_some((signed, pass))
    }
}

impl Store {
    pub(super) fn keep_keys(&mut self, keys: &Keys) -> Result<()> {
        if Keys::of(&self.records).as_ref() == Some(keys) { Ok(()) } else { self.save(&keys.saving()) }
    }

    /// What to commit with an erasure, so that the child's keys go from the files when their records do.
    pub(crate) fn forgetting_keys(&self, changes: &[Change]) -> Vec<Change> {
        let Some(mut keys) = Keys::of(&self.records) else { return Vec::new() };
        keys.ring.erase(self.records.after(changes).erased().iter().copied());
        keys.saving().into()
    }
}

//! The keys that this computer holds. They are one of its own settings, so no backup has them.

use std::collections::BTreeSet;

use records::kinds::{self, Holder};
use records::merging::Record;
use records::sharing::Stream;
use records::{Change, Records};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::folder::Name;
use crate::ring::{Bearer, Pass, Ring};
use crate::sealing::{self, Signed};
use crate::{Holding, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    /// The pass that it joined with.
    pub own: Uuid,
    pub ring: Ring,
    /// The streams whose records are here. `None` while there may be others, from before it joined.
    pub holding: Option<BTreeSet<Stream>>,
}

impl Keys {
    pub fn of(records: &Records) -> Option<Self> {
        Self::deserialize(records.value_at(kinds::class_keys::at().key())?).ok()
    }

    pub fn saving(&self) -> [Change; 3] {
        [
            kinds::class_keys::at().put(&serde_json::json!(self)),
            kinds::holder::at().put(&self.holder()),
            kinds::class_id::at().put(&self.ring.class),
        ]
    }

    pub fn keep_in<H: Holding>(&self, holding: &mut H) -> Result<(), H::Error> {
        if Self::of(&holding.records()).as_ref() == Some(self) {
            Ok(())
        } else {
            holding.save(&self.saving())
        }
    }

    pub fn pass(&self) -> Option<&Pass> {
        self.ring.passes.get(&self.own)
    }

    /// Whether this is the code that it joined with, however it is typed.
    pub fn came_by(&self, code: &str) -> bool {
        let own = self.pass().and_then(|pass| pass.secret.as_ref());
        own.is_some_and(|own| crate::code::letters(&own.code) == crate::code::letters(code))
    }

    pub fn bearer(&self) -> Option<Bearer> {
        self.pass().map(|pass| pass.bearer)
    }

    pub fn holder(&self) -> Holder {
        self.bearer().map_or(Holder::Child, Bearer::holder)
    }

    pub fn is_staff(&self) -> bool {
        self.holder() == Holder::Staff
    }

    /// Whether its code has been renewed, or its child erased.
    pub fn is_closed(&self) -> bool {
        self.ring.retired.contains(&self.own)
    }

    /// Those that it may read.
    pub fn streams(&self) -> BTreeSet<Stream> {
        let opened = self.ring.live_locks().filter(|(_, lock)| lock.key.opens());
        opened.map(|(_, lock)| lock.stream).collect()
    }

    /// Whether others would believe the record, if this computer put it in `stream`.
    pub fn may_send(&self, record: &Record, stream: Stream) -> bool {
        Stream::of(&record.key) == Some(stream) && self.holder().may_write(record)
    }

    pub fn absorb(&mut self, door: Ring) {
        self.ring.absorb(door);
        if !self.is_staff() {
            let is_erased =
                self.bearer().and_then(Bearer::child).is_some_and(|it| self.ring.erased.contains(&it));
            self.ring.locks.retain(|id, _| !is_erased && !self.ring.retired.contains(id));
        }
    }

    pub fn sign_as(&self, signer: Uuid, name: &Name, sealed: &[u8]) -> Result<Vec<u8>, Refusal> {
        let secret = self.ring.passes.get(&signer).and_then(|pass| pass.secret.as_ref());
        Ok(sealing::sign(name, signer, &secret.ok_or(Refusal::NeedsCode)?.signing, sealed))
    }

    /// The file and its signer, if that is a pass of this class's. It may be a retired one.
    pub fn verify<'a>(&self, name: &Name, file: &'a [u8]) -> Option<(Signed<'a>, &Pass)> {
        let signed = Signed::of(file)?;
        let pass = self.ring.passes.get(&signed.signer)?;
        signed.is_by(&pass.verifying, name).then_some((signed, pass))
    }
}

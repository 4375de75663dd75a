//! What staff do with the keys: give each child a card, and change any key that is in the wrong hands.

use std::collections::BTreeSet;

use records::sharing::Stream;
use records::{Records, register};
use uuid::Uuid;

use crate::ring::{Bearer, Lock, Pass, Ring, Secret};
use crate::sealing::{self, StreamKey};
use crate::{Keys, code};

impl Keys {
    pub fn of_new_class(class: Uuid, earlier_writers: BTreeSet<u32>, records: &Records) -> Self {
        let mut ring = Ring { class, earlier_writers, ..Ring::default() };
        let mut keys = Self { own: ring.issue(Bearer::Staff, None), ring, holding: None };
        keys.follow(records);
        keys
    }

    /// Retires a code. The staff code gives all the others, so they go with it.
    pub fn renew(&mut self, bearer: Bearer, records: &Records) {
        let family = bearer.child().map(|child| records.ids_of(child)).unwrap_or_default();
        let is_lost = |pass: &Pass| {
            [pass.bearer, Bearer::Staff].contains(&bearer)
                || pass.bearer.child().is_some_and(|child| family.contains(&child))
        };
        let lost = self.ring.passes.iter().filter(|(_, pass)| is_lost(pass));
        self.ring.retired.extend(lost.map(|(id, _)| *id));
        if bearer == Bearer::Staff {
            self.own = self.ring.issue(Bearer::Staff, None);
        }
    }

    /// Any staff computer with the same records and ring finds nothing more to do, so two of them settle.
    pub fn follow(&mut self, records: &Records) {
        let ring = &mut self.ring;
        ring.erase(records.erased().iter().copied());
        let present = records.students().iter().map(|it| it.id).filter(|id| !ring.erased.contains(id));
        let present = Vec::from_iter(present);
        for bearer in present.iter().copied().map(Bearer::Card).chain([Bearer::Classroom]) {
            if !ring.live_passes().any(|(_, pass)| pass.bearer == bearer) {
                ring.issue(bearer, Some(self.own));
            }
        }
        let mut children = BTreeSet::from_iter(present.iter().flat_map(|id| records.ids_of(*id)));
        children.extend(ring.live_locks().filter_map(|(_, lock)| lock.stream.child()));
        let children = &children - &ring.erased;
        let own_streams = children.into_iter().flat_map(|id| [Stream::Child(id), Stream::Notes(id)]);
        for stream in own_streams.chain([Stream::Staff, Stream::Class]) {
            let readers = ring.rightful_readers(stream, records);
            ring.lock_for(stream, readers);
        }
    }
}

impl Ring {
    /// Staff issue their own.
    fn issue(&mut self, bearer: Bearer, issuer: Option<Uuid>) -> Uuid {
        let (id, (verifying, signing)) = (Uuid::new_v4(), sealing::new_signer());
        let secret = Some(Secret { code: code::new(), signing });
        self.passes.insert(id, Pass { bearer, issuer: issuer.unwrap_or(id), verifying, secret });
        id
    }

    fn rightful_readers(&self, stream: Stream, records: &Records) -> BTreeSet<Uuid> {
        let kept = |child| records.student(child).map(|student| student.id);
        let has_left = |child| kept(child).is_some_and(|child| register::left_on(records, child).is_some());
        let child = stream.child().map(|child| (kept(child), has_left(child)));
        let may_read = |(id, pass): &(Uuid, &Pass)| match (pass.bearer, stream, child) {
            (Bearer::Staff, ..) => true,
            (bearer, Stream::Class, _) => !bearer.child().is_some_and(has_left),
            // Their keys have come, and their records not yet.
            (_, Stream::Child(_), Some((None, _))) => {
                self.current(stream).is_some_and(|(_, lock)| lock.readers.contains(id))
            }
            (bearer, Stream::Child(_), Some((child, false))) => {
                bearer.child().is_none_or(|it| kept(it) == child)
            }
            _ => false,
        };
        self.live_passes().filter(may_read).map(|(id, _)| id).collect()
    }

    /// Leaves the stream with one live lock, which nobody but `readers` has ever had.
    fn lock_for(&mut self, stream: Stream, readers: BTreeSet<Uuid>) {
        let live = Vec::from_iter(self.live_locks().filter(|(_, lock)| lock.stream == stream));
        let sound = live.iter().find(|(_, lock)| lock.readers.is_subset(&readers));
        let kept = sound.map_or_else(Uuid::new_v4, |(id, _)| *id);
        let others = Vec::from_iter(live.iter().map(|(id, _)| *id).filter(|id| *id != kept));
        self.retired.extend(others);
        let lock = self.locks.entry(kept).or_insert_with(|| Lock {
            stream,
            key: StreamKey::new(),
            readers: BTreeSet::new(),
        });
        lock.readers = readers;
    }
}

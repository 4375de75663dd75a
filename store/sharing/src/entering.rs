//! Taking up the keys that a code has given.

use std::collections::BTreeSet;

use records::Records;
use records::kinds::{self, Holder};
use records::merging::Key;
use records::pin::Adult;
use uuid::Uuid;

use crate::{Folder, Holding, Keys, Refusal, parcels};

/// What a computer's records are to a class.
#[derive(PartialEq)]
pub enum Tie {
    Same,
    Other,
    NeverShared,
}

impl Tie {
    /// Records from before folders were sealed have no class's id. They know their class by who wrote to its folder.
    pub fn of(
        records: &Records,
        known_writers: &BTreeSet<u32>,
        class: Option<Uuid>,
        its_writers: &BTreeSet<u32>,
    ) -> Self {
        match kinds::class_id::at().get(records) {
            Some(id) if Some(id) == class => Self::Same,
            Some(_) => Self::Other,
            None if known_writers.is_empty() => Self::NeverShared,
            None if known_writers.is_disjoint(its_writers) => Self::Other,
            None => Self::Same,
        }
    }
}

/// A refusal changes nothing. `old_folder` is that of any class that is being left, if it can be reached.
pub fn enter<H: Holding>(
    holding: &mut H,
    mut keys: Keys,
    known_writers: &BTreeSet<u32>,
    old_folder: Option<&mut dyn Folder<H::Error>>,
) -> Result<(), H::Error> {
    let records = holding.records();
    let was_staff = records.holder() == Holder::Staff;
    let tie = Tie::of(&records, known_writers, Some(keys.ring.class), &keys.ring.earlier_writers);
    match (&tie, Keys::of(&records)) {
        (Tie::Other, _) if was_staff && !records.is_bare() => return Err(Refusal::AnotherClass.into()),
        (Tie::NeverShared, _) if !keys.is_staff() && !records.is_bare() => {
            return Err(Refusal::NeedsStaffCode.into());
        }
        // It may be the only computer that knows the staff code.
        (Tie::Same, Some(held)) if was_staff && !held.is_closed() && !keys.is_staff() => {
            return Err(Refusal::StaffStays.into());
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
        (Tie::Other, held) => leave_class(holding, held, old_folder)?,
        _ => {}
    }
    // A child who was erased from some other class, or by somebody with no right, may well be in this one.
    let stand = was_staff
        && keys.is_staff()
        && kinds::class_id::at().get(&holding.records()) == Some(keys.ring.class);
    let is_in_doubt = |child| !stand && !keys.ring.erased.contains(&child);
    holding.keep_only(&|record| !matches!(record.key, Key::Erased(child) if is_in_doubt(child)))?;
    if keys.holder() < records.holder() {
        // A pupil may know them.
        holding.save(&Adult::Teacher.removal())?;
    }
    if was_staff && keys.holder() == Holder::Child {
        // Format 1 gave every login the teacher's, and a short PIN can be guessed from its hash.
        let pins = [Adult::Teacher, Adult::Assistant].map(Adult::pin);
        holding.keep_only(&|record| pins.iter().all(|pin| pin.key() != &record.key))?;
    }
    keys.keep_in(holding)?;
    parcels::let_go(holding, &mut keys)
}

/// Unsent work goes to the old class if its folder can be reached, and otherwise waits in case it is joined again.
fn leave_class<H: Holding>(
    holding: &mut H,
    keys: Option<Keys>,
    folder: Option<&mut dyn Folder<H::Error>>,
) -> Result<(), H::Error> {
    if let Some(keys) = keys {
        parcels::wrap_unsent(holding, &keys, &|_| true)?;
        if let Some(folder) = folder {
            let _ = parcels::post(parcels::waiting(holding, &keys)?, &keys, folder);
        }
    }
    holding.keep_only(&|record| !record.key.travels() && !matches!(record.key, Key::Writer(_)))
}

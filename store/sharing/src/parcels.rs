//! Dropping what a computer may not hold, without losing work that it has yet to send.
//!
//! That work is sealed for staff, so this computer can no longer read it, and is posted until staff have taken it in.

use std::collections::HashSet;

use jiff::SignedDuration;
use records::merging::{Record, links};
use records::sharing::Stream;

use crate::round::fingerprint;
use crate::{Batch, Folder, Holding, Keys, Kind, Name, Refusal};

/// Play that has been sent may have been deleted before staff read it, and could not be written again once dropped.
const MAY_BE_ON_ITS_WAY: SignedDuration = SignedDuration::from_hours(14 * 24);

/// On joining it keeps only what it may write, since the rest may be edits that nobody else will ever have.
pub(crate) fn let_go<H: Holding>(holding: &mut H, keys: &mut Keys) -> Result<(), H::Error> {
    let streams = keys.streams();
    if keys.is_staff() || keys.holding.as_ref() == Some(&streams) {
        return Ok(());
    }
    if !keys.holding.as_ref().is_some_and(|held| held.is_subset(&streams)) {
        let is_kept = |record: &Record| {
            Stream::of(&record.key).is_none_or(|stream| {
                streams.contains(&stream) && (keys.holding.is_some() || keys.may_send(record, stream))
            })
        };
        wrap_unsent(holding, keys, &|record| !is_kept(record))?;
        holding.keep_only(&is_kept)?;
    }
    keys.holding = Some(streams);
    keys.keep_in(holding)
}

pub(crate) fn wrap_unsent<H: Holding>(
    holding: &mut H,
    keys: &Keys,
    is_going: &dyn Fn(&Record) -> bool,
) -> Result<(), H::Error> {
    let Some((staff, lock)) = keys.ring.current(Stream::Staff) else { return Ok(()) };
    let sent = holding.sent()?;
    let made = (holding.tail(sent)?.made_here)()?;
    let unsent = made.map(|made| HashSet::<_>::from_iter(made.iter().map(fingerprint)));
    let lately = (holding.now() - MAY_BE_ON_ITS_WAY).as_millisecond().try_into().unwrap_or(0);
    let may_be_lacking = |record: &Record| {
        let is_unsent = unsent.as_ref().is_none_or(|unsent| unsent.contains(&fingerprint(record)));
        match keys.holder().may_write(record) {
            true => is_unsent || record.stamp > lately,
            // Only before it joined can this have been made here.
            false => is_unsent && keys.holding.is_none(),
        }
    };
    let is_wanted = |record: &Record| {
        may_hold(record) && is_going(record) && may_be_lacking(record) && !record.is_of_any(&keys.ring.erased)
    };
    let mut going = holding.select("", &is_wanted)?.into_iter().peekable();
    let mut batch = Batch::default();
    while let Some(record) = going.next() {
        batch.add(record);
        if batch.is_full() || going.peek().is_none() {
            let sealed = std::mem::take(&mut batch).seal(&lock.key)?;
            holding.put_in_outbox(keys.ring.class, Name::fresh(Kind::Parcel, staff), Some(&sealed))?;
        }
    }
    Ok(())
}

/// No parcel erases or merges.
pub fn may_hold(record: &Record) -> bool {
    let key = &record.key;
    Stream::of(key).is_some()
        && !links::is_a_link(key)
        && !key.is_kept_by_games()
        && record.is_within_limits()
}

/// Those that staff have yet to take in. The rest leave the outbox.
pub(crate) fn waiting<H: Holding>(holding: &mut H, keys: &Keys) -> Result<Vec<(Name, Vec<u8>)>, H::Error> {
    let mut parcels = holding.outbox(keys.ring.class)?;
    for (name, _) in parcels.extract_if(.., |(name, _)| keys.ring.retired.contains(&name.tag)) {
        holding.put_in_outbox(keys.ring.class, name, None)?;
    }
    Ok(parcels)
}

/// A parcel is signed as it is posted, since this computer's code may have been renewed since it was sealed.
pub(crate) fn post<E: From<Refusal>>(
    parcels: Vec<(Name, Vec<u8>)>,
    keys: &Keys,
    folder: &mut dyn Folder<E>,
) -> Result<(), E> {
    for (name, sealed) in parcels {
        let file = keys.sign_as(keys.own, &name, &sealed)?;
        if folder.read(&name)? != file {
            folder.write(name, &file)?;
        }
    }
    Ok(())
}

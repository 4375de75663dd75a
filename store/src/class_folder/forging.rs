//! What a pupil who can program could do with the keys on their own login.

use std::path::Path;

use records::Records;
use records::merging::Record;

use sharing::sealing::{self, Signed};
use sharing::{Batch, Folder, Keys, Kind, Name};

use super::listing::Listing;
use super::place::Place;

/// Writes the records under every lock that they know of, properly sealed and signed.
pub(crate) fn write(holder: &Records, place: &Path, records: &[Record], as_parcel: bool) {
    let keys = Keys::of(holder).unwrap();
    let mut batch = Batch::default();
    records.iter().for_each(|record| batch.add(record.clone()));
    let mut listing = Listing::of(&Place::of(place).sealed()).unwrap();
    for (id, lock) in keys.ring.locks.iter().filter(|(_, lock)| !(as_parcel && lock.key.opens())) {
        let name = Name::fresh(if as_parcel { Kind::Parcel } else { Kind::Work }, *id);
        listing
            .write(name, &keys.sign_as(keys.own, &name, &batch.seal(&lock.key).unwrap()).unwrap())
            .unwrap();
    }
}

/// The text of every file that any of their keys or their code opens, whatever the file is called.
pub(crate) fn read(holder: &Records, place: &Path) -> String {
    let keys = Keys::of(holder).unwrap();
    let code = sealing::code_opener(&keys.pass().unwrap().secret.as_ref().unwrap().code);
    let listing = Listing::of(&Place::of(place).sealed()).unwrap();
    let open = |name| {
        let file = listing.read(&name).unwrap();
        let signed = Signed::of(&file)?;
        let by_key = keys.ring.locks.values().find_map(|lock| signed.open(&lock.key.opener()?));
        by_key.or_else(|| signed.open(&code))
    };
    String::from_utf8(listing.names().into_iter().filter_map(open).flatten().collect()).unwrap()
}

//! A loss of records, which stands until they come back or the teacher dismisses it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::merging::Record;
use crate::{Change, Notice, Records, kinds};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Loss {
    kept: u64,
    missing: Option<u64>,
    /// When it was found, as a stamp. A record that is any later cannot be one of those lost.
    found: u64,
}

impl Loss {
    /// The record of a new loss, which takes in any that is `held` already.
    pub fn record(held: Option<Record>, kept: u64, missing: Option<u64>, now: Timestamp) -> Record {
        let earlier = held.as_ref().and_then(Record::value::<Self>).and_then(|loss| loss.missing);
        let found = Record::stamp_after(held.as_ref(), now);
        let missing = missing.map(|count| count + earlier.unwrap_or(0));
        Record::new(kinds::loss::at().key().clone(), found, &Self { kept, missing, found })
    }

    pub fn notice(self) -> Notice {
        Notice::Lost { kept: self.kept, missing: self.missing }
    }

    /// What is left of it once `news` has been merged, of which `added` had no record under their keys. Where nobody
    /// knows how many are lost, only a backup settles it.
    pub fn after(self, news: &[Record], added: u64, is_a_backup: bool) -> Option<Change> {
        let back = added.min(news.iter().filter(|record| record.stamp <= self.found).count() as u64);
        let left = match self.missing {
            Some(missing) => missing.saturating_sub(back),
            None if is_a_backup => 0,
            None => return None,
        };
        let rest = (left > 0).then_some(Self { kept: self.kept + back, missing: Some(left), ..self });
        (back > 0).then(|| kinds::loss::at().set(rest.as_ref()))
    }
}

impl Records {
    /// The [`Notice::Lost`] that stands, if any. While it does, no backup replaces an older one.
    pub fn loss(&self) -> Option<Notice> {
        kinds::loss::at().get(self).map(Loss::notice)
    }
}

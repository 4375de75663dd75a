//! A loss of records, which stands until they come back or the teacher dismisses it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::disk::Database;
use crate::error::Result;
use crate::format::{Key, Record};
use crate::{Change, Class, Notice};

/// The setting of this computer that holds it.
const SETTING: &str = "loss";

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Loss {
    kept: u64,
    missing: Option<u64>,
    /// When it was found, as a stamp. A record that is any later cannot be one of those lost.
    found: u64,
}

impl Loss {
    /// The record of a new loss, which takes in any that still stands.
    pub(crate) fn record(database: &Database, missing: Option<u64>) -> Result<Record> {
        let key = Key::Machine(SETTING.to_owned());
        let held = database.get(&key)?;
        let earlier = held.as_ref().and_then(Record::value::<Self>).and_then(|loss| loss.missing);
        let now = Timestamp::now().as_millisecond().try_into().unwrap_or(0);
        let found = held.map_or(0, |held| held.stamp + 1).max(now);
        let missing = missing.map(|count| count + earlier.unwrap_or(0));
        Ok(Record::new(key, found, &Self { kept: database.seal.all.records, missing, found }))
    }

    pub(crate) fn notice(self) -> Notice {
        Notice::Lost { kept: self.kept, missing: self.missing }
    }

    pub(crate) fn of(class: &Class) -> Option<Self> {
        class.machine(SETTING)
    }

    /// What is left of it once `news` has been merged, of which `added` had no record under their keys. Where nobody
    /// knows how many are lost, only a backup settles it.
    pub(crate) fn after(self, news: &[Record], added: u64, is_a_backup: bool) -> Option<Change> {
        let back = added.min(news.iter().filter(|record| record.stamp <= self.found).count() as u64);
        let left = match self.missing {
            Some(missing) => missing.saturating_sub(back),
            None if is_a_backup => 0,
            None => return None,
        };
        let rest = (left > 0).then_some(Self { kept: self.kept + back, missing: Some(left), ..self });
        (back > 0).then(|| Change::put_machine(SETTING, &rest))
    }
}

impl Class {
    /// The [`Notice::Lost`] that stands, if any. While it does, no backup replaces an older one.
    pub fn loss(&self) -> Option<Notice> {
        Loss::of(self).map(Loss::notice)
    }
}

impl Change {
    /// Accepts that the lost records will not come back.
    pub fn dismiss_loss() -> Self {
        Self::put_machine(SETTING, &())
    }
}

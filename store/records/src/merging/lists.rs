//! Lists merge by version. Saving one removes the version that it was made from and adds a new one, so a list
//! edited in two places is left with two, and the older shows as a list of its own.

use lessons::{ListId, WordList};
use uuid::Uuid;

use crate::merging::{Key, Record};

const COPY_MARK: char = '~';

pub struct Version {
    /// As the teacher sees it: all but the newest have an id and a name of their own.
    pub list: WordList,
    pub version: Uuid,
    pub stamp: u64,
}

/// The distinct live versions among one list's records, newest first.
pub fn versions(records: &[Record]) -> Vec<Version> {
    let mut live: Vec<Version> = (records.iter())
        .filter_map(|record| {
            let Key::List { id, version } = &record.key else { return None };
            let list = WordList { id: id.clone(), ..record.value()? };
            Some(Version { list, version: *version, stamp: record.stamp })
        })
        .collect();
    live.sort_by_key(|version| std::cmp::Reverse((version.stamp, version.version)));
    let mut distinct: Vec<Version> = Vec::new();
    for version in live {
        if distinct.iter().all(|newer| newer.list != version.list) {
            distinct.push(version);
        }
    }
    for (place, Version { list, version, .. }) in distinct.iter_mut().enumerate().skip(1) {
        list.id = ListId(format!("{}{COPY_MARK}{version}", list.id.0));
        list.name = match place {
            1 => format!("{} (other version)", list.name),
            _ => format!("{} (other version {place})", list.name),
        };
    }
    distinct
}

/// The list that this one began as another version of.
pub fn original_of(id: &ListId) -> Option<ListId> {
    id.0.rsplit_once(COPY_MARK).map(|(original, _)| ListId(original.to_owned()))
}

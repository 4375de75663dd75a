//! One child who was added twice. Both sets of records stay as they are, and a link makes them read as one, so work
//! that arrives later under either id still counts, and a release that knows no links loses nothing.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use uuid::Uuid;

use super::{Key, Record};
use crate::{Change, Records, Student, StudentField, kinds};

pub const PREFIX: &str = "document/same-child/";

/// Every computer makes the very same record.
pub fn link(other: Uuid, kept: Uuid) -> Record {
    Record::new(kinds::same_child::at(other, kept).key().clone(), 0, &true)
}

pub fn is_a_link(key: &Key) -> bool {
    matches!(key, Key::Document { kind, .. } if kind == kinds::same_child::KIND.name)
}

/// The one who was given up and the one who was kept, if the link stands.
pub fn ends(link: &Record) -> Option<(Uuid, Uuid)> {
    let Key::Document { key, .. } = Some(&link.key).filter(|key| is_a_link(key))? else { return None };
    let (other, kept) = key.split_once(' ').filter(|_| link.value() == Some(true))?;
    Uuid::try_parse(other).ok().zip(Uuid::try_parse(kept).ok())
}

/// Breaks those of the `links` that make `other` read as `kept`. Anyone who was merged into `other` stays with them.
pub fn parting(links: &[Record], kept: Uuid, other: Uuid) -> Vec<Change> {
    let joins_them = |&(from, into): &(Uuid, Uuid)| from == other || (from, into) == (kept, other);
    let broken = links.iter().filter_map(ends).filter(joins_them);
    broken.map(|(from, into)| kinds::same_child::at(from, into).put(&false)).collect()
}

/// For each student who reads as another, that other. Links made on several computers may chain, fork or circle.
pub(crate) fn resolve(links: &[Record], exists: impl Fn(&Uuid) -> bool) -> BTreeMap<Uuid, Uuid> {
    let (mut neighbours, mut given_up) = (BTreeMap::<Uuid, Vec<Uuid>>::new(), BTreeSet::new());
    for (other, kept) in links.iter().filter_map(ends) {
        neighbours.entry(other).or_default().push(kept);
        neighbours.entry(kept).or_default().push(other);
        given_up.insert(other);
    }
    let mut merged = BTreeMap::new();
    while let Some((first, mut waiting)) = neighbours.pop_first() {
        let mut family = BTreeSet::from([first]);
        while let Some(id) = waiting.pop() {
            family.insert(id);
            waiting.extend(neighbours.remove(&id).into_iter().flatten());
        }
        family.retain(&exists);
        let Some(&kept) = family.iter().min_by_key(|id| given_up.contains(id)) else { continue };
        merged.extend(family.into_iter().filter(|id| *id != kept).map(|id| (id, kept)));
    }
    merged
}

/// The two will have the attempts and documents of both, and the details and settings of `kept` wherever it has any.
pub(crate) fn joining(mut kept: Student, other: &Student) -> Vec<Change> {
    // Among linked students the later change wins, so these are made again, to both.
    let mut changes = Vec::new();
    for student in [other.id, kept.id] {
        let fields = StudentField::ALL.map(|field| (field, kept.field_mut(field).clone()));
        for (field, value) in fields.into_iter().filter(|(_, value)| !value.is_empty()) {
            changes.push(Change::SetStudent { student, field, value });
        }
        for (key, value) in kept.settings.iter().filter(|(key, _)| other.settings.contains_key(*key)) {
            changes.push(Change::SetSetting { student, key: key.clone(), value: Some(value.clone()) });
        }
    }
    changes.push(kinds::same_child::at(other.id, kept.id).put(&true));
    changes
}

/// The links between those who have the same roster id and the same name. Any decision of a teacher's outranks them.
pub fn certain(records: &Records) -> Vec<Record> {
    let mut same = HashMap::<_, BTreeSet<Uuid>>::new();
    for Student { id, name, roster_id, .. } in records.students().iter().filter(|it| !it.roster_id.is_empty())
    {
        same.entry((roster_id.trim_start_matches('0'), name.to_lowercase())).or_default().insert(*id);
    }
    let mut links = Vec::new();
    for mut ids in same.into_values() {
        let Some(first) = ids.pop_first() else { continue };
        links.extend(ids.into_iter().map(|other| link(other, first)));
    }
    links
}

/// Keeps those links from being made. A child from a file may have another school's roster id, so the teacher decides.
pub fn doubting(records: &Records) -> impl Iterator<Item = Change> + use<> {
    certain(records).into_iter().map(|link| Change::Put(link.key, false.into()))
}

//! Children who may have been added twice, as happens when two computers begin to share; merging them, and undoing that.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::layers::SettingValues;
use crate::merging::links;
use crate::{Change, Records, Student, StudentField, kinds, register};

/// What merging overwrites of the child who is not kept.
#[derive(Serialize, Deserialize)]
pub struct Before {
    pub name: String,
    picture: String,
    group: String,
    roster_id: String,
    settings: SettingValues,
    left: Option<Date>,
}

/// Makes two children one, who has left only if both had.
pub fn merging(records: &Records, kept: &Student, other: &Student) -> Vec<Change> {
    let Student { id, name, picture, group, roster_id, settings } = other.clone();
    let left = register::left_on(records, id);
    let mut changes =
        vec![kinds::before_merge::at(id).put(&Before { name, picture, group, roster_id, settings, left })];
    match (register::left_on(records, kept.id), left) {
        (Some(_), None) => changes.push(register::leaving(kept.id, None)),
        (None, Some(_)) => changes.push(register::leaving(id, None)),
        _ => {}
    }
    changes.extend(links::joining(kept.clone(), other));
    changes
}

/// Those who have been merged into a child, each with the name that they had.
pub fn merged_into(records: &Records, kept: &Student) -> Vec<(Uuid, String)> {
    let name =
        |other| kinds::before_merge::at(other).get(records).map_or(kept.name.clone(), |before| before.name);
    records.ids_of(kept.id).into_iter().skip(1).map(|other| (other, name(other))).collect()
}

/// Gives a child who has been separated again what they had before the merge.
pub fn as_before(records: &Records, child: &Student) -> Vec<Change> {
    let (student, slot) = (child.id, kinds::before_merge::at(child.id));
    let Some(Before { name, picture, group, roster_id, settings, left }) = slot.get(records) else {
        return Vec::new();
    };
    let fields = StudentField::ALL.into_iter().zip([name, picture, group, roster_id]);
    let keys = settings.keys().chain(child.settings.keys());
    (fields.map(|(field, value)| Change::SetStudent { student, field, value }))
        .chain(keys.map(|key| Change::SetSetting {
            student,
            key: key.clone(),
            value: settings.get(key).cloned(),
        }))
        .chain([register::leaving(student, left), slot.remove()])
        .collect()
}

/// Namesakes whom no roster ids tell apart, and children with one roster id and part of a name in common.
pub fn likely(records: &Records) -> Vec<[&Student; 2]> {
    let id = |child: &'_ Student| child.roster_id.trim_start_matches('0').to_owned();
    let mut alike = BTreeMap::<_, Vec<&Student>>::new();
    for child in records.students() {
        alike.entry((child.name.to_lowercase(), String::new())).or_default().push(child);
        if !id(child).is_empty() {
            alike.entry((String::new(), id(child))).or_default().push(child);
        }
    }
    let is_likely = |[one, other]: &[&Student; 2]| {
        let (name, other_name) = (one.name.to_lowercase(), other.name.to_lowercase());
        (id(one).is_empty() || id(other).is_empty() || id(one) == id(other))
            && name.split(' ').any(|part| other_name.split(' ').any(|it| it == part))
            && !kinds::different_children::at(one.id, other.id).is_filled(records)
    };
    // Each is paired with one before them who may be the same, so that a hundred namesakes make few pairs.
    let mut pairs = Vec::new();
    for children in alike.values() {
        let pair = |at: usize| {
            let mut earlier = children[..at].iter().map(|first| [*first, children[at]]);
            let twin = earlier.clone().filter(|[one, other]| one.picture == other.picture).find(is_likely);
            twin.or_else(|| earlier.find(is_likely))
        };
        pairs.extend((1..children.len()).filter_map(pair));
    }
    pairs.into_iter().unique_by(|pair| pair.map(|child| child.id)).collect()
}

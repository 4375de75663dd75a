//! The changes that take back a teacher's last ones.

use crate::{Change, Records};

/// To be worked out before `changes` are applied. Adding and erasing a child cannot be taken back.
pub fn undoing(records: &Records, changes: &[Change]) -> Vec<Change> {
    let opposite = |change: &Change| match change {
        Change::Put(key, _) => {
            Some(Change::Put(key.clone(), records.value_at(key).cloned().unwrap_or_default()))
        }
        &Change::SetStudent { student, field, .. } => {
            let value = records.student(student)?.clone().field_mut(field).clone();
            Some(Change::SetStudent { student, field, value })
        }
        Change::SetSetting { student, key, .. } => {
            let value = records.student(*student)?.settings.get(key).cloned();
            Some(Change::SetSetting { student: *student, key: key.clone(), value })
        }
        Change::SaveList(list) => match records.list(&list.id) {
            Some(old) => Some(Change::SaveList(old.clone())),
            None => Some(Change::DeleteList(list.id.clone())),
        },
        _ => None,
    };
    changes.iter().filter_map(opposite).collect()
}

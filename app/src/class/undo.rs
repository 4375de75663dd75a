//! The changes that take back a teacher's last ones.

use store::{Change, Class, StudentField};

/// To be worked out before `changes` are applied. Adding and erasing a child cannot be taken back.
pub(crate) fn undoing(class: &Class, changes: &[Change]) -> Vec<Change> {
    let opposite = |change: &Change| match change {
        Change::PutDocument { kind, key, .. } | Change::RemoveDocument { kind, key } => {
            Some(match class.document(kind, key) {
                Some(old) => Change::put(kind, key, old.owner, &old.value),
                None => Change::remove(kind, key),
            })
        }
        &Change::SetStudent { student, field, .. } => {
            let old = class.student(student)?;
            let value = match field {
                StudentField::Name => &old.name,
                StudentField::Picture => &old.picture,
                StudentField::Group => &old.group,
                StudentField::RosterId => &old.roster_id,
            };
            Some(Change::SetStudent { student, field, value: value.clone() })
        }
        Change::SetSetting { student, key, .. } => {
            let value = class.student(*student)?.settings.get(key).cloned();
            Some(Change::SetSetting { student: *student, key: key.clone(), value })
        }
        Change::SaveList(list) => Some(
            class
                .list(&list.id)
                .cloned()
                .map_or_else(|| Change::DeleteList(list.id.clone()), Change::SaveList),
        ),
        _ => None,
    };
    changes.iter().filter_map(opposite).collect()
}

//! Bringing an erased child back from a file. Their old id stays erased on every computer, so they get a new one.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::{Records, Student};

/// Of the children in a `file` who are erased `here`: the new ids of those who come back, and those who are left out.
/// One who has come back before needs no asking for.
pub fn sort_out(
    here: &Records,
    file: &Records,
    is_wanted_back: impl Fn(&Student) -> bool,
) -> (BTreeMap<Uuid, Uuid>, Vec<Student>) {
    let (mut new_ids, mut left_out) = (BTreeMap::new(), Vec::new());
    for student in file.students().iter().filter(|student| here.is_erased(student.id)) {
        if is_wanted_back(student) || here.student(free_id(here, student.id)).is_some() {
            new_ids.extend(file.ids_of(student.id).into_iter().map(|id| (id, free_id(here, id))));
        } else {
            left_out.push(student.clone());
        }
    }
    (new_ids, left_out)
}

/// It follows from the old one, so that bringing a child back twice, or on two computers, makes one child.
fn free_id(records: &Records, mut id: Uuid) -> Uuid {
    while records.is_erased(id) {
        let digest = Sha256::digest(id.as_bytes());
        id = uuid::Builder::from_random_bytes(std::array::from_fn(|place| digest[place])).into_uuid();
    }
    id
}

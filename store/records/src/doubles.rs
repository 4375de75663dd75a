//! Children who may have been added twice, as happens when two computers begin to share.

use std::collections::BTreeMap;

use crate::{Records, Student, kinds};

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
    pairs
}

//! Children who may have been added twice, as happens when two computers begin to share.

use std::collections::BTreeMap;

use store::{Change, Class, Store, Student};
use uuid::Uuid;

use super::register;

const APART: &str = "different-children";

/// Namesakes whom no roster ids tell apart, and children with one roster id and part of a name in common.
pub(crate) fn likely(class: &Class) -> Vec<[&Student; 2]> {
    let id = |child: &'_ Student| child.roster_id.trim_start_matches('0').to_owned();
    let mut alike = BTreeMap::<_, Vec<&Student>>::new();
    for child in class.students() {
        alike.entry((child.name.to_lowercase(), String::new())).or_default().push(child);
        if !id(child).is_empty() {
            alike.entry((String::new(), id(child))).or_default().push(child);
        }
    }
    let is_likely = |[one, other]: &[&Student; 2]| {
        let (name, other_name) = (one.name.to_lowercase(), other.name.to_lowercase());
        (id(one).is_empty() || id(other).is_empty() || id(one) == id(other))
            && name.split(' ').any(|part| other_name.split(' ').any(|it| it == part))
            && class.document(APART, &key([one.id, other.id])).is_none()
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

fn key([one, other]: [Uuid; 2]) -> String {
    format!("{} {}", one.min(other), one.max(other))
}

pub(crate) fn telling_apart(pair: [Uuid; 2]) -> Change {
    Change::put(APART, key(pair), None, &true)
}

/// The child has left only if both had.
pub(crate) fn merge(store: &mut Store, kept: Uuid, other: Uuid) -> Result<(), store::Error> {
    let (class, pair) = (store.class(), [kept, other]);
    let left = Vec::from_iter(pair.into_iter().filter(|child| register::left_on(&class, *child).is_some()));
    if let [one] = left[..] {
        store.commit(&[register::leaving(one, None)])?;
    }
    store.merge_students(kept, other)
}

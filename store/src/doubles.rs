//! One child who was added twice. Both sets of records stay as they are, and a link makes them read as one, so work
//! that arrives later under either id still counts, and a release that knows no links loses nothing.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use uuid::Uuid;

use crate::error::Result;
use crate::format::{Key, Record};
use crate::{Change, Error, Store, Student, StudentField};

/// The kind of document. Its key is the other id, a space, and the id that is kept.
pub(crate) const LINK: &str = "same-child";

/// Every computer makes the very same record.
pub(crate) fn link(other: Uuid, kept: Uuid) -> Record {
    Record::new(
        Key::Document { kind: LINK.to_owned(), key: format!("{other} {kept}"), owner: None },
        0,
        &true,
    )
}

/// For each student who reads as another, that other. Links made on several computers may chain, fork or circle.
pub(crate) fn resolve(links: &[Record], exists: impl Fn(&Uuid) -> bool) -> BTreeMap<Uuid, Uuid> {
    let ends = |record: &Record| {
        let Key::Document { key, .. } = &record.key else { return None };
        let (other, kept) = key.split_once(' ').filter(|_| record.value() == Some(true))?;
        Uuid::try_parse(other).ok().zip(Uuid::try_parse(kept).ok())
    };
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

impl Store {
    /// Makes two students one, here and wherever this computer shares. They have the attempts and documents of both, and
    /// the details and settings of `kept` wherever it has any. Either id then finds them, and erases both.
    pub fn merge_students(&mut self, kept: Uuid, other: Uuid) -> Result<(), Error> {
        let find = |id| self.class.student(id).cloned().ok_or(Error::NoSuchStudent);
        let (mut kept, other) = (find(kept)?, find(other)?);
        if kept.id == other.id {
            return Ok(());
        }
        // Among linked students the later change wins, so these are made again, to both.
        let mut changes = Vec::new();
        for student in [other.id, kept.id] {
            let fields = StudentField::ALL.map(|field| (field, kept.field_mut(field).clone()));
            let fields = fields.into_iter().filter(|(_, value)| !value.is_empty());
            changes.extend(fields.map(|(field, value)| Change::SetStudent { student, field, value }));
            let disputed = kept.settings.iter().filter(|(key, _)| other.settings.contains_key(*key));
            changes.extend(disputed.map(|(key, value)| Change::SetSetting {
                student,
                key: key.clone(),
                value: Some(value.clone()),
            }));
        }
        changes.push(Change::put(LINK, format!("{} {}", other.id, kept.id), None, &true));
        self.commit(&changes)?;
        self.mending(Self::reload)
    }

    /// Links those who have the same roster id and the same name.
    pub(crate) fn link_doubles(&mut self) -> Result<()> {
        let mut same = HashMap::<_, BTreeSet<Uuid>>::new();
        for Student { id, name, roster_id, .. } in
            self.class.students().iter().filter(|it| !it.roster_id.is_empty())
        {
            same.entry((roster_id.trim_start_matches('0'), name.to_lowercase())).or_default().insert(*id);
        }
        let to_the_first = |ids: &BTreeSet<Uuid>| {
            let first = ids.first().copied().unwrap_or_default();
            Vec::from_iter(ids.iter().skip(1).map(|other| link(*other, first)))
        };
        let links = Vec::from_iter(same.values().flat_map(to_the_first));
        if links.is_empty() {
            return Ok(());
        }
        self.mending(|store| store.disk.save(links.clone(), false).and_then(|_| store.reload()))
    }
}

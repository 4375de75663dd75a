//! Storing the links that make two students one.

use records::doubles;
use records::merging::links;
use uuid::Uuid;

use crate::error::Result;
use crate::{Error, Store};

impl Store {
    /// Makes two students one, here and wherever this computer shares. Either id then finds them, and erases both.
    pub fn merge_students(&mut self, kept: Uuid, other: Uuid) -> Result<(), Error> {
        let find = |id| self.records.student(id).cloned().ok_or(Error::NoSuchStudent);
        let (kept, other) = (find(kept)?, find(other)?);
        if kept.id == other.id {
            return Ok(());
        }
        self.commit(&doubles::merging(&self.records, &kept, &other))?;
        self.mending(Self::reload)
    }

    /// Undoes a merge. What was done while the two were one stays with the one who was kept.
    pub fn separate_student(&mut self, other: Uuid) -> Result<(), Error> {
        let kept = self.records.student(other).ok_or(Error::NoSuchStudent)?.id;
        let links = self.scan(links::PREFIX)?;
        self.commit(&links::parting(&links, kept, other))?;
        self.mending(Self::reload)?;
        let child = self.records.student(other).filter(|child| child.id != kept);
        self.commit(&child.map(|child| doubles::as_before(&self.records, child)).unwrap_or_default())
    }

    pub(crate) fn link_doubles(&mut self) -> Result<()> {
        self.refresh()?;
        let links = links::certain(&self.records);
        if links.is_empty() {
            return Ok(());
        }
        self.merge(links, false)?;
        self.refresh()
    }
}

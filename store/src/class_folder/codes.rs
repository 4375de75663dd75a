//! A staff computer's codes and keys.

use records::{Change, Records, Student, register};
use sharing::{Bearer, Keys, Refusal};

use crate::error::Result;
use crate::{Error, Store};

#[derive(Clone, Debug, PartialEq)]
pub struct Codes {
    pub staff: String,
    pub classroom: String,
    /// Leavers have none.
    pub children: Vec<(Student, String)>,
}

impl Codes {
    pub fn of(&self, bearer: Bearer) -> Option<&str> {
        match bearer {
            Bearer::Staff => Some(&self.staff),
            Bearer::Classroom => Some(&self.classroom),
            Bearer::Card(id) => {
                self.children.iter().find(|(child, _)| child.id == id).map(|(_, code)| &**code)
            }
        }
    }
}

impl Store {
    /// A new one works once this computer has exchanged.
    pub fn codes(&mut self) -> Result<Codes, Error> {
        let ring = self.change_staff_keys(|_, _| {})?.ring;
        let code = |bearer| {
            let pass = ring.live_passes().find(|(_, pass)| pass.bearer == bearer);
            pass.and_then(|(_, pass)| pass.secret.clone()).map(|secret| secret.code).ok_or(Error::NotShared)
        };
        let cards = register::present(&self.records).map(|it| Ok((it.clone(), code(Bearer::Card(it.id))?)));
        let children = cards.collect::<Result<_>>()?;
        Ok(Codes { staff: code(Bearer::Staff)?, classroom: code(Bearer::Classroom)?, children })
    }

    /// Replaces a code, and every key that it gave.
    pub fn renew(&mut self, bearer: Bearer) -> Result<(), Error> {
        self.change_staff_keys(|keys, records| keys.renew(bearer, records)).map(drop)
    }

    /// Whatever `change` does, the keys are then brought into line with the register.
    pub(super) fn change_staff_keys(&mut self, change: impl FnOnce(&mut Keys, &Records)) -> Result<Keys> {
        self.staff_only()?;
        let mut keys = Keys::of(&self.records).ok_or(Error::NotShared)?;
        if keys.is_closed() {
            return Err(Refusal::CodeRenewed.into());
        }
        change(&mut keys, &self.records);
        keys.follow(&self.records);
        keys.keep_in(self)?;
        Ok(keys)
    }

    /// What to commit with an erasure, so that the child's keys go from the files when their records do.
    pub(crate) fn forgetting_keys(&self, changes: &[Change]) -> Vec<Change> {
        let Some(mut keys) = Keys::of(&self.records) else { return Vec::new() };
        keys.ring.erase(self.records.after(changes).erased().iter().copied());
        keys.saving().into()
    }
}

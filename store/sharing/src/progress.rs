//! How far the exchange has got. Losing this costs only one reading of the whole folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::Mark;
use crate::folder::{Look, Name};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub folder: PathBuf,
    pub pass: Uuid,
    /// What was done here before this point has been sent.
    pub sent: Mark,
    /// The files that have been read or written whole.
    pub seen: BTreeMap<Name, Seen>,
    /// The locks under which the folder has been found to have all that is held here.
    pub surveyed: BTreeSet<Uuid>,
    /// The lists, sounds and pictures that are under each lock.
    pub carried: BTreeMap<Uuid, BTreeSet<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    pub look: Look,
    pub signer: Uuid,
    /// Its signer has put its records in another file, so it will not be missed.
    pub is_replaced: bool,
}

impl Progress {
    pub(crate) fn see(&mut self, name: Name, look: Look, signer: Uuid) {
        self.seen.insert(name, Seen { look, signer, is_replaced: false });
    }
}

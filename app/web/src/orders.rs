//! What passes between the page and the worker that exchanges with the class folder.

use std::fmt;

use records::Exchanged;
use serde::{Deserialize, Serialize};
use sharing::Refusal;
use uuid::Uuid;

#[derive(Serialize, Deserialize)]
pub(crate) struct Order {
    pub site: String,
    /// A code to join with, before exchanging.
    pub code: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Report {
    pub outcome: Result<Exchanged, Trouble>,
    /// The child whose card the code was.
    pub card_of: Option<Uuid>,
    /// Whether the page must read the class again. An exchange that failed may have got part of the way.
    pub has_changed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Trouble {
    Refused(Refusal),
    StaffCode,
    Unreachable,
    Password,
    NoFolder,
    Forbidden,
    Storage,
}

impl Report {
    pub(crate) fn failing(trouble: Trouble) -> Self {
        Self { outcome: Err(trouble), card_of: None, has_changed: false }
    }
}

impl From<Refusal> for Trouble {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<idb::Error> for Trouble {
    fn from(_: idb::Error) -> Self {
        Self::Storage
    }
}

impl std::error::Error for Trouble {}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Refused(Refusal::NeedsStaffCode) => t!("trouble.has-homework"),
            Self::Refused(Refusal::WrongCode(advice)) => t!("trouble.wrong-code", advice = advice),
            Self::Refused(Refusal::NothingToOpen) | Self::NoFolder => t!("trouble.no-folder"),
            Self::Refused(refusal) => refusal.to_string(),
            Self::StaffCode => t!("trouble.staff-code"),
            Self::Unreachable => t!("trouble"),
            Self::Password => t!("trouble.password"),
            Self::Forbidden => t!("trouble.forbidden"),
            Self::Storage => t!("trouble.storage"),
        })
    }
}

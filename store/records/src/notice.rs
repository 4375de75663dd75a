//! What the teacher should be told about the stored data.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A file was damaged or missing, and has been made again from the other copy.
    Mended { file: PathBuf, set_aside: Option<PathBuf> },
    /// Both copies were harmed. `missing` is the least number of records lost, where that is known.
    Lost { kept: u64, missing: Option<u64> },
    /// The data can be read, but every save fails until the `cause` is put right.
    ReadOnly { cause: String },
    /// The keys of records that are intact, but have not the shape of their kind.
    WrongShape(Vec<String>),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mended { file, set_aside } => {
                let name = file.file_name().unwrap_or_default().display();
                write!(f, "“{name}” in the data folder was damaged or missing, and has been mended. ")?;
                write!(f, "Nothing was lost.")?;
                match set_aside {
                    Some(path) => write!(f, " The damaged copy is at {}.", path.display()),
                    None => Ok(()),
                }
            }
            Self::ReadOnly { cause } => {
                write!(f, "{cause} Until then, the records can be read and backed up.")
            }
            Self::WrongShape(keys) => write!(
                f,
                "Wordwren cannot read {} of its records, such as {}, and shows the rest. Nothing has been removed. If another computer has a newer Wordwren, update this one.",
                keys.len(),
                keys.first().map_or("", String::as_str)
            ),
            Self::Lost { kept, missing } => {
                write!(f, "Both copies of the data were damaged. Everything readable was kept ")?;
                match missing {
                    Some(1) => write!(f, "({kept} in all), but at least 1 record is lost. ")?,
                    Some(missing) => write!(f, "({kept} in all), but at least {missing} records are lost. ")?,
                    None => write!(f, "({kept} in all), but some records may be lost. ")?,
                }
                write!(
                    f,
                    "If you have a backup, restore it. Until then, or until this is dismissed, no backup replaces an older one."
                )
            }
        }
    }
}

/// What one exchange with the class folder did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchanged {
    /// Records that were news here.
    pub received: usize,
    pub sent: usize,
    /// Files that are half copied or damaged. They are read again each time.
    pub incomplete: usize,
    /// Files from a newer Wordwren, which are passed over.
    pub newer: usize,
    /// Files from before the folder was sealed, which anyone can read and this computer may not remove.
    pub readable: usize,
    /// Whether the `Records` are other than they were.
    pub has_changed: bool,
    pub hitch: Option<Hitch>,
}

/// Why nothing is shared until an adult acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hitch {
    NeedsCode,
    /// The code that this computer joined with has been replaced.
    Renewed,
    /// The class was shared before folders were sealed.
    NeedsUpgrade,
    AnotherClass,
}

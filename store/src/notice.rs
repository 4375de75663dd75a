//! What the teacher should be told about the stored data.

use std::fmt;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A file was damaged or missing, and has been made again from the other copy.
    Mended { file: PathBuf, set_aside: Option<PathBuf> },
    /// Both copies were harmed. `missing` is the least number of records lost, where that is known.
    Lost { kept: u64, missing: Option<u64> },
    /// The data can be read, but every save fails until the `cause` is put right.
    ReadOnly { cause: String },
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

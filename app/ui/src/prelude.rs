//! What screens are written with.

pub use std::fmt::Debug;
pub use std::path::PathBuf;
pub use std::time::Duration;

pub use devices::{Key, KeyName};
pub use jiff::civil::Date;
pub use records::{Change, Records, Student, Who, kinds, register};
pub use uuid::Uuid;

pub use crate::Failure;
pub use crate::audio::{Chime, letters};
pub use crate::scene::*;
pub use crate::session::{
    Activity, Aside, Between, BoxedScreen, Context, Door, Feature, FileRequest, Place, Saying, Screen, World,
};
pub use crate::settings::{Settings, access, settings_of};
pub use crate::wording::{Named, days_in_words, spoken_name};

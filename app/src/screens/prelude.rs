//! What screens are written with.

pub(super) use std::fmt::Debug;
pub(super) use std::path::PathBuf;
pub(super) use std::time::Duration;

pub(super) use devices::{Key, KeyName};
pub(super) use jiff::civil::Date;
pub(super) use store::{Change, Class, Student};
pub(super) use uuid::Uuid;

pub(super) use super::child::mascot_says;
pub(super) use crate::audio::{Chime, letters};
pub(super) use crate::class::{Who, register, settings_of};
pub(super) use crate::platform::files::FileRequest;
pub(super) use crate::scene::*;
pub(super) use crate::session::{
    Activity, AddedBy, Between, BoxedScreen, Context, Door, Feature, Place, Saying, Screen, Ui, World,
};
pub(super) use crate::settings::{Settings, access};

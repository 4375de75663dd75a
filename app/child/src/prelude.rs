//! What a child's screens are written with.

pub(crate) use devices::Method;
pub(crate) use itertools::Itertools;
pub(crate) use lessons::{Attempt, Word};
pub(crate) use records::{assignments, homework, lists, saying, testing};
pub(crate) use ui::prelude::*;
pub(crate) use ui::session::Pointer;
pub(crate) use ui::session::attempts::setup_of;
pub(crate) use ui::settings::display::{self, Look};
pub(crate) use ui::settings::{AnySetting, Chosen, Setting, speech};

pub(crate) use crate::play::animation::Animation;

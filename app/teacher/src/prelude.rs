//! What the teacher's screens are written with.

pub(crate) use std::collections::{BTreeSet, HashMap, HashSet};
pub(crate) use std::sync::Arc;

pub(crate) use jiff::ToSpan;
pub(crate) use lessons::{ListId, Word, WordList};
pub(crate) use records::assignments::{self, Assignment};
pub(crate) use records::dates::{self, Lean};
pub(crate) use records::kinds::Holder;
pub(crate) use records::{lists, saying};
pub(crate) use store::Store;
pub(crate) use ui::prelude::*;
pub(crate) use ui::settings::{AnySetting, Chosen};

pub(crate) use crate::jobs::{WithStore, files};
pub(crate) use crate::screens::parts::*;
pub(crate) use crate::screens::{DayEdit, Days, ListPicker, Picking, UndoStack};

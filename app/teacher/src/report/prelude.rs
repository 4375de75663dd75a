//! What the parts of a report are written with.

pub(crate) use std::cmp::Reverse;
pub(crate) use std::collections::BTreeMap;

pub(crate) use itertools::{Itertools, chain};
pub(crate) use jiff::civil::Date;
pub(crate) use lessons::progress::{Games, Summary, Try, WordProgress};
pub(crate) use lessons::reading::{Reading, Score, Tally, Time};
pub(crate) use lessons::review::Standing;
pub(crate) use serde_json::{Value, json};
pub(crate) use ui::scene::Tone;

pub(crate) use super::brief::Brief;
pub(crate) use super::document::*;
pub(crate) use super::json::each;
pub(crate) use super::pupil::Pupil;
pub(crate) use super::{Chapter, Child, InFull, Scope, commonest_first, wording};

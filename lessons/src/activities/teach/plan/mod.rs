//! Plans a sitting: something known, something new, and Spell last.

mod budget;
mod common;
mod demonstration;
mod group;
mod letters;
mod list;
mod practice;
mod review;
mod sentence;
mod unit;
mod words;

pub(super) use budget::Budget;
pub(super) use demonstration::demonstrated;
pub(super) use group::of_group;
pub(super) use letters::letters_met;
pub(super) use list::of_list;
pub(super) use review::of_review;
pub(super) use unit::of_unit;
pub(super) use words::Words;

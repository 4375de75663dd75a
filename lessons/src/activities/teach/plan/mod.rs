//! Plans a sitting: something known, something new, and Spell last.

mod budget;
mod list;
mod practice;
mod unit;

pub(super) use budget::Budget;
pub(super) use list::of_list;
pub(super) use unit::{instead_of_check, of_unit, probe};

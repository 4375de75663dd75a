//! From a pointing device's reports to one steady cursor.

pub(crate) mod calibration;
pub(crate) mod cursor;
pub(crate) mod echo;

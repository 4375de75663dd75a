//! Alphabet, for the teacher.

pub(super) mod report;
pub(super) mod sample;

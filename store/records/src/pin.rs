//! The teacher's PIN and an assistant's. They keep children out of the teacher's screens on one computer.

use crate::Change;
use crate::kinds::{self, Slot};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Adult {
    #[default]
    Teacher,
    /// Can neither erase nor export, nor change a PIN.
    Assistant,
}

impl Adult {
    /// It holds the hash.
    pub fn pin(self) -> Slot<String> {
        match self {
            Self::Teacher => kinds::teacher_pin::at(),
            Self::Assistant => kinds::assistant_pin::at(),
        }
    }

    /// An assistant's PIN means nothing without the teacher's, so it goes with that.
    pub fn removal(self) -> Vec<Change> {
        vec![self.pin().remove(), Self::Assistant.pin().remove()]
    }
}

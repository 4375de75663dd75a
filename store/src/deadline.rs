//! Cutting short a chore that can as well be done another time.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use crate::Error;
use crate::error::Result;

/// A moment that one thread sets for the work of another. Its clones share it.
#[derive(Clone, Debug, Default)]
pub struct Deadline(Arc<OnceLock<Instant>>);

impl Deadline {
    /// Only the first call counts.
    pub fn set_in(&self, time: Duration) {
        self.0.get_or_init(|| Instant::now() + time);
    }

    pub fn is_set(&self) -> bool {
        self.0.get().is_some()
    }

    pub(crate) fn heed(&self) -> Result<()> {
        if self.0.get().is_some_and(|moment| Instant::now() >= *moment) { Err(Error::Closed) } else { Ok(()) }
    }
}

//! The error that a screen shows and a command prints.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

/// `?` makes one from any error. It can be cloned, as a screen's messages must be.
#[derive(Clone, Debug)]
pub enum Failure {
    /// Wordwren will not do it, for the reason that [`refusal!`](crate::refusal) has worded.
    Refused(String),
    Caused(Arc<dyn Error + Send + Sync>),
}

/// As [`t!`](crate::t), for a message that says why something was not done.
#[macro_export]
macro_rules! refusal {
    ($($message:tt)+) => { $crate::Failure::Refused($crate::t!($($message)+)) };
}

impl<E: Error + Send + Sync + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Caused(Arc::new(error))
    }
}

impl From<Failure> for Box<dyn Error + Send + Sync> {
    fn from(failure: Failure) -> Self {
        failure.to_string().into()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(reason) => out.write_str(reason),
            Self::Caused(error) => error.fmt(out),
        }
    }
}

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
            Self::Caused(error) => out.write_str(&without_error_numbers(&error.to_string())),
        }
    }
}

/// The system's own words end in a number that means nothing to a teacher.
fn without_error_numbers(words: &str) -> String {
    let mut pieces = words.split(" (os error ");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once(')').map_or(piece, |(_, after)| after));
    String::from_iter([first].into_iter().chain(rest))
        .replace("No such file or directory", &crate::t!("no-such-path"))
}

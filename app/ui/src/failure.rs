//! The error that a screen shows and a command prints.

use std::error::Error;
use std::sync::Arc;
use std::{fmt, io};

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
            Self::Caused(error) => out.write_str(&in_plain_words(error.as_ref())),
        }
    }
}

/// The system's own words for a missing file are puzzling, and all of them end in a number that means nothing.
fn in_plain_words(error: &(dyn Error + 'static)) -> String {
    let mut words = error.to_string();
    let causes = std::iter::successors(Some(error), |&cause| cause.source());
    for cause in causes.filter_map(|cause| cause.downcast_ref::<io::Error>()) {
        if cause.kind() == io::ErrorKind::NotFound {
            words = words.replace(&cause.to_string(), &crate::t!("no-such-path"));
        } else if let Some(number) = cause.raw_os_error() {
            words = words.replace(&format!(" (os error {number})"), "");
        }
    }
    words
}

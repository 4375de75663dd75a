//! The figures of a progress report, worked out from attempts.

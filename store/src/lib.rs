//! What Wordwren remembers.

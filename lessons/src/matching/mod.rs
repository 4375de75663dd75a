//! Marking a typed answer against the accepted ones.

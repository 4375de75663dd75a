//! The embedded dictionary, and the words that are never shown.

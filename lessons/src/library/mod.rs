//! The built-in word lists.

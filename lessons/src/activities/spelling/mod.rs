//! Spelling: a word, entered letter by letter.

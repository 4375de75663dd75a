//! Alphabet: A to Z against the clock.

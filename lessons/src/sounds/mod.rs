//! How words are said, and which letters spell which sound.
//!
//! ```
//! use wordwren_lessons::sounds::Split;
//! use wordwren_lessons::{Variety, Word};
//!
//! let split = |word| Split::of(&Word::new(word), Variety::British).map(|split| split.to_string());
//! assert_eq!(split("night").unwrap(), "n igh t");
//! assert_eq!(split("cake").unwrap(), "c a_e k");
//! assert_eq!(split("blorft"), None);
//! ```

mod align;
mod endings;
mod lexicon;
mod pronunciation;
mod readings;
mod sound;
mod spellings;
mod split;
#[cfg(test)]
mod tests;

pub(crate) use endings::bases;
pub use lexicon::homophones;
pub use pronunciation::{Pronunciation, Stress};
pub use readings::readings_in_doubt;
pub use sound::Sound;
pub(crate) use spellings::ways_to_spell;
pub use split::{Grapheme, Split, SplitError};

//! The set of dice that boards are rolled from.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Board, CELLS};
use crate::Chance;

const FACES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("a set is 16 dice, but this has {0}")]
    Count(usize),
    #[error("a die has six faces, but die {die} has {faces}")]
    Faces { die: usize, faces: usize },
    #[error("a face is a letter from a to z, but die {die} has {face:?}")]
    NotALetter { die: usize, face: char },
}

/// Written as sixteen groups of six letters, with `q` for Qu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dice([[u8; FACES]; CELLS]);

impl Dice {
    /// Reads one die from each item. Errors number the dice from 1.
    pub fn from_faces(dice: &[impl AsRef<str>]) -> Result<Self, DiceError> {
        let read = dice.iter().zip(1..).map(|(faces, die)| read_die(faces.as_ref(), die));
        read.collect::<Result<Vec<_>, _>>()?.try_into().map(Self).map_err(|_| DiceError::Count(dice.len()))
    }

    /// The six letters of each die.
    pub fn faces(&self) -> Vec<String> {
        self.0.iter().map(|die| String::from_utf8_lossy(die).into_owned()).collect()
    }

    /// Shakes every die into a cell. The board is not screened: see [`deal`](super::deal()).
    pub fn roll(&self, chance: &mut Chance) -> Board {
        let mut letters = self.0.map(|die| die[chance.random_range(0..FACES)]);
        letters.shuffle(chance);
        Board(letters)
    }
}

fn read_die(text: &str, die: usize) -> Result<[u8; FACES], DiceError> {
    let mut faces: String = text.split_whitespace().collect();
    if let Some(face) = faces.chars().find(|c| !c.is_ascii_alphabetic()) {
        return Err(DiceError::NotALetter { die, face });
    }
    faces.make_ascii_lowercase();
    // Six letters are six faces, even with a U after the Q. More may be a die with "Qu" written out.
    if faces.len() > FACES {
        faces = faces.replace("qu", "q");
    }
    faces.as_bytes().try_into().map_err(|_| DiceError::Faces { die, faces: faces.len() })
}

impl Default for Dice {
    /// Letters about as frequent as in children's words. Five dice are all vowels, so no roll is without.
    fn default() -> Self {
        let dice = [
            b"aaeeio", b"aeeiou", b"aaeioo", b"aeeiou", b"aeeiao", b"bcdmpt", b"dlnrst", b"dlnrst",
            b"hlnrst", b"cgmprw", b"bfhkpw", b"eyhnst", b"dglmrt", b"efnsvy", b"ekotwr", b"jqxzel",
        ];
        Self(dice.map(|die| *die))
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let dice = text.split(|c: char| c.is_whitespace() || c == ',').filter(|die| !die.is_empty());
        Self::from_faces(&dice.collect::<Vec<_>>())
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.faces().join(" "))
    }
}

impl TryFrom<String> for Dice {
    type Error = DiceError;

    fn try_from(text: String) -> Result<Self, DiceError> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}

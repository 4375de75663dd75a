//! Tells a wrong pick that may be the hand's from one that is the speller's.

mod pointing;
mod scanning;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::patterns::are_often_confused;
use crate::task::DONE;
use crate::writing::Board;
use crate::{Attempt, Pick};

/// Seconds in which a second press is too quick to have been a fresh decision.
const BOUNCE_WITHIN: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SlipKind {
    /// The press fell just after the wanted key or row went dark.
    Late,
    /// The press fell just before it lit up.
    Early,
    Bounce,
    Neighbour,
}

impl SlipKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Late => "late",
            Self::Early => "early",
            Self::Bounce => "bounce",
            Self::Neighbour => "neighbour",
        }
    }
}

/// A possible access slip. It is a flag for a teacher to judge, and never changes the raw score.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Slip {
    /// Its place in [`Attempt::picks`].
    pub pick: usize,
    /// A letter, `done` or `delete`.
    pub picked: String,
    /// Empty where the pick was simply one too many, or Done was wanted.
    pub wanted: String,
    pub kind: SlipKind,
    /// How late or early the press was, or how soon the bounce came. Zero for a neighbour.
    pub seconds: f32,
    /// The teacher says that it was a spelling error after all.
    pub overruled: bool,
}

/// The slips that a teacher has judged to be spelling errors, each as its attempt and its pick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overruled(BTreeSet<(Uuid, usize)>);

impl Overruled {
    pub fn contains(&self, attempt: Uuid, pick: usize) -> bool {
        self.0.contains(&(attempt, pick))
    }
}

impl FromIterator<(Uuid, usize)> for Overruled {
    fn from_iter<I: IntoIterator<Item = (Uuid, usize)>>(slips: I) -> Self {
        Self(slips.into_iter().collect())
    }
}

/// A wrong pick, and what is known of the letters that should have come.
pub(crate) struct WrongPick<'a> {
    pub(crate) index: usize,
    /// `None` once the word is whole.
    pub(crate) wanted: Option<&'a str>,
    /// The letter after that. Picking it looks just like leaving one out.
    pub(crate) following: Option<&'a str>,
}

impl WrongPick<'_> {
    /// With no timing to go by, a likely spelling error is taken to be one. So is stopping short, as beginners do.
    fn is_likely_spelling(&self, picked: &str) -> bool {
        let is_confused = self.wanted.is_some_and(|wanted| are_often_confused(wanted, picked));
        is_confused || self.following == Some(picked) || picked == DONE
    }
}

/// What was found, and whether the pick was made over and above those that the child meant.
struct Finding {
    kind: SlipKind,
    seconds: f32,
    is_extra: bool,
}

impl Finding {
    const NEIGHBOUR: Self = Self::instead(SlipKind::Neighbour, 0.0);

    const fn instead(kind: SlipKind, seconds: f32) -> Self {
        Self { kind, seconds, is_extra: false }
    }

    fn extra_press(seconds: f32) -> Self {
        Self { kind: SlipKind::Bounce, seconds, is_extra: true }
    }
}

pub(crate) fn slip(attempt: &Attempt, board: &Board, wrong: &WrongPick) -> Option<Slip> {
    // An adult's hand tells nothing of the child's.
    let pick = attempt.picks.get(wrong.index).filter(|pick| attempt.is_own_way(pick))?;
    let find = if attempt.access == "scan" { scanning::find } else { pointing::find };
    let Finding { kind, seconds, is_extra } = find(attempt, board, wrong)?;
    let wanted = wrong.wanted.filter(|_| !is_extra).unwrap_or_default().to_owned();
    Some(Slip { pick: wrong.index, picked: pick.key.clone(), wanted, kind, seconds, overruled: false })
}

/// As [`slip`], for a pick from one row of choices. Each of those is a likely error, so only its timing can excuse it.
pub(crate) fn among_choices(picks: &[Pick], index: usize, row: &[&str], wanted: &str) -> Option<Slip> {
    let pick = picks.get(index)?;
    let place = |key: &str| row.iter().position(|other| *other == key);
    // A second press takes the same choice again, or whatever the scan lights first.
    let is_echo = |before: &&Pick| before.key == pick.key || (pick.steps == 1 && place(&pick.key) == Some(0));
    let gap = picks[..index].last().filter(is_echo).map(|before| pick.at - before.at);
    let Finding { kind, seconds, is_extra } = match (gap, pick.presses.last()) {
        (Some(gap), _) if gap < BOUNCE_WITHIN => Finding::extra_press(gap),
        (_, Some(press)) if press.of > 0.0 => scanning::beside(place(&pick.key)?, place(wanted)?, *press)?,
        _ => return None,
    };
    let wanted = if is_extra { String::new() } else { wanted.to_owned() };
    Some(Slip { pick: index, picked: pick.key.clone(), wanted, kind, seconds, overruled: false })
}

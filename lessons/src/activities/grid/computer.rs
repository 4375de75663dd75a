//! Which of a board's words the computer plays.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::Chance;
use crate::dictionary::Tier;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Three everyday words of three letters.
    #[default]
    Gentle,
    /// Six everyday words of up to four letters.
    Easy,
    /// Twelve everyday words of up to five letters.
    Medium,
    /// Twenty-five common words.
    Hard,
    /// Every common word.
    Expert,
    /// Every word in the dictionary.
    Champion,
}

impl Level {
    /// The computer's words, the longest first.
    pub(super) fn choose(self, words: &[(String, Tier)], chance: &mut Chance) -> Vec<String> {
        let any = usize::MAX;
        let (most, longest, rarest) = match self {
            Self::Gentle => (3, 3, Tier::Everyday),
            Self::Easy => (6, 4, Tier::Everyday),
            Self::Medium => (12, 5, Tier::Everyday),
            Self::Hard => (25, any, Tier::Common),
            Self::Expert => (any, any, Tier::Common),
            Self::Champion => (any, any, Tier::Rare),
        };
        // A board short of the easiest words makes up the number with common ones.
        let mut known: Vec<_> = words.iter().filter(|(_, tier)| *tier <= rarest.max(Tier::Common)).collect();
        known.shuffle(chance);
        known.sort_by_key(|(word, tier)| (word.len().max(longest), *tier > rarest));
        let mut chosen: Vec<String> = known.into_iter().take(most).map(|(word, _)| word.clone()).collect();
        chosen.sort_by(|a, b| b.len().cmp(&a.len()).then_with(|| a.cmp(b)));
        chosen
    }
}

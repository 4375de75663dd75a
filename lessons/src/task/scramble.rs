//! Scramble: the word's letters are shown out of order, and only the next one is taken.

use rand::seq::SliceRandom;

use super::{Check, Mode, Offers, Proof, Says, Shows, Task, whole_board};
use crate::writing::letters;
use crate::{Chance, Variety, dictionary};

const SHUFFLES: usize = 200;

impl Task {
    pub const SCRAMBLE: Self = Self {
        name: "scramble",
        shows: Shows::Jumble,
        says: Says::Word,
        offers: Offers::Keys,
        keys: whole_board,
        check: Check::EachKey,
        proves: Proof::Practice,
        mode: Mode::Scramble,
    };
}

/// The same letters in another order that spells nothing rude and, if it can, no other word. Failing both, the word.
/// Spaces stay where they are, since one at either end could not be seen.
pub(crate) fn scramble(word: &str, chance: &mut Chance) -> String {
    let (original, folded) = (letters::split(word), letters::fold(word));
    let mut movable: Vec<&str> =
        original.iter().map(String::as_str).filter(|&letter| letter != " ").collect();
    let mut last_resort = None;
    for _ in 0..SHUFFLES {
        movable.shuffle(chance);
        let mut next = movable.iter().copied();
        let in_place_of = |letter: &String| if letter == " " { Some(" ") } else { next.next() };
        let jumble: String = original.iter().filter_map(in_place_of).collect();
        if letters::fold(&jumble) != folded && !dictionary::contains_rude(&jumble) {
            if !is_a_word(&jumble) {
                return jumble;
            }
            last_resort = Some(jumble);
        }
    }
    last_resort.unwrap_or_else(|| original.concat())
}

fn is_a_word(text: &str) -> bool {
    let entries = [Variety::British, Variety::American].map(|variety| dictionary::look_up(text, variety));
    entries.into_iter().flatten().any(|entry| entry.kind != dictionary::Kind::Abbreviation)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_scramble_has_the_same_letters_in_a_new_and_decent_order() {
        let sorted = |text: &str| {
            let mut letters = letters::split(text);
            letters.sort();
            letters
        };
        let mut chance = Chance::seed_from_u64(1);
        for word in ["at", "this", "ears", "parc", "Eel", "ice cream", "café"].repeat(40) {
            let jumble = scramble(word, &mut chance);
            assert_ne!(jumble.to_lowercase(), word.to_lowercase());
            assert_eq!((sorted(&jumble), jumble.trim()), (sorted(word), jumble.as_str()));
            assert!(!["shit", "arse", "crap"].contains(&jumble.as_str()));
        }
    }

    #[test]
    fn a_scramble_is_another_word_only_where_it_can_be_nothing_else() {
        let mut chance = Chance::seed_from_u64(1);
        for word in ["cat", "stop", "was", "least"].repeat(40) {
            let jumble = scramble(word, &mut chance);
            assert!(
                !["act", "pots", "tops", "spot", "post", "saw", "steal", "stale"].contains(&jumble.as_str())
            );
        }
        assert_eq!(scramble("on", &mut chance), "no");
    }

    #[test]
    fn a_word_with_no_other_order_stays_as_it_is() {
        for word in ["I", "zzz"] {
            assert_eq!(scramble(word, &mut Chance::seed_from_u64(1)), word);
        }
    }
}

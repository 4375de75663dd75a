//! Help that grows by itself, where each letter is checked.

use super::Sitting;
use crate::reading::are_often_confused;
use crate::reading::slips::{self, WrongPick};
use crate::task::enters_letters;
use crate::writing::letters;
use crate::{Attempt, Setup};

const KEYS_AFTER_A_MISS: usize = 3;
/// Any more, and a child whose every press looks like a slip would get no help.
const SLIPS_FORGIVEN: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Nudge {
    /// The key that is wanted.
    pub next: String,
    /// The keys to choose from, that one among them. After a second miss it is the only one.
    pub keys: Vec<String>,
}

impl Sitting {
    /// The help due after misses at the next letter. `access` and `setup` tell a likely slip from a miss.
    pub fn nudge(&self, access: &str, setup: &Setup) -> Option<Nudge> {
        let asking = self.state.asking.as_ref()?;
        let tries =
            asking.picks.iter().enumerate().filter(|(_, pick)| enters_letters(&pick.key, &self.board));
        let refused = Vec::from_iter(tries.rev().take_while(|(_, pick)| pick.refused));
        let next = letters::fold(&refused.first().and_then(|_| self.next_unit(asking))?);
        let rest = letters::split(&letters::fold(&self.words[asking.slot].text));
        let rest = rest.get(letters::count(&asking.entry) + 1..).unwrap_or_default();

        let (access, setup, picks) = (access.to_owned(), setup.clone(), asking.picks.clone());
        let attempt = Attempt { access, setup, picks, ..Attempt::default() };
        let following = rest.first().map(String::as_str);
        let is_slip =
            |index| slips::slip(&attempt, &self.board, &WrongPick { index, wanted: Some(&next), following });
        let forgiven = refused.iter().filter_map(|(index, _)| is_slip(*index)).take(SLIPS_FORGIVEN).count();
        let count = match refused.len() - forgiven {
            0 => return None,
            1 => KEYS_AFTER_A_MISS,
            _ => 1,
        };
        let mut keys = Vec::from_iter(self.board.rows().flatten().map(str::to_owned));
        keys.retain(|key| refused.iter().all(|(_, pick)| pick.key != *key || *key == next));
        keys.sort_by_key(|key| (*key != next, !rest.contains(key), !are_often_confused(&next, key)));
        keys.truncate(count);
        Some(Nudge { next, keys })
    }
}

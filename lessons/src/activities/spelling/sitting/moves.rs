//! What a child can do to the word being spelt.

use std::time::Duration;

use super::state::{Asking, Phase};
use super::{Effect, Sitting};
use crate::Pick;
use crate::task::{CAPITAL, COVER, Check, DELETE, DONE, Help, enters_letters};
use crate::writing::letters;

/// Longer than any entry of a list, so that reaching it tells nothing about the word.
const MOST_LETTERS: usize = 120;
/// A hand resting on a keyboard must not grow a record without end.
const MOST_PICKS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// One unit: a letter, or several such as `sh`.
    Letter(String),
    Delete,
    /// Makes the next letter a capital, or stops it being one.
    Capital,
    Done,
    /// The child has looked for long enough.
    Cover,
    Help(Help),
}

impl Move {
    fn key(&self) -> String {
        match self {
            Self::Letter(letter) => letters::fold(letter),
            Self::Delete => DELETE.into(),
            Self::Capital => CAPITAL.into(),
            Self::Done => DONE.into(),
            Self::Cover => COVER.into(),
            Self::Help(help) => help.name().into(),
        }
    }
}

impl Sitting {
    /// Whether a move belongs on the screen now. The answer never depends on a hidden word.
    pub fn offers(&self, wanted: &Move) -> bool {
        let Some(asking) = &self.state.asking else { return false };
        let options = &self.state.options;
        let writing = self.is_writing();
        match wanted {
            Move::Letter(_) => writing,
            Move::Delete | Move::Done => writing && asking.task.check == Check::WhenDone,
            Move::Capital => writing && options.capitals,
            Move::Cover => asking.phase == Phase::Looking { seconds: None },
            Move::Help(Help::SayAgain | Help::Skip) => true,
            Move::Help(Help::ShowMe) => writing && !options.test,
            Move::Help(Help::Picture) => asking.phase == Phase::Covered && self.has_pictures && !options.test,
        }
    }

    /// Makes a move. `pick` tells how it was selected; its key, time and refusal are filled in here.
    pub fn play(&mut self, chosen: Move, pick: Pick, now: Duration) -> Vec<Effect> {
        let mut effects = self.tick(now);
        if self.is_resting() || !self.offers(&chosen) || !self.means_something(&chosen) {
            return effects;
        }
        let Some(mut asking) = self.state.asking.take() else { return effects };
        let effect = self.change(&mut asking, &chosen);
        let placed = matches!(effect, Some(Effect::Placed(_)));
        if asking.picks.len() < MOST_PICKS {
            let refused = matches!(effect, Some(Effect::Refused(_)));
            asking.picks.push(Pick { key: chosen.key(), at: asking.elapsed.as_secs_f32(), refused, ..pick });
        }
        effects.extend(effect);
        let spelt = placed && self.still_wanted(&asking).is_some_and(|rest| rest.is_empty());
        if spelt || matches!(chosen, Move::Done | Move::Help(Help::Skip)) {
            self.end_word(asking, &mut effects);
        } else {
            self.state.asking = Some(asking);
        }
        effects
    }

    /// Done on an empty entry is the second hit of a double press, and a stray symbol is no letter.
    fn means_something(&self, chosen: &Move) -> bool {
        let entered = self.state.asking.as_ref().map_or(0, |asking| letters::count(&asking.entry));
        match chosen {
            Move::Delete | Move::Done => entered > 0,
            Move::Letter(letter) => {
                let key = letters::fold(letter);
                let typed = letters::split(&key);
                let is_writing = typed.iter().all(|letter| letter.starts_with(char::is_alphabetic))
                    && enters_letters(&key, &self.board);
                (entered + 1..=MOST_LETTERS).contains(&(entered + typed.len()))
                    && (is_writing || self.board.position(&key).is_some())
            }
            _ => true,
        }
    }

    fn change(&self, asking: &mut Asking, chosen: &Move) -> Option<Effect> {
        match chosen {
            Move::Letter(letter) => return Some(self.enter(asking, letter)),
            Move::Delete => return asking.entry.pop().map(Effect::Deleted),
            Move::Help(help) => return self.give(asking, *help),
            Move::Cover => {
                asking.phase = Phase::Covered;
                return Some(Effect::Covered);
            }
            Move::Capital => asking.capital_next = !asking.capital_next,
            Move::Done => {}
        }
        None
    }

    fn enter(&self, asking: &mut Asking, letter: &str) -> Effect {
        let mut letter = letters::tidy(letter);
        if std::mem::take(&mut asking.capital_next) {
            let mut each = letters::split(&letter).into_iter();
            letter = each.next().map(|first| letters::capitals(&first)).into_iter().chain(each).collect();
        }
        if let Some(rest) = self.still_wanted(asking) {
            let as_written: String = rest.into_iter().take(letters::count(&[&letter])).collect();
            let form = if self.state.options.capitals { letters::tidy } else { letters::fold };
            if form(&as_written) != form(&letter) {
                return Effect::Refused(letter);
            }
            letter = as_written;
        }
        asking.peeking = false;
        asking.entry.push(letter.clone());
        Effect::Placed(letter)
    }

    fn give(&self, asking: &mut Asking, help: Help) -> Option<Effect> {
        if asking.help.len() < MOST_PICKS || !asking.help.iter().any(|name| name == help.name()) {
            asking.help.push(help.name().into());
        }
        match help {
            Help::SayAgain => return Some(self.ask_effect(asking, true)),
            Help::ShowMe => {
                asking.peeking = true;
                let word = self.words[asking.slot].clone();
                return Some(Effect::Shown { word, next: self.next_unit(asking) });
            }
            Help::Picture => asking.picture_shown = true,
            Help::Skip => {}
        }
        None
    }

    /// The letters that are still to come, where each key is checked.
    fn still_wanted(&self, asking: &Asking) -> Option<Vec<String>> {
        let word =
            (asking.task.check == Check::EachKey).then(|| letters::split(&self.words[asking.slot].text))?;
        Some(word.into_iter().skip(letters::count(&asking.entry)).collect())
    }

    /// What the best next key enters, as the word writes it.
    pub(super) fn next_unit(&self, asking: &Asking) -> Option<String> {
        let rest = self.still_wanted(asking)?;
        let folded = letters::fold(&rest.concat());
        let key = *self.board.split(&folded).first()?;
        Some(rest.into_iter().take(letters::count(&[key])).collect())
    }
}

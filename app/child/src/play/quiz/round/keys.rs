//! What a keyboard does at each stage.

use lessons::activities::quiz::{Answer, BETS, Category, Challenge, Move, Stage};

use super::super::keyboard::typed;
use super::{Message, Round};
use crate::prelude::*;

impl Round {
    pub(super) fn messages_for(&self, key: &Key, has_quick_keys: bool) -> Vec<Message> {
        let letter = typed(key).next().filter(|_| has_quick_keys).map(|letter| letter.to_ascii_lowercase());
        let place_in = |keys: &str| letter.and_then(|letter| keys.find(letter));
        let message = match (self.game.stage(), key.name) {
            // A held Enter must not hand in an answer and then sweep its marking away.
            (_, KeyName::Enter) if key.repeat => None,
            (_, KeyName::Enter) if self.rest.is_some() => Some(Message::CarryOn),
            _ if self.rest.is_some() => None,
            (Stage::Choosing, _) => {
                let bet = place_in("12345").filter(|_| self.game.player().options.bets);
                bet.map(|at| Message::Bet(BETS[at]))
                    .or(place_in("abcd").map(|at| Message::Category(Category::ALL[at])))
            }
            (Stage::Asking(_), KeyName::Enter) => Some(Message::Play(Move::Done)),
            (Stage::Asking(asking), _) => match &asking.answer {
                Answer::Typed { .. } => {
                    return typed(key).map(|letter| Message::Play(Move::Type(letter))).collect();
                }
                Answer::Chosen { choices, .. } => place_in("abcd")
                    .or(place_in("1234"))
                    .filter(|at| *at < choices.len())
                    .map(|at| Message::Play(Move::Pick(at))),
            },
            (Stage::Marked(marked), KeyName::Function(10)) if marked.allows(Challenge::Discarded) => {
                Some(Message::Challenge(true))
            }
            (Stage::Marked(_), KeyName::Enter) if !self.is_challenging => Some(Message::Play(Move::Next)),
            (Stage::Over, KeyName::Enter) => Some(Message::TopTen),
            _ => None,
        };
        message.into_iter().collect()
    }
}

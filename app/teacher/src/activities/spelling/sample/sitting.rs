//! A simulated child at a real spelling sitting.

use std::time::Duration;

use lessons::activities::spelling::{Effect, Move, Sitting};
use lessons::task::{Check, Help};
use lessons::writing::letters;
use lessons::{Attempt, Pick};
use rand::RngExt;

use super::speller::Speller;
use crate::sample::Hand;

/// How often a child who sees a letter that they did not mean takes it off again.
const NOTICES_SLIP: f64 = 0.5;
const ASKS_AGAIN: f64 = 0.06;
const ASKS_TO_SEE: f64 = 0.02;

/// An attempt, with what only a simulation can know about it.
#[cfg_attr(not(test), expect(dead_code, reason = "only the test of slip flags needs the truth"))]
pub(super) struct Observed {
    pub attempt: Attempt,
    pub ended: Duration,
    /// Picks of a letter, Done or Delete that were neither meant nor right.
    pub slips: Vec<usize>,
    /// The child meant a wrong spelling.
    pub misspelt: bool,
    /// Picks that went just where the child meant them to.
    pub meant: Vec<usize>,
    /// Every move, with how and when it was made.
    pub moves: Vec<(Move, Pick, Duration)>,
}

pub(super) fn sit(mut sitting: Sitting, hand: &mut Hand, speller: &mut Speller) -> Vec<Observed> {
    let mut keys: Vec<Vec<Move>> =
        sitting.board().rows().map(|row| row.map(|letter| Move::Letter(letter.into())).collect()).collect();
    keys.push(vec![Move::Done, Move::Delete]);
    keys.push(vec![Move::Help(Help::SayAgain), Move::Help(Help::ShowMe)]);
    let mut observed = Vec::new();
    while let Some(Effect::Ask { word, turn, .. }) = sitting.ask() {
        if sitting.offers(&Move::Cover) {
            hand.wait(4.0);
            sitting.play(Move::Cover, Default::default(), hand.now());
        }
        hand.face(keys.iter().map(Vec::len));
        let word = letters::fold(&word.text);
        let mut spelling = speller.spell(&word, sitting.task(), turn, &mut hand.chance);
        let mut plan = Vec::new();
        if sitting.task().check == Check::WhenDone {
            plan.extend(hand.chance.random_bool(ASKS_AGAIN).then_some(Move::Help(Help::SayAgain)));
            if sitting.offers(&Move::Help(Help::ShowMe)) && hand.chance.random_bool(ASKS_TO_SEE) {
                plan.push(Move::Help(Help::ShowMe));
                spelling.clone_from(&word);
            }
        }
        let (word, spelling) = (letters::split(&word), letters::split(&spelling));
        observed.extend(write(&mut sitting, hand, &keys, plan, &word, spelling));
    }
    observed
}

/// Makes the moves of `plan`, which is read from its end, and then spells.
fn write(
    sitting: &mut Sitting,
    hand: &mut Hand,
    keys: &[Vec<Move>],
    mut plan: Vec<Move>,
    word: &[String],
    mut spelling: Vec<String>,
) -> Option<Observed> {
    let misspelt = spelling != word;
    let (mut slips, mut meant, mut picks_kept) = (Vec::new(), Vec::new(), 0);
    let mut moves = Vec::new();
    loop {
        let view = sitting.view()?;
        let (at, checked) = (view.entry.len(), sitting.task().check == Check::EachKey);
        let next = spelling.get(at).or(word.get(at).filter(|_| checked)).cloned().map(Move::Letter);
        let wanted = plan.pop().or(next).unwrap_or(Move::Done);
        let place =
            |(row, keys): (usize, &Vec<Move>)| Some((row, keys.iter().position(|key| *key == wanted)?));
        let ((row, column), pick) = hand.choose(keys.iter().enumerate().find_map(place)?);
        let chosen = &keys[row][column];
        // The activity keeps no pick for a control that did nothing.
        if sitting.offers(chosen) && (at > 0 || !matches!(chosen, Move::Done | Move::Delete)) {
            let right = word.get(at).cloned().map_or(Move::Done, Move::Letter);
            if *chosen == wanted {
                meant.push(picks_kept);
            } else if *chosen != right && !matches!(chosen, Move::Help(_)) {
                slips.push(picks_kept);
                let was_finishing = !matches!(wanted, Move::Letter(_));
                let is_in_word = !checked && matches!(chosen, Move::Letter(_));
                if is_in_word && (was_finishing || hand.chance.random_bool(NOTICES_SLIP)) {
                    plan.push(Move::Delete);
                }
            }
            picks_kept += 1;
        }
        moves.push((chosen.clone(), pick.clone(), hand.now()));
        for effect in sitting.play(chosen.clone(), pick, hand.now()) {
            match effect {
                // A refusal sends the child back to look at the word.
                Effect::Refused(_) => spelling = word.to_vec(),
                Effect::Record(attempt) => {
                    let first = attempt.picks.len() - picks_kept;
                    let [slips, meant] =
                        [slips, meant].map(|nths| nths.into_iter().map(|nth| first + nth).collect());
                    let ended = hand.now();
                    return Some(Observed { attempt: *attempt, ended, slips, misspelt, meant, moves });
                }
                _ => {}
            }
        }
    }
}

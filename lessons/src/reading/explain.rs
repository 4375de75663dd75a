//! One spelling attempt, read closely: its slips set apart, and its errors named.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::slips::{self, Slip, SlipKind, WrongPick};
use super::{Overruled, Pattern, Score, Tally, meant, patterns};
use crate::diagnosis::{Cause, Diagnosis};
use crate::task::{Check, DELETE, Detail, FEW_KEYS, Help, enters_letters};
use crate::writing::{self, letters};
use crate::{Attempt, Pick, Variety, Word, dictionary, matching};

#[derive(Clone, Debug)]
pub struct Reading<'a> {
    pub attempt: &'a Attempt,
    pub detail: &'a Detail,
    pub letter_sequences: Tally,
    /// Those that the teacher has overruled are still listed.
    pub slips: Vec<Slip>,
    /// It was right, or every wrong pick in it is a possible slip.
    pub right_without_slips: bool,
    /// What is wrong with the spelling once the slips are undone.
    pub patterns: BTreeSet<Pattern>,
}

impl<'a> Reading<'a> {
    pub fn new(attempt: &'a Attempt, detail: &'a Detail, overruled: &Overruled) -> Self {
        let letter_sequences = if attempt.target == attempt.entered && attempt.target.is_ascii() {
            Tally::new(attempt.target.len() + 1, attempt.target.len() + 1)
        } else {
            let sequences = writing::letter_sequences(&attempt.target, &attempt.entered);
            Tally::new(sequences.correct, sequences.possible)
        };
        let mut this = Self {
            attempt,
            detail,
            letter_sequences,
            slips: Vec::new(),
            right_without_slips: attempt.correct,
            patterns: BTreeSet::new(),
        };
        if detail.task().is_choice() {
            this.explain_choice(overruled);
        } else if !attempt.correct || attempt.picks.iter().any(|pick| pick.key == DELETE) {
            this.explain(overruled);
        }
        this
    }

    /// What it scores if it is a first try. After Show me it earns nothing.
    pub(crate) fn score(&self) -> Score {
        // A small board and an adult's hand are the teacher's choice, so they neither earn nor cost anything unaided.
        let is_aided = self.attempt.is_with_adult() || self.attempt.help.iter().any(|name| name == FEW_KEYS);
        if is_aided && self.detail.task().is_from_memory() {
            return Score::default();
        }
        let own_work = !Help::ShowMe.was_used_in(self.attempt);
        let sequences_right = if own_work { self.letter_sequences.count } else { 0 };
        Score {
            words: Tally::one(own_work && self.attempt.correct),
            words_without_slips: Tally::one(own_work && self.right_without_slips),
            letter_sequences: Tally::new(sequences_right, self.letter_sequences.of),
        }
    }

    /// What the child meant to write, in lower case, if that was a misspelling.
    pub fn misspelling(&self) -> Option<String> {
        let is_slip = |wrong: WrongPick| self.standing_slips().find(|slip| slip.pick == wrong.index).cloned();
        (!self.patterns.is_empty()).then(|| meant::word(self, is_slip))
    }

    /// What the child wrote, in lower case, to be quoted. Where wrong letters are refused, those are in brackets.
    pub fn as_written(&self) -> String {
        let is_refused = self.detail.task().check == Check::EachKey;
        letters::fold(if is_refused { self.as_picked() } else { self.attempt.entered.clone() }.trim_end())
    }

    /// The possible slips that the teacher has not overruled.
    pub fn standing_slips(&self) -> impl Iterator<Item = &Slip> {
        self.slips.iter().filter(|slip| !slip.overruled)
    }

    /// The letters in the order picked, with each that was refused or deleted in brackets: `fr[e]iend`.
    pub fn as_picked(&self) -> String {
        let (kept, picks) = (self.kept(), &self.attempt.picks);
        if self.detail.task().is_choice() {
            let refused = picks.iter().filter(|pick| pick.refused).map(|pick| format!("[{}] ", pick.key));
            return refused.collect::<String>() + &self.attempt.entered;
        }
        let mut entered = self.attempt.entered.graphemes(true);
        let length = |index: usize| letters::count(&[&picks[index].key]);
        if kept.iter().map(|&index| length(index)).sum::<usize>() != entered.clone().count() {
            return self.attempt.entered.clone();
        }
        self.units()
            .map(|(index, pick)| match kept.binary_search(&index) {
                Ok(_) => entered.by_ref().take(length(index)).collect(),
                Err(_) => format!("[{}]", pick.key),
            })
            .collect()
    }

    /// The picks that entered letters or tried to, each with its place among all the picks.
    pub fn units(&self) -> impl Iterator<Item = (usize, &'a Pick)> {
        self.attempt.picks.iter().enumerate().filter(|(_, pick)| self.is_unit(pick))
    }

    pub(super) fn is_unit(&self, pick: &Pick) -> bool {
        enters_letters(&pick.key, &self.detail.board)
    }

    /// The picks that make up the finished word.
    pub(super) fn kept(&self) -> Vec<usize> {
        let mut kept = Vec::new();
        for (index, pick) in self.attempt.picks.iter().enumerate().filter(|(_, pick)| !pick.refused) {
            if self.is_unit(pick) {
                kept.push(index);
            } else if pick.key == DELETE {
                kept.pop();
            }
        }
        kept
    }

    /// Help changes the choices, so only the first pick can be placed among them.
    fn explain_choice(&mut self, overruled: &Overruled) {
        let (attempt, first) = (self.attempt, self.units().next());
        let Some(((index, pick), teaching)) =
            first.filter(|_| !attempt.correct).zip(self.detail.teaching.as_ref())
        else {
            return;
        };
        let row = Vec::from_iter(self.detail.board.rows().flatten());
        let slip =
            slips::among_choices(&attempt.picks, index, &row, &teaching.wanted).filter(|_| pick.refused);
        self.slips.extend(slip.map(|slip| Slip { overruled: overruled.contains(attempt.id, index), ..slip }));
        self.right_without_slips = !teaching.missed && self.slips.iter().all(|slip| !slip.overruled);
    }

    /// Whether the word as it stands is just what a child who had forgotten its spelling would write, or is
    /// another word altogether.
    fn is_spelt_by_sound(&self) -> bool {
        let Attempt { target, entered, .. } = self.attempt;
        let found = Diagnosis::of(&Word::new(target), None, entered, Variety::default());
        let differences = target.chars().zip(entered.chars()).filter(|(one, other)| one != other).count();
        let could_be_a_slip = |error: &Diagnosis| {
            matches!(error.cause, None | Some(Cause::Doubling | Cause::Prefix | Cause::LeftOut))
        };
        let is_another_way =
            || dictionary::contains(entered, Variety::default()) || matching::sounds_alike(target, entered);
        !found.each().iter().any(could_be_a_slip) || differences > 1 && is_another_way()
    }

    fn is_neighbour_left_in(&self, slip: &Slip) -> bool {
        let is_left_in =
            if slip.picked == DELETE { !self.attempt.correct } else { self.kept().contains(&slip.pick) };
        slip.kind == SlipKind::Neighbour && is_left_in
    }

    /// The word without its slips, and those.
    fn undo_slips(&self, overruled: &Overruled, with_neighbours_left_in: bool) -> (String, Vec<Slip>) {
        let (attempt, mut found) = (self.attempt, Vec::new());
        let spelt = meant::word(self, |wrong| {
            let slip = slips::slip(attempt, &self.detail.board, &wrong)?;
            if !with_neighbours_left_in && self.is_neighbour_left_in(&slip) {
                return None;
            }
            let slip = Slip { overruled: overruled.contains(attempt.id, slip.pick), ..slip };
            found.push(slip.clone());
            (!slip.overruled).then_some(slip)
        });
        (spelt, found)
    }

    fn explain(&mut self, overruled: &Overruled) {
        let attempt = self.attempt;
        let (mut spelt, mut found) = self.undo_slips(overruled, true);
        // No timing speaks for a neighbour that is left in the word, so it must be all that is wrong, and have no other
        // cause. On most boards the e of `rane` is beside the n that belongs there.
        let is_all_that_is_wrong =
            || self.undo_slips(&Overruled::default(), true).0 == letters::fold(&attempt.target);
        if found.iter().any(|slip| self.is_neighbour_left_in(slip))
            && (!is_all_that_is_wrong() || self.is_spelt_by_sound())
        {
            (spelt, found) = self.undo_slips(overruled, false);
        }
        self.slips = found;
        self.slips.sort_by_key(|slip| slip.pick);
        // An overruled pick is tried against each letter that may have been wanted.
        self.slips.dedup_by_key(|slip| slip.pick);
        // Giving up part of the way through says nothing about the letters that were never reached.
        if attempt.correct || Help::Skip.was_used_in(attempt) {
            return;
        }

        let word = letters::fold(&attempt.target);
        let [word, spelt]: [Vec<&str>; 2] = [&word, &spelt].map(|text| text.graphemes(true).collect());
        self.patterns = patterns::in_letters(&word, &spelt);
        if self.detail.task().is_from_memory() && patterns::sound_alike(&word, &spelt, &self.patterns) {
            self.patterns.remove(&Pattern::OtherLetter);
            self.patterns.insert(Pattern::SoundAlike);
        }
        let capitals = |text: &str| text.chars().filter(|letter| letter.is_uppercase()).count();
        if self.detail.capitals && capitals(&attempt.target) != capitals(&attempt.entered) {
            self.patterns.insert(Pattern::Punctuation);
        }
        self.right_without_slips = self.patterns.is_empty() && self.standing_slips().next().is_some();
    }
}

//! One spelling attempt, read closely: its slips set apart, and its errors named.

use std::collections::BTreeSet;

use jiff::civil::Date;
use unicode_segmentation::UnicodeSegmentation;

use super::align::{Edit, edits};
use super::slips::{self, Slip, WrongPick};
use super::{Overruled, Pattern, Score, Tally, patterns};
use crate::activities::spelling::{self, DELETE, Detail, Help, Turn, letters};
use crate::{Attempt, Pick};

#[derive(Clone, Debug)]
pub struct Try<'a> {
    pub attempt: &'a Attempt,
    pub detail: Detail,
    /// The local day.
    pub day: Date,
    pub letter_sequences: Tally,
    /// Those that the teacher has overruled are still listed.
    pub slips: Vec<Slip>,
    /// It was right, or every wrong pick in it is a possible slip.
    pub right_without_slips: bool,
    /// What is wrong with the spelling once the slips are undone.
    pub patterns: BTreeSet<Pattern>,
}

impl<'a> Try<'a> {
    pub(super) fn new(attempt: &'a Attempt, detail: Detail, day: Date, overruled: &Overruled) -> Self {
        let letter_sequences = if attempt.target == attempt.entered && attempt.target.is_ascii() {
            Tally::new(attempt.target.len() + 1, attempt.target.len() + 1)
        } else {
            let sequences = spelling::letter_sequences(&attempt.target, &attempt.entered);
            Tally::new(sequences.correct, sequences.possible)
        };
        let (slips, patterns) = (Vec::new(), BTreeSet::new());
        let mut this = Self {
            attempt,
            detail,
            day,
            letter_sequences,
            slips,
            right_without_slips: attempt.correct,
            patterns,
        };
        if !attempt.correct || attempt.picks.iter().any(|pick| pick.key == DELETE) {
            this.explain(overruled);
        }
        this
    }

    /// Its share of a score. Only a word's first try in a sitting has one, and after Show me it earns nothing.
    pub fn score(&self) -> Score {
        if self.detail.turn != Turn::First {
            return Score::default();
        }
        let own_work = !Help::ShowMe.was_used_in(self.attempt);
        Score {
            words: Tally::one(own_work && self.attempt.correct),
            words_without_slips: Tally::one(own_work && self.right_without_slips),
            letter_sequences: Tally::new(
                if own_work { self.letter_sequences.count } else { 0 },
                self.letter_sequences.of,
            ),
        }
    }

    /// Whether the word was out of sight. Copying and unscrambling never count as knowing.
    pub fn is_from_memory(&self) -> bool {
        !self.detail.mode.checks_each_letter()
    }

    /// The possible slips that the teacher has not overruled.
    pub fn standing_slips(&self) -> impl Iterator<Item = &Slip> {
        self.slips.iter().filter(|slip| !slip.overruled)
    }

    /// The letters in the order picked, with each that was refused or deleted in brackets: `fr[e]iend`.
    pub fn as_picked(&self) -> String {
        let kept = kept_picks(self.attempt);
        let mut entered = self.attempt.entered.graphemes(true);
        if kept.len() != entered.clone().count() {
            return self.attempt.entered.clone();
        }
        let letters = self.attempt.picks.iter().enumerate().filter(|(_, pick)| is_letter(pick));
        letters
            .map(|(index, pick)| match kept.binary_search(&index) {
                Ok(_) => entered.next().unwrap_or_default().to_owned(),
                Err(_) => format!("[{}]", pick.key),
            })
            .collect()
    }

    fn explain(&mut self, overruled: &Overruled) {
        let attempt = self.attempt;
        let (target, entered) = (letters::fold(&attempt.target), letters::fold(attempt.entered.trim_end()));
        let word: Vec<&str> = target.graphemes(true).collect();
        let entered: Vec<&str> = entered.graphemes(true).collect();

        let mut is_slip = |wrong: WrongPick| {
            let slip = slips::slip(attempt, &self.detail.board, &wrong)?;
            let slip = Slip { overruled: overruled.contains(attempt.id, slip.pick), ..slip };
            self.slips.push(slip.clone());
            (!slip.overruled).then_some(slip)
        };
        let spelt = if self.detail.mode.checks_each_letter() {
            with_errors(&word, &refused_errors(attempt, &word, &mut is_slip))
        } else {
            // What the child put right for themselves is no spelling error, but a slip still tells of the settings.
            find_deleted_slips(attempt, &word, &entered, &mut is_slip);
            without_slips(attempt, &word, &entered, &mut is_slip)
        };
        self.slips.sort_by_key(|slip| slip.pick);
        // Giving up part of the way through says nothing about the letters that were never reached.
        if attempt.correct || Help::Skip.was_used_in(attempt) {
            return;
        }

        self.patterns = patterns::in_letters(&word, &spelt);
        if self.is_from_memory() && patterns::sound_alike(&word, &spelt, &self.patterns) {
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

pub(super) fn is_letter(pick: &Pick) -> bool {
    pick.key.len() == 1 || pick.key.graphemes(true).count() == 1
}

/// The picks that make up the finished word.
fn kept_picks(attempt: &Attempt) -> Vec<usize> {
    let mut kept = Vec::new();
    for (index, pick) in attempt.picks.iter().enumerate() {
        if pick.key == DELETE {
            kept.pop();
        } else if is_letter(pick) && !pick.refused {
            kept.push(index);
        }
    }
    kept
}

fn wrong_pick<'a>(index: usize, word: &[&'a str], at: usize) -> WrongPick<'a> {
    WrongPick { index, wanted: word.get(at).copied(), following: word.get(at + 1).copied() }
}

/// The refused picks that are not slips, each with its place in the word.
fn refused_errors<'a>(
    attempt: &'a Attempt,
    word: &[&str],
    is_slip: &mut impl FnMut(WrongPick) -> Option<Slip>,
) -> Vec<(usize, &'a str)> {
    let (mut at, mut errors) = (0, Vec::new());
    for (index, pick) in attempt.picks.iter().enumerate().filter(|(_, pick)| is_letter(pick)) {
        if !pick.refused {
            at += 1;
        } else if is_slip(wrong_pick(index, word, at)).is_none() {
            errors.push((at, pick.key.as_str()));
        }
    }
    errors
}

/// The letter that the child wanted is the one that they put there in the end, or else the word's own.
fn find_deleted_slips(
    attempt: &Attempt,
    word: &[&str],
    entered: &[&str],
    is_slip: &mut impl FnMut(WrongPick) -> Option<Slip>,
) {
    let mut placed = Vec::new();
    for (index, pick) in attempt.picks.iter().enumerate() {
        if is_letter(pick) {
            placed.push(index);
        } else if pick.key == DELETE
            && let Some(deleted) = placed.pop()
        {
            let (at, key) = (placed.len(), attempt.picks[deleted].key.as_str());
            // A right letter goes too, when a child deletes back to a wrong one.
            if word.get(at) != Some(&key) {
                let mut candidates =
                    [entered, word].into_iter().filter(|letters| letters.get(at) != Some(&key));
                candidates.find_map(|letters| is_slip(wrong_pick(deleted, letters, at)));
            }
        }
    }
}

/// How the word would have come out had the first of these picks at each place been left to stand.
fn with_errors<'a>(word: &[&'a str], errors: &[(usize, &'a str)]) -> Vec<&'a str> {
    let mut spelt = Vec::new();
    for at in 0..=word.len() {
        let wanted = word.get(at).copied();
        match errors.iter().find(|(place, _)| *place == at) {
            None => spelt.extend(wanted),
            Some((_, picked)) if word.get(at + 1) == Some(picked) => {}
            Some(&(_, picked)) if spelt.last() == Some(&picked) => {
                spelt.extend([picked].into_iter().chain(wanted))
            }
            Some(&(_, picked)) => spelt.push(picked),
        }
    }
    spelt
}

/// The finished word with the slips that were left in it undone.
fn without_slips<'a>(
    attempt: &Attempt,
    word: &[&'a str],
    entered: &[&'a str],
    is_slip: &mut impl FnMut(WrongPick) -> Option<Slip>,
) -> Vec<&'a str> {
    let kept = kept_picks(attempt);
    let mut spelt = entered.to_vec();
    // A slip puts one letter in the place of another, so words of one length are compared place by place.
    let in_place = (0..word.len())
        .filter(|&at| entered.get(at) != word.get(at))
        .map(|at| Edit::Replaced { at, from: at });
    let differences = if word.len() == entered.len() { in_place.collect() } else { edits(word, entered) };
    // From the right, so that taking a letter out moves none that is still to come.
    for edit in differences.into_iter().rev() {
        let (Edit::Added { at, from } | Edit::Replaced { at, from }) = edit else { continue };
        let Some(&index) = kept.get(from).filter(|&&index| attempt.picks[index].key == entered[from]) else {
            continue;
        };
        match (is_slip(wrong_pick(index, word, at)), edit) {
            (Some(slip), Edit::Replaced { .. }) if !slip.wanted.is_empty() => spelt[from] = word[at],
            (Some(_), _) => drop(spelt.remove(from)),
            (None, _) => {}
        }
    }
    spelt
}

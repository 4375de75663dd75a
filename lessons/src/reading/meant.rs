//! What a child would have written, had their slips not happened.

use super::Reading;
use super::slips::{Slip, WrongPick};
use crate::task::{Check, DELETE, DONE};
use crate::writing::{Aim, Edit, edits, letters};

pub(super) fn word(reading: &Reading, mut is_slip: impl FnMut(WrongPick) -> Option<Slip>) -> String {
    let (attempt, board) = (reading.attempt, &reading.detail.board);
    let (target, entered) = (letters::fold(&attempt.target), letters::fold(attempt.entered.trim_end()));
    let (word, mut entered) = (board.split(&target), board.split(&entered));
    if reading.detail.task().check == Check::EachKey {
        return with_errors(&word, &refused_errors(reading, &word, &mut is_slip)).concat();
    }
    // What the child put right for themselves is no spelling error, but a slip still tells of the settings.
    find_deleted_slips(reading, &word, &entered, &mut is_slip);
    let mut kept = reading.kept();
    for lost in lost_letters(reading, &word, &mut is_slip) {
        let at = kept.partition_point(|index| *index < lost);
        kept.insert(at, lost);
        entered.insert(at.min(entered.len()), &attempt.picks[lost].key);
    }
    let spelt = without_slips(reading, &word, (&entered, &kept), &mut is_slip);
    let stops_short = spelt.len() < word.len() && word.starts_with(&spelt);
    let done = attempt.picks.iter().position(|pick| pick.key == DONE).filter(|_| stops_short);
    match done.and_then(|done| is_slip(wrong_pick(done, &word, spelt.len()))) {
        Some(_) => word.concat(),
        None => spelt.concat(),
    }
}

fn wrong_pick<'a>(index: usize, word: &[&'a str], at: usize) -> WrongPick<'a> {
    WrongPick { index, wanted: word.get(at).copied(), following: word.get(at + 1).copied() }
}

/// The refused picks that are not slips, each with its place in the word.
fn refused_errors<'a>(
    reading: &Reading<'a>,
    word: &[&str],
    is_slip: &mut impl FnMut(WrongPick) -> Option<Slip>,
) -> Vec<(usize, &'a str)> {
    let (mut placed, mut errors) = (String::new(), Vec::new());
    for (index, pick) in reading.units() {
        let at = reading.detail.board.split(&placed).len();
        if !pick.refused {
            placed += &pick.key;
        } else if is_slip(wrong_pick(index, word, at)).is_none() {
            errors.push((at, pick.key.as_str()));
        }
    }
    errors
}

/// The letter that the child wanted is the one that they put there in the end, or else the word's own.
fn find_deleted_slips(
    reading: &Reading,
    word: &[&str],
    entered: &[&str],
    is_slip: &mut impl FnMut(WrongPick) -> Option<Slip>,
) {
    for Deletion { deleted, at, .. } in deletions(reading) {
        let key = reading.attempt.picks[deleted].key.as_str();
        // A right letter goes too, when a child deletes back to a wrong one.
        if word.get(at) != Some(&key) {
            let mut candidates = [entered, word].into_iter().filter(|letters| letters.get(at) != Some(&key));
            candidates.find_map(|letters| is_slip(wrong_pick(deleted, letters, at)));
        }
    }
}

/// Two picks, the one of Delete and the one that it undid, and the place in the word that this left empty.
struct Deletion {
    delete: usize,
    deleted: usize,
    at: usize,
}

fn deletions(reading: &Reading) -> Vec<Deletion> {
    let (mut placed, mut found) = (Vec::new(), Vec::new());
    for (index, pick) in reading.attempt.picks.iter().enumerate() {
        if reading.is_unit(pick) {
            placed.push(index);
        } else if pick.key == DELETE
            && let Some(deleted) = placed.pop()
        {
            found.push(Deletion { delete: index, deleted, at: placed.len() });
        }
    }
    found
}

/// The picks of right letters that a slip onto Delete took off, and that the child did not put back.
fn lost_letters(
    reading: &Reading,
    word: &[&str],
    is_slip: &mut impl FnMut(WrongPick) -> Option<Slip>,
) -> Vec<usize> {
    let (picks, mut lost) = (&reading.attempt.picks, Vec::<Deletion>::new());
    for deletion in deletions(reading) {
        let Deletion { delete, deleted, at } = deletion;
        lost.retain(|earlier| earlier.at <= at);
        let key = picks[deleted].key.as_str();
        let next = picks[delete + 1..].iter().find(|pick| reading.is_unit(pick) || pick.key == DELETE);
        let next = next.map(|pick| pick.key.as_str());
        let is_unneeded = word.get(at) == Some(&key) && next != Some(DELETE);
        if is_unneeded && is_slip(wrong_pick(delete, word, at + 1)).is_some() && next != Some(key) {
            lost.push(deletion);
        }
    }
    lost.into_iter().map(|deletion| deletion.deleted).collect()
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
    reading: &Reading,
    word: &[&'a str],
    (entered, kept): (&[&'a str], &[usize]),
    is_slip: &mut impl FnMut(WrongPick) -> Option<Slip>,
) -> Vec<&'a str> {
    let attempt = reading.attempt;
    let mut spelt = entered.to_vec();
    // A slip puts one letter in the place of another, so words of one length are compared place by place.
    let in_place = (0..word.len())
        .filter(|&at| entered.get(at) != word.get(at))
        .map(|at| Edit::Replaced { at, from: at });
    let differences =
        if word.len() == entered.len() { in_place.collect() } else { edits(word, entered, Aim::FewestEdits) };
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

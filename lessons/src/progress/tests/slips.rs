use Mode::{Copy, Dictation};
use SlipKind::{Bounce, Early, Late, Neighbour};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{ScanPress, Setup};

/// By row-column scanning at one second a step. Every press is well timed but those of the pick at `odd`.
fn scanned(mode: Mode, target: &str, keys: &str, odd: usize, row_and_key: [f32; 2]) -> Attempt {
    let mut attempt = spelt("2026-03-02", mode, target, keys);
    attempt.access = "scan".into();
    attempt.setup = Setup {
        scan_mode: "auto".into(),
        scan_pattern: "row-column".into(),
        interval: 1.0,
        ..Setup::default()
    };
    for (index, pick) in attempt.picks.iter_mut().enumerate() {
        let presses = if index == odd { row_and_key } else { [0.6, 0.6] };
        pick.presses = presses.map(|after| ScanPress { after, of: 1.0 }).into();
    }
    attempt
}

fn pointed(mode: Mode, target: &str, keys: &str) -> Attempt {
    spelt("2026-03-02", mode, target, keys)
}

/// The slips flagged, and whether they are all that is wrong.
fn flags(attempt: Attempt) -> (Vec<SlipKind>, bool) {
    let tried = reading(&attempt);
    (tried.slips.iter().map(|slip| slip.kind).collect(), tried.right_without_slips)
}

#[test]
fn a_press_at_a_scan_boundary_is_flagged_only_on_the_wanted_side() {
    assert_eq!(flags(scanned(Dictation, "cat", "dat", 0, [0.6, 0.1])), (vec![Late], true));
    assert_eq!(flags(scanned(Dictation, "cat", "bat", 0, [0.6, 0.9])), (vec![Early], true));
    assert_eq!(flags(scanned(Dictation, "cat", "lat", 0, [0.1, 0.6])), (vec![Late], true));
    assert_eq!(flags(scanned(Dictation, "cat", "dat", 0, [0.6, 0.6])), (vec![], false));
    assert_eq!(flags(scanned(Dictation, "cat", "dat", 0, [0.6, 0.9])), (vec![], false));
    assert_eq!(flags(scanned(Dictation, "cat", "kat", 0, [0.1, 0.1])), (vec![], false));
}

#[test]
fn a_slip_is_found_whether_it_was_refused_deleted_or_left() {
    assert_eq!(flags(scanned(Copy, "cat", "dcat", 0, [0.6, 0.1])), (vec![Late], true));
    assert_eq!(flags(scanned(Dictation, "cat", "da<<cat", 0, [0.6, 0.1])), (vec![Late], true));
    assert_eq!(flags(scanned(Dictation, "cat", "dcat", 0, [0.6, 0.1])), (vec![Late], true));
}

#[test]
fn a_slip_onto_delete_is_no_spelling_error_whether_or_not_the_letter_is_put_back() {
    assert_eq!(flags(scanned(Dictation, "cat", "cat<.", 3, [0.6, 0.1])), (vec![Late], true));
    assert_eq!(flags(scanned(Dictation, "cat", "cat<t.", 3, [0.6, 0.1])), (vec![Late], true));
    assert_eq!(flags(scanned(Dictation, "cat", "cat<.", 3, [0.6, 0.6])), (vec![], false));
    assert_eq!(flags(scanned(Dictation, "cat", "kat<.", 3, [0.6, 0.1])), (vec![Late], false));
    assert_eq!(flags(scanned(Dictation, "cat", "catt<.", 4, [0.6, 0.1])), (vec![], true));
    assert_eq!(flags(scanned(Dictation, "pets", "pe<ts.", 2, [0.1, 0.6])), (vec![Late], true));
    assert_eq!(flags(pointed(Dictation, "cat", "cat<.")), (vec![Neighbour], true));
    assert_eq!(flags(pointed(Dictation, "cake", "cake<.")), (vec![], false));
}

#[test]
fn only_its_timing_excuses_a_done_that_comes_too_soon() {
    assert_eq!(flags(scanned(Dictation, "cats", "cat.", 3, [0.1, 0.6])), (vec![Late], true));
    assert_eq!(flags(scanned(Dictation, "cats", "cat.", 3, [0.6, 0.6])), (vec![], false));
    assert_eq!(flags(scanned(Dictation, "cats", "kat.", 3, [0.1, 0.6])), (vec![], false));
    assert_eq!(flags(scanned(Dictation, "cake", "cak.", 3, [0.1, 0.6])), (vec![], false));
    assert_eq!(flags(pointed(Dictation, "cats", "cat.")), (vec![], false));
}

#[test]
fn a_slip_does_not_excuse_a_spelling_error_beside_it() {
    let attempt = scanned(Dictation, "friend", "grend", 0, [0.6, 0.1]);
    let tried = reading(&attempt);
    assert_eq!((tried.slips.len(), tried.right_without_slips), (1, false));
    assert_eq!(Vec::from_iter(tried.patterns.clone()), [Pattern::Omitted, Pattern::SoundAlike]);
}

#[test]
fn a_bounce_is_told_from_a_letter_doubled_on_purpose() {
    let doubled_after = |gap| {
        let mut attempt = pointed(Dictation, "until", "untill");
        attempt.picks[5].at = attempt.picks[4].at + gap;
        attempt
    };
    assert_eq!(flags(doubled_after(0.35)), (vec![Bounce], true));
    assert_eq!(flags(doubled_after(1.0)), (vec![], false));
    let mut fluent = doubled_after(1.5);
    fluent.picks.iter_mut().for_each(|pick| pick.at /= 10.0);
    assert_eq!(flags(fluent), (vec![], false));
    assert_eq!(flags(scanned(Dictation, "on", "oj", 1, [0.6, 0.35])), (vec![Bounce], true));
}

#[test]
fn a_neighbour_is_flagged_unless_it_is_a_likely_spelling() {
    assert_eq!(flags(pointed(Dictation, "cat", "lat")), (vec![Neighbour], true));
    assert_eq!(flags(pointed(Dictation, "cat", "xat")), (vec![], false));
    assert_eq!(flags(pointed(Dictation, "man", "nan")), (vec![], false));
    assert_eq!(flags(pointed(Copy, "stop", "tstop")), (vec![], false));
    let mut typed = pointed(Dictation, "cat", "xat");
    typed.picks.iter_mut().for_each(|pick| pick.typed = true);
    assert_eq!(flags(typed), (vec![Neighbour], true));
}

#[test]
fn the_raw_score_stands_and_the_teacher_can_overrule() {
    let attempt = scanned(Dictation, "cat", "dat", 0, [0.6, 0.1]);
    let ledger = ledger([attempt.clone()]);
    let score = progress(&ledger).unaided();
    assert_eq!((score.words, score.words_without_slips), (Tally::new(0, 1), Tally::new(1, 1)));
    assert_eq!(progress(&ledger).hard_words().count(), 0);

    let ledger = Ledger::new([&attempt], Overruled::from_iter([(attempt.id, 0)]));
    let progress = progress(&ledger);
    assert_eq!((progress.slip_count(), progress.unaided().words_without_slips), (0, Tally::new(0, 1)));
    assert!(progress.tries[0].read(&attempt).unwrap().slips[0].overruled);
    assert_eq!(progress.patterns()[0].0, Pattern::OtherLetter);
}

#[test]
fn an_overruled_slip_that_the_child_deleted_is_listed_once() {
    let attempt = scanned(Dictation, "cat", "d<cat", 0, [0.6, 0.1]);
    let ledger = Ledger::new([&attempt], Overruled::from_iter([(attempt.id, 0)]));
    assert_eq!(progress(&ledger).tries[0].read(&attempt).unwrap().slips.len(), 1);
}

#[test]
fn many_late_presses_suggest_a_slower_scan_until_it_is_changed() {
    let mut attempts = vec![scanned(Dictation, "cat", "dat", 0, [0.6, 0.33]); 5];
    let advice = Advice { slips: Tally::new(5, 15), commonest: Late, remedy: Remedy::Interval(1.4) };
    assert_eq!(progress(&ledger(attempts.clone())).advice(), Some(advice));
    attempts[4].setup.interval = 1.4;
    assert_eq!(progress(&ledger(attempts)).advice(), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), ..ProptestConfig::default() })]

    /// Records arrive from backups and other releases, so their parts need not agree with each other.
    #[test]
    fn no_record_panics(
        (target, entered, keys) in ("[abcé' İ]{0,6}", "\\PC{0,6}", "[abcé<.]{0,9}"),
        (mode, presses) in (0..4_usize, any::<[f32; 2]>()),
    ) {
        let attempt = scanned([Copy, Mode::Scramble, Mode::Cover, Dictation][mode], &target, &keys, 0, presses);
        let attempts = [Attempt { entered, ..attempt.clone() }, attempt]; let ledger = ledger(attempts.clone());
        let progress = progress(&ledger);
        progress.concerns();
        prop_assert!(attempts.iter().all(|attempt| reading(attempt).as_picked().len() < 100));
        prop_assert!(progress.unaided().words.count <= progress.unaided().words_without_slips.count);
    }
}

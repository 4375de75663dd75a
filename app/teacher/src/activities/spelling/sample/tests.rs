use std::time::Duration;

use devices::{AccessSettings, Method, ScanMode, ScanPattern};
use jiff::civil::Date;
use lessons::reading::{Overruled, Reading, Tally};
use lessons::writing::Layout;
use lessons::{Chance, Variety, library};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ui::session::attempts::stamped;
use uuid::Uuid;

use super::*;
use crate::sample::{Body, Hand, id};

/// Scan intervals and reaction times: three well fitted, at 0.65 of the interval, and one too quick.
const PACES: [(f32, f32); 4] = [(1.0, 0.65), (1.5, 0.975), (3.0, 1.95), (1.5, 1.2)];
const SITTINGS: u64 = 6;
const WORDS_IN_A_SITTING: usize = 25;

/// The share of real slips that were flagged, and of really misspelt words in which a meant pick was.
fn flagged(access: &AccessSettings, options: &Options, reaction: f32, chance: &mut Chance) -> (Tally, Tally) {
    let (mut slips, mut errors) = (Tally::default(), Tally::default());
    for _ in 0..SITTINGS {
        let list = library::catalogue().choose(chance).unwrap().list(Variety::British);
        let lesson =
            Lesson { list: &list, earlier: &[], options, scanning: true, access: None, few_keys: false };
        let body = Body { reaction, stumble: 0.03, scatter: 0.0 };
        let mut hand = Hand::new(body, access.clone(), Chance::seed_from_u64(chance.random()));
        let mut speller = Speller::new(0.5, SPELLERS.choose(chance).unwrap().2);
        let sitting = Sitting::begin(lesson, &Review::default(), Date::ZERO, id(chance), hand.now());
        let observed = sitting::sit(sitting.unwrap(), &mut hand, &mut speller);

        for truth in &observed {
            let attempt =
                stamped(truth.attempt.clone(), Uuid::nil(), Uuid::nil(), Default::default(), access);
            let reading = Reading::new(&attempt, attempt.spelling().unwrap(), &Overruled::default());
            let flags =
                |picks: &[usize]| reading.slips.iter().filter(|slip| picks.contains(&slip.pick)).count();
            slips += Tally::new(flags(&truth.slips), truth.slips.len());
            errors +=
                Tally::new(flags(&truth.meant).min(1), usize::from(truth.misspelt && !truth.attempt.correct));
        }
    }
    (slips, errors)
}

#[test]
fn nine_slips_in_ten_are_flagged_and_hardly_any_true_errors() {
    let mut chance = Chance::seed_from_u64(2026);
    for (mode, pattern, least_flagged) in [
        (ScanMode::Auto, ScanPattern::RowColumn, 90.0),
        (ScanMode::Auto, ScanPattern::Linear, 90.0),
        // It has no step boundaries to go by, so a step too many onto a likely misspelling is let stand.
        (ScanMode::TwoSwitch, ScanPattern::RowColumn, 75.0),
    ] {
        let mut access = AccessSettings { method: Method::Scan, ..AccessSettings::default() };
        (access.scan.mode, access.scan.pattern) = (mode, pattern);
        let (mut slips, mut errors) = (Tally::default(), Tally::default());
        for board in [Layout::Alphabetical, Layout::Frequency] {
            for (plan, (interval, reaction)) in
                [Plan::Copy, Plan::Dictation].into_iter().flat_map(|plan| PACES.map(|pace| (plan, pace)))
            {
                access.scan.interval = Duration::from_secs_f32(interval);
                let options = Options { mode: plan, board, words: WORDS_IN_A_SITTING, ..Options::default() };
                let (more_slips, more_errors) = flagged(&access, &options, reaction, &mut chance);
                slips += more_slips;
                errors += more_errors;
            }
        }
        println!("{mode} {pattern}: slips flagged {slips:?}, true errors flagged {errors:?}");
        assert!(slips.of > 500 && errors.of > 500);
        assert!(slips.percent().unwrap() >= least_flagged);
        assert!(errors.percent().unwrap() <= 5.0);
    }
}

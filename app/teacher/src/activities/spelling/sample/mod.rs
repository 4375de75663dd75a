//! A simulated child at Spelling.

mod sitting;
mod speller;
mod taught;
#[cfg(test)]
mod tests;

use child::play::spelling::settings::{self, MODE};
use lessons::activities::spelling::{Lesson, Options, Plan, Sitting};
use lessons::review::Review;
use records::testing::Test;
use ui::settings::{Settings, access};

use self::speller::{BY_EAR, DOUBLES, Habit, MIRRORS, Speller, VOWELS};
use crate::sample::{CAST_SIZE, Learner};

/// The mode, weakness and habit of each of the cast.
const SPELLERS: [(Plan, f64, Habit); CAST_SIZE] = [
    (Plan::Learn, 0.45, BY_EAR),
    (Plan::Teach, 0.15, DOUBLES),
    (Plan::Learn, 0.6, MIRRORS),
    (Plan::Learn, 0.25, VOWELS),
    (Plan::Dictation, 1.9, BY_EAR),
    (Plan::Teach, 0.25, BY_EAR),
    (Plan::Copy, 0.45, MIRRORS),
    (Plan::Teach, 0.35, BY_EAR),
];

pub(crate) fn learner(character: usize, own: &mut Settings) -> Learner {
    let (plan, weakness, habit) = SPELLERS[character];
    own.set(MODE.to(plan));
    if plan == Plan::Teach {
        return taught::learner(settings::options(own), weakness, habit);
    }
    let (options, scanning) = (Options { words: 10, ..settings::options(own) }, access::scans(own));
    let (mut speller, mut review) = (Speller::new(weakness, habit), Review::default());
    let in_a_test = Options { mode: Plan::Dictation, test: true, ..options.clone() };
    Box::new(move |day, hand| {
        let lesson = day.list.map(|list| Lesson {
            list,
            earlier: day.earlier,
            options: if day.is_test { &in_a_test } else { &options },
            scanning,
            access: None,
            few_keys: false,
        });
        let sitting = lesson.and_then(|lesson| match day.is_test {
            true => Sitting::begin_whole(lesson, &[], day.id, hand.now()),
            false => Sitting::begin(lesson, &review, day.date, day.id, hand.now()),
        });
        let spelt = sitting.map(|sitting| sitting::sit(sitting, hand, &mut speller)).unwrap_or_default();
        for observed in &spelt {
            if let Some(detail) = observed.attempt.spelling() {
                review.add(&observed.attempt, detail, day.date);
            }
        }
        let stamped = |attempt| match day.list.filter(|_| day.is_test) {
            Some(list) => Test::new(list.id.clone(), day.date).stamped(attempt, list.words.len()),
            None => attempt,
        };
        spelt.into_iter().map(|observed| (stamped(observed.attempt), observed.ended)).collect()
    })
}

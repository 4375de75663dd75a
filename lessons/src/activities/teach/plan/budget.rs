//! How much fits into a sitting, in time and in a scanning child's presses.

use super::common::Dictation;
use crate::activities::teach::Lesson;
use crate::path::{Example, Trail};

const SITTING_SECONDS: f64 = 300.0;
const SPELLING_SECONDS: f64 = 140.0;
const SENTENCE_SECONDS: f64 = 70.0;
const KEYS_A_WORD: f64 = 8.0;
const FEWEST_FOR_A_LEVEL: usize = 4;
/// More would make a bad day a long one.
const MOST_RETURNS: usize = 2;
/// Meeting the pattern, and hearing how each answer went.
const MEETING_SECONDS: f64 = 30.0;
const CHEER_SECONDS: f64 = 2.0;
/// For a choice and for a key, until the child's own pace is known.
const USUAL_SECONDS: (f64, f64) = (7.0, 3.0);
const SCANNING_SECONDS: (f64, f64) = (8.0, 10.0);
const CHOICES: std::ops::RangeInclusive<usize> = 7..=16;
/// The most that an answer should cost on average, before any miss. A letter costs two presses, and a choice one.
const PRESSES_AN_ANSWER: usize = 3;
/// For Build, and for leaving the screens that ask nothing.
const OTHER_PRESSES: usize = 7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    choice: f64,
    key: f64,
    is_scanned: bool,
    most_words: usize,
}

impl Budget {
    pub(crate) fn new(lesson: &Lesson, trail: &Trail) -> Self {
        let (is_scanned, pace) = (lesson.is_scanned(), trail.pace());
        let (choice, key) = if is_scanned { SCANNING_SECONDS } else { USUAL_SECONDS };
        let most_words = lesson.options.word_count(is_scanned);
        Self { choice: pace.choice.unwrap_or(choice), key: pace.key.unwrap_or(key), is_scanned, most_words }
    }

    /// How many of these words, from the first, there is room to spell whole. There is always room for one.
    pub(super) fn words(&self, words: &[Example]) -> usize {
        let fits = |count: &usize| {
            self.seconds(&words[..*count]) <= SPELLING_SECONDS
                && self.choices_owed(&words[..*count]) <= *CHOICES.end()
        };
        (1..=words.len().min(self.most_words)).take_while(|count| *count == 1 || fits(count)).count()
    }

    /// Leaves as many as there is room for.
    pub(super) fn cut(&self, words: &mut Vec<Dictation>) {
        words.truncate(self.words(&Dictation::examples(words)));
    }

    pub(super) fn has_room_for_sentence(&self, words: &[Example]) -> bool {
        !self.is_scanned && self.seconds(words) <= SENTENCE_SECONDS
    }

    /// Where there is no room for all of it.
    pub(super) fn words_of_a_sentence(&self) -> usize {
        if self.is_scanned { 1 } else { 2 }
    }

    /// How many words of a check of level fill a sitting.
    pub(crate) fn words_for_a_level(&self) -> usize {
        ((SITTING_SECONDS / (self.key * KEYS_A_WORD)) as usize).max(FEWEST_FOR_A_LEVEL)
    }

    /// How many choices go with spelling these words.
    pub(super) fn choices(&self, spelt: &[Example]) -> usize {
        let building = self.builds() as f64 * 4.0 * self.choice;
        let left = SITTING_SECONDS - MEETING_SECONDS - building - self.seconds(spelt);
        ((left / (self.choice + CHEER_SECONDS)) as usize)
            .max(self.choices_owed(spelt))
            .clamp(*CHOICES.start(), *CHOICES.end())
    }

    pub(super) fn builds(&self) -> usize {
        if self.is_scanned { 1 } else { 2 }
    }

    /// Whether a missed word can be spelt again today, this many seconds in and after so many others have been.
    pub(crate) fn has_room_again(&self, word: &str, seconds: f64, returned: usize) -> bool {
        let keys = word.chars().count() + 1;
        seconds + self.key * keys as f64 <= SITTING_SECONDS
            && if self.is_scanned { returned == 0 && keys <= 7 } else { returned < MOST_RETURNS }
    }

    /// The fewest that keep the presses of an average answer down.
    fn choices_owed(&self, spelt: &[Example]) -> usize {
        let presses = if self.is_scanned { 2 * keys(spelt) + OTHER_PRESSES } else { 0 };
        presses.saturating_sub(PRESSES_AN_ANSWER * (spelt.len() + 1)).div_ceil(PRESSES_AN_ANSWER - 1)
    }

    fn seconds(&self, spelt: &[Example]) -> f64 {
        self.key * keys(spelt) as f64 + CHEER_SECONDS * spelt.len() as f64
    }
}

fn keys(spelt: &[Example]) -> usize {
    spelt.iter().map(|example| example.entry.split.characters().len() + 1).sum()
}

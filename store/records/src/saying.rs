//! How the class splits and says its words, where a teacher has corrected a split or made a recording.

use lessons::diagnosis::Diagnosis;
use lessons::sounds::{Pronunciation, Sound, Split, homophones};
use lessons::writing::letters::fold;
use lessons::{MediaId, Word, library};

use crate::kinds::{self, Slot};
use crate::lists::variety;
use crate::{Change, Records};

/// What can be recorded for the whole class. A word's own recording is in its list.
#[derive(Clone, Copy)]
pub enum Recorded<'a> {
    Sentence(&'a str),
    Sound(Sound),
}

impl Recorded<'_> {
    pub fn media(self, records: &Records) -> Option<MediaId> {
        self.slot().get(records)
    }

    pub fn saving(self, media: Option<&MediaId>) -> Change {
        self.slot().set(media)
    }

    fn slot(self) -> Slot<MediaId> {
        kinds::recording::at(&match self {
            Self::Sentence(sentence) => format!("sentence {}", crate::media_id(sentence.as_bytes()).0),
            Self::Sound(sound) => format!("sound {}", sound.name()),
        })
    }
}

/// All that is needed to show, say and sound out these words.
pub fn media<'a>(records: &Records, words: impl IntoIterator<Item = &'a Word>) -> Vec<MediaId> {
    let of_word =
        |word: &'a Word| word.media().cloned().chain(Recorded::Sentence(&word.sentence).media(records));
    let of_sounds = Sound::all(variety(records)).filter_map(|sound| Recorded::Sound(sound).media(records));
    words.into_iter().flat_map(of_word).chain(of_sounds).collect()
}

/// The corrections and recordings that these words use, for another computer.
pub(crate) fn for_words(records: &Records, words: &[Word]) -> Vec<Change> {
    let splits =
        words.iter().filter_map(|word| Some(correcting(records, word, Some(&correction(records, word)?))));
    let sentences = words.iter().map(|word| Recorded::Sentence(&word.sentence));
    let recorded = sentences.chain(Sound::all(variety(records)).map(Recorded::Sound));
    splits.chain(recorded.filter_map(|it| Some(it.saving(Some(&it.media(records)?))))).collect()
}

/// The word as a child meets it, with whatever it borrows from the built-in lists.
pub fn as_taught(records: &Records, word: &Word) -> Word {
    library::lend(word, variety(records))
}

/// The words that a child could rightly write on hearing this one, if no sentence tells them apart.
pub fn mistaken_for(records: &Records, word: &Word) -> Vec<&'static str> {
    let is_bare = word.sentence.trim().is_empty() && as_taught(records, word).sentence.is_empty();
    if is_bare { homophones(word.text.trim(), variety(records)) } else { Vec::new() }
}

pub fn split(records: &Records, word: &Word) -> Option<Split> {
    correction(records, word).or_else(|| Split::of(word, variety(records)))
}

/// What went wrong in a misspelling, going by the teacher's own split if there is one.
pub fn diagnosis(records: &Records, word: &str, spelt: &str) -> Diagnosis {
    let word = Word::new(word);
    Diagnosis::of(&word, correction(records, &word), spelt, variety(records))
}

pub fn correction(records: &Records, word: &Word) -> Option<Split> {
    // Finding the slot takes a look in the lexicon.
    if kinds::word_split::KIND.is_empty(records) { None } else { split_slot(records, word).get(records) }
}

/// With `None`, the word goes back to the lexicon's split.
pub fn correcting(records: &Records, word: &Word, split: Option<&Split>) -> Change {
    split_slot(records, word).set(split)
}

/// A correction holds for one accent, and for only one of the words that are spelt `read`.
fn split_slot(records: &Records, word: &Word) -> Slot<Split> {
    let (variety, text) = (variety(records), fold(word.text.trim()));
    let meant = Pronunciation::of(word, variety);
    let way = Pronunciation::all(&text, variety).iter().position(|way| Some(way) == meant.as_ref());
    kinds::word_split::at(variety, way.unwrap_or(0), &text)
}

//! How the class splits and says its words, where a teacher has corrected a split or made a recording.

use lessons::sounds::{Pronunciation, Sound, Split, homophones};
use lessons::writing::letters::fold;
use lessons::{MediaId, Word, library};
use store::{Change, Class};

use super::variety;
use crate::audio::Headword;

const SPLIT: &str = "word-split";
const RECORDING: &str = "recording";

/// What can be recorded for the whole class. A word's own recording is in its list.
#[derive(Clone, Copy)]
pub(crate) enum Recorded<'a> {
    Sentence(&'a str),
    Sound(Sound),
}

impl Recorded<'_> {
    pub(crate) fn media(self, class: &Class) -> Option<MediaId> {
        class.get(RECORDING, &self.key())
    }

    pub(crate) fn saving(self, media: Option<&MediaId>) -> Change {
        media.map_or_else(
            || Change::remove(RECORDING, self.key()),
            |media| Change::put(RECORDING, self.key(), None, media),
        )
    }

    fn key(self) -> String {
        match self {
            Self::Sentence(sentence) => format!("sentence {}", store::media_id(sentence.as_bytes()).0),
            Self::Sound(sound) => format!("sound {}", sound.name()),
        }
    }
}

/// All that is needed to show, say and sound out these words.
pub(crate) fn media<'a>(class: &Class, words: impl IntoIterator<Item = &'a Word>) -> Vec<MediaId> {
    let of_word =
        |word: &'a Word| word.media().cloned().chain(Recorded::Sentence(&word.sentence).media(class));
    let of_sounds = Sound::all(variety(class)).filter_map(|sound| Recorded::Sound(sound).media(class));
    words.into_iter().flat_map(of_word).chain(of_sounds).collect()
}

/// The corrections and recordings that these words use, for another computer.
pub(crate) fn for_words(class: &Class, words: &[Word]) -> Vec<Change> {
    let splits =
        words.iter().filter_map(|word| Some(correcting(class, word, Some(&correction(class, word)?))));
    let sentences = words.iter().map(|word| Recorded::Sentence(&word.sentence));
    let recorded = sentences.chain(Sound::all(variety(class)).map(Recorded::Sound));
    splits.chain(recorded.filter_map(|it| Some(it.saving(Some(&it.media(class)?))))).collect()
}

/// The word as a child meets it, with whatever it borrows from the built-in lists.
pub(crate) fn as_taught(class: &Class, word: &Word) -> Word {
    library::lend(word, variety(class))
}

/// The words that a child could rightly write on hearing this one, if no sentence tells them apart.
pub(crate) fn mistaken_for(class: &Class, word: &Word) -> Vec<&'static str> {
    let is_bare = word.sentence.trim().is_empty() && as_taught(class, word).sentence.is_empty();
    if is_bare { homophones(word.text.trim(), variety(class)) } else { Vec::new() }
}

pub(crate) fn split(class: &Class, word: &Word) -> Option<Split> {
    correction(class, word).or_else(|| Split::of(word, variety(class)))
}

pub(crate) fn correction(class: &Class, word: &Word) -> Option<Split> {
    class.documents(SPLIT).next()?;
    class.get(SPLIT, &split_key(class, word))
}

/// With `None`, the word goes back to the lexicon's split.
pub(crate) fn correcting(class: &Class, word: &Word, split: Option<&Split>) -> Change {
    let key = split_key(class, word);
    split.map_or_else(|| Change::remove(SPLIT, &key), |split| Change::put(SPLIT, &key, None, split))
}

pub(crate) fn headword(class: &Class, word: &Word) -> Headword {
    Headword::new(word, correction(class, word).map(|split| split.pronunciation(&word.text, variety(class))))
}

/// A correction holds for one accent, and for only one of the words that are spelt `read`.
fn split_key(class: &Class, word: &Word) -> String {
    let (variety, text) = (variety(class), fold(word.text.trim()));
    let meant = Pronunciation::of(word, variety);
    let way = Pronunciation::all(&text, variety).iter().position(|way| Some(way) == meant.as_ref());
    format!("{} {} {text}", variety as u8, way.unwrap_or(0))
}

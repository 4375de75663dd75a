//! Which voice says what: a teacher's recording first, then the natural voice, and the system's if it must.

use lessons::sounds::{Pronunciation, Sound, Split};
use lessons::{MediaId, Word};
use records::lists::variety;
use records::saying::{self, Recorded};

use crate::audio::{Headword, Part, Script, Voice, letters};
use crate::session::World;
use crate::settings::speech::{self, LetterNames, WordVoice};

/// One piece of what a lesson says.
#[derive(Clone, Debug)]
pub enum Saying {
    Line(String),
    Word(Word),
    Sentence(Word),
    Sound(Sound),
    /// Each grapheme's light is one more than the last's, and the whole word's one more again.
    SoundedOut(Word, Split),
}

impl World {
    /// Each part with its light, counted from that of its saying.
    pub(super) fn lit_parts(&self, sayings: Vec<(usize, Saying)>) -> (Vec<usize>, Vec<Part>) {
        let parts = |(light, saying): (usize, Saying)| {
            let (lights, parts) = match saying {
                Saying::Line(words) => (Vec::new(), vec![self.wrens(words)]),
                Saying::Word(word) => (Vec::new(), vec![self.word(&word)]),
                Saying::Sentence(word) if word.sentence.is_empty() => (Vec::new(), Vec::new()),
                Saying::Sentence(word) => (Vec::new(), vec![self.sentence(&word)]),
                Saying::Sound(sound) => (Vec::new(), vec![self.alone(sound, String::new())]),
                Saying::SoundedOut(word, split) => self.sounded_out(&word, &split),
            };
            lights.into_iter().chain(std::iter::repeat(0)).map(move |further| light + further).zip(parts)
        };
        sayings.into_iter().flat_map(parts).unzip()
    }

    /// A letter as this child hears it: `b`, or `b for ball`.
    pub fn letter_name(&self, letter: impl ToString) -> String {
        match self.settings.get(&speech::LETTERS) {
            LetterNames::Plain => letters::name(&letter.to_string()),
            LetterNames::WithWord => letters::with_anchor(&letter.to_string()),
        }
    }

    /// Whether it can be dictated, by one voice or another.
    pub fn can_say(&self, word: &Word) -> bool {
        let is_natural = || {
            self.hearing.has_natural_voice
                && self.wants_natural_voice()
                && self.headword(word).pronunciation(variety(&self.records)).is_some()
        };
        self.hearing.can_speak() || (!self.hearing.muted && is_natural())
    }

    /// With any correction that the teacher has made to its sounds.
    pub fn headword(&self, word: &Word) -> Headword {
        let corrected = saying::correction(&self.records, word);
        Headword::new(word, corrected.map(|split| split.pronunciation(&word.text, variety(&self.records))))
    }

    /// A line that names letters is the natural voice's, and any other the system's.
    pub(super) fn line(&self, words: String) -> Part {
        self.natural(Script::naming_letters(&words, variety(&self.records)).unwrap_or_default(), words)
    }

    /// What the wren says while teaching is all the natural voice's.
    pub(super) fn wrens(&self, words: String) -> Part {
        self.natural(Script::of_line(&words, variety(&self.records)), words)
    }

    /// Only the natural voice can be sent to headphones.
    pub(super) fn cue_part(&self, words: String, voice: &Voice) -> Part {
        if voice.output.is_none() {
            return Part::Text(words);
        }
        let clips = Script::naming_letters(&words, variety(&self.records));
        Part::Natural { clips: clips.unwrap_or_else(|| vec![Script::Line(words.clone())]), fallback: words }
    }

    /// In lower case, since a voice reads `US` as its letters.
    pub(super) fn word(&self, word: &Word) -> Part {
        let mut headword = self.headword(word);
        // So that one clip serves wherever the word is met.
        if Pronunciation::all(&word.text, variety(&self.records)).len() == 1 {
            headword.word.sentence.clear();
        }
        let clip = Script::Word(headword);
        self.recorded(word.sound.as_ref(), self.natural(vec![clip], word.spoken().to_lowercase()))
    }

    pub(super) fn sentence(&self, word: &Word) -> Part {
        let clip = Script::Sentence(self.headword(word));
        let recording = Recorded::Sentence(&word.sentence).media(&self.records);
        self.recorded(recording.as_ref(), self.natural(vec![clip], as_it_is_said(word)))
    }

    /// For meeting a sound: it, and then its key word.
    pub(super) fn sound(&self, sound: Sound) -> Vec<Part> {
        vec![self.alone(sound, String::new()), self.word(&Word::new(sound.key_word()))]
    }

    /// No system's voice can say one, so it is the natural voice's whichever says the words.
    fn alone(&self, sound: Sound, fallback: String) -> Part {
        let recording = Recorded::Sound(sound).media(&self.records);
        self.recorded(recording.as_ref(), Part::Natural { clips: vec![Script::Sound(sound)], fallback })
    }

    /// Each grapheme's sounds and then the whole word, each with the place of its grapheme. Where no sound can be
    /// played, its letters are named.
    pub(super) fn sounded_out(&self, word: &Word, split: &Split) -> (Vec<usize>, Vec<Part>) {
        let sounds = split.graphemes().iter().enumerate().flat_map(|(place, grapheme)| {
            let mut names = letters::spell_out(&grapheme.letters.replace('_', "")) + ".";
            grapheme.sounds.iter().map(move |sound| (place, self.alone(*sound, std::mem::take(&mut names))))
        });
        // The voice's own accent may have other sounds than those just heard.
        let blended = Headword::new(word, Some(split.pronunciation(&word.text, variety(&self.records))));
        let whole = self.natural(vec![Script::Word(blended)], word.spoken().to_lowercase());
        sounds.chain([(split.graphemes().len(), self.recorded(word.sound.as_ref(), whole))]).unzip()
    }

    fn natural(&self, clips: Vec<Script>, fallback: String) -> Part {
        if clips.is_empty() || !self.wants_natural_voice() {
            Part::Text(fallback)
        } else {
            Part::Natural { clips, fallback }
        }
    }

    fn recorded(&self, recording: Option<&MediaId>, otherwise: Part) -> Part {
        match recording.and_then(|id| self.media(id)) {
            Some(bytes) => Part::Recording { bytes, fallback: otherwise.text().to_owned() },
            None => otherwise,
        }
    }

    fn wants_natural_voice(&self) -> bool {
        self.settings.get(&speech::WORDS) == WordVoice::Natural
    }
}

/// The word's sentence, with the word as the teacher says it, and no capitals of its own left to be read as letters.
fn as_it_is_said(word: &Word) -> String {
    let (text, is_gap) = (word.text.to_uppercase(), |mark: char| !mark.is_alphanumeric());
    let softened = |piece: &str| {
        let bare = piece.trim_end_matches(is_gap);
        let is_own = bare.chars().count() > 1 && text.split(is_gap).any(|part| part == bare);
        match () {
            () if !word.say_as.is_empty() && bare.to_uppercase() == text => {
                piece.replacen(bare, &word.say_as, 1)
            }
            () if is_own => piece.to_lowercase(),
            () => piece.to_owned(),
        }
    };
    word.sentence.split_inclusive(is_gap).map(softened).collect()
}

//! How each kind of script is got out of the model so that it is understood. `docs/methods.md` has the measurements.

use std::time::Duration;

use ui::audio::{Headword, Script, Waveform};

use super::phonetics::Alphabet;
use super::piper::{Manner, id_of};
use super::{Fault, Piper};

const MARGIN: Duration = Duration::from_millis(15);
const PAUSE: Duration = Duration::from_millis(220);
const SENTENCE_LENGTH: f32 = 1.15;

/// The model mumbles a word that stands alone. So it says the word among others, and the word is cut out.
/// These go before it, each with the frames of pause to ask for. The second is for when the first runs into the word.
const LEAD_INS: [(&str, f32); 2] = [("sˈeɪ, ", 4.0), ("nˈɛkst wˈɜːd, ", 8.0)];
/// A pause is no louder than this share of the word.
const CLEAN_PAUSE: f32 = 0.02;

/// What goes after the word, and the length of the whole. The first is the usual one, and `endings.txt` names the
/// words that a recogniser understands only with another.
type Ending = (&'static str, f32);
const ENDINGS: [Ending; 3] = [(".", 1.2), (", ðˈɛn", 1.4), (", ɐɡˈɛn", 1.25)];
const FRAMES_BEFORE_ENDING: f32 = 10.0;

/// The British voice is understood best when it reads the word in a list and says nothing else, which is far quicker too.
const UNSAID: (&str, &str, f32) = ("wˈɒn, ", ", θɹˈiː, fˈɔː", 1.15);
const FRAMES_OF_PAUSE: f32 = 6.0;

impl Piper {
    /// `rate` multiplies the usual speed.
    pub(crate) fn render(&self, script: &Script, rate: f32) -> Result<Waveform, Fault> {
        let rate = rate.clamp(0.5, 2.0);
        let sentence = |headword: &Headword| {
            self.plainly(&self.alphabet().sentence(headword).ok_or(Fault::Unknown)?, SENTENCE_LENGTH / rate)
        };
        let sound = match script {
            Script::Word(headword) => self.word(headword, rate)?,
            Script::Sentence(headword) => sentence(headword)?,
            Script::Line(words) => sentence(&Headword::of_line(words))?,
            Script::Sound(sound) => self.sound(*sound)?,
        };
        Ok(sound.with_pause(PAUSE))
    }

    pub(super) fn alphabet(&self) -> Alphabet {
        Alphabet { accent: self.accent(), writes_r: self.writes_r() }
    }

    fn plainly(&self, symbols: &str, length: f32) -> Result<Waveform, Fault> {
        Ok(trimmed(&self.speak(symbols, &Manner { length, variation: 0.333, timing: &|_| () })?.sound)
            .evened())
    }

    fn word(&self, headword: &Headword, rate: f32) -> Result<Waveform, Fault> {
        let symbols = self.alphabet().word(&headword.pronunciation(self.accent()).ok_or(Fault::Unknown)?);
        let sound = match () {
            () if !self.is_timed() => return self.plainly(&format!("{symbols}."), SENTENCE_LENGTH / rate),
            () if self.is_named("cori") => self.lifted(&symbols, rate)?,
            () => self.carried(&symbols, &headword.word.text, rate)?,
        };
        Ok(trimmed(&sound).evened())
    }

    fn lifted(&self, symbols: &str, rate: f32) -> Result<Waveform, Fault> {
        let (before, after, length) = UNSAID;
        let first = before.chars().count();
        let (space, last_space) = (id_of(first - 1), id_of(first + symbols.chars().count() + 1));
        let timing = |frames: &mut [f32]| {
            frames[..space].fill(0.0);
            frames[space] = FRAMES_OF_PAUSE;
            frames[last_space] = FRAMES_OF_PAUSE;
            frames[last_space + 1..].fill(0.0);
        };
        let manner = Manner { length: length / rate, variation: 0.0, timing: &timing };
        Ok(self.speak(&format!("{before}{symbols}{after}"), &manner)?.sound)
    }

    fn carried(&self, symbols: &str, text: &str, rate: f32) -> Result<Waveform, Fault> {
        let lines = include_str!("endings.txt").lines().filter_map(|line| line.split_once(' '));
        let mut own = lines.filter(|(word, _)| *word == text).map(|(_, number)| number.parse::<usize>());
        let (after, length) = own.find_map(|number| ENDINGS.get(number.ok()?).copied()).unwrap_or(ENDINGS[0]);
        let (first, leak) = self.cut_out(symbols, LEAD_INS[0], (after, length / rate))?;
        if leak < CLEAN_PAUSE {
            return Ok(first);
        }
        let (second, its_leak) = self.cut_out(symbols, LEAD_INS[1], (after, length / rate))?;
        Ok(if its_leak < leak { second } else { first })
    }

    /// With how loud the line was where the cut begins, as a share of the loudest.
    fn cut_out(
        &self,
        symbols: &str,
        (before, pause): (&str, f32),
        (after, length): Ending,
    ) -> Result<(Waveform, f32), Fault> {
        let first = before.chars().count();
        let end = first + symbols.chars().count();
        let pauses = [(first - 1, pause)]
            .into_iter()
            .chain(after.contains(' ').then_some((end + 1, FRAMES_BEFORE_ENDING)));
        let timing = |frames: &mut [f32]| {
            pauses.clone().for_each(|(place, least)| frames[id_of(place)] = frames[id_of(place)].max(least));
        };
        let manner = Manner { length, variation: 0.0, timing: &timing };
        let line = self.speak(&format!("{before}{symbols}{after}"), &manner)?;
        let quietest =
            |from: usize, to: usize| line.sound.quietest(*line.starts.get(from)?..*line.starts.get(to)?);
        let (start, level) = quietest(first - 2, first).unwrap_or_default();
        let sound = line.sound.cut(start..quietest(end + 1, end + 2).map_or(usize::MAX, |(end, _)| end));
        let leak = level / sound.loudest();
        Ok((sound, leak))
    }
}

pub(super) fn trimmed(sound: &Waveform) -> Waveform {
    sound.trimmed(sound.loudest() / 100.0, MARGIN)
}

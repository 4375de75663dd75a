//! How each kind of script is got out of the model so that it is understood. `docs/methods.md` has the measurements.

use std::time::Duration;

use lessons::sounds::Sound;
use ui::audio::{Headword, Script, Waveform};

use super::phonetics::Alphabet;
use super::piper::Manner;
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

/// Some symbols, cut out of a longer line.
struct Carried {
    sound: Waveform,
    /// Where each symbol begins, and then where the last ends.
    starts: Vec<usize>,
    /// How loud the line was where the cut begins, as a share of the loudest.
    leak: f32,
}

/// How a sound is cut from a made-up syllable.
struct Cut {
    sounds: &'static str,
    /// `_` is the sound.
    host: &'static str,
    held_for: f32,
    /// Milliseconds to keep of what follows it, or to leave off its end.
    overrun: i32,
    gain: f32,
}

/// Chosen by their spectrograms. Of the rest, v, z, voiced th and zh lose their voicing, and the others are indistinct.
const CUTS: [Cut; 7] = [
    Cut {
        sounds: "ai ee igh long-oo oa ar or ur ow oi ear air",
        host: "ˈ_",
        held_for: 0.0,
        overrun: 999,
        gain: 1.0,
    },
    Cut { sounds: "a e i o u short-oo", host: "ˈ_p", held_for: 6.0, overrun: 20, gain: 1.0 },
    Cut { sounds: "s sh f th h", host: "_ˈɑː", held_for: 12.0, overrun: -20, gain: 1.4 },
    Cut { sounds: "p t k ch", host: "_ˈɑː", held_for: 0.0, overrun: -10, gain: 1.8 },
    Cut { sounds: "b d g j", host: "_ˈʌp", held_for: 0.0, overrun: 60, gain: 0.8 },
    Cut { sounds: "m n r w y", host: "_ˈʌp", held_for: 16.0, overrun: -10, gain: 1.5 },
    Cut { sounds: "ng", host: "ˈɪ_", held_for: 16.0, overrun: 999, gain: 1.5 },
];

impl Piper {
    /// `rate` multiplies the usual speed.
    pub(crate) fn render(&self, script: &Script, rate: f32) -> Result<Waveform, Fault> {
        let rate = rate.clamp(0.5, 2.0);
        let sound = match script {
            Script::Word(headword) => self.word(headword, rate)?,
            Script::Sentence(headword) => {
                let symbols = self.alphabet().sentence(headword).ok_or(Fault::Unknown)?;
                self.plainly(&symbols, SENTENCE_LENGTH / rate)?
            }
            Script::Sound(sound) => {
                let mut key_word = self.render(&Script::word(sound.key_word()), rate)?;
                let cut = self.sound(*sound)?.map(|cut| cut.with_pause(PAUSE).samples);
                key_word.samples.splice(..0, cut.unwrap_or_default());
                key_word
            }
        };
        Ok(sound.with_pause(PAUSE))
    }

    fn alphabet(&self) -> Alphabet {
        Alphabet { accent: self.accent(), writes_r: self.writes_r() }
    }

    fn plainly(&self, symbols: &str, length: f32) -> Result<Waveform, Fault> {
        Ok(trimmed(&self.speak(symbols, &Manner { length, variation: 0.333, held: &[] })?.sound).evened())
    }

    fn word(&self, headword: &Headword, rate: f32) -> Result<Waveform, Fault> {
        let symbols = self.alphabet().word(&headword.pronunciation(self.accent()).ok_or(Fault::Unknown)?);
        if !self.is_timed() {
            return self.plainly(&format!("{symbols}."), SENTENCE_LENGTH / rate);
        }
        let lines = include_str!("endings.txt").lines().filter_map(|line| line.split_once(' '));
        let mut own =
            lines.filter(|(word, _)| *word == headword.word.text).map(|(_, number)| number.parse::<usize>());
        let (after, length) = own.find_map(|number| ENDINGS.get(number.ok()?).copied()).unwrap_or(ENDINGS[0]);
        Ok(trimmed(&self.carried(&symbols, (after, length / rate), None)?.sound).evened())
    }

    fn carried(&self, symbols: &str, ending: Ending, held: Option<(usize, f32)>) -> Result<Carried, Fault> {
        let first = self.cut_out(symbols, LEAD_INS[0], ending, held)?;
        if first.leak < CLEAN_PAUSE {
            return Ok(first);
        }
        let second = self.cut_out(symbols, LEAD_INS[1], ending, held)?;
        Ok(if second.leak < first.leak { second } else { first })
    }

    fn cut_out(
        &self,
        symbols: &str,
        (before, pause): (&str, f32),
        (after, length): Ending,
        held: Option<(usize, f32)>,
    ) -> Result<Carried, Fault> {
        let first = before.chars().count();
        let end = first + symbols.chars().count();
        let pauses = [(first - 1, pause), (end + 1, FRAMES_BEFORE_ENDING)];
        let held =
            Vec::from_iter(pauses.into_iter().chain(held.map(|(place, frames)| (first + place, frames))));
        let line = self
            .speak(&format!("{before}{symbols}{after}"), &Manner { length, variation: 0.0, held: &held })?;
        let quietest =
            |from: usize, to: usize| line.sound.quietest(*line.starts.get(from)?..*line.starts.get(to)?);
        let (start, level) = quietest(first - 2, first).unwrap_or_default();
        let sound = line.sound.cut(start..quietest(end + 1, end + 2).map_or(usize::MAX, |(end, _)| end));
        let starts = line.starts.iter().take(end + 1).skip(first).map(|at| at.saturating_sub(start));
        Ok(Carried { leak: level / sound.loudest(), starts: starts.collect(), sound })
    }

    /// `None` where no clean cut can be had.
    fn sound(&self, sound: Sound) -> Result<Option<Waveform>, Fault> {
        let cut = CUTS.iter().find(|cut| cut.sounds.split(' ').any(|name| name == sound.name()));
        let Some(cut) = cut.filter(|_| self.is_timed()) else { return Ok(None) };
        let own = self.alphabet().sound(sound);
        let first = cut.host.chars().take_while(|symbol| *symbol != '_').count();
        let Carried { sound: host, starts, .. } =
            self.carried(&cut.host.replace('_', own), ENDINGS[0], Some((first, cut.held_for)))?;
        let at = |place: usize| starts.get(place).copied().unwrap_or(0);
        let start = if cut.host.trim_start_matches('ˈ').starts_with('_') {
            0
        } else {
            at(first) + host.samples_in(MARGIN)
        };
        let end = at(first + own.chars().count())
            .saturating_add_signed(cut.overrun as isize * host.rate as isize / 1000);
        Ok(Some(trimmed(&host.evened().cut(start..end)).amplified(cut.gain)))
    }
}

fn trimmed(sound: &Waveform) -> Waveform {
    sound.trimmed(sound.loudest() / 100.0, MARGIN)
}

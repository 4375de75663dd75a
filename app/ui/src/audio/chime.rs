//! Chimes and tunes, generated from notes so that there is nothing to install or license.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chime {
    LetterPlaced,
    /// Two level, quiet notes: an invitation, not a buzzer.
    TryAgain,
    WordDone,
    SittingDone,
    ScanTick,
    TimeUp,
    QuizTitle,
    ScoreTable,
    GrandEnding,
    /// The sounds of the things in a child's own scene.
    Flutter,
    Hop,
    Rumble,
    Whoosh,
    Sparkle,
    /// A game's own sound, raised by so many semitones.
    Game(Motif, i8),
}

/// Four notes, in semitones above middle C, and the milliseconds between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Motif(pub Instrument, pub [i8; 4], pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Instrument {
    MusicBox,
    Wood,
    Bubble,
    Horn,
    Slide,
}

impl Instrument {
    /// `decay` falls from 1 to 0 as the note rings.
    fn wave(self, phase: f32, decay: f32) -> f32 {
        match self {
            Self::MusicBox => decay * (phase.sin() + 0.25 * decay * (2.0 * phase).sin()),
            Self::Wood => decay.powi(4) * (phase.sin() + 0.6 * (2.76 * phase).sin()),
            Self::Bubble => decay.powi(2) * (phase * (2.0 - decay)).sin(),
            Self::Horn => {
                decay.cbrt() * (0.5 * phase.sin() + 0.25 * (2.0 * phase).sin() + 0.15 * (3.0 * phase).sin())
            }
            Self::Slide => decay * (phase * (0.7 + 0.3 * decay)).sin(),
        }
    }
}

struct Score {
    /// Semitones above middle C, and the beats until the next note; after no beats, it joins a chord.
    notes: Vec<(i8, u8)>,
    instrument: Instrument,
    beat_seconds: f32,
    ring_seconds: f32,
    loudness: f32,
}

impl Chime {
    /// Whether it lasts long enough that any input should stop it.
    pub fn is_tune(self) -> bool {
        matches!(self, Self::QuizTitle | Self::ScoreTable | Self::GrandEnding)
    }

    #[rustfmt::skip]
    fn score(self) -> Score {
        let score = |beat_seconds, ring_seconds, loudness, notes: &[(i8, u8)]| {
            Score { notes: notes.to_vec(), instrument: Instrument::MusicBox, beat_seconds, ring_seconds, loudness }
        };
        match self {
            Self::Game(Motif(instrument, notes, beat), raised) => {
                let notes = notes.map(|note| (note.saturating_add(raised), 1));
                Score { instrument, ..score(f32::from(beat) / 1000.0, 0.35, 0.17, &notes) }
            }
            Self::LetterPlaced => score(0.1, 0.22, 0.16, &[(19, 1)]),
            Self::TryAgain => score(0.15, 0.3, 0.12, &[(7, 1), (7, 1)]),
            Self::WordDone => score(0.085, 0.55, 0.16, &[(12, 1), (16, 1), (19, 1), (24, 1)]),
            Self::SittingDone => score(0.12, 0.9, 0.14, &[(7, 1), (12, 1), (16, 1), (19, 2), (16, 1), (12, 0), (19, 0), (24, 1)]),
            Self::ScanTick => score(0.1, 0.05, 0.1, &[(14, 1)]),
            Self::TimeUp => score(0.28, 0.9, 0.15, &[(19, 1), (14, 1), (16, 1), (12, 1)]),
            Self::Flutter => score(0.05, 0.16, 0.13, &[(24, 1), (28, 1), (24, 1), (28, 1), (26, 1), (31, 1), (26, 1), (31, 1)]),
            Self::Hop => score(0.07, 0.2, 0.17, &[(0, 1), (12, 3), (4, 1), (16, 3), (7, 1), (19, 1)]),
            Self::Rumble => score(0.2, 0.5, 0.22, &[(-12, 0), (-5, 1), (-10, 0), (-3, 1), (-12, 0), (-5, 1)]),
            Self::Whoosh => score(0.035, 0.25, 0.11, &[(0, 1), (3, 1), (6, 1), (9, 1), (12, 1), (15, 1), (18, 1), (21, 1), (24, 1), (27, 1)]),
            Self::Sparkle => score(0.09, 0.6, 0.11, &[(31, 1), (28, 1), (33, 1), (36, 1)]),
            Self::QuizTitle => score(0.14, 0.7, 0.13, &[
                (0, 0), (12, 2), (16, 1), (14, 1), (19, 2), (16, 2), (5, 0), (21, 2), (19, 1), (16, 1), (7, 0), (14, 4),
                (0, 0), (12, 2), (16, 1), (19, 1), (5, 0), (24, 2), (21, 2), (7, 0), (19, 2), (23, 2), (12, 0), (24, 1),
            ]),
            Self::ScoreTable => score(0.13, 0.7, 0.13, &[
                (5, 0), (17, 1), (21, 1), (24, 2), (21, 2), (10, 0), (22, 1), (21, 1), (19, 4),
                (0, 0), (16, 1), (19, 1), (22, 2), (19, 2), (5, 0), (17, 0), (21, 1),
            ]),
            Self::GrandEnding => score(0.13, 1.2, 0.11, &[
                (0, 0), (12, 1), (16, 1), (19, 1), (24, 3), (5, 0), (17, 1), (21, 1), (24, 1), (29, 3),
                (7, 0), (19, 1), (23, 1), (26, 1), (31, 3), (4, 0), (28, 2), (26, 1), (24, 3),
                (5, 0), (21, 2), (24, 1), (7, 0), (26, 2), (23, 1), (0, 0), (16, 0), (19, 0), (24, 1),
            ]),
        }
    }

    /// One channel at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let score = self.score();
        let rate = SAMPLE_RATE as f32;
        let ring = (score.ring_seconds * rate) as usize;
        let mut samples = Vec::new();
        let mut start = 0;
        for (semitones, beats) in score.notes {
            let hertz = 261.63 * (f32::from(semitones) / 12.0).exp2();
            samples.resize(start + ring, 0.0);
            for (index, sample) in samples[start..].iter_mut().enumerate() {
                let seconds = index as f32 / rate;
                // A note that starts or stops abruptly clicks.
                let attack = (seconds / 0.008).min(1.0);
                let decay = (1.0 - seconds / score.ring_seconds).powi(3);
                let phase = TAU * hertz * seconds;
                *sample += score.loudness * attack * score.instrument.wave(phase, decay);
            }
            start += (f32::from(beats) * score.beat_seconds * rate) as usize;
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::Chime::*;
    use super::*;

    #[test]
    fn every_chime_is_audible_gentle_and_free_of_clicks() {
        let instruments = [Instrument::Wood, Instrument::Bubble, Instrument::Horn, Instrument::Slide];
        let games = instruments.map(|instrument| Game(Motif(instrument, [0, 7, 12, 19], 90), 5));
        let others = [
            LetterPlaced,
            TryAgain,
            WordDone,
            SittingDone,
            ScanTick,
            TimeUp,
            QuizTitle,
            ScoreTable,
            GrandEnding,
        ];
        for chime in others.into_iter().chain(games) {
            let samples = chime.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.04..0.6).contains(&peak), "{chime:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001, "{chime:?}");
            let seconds = samples.len() as f32 / SAMPLE_RATE as f32;
            assert!(seconds < if chime.is_tune() { 7.0 } else { 2.0 }, "{chime:?} lasts {seconds}");
        }
    }
}

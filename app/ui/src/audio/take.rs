//! One recording from a microphone: when it is over, and what of it is worth keeping.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Waveform;

/// The key or button that starts or stops a take is heard for about this long.
const CLICK: Duration = Duration::from_millis(150);
/// Longer than a pause within a sentence.
const PAUSE_THAT_ENDS: Duration = Duration::from_millis(1200);
const TIME_TO_BEGIN: Duration = Duration::from_secs(6);
const LONGEST: Duration = Duration::from_secs(20);
const MARGIN: Duration = Duration::from_millis(80);

/// A voice is at least this loud, and this many times as loud as the room.
const FAINTEST_VOICE: f32 = 0.004;
const OVER_THE_ROOM: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TakeProblem {
    NoMicrophone,
    Silence,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MicrophoneEvent {
    /// From 0 to 1, for a meter.
    Level(f32),
    /// A wav file.
    Ended(Result<Vec<u8>, TakeProblem>),
}

pub struct Take(Waveform);

impl Take {
    pub fn new(rate: u32) -> Self {
        Self(Waveform { rate, samples: Vec::new() })
    }

    /// Takes the next moment of sound, and gives its place on a meter that spans 60 decibels.
    pub fn hear(&mut self, moment: &[f32]) -> f32 {
        // A cheap microphone's rest is not at zero.
        let rest = moment.iter().sum::<f32>() / moment.len().max(1) as f32;
        let centred = Vec::from_iter(moment.iter().map(|sample| sample - rest));
        self.0.samples.extend(&centred);
        (1.0 + super::waveform::level(&centred).max(f32::EPSILON).log10() / 3.0).clamp(0.0, 1.0)
    }

    pub fn is_over(&self) -> bool {
        let (heard, length) = (self.without_clicks(Duration::ZERO), self.0.samples.len());
        let (levels, voice) = (heard.levels(), voice_level(&heard));
        let quiet_for = levels.iter().rev().position(|&level| level > voice);
        let pause = levels.len() * heard.samples_in(PAUSE_THAT_ENDS) / heard.samples.len().max(1);
        length >= heard.samples_in(LONGEST)
            || quiet_for.map_or(length >= heard.samples_in(TIME_TO_BEGIN), |quiet| quiet >= pause)
    }

    pub fn finish(self, was_stopped: bool) -> Result<Waveform, TakeProblem> {
        let heard = self.without_clicks(if was_stopped { CLICK } else { Duration::ZERO });
        let voice = voice_level(&heard);
        let quiet = (voice / 2.0).max(heard.loudest() / 60.0);
        (heard.loudest() > voice).then(|| heard.trimmed(quiet, MARGIN).evened()).ok_or(TakeProblem::Silence)
    }

    fn without_clicks(&self, last: Duration) -> Waveform {
        self.0.cut(self.0.samples_in(CLICK)..self.0.samples.len().saturating_sub(self.0.samples_in(last)))
    }
}

/// The level above which a sound is not just the room.
fn voice_level(heard: &Waveform) -> f32 {
    let mut levels = heard.levels();
    levels.sort_by(f32::total_cmp);
    levels.get(levels.len() / 8).map_or(0.0, |room| room * OVER_THE_ROOM).max(FAINTEST_VOICE)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 8000;

    /// Plays each loudness for its tenths of a second, over a hum and an offset, until the take ends itself.
    fn take(stretches: &[(f32, usize)]) -> (usize, Result<Waveform, TakeProblem>) {
        let mut take = Take::new(RATE);
        let moments = stretches.iter().flat_map(|&(loudness, tenths)| std::iter::repeat_n(loudness, tenths));
        let heard = moments.take_while(|loudness| {
            take.hear(&Vec::from_iter((0..RATE / 10).map(|at| 0.1 + (loudness + 0.002) * (at as f32).sin())));
            !take.is_over()
        });
        (heard.count() + 1, take.finish(false))
    }

    #[test]
    fn a_soft_voice_and_a_loud_one_come_out_alike_without_their_silence() {
        for loudness in [0.03, 0.9] {
            let (tenths, sound) =
                take(&[(0.9, 1), (0.0, 9), (loudness, 3), (0.0, 6), (loudness, 3), (0.0, 99)]);
            let sound = sound.unwrap();
            assert!((34..=35).contains(&tenths), "{tenths}");
            assert!((1.2..1.5).contains(&(sound.samples.len() as f32 / RATE as f32)));
            assert!((0.15..0.17).contains(&sound.loudest()), "{}", sound.loudest());
        }
    }

    #[test]
    fn a_room_with_no_voice_in_it_is_silence() {
        for room in [0.0, 0.05] {
            assert_eq!(take(&[(0.9, 1), (room, 99)]), (60, Err(TakeProblem::Silence)));
        }
        assert_eq!(Take::new(RATE).finish(true), Err(TakeProblem::Silence));
    }
}

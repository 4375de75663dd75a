//! One channel of sound, and what is done to tidy it.

use std::io::Cursor;
use std::ops::Range;
use std::time::Duration;

/// Loudness is judged a hundredth of a second at a time.
const WINDOWS_A_SECOND: usize = 100;

/// What the loud half of every word is brought to, short of clipping.
const EVEN_LEVEL: f32 = 0.16;
const HIGHEST_PEAK: f32 = 0.95;

#[derive(Clone, Debug, PartialEq)]
pub struct Waveform {
    pub rate: u32,
    pub samples: Vec<f32>,
}

/// The root mean square.
pub(crate) fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len().max(1) as f32).sqrt()
}

impl Waveform {
    pub fn samples_in(&self, time: Duration) -> usize {
        (time.as_secs_f32() * self.rate as f32) as usize
    }

    pub fn levels(&self) -> Vec<f32> {
        self.samples.chunks(self.window()).map(level).collect()
    }

    pub fn loudest(&self) -> f32 {
        self.levels().into_iter().fold(0.0, f32::max)
    }

    /// The middle of the quietest moment in `range`, and its level.
    pub fn quietest(&self, range: Range<usize>) -> Option<(usize, f32)> {
        let middles = (range.start + self.window() / 2..).step_by(self.window());
        middles
            .zip(self.samples.get(range)?.chunks_exact(self.window()).map(level))
            .min_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// Part of it, faded at both ends so that it does not click.
    pub fn cut(&self, range: Range<usize>) -> Self {
        let end = range.end.min(self.samples.len());
        let (part, fade) = (&self.samples[range.start.min(end)..end], self.window() as f32);
        let faded =
            |(at, sample): (usize, &f32)| sample * (at.min(part.len() - 1 - at) as f32 / fade).min(1.0);
        Self { rate: self.rate, samples: part.iter().enumerate().map(faded).collect() }
    }

    /// Without the ends that are no louder than `quiet`, but for a margin in which a soft sound may lie.
    pub fn trimmed(&self, quiet: f32, margin: Duration) -> Self {
        let (levels, margin) = (self.levels(), self.samples_in(margin));
        let first = levels.iter().position(|&level| level > quiet).unwrap_or(0);
        let end = levels.iter().rposition(|&level| level > quiet).map_or(0, |last| last + 1);
        self.cut((first * self.window()).saturating_sub(margin)..end * self.window() + 2 * margin)
    }

    pub fn evened(self) -> Self {
        let mut levels = self.levels();
        let faint = self.loudest() / 10.0;
        levels.retain(|&level| level > faint);
        levels.sort_by(f32::total_cmp);
        let peak = self.samples.iter().fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
        let gain = EVEN_LEVEL / level(&levels[levels.len() / 2..]).max(f32::EPSILON);
        self.amplified(gain.min(HIGHEST_PEAK / peak))
    }

    pub fn amplified(mut self, gain: f32) -> Self {
        self.samples.iter_mut().for_each(|sample| *sample *= gain);
        self
    }

    pub fn with_pause(mut self, pause: Duration) -> Self {
        self.samples.resize(self.samples.len() + self.samples_in(pause), 0.0);
        self
    }

    pub fn wav(&self) -> Result<Vec<u8>, hound::Error> {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 1, sample_rate: self.rate, bits_per_sample: 16, sample_format };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec)?;
        for sample in &self.samples {
            writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }

    fn window(&self) -> usize {
        (self.rate as usize / WINDOWS_A_SECOND).max(1)
    }
}

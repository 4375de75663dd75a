//! Plays chimes, recordings and clips, and hears the microphone. It runs in a child process, where ALSA's
//! complaints about a missing device, a driver that hangs and a file that upsets a decoder can do no harm.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::io::Cursor;
use std::num::NonZero;
use std::path::Path;
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{BufferSize, Device};
use rodio::microphone::MicrophoneBuilder;
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, Source};
use ui::audio::{Chime, SAMPLE_RATE, SoundOutput, Take, TakeProblem, Waveform};

/// A recording is of one word; anything longer is cut off here.
const LONGEST_RECORDING: Duration = Duration::from_secs(30);

/// The device stays open this long after a sound, so that scan ticks do not each wait for it to wake.
const LINGER: Duration = Duration::from_secs(3);

/// About 11 ms. A sound waits for all that is buffered before it.
const BUFFER_FRAMES: u32 = 512;

const METER_READINGS_A_SECOND: u32 = 15;

/// Records until the voice stops or `on_level` says to. It blocks.
pub(super) fn record(mut on_level: impl FnMut(f32) -> bool) -> Result<Waveform, TakeProblem> {
    let open = || {
        let device = MicrophoneBuilder::new().default_device().ok()?.default_config().ok()?;
        device.prefer_sample_rates(NonZero::new(22_050)).open_stream().ok()
    };
    let mut microphone = open().ok_or(TakeProblem::NoMicrophone)?;
    let (channels, rate) = (usize::from(microphone.channels().get()), microphone.sample_rate().get());
    let mut take = Take::new(rate);
    loop {
        let wanted = (rate / METER_READINGS_A_SECOND) as usize * channels;
        let moment = Vec::from_iter(microphone.by_ref().take(wanted));
        if moment.len() < wanted {
            return Err(TakeProblem::NoMicrophone);
        }
        let mono = moment.chunks(channels).map(|frame| frame.iter().sum::<f32>() / channels as f32);
        let goes_on = on_level(take.hear(&Vec::from_iter(mono)));
        if !goes_on || take.is_over() {
            return take.finish(!goes_on);
        }
    }
}

pub(super) fn decoded(bytes: Vec<u8>) -> Result<SamplesBuffer, Box<dyn Error>> {
    let decoder = Decoder::new(Cursor::new(bytes))?;
    let (channels, rate) = (decoder.channels(), decoder.sample_rate());
    let samples: Vec<f32> = decoder.take_duration(LONGEST_RECORDING).collect();
    if samples.is_empty() {
        return Err("the file holds no sound".into());
    }
    Ok(SamplesBuffer::new(channels, rate, samples))
}

/// A clip from the cache. A damaged one is deleted, to be made afresh.
pub(super) fn clip(file: &Path) -> Result<SamplesBuffer, Box<dyn Error>> {
    decoded(std::fs::read(file).unwrap_or_default()).inspect_err(|_| drop(std::fs::remove_file(file)))
}

/// Those that could be opened just now. ALSA lists each card in many ways, of which the first will do.
pub(super) fn outputs() -> Vec<SoundOutput> {
    let devices = rodio::cpal::default_host().output_devices().into_iter().flatten();
    let describe = |device: Device| {
        device.default_output_config().ok()?;
        let id = device.id().ok()?.to_string();
        let is_general = ["null", "default"].iter().any(|name| id.rsplit(':').next() == Some(name));
        (!is_general).then_some(SoundOutput { id, name: device.description().ok()?.name().to_owned() })
    };
    let mut names = HashSet::new();
    devices.filter_map(describe).filter(|output| names.insert(output.name.clone())).collect()
}

/// The output with this id if it can be opened, and otherwise the usual one.
fn open(id: Option<&str>) -> Result<MixerDeviceSink, Box<dyn Error>> {
    let prompt =
        |device: DeviceSinkBuilder| device.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).open_stream();
    let chosen = id.and_then(|id| rodio::cpal::default_host().device_by_id(&id.parse().ok()?));
    if let Some(Ok(sink)) =
        chosen.map(|device| DeviceSinkBuilder::from_device(device)?.open_sink_or_fallback())
    {
        return Ok(sink);
    }
    let usual = DeviceSinkBuilder::from_default_device().and_then(prompt);
    usual.or_else(|_| DeviceSinkBuilder::open_default_sink()).map_err(Box::from)
}

#[derive(Default)]
pub(super) struct Output {
    /// By id. The usual one has none.
    devices: HashMap<Option<String>, MixerDeviceSink>,
    /// When the devices will have been idle long enough to close. An open stream costs CPU even in silence.
    pub closing_time: Option<Instant>,
    /// Dropping a player stops its sound.
    pub chime: Option<Player>,
    pub speech: Option<Player>,
}

impl Output {
    /// Plays a chime in place of the last. With no device there is nothing to be done, and nothing to report.
    pub(super) fn chime(&mut self, chime: Chime, volume: f32) {
        let Some(rate) = NonZero::new(SAMPLE_RATE) else { return };
        let sound = SamplesBuffer::new(NonZero::<u16>::MIN, rate, chime.samples());
        self.chime = self.play(vec![sound], volume, None).ok().map(|(player, _)| player);
    }

    /// Starts a recording or clips in place of the last, and returns their length.
    pub(super) fn speak(
        &mut self,
        sounds: Vec<SamplesBuffer>,
        volume: f32,
        output: Option<String>,
    ) -> Result<Duration, Box<dyn Error>> {
        let (player, length) = self.play(sounds, volume, output)?;
        self.speech = Some(player);
        Ok(length)
    }

    fn play(
        &mut self,
        sounds: Vec<SamplesBuffer>,
        volume: f32,
        output: Option<String>,
    ) -> Result<(Player, Duration), Box<dyn Error>> {
        let device = match self.devices.entry(output) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(closed) => {
                let device = open(closed.key().as_deref())?;
                closed.insert(device)
            }
        };
        let length: Duration = sounds.iter().filter_map(Source::total_duration).sum();
        self.closing_time = self.closing_time.max(Some(Instant::now() + length + LINGER));
        let player = Player::connect_new(device.mixer());
        player.set_volume(volume.clamp(0.0, 1.0));
        sounds.into_iter().for_each(|sound| player.append(sound));
        Ok((player, length))
    }
}

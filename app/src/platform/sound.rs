//! Plays chimes, recordings and clips, and hears the microphone. It runs in a child process, where ALSA's
//! complaints about a missing device, a driver that hangs and a file that upsets a decoder can do no harm.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::io::Cursor;
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{BufferSize, Device, DeviceId, ErrorKind, Stream, StreamConfig};

use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, Source};
use ui::audio::{Chime, SAMPLE_RATE, SoundOutput, Take, TakeProblem, Waveform};

/// A recording is of one word; anything longer is cut off here.
const LONGEST_RECORDING: Duration = Duration::from_secs(30);

/// The device stays open this long after a sound, so that scan ticks do not each wait for it to wake.
const LINGER: Duration = Duration::from_secs(3);

/// About 11 ms. A sound waits for all that is buffered before it.
const BUFFER_FRAMES: u32 = 512;

const METER_READINGS_A_SECOND: u32 = 15;
const MICROPHONE_FRAMES: u32 = 2048;
const MICROPHONE_PATIENCE: Duration = Duration::from_secs(3);

/// Records until the voice stops or `on_level` says to. It blocks.
pub(super) fn record(mut on_level: impl FnMut(f32) -> bool) -> Result<Waveform, TakeProblem> {
    let (sender, heard) = mpsc::channel();
    let (_stream, config) = listen(sender).ok_or(TakeProblem::NoMicrophone)?;
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let mut take = Take::new(rate);
    let mut microphone = std::iter::from_fn(|| heard.recv_timeout(MICROPHONE_PATIENCE).ok()?).flatten();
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

/// At the rate of the voice if it can, since that keeps a recording small. It sends `None` if the stream dies.
fn listen(sender: Sender<Option<Vec<f32>>>) -> Option<(Stream, StreamConfig)> {
    // On Linux that is ALSA, which reaches the sound server too. The server's own client never recovers from an overrun.
    let systems_own = rodio::cpal::host_from_id(*rodio::cpal::available_hosts().last()?).ok()?;
    let device = systems_own.default_input_device()?;
    let usual = device.default_input_config().ok()?.config();
    let prompt =
        StreamConfig { sample_rate: 22_050, buffer_size: BufferSize::Fixed(MICROPHONE_FRAMES), ..usual };
    [prompt, usual].into_iter().find_map(|config| {
        let (sounds, losses) = (sender.clone(), sender.clone());
        let hear = move |samples: &[f32], _: &_| drop(sounds.send(Some(samples.to_vec())));
        let on_error = move |error| drop(is_fatal(&error).then(|| losses.send(None)));
        let stream = device.build_input_stream(config, hear, on_error, None).ok()?;
        stream.play().ok().map(|()| (stream, config))
    })
}

/// An overrun, for one, loses only a moment.
fn is_fatal(error: &rodio::cpal::Error) -> bool {
    !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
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
fn open(id: Option<&str>, on_loss: &OnLoss) -> Result<MixerDeviceSink, Box<dyn Error>> {
    let open = |device: Option<Device>| {
        let (on_loss, device) = (on_loss.clone(), device.ok_or("there is no sound device")?);
        let is_lost = Arc::new(AtomicBool::new(false));
        let on_error = move |error: rodio::cpal::Error| {
            // A dying stream may say so many times.
            if is_fatal(&error) && !is_lost.swap(true, Ordering::Relaxed) {
                on_loss();
            }
        };
        let builder = || {
            DeviceSinkBuilder::from_device(device.clone()).map(|it| it.with_error_callback(on_error.clone()))
        };
        let prompt = builder()?.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).open_stream();
        Ok(prompt.or_else(|_| builder()?.open_sink_or_fallback())?)
    };
    let chosen = |id: DeviceId| rodio::cpal::host_from_id(id.host()).ok()?.device_by_id(&id);
    let chosen = id.and_then(|id| chosen(id.parse().ok()?));
    open(chosen).or_else(|_: Box<dyn Error>| open(rodio::cpal::default_host().default_output_device()))
}

/// Called, on another thread, when a stream has died.
pub(super) type OnLoss = Arc<dyn Fn() + Send + Sync>;

pub(super) struct Output {
    on_loss: OnLoss,
    /// By id. The usual one has none.
    devices: HashMap<Option<String>, MixerDeviceSink>,
    /// When the devices will have been idle long enough to close. An open stream costs CPU even in silence.
    pub closing_time: Option<Instant>,
    /// Dropping a player stops its sound.
    pub chime: Option<Player>,
    pub speech: Option<Player>,
}

impl Output {
    pub(super) fn new(on_loss: OnLoss) -> Self {
        Self { on_loss, devices: HashMap::new(), closing_time: None, chime: None, speech: None }
    }

    /// The next sound opens its device afresh.
    pub(super) fn close(&mut self) {
        *self = Self::new(self.on_loss.clone());
    }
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
                let device = open(closed.key().as_deref(), &self.on_loss)?;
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

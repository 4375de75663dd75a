//! Runs a Piper model: IPA symbols in, sound out, with the time at which each symbol begins.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use lessons::Variety;
use rten::{Model, NodeId, RunOptions, ThreadPool, Value};
use teacher::jobs::voice_models::{self, Config};
use ui::audio::Waveform;

use super::{Fault, damaged};

/// The node that holds each id's length in frames. Feeding it is the only way to ask for a pause.
const LENGTHS: &str = "/Ceil_output_0";

pub(crate) struct Piper {
    model: Model,
    config: Config,
    /// Someone is waiting, so it may use every core. Otherwise it keeps to `thread`, and leaves the window the rest.
    pub is_awaited: bool,
    thread: Arc<ThreadPool>,
}

/// How a line is to be said.
pub(super) struct Manner<'a> {
    /// How long it takes, as a multiple of the model's own.
    pub length: f32,
    /// With none, it is plainer and the same every time.
    pub variation: f32,
    /// Changes the frames that the model would give each id. See [`id_of`].
    pub timing: &'a dyn Fn(&mut [f32]),
}

pub(super) struct Spoken {
    pub sound: Waveform,
    /// The sample at which each symbol begins, and then the end. Empty if the model is not [`Piper::is_timed`].
    pub starts: Vec<usize>,
}

/// A symbol's place among the ids. One of padding lies between each two, and a sound falls mostly in that before it.
pub(super) fn id_of(place: usize) -> usize {
    2 + 2 * place
}

impl Piper {
    pub(crate) fn load(path: &Path) -> Result<Self, Fault> {
        let (config, bytes) = (Config::of(path).map_err(damaged)?, fs::read(path).map_err(damaged)?);
        if voice_models::crc_of(&voice_models::name_of(path))
            .is_some_and(|crc| crc32fast::hash(&bytes) != crc)
        {
            return Err(damaged(t!("natural-voice-refused.changed")));
        }
        let model = Model::load(bytes).map_err(|_| damaged(t!("natural-voice-refused.changed")))?;
        Ok(Self { model, config, is_awaited: true, thread: Arc::new(ThreadPool::with_num_threads(1)) })
    }

    /// The speaker's own, which is the one that they say best.
    pub(super) fn accent(&self) -> Variety {
        if self.config.language.code == "en_US" || self.writes_r() {
            Variety::American
        } else {
            Variety::British
        }
    }

    /// Whether its IPA has the r of `car`.
    pub(super) fn writes_r(&self) -> bool {
        self.config.espeak.voice.eq_ignore_ascii_case("en-us")
    }

    pub(super) fn is_named(&self, dataset: &str) -> bool {
        self.config.dataset == dataset
    }

    pub(super) fn is_timed(&self) -> bool {
        self.model.find_node(LENGTHS).is_some()
    }

    pub(super) fn speak(&self, symbols: &str, manner: &Manner) -> Result<Spoken, Fault> {
        let id = |symbol: char| self.config.phoneme_id_map.get(&symbol.to_string())?.first().copied();
        let padded = ['^'].into_iter().chain(symbols.chars()).flat_map(|symbol| [symbol, '_']).chain(['$']);
        let ids: Vec<i32> = padded.map(id).collect::<Option<_>>().ok_or(Fault::Unknown)?;
        let node = |name| self.model.node_id(name).map_err(damaged);
        let scales = vec![manner.variation, manner.length, manner.variation];
        let mut inputs = vec![
            (node("input_lengths")?, Value::from_shape([1], vec![ids.len() as i32]).map_err(damaged)?),
            (node("input")?, Value::from_shape([1, ids.len()], ids).map_err(damaged)?),
            (node("scales")?, Value::from_shape([3], scales).map_err(damaged)?),
        ];
        if let Some(speaker) = self.model.find_node("sid") {
            inputs.push((speaker, Value::from_shape([1], vec![0]).map_err(damaged)?));
        }
        let mut frames = Vec::new();
        if let Some(lengths) = self.model.find_node(LENGTHS) {
            frames = self.run(&inputs, lengths)?;
            if frames.len() != id_of(symbols.chars().count()) + 1 {
                return Err(damaged("no sound"));
            }
            (manner.timing)(&mut frames);
            inputs.push((lengths, Value::from_shape([1, 1, frames.len()], frames.clone()).map_err(damaged)?));
        }
        let samples = self.run(&inputs, node("output")?)?;
        let frame = samples.len() as f32 / frames.iter().sum::<f32>();
        let starts =
            (1..frames.len()).step_by(2).map(|id| (frames[..id].iter().sum::<f32>() * frame) as usize);
        Ok(Spoken {
            starts: starts.collect(),
            sound: Waveform { rate: self.config.audio.sample_rate, samples },
        })
    }

    fn run(&self, inputs: &[(NodeId, Value)], output: NodeId) -> Result<Vec<f32>, Fault> {
        let inputs = inputs.iter().map(|(node, value)| (*node, value.into())).collect();
        let options = RunOptions::default().with_thread_pool((!self.is_awaited).then(|| self.thread.clone()));
        let [value] = self.model.run_n(inputs, [output], Some(options)).map_err(damaged)?;
        let numbers = value.into_tensor::<f32>().map(|tensor| tensor.into_data());
        numbers
            .filter(|numbers| numbers.iter().all(|number| number.is_finite()))
            .ok_or_else(|| damaged("no sound"))
    }
}

//! Where the models are: the built-in ones near the program, and a teacher's in the data folder.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use lessons::Variety;
use serde::Deserialize;
use ui::Failure;

use crate::jobs::files;

/// Each with its CRC-32, since `rten` loads a model with a damaged weight, and makes noise with it.
const BUILT_IN: [(Variety, &str, u32); 2] = [
    (Variety::British, "en_GB-cori-high", 0xa482_915f),
    (Variety::American, "en_US-ljspeech-medium", 0x590d_8185),
];
const MOST_MEGABYTES: u64 = 200;

/// In `WORDWREN_VOICES` if that is set.  Otherwise near the program.
pub fn built_in(accent: Variety) -> Option<PathBuf> {
    let (_, name, _) = BUILT_IN.into_iter().find(|(own, ..)| *own == accent)?;
    folders().into_iter().map(|folder| folder.join(format!("{name}.onnx"))).find(|model| model.is_file())
}

fn folders() -> Vec<PathBuf> {
    std::env::var_os("WORDWREN_VOICES")
        .map_or_else(|| files::near_program("voices"), |folder| vec![folder.into()])
}

/// Where they are already, or else the first place that is looked in.
pub fn folder_to_fill() -> Option<PathBuf> {
    folders().into_iter().min_by_key(|folder| !folder.is_dir())
}

/// The added voice of that name, or else the built-in one.
pub fn find(data_folder: &Path, name: Option<&str>, accent: Variety) -> Option<PathBuf> {
    name.map(|name| place_of(data_folder, name)).filter(|model| model.is_file()).or_else(|| built_in(accent))
}

/// `None` unless it is the name of a built-in voice.
pub fn crc_of(name: &str) -> Option<u32> {
    BUILT_IN.into_iter().find(|(_, own, _)| *own == name).map(|(.., crc)| crc)
}

pub fn name_of(model: &Path) -> String {
    model.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn added(data_folder: &Path) -> Vec<String> {
    let files =
        fs::read_dir(data_folder.join("voices")).into_iter().flatten().flatten().map(|entry| entry.path());
    let models = files.filter(|file| file.extension() == Some("onnx".as_ref()));
    let mut names = Vec::from_iter(models.map(|model| name_of(&model)));
    names.sort();
    names
}

/// Copies in a voice, given either of its two files, and gives its name.
pub fn add(data_folder: &Path, file: &Path) -> Result<String, Failure> {
    let model = model_of(file);
    let (shown, name) = (files::name_of(&model), name_of(&model));
    fs::metadata(&model).map_err(|_| refusal!("no-such-file", path = model.display().to_string()))?;
    if model.extension() != Some("onnx".as_ref()) {
        return Err(refusal!("natural-voice-refused.not-a-model", name = shown));
    }
    Config::of(&model)?;
    let place = place_of(data_folder, &name);
    let copy = || {
        fs::create_dir_all(data_folder.join("voices"))?;
        store::replace_file(&config_of(&place), &fs::read(config_of(&model))?)?;
        store::replace_file(&place, &fs::read(&model)?)
    };
    copy().map_err(|error| {
        refusal!("natural-voice-refused.not-copied", name = shown, cause = error.to_string())
    })?;
    Ok(name_of(&place))
}

pub fn remove(data_folder: &Path, name: &str) -> Result<(), Failure> {
    let model = place_of(data_folder, name);
    fs::remove_file(&model).and_then(|()| fs::remove_file(config_of(&model))).map_err(Failure::from)
}

/// The model that goes with either of a voice's two files.
pub fn model_of(file: &Path) -> PathBuf {
    if file.extension() == Some("json".as_ref()) { file.with_extension("") } else { file.to_owned() }
}

pub(crate) fn config_of(model: &Path) -> PathBuf {
    model.with_added_extension("json")
}

fn place_of(data_folder: &Path, name: &str) -> PathBuf {
    data_folder.join("voices").join(files::file_name(&format!("{name}.onnx")))
}

/// The model's `.onnx.json`.
#[derive(Deserialize)]
pub struct Config {
    pub audio: Audio,
    /// The speaker.
    #[serde(default)]
    pub dataset: String,
    pub espeak: Espeak,
    #[serde(default)]
    pub language: Language,
    pub phoneme_id_map: HashMap<String, Vec<i32>>,
}

#[derive(Deserialize)]
pub struct Audio {
    pub sample_rate: u32,
}

/// The eSpeak voice in whose IPA the model was trained, which need not be its speaker's accent.
#[derive(Deserialize)]
pub struct Espeak {
    pub voice: String,
}

#[derive(Default, Deserialize)]
pub struct Language {
    pub code: String,
}

impl Config {
    /// It refuses a model that is not to be loaded.
    pub fn of(model: &Path) -> Result<Self, Failure> {
        let (path, name) = (config_of(model), files::name_of(model));
        if fs::metadata(model).is_ok_and(|file| file.len() > MOST_MEGABYTES << 20) {
            return Err(refusal!("natural-voice-refused.too-big", name = name, most = MOST_MEGABYTES));
        }
        let bytes =
            files::read(&path).map_err(|_| refusal!("natural-voice-refused.no-config", name = &name))?;
        match serde_json::from_slice::<Self>(&bytes) {
            Ok(config) if !config.espeak.voice.starts_with("en") => {
                Err(refusal!("natural-voice-refused.not-english", name = name))
            }
            Ok(config) if (8000..=96_000).contains(&config.audio.sample_rate) => Ok(config),
            _ => Err(refusal!("natural-voice-refused.bad-config", name = name)),
        }
    }
}

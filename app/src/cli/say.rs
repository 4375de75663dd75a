//! `say`.

use std::path::PathBuf;

use lessons::sounds::Sound;
use lessons::{Variety, Word};
use serde_json::json;
use teacher::jobs::files::file_name;
use teacher::jobs::voice_models;
use ui::Failure;
use ui::audio::{Headword, Script, Waveform};

use super::Common;
use super::word::Accent;
use crate::platform::voice::{Fault, Piper};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A word, a phrase, or a letter to be named
    #[arg(value_name = "WORD", required_unless_present = "sounds")]
    words: Vec<String>,
    /// The folder for WORD.wav
    #[arg(long, value_name = "DIR")]
    output: PathBuf,
    /// Write every sound and its key word too, as sound-NAME.wav
    #[arg(long)]
    sounds: bool,
    /// With --sounds, leave out the key words
    #[arg(long, requires = "sounds")]
    alone: bool,
    /// Which of the two built-in voices to use
    #[arg(long, conflicts_with = "voice", default_value = "british")]
    accent: Accent,
    /// Use this Piper voice, whose .onnx.json lies beside it
    #[arg(long, value_name = "FILE")]
    voice: Option<PathBuf>,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<(), Failure> {
    if arguments.output.is_file() {
        return Err(refusal!("say-not-a-folder", path = arguments.output.display().to_string()));
    }
    let mut scripts = arguments.words.iter().map(|word| script(word)).collect::<Result<Vec<_>, _>>()?;
    let american =
        Sound::all(Variety::American).filter(|sound| Sound::all(Variety::British).all(|one| one != *sound));
    let sounds = Sound::all(Variety::British).chain(american).filter(|_| arguments.sounds);
    scripts.extend(sounds.map(|sound| {
        let key_word = (!arguments.alone).then(|| Script::word(sound.key_word()));
        (format!("sound-{}", sound.name()), [Script::Sound(sound)].into_iter().chain(key_word).collect())
    }));

    let model = arguments
        .voice
        .as_deref()
        .map(voice_models::model_of)
        .or_else(|| voice_models::built_in(arguments.accent.variety()))
        .ok_or_else(|| refusal!("say-no-voice"))?;
    let explain = |fault, word: &str| match fault {
        Fault::Unknown => refusal!("say-unknown", word = word),
        Fault::Damaged(cause) => refusal!("say-damaged", path = model.display().to_string(), cause = cause),
    };
    let piper = Piper::load(&model).map_err(|fault| explain(fault, ""))?;
    for (name, parts) in scripts {
        let mut sound = Waveform { rate: 0, samples: Vec::new() };
        for script in parts {
            let clip = piper.render(&script, 1.0).map_err(|fault| explain(fault, &name))?;
            sound = Waveform { samples: [sound.samples, clip.samples].concat(), ..clip };
        }
        let wav = sound.wav()?;
        let file = arguments.output.join(file_name(&format!("{name}.wav")));
        let shown = file.display().to_string();
        std::fs::create_dir_all(&arguments.output).and_then(|()| store::replace_file(&file, &wav)).map_err(
            |error| refusal!("lists-cannot-write", path = &shown, cause = error.kind().to_string()),
        )?;
        common.result(&json!({ "word": name, "file": shown }), &shown)?;
    }
    Ok(())
}

fn script(text: &str) -> Result<(String, Vec<Script>), Failure> {
    let shown: String = text.chars().take(40).flat_map(char::escape_debug).collect();
    let word = Word::new(text)
        .checked()
        .map_err(|cause| refusal!("say-bad-word", word = shown, cause = cause.to_string()))?;
    let headword = Headword::new(&word.clone().with_initials(), None);
    headword.pronunciation(Variety::British).ok_or_else(|| refusal!("say-unknown", word = &word.text))?;
    Ok((word.text, vec![Script::Word(headword)]))
}

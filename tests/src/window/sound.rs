//! The natural voice, and a private PulseAudio whose loudspeaker is recorded and whose microphone is played into.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Window, desktop, poll};

const RATE: usize = 22_050;

/// How loud a sound is, every five thousandths of a second. Unlike its samples, that survives resampling.
fn outline(samples: &[i16]) -> Vec<f32> {
    let level = |moment: &[i16]| moment.iter().map(|&sample| f32::from(sample).powi(2)).sum::<f32>().sqrt();
    samples.windows(RATE / 50).step_by(RATE / 200).map(level).collect()
}

fn correlation(one: &[f32], other: &[f32]) -> f32 {
    let centred = |all: &[f32]| {
        let mean = all.iter().sum::<f32>() / all.len() as f32;
        Vec::from_iter(all.iter().map(|each| each - mean))
    };
    let (one, other) = (centred(one), centred(other));
    let dot = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(one, other)| one * other).sum::<f32>();
    dot(&one, &other) / (dot(&one, &one).sqrt() * dot(&other, &other).sqrt()).max(1.0)
}

impl Window {
    /// Copies in the model that `scripts/fetch-voice` fetched, and gives its path. Without it the app has none.
    pub fn install_natural_voice(&self) -> PathBuf {
        let (from, to) = (crate::command::voice(), self.home().join("voices"));
        fs::create_dir_all(&to).unwrap();
        for file in [from.with_added_extension("json"), from.clone()] {
            fs::copy(&file, to.join(file.file_name().unwrap()))
                .expect("scripts/fetch-voice fetches the voice");
        }
        to.join(from.file_name().unwrap())
    }

    pub fn plug_in_sound(&mut self) {
        // As a desktop has it. It names no output but the usual one.
        fs::write(self.home().join(".asoundrc"), "pcm.!default { type pulse }\n").unwrap();
        let sinks = ["speaker", "mic", "headphones"]
            .map(|name| format!("--load=module-null-sink sink_name={name} sink_properties=device.description={name} norewinds=1"));
        let server = [
            "-n",
            "--exit-idle-time=-1",
            "--load=module-native-protocol-unix",
            "--load=module-cli-protocol-unix",
            &sinks[0],
            &sinks[1],
            &sinks[2],
        ];
        self.desktop.serve("pulseaudio", &server);
        let has_set = |what, to| self.program("pactl").args([what, to]).output().unwrap().status.success();
        poll(|| {
            (has_set("set-default-source", "mic.monitor") && has_set("set-default-sink", "speaker"))
                .then_some(())
        })
        .expect("pulseaudio should start; scripts/test installs it");
        self.listen_afresh();
    }

    /// As when headphones are pulled out. It says whether anything was playing.
    pub fn kill_sound_streams(&self) -> bool {
        let listed = desktop::output(self.program("pactl").args(["list", "short", "sink-inputs"]));
        for id in listed.lines().filter_map(|line| line.split('\t').next()) {
            desktop::output(self.program("pacmd").args(["kill-sink-input", id]));
        }
        !listed.trim().is_empty()
    }

    /// Forgets what the loudspeaker has played so far.
    pub fn listen_afresh(&mut self) {
        self.listen_to("speaker");
    }

    /// `output` is `speaker` or `headphones`.
    pub fn listen_to(&mut self, output: &str) {
        let (device, file) = (format!("--device={output}.monitor"), format!("{output}.raw"));
        let _ = fs::remove_file(self.home().join(&file));
        let format = ["--format=s16le", "--rate=22050", "--channels=1", "--latency-msec=20"];
        self.desktop.serve("parec", &[&format[..], &[&device, &file]].concat());
    }

    /// Whether this wav file, which is at the voice's rate, has come out of the loudspeaker.
    pub fn has_played(&self, wav: &Path) -> bool {
        self.has_played_on("speaker", wav)
    }

    pub fn has_played_on(&self, output: &str, wav: &Path) -> bool {
        self.played_on(output)(wav)
    }

    /// Tells the same of any number of files, as things stand now.
    pub fn played_on(&self, output: &str) -> impl Fn(&Path) -> bool + use<> {
        let bytes = fs::read(self.home().join(format!("{output}.raw"))).unwrap_or_default();
        let played =
            outline(&Vec::from_iter(bytes.as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair))));
        move |wav| {
            let wanted = outline(
                &hound::WavReader::open(wav).unwrap().samples().map(Result::unwrap).collect::<Vec<_>>(),
            );
            played.windows(wanted.len()).any(|stretch| correlation(stretch, &wanted) > 0.985)
        }
    }

    /// How long the loudspeaker has been silent.
    pub fn silence(&self) -> Duration {
        let bytes = fs::read(self.home().join("speaker.raw")).unwrap_or_default();
        let silent = bytes.iter().rev().take_while(|byte| **byte == 0).count();
        Duration::from_secs_f32(silent as f32 / 2.0 / RATE as f32)
    }

    pub fn play_into_microphone(&self, wav: &Path) {
        desktop::output(self.program("paplay").arg("--device=mic").arg(wav));
    }

    /// Kills each worker that has loaded a model, and says whether there was one.
    pub fn kill_natural_voice(&self) -> bool {
        self.natural_voice_workers().into_iter().map(|worker| desktop::signal(worker, "KILL")).count() > 0
    }

    /// They are known by the thread on which the model runs.
    pub fn natural_voice_workers(&self) -> Vec<u32> {
        let runs_model = |worker: &u32| {
            let mut threads = fs::read_dir(format!("/proc/{worker}/task")).into_iter().flatten().flatten();
            threads.any(|thread| {
                fs::read_to_string(thread.path().join("comm")).is_ok_and(|name| name.starts_with("rten"))
            })
        };
        self.speech_workers().into_iter().filter(runs_model).collect()
    }
}

//! The real speech-dispatcher, which the app starts for itself, with a voice that writes down what it is given.

use std::fs;
use std::path::Path;

use super::{Window, desktop};

const SERVICE_SETTINGS: &str = r#"AudioOutputMethod "libao"
AddModule "log" "sd_generic" "log.conf"
DefaultModule log
DefaultVolume 100
"#;

const VOICE_SETTINGS: &str = r#"GenericExecuteSynth "sh ~/voice.sh \'$VOICE\' $RATE $PITCH $VOLUME \'$DATA\'"
GenericDelimiters "|"
GenericMaxChunkLength 4000
GenericDefaultCharset "utf-8"
GenericLanguage "en" "en" "utf-8"
GenericLanguage "c" "en" "utf-8"
GenericRateMultiply 100
GenericPitchMultiply 100
GenericVolumeMultiply 100
AddVoice "en" "MALE1" "Robin"
AddVoice "en" "FEMALE1" "Linnet"
DefaultVoice "Robin"
"#;

const VOICE: &str = r#"printf '%s\t%s\t%s\t%s\t%s\n' "$@" >> ~/speech.log
read seconds < ~/speech-seconds
sleep "$seconds"
while [ -e ~/speech-never-ends ]; do sleep 0.2; done
"#;

/// One thing that reached the voice. The numbers run from -100 to 100.
#[derive(Clone, Debug, PartialEq)]
pub struct Spoken {
    pub text: String,
    /// `Robin`, unless `Linnet` was chosen.
    pub voice: String,
    pub rate: f32,
    pub pitch: f32,
    pub volume: f32,
}

pub(super) fn install_logging_voice(home: &Path) {
    fs::create_dir_all(home.join(".config/speech-dispatcher/modules")).unwrap();
    for (path, contents) in [
        (".config/speech-dispatcher/speechd.conf", SERVICE_SETTINGS),
        (".config/speech-dispatcher/modules/log.conf", VOICE_SETTINGS),
        (".libao", "default_driver=null\n"),
        // A test must not chime through the real loudspeakers.
        (".asoundrc", "pcm.!default { type file; slave.pcm null; file /dev/null/none }\n"),
        ("voice.sh", VOICE),
        ("speech-seconds", "0.05\n"),
    ] {
        fs::write(home.join(path), contents).unwrap();
    }
}

impl Window {
    /// Everything that the voice has begun to say, oldest first.
    pub fn spoken(&self) -> Vec<Spoken> {
        let log = fs::read(self.home().join("speech.log")).unwrap_or_default();
        let parse = |line: &str| {
            let [voice, rate, pitch, volume, text] =
                line.splitn(5, '\t').collect::<Vec<_>>().try_into().ok()?;
            let (rate, pitch, volume) = (rate.parse().ok()?, pitch.parse().ok()?, volume.parse().ok()?);
            Some(Spoken { text: text.trim().to_owned(), voice: voice.to_owned(), rate, pitch, volume })
        };
        String::from_utf8_lossy(&log).lines().filter_map(parse).collect()
    }

    /// Empties the log, so that only what is said from now on is heard.
    pub fn forget_spoken(&self) {
        fs::write(self.home().join("speech.log"), "").unwrap();
    }

    /// Waits until the log holds something that contains this.
    #[track_caller]
    pub fn wait_to_hear(&self, part: &str) -> Spoken {
        let heard = || self.spoken().into_iter().find(|spoken| spoken.text.contains(part));
        self.wait_until(&format!("{part:?} to be spoken"), heard)
    }

    /// Gives the computer a German voice, and makes it the usual one.
    pub fn make_speech_german(&self) {
        let folder = self.home().join(".config/speech-dispatcher");
        let voice = "GenericLanguage \"de\" \"de\" \"utf-8\"\nAddVoice \"de\" \"MALE1\" \"Amsel\"\n";
        fs::write(folder.join("modules/log.conf"), format!("{VOICE_SETTINGS}{voice}")).unwrap();
        fs::write(folder.join("speechd.conf"), format!("DefaultLanguage \"de\"\n{SERVICE_SETTINGS}"))
            .unwrap();
    }

    /// Speech is then accepted and never finished, as it is on a computer with no sound device.
    pub fn set_speech_never_ends(&self, never_ends: bool) {
        let flag = self.home().join("speech-never-ends");
        if never_ends { fs::write(flag, "") } else { fs::remove_file(flag) }.unwrap();
    }

    /// Sends `KILL`, `STOP` or `CONT` to this desktop's speech-dispatcher, and says whether it was running.
    pub fn signal_speech_service(&self, signal: &str) -> bool {
        let services = self.desktop.processes(|command| command.starts_with("/usr/bin/speech-dispatcher\0"));
        services.iter().for_each(|service| desktop::signal(*service, signal));
        !services.is_empty()
    }

    /// The app's own speech and sound processes.
    pub fn speech_workers(&self) -> Vec<u32> {
        self.desktop.processes(|command| command.ends_with("\0speech-worker\0"))
    }

    /// Holds them up for long enough to overrun a microphone's buffer.
    pub fn stall_speech_workers(&self) {
        let workers = self.speech_workers();
        workers.iter().for_each(|worker| desktop::signal(*worker, "STOP"));
        std::thread::sleep(std::time::Duration::from_millis(700));
        workers.iter().for_each(|worker| desktop::signal(*worker, "CONT"));
    }

    pub fn kill_speech_workers(&self) {
        self.speech_workers().into_iter().for_each(|worker| desktop::signal(worker, "KILL"));
    }
}

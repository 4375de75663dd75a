//! A second speech-dispatcher, for when the usual one is frozen. That one is the user's, and not ours to kill.

use std::path::PathBuf;

use directories::BaseDirs;

/// Gives a worker a runtime folder in which no service is listening, so that it starts one. That service ends
/// by itself soon after its last client, and still finds the real sound server.
pub(super) fn environment() -> Vec<(&'static str, PathBuf)> {
    let Some(folders) = BaseDirs::new().filter(|_| cfg!(target_os = "linux")) else { return Vec::new() };
    let spare = folders.runtime_dir().unwrap_or(folders.cache_dir()).join("wordwren-speech");
    if std::fs::create_dir_all(&spare).is_err() {
        return Vec::new();
    }
    let mut environment = vec![("XDG_RUNTIME_DIR", spare)];
    if let Some(usual) = folders.runtime_dir() {
        let sound = [("PULSE_RUNTIME_PATH", usual.join("pulse")), ("PIPEWIRE_RUNTIME_DIR", usual.to_owned())];
        environment.extend(sound.into_iter().filter(|(name, _)| std::env::var_os(name).is_none()));
    }
    environment
}

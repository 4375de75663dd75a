//! Runs the real `wordwren` binary's commands, with no display. Build it first.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// Tests and examples run from a folder beside the binary.
pub fn binary() -> PathBuf {
    let here = std::env::current_exe().unwrap();
    here.ancestors().nth(2).unwrap().join(format!("wordwren{}", std::env::consts::EXE_SUFFIX))
}

/// Where `scripts/fetch-voice` puts the natural voice.
pub fn voice() -> PathBuf {
    binary().ancestors().nth(2).unwrap().join("voices/en_GB-cori-high.onnx")
}

/// An empty data folder to run commands on.
pub struct Commands(tempfile::TempDir);

impl Default for Commands {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Commands {
    pub fn data_dir(&self) -> PathBuf {
        self.file("data")
    }

    /// A path beside the data folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn output(&self, arguments: &[&str], stdin: &[u8]) -> Output {
        run(&self.data_dir(), arguments, stdin)
    }

    /// Its stdout. It must succeed.
    pub fn run(&self, arguments: &[&str]) -> String {
        let output = self.output(arguments, b"");
        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, arguments: &[&str]) -> serde_json::Value {
        serde_json::from_str(&self.run(&[arguments, &["--json"]].concat())).unwrap()
    }

    /// Its stderr. It must fail without panicking, and print no result.
    pub fn refusal(&self, arguments: &[&str]) -> String {
        let output = self.output(arguments, b"");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            matches!(output.status.code(), Some(1 | 2)),
            "{arguments:?} gave {}: {message}",
            output.status
        );
        assert_eq!(String::from_utf8_lossy(&output.stdout), "");
        message
    }
}

/// Runs in the folder that holds `data_dir`, so that a bare file name lands beside it.
pub fn run(data_dir: &Path, arguments: &[&str], stdin: &[u8]) -> Output {
    let mut child = Command::new(binary())
        .args(arguments)
        .current_dir(data_dir.parent().unwrap())
        .env("WORDWREN_DATA_DIR", data_dir)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("build the binary first: cargo build -p wordwren");
    let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.to_vec());
    std::thread::spawn(move || pipe.write_all(&stdin));
    child.wait_with_output().unwrap()
}

//! `fetch-voices`, with a stand-in for curl.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use wordwren_tests::command::{Commands, binary, voice};

#[test]
fn only_a_damaged_voice_file_is_fetched_and_a_wrong_download_is_not_kept() {
    let commands = Commands::default();
    let (voices, curl, real) = (commands.file("voices"), commands.file("curl"), voice());
    fs::create_dir(&voices).unwrap();
    for file in fs::read_dir(real.parent().unwrap()).unwrap().flatten() {
        symlink(file.path(), voices.join(file.file_name())).unwrap();
    }
    let (damaged, real) = (voices.join("en_GB-cori-high.onnx.json"), real.with_added_extension("json"));
    fs::remove_file(&damaged).unwrap();
    fs::write(&damaged, "{").unwrap();
    let fetch = |download: &str| {
        fs::write(&curl, format!("#!/bin/sh\nshift $(($# - 2))\n{download} >\"$1\"")).unwrap();
        fs::set_permissions(&curl, fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = Command::new(binary());
        command.arg("fetch-voices").env("PATH", curl.parent().unwrap()).env("WORDWREN_VOICES", &voices);
        let output = command.output().unwrap();
        (output.status.success(), String::from_utf8(output.stderr).unwrap())
    };

    let (is_done, said) = fetch("echo Please sign in to the school network");
    assert!(!is_done && said.contains("not the file that was expected"), "{said}");
    assert!(!damaged.with_added_extension("unfinished").exists());

    let (is_done, said) = fetch(&format!("/bin/cat '{}'", real.display()));
    assert!(is_done && said.matches("Downloading").count() == 1, "{said}");
    assert_eq!(fs::read(damaged).unwrap(), fs::read(real).unwrap());
}

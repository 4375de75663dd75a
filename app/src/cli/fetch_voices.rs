//! `fetch-voices`, for a copy that came without them. The system's curl does the downloading.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use teacher::jobs::voice_models;
use ui::Failure;

use super::{Common, tell};

/// A SHA-256 and an address on each line.
const FILES: &str = include_str!("../../../packaging/voices.txt");

pub(super) fn run(common: &Common) -> Result<(), Failure> {
    let folder = voice_models::folder_to_fill().ok_or_else(|| refusal!("no-data-folder"))?;
    let path = folder.display().to_string();
    let cannot_write = |error: std::io::Error| {
        refusal!("lists-cannot-write", path = &path, cause = error.kind().to_string())
    };
    fs::create_dir_all(&folder).map_err(cannot_write)?;
    for (digest, address) in FILES.lines().filter_map(|line| line.split_once(' ')) {
        let name = address.rsplit('/').next().unwrap_or_default();
        let file = folder.join(name);
        if !has_digest(&file, digest) {
            tell(t!("fetch-voices", name = name));
            let draft = file.with_added_extension("unfinished");
            download(address, &draft, digest).inspect_err(|_| drop(fs::remove_file(&draft)))?;
            fs::rename(&draft, &file).map_err(cannot_write)?;
        }
    }
    common.result(&json!({ "folder": path }), t!("fetch-voices.done", path = &path))
}

fn download(address: &str, file: &Path, digest: &str) -> Result<(), Failure> {
    let mut curl = Command::new("curl");
    curl.args([
        "--fail",
        "--silent",
        "--show-error",
        "--location",
        "--connect-timeout",
        "10",
        "--speed-time",
        "30",
    ]);
    let status =
        curl.arg("--output").arg(file).arg(address).status().map_err(|_| refusal!("fetch-voices.no-curl"))?;
    if !status.success() {
        return Err(refusal!("fetch-voices.failed", address = address));
    }
    if has_digest(file, digest) { Ok(()) } else { Err(refusal!("fetch-voices.wrong", address = address)) }
}

fn has_digest(file: &Path, digest: &str) -> bool {
    fs::read(file).is_ok_and(|bytes| records::media_id(&bytes).0 == digest)
}

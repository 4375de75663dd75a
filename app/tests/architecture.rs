//! The import arrows of `docs/architecture.md`.
//!
//! Having an integration test in this package also makes `cargo test` build the binary that the journeys run.

#![allow(clippy::unwrap_used, reason = "tests fail by panicking")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The files under `folder` whose code, apart from comments and tests, has any of `words`.
fn using(folder: &str, words: &[&str]) -> Vec<String> {
    let is_test = |path: &str| path.contains("/tests/") || path.ends_with("tests.rs");
    let has_word = |path: &PathBuf| {
        let source = fs::read_to_string(path).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        code.lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .any(|line| words.iter().any(|word| line.contains(word)))
    };
    let sources = files(&root().join(folder))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|end| end == "rs"));
    let names = sources
        .filter(has_word)
        .map(|path| path.strip_prefix(root()).unwrap().to_str().unwrap().replace('\\', "/"));
    names.filter(|name| !is_test(name)).collect()
}

fn outside(mut files: Vec<String>, allowed: &[&str]) -> Vec<String> {
    files.retain(|file| !allowed.iter().any(|place| file.starts_with(place)));
    files
}

const NONE: [&str; 0] = [];

#[test]
fn crates_depend_only_downwards() {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
        .output()
        .unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let dependencies = |package: &str| -> Vec<&str> {
        let package =
            metadata["packages"].as_array().unwrap().iter().find(|found| found["name"] == package).unwrap();
        let names = package["dependencies"]
            .as_array()
            .unwrap()
            .iter()
            .map(|dependency| dependency["name"].as_str().unwrap());
        names.filter(|name| name.starts_with("wordwren") || name.starts_with("iced")).collect()
    };
    assert_eq!(dependencies("wordwren-lessons"), NONE);
    assert_eq!(dependencies("wordwren-devices"), NONE);
    assert!(
        dependencies("wordwren-store")
            .iter()
            .all(|name| ["wordwren-lessons", "wordwren-devices"].contains(name))
    );
    assert_eq!(dependencies("wordwren"), ["wordwren-devices", "iced", "wordwren-lessons", "wordwren-store"]);
}

#[test]
fn only_the_shell_the_renderer_and_the_platform_import_iced() {
    let importers = using("app/src", &["iced::"]);
    assert!(importers.iter().any(|file| file.starts_with("app/src/shell/")));
    assert_eq!(outside(importers, &["app/src/shell/", "app/src/render/", "app/src/platform/"]), NONE);
}

#[test]
fn lessons_has_no_files_clock_or_threads() {
    let impure = [
        "std::fs",
        "std::thread",
        "std::env",
        "std::process",
        "std::net",
        "Instant",
        "SystemTime",
        "::now()",
        "::system()",
    ];
    assert_ne!(using("store/src", &impure), NONE);
    assert_eq!(using("lessons/src", &impure), NONE);
}

#[test]
fn neither_devices_nor_store_names_an_activity() {
    let activities = ["activities::", "\"spelling", "\"alphabet", "\"grid", "\"quiz"];
    assert_ne!(using("app/src", &activities), NONE);
    assert_eq!([using("devices/src", &activities), using("store/src", &activities)].concat(), NONE);
}

#[test]
fn the_app_opens_no_network_connection() {
    for folder in ["app/src", "devices/src", "lessons/src", "store/src"] {
        assert_eq!(using(folder, &["std::net", "TcpStream", "UdpSocket"]), NONE);
    }
}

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

/// Each Rust file under `folder`, by its path from the root, without comments and tests.
fn code(folder: &str) -> Vec<(String, String)> {
    let read = |path: PathBuf| {
        let name = path.strip_prefix(root()).unwrap().to_str().unwrap().replace('\\', "/");
        let is_code = name.ends_with(".rs") && !name.contains("/tests/") && !name.ends_with("tests.rs");
        let source = is_code.then(|| fs::read_to_string(&path).unwrap())?;
        let lines = source.split("#[cfg(test)]\nmod tests {").next()?.lines();
        Some((name, lines.filter(|line| !line.trim_start().starts_with("//")).collect()))
    };
    files(&root().join(folder)).into_iter().filter_map(read).collect()
}

fn using(folder: &str, words: &[&str]) -> Vec<String> {
    let has_word = |(_, code): &(String, String)| words.iter().any(|word| code.contains(word));
    code(folder).into_iter().filter(has_word).map(|(name, _)| name).collect()
}

/// The imports that do not go down the floors, which are listed from the top. With none, there is no circle.
fn imports_against(floors: &[&str], folder: &str) -> Vec<String> {
    let floor = |module: &str| floors.iter().position(|floor| floor.split(' ').any(|on| on == module));
    let mut faults = Vec::new();
    for (file, code) in
        code(folder).iter().filter(|(file, _)| !file.ends_with("/lib.rs") && !file.ends_with("/main.rs"))
    {
        let path = &file[folder.len() + 1..];
        let own = path.split(['/', '.']).next().unwrap();
        assert!(floor(own).is_some(), "{own} has no floor");
        let to_root = "super::".repeat(path.trim_end_matches("/mod.rs").split('/').count());
        let code = code.replace(&to_root, "crate::");
        for rest in code.split("crate::").skip(1) {
            let end =
                |c: char| if rest.starts_with('{') { c == ';' } else { !c.is_alphanumeric() && c != '_' };
            for name in rest.split(end).next().unwrap().split(['{', '}', ',', ' ', ':']) {
                // `lib.rs` re-exports `word::Word` as `Word`.
                let module =
                    Some(name).filter(|name| floor(name).is_some()).or_else(|| home_of(name, folder));
                if module.is_some_and(|module| module != own && floor(module) <= floor(own)) {
                    faults.push(format!("{file} imports {name}"));
                }
            }
        }
    }
    faults
}

fn home_of(name: &str, folder: &str) -> Option<&'static str> {
    let root = fs::read_to_string(root().join(folder).join("lib.rs")).unwrap().leak();
    let exports = root.split("pub use ").skip(1).filter_map(|rest| rest.split(';').next()?.split_once("::"));
    exports
        .into_iter()
        .find(|(_, names)| names.split(['{', '}', ',', ' ']).any(|one| one == name && !one.is_empty()))
        .map(|(module, _)| module)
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
        names.filter(|name| name.starts_with("wordwren") || *name == "iced").collect()
    };
    assert_eq!(dependencies("wordwren-canvas"), NONE);
    assert_eq!(dependencies("wordwren-lessons"), NONE);
    assert_eq!(dependencies("wordwren-devices"), NONE);
    assert!(
        dependencies("wordwren-store")
            .iter()
            .all(|name| ["wordwren-lessons", "wordwren-devices"].contains(name))
    );
    assert_eq!(
        dependencies("wordwren"),
        ["wordwren-canvas", "wordwren-devices", "iced", "wordwren-lessons", "wordwren-store"]
    );
}

#[test]
fn modules_import_only_from_the_floors_below() {
    let app = [
        "cli harness",
        "shell",
        "registry",
        "screens",
        "session",
        "report sample render platform",
        "class",
        "scene audio",
        "settings",
        "strings memory crash",
    ];
    let lessons = [
        "progress",
        "activities",
        "path",
        "reading",
        "diagnosis",
        "review import editing matching library",
        "task sounds",
        "attempt list dictionary",
        "word",
        "writing stopwatch",
    ];
    for (mut floors, folder) in [(app.to_vec(), "app/src"), (lessons.to_vec(), "lessons/src")] {
        assert_eq!(imports_against(&floors, folder), NONE);
        floors.reverse();
        assert_ne!(imports_against(&floors, folder), NONE);
    }
}

#[test]
fn no_screen_starts_a_thread_or_touches_a_file() {
    let impure = ["thread::", "fs::", "std::io", "std::process", "tempfile::", ".exists()", ".metadata()"];
    assert_ne!(using("app/src/class", &impure), NONE);
    assert_eq!(using("app/src/screens", &impure), NONE);
}

#[test]
fn reports_name_no_activity() {
    let activities = ["activities::", "\"spelling\"", "\"alphabet\"", "\"grid\"", "\"quiz\""];
    assert_eq!(
        outside(using("app/src", &activities[1..]), &["app/src/screens/play/", "app/src/strings.rs"]),
        NONE
    );
    assert_eq!(using("app/src/report", &activities), NONE);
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

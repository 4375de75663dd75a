//! Lays the program out on Linux so that starting it reads little of it.

use std::env::var;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

const FIRST_GLIBC: (u32, u32) = (2, 36);

fn glibc() -> Option<(u32, u32)> {
    let said =
        String::from_utf8(Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout).ok()?;
    let mut numbers = said.trim().strip_prefix("glibc ")?.split('.').map(str::parse);
    numbers.next()?.ok().zip(numbers.next()?.ok())
}

/// The code that runs at the start is an eighth of the whole, and left alone it is strewn over half of the pages.
fn gather_start_up_code(folder: &Path) -> io::Result<()> {
    let sections = |function| format!(".text.{function}* .text.unlikely.{function}*\n");
    let sections = String::from_iter(include_str!("start-up.txt").lines().map(sections));
    let script = folder.join("start-up.ld");
    fs::write(&script, format!("SECTIONS {{ .text.start-up : {{ *({sections}) }} }} INSERT BEFORE .text;"))?;
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if var("HOST") != var("TARGET") || glibc() < Some(FIRST_GLIBC) {
        return Ok(());
    }
    // Unpacked, the relocations are over a megabyte.
    println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    // A linker that the user has chosen, such as mold, may not take a script.
    let is_usual_linker = var("RUSTC_LINKER").is_err() && var("CARGO_ENCODED_RUSTFLAGS")?.is_empty();
    if is_usual_linker && var("PROFILE")? == "release" {
        gather_start_up_code(Path::new(&var("OUT_DIR")?))?;
    }
    Ok(())
}

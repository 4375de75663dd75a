//! Cargo builds the program for a test run only if its own package has a test here. `tests/` runs that same program.

#[test]
fn the_program_gives_its_version() {
    let output =
        std::process::Command::new(env!("CARGO_BIN_EXE_wordwren")).arg("--version").output().unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout).trim(),
        concat!("wordwren ", env!("CARGO_PKG_VERSION"))
    );
}

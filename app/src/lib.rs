//! The `wordwren` program. Its promised interfaces are the command line and the plug-in protocol, not this crate.

#[macro_use]
mod strings;

mod audio;
#[allow(dead_code, unused_imports)]
mod class;
mod cli;
mod crash;
#[doc(hidden)]
pub mod harness;
mod launch;
mod platform;
#[allow(dead_code, unused_imports)]
mod registry;
#[allow(dead_code, unused_imports)]
mod render;
mod report;
#[allow(dead_code, unused_imports)]
mod scene;
mod screens;
#[allow(dead_code, unused_imports)]
mod session;
#[allow(dead_code, unused_imports)]
mod settings;
mod shell;

/// Runs the window or a command, as the process's arguments ask.
pub fn run() -> std::process::ExitCode {
    platform::speech::serve_if_asked();
    cli::run()
}

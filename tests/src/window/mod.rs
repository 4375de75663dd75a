//! Runs the real `wordwren` in a real window, on a desktop of its own, so that several can run at once.
//!
//! Build the binary first (`cargo build -p wordwren`). Every wait gives up after a minute, with a panic that
//! shows the screen as a screen reader finds it.
//!
//! ```no_run
//! let mut window = wordwren_tests::window::Window::new();
//! window.command(&["student", "add", "Otter"]);
//! window.launch(&["--student", "Otter"]);
//! window.click("Spelling");
//! window.wait_for("Say again");
//! window.type_text("cat");
//! ```

#![allow(
    clippy::panic,
    clippy::unwrap_used,
    clippy::expect_used,
    reason = "a rig fails its test by panicking"
)]

mod desktop;
mod input;
mod reader;
mod sound;
mod speech;
#[cfg(unix)]
mod wayland;

use std::cell::{Cell, RefCell};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

use self::desktop::Desktop;
pub use self::reader::Control;
use self::reader::Reader;
pub use self::speech::Spoken;

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Window {
    app: Option<Child>,
    wrapper: Vec<String>,
    environment: Vec<(String, String)>,
    reader: RefCell<Option<Reader>>,
    last_click: Cell<Option<Instant>>,
    desktop: Desktop,
}

impl Default for Window {
    fn default() -> Self {
        Self::new()
    }
}

impl Window {
    /// A 1280×800 desktop and an empty data folder. The app is not launched yet.
    pub fn new() -> Self {
        Self::with_size(1280, 800)
    }

    /// The window has no border, so once it has filled the screen their coordinates are the same.
    pub fn with_size(width: u32, height: u32) -> Self {
        let desktop = Desktop::start(width, height);
        speech::install_logging_voice(desktop.home());
        let (app, wrapper, environment, reader, last_click) = Default::default();
        Self { app, wrapper, environment, reader, last_click, desktop }
    }

    /// A command, such as `umockdev-wrapper`, to put in front of the app's.
    pub fn wrap_with(&mut self, wrapper: &[&str]) {
        self.wrapper = wrapper.iter().map(ToString::to_string).collect();
    }

    /// Adds to the app's environment.
    pub fn set_env(&mut self, name: &str, value: &str) {
        self.environment.push((name.to_owned(), value.to_owned()));
    }

    /// The private home folder, which is a good place for a test's files.
    pub fn home(&self) -> &Path {
        self.desktop.home()
    }

    pub fn data_dir(&self) -> PathBuf {
        self.home().join("data")
    }

    /// Any program, set up to run on this desktop and to end with the test.
    pub fn program(&self, program: &str) -> Command {
        self.desktop.command(program)
    }

    /// Runs a subcommand on the same data, which must succeed, and returns what it printed.
    pub fn command(&self, arguments: &[&str]) -> String {
        desktop::output(self.app_command(&[]).args(arguments))
    }

    /// Starts the app, ending any earlier run, and waits until its window has the keyboard.
    pub fn launch(&mut self, arguments: &[&str]) {
        self.kill();
        let log = self.new_log();
        let mut command = self.app_command(&self.wrapper);
        let mut app = command.args(arguments).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
        let appeared = poll(|| match app.try_wait().unwrap() {
            Some(_) => Some(false),
            None => self.has_active_window().then_some(true),
        });
        self.app = Some(app);
        assert_eq!(appeared, Some(true), "no window appeared; the app printed:\n{}", self.printed());
    }

    /// Ends the app as a crash would, with no chance to tidy up.
    pub fn kill(&mut self) {
        if let Some(mut app) = self.app.take() {
            let _ = app.kill();
            let _ = app.wait();
            poll(|| (!self.has_active_window()).then_some(()));
        }
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let app = self.app.as_mut().expect("the app was launched");
        poll(|| app.try_wait().unwrap()).expect("the app should have ended")
    }

    pub fn process_id(&self) -> u32 {
        self.app.as_ref().expect("the app was launched").id()
    }

    /// What the app has written to stdout and stderr since it was launched.
    pub fn printed(&self) -> String {
        fs::read_to_string(self.home().join("app.log")).unwrap_or_default()
    }

    /// Saves the screen as a PNG, once it has stopped changing or has had two seconds to.
    pub fn screenshot(&self, path: impl AsRef<Path>) {
        let capture = || self.program("xwd").args(["-root", "-silent"]).output().unwrap().stdout;
        let mut pixels = capture();
        for _ in 0..8 {
            sleep(Duration::from_millis(250));
            if std::mem::replace(&mut pixels, capture()) == pixels {
                break;
            }
        }
        let dump = self.home().join("screen.xwd");
        fs::write(&dump, pixels).unwrap();
        desktop::output(self.program("convert").arg(dump).arg(std::path::absolute(path).unwrap()));
    }

    /// Asks until there is an answer. `what` completes "gave up waiting for".
    #[track_caller]
    pub fn wait_until<T>(&self, what: &str, answer: impl FnMut() -> Option<T>) -> T {
        let Some(answer) = poll(answer) else {
            let spoken: Vec<String> = self.spoken().into_iter().map(|spoken| spoken.text).collect();
            panic!(
                "gave up waiting for {what}\n{}spoken: {spoken:?}\nprinted: {}",
                self.outline(),
                self.printed()
            );
        };
        answer
    }

    fn new_log(&self) -> File {
        File::create(self.home().join("app.log")).unwrap()
    }

    /// The window manager goes on naming a window that has gone, so ask the window for its title.
    fn has_active_window(&self) -> bool {
        let answer = self.program("xdotool").args(["getactivewindow", "getwindowname"]).output().unwrap();
        String::from_utf8_lossy(&answer.stdout).contains("Wordwren")
    }

    fn app_command(&self, wrapper: &[String]) -> Command {
        // Tests are built in target/PROFILE/deps, and examples beside that.
        let binary = std::env::current_exe().unwrap().ancestors().nth(2).unwrap().join("wordwren");
        assert!(binary.exists(), "{} is missing: run `cargo build -p wordwren`", binary.display());
        let mut words = wrapper.iter().map(String::as_str).chain(binary.to_str());
        let mut command = self.program(words.next().unwrap());
        command
            .args(words)
            .env("WORDWREN_DATA_DIR", self.data_dir())
            .env("WORDWREN_VOICES", self.home().join("voices"));
        command.envs(self.environment.iter().cloned());
        command
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Some(app) = &mut self.app {
            let _ = app.kill();
            let _ = app.wait();
        }
        self.signal_speech_service("KILL");
    }
}

fn poll<T>(mut answer: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(answer) = answer() {
            return Some(answer);
        }
        sleep(Duration::from_millis(40));
    }
    None
}

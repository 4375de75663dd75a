//! The store's threads behind a real window: a full disk, a disk that hangs, and a class folder that does.

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use wordwren_tests::command::Commands;
use wordwren_tests::window::Window;

/// Makes any opening of one file hang, as on a stalled drive, until it is dropped. It holds a Linux file lease.
struct Stall {
    holder: Child,
    says: Lines<BufReader<ChildStdout>>,
}

impl Stall {
    const HOLDER: &str = r#"
import fcntl, signal, sys
signal.signal(signal.SIGIO, lambda *_: print("waiting", flush=True))
with open(sys.argv[1]) as file:
    fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK)
    print("held", flush=True)
    sys.stdin.read()
"#;

    fn new(window: &Window, file: &Path) -> Self {
        // A lease is refused while the app has the file open.
        window.wait_until("a lease on the file", || {
            let mut python = window.program("python3");
            python.args(["-c", Self::HOLDER]).arg(file).stdin(Stdio::piped()).stdout(Stdio::piped());
            let mut holder = python.spawn().unwrap();
            let says = BufReader::new(holder.stdout.take().unwrap()).lines();
            let mut stall = Self { holder, says };
            stall.says.next().is_some().then_some(stall)
        })
    }

    fn wait_for_a_victim(&mut self) {
        self.says.next().unwrap().unwrap();
    }

    /// Linux breaks a lease by itself after 45 seconds, which would let an app that did hang pass.
    fn end(self) {
        let (locks, holder) = (fs::read_to_string("/proc/locks").unwrap(), format!(" {} ", self.holder.id()));
        assert!(locks.lines().any(|lock| lock.contains("BREAKING") && lock.contains(&holder)), "it ran out");
    }
}

impl Drop for Stall {
    fn drop(&mut self) {
        self.holder.stdin = None;
        let _ = self.holder.wait();
    }
}

fn open_students(window: &Window) {
    window.open_teachers_screens("Teacher");
    window.click("Children");
}

fn add_student(window: &Window, name: &str) {
    window.click("Add a child");
    window.wait_for_focus("Name");
    window.type_text(name);
    window.key("Return");
}

fn wait_until_saved(window: &Window, text: &str) {
    let journal = window.data_dir().join("journal.wordwren");
    window.wait_until("the save", || fs::read_to_string(&journal).ok()?.contains(text).then_some(()));
}

#[test]
fn work_is_kept_while_the_disk_is_full_and_saved_once_there_is_room() {
    let mut window = Window::new();
    window.command(&["student", "add", "Otter"]);
    window.wrap_with(&["sh", "-c", r#"trap '' XFSZ; exec "$@""#, "sh"]);
    window.launch(&[]);
    open_students(&window);
    let limit_files_to = |size: &str| {
        let arguments = [format!("--pid={}", window.process_id()), format!("--fsize={size}:")];
        assert!(window.program("prlimit").args(arguments).status().unwrap().success());
    };
    limit_files_to("0");
    add_student(&window, "Heron");
    window.wait_for_text("is full. Free some space");
    window.key("alt+x");
    window.wait_for_text("Some work is not saved yet");

    limit_files_to("unlimited");
    window.wait_for_text("All of the work is now saved");
    window.kill();
    assert!(window.command(&["student", "show"]).contains("Heron"));
}

#[test]
fn the_window_carries_on_while_a_save_hangs() {
    let mut window = Window::new();
    window.command(&["student", "add", "Otter"]);
    window.launch(&[]);
    open_students(&window);
    let mut stall = Stall::new(&window, &window.data_dir().join("journal.wordwren"));
    add_student(&window, "Heron");
    stall.wait_for_a_victim();
    window.click("Back");
    window.wait_for_text("Heron");
    stall.end();
    wait_until_saved(&window, "Heron");
}

#[test]
fn another_computers_work_arrives_unasked_and_a_hung_folder_holds_nothing_up() {
    let (mut window, other) = (Window::new(), Commands::default());
    let school = window.home().to_str().unwrap().to_owned();
    window.command(&["student", "add", "Otter"]);
    window.command(&["class-folder", &school]);
    let codes: serde_json::Value = serde_json::from_str(&window.command(&["codes", "--json"])).unwrap();
    window.launch(&[]);
    window.wait_for("Otter");
    other.run(&["student", "add", "Robin"]);
    other.run(&["class-folder", &school, "--code", codes["staff"].as_str().unwrap()]);
    window.wait_for("Robin");

    let folder = Path::new(&school).join("Wordwren sealed class");
    let names = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let lock = names.filter(|name| name.ends_with(".work")).min().unwrap();
    let arriving = folder.join(format!("{}-{}.work", &lock[..32], "0".repeat(32)));
    fs::write(&arriving, "").unwrap();
    let mut stall = Stall::new(&window, &arriving);
    stall.wait_for_a_victim();
    open_students(&window);
    add_student(&window, "Heron");
    wait_until_saved(&window, "Heron");
    window.key("alt+x");
    assert!(window.wait_for_exit().success());
    stall.end();

    window.launch(&[]);
    window.wait_until("Heron to reach the other computer", || {
        other.run(&["class-folder"]);
        other.run(&["student", "show"]).contains("Heron").then_some(())
    });
}

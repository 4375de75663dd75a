//! One computer with a login for each pupil, and a class folder named for them all.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;
use wordwren_tests::command::binary;

struct Computer(TempDir);

impl Computer {
    fn new() -> Self {
        // Beside the binary, so that a link to it can be made.
        let computer = Self(tempfile::tempdir_in(binary().parent().unwrap()).unwrap());
        fs::hard_link(binary(), computer.path("wordwren")).unwrap();
        computer
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// As Notepad might save it.
    fn name(&self, place: &str) {
        let text = format!("\u{feff}# Year 3\r\n \"{}\" \r\n", self.path(place).display());
        let bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        fs::write(self.path("class-folder.txt"), bytes).unwrap();
    }

    /// Everything that it printed.
    fn run(&self, login: &str, arguments: &str) -> String {
        let mut command = Command::new("sh");
        command
            .args(["-c", r#"umask 077; exec "$0" "$@""#])
            .arg(self.path("wordwren"))
            .args(arguments.split(' '));
        let output =
            command.env_clear().env("HOME", self.path(login)).current_dir(self.path("")).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }
}

#[test]
fn a_new_login_finds_the_class_and_cannot_leave_it() {
    let computer = Computer::new();
    computer.name("shared");
    computer.run("teacher", "student add Otter");
    assert!(computer.run("teacher", "class-folder").contains("cannot be reached"));
    assert!(!computer.path("shared").exists());

    fs::create_dir(computer.path("shared")).unwrap();
    fs::set_permissions(computer.path("shared"), fs::Permissions::from_mode(0o2770)).unwrap();
    computer.run("teacher", "class-folder");
    let mode = |path: PathBuf| fs::metadata(path).unwrap().permissions().mode() & 0o7777;
    let folder = computer.path("shared/Wordwren sealed class");
    let file = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    assert_eq!((mode(folder), mode(file)), (0o2770, 0o640));

    assert!(computer.run("otter", "class-folder").contains("needs a code"));
    let codes = computer.run("teacher", "codes");
    let card = codes.lines().find_map(|line| line.strip_prefix("Otter: ")).unwrap().replace(' ', "");
    assert!(computer.run("otter", &format!("class-folder --code {card}")).contains("Sharing through"));

    // The window gets this far with no display.
    assert!(computer.run("otter", "--student Otter").contains("display"));
    assert!(computer.run("otter", "student show").contains("Otter"));
    assert!(computer.run("otter", "class-folder --stop").contains("whole computer"));
    fs::remove_file(computer.path("class-folder.txt")).unwrap();
    assert!(computer.run("otter", "class-folder").contains("Sharing through"));
    assert!(computer.run("otter", "class-folder --stop").contains("does not share"));
}

#[test]
fn other_data_stays_out_of_it_and_a_bad_name_is_explained() {
    let computer = Computer::new();
    computer.name("shared");
    assert!(computer.run("teacher", "sample --students 1 --days 1").contains("--data-dir"));
    assert!(computer.run("teacher", "--data-dir trial class-folder").contains("does not share"));
    fs::write(computer.path("class-folder.txt"), "shared").unwrap();
    assert!(computer.run("otter", "class-folder").contains("the whole path of the class folder"));
}

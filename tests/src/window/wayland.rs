//! The app under a headless Wayland compositor, with no X server to fall back on.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::path::Path;

use super::{Window, desktop, poll};

const SOCKET: &str = "wayland/wayland-1";
const SWAY_SETTINGS: &str =
    "xwayland disable\ndefault_border none\noutput * resolution 1280x800\nexec touch sway-ready\n";

impl Window {
    /// Starts the compositor and then the app in it. Work it with [`Self::type_on_wayland`], or as a screen reader does.
    pub fn launch_on_wayland(&mut self, arguments: &[&str]) {
        let folder = self.home().join("wayland");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("sway.conf"), SWAY_SETTINGS).unwrap();
        let runtime = format!("XDG_RUNTIME_DIR={}", folder.display());
        let mut words = vec!["--chdir", "wayland", "-u", "DISPLAY", &runtime];
        words.extend(["WLR_BACKENDS=headless", "WLR_RENDERER=pixman", "WLR_LIBINPUT_NO_DEVICES=1"]);
        // sway runs only as an ordinary user.
        if fs::metadata(&folder).unwrap().uid() == 0 {
            chown(&folder, Some(65534), None).unwrap();
            words.extend(["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--pdeathsig=TERM"]);
        }
        words.extend(["sway", "--config", "sway.conf"]);
        self.desktop.serve("env", &words);
        poll(|| folder.join("sway-ready").exists().then_some(())).expect("sway should start");
        let mut command = self.app_command(&[]);
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", SOCKET);
        self.app = Some(command.args(arguments).stderr(self.new_log()).spawn().unwrap());
    }

    pub fn type_on_wayland(&self, text: &str) {
        // The keyboard is made for the occasion, and the app takes a moment to find it.
        self.on_wayland("wtype", &["-s", "1000", "-d", "60", text]);
    }

    pub fn screenshot_on_wayland(&self, path: &Path) {
        self.on_wayland("grim", &[path.to_str().unwrap()]);
    }

    fn on_wayland(&self, program: &str, arguments: &[&str]) {
        desktop::output(self.program(program).env("WAYLAND_DISPLAY", SOCKET).args(arguments));
    }
}

//! Dead keys and the Compose key.

#![allow(unsafe_code, reason = "the environment is the only way to tell Xlib")]

const VARIABLE: &str = "XCOMPOSEFILE";
const NO_FILE: &str = "/dev/null/none";

/// On X11, xkbcommon composes our accents, but Xlib reads the same long table too, for a quarter of the start-up time.
/// Given a file that does not exist, Xlib reads nothing and xkbcommon goes on to the usual files.
///
/// # Safety
///
/// No other thread may be running.
pub(crate) unsafe fn hide_table_from_xlib() {
    if cfg!(target_os = "linux") && std::env::var_os(VARIABLE).is_none() {
        // SAFETY: with one thread, nothing else can be reading the environment.
        unsafe { std::env::set_var(VARIABLE, NO_FILE) };
    }
}

/// Call it once the display is connected, or a browser that we start would lose its accents.
///
/// # Safety
///
/// No other thread may be reading the environment but through `std::env`, which takes a lock.
pub(crate) unsafe fn stop_hiding_table() {
    if std::env::var_os(VARIABLE).is_some_and(|file| file == NO_FILE) {
        // SAFETY: the caller has promised it.
        unsafe { std::env::remove_var(VARIABLE) };
    }
}

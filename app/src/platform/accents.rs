//! Dead keys and the Compose key.

/// On X11, xkbcommon composes our accents, but Xlib reads the same long table too, for a quarter of the start-up time.
/// Given a file that does not exist, Xlib reads nothing and xkbcommon goes on to the usual files.
///
/// # Safety
///
/// No other thread may be running.
#[allow(unsafe_code, reason = "the environment is the only way to tell Xlib")]
pub(crate) unsafe fn read_table_once() {
    const VARIABLE: &str = "XCOMPOSEFILE";
    if cfg!(target_os = "linux") && std::env::var_os(VARIABLE).is_none() {
        // SAFETY: with one thread, nothing else can be reading the environment.
        unsafe { std::env::set_var(VARIABLE, "/dev/null/none") };
    }
}

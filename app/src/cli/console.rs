//! The terminal that a command was typed in.

/// On Windows the program is a windowed one, so that no console opens behind it. A command must therefore ask
/// for the console that started it. Redirected output needs none, and is left as it is.
pub(super) fn attach() {
    #[cfg(windows)]
    #[allow(unsafe_code, reason = "AttachConsole takes a number and touches no memory of ours")]
    {
        const PARENT_PROCESS: u32 = u32::MAX;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        AttachConsole(PARENT_PROCESS);
    }
}

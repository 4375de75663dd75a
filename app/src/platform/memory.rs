//! Memory that the program has finished with.

/// glibc keeps freed memory, which an old computer can ill afford, and makes the next large allocation tidy it up.
pub(crate) fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code, reason = "malloc_trim takes a number and frees only what is already unused")]
    {
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}

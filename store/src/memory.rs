//! Memory that the program has finished with.

/// glibc keeps freed memory, which an old computer can ill afford, and makes the next large allocation tidy it up.
pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code, reason = "malloc_trim takes a number and frees only what is already unused")]
    {
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}

/// Frees something large on a thread of its own, where that would take long enough to notice.
pub fn free_later(large: impl Send + 'static) {
    std::thread::spawn(move || {
        drop(large);
        give_back();
    });
}

/// sled takes a new half-megabyte buffer for each save. Left to itself glibc soon stops giving blocks of that size back
/// to the system, and they pile up to some 20 MiB.
pub fn always_give_back_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code, reason = "mallopt takes two numbers and only tunes the allocator")]
    {
        use std::ffi::c_int;
        const M_TRIM_THRESHOLD: c_int = -1;
        const M_MMAP_THRESHOLD: c_int = -3;
        unsafe extern "C" {
            safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }
        mallopt(M_MMAP_THRESHOLD, 384 << 10);
        // Fixing the one fixes the other, whose default would have the heap shrink and grow at every frame.
        mallopt(M_TRIM_THRESHOLD, 1 << 20);
    }
}

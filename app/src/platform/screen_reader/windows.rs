//! UI Automation, which NVDA, JAWS and Narrator read. The adapter follows the window's focus and place itself.

use accesskit::{Rect, TreeUpdate};
use accesskit_windows::{HWND, SubclassingAdapter};
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use super::{Handler, Reader};

pub(super) struct Adapter(SubclassingAdapter);

impl Adapter {
    pub(super) fn new(window: &dyn Window, handler: Handler) -> Option<Self> {
        let RawWindowHandle::Win32(handle) = window.window_handle().ok()?.as_raw() else { return None };
        Some(Self(SubclassingAdapter::new(HWND(handle.hwnd.get() as *mut _), handler.clone(), handler)))
    }

    pub(super) fn update(&mut self, tree: impl FnOnce() -> TreeUpdate) {
        if let Some(events) = self.0.update_if_active(tree) {
            events.raise();
        }
    }

    pub(super) fn set_window_focused(&mut self, _: bool) {}

    pub(super) fn set_window_bounds(&mut self, _: Rect) {}
}

#[derive(Default)]
pub(super) struct Detector {}

impl Detector {
    /// NVDA and JAWS raise the system's flag. Narrator does not, but holds a mutex while it runs.
    #[allow(unsafe_code)]
    pub(super) fn find_reader(&mut self) -> Option<Reader> {
        use std::ffi::{c_char, c_void};
        const SPI_GETSCREENREADER: u32 = 0x0046;
        const SYNCHRONIZE: u32 = 0x0010_0000;
        #[link(name = "user32")]
        unsafe extern "system" {
            fn SystemParametersInfoW(action: u32, size: u32, value: *mut c_void, flags: u32) -> i32;
        }
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn OpenMutexA(access: u32, inherit: i32, name: *const c_char) -> *mut c_void;
            fn CloseHandle(handle: *mut c_void) -> i32;
        }
        let mut flag = 0_i32;
        // SAFETY: this action writes one `BOOL`, the name ends in NUL, and only an open handle is closed.
        unsafe {
            SystemParametersInfoW(SPI_GETSCREENREADER, 0, (&raw mut flag).cast(), 0);
            let narrator = OpenMutexA(SYNCHRONIZE, 0, c"NarratorRunning".as_ptr());
            if !narrator.is_null() {
                CloseHandle(narrator);
            }
            (flag != 0 || !narrator.is_null()).then(Reader::default)
        }
    }
}

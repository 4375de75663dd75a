//! UI Automation, which NVDA, JAWS and Narrator read. The adapter follows the window's focus and place itself.

use accesskit::{Rect, TreeUpdate};
use accesskit_windows::{HWND, SubclassingAdapter};
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use super::Handler;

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

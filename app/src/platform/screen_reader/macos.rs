//! NSAccessibility, which VoiceOver reads. The adapter follows the window's place itself.

use accesskit::{Rect, TreeUpdate};
use accesskit_macos::SubclassingAdapter;
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use super::{Handler, Reader};

pub(super) struct Adapter(SubclassingAdapter);

impl Adapter {
    #[allow(unsafe_code)]
    pub(super) fn new(window: &dyn Window, handler: Handler) -> Option<Self> {
        let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else { return None };
        // SAFETY: the handle is that of a live window's `NSView`, which the adapter retains.
        Some(Self(unsafe { SubclassingAdapter::new(handle.ns_view.as_ptr(), handler.clone(), handler) }))
    }

    pub(super) fn update(&mut self, tree: impl FnOnce() -> TreeUpdate) {
        if let Some(events) = self.0.update_if_active(tree) {
            events.raise();
        }
    }

    pub(super) fn set_window_focused(&mut self, is_focused: bool) {
        if let Some(events) = self.0.update_view_focus_state(is_focused) {
            events.raise();
        }
    }

    pub(super) fn set_window_bounds(&mut self, _: Rect) {}
}

#[derive(Default)]
pub(super) struct Detector {}

impl Detector {
    pub(super) fn find_reader(&mut self) -> Option<Reader> {
        let search = std::process::Command::new("/usr/bin/pgrep").args(["-x", "VoiceOver"]).output();
        search.is_ok_and(|found| found.status.success()).then(Reader::default)
    }
}

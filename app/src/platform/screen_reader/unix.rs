//! AT-SPI, which Orca reads.

use accesskit::{Rect, TreeUpdate};
use iced::window::Window;

pub(super) use super::orca::Detector;
use super::{Handler, renumber};

pub(super) struct Adapter(accesskit_unix::Adapter);

impl Adapter {
    pub(super) fn new(_: &dyn Window, handler: Handler) -> Option<Self> {
        Some(Self(accesskit_unix::Adapter::new(handler.clone(), handler.clone(), handler)))
    }

    pub(super) fn update(&mut self, tree: impl FnOnce() -> TreeUpdate) {
        self.0.update_if_active(|| renumber::containers(tree()));
    }

    pub(super) fn set_window_focused(&mut self, is_focused: bool) {
        self.0.update_window_focus_state(is_focused);
    }

    pub(super) fn set_window_bounds(&mut self, bounds: Rect) {
        self.0.set_root_window_bounds(bounds, bounds);
    }
}

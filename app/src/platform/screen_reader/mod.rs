//! Hands the AccessKit tree to the system's screen readers.
//!
//! The adapters belong to the window's thread, which is where iced runs `update`, `view` and widgets. Called from
//! any other thread, or before [`attach`], these functions do nothing.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod adapter;
#[cfg(all(unix, not(target_os = "macos")))]
mod orca;
#[cfg(all(unix, not(target_os = "macos")))]
mod renumber;
mod watch;
#[cfg(all(unix, not(target_os = "macos")))]
mod x_keys;

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Rect, TreeUpdate};
use iced::{Task, window};
use ui::session::ReaderEvent;

use self::adapter::Adapter;

thread_local! {
    static ADAPTER: RefCell<Option<Adapter>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Reader {
    misses_announcements: bool,
}

/// Connects a window. It must not have been shown yet, or the Windows adapter panics.
pub(crate) fn attach(window: window::Id, report: impl Fn(ReaderEvent) + Send + Sync + 'static) -> Task<()> {
    let report: Report = Arc::new(report);
    let handler = Handler { is_wanted: watch::start(report.clone()), report };
    window::run(window, move |window| ADAPTER.set(Adapter::new(window, handler)))
}

/// Publishes the tree, whose bounds are in physical pixels. It is built only if something is listening.
pub(crate) fn update(tree: impl FnOnce() -> TreeUpdate) {
    with_adapter(|adapter| adapter.update(tree));
}

pub(crate) fn set_window_focused(is_focused: bool) {
    with_adapter(|adapter| adapter.set_window_focused(is_focused));
}

/// Says where the window's contents are on the screen, in physical pixels.
pub(crate) fn set_window_bounds(bounds: Rect) {
    with_adapter(|adapter| adapter.set_window_bounds(bounds));
}

/// Shows a key to a reader that cannot see keys for itself, and says whether it was one of the reader's commands.
pub(crate) fn takes_key(key: &devices::Key) -> bool {
    #[cfg(all(unix, not(target_os = "macos")))]
    let is_command = orca::takes_key(key);
    #[cfg(not(all(unix, not(target_os = "macos"))))]
    let is_command = false;
    // A release is never kept back, or a switch would seem to be held for ever.
    is_command && key.down
}

fn with_adapter(act: impl FnOnce(&mut Adapter)) {
    ADAPTER.with(|adapter| {
        // Raising an event can re-enter the window procedure on Windows.
        if let Ok(mut adapter) = adapter.try_borrow_mut()
            && let Some(adapter) = adapter.as_mut()
        {
            act(adapter);
        }
    });
}

type Report = Arc<dyn Fn(ReaderEvent) + Send + Sync>;

#[derive(Clone)]
struct Handler {
    report: Report,
    is_wanted: Sender<bool>,
}

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        let _ = self.is_wanted.send(true);
        (self.report)(ReaderEvent::Activated);
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        (self.report)(ReaderEvent::Action(request));
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        let _ = self.is_wanted.send(false);
    }
}

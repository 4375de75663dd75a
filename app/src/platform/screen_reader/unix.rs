//! AT-SPI, which Orca reads.

use std::fs;
use std::path::Path;

use accesskit::{Rect, TreeUpdate};
use iced::futures::executor::block_on;
use iced::window::Window;

use super::Handler;

pub(super) struct Adapter(accesskit_unix::Adapter);

impl Adapter {
    pub(super) fn new(_: &dyn Window, handler: Handler) -> Option<Self> {
        Some(Self(accesskit_unix::Adapter::new(handler.clone(), handler.clone(), handler)))
    }

    pub(super) fn update(&mut self, tree: impl FnOnce() -> TreeUpdate) {
        self.0.update_if_active(tree);
    }

    pub(super) fn set_window_focused(&mut self, is_focused: bool) {
        self.0.update_window_focus_state(is_focused);
    }

    pub(super) fn set_window_bounds(&mut self, bounds: Rect) {
        self.0.set_root_window_bounds(bounds, bounds);
    }
}

#[derive(Default)]
pub(super) struct Detector {
    bus: Option<zbus::Connection>,
}

impl Detector {
    pub(super) fn finds_a_reader(&mut self) -> bool {
        block_on(self.desktop_has_reader_on()).unwrap_or(false) || orca_is_running()
    }

    async fn desktop_has_reader_on(&mut self) -> zbus::Result<bool> {
        let bus = match &mut self.bus {
            Some(bus) => bus,
            none => none.insert(zbus::Connection::session().await?),
        };
        let (interface, property) =
            ("org.freedesktop.DBus.Properties", ("org.a11y.Status", "ScreenReaderEnabled"));
        let reply =
            bus.call_method(Some("org.a11y.Bus"), "/org/a11y/bus", Some(interface), "Get", &property).await?;
        Ok(reply.body().deserialize::<zbus::zvariant::OwnedValue>()?.try_into()?)
    }
}

/// Orca started by hand leaves the desktop's switch off. One in another login has another session bus.
fn orca_is_running() -> bool {
    let bus_of = |process: &Path| {
        let environment = fs::read(process.join("environ")).ok()?;
        let mut variables = environment.split(|byte| *byte == 0);
        Some(
            variables.find(|variable| variable.starts_with(b"DBUS_SESSION_BUS_ADDRESS=")).map(<[u8]>::to_vec),
        )
    };
    let mut processes = fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.path());
    processes.any(|process| {
        fs::read(process.join("comm")).is_ok_and(|name| name == b"orca\n")
            && bus_of(&process) == bus_of(Path::new("/proc/self"))
    })
}

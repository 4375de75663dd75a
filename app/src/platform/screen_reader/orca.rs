//! What Orca needs that AccessKit does not give it.
//!
//! Orca 43, which Debian 12 has, sees no key unless the application passes it on. Without keys it echoes no
//! typing, reads no caret move and obeys none of its own commands.

use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use devices::{Key, KeyName};
use iced::futures::executor::block_on;
use zbus::Connection;
use zbus::zvariant::OwnedValue;

use super::{Reader, x_keys};

const REGISTRY: Option<&str> = Some("org.a11y.atspi.Registry");

/// A key waits no longer than this for a reader that has hung.
const PATIENCE: Duration = Duration::from_millis(500);

/// The accessibility bus and when it was joined, while a reader is speaking.
static READERS_BUS: Mutex<Option<(Connection, Instant)>> = Mutex::new(None);

#[derive(Default)]
pub(super) struct Detector {
    session_bus: Option<Connection>,
    readers_bus: Option<(Connection, Instant)>,
}

impl Detector {
    pub(super) fn find_reader(&mut self) -> Option<Reader> {
        let is_speaking = block_on(self.desktop_has_reader_on()).unwrap_or(false) || orca_is_running();
        let reader = is_speaking
            .then(|| Reader { misses_announcements: block_on(self.misses_announcements()).unwrap_or(false) });
        *READERS_BUS.lock().ok()? = self.readers_bus.clone().filter(|_| is_speaking);
        reader
    }

    async fn desktop_has_reader_on(&mut self) -> zbus::Result<bool> {
        let property = ("org.a11y.Status", "ScreenReaderEnabled");
        let interface = Some("org.freedesktop.DBus.Properties");
        let bus = self.session_bus().await?;
        let reply =
            bus.call_method(Some("org.a11y.Bus"), "/org/a11y/bus", interface, "Get", &property).await?;
        Ok(reply.body().deserialize::<OwnedValue>()?.try_into()?)
    }

    async fn misses_announcements(&mut self) -> zbus::Result<bool> {
        let (bus, joined) = match self.readers_bus.take() {
            Some(joined) => joined,
            None => (self.join_readers_bus().await?, Instant::now()),
        };
        let reply = bus
            .call_method(REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "GetRegisteredEvents", &())
            .await?;
        let listeners: Vec<(String, String)> = reply.body().deserialize()?;
        self.readers_bus = Some((bus, joined));
        Ok(!listeners.iter().any(|(_, event)| event.contains("Announcement")))
    }

    async fn join_readers_bus(&mut self) -> zbus::Result<Connection> {
        let name = Some("org.a11y.Bus");
        let reply =
            self.session_bus().await?.call_method(name, "/org/a11y/bus", name, "GetAddress", &()).await?;
        let address: String = reply.body().deserialize()?;
        zbus::connection::Builder::address(address.as_str())?.method_timeout(PATIENCE).build().await
    }

    async fn session_bus(&mut self) -> zbus::Result<&Connection> {
        Ok(match &mut self.session_bus {
            Some(bus) => bus,
            none => none.insert(Connection::session().await?),
        })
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

pub(super) fn takes_key(key: &Key) -> bool {
    let Some((bus, joined)) = READERS_BUS.lock().ok().and_then(|bus| bus.clone()) else { return false };
    let held = key.modifiers;
    let num_lock = key.code.starts_with("Numpad") && matches!(key.name, KeyName::Character('0'..='9'));
    let masks = [(held.shift, 1), (held.control, 4), (held.alt, 8), (held.logo, 64), (num_lock, 1 << 14)];
    let modifiers: i16 = masks.into_iter().filter_map(|(is_held, mask)| is_held.then_some(mask)).sum();
    let symbol = x_keys::symbol(key);
    let time = joined.elapsed().as_millis() as i32;
    let event = (
        u32::from(!key.down),
        symbol,
        x_keys::number(&key.code),
        modifiers,
        time,
        key.text.as_str(),
        !key.text.is_empty(),
    );
    let (path, interface) =
        ("/org/a11y/atspi/registry/deviceeventcontroller", "org.a11y.atspi.DeviceEventController");
    let reply = block_on(bus.call_method(REGISTRY, path, Some(interface), "NotifyListenersSync", &(event,)));
    reply.and_then(|reply| reply.body().deserialize()).unwrap_or(false)
}

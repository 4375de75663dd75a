//! Runs each driver on a thread of its own.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use devices::{Device, DeviceId, DeviceKind, DeviceNotice, Event, Input, PluginCommand, Problem};

use crate::plugin::{Plugin, ProcessGuard};

/// A pen can report 1,000 times a second, and redrawing that often costs half a core.
const MOVE_SPACING: Duration = Duration::from_millis(12);
/// How long an idle driver sleeps before it looks whether the hub has gone.
const IDLE: Duration = Duration::from_secs(1);

/// Finds pens, gamepads and switch boxes as they are plugged in. Dropping it stops them.
pub struct Hub {
    host: DriverHost,
    plugins: HashMap<PluginCommand, ProcessGuard>,
}

impl Hub {
    /// Returns at once. `deliver` is called from the drivers' threads.
    pub fn start(deliver: impl Fn(DeviceNotice) + Send + Sync + 'static) -> Self {
        let host = DriverHost { deliver: Arc::new(deliver), closed: Arc::default() };
        crate::start_all(&host);
        Self { host, plugins: HashMap::new() }
    }

    /// Runs these plug-ins and stops any others. One that was dropped for a fault is started afresh.
    pub fn set_plugins(&mut self, commands: &[PluginCommand]) {
        self.plugins.retain(|command, guard| commands.contains(command) && guard.is_running());
        for command in commands {
            if self.plugins.contains_key(command) {
                continue;
            }
            let guard = ProcessGuard::default();
            let process = guard.process();
            self.plugins.insert(command.clone(), guard);
            let command = command.clone();
            self.host
                .attach(DeviceKind::Plugin, &command.to_string(), move || Plugin::start(&command, process));
        }
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        self.host.closed.store(true, Ordering::Relaxed);
    }
}

/// The notice of an event that has just happened.
pub(crate) fn stamp(device: DeviceId, event: Event) -> DeviceNotice {
    DeviceNotice::Input(Input { device, at: Instant::now(), event })
}

/// Gives each driver a thread, and passes its notices on.
#[derive(Clone)]
pub(crate) struct DriverHost {
    deliver: Arc<dyn Fn(DeviceNotice) + Send + Sync>,
    closed: Arc<AtomicBool>,
}

impl DriverHost {
    /// `open` runs on the new thread, since opening can be slow and some handles must stay on one thread.
    pub(crate) fn attach<D: Device>(
        &self,
        kind: DeviceKind,
        name: &str,
        open: impl FnOnce() -> Result<D, Problem> + Send + 'static,
    ) {
        let host = self.clone();
        let started = thread::Builder::new().name("device".to_owned()).spawn(move || match open() {
            Ok(device) => host.pump(device),
            Err(problem) => (host.deliver)(DeviceNotice::Problem(problem)),
        });
        if let Err(error) = started {
            (self.deliver)(DeviceNotice::Problem(Problem {
                kind,
                device: name.to_owned(),
                cause: format!("it could not be started ({error})"),
                remedy: "Close some other programs, then start Wordwren again.".to_owned(),
            }));
        }
    }

    fn pump(&self, mut device: impl Device) {
        let mut moves = MoveThrottle::default();
        while !self.closed.load(Ordering::Relaxed) {
            let patience = moves.due().map_or(IDLE, |due| due.saturating_duration_since(Instant::now()));
            let Some(notices) = device.read(patience) else { break };
            for notice in moves.thin(notices, Instant::now()) {
                (self.deliver)(notice);
            }
        }
    }
}

/// Thins out movements. A press, a lift and the last place reached always get through, in order.
#[derive(Default)]
struct MoveThrottle {
    waiting: Option<Input>,
    sent: Option<Instant>,
    down: bool,
}

impl MoveThrottle {
    fn due(&self) -> Option<Instant> {
        self.waiting.as_ref().and(self.sent).map(|sent| sent + MOVE_SPACING)
    }

    fn thin(&mut self, notices: Vec<DeviceNotice>, now: Instant) -> Vec<DeviceNotice> {
        let mut kept = Vec::new();
        for notice in notices {
            match notice {
                DeviceNotice::Input(input) if self.is_move(&input.event) => {
                    let of_another_device = self.waiting.take().filter(|old| old.device != input.device);
                    kept.extend(of_another_device.map(DeviceNotice::Input));
                    self.waiting = Some(input);
                }
                other => {
                    kept.extend(self.waiting.take().map(DeviceNotice::Input));
                    kept.push(other);
                }
            }
        }
        if self.waiting.is_some() && self.due().is_none_or(|due| due <= now) {
            kept.extend(self.waiting.take().map(DeviceNotice::Input));
            self.sent = Some(now);
        }
        kept
    }

    fn is_move(&mut self, event: &Event) -> bool {
        match *event {
            Event::Pointer { down, .. } => std::mem::replace(&mut self.down, down) == down,
            Event::Stick { .. } => true,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thousand_moves_a_second_are_thinned_but_no_tap_or_last_place_is_lost() {
        let start = Instant::now();
        let mut moves = MoveThrottle::default();
        let mut kept = Vec::new();
        for millisecond in 0..1000_u16 {
            let at = start + Duration::from_millis(millisecond.into());
            let event = Event::Pointer { x: millisecond.into(), y: 0.0, down: millisecond == 500 };
            kept.extend(
                moves.thin(vec![DeviceNotice::Input(Input { device: DeviceId::MOUSE, at, event })], at),
            );
        }
        kept.extend(moves.thin(Vec::new(), moves.due().unwrap()));
        let kept: Vec<(f32, bool)> = kept
            .iter()
            .map(|notice| match notice {
                DeviceNotice::Input(Input { event: Event::Pointer { x, down, .. }, .. }) => (*x, *down),
                other => panic!("{other:?}"),
            })
            .collect();
        assert!(kept.len() < 100, "{}", kept.len());
        assert!(kept.windows(3).any(|run| run == [(499.0, false), (500.0, true), (501.0, false)]));
        assert_eq!(kept.last(), Some(&(999.0, false)));
    }
}

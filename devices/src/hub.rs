//! Runs each driver on a thread of its own.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::drivers::plugin::{Leash, Plugin};
use crate::{Device, DeviceKind, Event, Input, Notice, PluginCommand, Problem, drivers};

/// A pen can report 1,000 times a second, and redrawing that often costs half a core.
const MOVE_SPACING: Duration = Duration::from_millis(12);
/// How long an idle driver sleeps before it looks whether the hub has gone.
const IDLE: Duration = Duration::from_secs(1);

/// Finds pens, gamepads and switch boxes as they are plugged in. Dropping it stops them.
pub struct Hub {
    outlet: Outlet,
    plugins: HashMap<PluginCommand, Leash>,
}

impl Hub {
    /// Returns at once. `deliver` is called from the drivers' threads.
    pub fn start(deliver: impl Fn(Notice) + Send + Sync + 'static) -> Self {
        let outlet = Outlet { deliver: Arc::new(deliver), closed: Arc::default() };
        drivers::start_all(&outlet);
        Self { outlet, plugins: HashMap::new() }
    }

    /// Runs these plug-ins and stops any others. One that was dropped for a fault is started afresh.
    pub fn set_plugins(&mut self, commands: &[PluginCommand]) {
        self.plugins.retain(|command, leash| commands.contains(command) && leash.is_held());
        for command in commands {
            self.plugins.entry(command.clone()).or_insert_with(|| {
                let (leash, command) = (Leash::default(), command.clone());
                let process = leash.process();
                self.outlet.attach(DeviceKind::Plugin, &command.to_string(), move || {
                    Plugin::start(&command, process)
                });
                leash
            });
        }
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        self.outlet.closed.store(true, Ordering::Relaxed);
    }
}

/// Where drivers are attached.
#[derive(Clone)]
pub(crate) struct Outlet {
    deliver: Arc<dyn Fn(Notice) + Send + Sync>,
    closed: Arc<AtomicBool>,
}

impl Outlet {
    /// `open` runs on the new thread, since opening can be slow and some handles must stay on one thread.
    pub(crate) fn attach<D: Device>(
        &self,
        kind: DeviceKind,
        name: &str,
        open: impl FnOnce() -> Result<D, Problem> + Send + 'static,
    ) {
        let outlet = self.clone();
        let started = thread::Builder::new().name("device".to_owned()).spawn(move || match open() {
            Ok(device) => outlet.pump(device),
            Err(problem) => (outlet.deliver)(Notice::Problem(problem)),
        });
        if let Err(error) = started {
            (self.deliver)(Notice::Problem(Problem {
                kind,
                device: name.to_owned(),
                cause: format!("it could not be started ({error})"),
                remedy: "Close some other programs, then start Wordwren again.".to_owned(),
            }));
        }
    }

    fn pump(&self, mut device: impl Device) {
        let mut moves = Moves::default();
        while !self.closed.load(Ordering::Relaxed) {
            let patience = moves.due().map_or(IDLE, |due| due.saturating_duration_since(Instant::now()));
            let Some(notices) = device.read(patience) else { break };
            moves.thin(notices, Instant::now()).into_iter().for_each(&*self.deliver);
        }
    }
}

/// Thins out movements. A press, a lift and the last place reached always get through, in order.
#[derive(Default)]
struct Moves {
    waiting: Option<Input>,
    sent: Option<Instant>,
    down: bool,
}

impl Moves {
    fn due(&self) -> Option<Instant> {
        self.waiting.as_ref().and(self.sent).map(|sent| sent + MOVE_SPACING)
    }

    fn thin(&mut self, notices: Vec<Notice>, now: Instant) -> Vec<Notice> {
        let mut kept = Vec::new();
        for notice in notices {
            match notice {
                Notice::Input(input) if self.is_move(&input.event) => {
                    let device = input.device;
                    kept.extend(
                        self.waiting.replace(input).filter(|old| old.device != device).map(Notice::Input),
                    );
                }
                other => kept.extend(self.waiting.take().map(Notice::Input).into_iter().chain([other])),
            }
        }
        if self.waiting.is_some() && self.due().is_none_or(|due| due <= now) {
            kept.extend(self.waiting.take().map(Notice::Input));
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
    use crate::DeviceId;

    #[test]
    fn a_thousand_moves_a_second_are_thinned_but_no_tap_or_last_place_is_lost() {
        let start = Instant::now();
        let mut moves = Moves::default();
        let mut kept = Vec::new();
        for millisecond in 0..1000_u16 {
            let at = start + Duration::from_millis(millisecond.into());
            let event = Event::Pointer { x: millisecond.into(), y: 0.0, down: millisecond == 500 };
            kept.extend(moves.thin(vec![Notice::Input(Input { device: DeviceId::MOUSE, at, event })], at));
        }
        kept.extend(moves.thin(Vec::new(), moves.due().unwrap()));
        let kept: Vec<(f32, bool)> = kept
            .iter()
            .map(|notice| match notice {
                Notice::Input(Input { event: Event::Pointer { x, down, .. }, .. }) => (*x, *down),
                other => panic!("{other:?}"),
            })
            .collect();
        assert!(kept.len() < 100, "{}", kept.len());
        assert!(kept.windows(3).any(|run| run == [(499.0, false), (500.0, true), (501.0, false)]));
        assert_eq!(kept.last(), Some(&(999.0, false)));
    }
}

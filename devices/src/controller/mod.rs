//! Filters, bindings and the access method behind one pure facade.

mod pointing;
mod pressing;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::time::Duration;

use web_time::Instant;

use crate::access::{dwell::Dweller, scan::Scanner, step::Stepper};
use crate::filter::{PressFilter, PressStage};
use crate::pointer::{cursor::Cursor, echo::EchoFilter};
use crate::{
    AccessSettings, Calibration, Control, DeviceId, DeviceKind, DwellProgress, EdgeDetector, Event,
    Highlight, Input, Intent, Method, Point, ScanSettings, TargetId, TargetMap,
};

const SHORTEST_DWELL: Duration = Duration::from_millis(100);

/// Turns inputs into intents. Keep one for the life of the window, and change its settings as children come and go.
///
/// Whatever the method, a click that is not bound as a switch selects, so an adult can always help. A gamepad
/// steps and selects under every method but scanning, where its select button is a switch.
#[derive(Debug)]
pub struct Controller {
    settings: AccessSettings,
    map: TargetMap,
    now: Instant,
    edges: EdgeDetector,
    filter: PressFilter,
    scanner: Option<Scanner>,
    dweller: Option<Dweller>,
    stepper: Stepper,
    cursor: Cursor,
    echoes: EchoFilter,
    calibrations: HashMap<DeviceId, Calibration>,
    fullscreen: bool,
    /// The device that last moved the cursor, unless a step has been taken since.
    pointing: Option<DeviceId>,
    /// When to assume that a hovering pen, which Windows reports as a touch, has left.
    hover_ends: Option<Instant>,
    dragging: bool,
    /// Where the last press of a pointer counted. A bounce lands near it.
    last_touch: Option<Point>,
    held_for_speech: bool,
    paused: bool,
    intents: Vec<Intent>,
}

impl Controller {
    pub fn new(settings: AccessSettings, now: Instant) -> Self {
        let mut controller = Self {
            settings,
            map: TargetMap::default(),
            now,
            edges: EdgeDetector::default(),
            filter: PressFilter::default(),
            scanner: None,
            dweller: None,
            stepper: Stepper::default(),
            cursor: Cursor::new(now),
            echoes: EchoFilter::default(),
            calibrations: HashMap::new(),
            fullscreen: false,
            pointing: None,
            hover_ends: None,
            dragging: false,
            last_touch: None,
            held_for_speech: false,
            paused: false,
            intents: Vec::new(),
        };
        controller.restart(now);
        controller
    }

    pub fn settings(&self) -> &AccessSettings {
        &self.settings
    }

    /// Does nothing if they are the settings in force. A press under way ends without effect.
    pub fn set_settings(&mut self, settings: AccessSettings, now: Instant) {
        if settings != self.settings {
            if self.settings.method == Method::Step {
                self.stepper.engaged = false;
            }
            self.settings = settings;
            self.paused = false;
            self.cursor.stop();
            self.restart(now);
        }
    }

    pub fn targets(&self) -> &TargetMap {
        &self.map
    }

    /// The scan keeps its place if the order is unchanged, and starts again if not.
    pub fn set_targets(&mut self, map: TargetMap, now: Instant) {
        self.now = self.now.max(now);
        self.stepper.retarget(&self.map, &map);
        if let Some(scanner) = &mut self.scanner {
            scanner.set_order(map.order(), now);
        }
        if let Some(dweller) = &mut self.dweller {
            dweller.retarget(&self.map, &map);
        }
        self.map = map;
    }

    /// Starts afresh on a new screen. Ignore-repeat runs on, and what is held must be let go before it counts again.
    pub fn restart(&mut self, now: Instant) {
        self.now = self.now.max(now);
        let AccessSettings { method, acceptance, mut scan, mut dwell, pointer, pad, .. } = self.settings;
        scan.interval = scan.interval.clamp(*ScanSettings::INTERVAL.start(), *ScanSettings::INTERVAL.end());
        dwell.time = dwell.time.max(SHORTEST_DWELL);
        self.filter.spend();
        self.dragging = false;
        self.edges.dead_zone = pad.dead_zone;
        self.cursor.smoothing = pointer.smoothing;
        self.stepper.focus_on(None);
        let rest = self.dweller.as_ref().and_then(Dweller::rest).or(self.cursor.position);
        self.scanner = None;
        self.dweller = None;
        match method {
            Method::Scan => self.scanner = Some(Scanner::new(scan, acceptance, self.map.order(), now)),
            Method::Dwell if !self.paused => self.dweller = Some(Dweller::new(dwell, rest)),
            Method::Step => self.stepper.engaged = true,
            Method::Dwell | Method::Direct => {}
        }
        self.hold(self.held_for_speech, now);
    }

    /// While held, as for speech, the scan stays on its step. Presses still count.
    pub fn hold(&mut self, held: bool, now: Instant) {
        self.held_for_speech = held;
        if let Some(scanner) = &mut self.scanner {
            scanner.suspend(held || self.paused, now);
        }
    }

    /// Lights this target, as when Tab or a screen reader moves the focus.
    pub fn focus_on(&mut self, target: TargetId) {
        match &mut self.scanner {
            Some(scanner) => scanner.focus_on(target, self.now),
            None => self.stepper.focus_on(Some(target)),
        }
    }

    pub fn set_calibration(&mut self, device: DeviceId, calibration: Option<Calibration>) {
        match calibration {
            Some(calibration) => self.calibrations.insert(device, calibration),
            None => self.calibrations.remove(&device),
        };
    }

    /// In fullscreen a pen's own coordinates are the window's, even without calibration.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.fullscreen = fullscreen;
    }

    pub fn input(&mut self, input: Input) -> Vec<Intent> {
        self.catch_up(input.at);
        // Where a pen is a switch, its place does not matter.
        let pen_is_switch = self.settings.bindings.action_of(&Control::of_pointer(DeviceKind::Pen)).is_some();
        if self.echoes.admit(&input, self.fullscreen || !self.calibrations.is_empty() || pen_is_switch) {
            self.aim(&input);
            self.press(&input);
            match input.event {
                Event::Disconnected => {
                    self.calibrations.remove(&input.device);
                    self.let_go(|device| device == input.device, input.at);
                }
                Event::FocusLost => self.let_go(DeviceId::belongs_to_window, input.at),
                _ => {}
            }
        }
        self.tick(input.at)
    }

    /// Does whatever has fallen due. It is safe to call at any time.
    pub fn tick(&mut self, now: Instant) -> Vec<Intent> {
        self.catch_up(now);
        std::mem::take(&mut self.intents)
    }

    /// When to call [`tick`](Self::tick) and redraw. None while nothing will happen without an input.
    pub fn deadline(&self) -> Option<Instant> {
        let ring = self.dweller.as_ref().and_then(|dweller| dweller.next_frame(self.now));
        self.next_due().into_iter().chain(ring).min()
    }

    /// When the scan next moves on.
    pub fn next_step(&self) -> Option<Instant> {
        self.scanner.as_ref().and_then(Scanner::deadline)
    }

    pub fn highlight(&self) -> Option<Highlight> {
        match &self.scanner {
            Some(scanner) => scanner.highlight().filter(|_| !self.paused),
            None => self.stepper.lit(&self.map).map(Highlight::Target),
        }
    }

    /// The target under the pointer.
    pub fn hover(&self) -> Option<TargetId> {
        self.pointing.and(self.cursor.position).and_then(|position| self.map.target_at(position))
    }

    /// Where to draw a cursor. None when the system's own pointer already shows the place.
    pub fn cursor(&self) -> Option<Point> {
        let pointer = self.settings.pointer;
        let is_system = matches!(self.pointing?.kind, DeviceKind::Mouse | DeviceKind::Touch);
        let is_moved = pointer.offset != Point::default() || !pointer.smoothing.is_zero();
        self.cursor.position.filter(|_| !is_system || is_moved)
    }

    pub fn dwell(&self) -> Option<DwellProgress> {
        self.dweller.as_ref()?.progress(self.now)
    }

    /// Whether the scan has stopped until the next press.
    pub fn is_waiting(&self) -> bool {
        !self.paused && self.scanner.as_ref().is_some_and(Scanner::is_waiting)
    }

    /// The teacher's pause: scanning and dwell stop, and switches do nothing.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    fn next_due(&self) -> Option<Instant> {
        let dwell = self.dweller.as_ref().and_then(Dweller::deadline);
        [self.filter.deadline(), self.cursor.deadline(), self.next_step(), dwell, self.hover_ends]
            .into_iter()
            .flatten()
            .min()
    }

    /// Takes each deadline at its own time, so the outcome does not depend on how promptly `tick` is called.
    fn catch_up(&mut self, now: Instant) {
        while let Some(due) = self.next_due().filter(|&due| due <= now) {
            self.now = self.now.max(due);
            if let Some(purpose) = self.filter.accept(due) {
                self.act(purpose, PressStage::Accepted, due);
            } else if self.hover_ends == Some(due) {
                self.hover_ends = None;
                self.aim(&Input { device: DeviceId::TOUCH, at: due, event: Event::PointerLeft });
            } else if let Some(scanner) = self.scanner.as_mut().filter(|scan| scan.deadline() == Some(due)) {
                self.intents.extend(scanner.expire(due));
            } else if let Some(dweller) = self.dweller.as_mut().filter(|dwell| dwell.deadline() == Some(due))
            {
                self.intents.extend(dweller.expire(&self.map, self.now));
            } else {
                self.cursor.advance(self.map.size(), due);
                self.cursor_moved(due);
            }
        }
        self.now = self.now.max(now);
    }

    fn let_go(&mut self, lost: impl Fn(DeviceId) -> bool, at: Instant) {
        for purpose in self.filter.abandon(&lost) {
            self.act(purpose, PressStage::Abandoned, at);
        }
        if self.pointing.is_some_and(lost) {
            self.cursor.hide();
            self.cursor_moved(at);
        }
    }
}

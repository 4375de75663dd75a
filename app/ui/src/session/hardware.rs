//! What the session knows of pens, pads, switch boxes and plug-ins, and what it asks of their hub.

use std::collections::BTreeMap;
use std::time::Duration;

use devices::{
    Action, Calibration, Control, DeviceKind, DeviceList, DeviceNotice, Event, Input, Method, PluginCommand,
};
use records::{kinds, register};

use super::{Audience, Effect, Session};
use crate::settings::{access, settings_of};

/// A device that goes again within this time has a fault, of which only the teacher is told.
const FLAPPING: Duration = Duration::from_secs(60);

/// The last time that a device went.
struct Absence {
    at: Duration,
    /// The child was told, and is yet to be told that it is back.
    is_told: bool,
}

#[derive(Default)]
pub struct Hardware {
    pub devices: DeviceList,
    pub plugins: Vec<PluginCommand>,
    pub is_pen_down: bool,
    /// By device name.
    absences: BTreeMap<String, Absence>,
    /// By device name: one made in a window and one made in fullscreen, since a title bar shifts the picture.
    pub(super) calibrations: BTreeMap<String, [Option<String>; 2]>,
}

impl Hardware {
    fn problems(&self) -> Vec<String> {
        self.devices.problems().iter().map(ToString::to_string).collect()
    }

    pub fn calibration(&self, device: &str, fullscreen: bool) -> Option<Calibration> {
        let made = self.calibrations.get(device)?;
        made[usize::from(fullscreen)].as_ref().or(made[usize::from(!fullscreen)].as_ref())?.parse().ok()
    }
}

impl Session {
    /// Starts whatever this computer's settings ask for.
    pub(super) fn start_hardware(&mut self) {
        let (records, hardware) = (&self.world.records, &mut self.world.hardware);
        let lines = kinds::plugins::at().get(records).unwrap_or_default();
        hardware.plugins = lines.iter().filter_map(|line| line.parse().ok()).collect();
        hardware.calibrations = kinds::calibrations::at().get(records).unwrap_or_default();
        if !hardware.plugins.is_empty() {
            self.effects.push(Effect::RunPlugins(hardware.plugins.clone()));
        }
    }

    /// Sees every input before the screen and the controller do.
    pub(super) fn note_device(&mut self, input: &Input) {
        let hardware = &self.world.hardware;
        match (&input.event, hardware.devices.name(input.device)) {
            (Event::Pointer { down, .. }, Some(name)) => {
                let calibration = hardware.calibration(name, self.world.display.fullscreen);
                self.controller.set_calibration(input.device, calibration);
                self.world.hardware.is_pen_down = *down;
            }
            (Event::Disconnected, Some(name)) => {
                self.note_absence(name.to_owned());
                self.world.hardware.is_pen_down = false;
                self.device_notice(DeviceNotice::Input(input.clone()));
            }
            (Event::Connected { name }, _) => {
                let absence = self.world.hardware.absences.get_mut(name);
                if absence.is_some_and(|absence| std::mem::take(&mut absence.is_told)) {
                    self.mention(t!("devices-back", name = name.as_str()));
                }
                self.device_notice(DeviceNotice::Input(input.clone()));
            }
            _ => {}
        }
        if self.asks_to_point_or_step(input) {
            self.world.adult_input_at = Some(self.world.now);
            self.apply_settings();
        }
    }

    fn note_absence(&mut self, name: String) {
        let (now, absences) = (self.world.now, &mut self.world.hardware.absences);
        let is_flapping = absences.get(&name).is_some_and(|last| now - last.at < FLAPPING);
        absences.insert(name.clone(), Absence { at: now, is_told: !is_flapping });
        if is_flapping {
            self.world.tell_teacher(t!("devices-flapping", name = name));
        } else {
            self.mention(t!("devices-gone", name = name));
        }
    }

    pub(super) fn device_notice(&mut self, notice: DeviceNotice) {
        let world = &mut self.world;
        let before = world.hardware.problems();
        world.hardware.devices.note(&notice);
        let after = world.hardware.problems();
        // A note to the teacher lasts only as long as its problem does.
        world.teacher_notes.retain(|note| !before.contains(note) || after.contains(note));
        if let DeviceNotice::Problem(problem) = notice {
            world.tell_teacher(problem.to_string());
        }
        self.stale = true;
    }

    /// At sign-in, a child with a gamepad or an eye tracker takes over from the scan as an adult's mouse does.
    fn asks_to_point_or_step(&self, input: &Input) -> bool {
        let world = &self.world;
        let is_scanning = world.access.method == Method::Scan || world.adult_input_at.is_some();
        if !is_scanning || world.player.is_some() || self.audience() != Audience::Child {
            return false;
        }
        let is_direction = |name: &str| {
            let action = world.access.bindings.action_of(&Control::new(input.device.kind, name));
            matches!(action, Some(Action::Up | Action::Down | Action::Left | Action::Right))
        };
        match &input.event {
            Event::Button { id, down } => *down && is_direction(id),
            Event::Stick { x, y } => {
                x.hypot(*y) > 0.8
                    && ["up", "down", "left", "right"].iter().all(|way| is_direction(&format!("stick-{way}")))
            }
            Event::Pointer { down: false, .. }
                if matches!(input.device.kind, DeviceKind::Pen | DeviceKind::Plugin) =>
            {
                register::present(&world.records).any(|it| access::dwells(&settings_of(&world.records, it)))
            }
            _ => false,
        }
    }
}

pub fn is_press(input: &Input) -> bool {
    match &input.event {
        Event::Key(key) => key.down,
        Event::Button { down, .. } | Event::Pointer { down, .. } => *down,
        _ => false,
    }
}

//! What the session knows of pens, pads, switch boxes and plug-ins, and what it asks of their hub.

use std::collections::BTreeMap;
use std::time::Duration;

use devices::{
    Action, Calibration, Control, DeviceKind, DeviceList, DeviceNotice, Event, Input, Method, PluginCommand,
};
use store::Change;

use super::{Audience, Context, Effect, Session};
use crate::class;
use crate::settings::access;

/// Machine settings: they stay on this computer, so no backup or imported file can name a program to run.
const PLUGINS: &str = "devices.plugins";
const CALIBRATIONS: &str = "devices.calibrations";
/// A device that goes again within this time has a fault, of which only the teacher is told.
const FLAPPING: Duration = Duration::from_secs(60);

/// The last time that a device went.
struct Absence {
    at: Duration,
    /// The child was told, and is yet to be told that it is back.
    is_told: bool,
}

#[derive(Default)]
pub(crate) struct Hardware {
    pub roster: DeviceList,
    pub plugins: Vec<PluginCommand>,
    pub is_pen_down: bool,
    /// By device name.
    absences: BTreeMap<String, Absence>,
    /// By device name: one made in a window and one made in fullscreen, since a title bar shifts the picture.
    calibrations: BTreeMap<String, [Option<String>; 2]>,
}

impl Hardware {
    pub(crate) fn calibration(&self, device: &str, fullscreen: bool) -> Option<Calibration> {
        let made = self.calibrations.get(device)?;
        made[usize::from(fullscreen)].as_ref().or(made[usize::from(!fullscreen)].as_ref())?.parse().ok()
    }
}

impl<M: Send + 'static> Context<'_, M> {
    /// Saves the list, starts those that are not running and stops any others.
    pub(crate) fn run_plugins(&mut self, commands: Vec<PluginCommand>) {
        let lines: Vec<String> = commands.iter().map(PluginCommand::to_string).collect();
        self.save([Change::put_machine(PLUGINS, &lines)]);
        self.outcome.effects.push(Effect::RunPlugins(commands.clone()));
        self.world.hardware.plugins = commands;
        for problem in self.world.hardware.roster.take_plugin_problems() {
            self.dismiss_teacher_note(&problem.to_string());
        }
    }

    /// With None, the device's own coordinates are used again.
    pub(crate) fn calibrate(&mut self, device: &str, calibration: Option<Calibration>) {
        let (kept, place) =
            (&mut self.world.hardware.calibrations, usize::from(self.world.display.fullscreen));
        match calibration {
            Some(calibration) => {
                kept.entry(device.to_owned()).or_default()[place] = Some(calibration.to_string())
            }
            None => _ = kept.remove(device),
        }
        let change = Change::put_machine(CALIBRATIONS, kept);
        self.save([change]);
    }
}

impl Session {
    /// Starts whatever this computer's settings ask for.
    pub(super) fn start_hardware(&mut self) {
        let (class, hardware) = (&self.world.class, &mut self.world.hardware);
        let lines: Vec<String> = class.machine(PLUGINS).unwrap_or_default();
        hardware.plugins = lines.iter().filter_map(|line| line.parse().ok()).collect();
        hardware.calibrations = class.machine(CALIBRATIONS).unwrap_or_default();
        if !hardware.plugins.is_empty() {
            self.effects.push(Effect::RunPlugins(hardware.plugins.clone()));
        }
    }

    /// Sees every input before the screen and the controller do.
    pub(super) fn note_device(&mut self, input: &Input) {
        let hardware = &self.world.hardware;
        match (&input.event, hardware.roster.name(input.device)) {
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
        let before: Vec<String> = world.hardware.roster.problems().iter().map(ToString::to_string).collect();
        world.hardware.roster.note(&notice);
        // A note to the teacher lasts only as long as its problem does.
        world.teacher_notes.retain(|note| {
            !before.contains(note)
                || world.hardware.roster.problems().iter().any(|problem| problem.to_string() == *note)
        });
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
                class::register::present(&world.class)
                    .any(|it| access::dwells(&class::settings_of(&world.class, it)))
            }
            _ => false,
        }
    }
}

//! What a screen can change about this computer: who is at it, its devices, and its notes to the teacher.

use devices::{Calibration, PluginCommand};
use records::kinds;
use records::pin::Adult;

use super::context::Asked;
use super::{Context, Effect, Request, World};

pub struct Computer<'a> {
    world: &'a mut World,
    asked: &'a Asked,
}

impl<M> Context<'_, M> {
    pub fn computer(&mut self) -> Computer<'_> {
        Computer { world: self.world, asked: self.asked }
    }
}

impl Computer<'_> {
    /// Until [`Self::end_trial`], the class is an empty one that will be thrown away.
    pub fn start_trial(self) {
        let records = std::mem::take(&mut self.world.records);
        self.world.saving.real_records.get_or_insert(records);
        self.asked.effect(Effect::Store(Request::Trial(true)));
    }

    pub fn end_trial(self) {
        if let Some(records) = self.world.saving.real_records.take() {
            self.world.records = records;
            self.asked.effect(Effect::Store(Request::Trial(false)));
        }
    }

    /// Notes whose PIN has opened the teacher's screens, or with `None` that they are shut.
    pub fn admit(self, adult: Option<Adult>) {
        self.world.is_assistant = adult == Some(Adult::Assistant);
        self.world.attended_at = adult.map(|_| self.world.now);
        let first = self.world.doors(super::Place::SideBar).next();
        self.world.section = adult.and(first).map(|door| door.label);
    }

    /// Forgets that an adult had the controls, so that borrowed scanning starts again.
    pub fn take_back_from_adult(self) {
        self.world.adult_input_at = None;
    }

    pub fn dismiss_teacher_note(self, note: &str) {
        self.world.dismiss_note(note);
    }

    /// Exchanges with the class folder now, after every earlier save. `records.shared` gets the outcome.
    pub fn share(self) {
        self.world.saving.shared = None;
        self.asked.effect(Effect::Store(Request::Share));
    }

    /// A natural voice of this name has been added afresh, or removed.
    pub fn forget_damage(self, voice: &str) {
        for (name, cause) in self.world.hearing.damaged_voices.extract_if(.., |(name, _)| name == voice) {
            let told = t!("natural-voice-damaged", name = name, cause = cause);
            self.world.teacher_notes.retain(|note| *note != told);
        }
    }

    /// Saves the list, starts those that are not running and stops any others.
    pub fn run_plugins(self, commands: Vec<PluginCommand>) {
        let lines = commands.iter().map(PluginCommand::to_string).collect();
        self.asked.effect(self.world.save(vec![kinds::plugins::at().put(&lines)]));
        self.asked.effect(Effect::RunPlugins(commands.clone()));
        self.world.hardware.plugins = commands;
        for problem in self.world.hardware.devices.take_plugin_problems() {
            self.world.dismiss_note(&problem.to_string());
        }
    }

    /// With None, the device's own coordinates are used again.
    pub fn calibrate(self, device: &str, calibration: Option<Calibration>) {
        let place = usize::from(self.world.display.fullscreen);
        let kept = &mut self.world.hardware.calibrations;
        match calibration {
            Some(made) => kept.entry(device.to_owned()).or_default()[place] = Some(made.to_string()),
            None => _ = kept.remove(device),
        }
        let change = kinds::calibrations::at().put(kept);
        self.asked.effect(self.world.save(vec![change]));
    }
}

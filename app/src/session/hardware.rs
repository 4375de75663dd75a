//! What the session knows of pens, pads, switch boxes and plug-ins, and what it asks of their hub.

use devices::{Hub, Input, Notice};

use super::Session;

#[derive(Default)]
pub(crate) struct Hardware {}

pub(crate) enum HubRequest {}

impl HubRequest {
    pub(crate) fn perform(self, _hub: &mut Hub) {
        match self {}
    }
}

impl Session {
    /// Starts whatever this computer's settings ask for.
    pub(super) fn start_hardware(&mut self) {}

    /// Sees every input before the screen and the controller do.
    pub(super) fn note_device(&mut self, _input: &Input) {}

    pub(super) fn device_notice(&mut self, notice: Notice) {
        if let Notice::Problem(problem) = notice {
            self.world.tell_teacher(problem.to_string());
        }
    }
}

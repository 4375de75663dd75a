//! What is plugged in, and what has gone wrong.

use std::collections::BTreeMap;

use crate::{DeviceId, DeviceKind, DeviceNotice, Event, Problem};

#[derive(Clone, Debug, Default)]
pub struct DeviceList {
    names: BTreeMap<DeviceId, String>,
    problems: Vec<Problem>,
}

impl DeviceList {
    /// A device has its latest problem only, and none once it has connected.
    pub fn note(&mut self, notice: &DeviceNotice) {
        match notice {
            DeviceNotice::Problem(problem) => {
                self.problems.retain(|old| old.device != problem.device);
                self.problems.push(problem.clone());
            }
            DeviceNotice::Input(input) => match &input.event {
                Event::Connected { name } => {
                    self.problems.retain(|problem| problem.device != *name);
                    self.names.insert(input.device, name.clone());
                }
                Event::Disconnected => {
                    self.names.remove(&input.device);
                }
                _ => {}
            },
        }
    }

    pub fn connected(&self) -> impl Iterator<Item = (DeviceId, &str)> {
        self.names.iter().map(|(&device, name)| (device, name.as_str()))
    }

    pub fn name(&self, device: DeviceId) -> Option<&str> {
        self.names.get(&device).map(String::as_str)
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// For when the plug-ins are started afresh.
    pub fn take_plugin_problems(&mut self) -> Vec<Problem> {
        self.problems.extract_if(.., |problem| problem.kind == DeviceKind::Plugin).collect()
    }
}

//! Which voices speak to a child.

use serde::{Deserialize, Serialize};
use store::{Change, Class};
use uuid::Uuid;

use crate::audio::Voice;
use crate::settings::Settings;
use crate::settings::speech::{RATE, VOLUME};

/// The voices chosen for one child. They are this computer's, so they never travel with the child's settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ChosenVoices {
    pub lesson: Option<String>,
    pub cues: Option<String>,
    pub natural: Option<String>,
    /// Where cues are played, if not with everything else.
    pub cue_output: Option<String>,
}

impl ChosenVoices {
    pub(crate) fn of(class: &Class, student: Option<Uuid>) -> Self {
        student.and_then(|student| class.machine(&Self::key(student))).unwrap_or_default()
    }

    pub(crate) fn saving(&self, student: Uuid) -> Change {
        Change::put_machine(Self::key(student), self)
    }

    pub(crate) fn for_lesson(&self, settings: &Settings) -> Voice {
        let fraction = |setting| settings.get::<u32>(setting) as f32 / 100.0;
        Voice {
            id: self.lesson.clone(),
            natural: self.natural.clone(),
            output: None,
            rate: fraction(&RATE),
            pitch: 1.0,
            volume: fraction(&VOLUME),
        }
    }

    pub(crate) fn for_cues(&self, settings: &Settings) -> Voice {
        Voice { output: self.cue_output.clone(), ..self.for_lesson(settings).for_cues(self.cues.clone()) }
    }

    fn key(student: Uuid) -> String {
        format!("voices.{student}")
    }
}

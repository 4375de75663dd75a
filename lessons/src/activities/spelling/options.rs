//! How spelling is set up for one child.

use serde::{Deserialize, Serialize};

use crate::Variety;
use crate::task::{Shows, Task, ladder};
use crate::writing::{Layout, letters};

/// One mode for every word, or the learn plan, which gives each word the mode it has reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Plan {
    #[default]
    Copy,
    Cover,
    Scramble,
    Dictation,
    Learn,
    /// Taught sittings, which [`teach`](crate::activities::teach) plans.
    Teach,
}

/// The letter case of the prompt, the keys and the entry alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Case {
    #[default]
    AsWritten,
    Upper,
    Lower,
}

impl Case {
    pub fn apply(self, text: &str) -> String {
        match self {
            Self::AsWritten => text.to_owned(),
            Self::Upper => letters::capitals(text),
            Self::Lower => text.to_lowercase(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub mode: Plan,
    /// No help and no feedback until the end. A test is dictated, unless the mode is cover.
    pub test: bool,
    /// Words in a sitting. Zero means ten, or five for a child who scans.
    pub words: usize,
    /// The words start over until the child leaves. A test never loops.
    #[serde(rename = "loop")]
    pub looping: bool,
    /// Show the time after each pass.
    pub timer: bool,
    /// Seconds for which the prompt is shown before any letter is taken. At zero it stays, or in cover
    /// stays until the child covers it.
    pub prompt_seconds: f32,
    pub scrambled: bool,
    pub case: Case,
    /// Capital letters must be right, and the board gains a key for them.
    pub capitals: bool,
    pub board: Layout,
    /// It decides which words sound alike.
    pub accent: Variety,
}

impl Options {
    /// How many words make a sitting.
    pub fn word_count(&self, scanning: bool) -> usize {
        match self.words {
            0 if scanning => 5,
            0 => 10,
            chosen => chosen,
        }
    }

    pub(super) fn follows_learn_plan(&self) -> bool {
        self.mode == Plan::Learn && !self.test
    }

    pub(super) fn loops(&self) -> bool {
        self.looping && !self.test
    }

    /// Capitals cannot be required of a child who is shown none.
    pub fn shown_case(&self) -> Case {
        if self.capitals { Case::AsWritten } else { self.case }
    }

    /// How a word that has never been met is asked.
    pub fn first_task(&self) -> Task {
        self.task_at(ladder::FIRST)
    }

    /// The task for a word that has reached this stage of the learn plan.
    pub(super) fn task_at(&self, stage: Task) -> Task {
        let task = match self.mode {
            Plan::Cover => Task::COVER,
            _ if self.test => Task::DICTATION,
            Plan::Copy => Task::COPY,
            Plan::Scramble => Task::SCRAMBLE,
            Plan::Dictation | Plan::Teach => Task::DICTATION,
            Plan::Learn => stage,
        };
        if self.scrambled && task.shows == Shows::Word { Task::SCRAMBLE } else { task }
    }
}

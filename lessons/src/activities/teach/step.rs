//! One step of a plan. It names its words, so that a saved sitting stays small.

use serde::{Deserialize, Serialize};

use crate::attempt::is_default;
use crate::path::{Example, Pattern, Unit};
use crate::task::{Purpose, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Step {
    pub ask: Ask,
    pub word: String,
    pub pattern: Pattern,
    /// The id of the unit that the word is from, or nothing for a word of the list.
    pub unit: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub purpose: Purpose,
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: Turn,
    /// It gives way to a question from elsewhere on the path, if the child's place is in doubt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_scout: bool,
    /// The wren does it, to show how.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_worked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ask {
    /// The words, each with the pattern to light.
    Meet(Topic, Vec<(String, Pattern)>),
    Find,
    Fill,
    /// The columns.
    Sort(Vec<Pattern>),
    /// From this word.
    Change(String),
    Join,
    Count,
    Sum,
    Meaning,
    Build,
    Spell {
        is_practised: bool,
    },
    /// The places of the words to be written, and which of those this is.
    Sentence {
        text: String,
        places: Vec<usize>,
        at: usize,
    },
    /// This misspelling.
    Repair(String),
}

/// What a screen that asks nothing is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Placement,
    /// The offer of a check of level.
    Level,
    Unit,
    /// One of the first letters.
    Letter,
    /// The wren answers a question, spells a word, or writes a sentence.
    Worked,
    Spelling,
    Sentence,
    /// The same, by its second explanation.
    AnotherWay,
    /// The words that break a unit's rule.
    Exceptions,
    /// A common word with an odd part.
    Tricky,
    /// A pattern that several of a list's words hold.
    Shared,
    /// Words of a list, each with its hard part.
    HardParts,
}

impl Step {
    pub(super) fn new(ask: Ask, example: &Example, unit: Option<&Unit>) -> Self {
        // A rule has no letters to fill in.
        let is_rule = matches!(example.pattern, Pattern::Joining(_));
        Self {
            ask: if ask == Ask::Fill && is_rule { Ask::Join } else { ask },
            word: example.entry.word.text.clone(),
            pattern: example.pattern.clone(),
            unit: unit.map(|unit| unit.id.to_owned()).unwrap_or_default(),
            purpose: Purpose::Practice,
            turn: Turn::First,
            may_scout: false,
            is_worked: false,
        }
    }

    pub(super) fn meeting(topic: Topic, examples: &[Example], unit: Option<&Unit>) -> Option<Self> {
        let named = examples.iter().map(|example| (example.entry.word.text.clone(), example.pattern.clone()));
        Some(Self::new(Ask::Meet(topic, named.collect()), examples.first()?, unit))
    }

    pub(super) fn to(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    pub(super) fn is_spelling(&self) -> bool {
        matches!(self.ask, Ask::Spell { .. } | Ask::Sentence { .. })
    }

    /// Whether it brings in what the sitting is about.
    pub(super) fn is_the_lesson(&self) -> bool {
        matches!(self.ask, Ask::Meet(Topic::Unit | Topic::AnotherWay | Topic::Letter, _))
    }

    pub(super) fn worked(self) -> Self {
        Self { is_worked: true, may_scout: false, ..self.to(Purpose::Practice) }
    }
}

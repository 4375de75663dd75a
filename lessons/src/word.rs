//! One entry of a word list.

use serde::{Deserialize, Serialize};

/// A word to spell, with whatever helps to teach it. An empty string means that there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Word {
    #[serde(rename = "word")]
    pub text: String,
    pub sentence: String,
    /// The word in parts, such as `un`, `help`, `ful`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<String>,
    /// A spelling that makes the voice say it properly. It is never shown to a child or marked.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub say_as: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// A recording that is played in place of the voice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<MediaId>,
}

impl Word {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The text to give a voice.
    pub fn spoken(&self) -> &str {
        if self.say_as.is_empty() { &self.text } else { &self.say_as }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    Emoji(String),
    Image(MediaId),
}

/// Names a stored sound or image by a digest of its bytes. It is never a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MediaId(pub String);

/// Whose spelling is taught.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variety {
    #[default]
    British,
    American,
}

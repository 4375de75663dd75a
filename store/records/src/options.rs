//! Small choices that are stored: a child's voices, and the list that they last chose.

use lessons::ListId;
use serde::{Deserialize, Serialize};

/// They are this computer's, so they never travel with the child's settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChosenVoices {
    pub lesson: Option<String>,
    pub cues: Option<String>,
    pub natural: Option<String>,
    /// Where cues are played, if not with everything else.
    pub cue_output: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ListChoice {
    pub list: ListId,
    /// The first list on offer at the time. Newly set work comes before an old choice.
    #[serde(rename = "first_on_shelf")]
    pub first_on_offer: Option<ListId>,
}

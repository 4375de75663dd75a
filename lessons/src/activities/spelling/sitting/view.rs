//! All that a screen may show. A hidden word is not in it, so no screen can give one away.

use super::Sitting;
use super::state::{Asking, Finished, Phase};
use crate::Picture;
use crate::activities::spelling::Case;
use crate::task::Turn;
use crate::writing::{Mark, compare, letters};

#[derive(Clone, Debug, PartialEq)]
pub struct View<'a> {
    pub turn: Turn,
    pub test: bool,
    /// To be applied to every letter that is shown.
    pub case: Case,
    pub prompt: Option<Prompt<'a>>,
    /// Shown with a prompt, or because the child asked.
    pub picture: Option<&'a Picture>,
    /// In a correction, the miss set against the word.
    pub marks: Vec<Mark>,
    pub entry: &'a [String],
    /// The key that Show me points to.
    pub hint: Option<String>,
    pub capital_next: bool,
    /// Finished words, oldest first.
    pub ribbon: &'a [Finished],
    /// How many of the pass's words have no more turns to come.
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt<'a> {
    pub letters: Vec<String>,
    pub scrambled: bool,
    /// Empty for a scramble, as the sentence is.
    pub parts: &'a [String],
    pub sentence: &'a str,
}

impl Sitting {
    /// `None` once the sitting is over.
    pub fn view(&self) -> Option<View<'_>> {
        let (asking, options) = (self.state.asking.as_ref()?, &self.state.options);
        let word = &self.words[asking.slot];
        let prompt = self.prompt(asking);
        let waiting = self.state.queue.iter().filter(|queued| queued.slot != asking.slot).count();
        let marks = asking.missed.as_ref().map(|missed| compare(&word.text, missed, options.capitals));
        Some(View {
            turn: asking.turn,
            test: options.test,
            case: options.shown_case(),
            picture: word.picture.as_ref().filter(|_| prompt.is_some() || asking.picture_shown),
            prompt,
            marks: marks.unwrap_or_default(),
            entry: &asking.entry,
            hint: self.next_unit(asking).filter(|_| asking.peeking).map(|letter| letters::fold(&letter)),
            capital_next: asking.capital_next,
            ribbon: &self.state.ribbon,
            done: self.words.len().saturating_sub(waiting + 1),
            total: self.words.len(),
        })
    }

    fn prompt(&self, asking: &Asking) -> Option<Prompt<'_>> {
        let word = &self.words[asking.slot];
        match &asking.scramble {
            _ if asking.phase == Phase::Covered && !asking.peeking => None,
            Some(jumble) if !asking.peeking => {
                Some(Prompt { letters: letters::split(jumble), scrambled: true, parts: &[], sentence: "" })
            }
            _ => Some(Prompt {
                letters: letters::split(&word.text),
                scrambled: false,
                parts: &word.parts,
                sentence: &word.sentence,
            }),
        }
    }
}

//! The one queue that decides what is heard next. It is pure: time is passed in.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Part, Priority, Utterance, Voice, speakable};

/// Beyond this, feedback would be about things that the child has long since moved on from.
const MOST_FEEDBACK_WAITING: usize = 3;

/// How long a part may take to begin, which covers starting the speech service and finding a voice.
const TIME_TO_BEGIN: Duration = Duration::from_secs(20);

/// Windows voices pause this long at each comma, and so between the letters of a word that is spelt out.
const PAUSE_AT_A_MARK: Duration = Duration::from_millis(750);

/// One part of an utterance, whose time has come.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub id: u64,
    pub part: Part,
    pub voice: Voice,
}

#[derive(Debug, Default)]
pub struct Queue {
    /// In the order they will be heard, less the parts already heard. The first is the one speaking.
    utterances: VecDeque<Utterance>,
    /// When the turn in progress, if there is one, has taken too long.
    deadline: Option<Duration>,
    latest_turn: u64,
}

impl Queue {
    pub fn push(&mut self, mut new: Utterance) {
        new.parts.retain_mut(|part| match part {
            Part::Text(text) => {
                *text = speakable(text);
                !text.is_empty()
            }
            Part::Recording { .. } | Part::Natural { .. } => true,
        });
        if new.parts.is_empty() {
            return;
        }
        if new.priority == Priority::Feedback {
            let waiting: Vec<usize> = (1..self.utterances.len())
                .filter(|&at| self.utterances[at].priority == new.priority)
                .collect();
            if waiting.len() >= MOST_FEEDBACK_WAITING {
                self.utterances.remove(waiting[0]);
            }
        } else {
            self.remove(new.priority);
        }
        // A cue goes last. One that is interrupted is said afresh afterwards only if it had not begun.
        if self.deadline.is_some() && self.speaking() == Some(Priority::Cue) {
            self.remove(Priority::Cue);
        }
        let place = self.utterances.iter().take_while(|earlier| earlier.priority != Priority::Cue).count();
        self.utterances.insert(place, new);
    }

    pub fn clear(&mut self) {
        self.utterances.clear();
        self.deadline = None;
    }

    /// The highest priority among what is being said and what is waiting.
    pub fn busy_with(&self) -> Option<Priority> {
        self.utterances.iter().map(|utterance| utterance.priority).max()
    }

    /// What goes with the part that is being heard.
    pub fn light(&self) -> Option<usize> {
        let utterance = self.utterances.front()?;
        utterance.lights.iter().nth_back(utterance.parts.len().checked_sub(1)?).copied()
    }

    /// The id of the turn that should be sounding. Any other should be stopped.
    pub fn current_turn(&self) -> Option<u64> {
        self.deadline.map(|_| self.latest_turn)
    }

    /// When to give up on the current turn. Engines can fail to report the end of speech, so none is trusted to.
    pub fn deadline(&self) -> Option<Duration> {
        self.deadline
    }

    /// Starts the next turn, unless one is in progress.
    pub fn next_turn(&mut self, now: Duration) -> Option<Turn> {
        if self.deadline.is_some() {
            return None;
        }
        let utterance = self.utterances.front()?;
        let (part, voice) = (utterance.parts.first()?.clone(), utterance.voice.clone());
        self.latest_turn += 1;
        self.deadline = Some(now + TIME_TO_BEGIN);
        Some(Turn { id: self.latest_turn, part, voice })
    }

    /// The turn has begun to sound. A recording knows its `length`; that of speech is estimated, generously.
    pub fn began(&mut self, turn: u64, now: Duration, length: Option<Duration>) {
        let Some(utterance) = self.utterances.front().filter(|_| self.current_turn() == Some(turn)) else {
            return;
        };
        let text = utterance.parts.first().map_or("", Part::text);
        let marks = text.matches([',', '.', ':', ';', '!', '?', '…']).count() as f32;
        let slowness = utterance.voice.rate.max(0.25).recip();
        let estimate = Duration::from_secs_f32(text.chars().count() as f32 * 0.16 * slowness)
            + PAUSE_AT_A_MARK.mul_f32(marks * slowness.max(1.0));
        self.deadline = Some(now + length.unwrap_or(estimate) + Duration::from_secs(4));
    }

    /// The current turn is over, heard or not.
    pub fn finish_turn(&mut self) {
        if self.deadline.take().is_some() {
            match self.utterances.front_mut() {
                Some(utterance) if utterance.parts.len() > 1 => drop(utterance.parts.remove(0)),
                _ => drop(self.utterances.pop_front()),
            }
        }
    }

    /// The current turn failed, and is to be taken again; the system’s voice then speaks it.
    pub fn repeat_turn(&mut self) {
        if self.deadline.take().is_some()
            && let Some(part) = self.utterances.front_mut().and_then(|utterance| utterance.parts.first_mut())
        {
            *part = Part::Text(speakable(part.text()));
        }
    }

    pub fn speaking(&self) -> Option<Priority> {
        self.utterances.front().map(|utterance| utterance.priority)
    }

    fn remove(&mut self, priority: Priority) {
        if self.speaking() == Some(priority) {
            self.deadline = None;
        }
        self.utterances.retain(|utterance| utterance.priority != priority);
    }
}

#[cfg(test)]
mod tests;

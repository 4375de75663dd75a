//! One line of typing: free text, or a template with a box for each letter.

use unicode_normalization::UnicodeNormalization;

use super::question::LONGEST_ANSWER;

/// Letters that a word of a template may run over by, so that a doubled letter is not cut short.
const OVERRUN: usize = 3;

/// One place in a template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Empty,
    /// Where the next letter goes.
    Next,
    Filled(char),
    /// Punctuation, which is given.
    Given(char),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// Each word's empty slots and punctuation. Free text has none.
    shape: Vec<Vec<Slot>>,
    text: String,
    /// The word that the player's last space led to. Any other was reached by filling the one before.
    spaced_to: usize,
}

impl Entry {
    pub(super) fn template(answer: &str) -> Self {
        let slot = |letter: char| if letter.is_alphanumeric() { Slot::Empty } else { Slot::Given(letter) };
        let mut shape: Vec<Vec<Slot>> = Vec::new();
        for word in answer.split_whitespace() {
            let slots: Vec<Slot> = word.nfc().map(slot).collect();
            // A word with nothing to type, such as "&", joins the one before.
            match shape.last_mut() {
                Some(last) if room(&slots) == 0 || room(last) == 0 => last.extend(slots),
                _ => shape.push(slots),
            }
        }
        Self { shape, ..Self::default() }
    }

    /// What has been typed, with the punctuation that a template gives between its letters.
    pub fn text(&self) -> String {
        let Some(words) = self.slots() else { return self.text.clone() };
        let filled = |slot: &Slot| matches!(slot, Slot::Filled(_));
        let spell = |word: &Vec<Slot>| {
            let end = if room(word) == 0 { word.len() } else { word.iter().rposition(filled)? + 1 };
            let letters = word[..end].iter().filter_map(|slot| match slot {
                Slot::Filled(letter) | Slot::Given(letter) => Some(*letter),
                Slot::Empty | Slot::Next => None,
            });
            Some(letters.collect::<String>())
        };
        words.iter().filter_map(spell).collect::<Vec<_>>().join(" ")
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// The template word by word, or None for free text.
    pub fn slots(&self) -> Option<Vec<Vec<Slot>>> {
        let typed: Vec<&str> = self.text.split(' ').collect();
        let fill = |(index, shape): (usize, &Vec<Slot>)| {
            let mut letters = typed.get(index).copied().unwrap_or_default().chars();
            let mut next = (index + 1 == typed.len()).then_some(Slot::Next);
            let mut word = shape.clone();
            for slot in word.iter_mut().filter(|slot| **slot == Slot::Empty) {
                *slot = letters.next().map(Slot::Filled).or_else(|| next.take()).unwrap_or(Slot::Empty);
            }
            word.extend(letters.map(Slot::Filled));
            word
        };
        (!self.shape.is_empty()).then(|| self.shape.iter().enumerate().map(fill).collect())
    }

    pub(super) fn push(&mut self, letter: char) {
        let index = self.text.matches(' ').count();
        let length = self.text.rsplit(' ').next().map_or(0, |word| word.chars().count());
        let Some(word) = self.shape.get(index) else {
            let spare_space = letter == ' ' && length == 0;
            if !spare_space && !letter.is_control() && self.text.chars().count() < LONGEST_ANSWER + OVERRUN {
                self.text.push(letter);
            }
            return;
        };
        let is_last = index + 1 == self.shape.len();
        if letter.is_alphanumeric() && length < room(word) + OVERRUN {
            self.text.push(letter);
            if !is_last && length + 1 == room(word) {
                self.text.push(' ');
            }
        } else if letter == ' ' {
            let has_spilt =
                index > self.spaced_to && (1..=OVERRUN).contains(&length) && length * 2 < room(word);
            match self.text.rfind(' ').filter(|_| has_spilt) {
                // The word before was spelt too long, so its last letters go back to it.
                Some(gap) => {
                    self.text.remove(gap);
                    self.text.push(' ');
                }
                None if length > 0 && !is_last => self.text.push(' '),
                None => {}
            }
            self.spaced_to = self.text.matches(' ').count();
        }
    }

    pub(super) fn delete(&mut self) {
        // The template made the space after a full word, so the letter before it goes too.
        if self.text.pop() == Some(' ') {
            let length = self.text.rsplit(' ').next().map_or(0, |word| word.chars().count());
            if self.shape.get(self.text.matches(' ').count()).is_some_and(|word| room(word) == length) {
                self.text.pop();
            }
            self.spaced_to = self.spaced_to.min(self.text.matches(' ').count());
        }
    }
}

fn room(word: &[Slot]) -> usize {
    word.iter().filter(|slot| matches!(slot, Slot::Empty | Slot::Next)).count()
}

//! What is said and played while words are spelt.

use lessons::Word;
use lessons::activities::spelling::{Effect, Help, Mark, Mode, Move, Outcome, Turn, View};

use super::{Message, Practice};
use crate::audio::{Chime, letters};
use crate::session::Context;

impl Practice {
    pub(super) fn speak_of(&mut self, effect: &Effect, cx: &mut Context<'_, Message>) {
        match effect {
            Effect::Ask { word, repeated, .. } => self.ask(word, *repeated, cx),
            Effect::Covered => cx.say(t!("spelling-instruction.covered")),
            Effect::Shown { next: Some(letter), .. } => {
                cx.say(t!("spelling-next-letter", letter = letters::name(letter)))
            }
            Effect::Shown { word, next: None } => cx.spell_out(&word.text),
            Effect::Placed(letter) => {
                cx.chime(Chime::LetterPlaced);
                cx.echo(letter);
            }
            Effect::Refused(letter) => {
                cx.chime(Chime::TryAgain);
                cx.say(t!("spelling-refused", letter = letters::name(letter)));
            }
            Effect::Deleted(letter) => cx.say(t!("spelling-deleted", letter = letters::name(letter))),
            Effect::Ended { word, outcome: Some(Outcome::Right | Outcome::Helped) }
                if self.sitting.view().is_some() =>
            {
                cx.chime(Chime::WordDone);
                cx.finished_word(word);
            }
            Effect::Ended { outcome: Some(Outcome::Missed), .. } => cx.chime(Chime::TryAgain),
            Effect::Ended { .. } | Effect::Record(_) | Effect::PassEnded(_) => {}
        }
    }

    /// For the moves that change what is shown and have no effect of their own.
    pub(super) fn speak_of_move(&self, chosen: &Move, cx: &mut Context<'_, Message>) {
        match (chosen, self.sitting.view()) {
            (Move::Capital, Some(view)) if view.capital_next => cx.say(t!("spelling-capital.on")),
            (Move::Capital, _) => cx.say(t!("spelling-capital.off")),
            (Move::Help(Help::Picture), Some(view)) if view.picture.is_none() => {
                cx.notify(t!("spelling-picture.none"))
            }
            _ => {}
        }
    }

    fn ask(&mut self, word: &Word, repeated: bool, cx: &mut Context<'_, Message>) {
        let Some(view) = self.sitting.view() else { return };
        if view.turn == Turn::Correction && !repeated {
            self.explained = None;
            cx.say(t!("spelling-you-wrote.spoken", letters = letters::spell_out(&attempt_in(&view.marks))));
        } else if self.explained.replace(view.mode) != Some(view.mode) {
            cx.say(self.instruction(&view));
        }
        let dictated = view.mode == Mode::Dictation;
        cx.prompt_word(word, dictated || repeated, dictated || repeated);
        // Whatever a child could see on the stage, a child who listens can hear.
        let is_to_be_studied = view.turn == Turn::Correction || self.sitting.offers(&Move::Cover);
        if let Some(prompt) = view.prompt.filter(|_| repeated || is_to_be_studied) {
            cx.spell_out(&prompt.letters.concat());
        }
    }

    pub(super) fn read_back(&self, cx: &mut Context<'_, Message>) {
        match self.sitting.view().map(|view| view.entry.concat()).filter(|entry| !entry.is_empty()) {
            Some(entry) => cx.spell_out(&entry),
            None => cx.say(t!("spelling-entry.empty")),
        }
    }

    pub(super) fn instruction(&self, view: &View) -> String {
        let is_looking = !self.sitting.is_writing();
        let which = match view.mode {
            _ if view.turn == Turn::Correction => "correction",
            _ if is_looking => "look",
            Mode::Dictation => "dictation",
            _ if view.mode == Mode::Cover || view.prompt.is_none() => "covered",
            mode => mode.name(),
        };
        t!(format!("spelling-instruction.{which}"))
    }
}

pub(super) fn attempt_in(marks: &[Mark]) -> String {
    marks.iter().filter_map(Mark::entered).collect()
}

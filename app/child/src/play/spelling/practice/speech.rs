//! What is said and played while words are spelt.

use lessons::activities::spelling::{Effect, Move, View, WordResult};
use lessons::task::{Help, Shows, Turn};
use lessons::writing::Mark;
use ui::settings::speech::{ECHO, PROMPTS};

use super::{Message, Practice};
use crate::play::spelling::{explanation, keys};
use crate::prelude::*;

impl Practice {
    pub(super) fn speak_of(&mut self, effect: &Effect, cx: &Context<'_, Message>) {
        match effect {
            Effect::Ask { word, repeated, .. } => self.ask(word, *repeated, cx),
            Effect::Covered => {
                say_if(&PROMPTS, t!("spelling-instruction.covered"), cx);
                // Asking afresh cuts short a voice that is still spelling the word out.
                if let Some(Effect::Ask { word, .. }) = self.sitting.ask() {
                    cx.voice().prompt_word(&word, Between::default(), false);
                }
            }
            Effect::Shown { next: Some(letter), .. } => {
                cx.voice().remark(t!("spelling-next-letter", letter = cx.world().letter_name(letter)))
            }
            Effect::Shown { word, next: None } => cx.voice().spell_out(&word.text),
            Effect::Placed(_) | Effect::Deleted(_) => keys::speak_of_letter(effect, cx),
            Effect::Refused(letter) => {
                cx.voice().chime(Chime::TryAgain);
                say_if(&ECHO, t!("spelling-refused", letter = cx.world().letter_name(letter)), cx);
                if let Some(help) = self.nudge_in_words() {
                    say_if(&PROMPTS, explanation::spoken(&help), cx);
                }
            }

            Effect::Ended { outcome: Some(WordResult::Missed), .. } => cx.voice().chime(Chime::TryAgain),
            Effect::Ended { .. } | Effect::Record(_) | Effect::PassEnded(_) => {}
        }
    }

    /// For the moves that change what is shown and have no effect of their own.
    pub(super) fn speak_of_move(&self, chosen: &Move, cx: &Context<'_, Message>) {
        match (chosen, self.sitting.view()) {
            (Move::Capital, Some(view)) if view.capital_next => cx.voice().remark(t!("spelling-capital.on")),
            (Move::Capital, _) => cx.voice().remark(t!("spelling-capital.off")),
            (Move::Help(Help::Picture), Some(view)) if view.picture.is_none() => {
                cx.notify(t!("spelling-picture.none"))
            }
            _ => {}
        }
    }

    fn ask(&mut self, word: &Word, repeated: bool, cx: &Context<'_, Message>) {
        let Some(view) = self.sitting.view() else { return };
        if view.turn == Turn::Correction && !repeated {
            self.explained = None;
            let letters = letters::spell_out(&attempt_in(&view.marks));
            let why = self.why.as_deref().map(explanation::spoken).unwrap_or_default();
            let words = t!("spelling-you-wrote.spoken", letters = letters, why = why);
            say_if(&PROMPTS, words.replace("  ", " "), cx);
        } else if self.explained.replace(self.sitting.task()) != Some(self.sitting.task()) {
            say_if(&PROMPTS, self.instruction(&view), cx);
        }
        let dictated = self.sitting.task().needs_speech();
        // Whatever a child could see on the stage, a child who listens can hear.
        let is_to_be_studied = view.turn == Turn::Correction || self.sitting.offers(&Move::Cover);
        let shown = view
            .prompt
            .filter(|_| repeated || is_to_be_studied || cx.world().goes_by_ear())
            .map(|prompt| prompt.letters.concat());
        let between = Between { sentence: dictated || repeated, letters: shown.as_deref() };
        cx.voice().prompt_word(word, between, dictated || repeated);
    }

    pub(super) fn instruction(&self, view: &View) -> String {
        let (task, is_looking) = (self.sitting.task(), !self.sitting.is_writing());
        let which = match task.shows {
            _ if view.turn == Turn::Correction => "correction",
            _ if is_looking => "look",
            Shows::Nothing => task.name,
            shows if shows == Shows::Glimpse || view.prompt.is_none() => "covered",
            _ => task.name,
        };
        t!(format!("spelling-instruction.{which}"))
    }
}

/// These are remarks and not prompts, since a new prompt would cut short the word that is being asked.
fn say_if(wanted: &Setting<bool>, words: String, cx: &Context<'_, Message>) {
    if cx.world().settings.get(wanted) {
        cx.voice().remark(words);
    }
}

pub(super) fn attempt_in(marks: &[Mark]) -> String {
    marks.iter().filter_map(Mark::entered).collect()
}

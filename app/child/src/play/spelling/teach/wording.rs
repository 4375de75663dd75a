//! The wren's words, as they are both shown and said.

use lessons::activities::teach::{Choice, Choosing, Hint, Meeting, Spelling, Topic, View, Worked};
use lessons::path::{Example, Pattern};
use lessons::task::{Offers, Says};

use super::Teach;
use crate::play::spelling::explanation;
use crate::prelude::*;

impl Teach {
    /// The wren's words, with letters in angle brackets.
    pub(super) fn instruction(&self, view: &View) -> String {
        match view {
            View::Meet(meeting) => self.introduction(meeting),
            View::Choose(choosing) => match (&choosing.hint, &choosing.error) {
                _ if self.has_slipped => t!("teach-hint.slip"),
                (Some(Hint::Answer(answer)), _) if choosing.task.offers == Offers::Rules => {
                    t!("teach-hint.rule", rule = rule_name(&answer.key))
                }
                (Some(Hint::Answer(answer)), _) if choosing.task.offers == Offers::Meanings => {
                    t!("teach-hint.meaning", meaning = &answer.key)
                }
                (Some(Hint::Answer(Choice { key, key_word: Some(known), .. })), _) => {
                    t!("teach-hint.answer", letters = key, word = &known.entry.word.text)
                }
                (Some(Hint::Answer(answer)), _) => t!("nudge.answer", letter = &answer.key),
                (Some(Hint::Fewer(Some(key))), _) => key_word_hint(key),
                (Some(_), _) if let Some((part, meaning)) = &choosing.part => {
                    t!("teach-hint.part", part = part, meaning = meaning)
                }
                (Some(_), _) => t!("teach-hint"),
                _ if let Some(word) = &choosing.relative => t!("teach-ask.relative", word = word),
                (_, Some(error)) => {
                    let clue = explanation::as_a_clue(error, self.by_sight())
                        .unwrap_or_else(|| t!("teach-ask.mend"));
                    // The line below the word is taken by its sentence.
                    let wrote = choosing
                        .diagnosis
                        .as_ref()
                        .filter(|_| self.by_sight())
                        .map(|found| t!("teach-you-wrote", entered = &found.entered));
                    wrote.into_iter().chain([clue]).join(" ")
                }
                _ if self.sitting.is_looking_ahead() => {
                    format!("{} {}", t!("teach-ask.ahead"), self.asking_of(choosing))
                }
                _ => self.asking_of(choosing),
            },
            View::Spell(Spelling { wrote_another: true, .. }) => t!("teach-ask.another-word"),
            View::Spell(Spelling { sentence: Some(sentence), .. }) => {
                t!(if sentence.is_whole { "teach-ask.sentence" } else { "teach-ask.in-sentence" })
            }
            View::Spell(_) if self.sitting.is_looking_ahead() => {
                format!("{} {}", t!("teach-ask.ahead"), t!("teach-ask.spell"))
            }
            View::Spell(_) => t!("teach-ask.spell"),
        }
    }

    pub(super) fn asking_of(&self, choosing: &Choosing) -> String {
        let is_unheard = self.by_sight() && choosing.task.says == Says::Sound;
        t!(format!("teach-ask.{}", if is_unheard { "fill" } else { choosing.task.name }))
    }

    fn introduction(&self, meeting: &Meeting) -> String {
        let first = meeting.examples.first();
        match (meeting.topic, meeting.unit) {
            _ if let Some(worked) = &meeting.worked => {
                format!("{} {} {}", t!("teach-my-turn"), self.asking_of(&worked.asked), wrens_answer(worked))
            }
            (Topic::Placement, _) => t!("teach-meet.placement"),
            (Topic::Level, _) => t!("teach-meet.level"),
            (Topic::Spelling, _) => t!("teach-meet.spelling"),
            (Topic::Sentence, _) => t!("teach-meet.sentence"),
            (Topic::Letter, _) if let Some(key) = first => {
                let id = if key.places.first() == Some(&0) {
                    "teach-meet.letter"
                } else {
                    "teach-meet.letter-inside"
                };
                t!(id, letter = key.letters(), word = &key.entry.word.text)
            }
            (Topic::Unit, Some(unit)) => unit.about(self.sitting.lesson().variety),
            (Topic::AnotherWay, Some(unit)) => unit.again(self.sitting.lesson().variety),
            (Topic::Exceptions, Some(unit)) => unit.except(self.sitting.lesson().variety),
            (Topic::Tricky, _) => match &meeting.examples[..] {
                [only] if only.is_whole_word() => t!("teach-meet.tricky-whole"),
                [one, other] => {
                    t!("teach-meet.tricky-twice", first = one.letters(), second = other.letters())
                }
                _ => t!("teach-meet.tricky", letters = first.map(Example::letters).unwrap_or_default()),
            },
            (Topic::Shared, _) => match first.map(|example| &example.pattern) {
                Some(Pattern::Joining(rule)) => t!("teach-meet.rule", rule = rule_name(rule.name())),
                Some(Pattern::Homophone) => t!("teach-meet.homophones"),
                Some(pattern) if let Some(letters) = pattern.letters() => {
                    t!("teach-meet.shared", letters = letters)
                }
                _ => t!("teach-meet.hard-parts"),
            },
            _ => t!("teach-meet.hard-parts"),
        }
    }

    pub(super) fn meaning(&self, meeting: &Meeting, example: &Example) -> Option<String> {
        let word = &example.entry.word.text;
        let (unit, variety) = (meeting.unit?, self.sitting.lesson().variety);
        let meaning =
            unit.meaning(word, variety).map(|meaning| t!("teach-means", word = word, meaning = meaning));
        meaning.or_else(|| {
            Some(t!("teach-means.relative", word = word, relative = unit.relative(word, variety)?))
        })
    }
}

pub(super) fn wrens_answer(Worked { asked, picks, .. }: &Worked) -> String {
    let name = |key: &String| match asked.task.offers {
        Offers::Rules => rule_name(key),
        Offers::Numbers | Offers::Meanings => key.clone(),
        _ => format!("<{key}>"),
    };
    let id = if matches!(asked.task.offers, Offers::Rules | Offers::Meanings) {
        "teach-my-turn.phrase"
    } else {
        "teach-my-turn.pick"
    };
    t!(id, picks = picks.iter().map(name).join(&t!("teach-my-turn.then")))
}

pub(super) fn key_word_hint(key: &Example) -> String {
    let starts_it = key.places.first() == Some(&0);
    t!(if starts_it { "teach-hint.starts" } else { "teach-hint.key-word" }, word = &key.entry.word.text)
}

pub(super) fn rule_name(rule: &str) -> String {
    t!(format!("spelling-rule.{rule}"))
}

/// By its letters and its key word.
pub(super) fn choice_by_ear(choice: &Choice) -> String {
    let letters = explanation::by_name(&choice.key);
    match &choice.key_word {
        Some(key) => t!("teach-as-in", letters = letters, word = &key.entry.word.text),
        None => letters,
    }
}

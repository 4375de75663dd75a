//! A step, as it is put to the child.

use std::time::Duration;

use super::{Present, Sitting};
use crate::activities::spelling::{self, Options, Plan};
use crate::activities::teach::question::{Asker, Question};
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::activities::teach::view::{CellKind, Choosing, Meeting, Sentence, Spelling, cells_round};
use crate::path::{self, Example, sentence};
use crate::task::Purpose;
use crate::writing::letters;

/// A teacher's list may hold any letter, so its wrong choices may too.
const LETTERS_TAUGHT: usize = 15;

impl Sitting {
    pub(super) fn present_for(&self, step: &Step, now: Duration) -> Option<Present> {
        let (lesson, unit) = (&self.lesson, path::by_id(&step.unit));
        let example = match &step.ask {
            Ask::Sentence { text, places, at } => {
                sentence::words_of(text, unit?, lesson.variety).into_iter().nth(*places.get(*at)?)?
            }
            _ => self.example(step, &step.word, &step.pattern)?,
        };
        let meeting =
            |topic, examples, worked| Some(Present::Meeting(Meeting { topic, unit, examples, worked }));
        match &step.ask {
            // The offer may have been saved before the child went home, or took the check elsewhere.
            Ask::Meet(Topic::Level, _)
                if !lesson.can_check_level() || self.trail.to_check_level(None, self.today).is_none() =>
            {
                None
            }
            Ask::Meet(Topic::Sentence, _) => meeting(Topic::Sentence, sentence::model(lesson.variety), None),
            Ask::Meet(topic, words) => meeting(
                *topic,
                words.iter().filter_map(|(word, pattern)| self.example(step, word, pattern)).collect(),
                None,
            ),
            _ if step.is_spelling() => {
                Some(Present::Spelling(Box::new(self.dictation(step, &example, now)?), Box::new(example)))
            }
            _ if step.is_worked => {
                meeting(Topic::Worked, Vec::new(), Some(Box::new(self.question(step, example)?.worked())))
            }
            _ => Some(Present::Question(Box::new(self.question(step, example)?))),
        }
    }

    fn example(&self, step: &Step, word: &str, pattern: &path::Pattern) -> Option<Example> {
        self.lesson.entry(&step.unit, word)?.example(pattern)
    }

    fn dictation(&self, step: &Step, example: &Example, now: Duration) -> Option<spelling::Sitting> {
        let Options { case, capitals, board, .. } = self.lesson.options;
        // As a test, it tells nothing and corrects nothing, which is left to this sitting.
        let options =
            Options { mode: Plan::Dictation, test: true, case, capitals, board, ..Options::default() };
        let list = self.lesson.words_beside(&example.entry, path::by_id(&step.unit))?;
        let word = list.words.iter().find(|word| letters::tidy(word.text.trim()) == step.word)?;
        let classic = self.lesson.classic(&list, &options);
        let resumed = self
            .state
            .answer
            .spelling
            .clone()
            .and_then(|saved| spelling::Sitting::resume(saved, classic, now));
        let mut sitting = resumed.or_else(|| spelling::Sitting::of_one(word, classic, self.state.id, now))?;
        if let Some(met) = self.letters_for(step) {
            // A tricky word brings its own.
            sitting.keep_keys(&[met, &letters::fold(&step.word)].concat());
        }
        Some(sitting)
    }

    fn question(&self, step: &Step, example: Example) -> Option<Question> {
        let (unit, course) = (path::by_id(&step.unit), self.trail.course());
        // A review's wrong choices may come from anything that the child has met since.
        let reached = self.unit().or(self.trail.furthest()).filter(|_| step.purpose != Purpose::Scouting);
        let own = unit.unwrap_or(&path::units()[LETTERS_TAUGHT]);
        let furthest = reached.filter(|reached| course.place(reached) > course.place(own)).unwrap_or(own);
        let mut asker = Asker {
            lesson: &self.lesson,
            taught: course.through(furthest).collect(),
            letters: self.letters_for(step),
            is_of_list: unit.is_none(),
            chance: self.state.chance(self.state.done),
        };
        asker.question(step, example).filter(|it| self.state.answer.filled < it.gaps.len())
    }

    /// A word that has not been taught is not mended either.
    pub(super) fn is_unmarked(&self) -> bool {
        self.state.level_words.is_some()
            || self.state.steps.front().is_some_and(|step| step.purpose == Purpose::Scouting)
    }

    fn letters_for(&self, step: &Step) -> Option<&str> {
        self.state.letters.as_deref().filter(|_| !matches!(step.purpose, Purpose::Scouting | Purpose::Level))
    }

    pub(super) fn spelling<'a>(&self, sitting: &'a spelling::Sitting, example: &'a Example) -> Spelling<'a> {
        let sentence = self.state.steps.front().and_then(|step| {
            let Ask::Sentence { text, places, at } = &step.ask else { return None };
            let is_whole = places.len() == text.split(' ').count();
            Some(Sentence {
                line: sentence::with_gaps(text, places.get(*at..)?),
                is_whole,
                is_beginning: *at == 0,
            })
        });
        let wrote_another = self.state.answer.wrote_another;
        let clue = (self.needs_clue() || wrote_another).then(|| cells_round(example, CellKind::Empty));
        Spelling {
            sitting,
            entry: &example.entry,
            clue,
            sentence,
            wrote_another,
            is_unmarked: self.is_unmarked(),
        }
    }

    pub(super) fn needs_clue(&self) -> bool {
        let is_unpictured = |present: &Present| matches!(present, Present::Spelling(_, it) if it.entry.word.picture.is_none());
        let must_do_without = self.is_a_guarded_check() && self.state.answer.has_been_said;
        self.lesson.by_sight && self.present.as_ref().is_some_and(is_unpictured) && !must_do_without
    }

    /// Whether the present step tests a child who can usually hear.
    pub(super) fn is_a_guarded_check(&self) -> bool {
        let tests = |step: &Step| step.is_spelling() && step.purpose != Purpose::Practice;
        !self.lesson.plays_without_hearing && self.state.steps.front().is_some_and(tests)
    }

    pub(super) fn choosing(&self, question: &Question) -> Choosing {
        let mut view = question.view(self.state.answer.filled, &self.state.answer.refused);
        let under = |key: &str| {
            let words = self.state.sorted.iter().filter(|(_, column)| column == key);
            words.map(|(word, _)| word.clone()).collect()
        };
        view.sorted = view.choices.iter().map(|choice| under(&choice.key)).collect();
        view
    }
}

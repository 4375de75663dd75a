//! What is said while a child is taught.

use lessons::activities::teach::{Choosing, Effect, Hint, Meeting, Sitting, Spelling, Topic, View, Worked};
use lessons::path::{Example, Pattern};
use lessons::sounds::homophones;
use lessons::task::{Offers, Says, Task};
use ui::settings::speech::{BY_EAR, ECHO, FINISHED_WORD, PROMPTS};

use super::wording::{key_word_hint, wrens_answer};
use super::{Message, Teach, word};
use crate::play::games;
use crate::play::lands::{self, LANDS};
use crate::play::spelling::path::stone;
use crate::play::spelling::{explanation, keys};
use crate::prelude::*;

/// The lights of each word that is met are this far apart, and begin one such step up. Nought lights nothing.
pub(super) const LIGHTS_OF_A_WORD: usize = 1000;
/// The light of a question that the wren is about to answer.
pub(super) const WHILE_ASKING: usize = 1;
/// A child cannot hold more sounds than this in mind.
const MOST_SOUNDED_OUT: usize = 6;
const PRAISES: usize = 6;

impl Teach {
    /// Puts the present step. An instruction is given once, unless it is asked for again.
    pub(super) fn ask(&mut self, is_asked_for: bool, cx: &Context<'_, Message>) {
        let (world, opening) = (cx.world(), self.opening.take().map(Saying::Line));
        let step = if self.is_picking(world) { Vec::new() } else { self.putting(is_asked_for, world) };
        let offer = games::offer_aloud(&self.offer(world)).into_iter().map(Saying::Line).map(unlit);
        let turn = self.group.as_ref().and_then(|group| group.whose_turn(world)).map(Saying::Line);
        cx.voice().teach(opening.into_iter().chain(turn).map(unlit).chain(step).chain(offer).collect());
    }

    fn putting(&mut self, is_asked_for: bool, world: &World) -> Vec<(usize, Saying)> {
        let Some(view) = self.sitting.view() else { return Vec::new() };
        if let View::Meet(Meeting { worked: Some(worked), .. }) = &view {
            self.explained = None;
            return self.worked_aloud(worked, world);
        }
        let task = match &view {
            View::Choose(choosing) => Some(choosing.task).filter(|_| choosing.diagnosis.is_none()),
            View::Spell(Spelling { sentence: Some(_), .. }) => Some(Task::SENTENCE),
            View::Spell(_) => Some(Task::SPELL),
            View::Meet(_) => None,
        };
        let told = task.map(|task| (task, self.sitting.is_looking_ahead()));
        let is_new = std::mem::replace(&mut self.explained, told) != told && world.settings.get(&PROMPTS);
        let instruction = (is_asked_for || is_new || task.is_none()).then(|| self.instruction(&view));
        let line = |words: String| unlit(Saying::Line(explanation::spoken(&words)));
        let mut sayings =
            Vec::from_iter(what_they_wrote(&view, world).into_iter().chain(instruction).map(line));
        match &view {
            View::Meet(meeting) if meeting.topic == Topic::Sentence => {
                sayings.extend(
                    meeting.examples.first().map(|first| unlit(Saying::Sentence(first.entry.word.clone()))),
                );
                sayings.extend(self.met(meeting, None));
            }
            View::Meet(meeting) => {
                sayings.extend(self.met(meeting, world.display.is_plain.then_some(self.met_so_far)))
            }
            View::Choose(choosing) => {
                sayings.extend(self.question(choosing, is_asked_for, world).into_iter().map(unlit))
            }
            View::Spell(Spelling { sentence: Some(sentence), entry, .. }) => {
                let whole =
                    (sentence.is_beginning || is_asked_for).then(|| Saying::Sentence(entry.word.clone()));
                sayings.extend(whole.into_iter().chain([Saying::Word(entry.word.clone())]).map(unlit));
            }
            View::Spell(spelling) => sayings.extend(dictated(&spelling.entry.word).map(unlit)),
        }
        sayings
    }

    fn worked_aloud(&self, worked: &Worked, world: &World) -> Vec<(usize, Saying)> {
        let (Choosing { task, example, .. }, line) =
            (&worked.asked, |words: String| Saying::Line(explanation::spoken(&words)));
        let asking = [line(t!("teach-my-turn")), line(self.asking_of(&worked.asked))]
            .into_iter()
            .chain(self.question(&worked.asked, false, world));
        let is_taken_apart = [Task::BUILD, Task::COUNT].contains(task) && can_be_sounded_out(example);
        let sounded = is_taken_apart.then(|| {
            (LIGHTS_OF_A_WORD, Saying::SoundedOut(example.entry.word.clone(), example.entry.split.clone()))
        });
        let ending = [line(wrens_answer(worked)), line(t!("teach-my-turn.yours"))].map(unlit);
        asking.map(|saying| (WHILE_ASKING, saying)).chain(sounded).chain(ending).collect()
    }

    /// Each word, or just one: sound by sound if it is short, and then the letters of its pattern.
    fn met(&self, meeting: &Meeting, only: Option<usize>) -> Vec<(usize, Saying)> {
        let is_brief = only.is_none() && meeting.examples.len() > 3;
        let wanted =
            meeting.examples.iter().enumerate().filter(|(index, _)| only.is_none_or(|only| only == *index));
        let one = |(index, example): (usize, &Example)| {
            let (first, word) = ((index + 1) * LIGHTS_OF_A_WORD, &example.entry.word);
            let (whole, pattern) =
                (first + example.entry.split.graphemes().len(), first + LIGHTS_OF_A_WORD - 1);
            let mut sayings = vec![(whole, Saying::Word(word.clone()))];
            if example.pattern == Pattern::Homophone {
                sayings.push((whole, Saying::Sentence(word.clone())));
            } else if can_be_sounded_out(example)
                && !is_brief
                && !matches!(meeting.topic, Topic::Letter | Topic::Sentence)
            {
                sayings.push((first, Saying::SoundedOut(word.clone(), example.entry.split.clone())));
            } else {
                let sounds = example.pattern.sounds().iter().map(|sound| (pattern, Saying::Sound(*sound)));
                sayings.splice(..0, sounds);
            }
            let letters = if example.places.is_empty() { word.text.clone() } else { example.letters() };
            sayings.push((pattern, Saying::Line(explanation::by_name(&letters) + ".")));
            sayings.extend(self.meaning(meeting, example).map(|meaning| (whole, Saying::Line(meaning))));
            sayings
        };
        wanted.flat_map(one).collect()
    }

    /// A child who cannot see the gap must hear where it is.
    fn question(&self, choosing: &Choosing, is_asked_for: bool, world: &World) -> Vec<Saying> {
        let has_gap = choosing.task.offers == Offers::Spellings
            || (choosing.task.offers == Offers::Tiles
                && choosing.cells.iter().any(|cell| !cell.letters.is_empty()));
        let is_placed = has_gap && choosing.cells.len() > 1 && world.settings.get(&BY_EAR);
        let place = is_placed.then(|| Saying::Line(word::name(&choosing.cells) + "."));
        self.words_of(choosing, is_asked_for).into_iter().chain(place).collect()
    }

    fn words_of(&self, choosing: &Choosing, is_asked_for: bool) -> Vec<Saying> {
        let Example { entry, pattern, .. } = &choosing.example;
        let word = Saying::Word(entry.word.clone());
        match (&choosing.from, &entry.word.parts[..]) {
            _ if choosing.task.says == Says::Sound => {
                pattern.sounds().iter().map(|sound| Saying::Sound(*sound)).chain([word]).collect()
            }
            (Some(from), _) => {
                vec![Saying::Word(from.entry.word.clone()), Saying::Line(t!("teach-becomes")), word]
            }
            (_, [base, suffix]) if choosing.task.offers == Offers::Rules => {
                let parts = t!("teach-parts", base = base, suffix = suffix);
                vec![Saying::Line(explanation::spoken(&parts)), word]
            }
            _ if choosing.task.offers == Offers::Meanings => {
                let offered = choosing.choices.iter().filter(|choice| choice.is_offered);
                [word]
                    .into_iter()
                    .chain(offered.map(|choice| Saying::Line(format!("{}?", choice.key))))
                    .collect()
            }
            _ if is_asked_for
                || *pattern == Pattern::Apostrophe
                || !homophones(&entry.word.text, self.sitting.lesson().variety).is_empty() =>
            {
                dictated(&entry.word).collect()
            }
            _ => vec![word],
        }
    }

    pub(super) fn speak_of(&self, effect: &Effect, cx: &Context<'_, Message>) {
        match effect {
            Effect::Placed(key) => {
                cx.voice().chime(Chime::LetterPlaced);
                if cx.world().settings.get(&ECHO) {
                    cx.voice().tell(explanation::by_name(key) + ".");
                }
                // The second of two errors has its own clue.
                if let Some(view @ View::Choose(choosing)) = &self.sitting.view()
                    && choosing.diagnosis.as_ref().is_some_and(|found| found.each().len() > 1)
                {
                    cx.voice().teach(vec![unlit(Saying::Line(explanation::spoken(&self.instruction(view))))]);
                }
            }
            Effect::Missed | Effect::Slipped => {
                if !self.has_slipped {
                    cx.voice().chime(Chime::TryAgain);
                }
                let Some(view @ View::Choose(choosing)) = &self.sitting.view() else { return };
                let help = Saying::Line(explanation::spoken(&self.instruction(view)));
                let again = (!matches!(choosing.hint, Some(Hint::Answer(_))))
                    .then(|| self.question(choosing, false, cx.world()));
                cx.voice().teach([help].into_iter().chain(again.into_iter().flatten()).map(unlit).collect());
            }
            Effect::Answered(None) | Effect::Noted => cx.voice().chime(Chime::LetterPlaced),
            Effect::Answered(Some(answer)) => {
                let is_worked_through =
                    [Task::BUILD, Task::COUNT].contains(&answer.task) || answer.diagnosis.is_some();
                self.celebrate(&answer.example, is_worked_through, cx);
            }
            Effect::Spelt(word) => {
                self.celebrate(word, false, cx);
                cx.voice().praise(self.praise());
            }
            Effect::Wrote(effect) => keys::speak_of_letter(effect, cx),
            Effect::Advanced { .. } | Effect::Record(_) | Effect::Ended(_) => {}
        }
    }

    fn celebrate(&self, example: &Example, sounds_out: bool, cx: &Context<'_, Message>) {
        cx.voice().chime(Chime::WordDone);
        let entry = &example.entry;
        let said = match sounds_out && can_be_sounded_out(example) {
            // Something must be said, to cut short the question.
            _ if !cx.world().settings.get(&FINISHED_WORD) => unlit(Saying::Line(t!("teach-yes"))),
            true => (LIGHTS_OF_A_WORD, Saying::SoundedOut(entry.word.clone(), entry.split.clone())),
            false => unlit(Saying::Word(entry.word.clone())),
        };
        cx.voice().teach(vec![said]);
    }

    pub(super) fn praise(&self) -> String {
        t!(format!("spelling-praise.n{}", self.sitting.step_number() % PRAISES))
    }

    pub(super) fn say_one_met(&self, index: usize, cx: &Context<'_, Message>) {
        if let Some(View::Meet(meeting)) = self.sitting.view() {
            cx.voice().teach(self.met(meeting, Some(index)));
        }
    }

    /// All that will be said from here on if every answer is right, in order.
    pub(in crate::play::spelling) fn script(&self, world: &World) -> Vec<Saying> {
        let mut script = Vec::new();
        for sitting in self.sitting.foreseen() {
            let mut step = Self::of(sitting);
            script.extend(step.putting(false, world).into_iter().map(|(_, saying)| saying));
            if let Some(choosing) = step.choosing() {
                let Example { entry, .. } = &choosing.example;
                let is_built = [Task::BUILD, Task::COUNT].contains(&choosing.task)
                    && can_be_sounded_out(&choosing.example);
                script.extend(is_built.then(|| Saying::SoundedOut(entry.word.clone(), entry.split.clone())));
            }
        }
        script.extend(self.sitting.level_words_ahead().iter().flat_map(dictated));
        script
    }

    /// What the wren may say of the answers, right or wrong, with the likeliest first.
    pub(in crate::play::spelling) fn feedback(&self, world: &World) -> Vec<Saying> {
        let praise = (0..PRAISES).map(|number| t!(format!("spelling-praise.n{number}")));
        let hints = ["teach-hint", "teach-hint.slip", "teach-ask.mend", "teach-resting"].map(|id| t!(id));
        let key_word = |sitting: Sitting| {
            let Some(View::Choose(choosing)) = sitting.view() else { return None };
            let answer = choosing.choices.into_iter().find(|it| Some(&*it.key) == sitting.crib().0)?;
            answer.key_word
        };
        let key_words = Vec::from_iter(self.sitting.foreseen().filter_map(key_word));
        let first_help = key_words.iter().map(key_word_hint);
        let last_help =
            key_words.iter().map(|key| t!("teach-hint.answer", letters = "s", word = &key.entry.word.text));
        let lines = hints.into_iter().chain(praise).chain(first_help).chain(last_help);
        let name = self.sitting.unit().map(stone::spoken_name).into_iter();
        let news =
            name.flat_map(|name| ["path-news.passed", "path-news.mastered"].map(|id| t!(id, name = &name)));
        let trail = self.sitting.trail();
        let land =
            self.sitting.unit().filter(|_| world.display.has_ornaments()).map(|unit| lands::of(unit, trail));
        let story = land
            .into_iter()
            .flat_map(|land| [0, 1].map(|more| LANDS[land].story(lands::step_with(land, trail, more))));
        let lines = lines.chain([t!("nudge.answer", letter = "s"), t!("gift")]).chain(news).chain(story);
        self.game_lines(world)
            .into_iter()
            .chain(lines.map(|line| explanation::spoken(&line)))
            .map(Saying::Line)
            .collect()
    }
}

/// A child who cannot see their misspelling must hear it before they mend it.
fn what_they_wrote(view: &View, world: &World) -> Option<String> {
    let View::Choose(choosing) = view else { return None };
    let letters = ui::audio::letters::spell_out(&choosing.diagnosis.as_ref()?.entered);
    (world.settings.get(&BY_EAR) && !letters.is_empty())
        .then(|| t!("teach-you-wrote.spoken", letters = letters))
}

fn unlit(saying: Saying) -> (usize, Saying) {
    (0, saying)
}

fn dictated(word: &Word) -> impl Iterator<Item = Saying> + use<> {
    let again =
        (!word.sentence.is_empty()).then(|| [Saying::Sentence(word.clone()), Saying::Word(word.clone())]);
    [Saying::Word(word.clone())].into_iter().chain(again.into_iter().flatten())
}

fn can_be_sounded_out(example: &Example) -> bool {
    example.entry.has_sounds() && example.entry.split.graphemes().len() <= MOST_SOUNDED_OUT
}

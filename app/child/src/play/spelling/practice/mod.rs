//! A sitting in which every word is spelt whole, in one of the classic modes or as a test.

mod card;
mod header;
mod help;
mod silence;
mod sounding;
mod speech;
mod stage;

use lessons::activities::spelling::{Effect, Move, Nudge, PassSummary, Sitting, View, WordResult};
use lessons::review::Earned;
use lessons::task::{Help, Task};
use lessons::writing::letters;
use lessons::{ListId, MediaId, WordList};
use records::testing::Test;

use super::finish::{self, Finish};
use super::keys::{self, Keys};
use super::own_lists;
use super::prize::Prize;
use super::sitting_screen::{self, Cheer, MessageOf, Played, SittingScreen, Steps};
use crate::prelude::*;

/// How long a finished word stays on the stage, unless the child goes on sooner.
const CHEER: Duration = Duration::from_millis(1000);

pub(super) struct Practice {
    sitting: Sitting,
    list: ListId,
    list_name: String,
    /// The test that this is, and how many words it has.
    test: Option<(Test, usize)>,
    has_other_lists: bool,
    earned: Earned,
    last_pass: Option<Duration>,
    /// The word that has just been spelt, if one has.
    spelt: Option<Word>,
    /// The word needs speech, and could not be heard when it was last put.
    in_silence: bool,

    /// Words ended since the screen opened.
    ended: usize,
    /// The task whose instruction was spoken last.
    explained: Option<Task>,
    remark: Option<Remark>,
    /// The help that misses at the next letter have earned.
    nudge: Option<Nudge>,
    /// In a correction, why the word was missed.
    why: Option<String>,
}

/// What the wren says in place of the instruction, until the next move.
enum Remark {
    Refused(String),
    Praise(String),
}

#[derive(Clone, Debug)]
pub(super) enum Button {
    Skip,
    ReadBack,
    SoundOut,
    InsteadOfSpeech(Task),
}

type Message = MessageOf<Practice>;

impl Practice {
    pub(super) fn new(
        sitting: Sitting,
        list: &WordList,
        test: Option<Test>,
        earned: Earned,
        world: &World,
    ) -> Self {
        Self {
            list: list.id.clone(),
            list_name: list.name.clone(),
            has_other_lists: test.is_none() && own_lists::on_offer(world).len() > 1,
            test: test.zip(sitting.view().map(|view| view.total)),
            sitting,
            earned,
            last_pass: None,
            spelt: None,

            in_silence: false,

            ended: 0,
            explained: None,
            remark: None,
            nudge: None,
            why: None,
        }
    }

    pub(super) fn media(&self, records: &Records) -> Vec<MediaId> {
        // A list that loops comes back to words that are done.
        [self.sitting.media(), saying::media(records, self.sitting.upcoming())].concat()
    }

    fn cannot_be_heard(&self, world: &World) -> bool {
        self.sitting.task().needs_speech()
            && self.sitting.upcoming().next().is_some_and(|word| !world.can_say(word))
    }

    fn word_ended(
        &mut self,
        word: Word,
        outcome: Option<WordResult>,
        cx: &Context<'_, Message>,
    ) -> Option<Cheer<String>> {
        self.ended += 1;
        cx.voice().rehearse(self.sitting.upcoming());
        self.spelt = matches!(outcome, Some(WordResult::Right | WordResult::Helped)).then_some(word);
        let word = self.spelt.as_ref()?;
        let view = self.sitting.view()?;
        cx.voice().chime(Chime::WordDone);
        cx.voice().finished_word(word);
        let praise = t!(format!("spelling-praise.n{}", self.ended % 6));
        cx.voice().praise(&praise);
        self.remark = Some(Remark::Praise(praise));
        // It must neither show a word that is coming back nor eat into a timed look at the next.
        let is_in_ribbon = view.ribbon.last().is_some_and(|last| last.word == word.text);
        (is_in_ribbon && self.sitting.deadline().is_none())
            .then(|| Cheer::begin(word.text.clone(), CHEER, cx.world()))
    }

    fn pass_ended(&mut self, summary: PassSummary, cx: &mut Context<'_, Message>) {
        let prize = if summary.earns_sticker() { Prize::award(&self.earned, cx) } else { None };
        if self.sitting.view().is_none() {
            let finish = Finish::new(summary, self.sitting.options().clone(), prize, self.spelt.take());
            return cx.nav().replace(finish.boxed());
        }
        self.last_pass = self.sitting.options().timer.then_some(summary.time);
        let reward = prize.map(|prize| prize.unchosen().words());
        let news: Vec<String> = reward.into_iter().chain(self.last_pass.map(finish::time_taken)).collect();
        if !news.is_empty() {
            cx.notify(news.join(" "));
        }
    }

    fn practising(&self, ui: &Ui<'_, Message>, view: &View, cheer: Option<&Cheer<String>>) -> Scene {
        let (title, kind) = match view.test {
            true => (t!("spelling-test"), "test"),
            false => (t!("spelling"), self.sitting.task().name),
        };
        let help = format!("{}\n\n{}", t!(format!("spelling-help.{kind}")), t!("spelling-help"));
        let refused = if let Some(Remark::Refused(key)) = &self.remark { Some(key.as_str()) } else { None };
        let keys = Keys { sitting: &self.sitting, play: Message::Play, refused, nudge: self.nudge.as_ref() };
        let body = column([self.stage(ui, view, cheer), keys.node(ui, view)]);
        let is_writing = self.sitting.is_writing();
        let (ribbon, tools) = match ui.display.is_plain {
            true => (space(), Vec::new()),
            false => (self.ribbon(ui, view, &title), sitting_screen::tools(ui, self.has_other_lists)),
        };
        let keys_left = self.nudge.as_ref().map(|nudge| &nudge.keys);
        ui.page_with(title, help, ribbon, tools, body).step((self.ended, is_writing, keys_left))
    }
}

impl Steps for Practice {
    type Move = Move;
    type Button = Button;
    /// The word that has just been spelt.
    type Cheered = String;

    const SAY_AGAIN: Move = Move::Help(Help::SayAgain);
    const WAITS_FOR_CHEER: bool = false;

    fn scene(screen: &SittingScreen<Self>, ui: &Ui<'_, Message>) -> Option<Scene> {
        let view = screen.steps.sitting.view()?;
        if screen.steps.cannot_be_heard(ui) {
            return Some(silence::scene(ui, view.test));
        }
        (!screen.is_resting).then(|| screen.steps.practising(ui, &view, screen.cheer.as_ref()))
    }

    fn get_ready(&mut self, cx: &mut Context<'_, Message>) -> bool {
        cx.voice().rehearse(self.sitting.upcoming());
        self.in_silence = self.cannot_be_heard(cx.world());
        !self.in_silence
    }

    fn resume(&mut self, cx: &mut Context<'_, Message>) {
        self.sitting.wake(cx.now());
        self.work_out_help(cx.world());
        if let Some(effect) = self.sitting.ask() {
            self.speak_of(&effect, cx);
        }
    }

    fn stop_clock(&mut self, now: Duration) {
        self.sitting.rest(now);
    }

    fn say_resting(cx: &mut Context<'_, Message>) {
        cx.voice().remark(t!("spelling-resting"));
    }

    fn play(&mut self, chosen: Move, cx: &mut Context<'_, Message>) -> Option<Played<String>> {
        if self.sitting.is_resting() || !self.sitting.offers(&chosen) {
            return None;
        }
        self.remark = None;
        let effects = self.sitting.play(chosen.clone(), cx.pick(), cx.now());
        self.work_out_help(cx.world());
        self.speak_of_move(&chosen, cx);
        let mut attempt = None;
        let mut cheer = None;
        for effect in effects {
            self.speak_of(&effect, cx);
            match effect {
                Effect::Refused(letter) => {
                    self.remark = Some(Remark::Refused(letters::fold(&letter)));
                    cx.note_miss();
                }
                Effect::Record(made) => {
                    self.earned.add(&made);
                    attempt = Some(*made);
                }
                Effect::Ended { word, outcome } => cheer = self.word_ended(word, outcome, cx),
                Effect::PassEnded(summary) => self.pass_ended(summary, cx),
                _ => {}
            }
        }
        if let Some((test, words)) = &self.test {
            attempt = attempt.map(|attempt| test.stamped(attempt, *words));
        }
        Some(Played { ends_step: attempt.is_some(), attempt, cheer })
    }

    fn saving(&self, world: &World) -> Vec<Change> {
        let unfinished = self.sitting.is_worth_resuming().then(|| self.sitting.save());
        let is_taken = unfinished.is_none();
        let test = self.test.as_ref().map(|(test, _)| test);
        let mut changes =
            vec![kinds::spelling_sitting::at(world.player_id(), &self.list, test).set(unfinished.as_ref())];
        if let Some(test) = test {
            changes.push(Test { is_taken, waits_from: None, ..test.clone() }.saving(world.player_id()));
        }
        changes
    }

    fn has_hearing_changed(&self, world: &World) -> bool {
        self.cannot_be_heard(world) != self.in_silence
    }

    fn deadline(&self, _: &World) -> Option<Duration> {
        self.sitting.deadline()
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let effects = self.sitting.tick(cx.now());
        for effect in &effects {
            self.speak_of(effect, cx);
        }
        !effects.is_empty()
    }

    fn press(screen: &mut SittingScreen<Self>, button: Button, cx: &mut Context<'_, Message>) {
        match button {
            Button::Skip => {
                cx.nav().unless_undone(t!("spelling-skipped"), Message::Play(Move::Help(Help::Skip)))
            }
            Button::ReadBack => keys::read_back(&screen.steps.sitting, cx),
            Button::SoundOut => screen.steps.sound_out(cx),
            Button::InsteadOfSpeech(task) => {
                screen.steps.sitting.instead_of_speech(task);
                screen.is_resting = false;
                screen.has_unsaved_moves = true;
                screen.carry_on(cx);
            }
        }
    }

    fn on_key(screen: &mut SittingScreen<Self>, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        keys::typed(key, &screen.steps.sitting).is_some_and(|chosen| screen.play(chosen, cx))
    }

    fn on_delete(screen: &mut SittingScreen<Self>, cx: &mut Context<'_, Message>) -> bool {
        screen.play(Move::Delete, cx)
    }

    fn is_timed(&self) -> bool {
        self.sitting.options().timer || self.sitting.deadline().is_some()
    }
}

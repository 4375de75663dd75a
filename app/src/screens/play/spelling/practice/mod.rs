//! The screen on which words are spelt.

mod card;
mod header;
mod help;
mod silence;
mod sounding;
mod speech;
mod stage;

use devices::Method;
use lessons::activities::spelling::{Effect, Move, Nudge, Outcome, Sitting, Summary, View};
use lessons::task::{Help, Task};
use lessons::writing::letters;
use lessons::{Attempt, ListId, MediaId, Word, WordList};

use super::chooser::Chooser;
use super::finish::{self, Finish};
use super::gift::Gift;
use super::keys::{self, Keys};
use super::shelf;
use crate::class::lists::saying;
use crate::class::testing::Test;
use crate::screens::play::animation::Animation;
use crate::screens::play::rest;
use crate::screens::prelude::*;

/// How long a finished word stays on the stage, unless the child goes on sooner.
const CHEER: Duration = Duration::from_millis(1000);

pub(super) struct Practice {
    sitting: Sitting,
    list: ListId,
    list_name: String,
    /// The test that this is, and how many words it has.
    test: Option<(Test, usize)>,
    has_other_lists: bool,
    /// Passes finished, in all of the child's sittings.
    passes: usize,
    last_pass: Option<Duration>,
    /// The word that has just been spelt, if one has.
    spelt: Option<Word>,
    /// The child asked to rest. The sitting also rests under Help, and while dictation cannot be heard.
    resting: bool,
    in_silence: bool,
    has_unsaved_moves: bool,
    /// Words ended since the screen opened.
    ended: usize,
    /// The task whose instruction was spoken last.
    explained: Option<Task>,
    remark: Option<Remark>,
    /// The help that misses at the next letter have earned.
    nudge: Option<Nudge>,
    /// In a correction, why the word was missed.
    why: Option<String>,
    cheer: Option<Cheer>,
}

/// What the wren says in place of the instruction, until the next move.
enum Remark {
    Refused(String),
    Praise(String),
}

struct Cheer {
    word: String,
    animation: Animation,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Play(Move),
    Skip,
    ReadBack,
    SoundOut,
    Rest(bool),
    InsteadOfSpeech(Task),
    OtherLists,
}

impl Practice {
    pub(super) fn new(
        sitting: Sitting,
        list: &WordList,
        test: Option<Test>,
        passes: usize,
        world: &World,
    ) -> Self {
        Self {
            list: list.id.clone(),
            list_name: list.name.clone(),
            has_other_lists: test.is_none() && shelf::on_offer(world).len() > 1,
            test: test.zip(sitting.view().map(|view| view.total)),
            sitting,
            passes,
            last_pass: None,
            spelt: None,
            resting: false,
            in_silence: false,
            has_unsaved_moves: false,
            ended: 0,
            explained: None,
            remark: None,
            nudge: None,
            why: None,
            cheer: None,
        }
    }

    pub(super) fn media(&self, class: &Class) -> Vec<MediaId> {
        // A list that loops comes back to words that are done.
        [self.sitting.media(), saying::media(class, self.sitting.upcoming())].concat()
    }

    fn cannot_be_heard(&self, world: &World) -> bool {
        self.sitting.task().needs_speech()
            && self.sitting.upcoming().next().is_some_and(|word| !world.can_say(word))
    }

    /// Runs the clock and asks the word, unless something stands in the way.
    fn carry_on(&mut self, cx: &mut Context<'_, Message>) {
        cx.rehearse(self.sitting.upcoming());
        self.in_silence = self.cannot_be_heard(cx);
        if self.resting || self.in_silence {
            return self.sitting.rest(cx.now);
        }
        self.sitting.wake(cx.now);
        self.work_out_help(cx);
        self.obey(self.sitting.ask().into_iter().collect(), cx);
    }

    /// Says whether the move meant anything.
    fn play(&mut self, chosen: Move, cx: &mut Context<'_, Message>) -> bool {
        if self.sitting.is_resting() || !self.sitting.offers(&chosen) {
            return false;
        }
        (self.remark, self.cheer, self.has_unsaved_moves) = (None, None, true);
        let effects = self.sitting.play(chosen.clone(), cx.pick(), cx.now);
        self.work_out_help(cx);
        self.speak_of_move(&chosen, cx);
        self.obey(effects, cx);
        // Each save is kept for good, so letters are saved singly only for a child to whom each is hard work.
        if cx.access.method != Method::Direct {
            self.save(None, cx);
        }
        true
    }

    fn obey(&mut self, effects: Vec<Effect>, cx: &mut Context<'_, Message>) {
        for effect in effects {
            self.speak_of(&effect, cx);
            match effect {
                Effect::Refused(letter) => {
                    self.remark = Some(Remark::Refused(letters::fold(&letter)));
                    cx.note_miss();
                }
                Effect::Record(attempt) => self.save(Some(*attempt), cx),
                Effect::Ended { word, outcome } => self.word_ended(word, outcome, cx),
                Effect::PassEnded(summary) => self.pass_ended(summary, cx),
                _ => {}
            }
        }
    }

    fn word_ended(&mut self, word: Word, outcome: Option<Outcome>, cx: &mut Context<'_, Message>) {
        self.ended += 1;
        cx.rehearse(self.sitting.upcoming());
        self.spelt = matches!(outcome, Some(Outcome::Right | Outcome::Helped)).then_some(word);
        let (Some(word), Some(view)) = (&self.spelt, self.sitting.view()) else { return };
        cx.chime(Chime::WordDone);
        cx.finished_word(word);
        let praise = t!(format!("spelling-praise.n{}", self.ended % 6));
        cx.praise(&praise);
        self.remark = Some(Remark::Praise(praise));
        // It must neither show a word that is coming back nor eat into a timed look at the next.
        if view.ribbon.last().is_some_and(|last| last.word == word.text) && self.sitting.deadline().is_none()
        {
            self.cheer = Some(Cheer { word: word.text.clone(), animation: Animation::begin(cx, CHEER, 20) });
        }
    }

    fn pass_ended(&mut self, summary: Summary, cx: &mut Context<'_, Message>) {
        if self.sitting.view().is_none() {
            let finish = Finish::new(summary, self.sitting.options().clone(), self.passes, self.spelt.take());
            return cx.replace(finish.boxed());
        }
        self.last_pass = self.sitting.options().timer.then_some(summary.time);
        let gift = Gift::after(self.passes, cx).filter(|_| summary.earns_sticker());
        let reward = gift.map(|gift| t!("gift.chosen", thing = gift.thing(cx).label()));
        self.passes += usize::from(summary.earns_sticker());
        let news: Vec<String> = reward.into_iter().chain(self.last_pass.map(finish::time_taken)).collect();
        if !news.is_empty() {
            cx.notify(news.join(" "));
        }
    }

    /// An attempt and the place reached are saved as one, so a crash can neither lose a word nor ask it twice.
    fn save(&mut self, attempt: Option<Attempt>, cx: &mut Context<'_, Message>) {
        if std::mem::take(&mut self.has_unsaved_moves) || attempt.is_some() {
            let unfinished = self.sitting.is_worth_resuming().then(|| self.sitting.save());
            let (test, child) = (self.test.as_ref().map(|(test, _)| test), cx.player_id());
            let standing =
                test.map(|test| Test { is_taken: unfinished.is_none(), ..test.clone() }.saving(child));
            let place = shelf::keeping(cx, &self.list, test, unfinished);
            let stamped =
                |attempt| self.test.iter().fold(attempt, |it, (test, words)| test.stamped(it, *words));
            let record = attempt.map(|attempt| cx.recording(stamped(attempt), child));
            cx.save(record.into_iter().chain([place]).chain(standing));
        }
    }

    fn practising(&self, ui: &Ui<'_, Message>, view: &View) -> Scene {
        let (title, kind) = match view.test {
            true => (t!("spelling-test"), "test"),
            false => (t!("spelling"), self.sitting.task().name),
        };
        let help = format!("{}\n\n{}", t!(format!("spelling-help.{kind}")), t!("spelling-help"));
        let refused = if let Some(Remark::Refused(key)) = &self.remark { Some(key.as_str()) } else { None };
        let keys = Keys { sitting: &self.sitting, play: Message::Play, refused, nudge: self.nudge.as_ref() };
        let body = column([self.stage(ui, view), keys.node(ui, view)]);
        let is_writing = self.sitting.is_writing();
        let (ribbon, tools) = match ui.display.is_plain {
            true => (space(), Vec::new()),
            false => (self.ribbon(ui, view, &title), self.header_tools(ui)),
        };
        ui.page_with(title, help, ribbon, tools, body).step((
            self.ended,
            is_writing,
            self.nudge.as_ref().map(|it| &it.keys),
        ))
    }
}

impl Screen for Practice {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Child;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        match self.sitting.view() {
            Some(view) if self.cannot_be_heard(ui) => silence::scene(ui, view.test),
            Some(view) if !self.resting => self.practising(ui, &view),
            _ => rest::scene(ui, Message::Rest(false)),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Play(chosen) => _ = self.play(chosen, cx),
            Message::Skip => cx.unless_undone(t!("spelling-skipped"), Message::Play(Move::Help(Help::Skip))),
            Message::ReadBack => keys::read_back(&self.sitting, cx),
            Message::SoundOut => self.sound_out(cx),
            Message::Rest(resting) => {
                self.resting = resting;
                self.carry_on(cx);
                if resting {
                    cx.say(t!("spelling-resting"));
                    self.save(None, cx);
                }
            }
            Message::InsteadOfSpeech(task) => {
                self.sitting.instead_of_speech(task);
                (self.resting, self.has_unsaved_moves) = (false, true);
                self.carry_on(cx);
            }
            Message::OtherLists => cx.replace(Chooser::new(cx).boxed()),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.carry_on(cx);
    }

    fn hidden(&mut self, cx: &mut Context<'_, Message>) {
        self.sitting.rest(cx.now);
        self.cheer = None;
        self.save(None, cx);
    }

    fn out_of_sight(&mut self, cx: &mut Context<'_, Message>) {
        if !self.resting && (self.sitting.options().timer || self.sitting.deadline().is_some()) {
            self.update(Message::Rest(true), cx);
        }
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        let hearing_changed = (self.cannot_be_heard(world) != self.in_silence).then_some(world.now);
        let frame = self.cheer.as_ref().map(|cheer| {
            cheer.animation.deadline(world).unwrap_or(Duration::MAX).min(cheer.animation.ends_at())
        });
        [hearing_changed, frame, self.sitting.deadline()].into_iter().flatten().min()
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        self.cheer.take_if(|cheer| cx.now >= cheer.animation.ends_at());
        self.cheer.iter_mut().for_each(|cheer| cheer.animation.tick(cx));
        if self.cannot_be_heard(cx) != self.in_silence {
            self.carry_on(cx);
        }
        let effects = self.sitting.tick(cx.now);
        self.has_unsaved_moves |= !effects.is_empty();
        self.obey(effects, cx);
    }

    fn on_key(&mut self, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        keys::typed(key, &self.sitting).is_some_and(|chosen| self.play(chosen, cx))
    }

    fn on_delete(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.play(Move::Delete, cx)
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.play(Move::Help(Help::SayAgain), cx)
    }
}

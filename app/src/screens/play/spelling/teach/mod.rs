//! The screen on which a child is taught.

mod choosing;
mod frame;
mod meeting;
mod speech;
mod spelling;
mod typing;
mod word;

use lessons::activities::spelling as classic;
use lessons::activities::teach::{Choosing, Effect, Ending, Lesson, Move, Sitting, View};
use lessons::path::Example;
use lessons::task::{Help, Task};
use lessons::{Attempt, MediaId, Word};

use super::chooser::Chooser;
use super::finish::Finish;
use super::path::Map;
use super::{keys, settings, shelf};
use crate::class::attempts::setup_of;
use crate::class::lists::{self, saying};
use crate::class::path as saved;
use crate::screens::play::animation::Animation;
use crate::screens::play::rest;
use crate::screens::prelude::*;
use crate::session::Pointer;
use crate::settings::speech::BY_SIGHT;

const SLIDE: Duration = Duration::from_millis(350);
/// How long an answer stays, if nothing is being said. In a placement it only takes up a double press.
const CHEER: Duration = Duration::from_millis(1300);
const BEAT: Duration = Duration::from_millis(500);
/// However long the voice goes on.
const LONGEST_CHEER: Duration = Duration::from_secs(12);

pub(super) struct Teach {
    sitting: Sitting,
    /// Sittings finished before this one.
    passes: usize,
    has_other_lists: bool,
    resting: bool,
    has_unsaved_moves: bool,
    /// The task whose instruction was spoken last, and whether that was for a question from further on.
    explained: Option<(Task, bool)>,
    /// The last pick looked like a slip.
    has_slipped: bool,
    /// Letters typed towards a choice.
    typed: String,
    /// The tile on its way to the word, and the choice that it came from.
    slide: Option<(Animation, String)>,
    cheer: Option<Cheer>,
    ending: Option<Ending>,
}

/// An answer that stays on the stage for a moment. Meanwhile the sitting rests, and a switch does nothing.
struct Cheer {
    shown: Shown,
    animation: Animation,
}

enum Shown {
    Answer(Box<Choosing>),
    /// A placement's question, as it was asked.
    Unmarked(Box<Choosing>),
    Word(Box<Example>),
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Play(Move),
    /// One of the words being met.
    Hear(usize),
    UseTiles,
    ReadBack,
    Rest(bool),
    OtherLists,
}

impl Teach {
    /// `None` if the list that is set has no words.
    pub(super) fn prepare(
        shelf::Past { review, trail }: shelf::Past,
        id: Uuid,
        settings: &Settings,
        world: &World,
    ) -> Option<Self> {
        let list = shelf::to_teach(world, &trail);
        let correction = |word: &Word| Some((word.text.clone(), saying::correction(&world.class, word)?));
        let lesson = Lesson {
            splits: list.iter().flat_map(|list| &list.words).filter_map(correction).collect(),
            list,
            options: settings::options(settings),
            variety: lists::variety(&world.class),
            access: world.access.method.to_string(),
            setup: setup_of(&world.access),
            by_sight: goes_by_sight(world, &Word::new("word")),
            few_keys: settings::has_few_keys(&world.settings),
        };

        let (today, list) = (world.today(), lesson.list.as_ref().map(|list| &list.id));
        let unfinished = saved::unfinished(&world.class, world.player_id(), list);
        let resumed =
            unfinished.and_then(|it| Sitting::resume(it, lesson.clone(), trail.clone(), today, world.now));
        Some(Self {
            sitting: resumed.or_else(|| Sitting::begin(lesson, &review, trail, today, id, world.now))?,
            passes: review.passes(),
            has_other_lists: shelf::set(world).len() > 1,
            resting: false,
            has_unsaved_moves: true,
            explained: None,
            has_slipped: false,
            typed: String::new(),
            slide: None,
            cheer: None,
            ending: None,
        })
    }

    pub(super) fn media(&self, class: &Class) -> Vec<MediaId> {
        saying::media(class, &self.sitting.upcoming())
    }

    fn by_sight(&self) -> bool {
        self.sitting.lesson().by_sight
    }

    fn should_go_by_sight(&self, world: &World) -> bool {
        match self.sitting.view() {
            Some(View::Choose(choosing)) => goes_by_sight(world, &choosing.example.entry.word),
            Some(View::Spell(spelling)) => goes_by_sight(world, &spelling.entry.word),
            _ => self.by_sight(),
        }
    }

    /// Runs the clock and puts the present step, or ends the sitting if it is over.
    fn carry_on(&mut self, cx: &mut Context<'_, Message>) {
        (self.cheer, self.slide, self.has_slipped) = (None, None, false);
        if let Some(ending) = self.ending.take() {
            return cx.replace(self.last_screen(ending, cx));
        }
        self.sitting.go_by_sight(self.should_go_by_sight(cx));
        if self.resting {
            return self.sitting.rest(cx.now);
        }
        self.sitting.wake(cx.now);
        self.ask(false, cx);
        self.rehearse(cx);
    }

    fn last_screen(&self, ending: Ending, world: &World) -> BoxedScreen {
        let lesson = self.sitting.lesson();
        match self.sitting.unit().is_some() || self.sitting.is_placement() {
            true => Map::after(ending, self.sitting.trail().clone(), self.passes, world).boxed(),
            false => Finish::new(ending.summary, lesson.options.clone(), self.passes, None).boxed(),
        }
    }

    fn play(&mut self, chosen: Move, cx: &mut Context<'_, Message>) -> bool {
        if self.resting || self.cheer.is_some() {
            return false;
        }
        let (step, mut asked) = (self.sitting.step_number(), self.choosing());
        let effects = self.sitting.play(chosen.clone(), cx.pick(), cx.now);
        self.has_unsaved_moves = true;
        let mut attempts = Vec::new();
        for effect in effects {
            self.has_slipped = effect == Effect::Slipped;
            self.speak_of(&effect, cx);
            if let (Effect::Placed(_) | Effect::Answered(Some(_)), Move::Pick(key)) = (&effect, &chosen) {
                self.slide = Some((Animation::begin(cx, SLIDE, 40), key.clone()));
            }
            match effect {
                Effect::Answered(Some(answer)) => self.cheer_for(Shown::Answer(answer), CHEER, cx),
                Effect::Answered(None) => {
                    asked.take().into_iter().for_each(|it| self.cheer_for(Shown::Unmarked(it), BEAT, cx))
                }
                Effect::Spelt(word) => self.cheer_for(Shown::Word(word), CHEER, cx),
                Effect::Missed | Effect::Slipped => cx.note_miss(),
                Effect::Record(attempt) => attempts.push(*attempt),
                Effect::Ended(ending) => self.ending = Some(ending),
                _ => {}
            }
        }
        // Each save is kept for good, so letters are saved singly only for a child to whom each is hard work.
        if self.sitting.step_number() != step || cx.access.method != devices::Method::Direct {
            self.save(attempts, cx);
        }
        match chosen {
            Move::SayAgain => self.ask(true, cx),
            _ if self.sitting.step_number() != step && self.cheer.is_none() => self.carry_on(cx),
            _ => {}
        }
        true
    }

    fn choosing(&self) -> Option<Box<Choosing>> {
        if let Some(View::Choose(choosing)) = self.sitting.view() { Some(choosing) } else { None }
    }

    /// Attempts and the place reached are saved as one, so a crash can neither lose an answer nor ask for it twice.
    fn save(&mut self, attempts: Vec<Attempt>, cx: &mut Context<'_, Message>) {
        if std::mem::take(&mut self.has_unsaved_moves) {
            let list = self.sitting.lesson().list.as_ref().map(|list| &list.id);
            let place = saved::keeping(cx.player_id(), list, self.sitting.save());
            let attempts = attempts.into_iter().map(|attempt| cx.recording(attempt, cx.player_id()));
            cx.save(Vec::from_iter(attempts.chain([place])));
        }
    }

    fn cheer_for(&mut self, shown: Shown, length: Duration, world: &World) {
        self.cheer = Some(Cheer { shown, animation: Animation::begin(world, length, 20) });
        self.sitting.rest(world.now);
    }

    fn cheer_ends_at(&self, world: &World) -> Option<Duration> {
        let ends_at = self.cheer.as_ref()?.animation.ends_at();
        Some(if world.hearing.is_speaking() { ends_at + LONGEST_CHEER } else { ends_at })
    }

    /// A child who points or types need not wait.
    fn cut_cheer_short(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let has_been_seen = self.cheer.as_ref().is_some_and(|cheer| cheer.animation.age(cx) >= BEAT);
        if has_been_seen {
            self.carry_on(cx);
        }
        has_been_seen
    }
}

fn goes_by_sight(world: &World, word: &Word) -> bool {
    world.settings.get(&BY_SIGHT) || !world.can_say(word)
}

impl Screen for Teach {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Child;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        match (&self.cheer, self.sitting.view()) {
            (Some(cheer), _) => self.cheering(ui, cheer),
            (_, Some(View::Meet(meeting))) if !self.resting => self.meeting(ui, meeting),
            (_, Some(View::Choose(choosing))) if !self.resting => self.asking(ui, &choosing),
            (_, Some(View::Spell(spelling))) if !self.resting => self.spelling(ui, &spelling),
            _ => rest::scene(ui, Message::Rest(false)),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.typed.clear();
        match message {
            Message::Play(chosen) => _ = self.play(chosen, cx),
            Message::Hear(index) => self.say_one_met(index, cx),
            Message::UseTiles => {
                let skip = Move::Spell(classic::Move::Help(Help::Skip));
                cx.unless_undone(t!("teach-use-tiles.chosen"), Message::Play(skip));
            }
            Message::ReadBack => {
                if let Some(View::Spell(spelling)) = self.sitting.view() {
                    keys::read_back(spelling.sitting, cx);
                }
            }
            Message::Rest(resting) => {
                self.resting = resting;
                self.carry_on(cx);
                if resting {
                    cx.teach(vec![(0, Saying::Line(t!("teach-resting")))]);
                    self.save(Vec::new(), cx);
                }
            }
            Message::OtherLists => cx.replace(Chooser::new(cx).boxed()),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.explained = None;
        self.carry_on(cx);
        self.save(Vec::new(), cx);
    }

    fn hidden(&mut self, cx: &mut Context<'_, Message>) {
        self.sitting.rest(cx.now);
        self.save(Vec::new(), cx);
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        let hearing_changed = self.cheer.is_none() && self.should_go_by_sight(world) != self.by_sight();
        let animations =
            self.slide.iter().map(|(slide, _)| slide).chain(self.cheer.iter().map(|it| &it.animation));
        let frames = animations.filter_map(|animation| animation.deadline(world));
        frames.chain(self.cheer_ends_at(world)).chain(hearing_changed.then_some(world.now)).min()
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        self.slide.iter_mut().for_each(|(slide, _)| slide.tick(cx));
        self.cheer.iter_mut().for_each(|cheer| cheer.animation.tick(cx));
        let hearing_changed = || self.should_go_by_sight(cx) != self.by_sight();
        if self.cheer_ends_at(cx).map_or_else(hearing_changed, |ends_at| ends_at <= cx.now) {
            self.carry_on(cx);
        }
    }

    fn on_key(&mut self, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        let is_enter = matches!(key.name, KeyName::Enter | KeyName::Space) && !key.repeat;
        match self.sitting.view() {
            _ if self.cheer.is_some() => is_enter && self.cut_cheer_short(cx),
            Some(View::Meet(_)) => is_enter && self.play(Move::Next, cx),
            Some(View::Choose(_)) => !self.resting && self.type_towards_choice(key, cx),
            Some(View::Spell(spelling)) => {
                keys::typed(key, spelling.sitting).is_some_and(|chosen| self.play(Move::Spell(chosen), cx))
            }
            _ => false,
        }
    }

    fn on_pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Message>) -> bool {
        pointer.phase == devices::PointerPhase::Release
            && pointer.target.is_none()
            && self.cut_cheer_short(cx)
    }

    fn on_delete(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.typed.pop().is_some() || self.play(Move::Spell(classic::Move::Delete), cx)
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.play(Move::SayAgain, cx)
    }
}

//! A sitting in which a child is taught.

mod choosing;
mod frame;
mod group;
mod meeting;
mod speech;
mod spelling;
mod staging;
mod typing;
mod word;
mod wording;
mod worked;

use std::collections::HashMap;

use jiff::civil::Date;
use lessons::activities::spelling as classic;
use lessons::activities::teach::{Choosing, Effect, Ending, Lesson, Move, Sitting, View};
use lessons::path::Example;
use lessons::review::Earned;
use lessons::sounds::Split;
use lessons::task::{Help, Offers, Task};
use lessons::{MediaId, WordList};
use ui::settings::speech::BY_SIGHT;

pub use self::group::for_group;
use super::finish::Finish;
use super::past::Past;
use super::path::Map;
use super::prize::Prize;
use super::sitting_screen::{BEAT, Cheer, MessageOf, Played, SittingScreen, Steps, is_enter};
use super::{keys, own_lists, settings};
use crate::play::games::{self, Playing};
use crate::prelude::*;

const SLIDE: Duration = Duration::from_millis(350);
/// How long an answer stays, if nothing is being said.
const CHEER: Duration = Duration::from_millis(1300);

pub(super) struct Teach {
    sitting: Sitting,
    earned: Earned,
    has_other_lists: bool,
    group: Option<group::Group>,

    /// The task whose instruction was spoken last, and whether that was for a question from further on.
    explained: Option<(Task, bool)>,
    /// The last pick looked like a slip.
    has_slipped: bool,
    /// In a group, an answer has been given since the turn was passed on.
    is_turn_over: bool,
    /// Letters typed towards a choice.
    typed: String,
    /// The tile on its way to the word, and the choice that it came from.
    slide: Option<(Animation, String)>,

    playing: Option<Playing>,
    /// The first line of the game that has just been picked, until it has been said.
    opening: Option<String>,
    /// In the plain layout, which of the words being met is shown.
    met_so_far: usize,

    ending: Option<Ending>,
}

pub(super) enum Shown {
    Answer(Box<Choosing>),
    /// A placement's question, as it was asked.
    Unmarked(Box<Choosing>),
    Word {
        word: Box<Example>,
        ends_sentence: bool,
    },
    /// A word of which nothing is told.
    Noted,
    /// The end of a round, and what is said of it.
    Ending(String),
}

#[derive(Clone, Debug)]
pub(super) enum Button {
    /// One of the words being met.
    Hear(usize),
    /// In the plain layout, the next of them.
    NextWord,
    PassTurn,
    Game(&'static str),
    UseTiles,
    ReadBack,
}

type Message = MessageOf<Teach>;

impl Teach {
    /// `None` if the list that is set has no words.
    pub(super) fn prepare(
        Past { review, trail }: Past,
        id: Uuid,
        today: Date,
        settings: &Settings,
        world: &World,
    ) -> Option<Self> {
        let list = own_lists::to_teach(world, &trail);
        let lesson = Lesson {
            splits: Self::splits_of(list.as_ref(), world),
            list,
            options: settings::options_in(settings, &world.records),
            variety: lists::variety(&world.records),
            access: world.access.method.to_string(),
            setup: setup_of(&world.access),
            by_sight: goes_by_sight(world, &Word::new("word")),
            plays_without_hearing: world.settings.get(&BY_SIGHT),
            few_keys: settings::has_few_keys(&world.settings),
            age: world.settings.get(&settings::AGE),
            is_at_home: records::homework::at_home(&world.records).contains(&world.player_id()),
            seed: world.player_id().as_u64_pair().1,
        };

        let list = lesson.list.as_ref().map(|list| &list.id);
        let unfinished = kinds::taught_sitting::at(world.player_id(), list).get(&world.records);
        let resumed =
            unfinished.and_then(|it| Sitting::resume(it, lesson.clone(), trail.clone(), today, world.now));
        let sitting = resumed.or_else(|| Sitting::begin(lesson, &review, trail, today, id, world.now))?;
        Some(Self {
            earned: review.earned,
            has_other_lists: own_lists::set(world).len() > 1,
            ..Self::of(sitting)
        })
    }

    /// The teacher's own splits of a list's words.
    fn splits_of(list: Option<&WordList>, world: &World) -> HashMap<String, Split> {
        let correction = |word: &Word| Some((word.text.clone(), saying::correction(&world.records, word)?));
        list.iter().flat_map(|list| &list.words).filter_map(correction).collect()
    }

    fn of(sitting: Sitting) -> Self {
        Self {
            sitting,
            earned: Earned::default(),
            has_other_lists: false,
            group: None,
            explained: None,
            has_slipped: false,
            is_turn_over: false,
            typed: String::new(),
            slide: None,
            playing: None,
            opening: None,
            met_so_far: 0,
            ending: None,
        }
    }

    pub(super) fn media(&self, records: &Records) -> Vec<MediaId> {
        saying::media(records, &self.sitting.upcoming())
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

    fn choosing(&self) -> Option<Box<Choosing>> {
        if let Some(View::Choose(choosing)) = self.sitting.view() { Some(choosing) } else { None }
    }

    fn last_screen(&self, ending: Ending, cx: &mut Context<'_, Message>) -> BoxedScreen {
        let prize = Prize::award(&self.earned, cx);
        match self.sitting.unit().is_some() || ending.news.is_some() {
            true => Map::after(ending, self.sitting.trail().clone(), prize, cx.world()).boxed(),
            false => Finish::new(ending.summary, self.sitting.lesson().options.clone(), prize, None).boxed(),
        }
    }
}

fn goes_by_sight(world: &World, word: &Word) -> bool {
    world.settings.get(&BY_SIGHT) || !world.can_say(word)
}

impl Steps for Teach {
    type Move = Move;
    type Button = Button;
    type Cheered = Shown;

    const SAY_AGAIN: Move = Move::SayAgain;
    const WAITS_FOR_CHEER: bool = true;

    fn scene(screen: &SittingScreen<Self>, ui: &Ui<'_, Message>) -> Option<Scene> {
        let teach = &screen.steps;
        if let Some(cheer) = &screen.cheer {
            return Some(teach.cheering(ui, cheer));
        }
        match teach.sitting.view()? {
            _ if screen.is_resting => None,
            _ if teach.is_picking(ui) => Some(teach.picking(ui)),
            View::Meet(meeting) => Some(teach.meeting(ui, meeting)),
            View::Choose(choosing) => Some(teach.asking(ui, &choosing)),
            View::Spell(spelling) => Some(teach.spelling(ui, &spelling)),
        }
    }

    /// If the sitting is over, this leaves it.
    fn get_ready(&mut self, cx: &mut Context<'_, Message>) -> bool {
        self.slide = None;
        self.has_slipped = false;
        if self.group.is_some() && self.ending.take().is_some() {
            cx.nav().close();
            cx.notify(t!("group-turn.finished"));
            return false;
        }
        if let Some(ending) = self.ending.take() {
            let screen = self.last_screen(ending, cx);
            cx.nav().replace(screen);
            return false;
        }
        if std::mem::take(&mut self.is_turn_over) {
            self.group.iter_mut().for_each(group::Group::pass_turn);
        }
        self.sitting.go_by_sight(self.should_go_by_sight(cx.world()), cx.now());
        true
    }

    fn resume(&mut self, cx: &mut Context<'_, Message>) {
        // The time that a child takes over a game is no part of an answer's.
        if self.is_picking(cx.world()) {
            self.sitting.rest(cx.now());
        } else {
            self.sitting.wake(cx.now());
        }
        self.ask(false, cx);
        cx.voice().rehearse_sayings(
            self.script(cx.world()),
            [self.feedback(cx.world()), Self::any_games_lines(cx.world())].concat(),
        );
    }

    fn stop_clock(&mut self, now: Duration) {
        self.sitting.rest(now);
    }

    fn say_resting(cx: &mut Context<'_, Message>) {
        cx.voice().tell(t!("teach-resting"));
    }

    fn play(&mut self, chosen: Move, cx: &mut Context<'_, Message>) -> Option<Played<Shown>> {
        let step = self.sitting.step_number();
        let mut asked = self.choosing();
        let ends_sentence = matches!(self.sitting.view(), Some(View::Spell(it)) if it.sentence.is_some());
        let (mut attempt, mut shown, mut advance) = (None, None, None);
        for effect in self.sitting.play(chosen.clone(), cx.pick(), cx.now()) {
            self.has_slipped = effect == Effect::Slipped;
            self.speak_of(&effect, cx);
            let is_of_letters = asked
                .as_ref()
                .is_some_and(|it| !matches!(it.task.offers, Offers::Numbers | Offers::Meanings));
            if is_of_letters
                && let (Effect::Placed(_) | Effect::Answered(Some(_)), Move::Pick(key)) = (&effect, &chosen)
            {
                self.slide = Some((Animation::begin(cx.world(), SLIDE, 40), key.clone()));
            }
            match effect {
                Effect::Answered(Some(answer)) => shown = Some(Shown::Answer(answer)),
                Effect::Answered(None) => shown = asked.take().map(Shown::Unmarked),
                Effect::Spelt(word) => shown = Some(Shown::Word { word, ends_sentence }),
                Effect::Advanced { from, round } => {
                    let game = games::named(&round.game).filter(|_| !cx.world().display.is_plain);
                    advance =
                        game.map(|game| Playing { game, from, to: round.step, best_run: round.best_run });
                }
                Effect::Missed | Effect::Slipped => cx.note_miss(),
                Effect::Record(made) if self.group.is_none() => attempt = Some(*made),
                Effect::Record(_) => self.is_turn_over = true,
                Effect::Ended(ending) => self.ending = Some(ending),
                Effect::Placed(_) | Effect::Noted | Effect::Wrote(_) => {}
            }
        }
        if chosen == Move::SayAgain {
            self.ask(true, cx);
        }
        attempt.iter().for_each(|attempt| self.earned.add(attempt));
        let cheer = match (advance, shown) {
            (Some(playing), shown) => {
                self.playing = Some(playing);
                Some(Cheer { shown: shown.unwrap_or(Shown::Noted), animation: playing.begin(cx) })
            }
            (None, Some(shown @ Shown::Unmarked(_))) => Some(Cheer::begin(shown, BEAT, cx.world())),
            (None, shown) => shown.map(|shown| Cheer::begin(shown, CHEER, cx.world())),
        };
        let ends_step = self.sitting.step_number() != step;
        if ends_step {
            self.met_so_far = 0;
        }
        Some(Played { ends_step, attempt, cheer })
    }

    fn encore(&mut self, cx: &mut Context<'_, Message>) -> Option<Cheer<Shown>> {
        let (words, animation) = Playing::ending_after(&mut self.playing, cx)?;
        Some(Cheer { shown: Shown::Ending(words), animation })
    }

    fn saving(&self, world: &World) -> Vec<Change> {
        let list = self.sitting.lesson().list.as_ref().map(|list| &list.id);
        Vec::from_iter(
            world
                .player
                .map(|child| kinds::taught_sitting::at(child, list).set(self.sitting.save().as_ref())),
        )
    }

    fn settings(&self, world: &World) -> Option<Settings> {
        Some(self.group.as_ref()?.settings(world))
    }

    fn has_hearing_changed(&self, world: &World) -> bool {
        self.should_go_by_sight(world) != self.by_sight()
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        self.slide.as_ref()?.0.deadline(world)
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) -> bool {
        if let Some((slide, _)) = &mut self.slide {
            slide.tick(cx.world());
        }
        false
    }

    fn press(screen: &mut SittingScreen<Self>, button: Button, cx: &mut Context<'_, Message>) {
        match button {
            Button::Hear(index) => screen.steps.say_one_met(index, cx),
            Button::NextWord => {
                screen.steps.met_so_far += 1;
                screen.steps.say_one_met(screen.steps.met_so_far, cx);
            }
            Button::PassTurn => {
                screen.steps.is_turn_over = true;
                screen.carry_on(cx);
            }
            Button::Game(name) => screen.pick_game(name, cx),
            Button::UseTiles => {
                let skip = Move::Spell(classic::Move::Help(Help::Skip));
                let is_unmarked =
                    matches!(screen.steps.sitting.view(), Some(View::Spell(it)) if it.is_unmarked);
                cx.nav().unless_undone(
                    t!(if is_unmarked { "teach-pass.chosen" } else { "teach-use-tiles.chosen" }),
                    Message::Play(skip),
                );
            }
            Button::ReadBack => {
                if let Some(View::Spell(spelling)) = screen.steps.sitting.view() {
                    keys::read_back(spelling.sitting, cx);
                }
            }
        }
    }

    fn on_key(screen: &mut SittingScreen<Self>, key: &Key, cx: &mut Context<'_, Message>) -> bool {
        match screen.steps.sitting.view() {
            _ if let Some(game) = games::for_key(&screen.steps.offer(cx.world()), key, cx.world()) => {
                screen.pick_game(game, cx);
                true
            }
            _ if screen.steps.is_picking(cx.world()) => false,
            Some(View::Meet(meeting)) if is_enter(key) => {
                let onward = screen.steps.onward(meeting, cx.world());
                screen.update(onward, cx);
                true
            }
            Some(View::Meet(_)) => false,
            Some(View::Choose(_)) => screen.type_towards_choice(key, cx),
            // A typist ends each word of a sentence as they always do.
            Some(View::Spell(spelling)) if spelling.sentence.is_some() && is_enter(key) => {
                screen.play(Move::Spell(classic::Move::Done), cx)
            }
            Some(View::Spell(spelling)) => {
                keys::typed(key, spelling.sitting).is_some_and(|chosen| screen.play(Move::Spell(chosen), cx))
            }
            None => false,
        }
    }

    fn on_delete(screen: &mut SittingScreen<Self>, cx: &mut Context<'_, Message>) -> bool {
        screen.steps.typed.pop().is_some() || screen.play(Move::Spell(classic::Move::Delete), cx)
    }

    fn before_showing(&mut self) {
        self.explained = None;
    }

    fn before_message(&mut self) {
        self.typed.clear();
    }
}

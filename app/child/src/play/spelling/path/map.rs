//! The child's map of the path. A taught sitting ends here too, and here a land's story moves on.

use lessons::activities::teach::{Ending, News};
use lessons::path::{Trail, Unit};

use super::stone;
use crate::play::lands::{self, LANDS};
use crate::play::spelling::past::{self, Past};
use crate::play::spelling::prize::Prize;
use crate::play::spelling::start::Start;
use crate::play::spelling::{ahead, finish};
use crate::prelude::*;

const WINNING: Duration = Duration::from_millis(5400);
/// The share of that for which the star is shown. The story's step takes the rest.
const STAR: f32 = 0.4;

#[derive(Default)]
pub(crate) struct Map {
    /// `None` until the child's history has been read.
    trail: Option<Trail>,
    land: usize,
    /// The sitting that has just ended.
    ending: Option<Ending>,
    prize: Option<Prize>,
    winning: Option<(&'static Unit, Animation)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Read(Result<Box<Past>, Failure>),
    Ahead(Result<Box<Past>, Failure>),
    Land(usize),
    SayAgain,
    Choose(usize),
    Play,
}

impl Map {
    pub(in crate::play::spelling) fn after(
        ending: Ending,
        trail: Trail,
        prize: Option<Prize>,
        world: &World,
    ) -> Self {
        let (shown, won) = match ending.news {
            Some(News::Mastered(unit)) => (Some(unit), Some(unit)),
            Some(News::Passed(unit)) => (Some(unit), None),
            Some(News::Placed | News::Checked) | None => (trail.next(world.today()), None),
        };
        Self {
            land: shown.map_or(0, |unit| lands::of(unit, &trail)),
            trail: Some(trail),
            ending: Some(ending),
            prize,
            winning: won
                .filter(|_| !world.display.is_plain)
                .map(|unit| (unit, Animation::begin(world, WINNING, 30))),
        }
    }

    fn here(&self, world: &World) -> Option<&'static Unit> {
        self.trail.as_ref()?.next(world.today())
    }

    /// `name` words a unit for the eye or for the ear.
    fn news(&self, world: &World, name: fn(&Unit) -> String) -> String {
        let here = self.here(world).map(name);
        let stars = self.trail.as_ref().map_or(0, |trail| trail.stars().count());
        let Some(ending) = &self.ending else {
            let Some(name) = here else { return t!("path-news.unplaced") };
            return t!("path-news", name = name, stars = stars);
        };
        match ending.news {
            Some(News::Placed) => t!("path-news.placed", name = here.unwrap_or_default()),
            Some(News::Mastered(unit)) => t!("path-news.mastered", name = name(unit)),
            Some(News::Passed(unit)) => t!("path-news.passed", name = name(unit)),
            Some(News::Checked) => t!("path-news.checked"),
            None => finish::what_went_well(&ending.summary),
        }
    }

    /// The line of the land's story that has been reached.
    fn story(&self, world: &World) -> Option<String> {
        let trail = self.trail.as_ref().filter(|_| world.display.has_ornaments())?;
        Some(LANDS[self.land].story(lands::step(self.land, trail)))
    }

    fn say_land(&self, cx: &Context<'_, Message>) {
        let (world, Some(trail)) = (cx.world(), &self.trail) else { return };
        let name = format!("{}.", lands::title(self.land, &world.display));
        let units = lands::units(self.land, trail).into_iter();
        let stones = units.map(|unit| stone::standing(unit, trail, self.here(world)) + ".");
        cx.voice().tell([name].into_iter().chain(self.story(world)).chain(stones).join(" "));
    }

    fn said(&self, ui: &Ui<'_, Message>) -> Node {
        let size = if ui.display.has_large_text() { 15.0 } else { 23.0 };
        let news = text(self.news(ui, |unit| format!("“{}”", unit.name()))).text_size(size).bold();
        let story = self.story(ui).map(|story| text(story).text_size(size).role(Role::Status));
        let mood = if self.ending.is_some() { Mood::Cheering } else { Mood::Calm };
        let words = column([news.role(Role::Status)]).extend(story).gap(0.0).min_width(0.0);
        mascot_says(&ui.display, mood, 100.0, words)
    }

    fn footer(&self, ui: &Ui<'_, Message>) -> Node {
        let turn = |picture, name, by: isize| {
            let land = self.land.saturating_add_signed(by).min(LANDS.len() - 1);
            let label = t!(name, land = lands::title(land, &ui.display));
            let button = ui.icon_button(picture, label, Message::Land(land));
            button.key(name).min_width(96.0).enabled(land != self.land)
        };
        let name = ui.button(icons::LuVolume2, lands::title(self.land, &ui.display), Message::SayAgain);
        let left = match (&self.prize, &self.ending) {
            (Some(prize), _) => {
                let words = lettering(prize.heading(), 24.0)
                    .width(if ui.display.is_upright() { 220.0 } else { 330.0 })
                    .self_stretch()
                    .unread();
                let panel = row([words, prize.pictures(ui, 84.0, Message::Choose)]);
                vec![panel.pad_xy(14.0, 8.0).outlined(Tone::Page, 30.0)]
            }
            (None, Some(_)) => Vec::new(),
            (None, None) => vec![
                turn(icons::LuChevronLeft, "path-land.before", -1).scan_rank(2),
                name.says_again().scan_rank(1),
                turn(icons::LuChevronRight, "path-land.after", 1).scan_rank(3),
            ],
        };
        let label = match &self.ending {
            Some(ending) if matches!(ending.news, Some(News::Placed | News::Checked)) => t!("next"),
            Some(_) => t!("spelling-more"),
            None => t!("path-play"),
        };
        let play = ui.button(icons::LuPlay, label, Message::Play).tone(Tone::Primary).min_width(280.0);
        row([row(left).align_stretch()])
            .extend([space(), play.autofocus()])
            .align_stretch()
            .min_height(72.0)
            .rigid()
    }

    /// The land as its story stands, or as it moves on.
    fn moment(&self, world: &World, trail: &Trail) -> Moment {
        let artwork = &LANDS[self.land].artwork;
        let [before, step] = [-1, 0].map(|more| lands::step_with(self.land, trail, more) as f32);
        let share = self.winning.map_or(1.0, |(_, it)| (it.share(world, 1.0) - STAR) / (1.0 - STAR));
        artwork.at(before + (step - before) * share.max(0.0)).until(step)
    }

    /// The unit that has been won, on its star.
    fn star(&self, world: &World) -> Option<Node> {
        let (unit, animation) = self.winning.filter(|_| world.display.has_scenery())?;
        let age = Some(animation.share(world, 1.0) / STAR).filter(|age| *age < 1.0)?;
        let picture = row([emoji(unit.picture(), 104.0)]).centre().placed(0.0, 0.1, 1.0, 0.9);
        let rise = 0.25 * (1.0 - (age * 4.0).min(1.0)).powi(3);
        let star = row([row([emoji("⭐", 340.0), picture])]).centre().placed(0.0, rise - 0.05, 1.0, 0.9);
        Some(
            Node::default()
                .extend([confetti(unit.number() as u64, age).covering(), star])
                .overhanging()
                .unread(),
        )
    }
}

impl Screen for Map {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let Some(trail) = &self.trail else { return Scene::loading(t!("my-path")) };
        if ui.display.is_plain && self.ending.is_some() {
            return finish::plainly(ui, self.news(ui, |unit| format!("“{}”", unit.name())), Message::Play);
        }
        let title = if self.ending.is_some() { t!("spelling-finished") } else { t!("my-path") };
        let (middle, backdrop) = match ui.display.has_scenery() {
            true => {
                let scene = stone::on_scene(ui, self.land, self.moment(ui, trail), trail, self.here(ui));
                (self.star(ui).unwrap_or_default(), scene)
            }
            false => (stone::in_rows(ui, self.land, trail, self.here(ui)), Node::default()),
        };
        let body = column([middle.fill_height(), self.footer(ui)]);
        let is_to_choose = self.prize.as_ref().is_some_and(Prize::is_to_choose);
        ui.page_with(title, t!("my-path.help"), self.said(ui), [], body)
            .staged(backdrop, ui)
            .step(is_to_choose)
            .menu()
    }

    fn opened(&mut self, cx: &mut Context<'_, Message>) {
        match (&self.ending, self.winning) {
            (Some(_), Some(_)) => cx.voice().chime(Chime::GrandEnding),
            (Some(_), None) => cx.voice().chime(Chime::SittingDone),
            (None, _) => past::read(cx, cx.world().player_id(), Message::Read),
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        if self.trail.is_some() {
            self.on_say_again(cx);
        }
        ahead::begin(cx, Message::Ahead);
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Read(Ok(past)) => {
                self.land =
                    past.trail.next(cx.world().today()).map_or(0, |unit| lands::of(unit, &past.trail));
                self.trail = Some(past.trail);
                self.on_say_again(cx);
            }
            Message::Read(Err(cause)) => {
                cx.nav().close();
                cx.warn(cause);
            }
            Message::Choose(place) => self.prize.iter_mut().for_each(|prize| prize.choose(place, cx)),
            Message::Ahead(past) => ahead::rehearse(past, cx),
            Message::Land(land) => {
                self.land = land;
                self.say_land(cx);
            }
            Message::SayAgain => self.say_land(cx),
            Message::Play => cx.nav().replace(Start::default().boxed()),
        }
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let news = self.news(cx.world(), stone::spoken_name);
        let prize = self.prize.as_ref().map(Prize::words);
        cx.voice().remark([news].into_iter().chain(self.story(cx.world())).chain(prize).join(" "));
        true
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        self.winning?.1.deadline(world)
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        self.winning.iter_mut().for_each(|(_, animation)| animation.tick(cx.world()));
    }
}

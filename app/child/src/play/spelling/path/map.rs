//! The child's map of the path. A taught sitting ends here too.

use lessons::activities::teach::{Ending, News};
use lessons::path::{Trail, Unit};

use super::land::{self, LANDS};
use crate::play::spelling::ahead;
use crate::play::spelling::finish;
use crate::play::spelling::gift::Gift;
use crate::play::spelling::past::{self, Past};
use crate::play::spelling::start::Start;
use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Map {
    /// `None` until the child's history has been read.
    trail: Option<Trail>,
    land: usize,
    /// The sitting that has just ended, and how many there were before it.
    arrival: Option<(Ending, usize)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Read(Result<Box<Past>, Failure>),
    Ahead(Result<Box<Past>, Failure>),
    Land(usize),
    SayAgain,
    Choose(&'static str),
    Play,
}

impl Map {
    pub(crate) fn after(ending: Ending, trail: Trail, passes: usize, world: &World) -> Self {
        let shown = match ending.news {
            Some(News::Mastered(unit) | News::Passed(unit)) => Some(unit),
            Some(News::Placed | News::Checked) | None => trail.next(world.today()),
        };
        Self {
            land: shown.map_or(0, |unit| land::of(unit, &trail)),
            trail: Some(trail),
            arrival: Some((ending, passes)),
        }
    }

    fn gift(&self, world: &World) -> Option<Gift> {
        Gift::after(self.arrival.as_ref()?.1, world)
    }

    fn here(&self, world: &World) -> Option<&'static Unit> {
        self.trail.as_ref()?.next(world.today())
    }

    /// `name` words a unit for the eye or for the ear.
    fn news(&self, world: &World, name: fn(&Unit) -> String) -> String {
        let here = self.here(world).map(name);
        let stars = self.trail.as_ref().map_or(0, |trail| trail.stars().count());
        let Some((ending, _)) = &self.arrival else {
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

    fn say_land(&self, cx: &Context<'_, Message>) {
        let Some(trail) = &self.trail else { return };
        let mut stones = land::units(self.land, trail)
            .into_iter()
            .map(|unit| land::standing(unit, trail, self.here(cx.world())));
        cx.voice().tell(format!("{}. {}.", land::name(self.land), stones.join(". ")));
    }

    fn body(&self, ui: &Ui<'_, Message>, trail: &Trail) -> Node {
        let is_large = ui.display.has_large_text();
        let news = text(self.news(ui, |unit| format!("“{}”", unit.name()))).text_size(if is_large {
            18.0
        } else {
            26.0
        });
        let mood = if self.arrival.is_some() { Mood::Cheering } else { Mood::Calm };
        let gift = self.gift(ui).map(|gift| {
            let words = lettering(gift.words(ui), 22.0).height(30.0).self_stretch().unread();
            column([words, gift.pictures(ui, 100.0, Message::Choose)])
                .gap(2.0)
                .align_centre()
                .width(340.0)
                .rigid()
        });
        let said = mascot_says(&ui.display, mood, 110.0, news.bold().role(Role::Status));
        let top = row([said.min_width(0.0)]).extend(gift).centre().gap(20.0).rigid();

        let turn = |picture, name, by: isize| {
            let land = self.land.saturating_add_signed(by).min(LANDS.len() - 1);
            let button = ui.icon_button(picture, t!(name, land = land::name(land)), Message::Land(land));
            button.key(name).min_width(96.0).enabled(land != self.land)
        };
        let label = match &self.arrival {
            Some((ending, _)) if matches!(ending.news, Some(News::Placed | News::Checked)) => t!("next"),
            Some(_) => t!("spelling-more"),
            None => t!("path-play"),
        };
        let buttons = row([
            turn(icons::LuChevronLeft, "path-land.before", -1).scan_rank(2),
            ui.button(icons::LuVolume2, land::name(self.land), Message::SayAgain).says_again().scan_rank(1),
            turn(icons::LuChevronRight, "path-land.after", 1).scan_rank(3),
            space(),
            ui.button(icons::LuPlay, label, Message::Play).tone(Tone::Primary).min_width(280.0).autofocus(),
        ]);
        let map = land::draw(ui, self.land, trail, self.here(ui)).fill_height();
        column([top, map, buttons.align_stretch().min_height(72.0).rigid()])
    }
}

impl Screen for Map {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let Some(trail) = &self.trail else { return Scene::loading(t!("my-path")) };
        let title = if self.arrival.is_some() { t!("spelling-finished") } else { t!("my-path") };
        ui.page(title, t!("my-path.help"), self.body(ui, trail)).with_scenery(ui).menu()
    }

    fn opened(&mut self, cx: &mut Context<'_, Message>) {
        match self.arrival {
            Some(_) => cx.voice().chime(Chime::SittingDone),
            None => past::read(cx, cx.world().player_id(), Message::Read),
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
                self.land = past.trail.next(cx.world().today()).map_or(0, |unit| land::of(unit, &past.trail));
                self.trail = Some(past.trail);
                self.on_say_again(cx);
            }
            Message::Read(Err(cause)) => {
                cx.nav().close();
                cx.warn(cause);
            }
            Message::Choose(name) => self.gift(cx.world()).into_iter().for_each(|gift| gift.choose(name, cx)),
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
        let news = self.news(cx.world(), land::spoken_name);
        let reward = self.gift(cx.world()).map(|gift| gift.words(cx.world()));
        cx.voice().remark([news].into_iter().chain(reward).join(" "));
        true
    }
}

//! The child's own garden or planet, with all that they have spelt and won in it.

use super::belongings::{self, Belonging};
use super::past::{self, Past};
use super::say_it::SayIt;
use crate::play::lands;
use crate::prelude::*;

pub(super) const DANCE: Duration = Duration::from_millis(1600);
const ON_A_PAGE: usize = 18;
const MOST_ACROSS: usize = 7;

#[derive(Default)]
pub(super) struct MyScene {
    /// The newest first. `None` until the child's history has been read.
    things: Option<Vec<Belonging>>,
    page: usize,
    dancing: Option<(usize, Animation)>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Read(Result<Box<Past>, Failure>),
    PicturesRead,
    Pick(usize),
    Turn(usize),
    SayIt,
}

/// In even rows. The sky and the ground each keep a row, even with nothing in it.
fn rows_of(places: &[usize]) -> Vec<&[usize]> {
    match places.len().div_ceil(MOST_ACROSS) {
        0 => vec![places],
        rows => places.chunks(places.len().div_ceil(rows)).collect(),
    }
}

impl MyScene {
    fn land(&self, ui: &Ui<'_, Message>, things: &[Belonging]) -> Node {
        if things.is_empty() {
            let words = large(t!("my-scene.count", count = 0)).bold();
            return column([mascot_says(&ui.display, Mood::Singing, 190.0, words)]).justify_centre();
        }
        let places = (self.page * ON_A_PAGE..things.len()).take(ON_A_PAGE);
        let (flying, standing): (Vec<usize>, Vec<usize>) = places.partition(|place| things[*place].flies());
        let rows = [rows_of(&flying), rows_of(&standing)].concat();
        let side = (400.0 / rows.len() as f32).min(if ui.display.is_upright() { 100.0 } else { 150.0 });
        let line = |places: &&[usize]| {
            let names = places.iter().map(|place| things[*place].label()).join(", ");
            let things = row(places.iter().map(|place| self.thing(ui, &things[*place], *place, side)));
            things.gap(0.0).justify_centre().align_stretch().fill_height().scan_group(names)
        };
        column(rows.iter().map(line)).gap(0.0)
    }

    fn thing(&self, ui: &Ui<'_, Message>, thing: &Belonging, place: usize, side: f32) -> Node {
        let share =
            self.dancing.filter(|(dancer, _)| *dancer == place).map_or(0.0, |(_, it)| it.share(ui, 0.0));
        let face = row([thing.playing(ui, side, share)]).pad(6.0);
        let picture = ui.bare_target(thing.label(), Message::Pick(place), face);
        // Each stands a little out of line, as things in a garden do.
        let plot = row([picture.radius(28.0)]).justify_centre().fill_width().max_width(290.0);
        [Node::align_end, Node::align_start, Node::align_centre][place * 7 % 3](plot)
    }
}

impl Screen for MyScene {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let Some(things) = &self.things else { return Scene::loading(t!("my-scene")) };
        let pager = ui.pager(self.page, things.len().div_ceil(ON_A_PAGE), Message::Turn);
        let pager = pager.map(|pager| pager.pad(4.0).flat(Tone::Page, 24.0));
        let say_it = ui.button(icons::LuMessageCircle, t!("say-it"), Message::SayIt).tone(Tone::Primary);
        let footer = row([say_it.min_width(240.0).scan_rank(-1)]).extend(pager).centre().gap(40.0).rigid();
        let body = column([self.land(ui, things).fill_height(), footer]);
        let name = t!("my-scene");
        let page = ui.page_with(&name, t!("my-scene.help"), signpost(&name), [], body);
        page.backdrop(lands::own_place(&ui.display)).step(self.page).menu()
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        past::read(cx, cx.world().player_id(), Message::Read);
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Read(Ok(past)) => {
                let things = belongings::all(&past.review.earned, cx.world());
                let things = Vec::from_iter(things.into_iter().rev().map(|(thing, _)| thing));
                cx.load_media(things.iter().filter_map(Belonging::media).collect(), Message::PicturesRead);
                self.things = Some(things);
                self.on_say_again(cx);
            }
            Message::Read(Err(cause)) => {
                cx.nav().close();
                cx.warn(cause);
            }
            Message::PicturesRead => {}
            Message::Pick(place) => {
                self.dancing = Some((place, Animation::begin(cx.world(), DANCE, 30)));
                self.things.iter().filter_map(|things| things.get(place)).for_each(|thing| thing.speak(cx));
            }
            Message::Turn(page) => self.page = page,
            Message::SayIt => cx.nav().open(SayIt::default().boxed()),
        }
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        cx.voice().remark(t!("my-scene.count", count = self.things.as_ref().map_or(0, Vec::len)));
        true
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        self.dancing?.1.deadline(world)
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        self.dancing.iter_mut().for_each(|(_, dance)| dance.tick(cx.world()));
    }
}

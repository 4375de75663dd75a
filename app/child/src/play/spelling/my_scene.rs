//! The child's own garden or planet, with a thing in it for each sitting that they have finished.

use super::gift::Gift;
use super::past::{self, Past};
use crate::prelude::*;

const DANCE: Duration = Duration::from_millis(1600);
const ON_A_PAGE: usize = 18;
const MOST_ACROSS: usize = 6;

#[derive(Default)]
pub(super) struct MyScene {
    /// `None` until the child's history has been read.
    earned: Option<usize>,
    page: usize,
    dancing: Option<(usize, Animation)>,
    /// It has just been chosen.
    newest: Option<Gift>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Read(Result<Box<Past>, Failure>),
    Pick(usize),
    Turn(usize),
}

/// In even rows. The sky and the ground each keep a row, even with nothing in it.
fn rows_of(places: &[usize]) -> Vec<&[usize]> {
    match places.len().div_ceil(MOST_ACROSS) {
        0 => vec![places],
        rows => places.chunks(places.len().div_ceil(rows)).collect(),
    }
}

impl MyScene {
    pub(super) fn welcoming(gift: Gift) -> Self {
        Self { earned: Some(gift.0 + 1), page: gift.0 / ON_A_PAGE, dancing: None, newest: Some(gift) }
    }

    fn land(&self, ui: &Ui<'_, Message>, earned: usize) -> Node {
        let places = (self.page * ON_A_PAGE..earned).take(ON_A_PAGE);
        let (flying, standing): (Vec<usize>, Vec<usize>) =
            places.partition(|place| Gift(*place).thing(ui).flies);
        let (sky, ground) = (rows_of(&flying), rows_of(&standing));
        let horizon = sky.len() as f32 / (sky.len() + ground.len()) as f32;
        let rows = [sky, ground].concat();
        let side = (420.0 / rows.len() as f32).min(160.0);
        let line = |places: &&[usize]| {
            let names = Vec::from_iter(places.iter().map(|place| Gift(*place).thing(ui).label()));
            let things =
                row(places.iter().map(|place| self.thing(ui, *place, side))).gap(0.0).justify_centre();
            things.align_stretch().fill_height().scan_group(names.join(", "))
        };
        let invitation = (earned == 0).then(|| {
            mascot_says(&ui.display, Mood::Singing, 190.0, large(t!("my-scene.count", count = 0)).bold())
        });
        let sky = if ui.display.look == Look::Space { Tone::Sunken } else { Tone::Sky };
        column([landscape(&ui.display, horizon).covering()])
            .extend(invitation)
            .extend(rows.iter().filter(|_| earned > 0).map(line))
            .gap(0.0)
            .pad(14.0)
            .justify_centre()
            .outlined(sky, 32.0)
    }

    fn thing(&self, ui: &Ui<'_, Message>, place: usize, side: f32) -> Node {
        let thing = Gift(place).thing(ui);
        let share =
            self.dancing.filter(|(dancer, _)| *dancer == place).map_or(0.0, |(_, it)| it.share(ui, 0.0));
        let picture =
            ui.bare_target(thing.label(), Message::Pick(place), row([thing.playing(side, share)]).pad(6.0));
        // Each stands a little out of line, as things in a garden do.
        let plot = row([picture.radius(28.0)]).justify_centre().fill_width().max_width(290.0);
        [Node::align_end, Node::align_start, Node::align_centre][place * 7 % 3](plot)
    }
}

impl Screen for MyScene {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let Some(earned) = self.earned else { return Scene::loading(t!("my-scene")) };
        let done = self.newest.map(|_| {
            let done = ui.close_button();
            done.min_width(240.0).scan_rank(-1).autofocus()
        });
        let pager = ui.pager(self.page, earned.div_ceil(ON_A_PAGE), Message::Turn);
        let footer =
            (done.is_some() || pager.is_some()).then(|| row(pager).extend(done).centre().gap(40.0).rigid());
        let body = column([self.land(ui, earned).fill_height()]).extend(footer);
        ui.page(t!("my-scene"), t!("my-scene.help"), body).step(self.page).menu()
    }

    fn opened(&mut self, cx: &mut Context<'_, Message>) {
        match self.newest {
            Some(Gift(place)) => self.update(Message::Pick(place), cx),
            None => past::read(cx, cx.world().player_id(), Message::Read),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Read(Ok(past)) => {
                let earned = past.review.passes();
                self.earned = Some(earned);
                self.page = earned.saturating_sub(1) / ON_A_PAGE;
                self.on_say_again(cx);
            }
            Message::Read(Err(cause)) => {
                cx.nav().close();
                cx.warn(cause);
            }
            Message::Pick(place) => {
                let thing = Gift(place).thing(cx.world());
                self.dancing = Some((place, Animation::begin(cx.world(), DANCE, 30)));
                cx.voice().chime(thing.sound());
                cx.voice().tell(t!("my-scene.picked", thing = thing.label(), call = thing.call()));
            }
            Message::Turn(page) => self.page = page,
        }
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        cx.voice().remark(t!("my-scene.count", count = self.earned.unwrap_or_default()));
        true
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        self.dancing?.1.deadline(world)
    }

    fn tick(&mut self, cx: &mut Context<'_, Message>) {
        self.dancing.iter_mut().for_each(|(_, dance)| dance.tick(cx.world()));
    }
}

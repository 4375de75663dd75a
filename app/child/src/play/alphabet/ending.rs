//! The grand ending: a rainbow rises, the alphabet marches over it, and fireworks go up round the cup.

use std::f32::consts::PI;

use lessons::activities::alphabet::{Bests, LETTERS};

use super::keys::legend;
use super::time_wording;
use crate::prelude::*;

/// In seconds: when the rainbow is whole, when the last letter lands, and when the last firework fades.
const RAINBOW_ENDS: f32 = 1.2;
const MARCH_ENDS: f32 = 4.0;
const SHOW_ENDS: f32 = 10.0;
const STAGE: (f32, f32) = (1224.0, 740.0);
/// The middle of the rainbow, and the radius on which the letters stand.
const CENTRE: (f32, f32) = (612.0, 600.0);
const LETTER_RADIUS: f32 = 556.0;

pub(super) struct Ending {
    total: String,
    show: Animation,
}

impl Ending {
    pub(super) fn new(bests: &Bests, world: &World) -> Self {
        let show = Animation::begin(world, Duration::from_secs_f32(SHOW_ENDS), 25);
        Self { total: time_wording(bests.total().unwrap_or_default()), show }
    }

    fn congratulation(world: &World) -> String {
        t!("alphabet-champion", name = world.first_name())
    }
}

impl Screen for Ending {
    type Message = ();

    fn scene(&self, ui: &Ui<'_, ()>) -> Scene {
        let age = SHOW_ENDS * self.show.share(ui, 1.0);
        let picture = ui.picture_of(ui.player_id());
        let podium = row([mascot(Mood::Cheering, 190.0), symbol("🏆", 270.0), emoji(picture, 170.0)])
            .centre()
            .align_end()
            .overhanging();
        let medals = (0..6).map(|medal| match age > RAINBOW_ENDS + 0.45 * medal as f32 {
            true => symbol("🥇", 64.0),
            false => Node::default().square(64.0),
        });
        let banner = column([
            lettering(Self::congratulation(ui), 60.0).share(2.0),
            lettering(t!("alphabet-goal.met", total = self.total.as_str()), 28.0).fill(),
        ]);
        let banner = banner.gap(0.0).pad_xy(24.0, 8.0).outlined(Tone::Sun, 36.0);
        let stage = Node::default()
            .overhanging()
            .width(STAGE.0)
            .height(STAGE.1)
            .push(drawing(rainbow(age / RAINBOW_ENDS)).covering().ornament())
            .extend(LETTERS.chars().enumerate().filter_map(|(index, letter)| marcher(index, letter, age)))
            .push(podium.placed(0.2, 0.345, 0.6, 0.37))
            .push(row(medals).centre().overhanging().placed(0.25, 0.725, 0.5, 0.09))
            .push(banner.placed(0.08, 0.825, 0.84, 0.175));
        let controls = row([ui.back_button().autofocus(), space()]).pad_xy(28.0, 20.0).align_start();
        let root = column([stage]).centre().push(controls.placed(0.0, 0.0, 1.0, 0.2));
        Scene::bare(t!("alphabet-ending"), t!("alphabet-ending.help"), root)
            .backdrop(fireworks(age))
            .with_scenery(ui)
            .menu()
    }

    fn update(&mut self, (): (), _: &mut Context<'_, ()>) {}

    fn opened(&mut self, cx: &mut Context<'_, ()>) {
        cx.voice().chime(Chime::GrandEnding);
        cx.voice().say(Self::congratulation(cx.world()));
    }

    fn deadline(&self, world: &World) -> Option<Duration> {
        self.show.deadline(world)
    }

    fn tick(&mut self, cx: &mut Context<'_, ()>) {
        self.show.tick(cx.world());
    }
}

/// `along` runs from 0 at the left foot of the arch to 1 at the right.
fn on_arch(along: f32, radius: f32) -> (f32, f32) {
    let (sine, cosine) = (along * PI).sin_cos();
    (CENTRE.0 - cosine * radius, CENTRE.1 - sine * radius)
}

fn rainbow(grown: f32) -> Drawing {
    let band = |(tone, band): (Tone, u8)| {
        let radius = 500.0 - 27.0 * f32::from(band);
        let points = (0..=64u8).map(|step| on_arch(f32::from(step) / 64.0 * grown.min(1.0), radius));
        Shape::Line { points: points.collect(), width: 24.0, colour: Colour::Edge(tone), dashed: false }
    };
    let tones = [Tone::Berry, Tone::Sun, Tone::Leaf, Tone::Sky, Tone::Plum];
    Drawing { width: STAGE.0, height: STAGE.1, shapes: tones.into_iter().zip(0..).map(band).collect() }
}

/// Each letter pops up in its turn. Once all are there a wave runs along them, and dies away.
fn marcher(index: usize, letter: char, age: f32) -> Option<Node> {
    let along = index as f32 / 25.0;
    let since = age - RAINBOW_ENDS / 2.0 - along * (MARCH_ENDS - RAINBOW_ENDS);
    let side = 60.0 * (0.4 + since * 3.0).min(1.0);
    let swell = ((age - MARCH_ENDS) / (SHOW_ENDS - MARCH_ENDS)).clamp(0.0, 1.0);
    let lift = 14.0 * (swell * PI).sin() * (age * 5.0 - along * 12.0).sin().max(0.0);
    let (x, y) = on_arch(0.02 + along * 0.96, LETTER_RADIUS - 4.0 + lift);
    (since > 0.0).then(|| {
        lettering(legend(letter), 44.0)
            .square(side)
            .outlined(Tone::cycle(index), 18.0)
            .at((x - side / 2.0) / STAGE.0, (y - side / 2.0) / STAGE.1)
            .unread()
    })
}

/// One goes up every 0.7 s, well below the rate at which flashing is a hazard. The last two stay in the sky.
fn fireworks(age: f32) -> Node {
    const PLACES: [(f32, f32); 4] = [(0.0, 0.08), (0.72, 0.0), (0.3, 0.2), (0.42, 0.22)];
    let bursts = (0..10u8).filter_map(|number| {
        let burst_age = (age - RAINBOW_ENDS - 0.7 * f32::from(number)) / 1.8;
        let burst_age = if number < 8 { burst_age } else { burst_age.min(0.6) };
        let (x, y) = PLACES[usize::from(number) % PLACES.len()];
        (0.0..1.0).contains(&burst_age).then(|| confetti(number.into(), burst_age).placed(x, y, 0.28, 0.42))
    });
    Node::default().extend(bursts).unread()
}

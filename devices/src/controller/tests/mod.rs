//! The controller on a small board, with a clock that the test moves.

mod dwelling;
mod pointing;
mod scanning;
mod stepping;
mod switches;

use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use web_time::Instant;

use crate::*;

const ROWS: [&str; 3] = ["abc", "def", "rti"];
const PAD: DeviceId = DeviceId { kind: DeviceKind::Gamepad, number: 1 };
const PEN: DeviceId = DeviceId { kind: DeviceKind::Pen, number: 2 };

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn id(letter: char) -> TargetId {
    TargetId(letter.into())
}

fn lit(letter: char) -> Option<Highlight> {
    Some(Highlight::Target(id(letter)))
}

fn row(number: u64) -> Option<Highlight> {
    Some(Highlight::Group(GroupId(number)))
}

/// Keys of 100 by 100 in a window of 1000 by 1000, with a group for each row.
fn board(rows: &[&str]) -> TargetMap {
    let (mut targets, mut order) = (Vec::new(), Vec::new());
    for (y, letters) in rows.iter().enumerate() {
        let key = |(x, letter)| {
            TargetArea::new(id(letter), Rect::new(x as f32 * 100.0, y as f32 * 100.0, 100.0, 100.0))
        };
        targets.extend(letters.chars().enumerate().map(key));
        order.push(ScanNode::Group(
            GroupId(y as u64),
            letters.chars().map(id).map(ScanNode::Target).collect(),
        ));
    }
    TargetMap::new(Size::new(1000.0, 1000.0), targets, order)
}

struct Bench {
    controller: Controller,
    now: Instant,
    intents: Vec<Intent>,
}

impl Bench {
    fn new(method: Method, adjust: impl FnOnce(&mut AccessSettings)) -> Self {
        let mut settings = AccessSettings { method, ..AccessSettings::default() };
        adjust(&mut settings);
        let now = Instant::now();
        let mut controller = Controller::new(settings, now);
        controller.set_targets(board(&ROWS), now);
        Self { controller, now, intents: Vec::new() }
    }

    /// Ticks at each deadline and at no other time, as the window does.
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += ms(milliseconds);
        while let Some(due) = self.controller.deadline().filter(|&due| due <= self.now) {
            self.intents.extend(self.controller.tick(due));
        }
        self
    }

    fn send(&mut self, device: DeviceId, event: Event) -> &mut Self {
        self.intents.extend(self.controller.input(Input { device, at: self.now, event }));
        self
    }

    fn key(&mut self, name: KeyName, down: bool) -> &mut Self {
        self.send(DeviceId::KEYBOARD, Event::Key(Key { down, ..Key::named(name) }))
    }

    fn tap(&mut self, name: KeyName) -> &mut Self {
        self.key(name, true).key(name, false)
    }

    fn space(&mut self) -> &mut Self {
        self.tap(KeyName::Space)
    }

    fn button(&mut self, name: &str, down: bool) -> &mut Self {
        self.send(PAD, Event::Button { id: name.to_owned(), down })
    }

    fn pad(&mut self, name: &str) -> &mut Self {
        self.button(name, true).button(name, false)
    }

    fn point(&mut self, device: DeviceId, x: f32, y: f32, down: bool) -> &mut Self {
        self.send(device, Event::Pointer { x: x / 1000.0, y: y / 1000.0, down })
    }

    fn hover(&mut self, x: f32, y: f32) -> &mut Self {
        self.point(DeviceId::MOUSE, x, y, false)
    }

    fn click(&mut self, device: DeviceId, x: f32, y: f32) -> &mut Self {
        self.point(device, x, y, true).point(device, x, y, false)
    }

    fn highlight(&self) -> Option<Highlight> {
        self.controller.highlight()
    }

    fn selections(&self) -> impl Iterator<Item = (char, &Selection)> {
        self.intents.iter().filter_map(|intent| match intent {
            Intent::Select { target, selection } => Some((char::from(target.0 as u8), selection)),
            _ => None,
        })
    }

    fn selected(&self) -> String {
        self.selections().map(|(letter, _)| letter).collect()
    }

    fn typed(&self) -> String {
        let text =
            |intent: &Intent| if let Intent::Key(key) = intent { key.text.clone() } else { String::new() };
        self.intents.iter().map(text).collect()
    }
}

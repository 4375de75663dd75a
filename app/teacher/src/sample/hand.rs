//! A simulated child's movements, fed to the real controller on a made-up clock.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use devices::{
    AccessSettings, Controller, DeviceId, Event, GroupId, Highlight, Input, Intent, Key, KeyName, Method,
    Rect, ScanMode, ScanNode, Size, TargetArea, TargetId, TargetMap,
};
use lessons::{Chance, Pick};
use rand::RngExt;
use ui::session::attempts::pick_of;

const KEY_SIDE: f32 = 100.0;
const WINDOW: Size = Size { width: 1400.0, height: 900.0 };
const HOLD: f32 = 0.08;
/// How often a child who has entered the wrong row sees it, and backs out.
const NOTICES_WRONG_ROW: f64 = 0.6;

/// How well a child moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    /// The middle time from a step lighting up to the press, in seconds. The times are log-normal about it.
    pub reaction: f32,
    /// The chance of going wrong in each other way: pressing ahead of the light, stepping past, or bouncing.
    pub stumble: f64,
    /// How far a pointer strays, as a standard deviation in key widths.
    pub scatter: f32,
}

pub struct Hand {
    pub chance: Chance,
    body: Body,
    controller: Controller,
    start: Instant,
    now: Instant,
    rows: Vec<Vec<TargetId>>,
    chosen: Vec<Intent>,
    /// The last press will be followed by another, unmeant.
    will_bounce: bool,
}

/// A key by its row and column.
pub(crate) type Place = (usize, usize);

impl Hand {
    pub(crate) fn new(body: Body, access: AccessSettings, chance: Chance) -> Self {
        let start = Instant::now();
        let controller = Controller::new(access, start);
        Self {
            chance,
            body,
            controller,
            start,
            now: start,
            rows: Vec::new(),
            chosen: Vec::new(),
            will_bounce: false,
        }
    }

    pub(crate) fn access(&self) -> &AccessSettings {
        self.controller.settings()
    }

    pub(crate) fn now(&self) -> Duration {
        self.now - self.start
    }

    /// Lays out rows of so many keys each.
    pub(crate) fn face(&mut self, lengths: impl IntoIterator<Item = usize>) {
        let (mut targets, mut order) = (Vec::new(), Vec::new());
        self.rows.clear();
        for (row, length) in lengths.into_iter().enumerate() {
            let ids: Vec<TargetId> =
                (0..length).map(|column| TargetId((targets.len() + column) as u64)).collect();
            let bounds =
                |column| Rect::new(column as f32 * KEY_SIDE, row as f32 * KEY_SIDE, KEY_SIDE, KEY_SIDE);
            targets.extend(ids.iter().enumerate().map(|(column, &id)| TargetArea::new(id, bounds(column))));
            let keys = ids.iter().copied().map(ScanNode::Target).collect();
            order.push(ScanNode::Group(GroupId(row as u64), keys));
            self.rows.push(ids);
        }
        self.controller.set_targets(TargetMap::new(WINDOW, targets, order), self.now);
        self.controller.restart(self.now);
    }

    /// Tries for one key until some key is chosen, which may be another.
    pub(crate) fn choose(&mut self, wanted: Place) -> (Place, Pick) {
        loop {
            if let Some(Intent::Select { target, selection }) = self.chosen.pop() {
                return (self.place_of(target), pick_of(&selection));
            }
            let bounces = std::mem::take(&mut self.will_bounce);
            match self.access().method {
                _ if bounces => self.bounce(),
                Method::Direct | Method::Dwell => self.point(wanted),
                Method::Step => self.step(wanted),
                Method::Scan => self.scan(wanted),
            }
        }
    }

    pub(crate) fn wait(&mut self, seconds: f32) {
        self.now += Duration::from_secs_f32(seconds.max(0.0));
        let intents = self.controller.tick(self.now);
        self.keep(intents);
    }

    /// Waits for about one reaction time.
    pub(crate) fn react(&mut self) {
        let time = self.body.reaction * (0.22 * self.normal()).exp();
        self.wait(time);
    }

    fn scan(&mut self, (row, column): Place) {
        let wanted = self.rows[row][column];
        let level = self.level();
        let is_wanted = |item: &Highlight| {
            [Highlight::Target(wanted), Highlight::Group(GroupId(row as u64))].contains(item)
        };
        let aim = level.iter().position(is_wanted).unwrap_or_else(|| {
            let back_out = level.len() - 1;
            if self.chance.random_bool(NOTICES_WRONG_ROW) { back_out } else { column.min(back_out) }
        });
        let stumbles = self.chance.random_bool(self.body.stumble);
        if self.access().scan.mode == ScanMode::TwoSwitch {
            for _ in 0..aim + usize::from(stumbles) {
                self.wait(0.5);
                self.press(KeyName::Space);
            }
            self.react();
            return self.press_to_choose(KeyName::Enter);
        }

        let anticipates = stumbles && aim > 0;
        while self.controller.highlight() != Some(level[aim - usize::from(anticipates)]) {
            let Some(next_step) = self.controller.deadline() else { return self.press(KeyName::Space) };
            self.now = self.now.max(next_step);
            self.controller.tick(self.now);
        }
        match self.controller.deadline().filter(|_| anticipates) {
            Some(next_step) => {
                let ahead = 0.02 + 0.12 * self.normal().abs();
                self.wait((next_step - self.now).as_secs_f32() - ahead);
            }
            None => self.react(),
        }
        self.press_to_choose(KeyName::Space);
    }

    /// What the scan is going through now, in order.
    fn level(&self) -> Vec<Highlight> {
        let keys = |keys: &[TargetId]| keys.iter().copied().map(Highlight::Target).collect::<Vec<_>>();
        let inside =
            |row: usize| [keys(&self.rows[row]), vec![Highlight::BackOut(GroupId(row as u64))]].concat();
        let row_or_lone_key = |(row, keys): (usize, &Vec<TargetId>)| match keys[..] {
            [only] => Highlight::Target(only),
            _ => Highlight::Group(GroupId(row as u64)),
        };
        match self.controller.highlight() {
            _ if self.access().scan.pattern == devices::ScanPattern::Linear => keys(&self.rows.concat()),
            Some(Highlight::BackOut(GroupId(row))) => inside(row as usize),
            Some(Highlight::Target(key)) if self.rows[self.place_of(key).0].len() > 1 => {
                inside(self.place_of(key).0)
            }
            _ => self.rows.iter().enumerate().map(row_or_lone_key).collect(),
        }
    }

    fn step(&mut self, (row, column): Place) {
        let lit = match self.controller.highlight() {
            Some(Highlight::Target(key)) => self.place_of(key),
            _ => (0, 0),
        };
        let arrow = match (row.cmp(&lit.0), column.cmp(&lit.1)) {
            (Ordering::Greater, _) => KeyName::ArrowDown,
            (Ordering::Less, _) => KeyName::ArrowUp,
            (_, Ordering::Greater) => KeyName::ArrowRight,
            (_, Ordering::Less) => KeyName::ArrowLeft,
            _ => {
                self.react();
                return self.press_to_choose(KeyName::Enter);
            }
        };
        self.wait(0.35);
        self.press(arrow);
    }

    fn point(&mut self, (row, column): Place) {
        let Some(bounds) = self.controller.targets().bounds(self.rows[row][column]) else { return };
        let (centre, stray) = (bounds.centre(), self.body.scatter * KEY_SIDE);
        let x = (centre.x + stray * self.normal()) / WINDOW.width;
        let y = (centre.y + stray * self.normal()) / WINDOW.height;
        self.send(DeviceId::MOUSE, Event::PointerLeft);
        self.react();
        self.react();
        let touches = self.access().method == Method::Direct;
        self.send(DeviceId::MOUSE, Event::Pointer { x, y, down: touches });
        self.wait(if touches { HOLD } else { self.access().dwell.time.as_secs_f32() + HOLD });
        self.send(DeviceId::MOUSE, Event::Pointer { x, y, down: false });
    }

    /// The ignore-repeat time swallows the quicker of these.
    fn bounce(&mut self) {
        let gap = self.chance.random_range(0.05..0.4);
        self.wait(gap);
        let one_switch =
            self.access().method == Method::Scan && self.access().scan.mode != ScanMode::TwoSwitch;
        self.press(if one_switch { KeyName::Space } else { KeyName::Enter });
    }

    fn press_to_choose(&mut self, switch: KeyName) {
        self.press(switch);
        self.will_bounce = self.chance.random_bool(self.body.stumble);
    }

    fn press(&mut self, name: KeyName) {
        self.send(DeviceId::KEYBOARD, Event::Key(Key::named(name)));
        self.wait(HOLD);
        self.send(DeviceId::KEYBOARD, Event::Key(Key::named(name).released()));
    }

    fn send(&mut self, device: DeviceId, event: Event) {
        let intents = self.controller.input(Input { device, at: self.now, event });
        self.keep(intents);
    }

    fn keep(&mut self, intents: Vec<Intent>) {
        self.chosen.extend(intents.into_iter().filter(|intent| matches!(intent, Intent::Select { .. })));
    }

    fn place_of(&self, key: TargetId) -> Place {
        let within =
            |(row, keys): (usize, &Vec<TargetId>)| Some((row, keys.iter().position(|&other| other == key)?));
        self.rows.iter().enumerate().find_map(within).unwrap_or_default()
    }

    /// A standard normal value, by the Box-Muller transform.
    fn normal(&mut self) -> f32 {
        let (radius, angle) = (self.chance.random_range(f32::EPSILON..1.0), self.chance.random::<f32>());
        (-2.0 * radius.ln()).sqrt() * (std::f32::consts::TAU * angle).cos()
    }
}

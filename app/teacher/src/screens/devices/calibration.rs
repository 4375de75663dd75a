//! Lines a pen up with the screen, by touching five targets.

use devices::{Calibration, DeviceId, DeviceKind, Event, Input, Point};

use crate::prelude::*;

/// As shares of the window. The last checks the other four.
const TARGETS: [Point; 5] = [
    Point::new(0.1, 0.15),
    Point::new(0.9, 0.15),
    Point::new(0.9, 0.85),
    Point::new(0.1, 0.85),
    Point::new(0.5, 0.5),
];
/// A touch this near the last one is a bounce, since the targets are far apart.
const SAME_PLACE: f32 = 0.05;

/// Opened for a child, it is shown as their lessons are, in fullscreen or not.
#[derive(Default)]
pub(super) struct Calibrating<const FOR_CHILD: bool> {
    /// Until one is named, the first to touch.
    pen: Option<DeviceId>,
    touches: Vec<Point>,
    /// Every place reported during the touch under way. Their mean is steadier than any one of them.
    trace: Vec<Point>,
    failure: Option<String>,
    /// The pen's own tap opened this screen or began it again, and has not lifted yet.
    is_still_tapping: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Again;

fn can_point(device: DeviceId) -> bool {
    matches!(device.kind, DeviceKind::Pen | DeviceKind::Plugin)
}

fn has_pen(world: &World) -> bool {
    world.hardware.devices.connected().any(|(device, _)| can_point(device))
}

impl<const FOR_CHILD: bool> Calibrating<FOR_CHILD> {
    pub(super) fn of(pen: DeviceId) -> Self {
        Self { pen: Some(pen), ..Self::default() }
    }

    fn words(&self, has_pen: bool) -> String {
        match self.touches.len() {
            done if done == TARGETS.len() => t!("calibrate.done"),
            _ if !has_pen => t!("calibrate.no-pen"),
            done => t!("calibrate.touch", number = done + 1, of = TARGETS.len()),
        }
    }

    fn lift(&mut self, pen: DeviceId, cx: &mut Context<'_, Again>) {
        let trace = std::mem::take(&mut self.trace);
        let mean = |of: fn(&Point) -> f32| trace.iter().map(of).sum::<f32>() / trace.len() as f32;
        let touch = Point::new(mean(|point| point.x), mean(|point| point.y));
        if self.touches.last().is_some_and(|last| last.distance(touch) < SAME_PLACE) {
            return;
        }
        self.failure = None;
        self.touches.push(touch);
        cx.voice().chime(Chime::LetterPlaced);
        if self.touches.len() < TARGETS.len() {
            return;
        }
        let pairs: Vec<(Point, Point)> = self.touches.iter().copied().zip(TARGETS).collect();
        match (Calibration::fit(&pairs), cx.world().hardware.devices.name(pen).map(str::to_owned)) {
            (Ok(calibration), Some(name)) => cx.computer().calibrate(&name, Some(calibration)),
            (fitted, _) => {
                self.failure = fitted.err().map(|reason| t!("calibrate.failed", reason = reason.to_string()));
                self.touches.clear();
            }
        }
        self.shown(cx);
    }
}

fn target(at: Point) -> Node {
    let disc = |colour, side: f32, inside: Option<Node>| {
        row(inside).centre().square(side).surface(Surface::Patch(colour), side)
    };
    let (bold, pale) = (Colour::Bold(Tone::Berry), Colour::Pale(Tone::Card));
    let rings = [(Colour::Ink, 14.0), (pale, 44.0), (bold, 72.0), (pale, 96.0), (bold, 120.0)];
    let bullseye = rings.into_iter().fold(None, |inside, (colour, side)| Some(disc(colour, side, inside)));
    row(bullseye).centre().placed(at.x - 0.1, at.y - 0.14, 0.2, 0.28).read_as(t!("calibrate.target"))
}

impl<const FOR_CHILD: bool> Screen for Calibrating<FOR_CHILD> {
    type Message = Again;
    const AUDIENCE: Audience = if FOR_CHILD { Audience::Child } else { Audience::Teacher };

    fn scene(&self, ui: &Ui<'_, Again>) -> Scene {
        let has_pen = has_pen(ui);
        let words = large(self.words(has_pen)).centred().role(Role::Status);
        let Some(&next) = TARGETS.get(self.touches.len()).filter(|_| has_pen) else {
            let again = has_pen.then(|| ui.button(icons::LuRotateCw, t!("calibrate.again"), Again));
            let buttons = row([ui.command(icons::LuCheck, t!("done"), Command::Back).tone(Tone::Primary)])
                .extend(again);
            let mood = if has_pen { Mood::Cheering } else { Mood::Calm };
            let body = column([mascot(mood, 180.0).shrinkable(), words.max_width(820.0), buttons.gap(20.0)]);
            let body = body.centre().gap(24.0).pad(20.0);
            return ui.page(t!("calibrate"), t!("calibrate.help"), body).step("resting");
        };
        let advice = column([row([ui.back_button(), ui.help_button()]).gap(16.0).centre(), words])
            .extend(self.failure.as_ref().map(problem))
            .gap(16.0)
            .align_centre();
        let root = column([advice.placed(0.2, 0.03, 0.6, 0.4), target(next)]);
        Scene::bare(t!("calibrate"), t!("calibrate.help"), root).step(self.touches.len())
    }

    fn update(&mut self, _: Again, cx: &mut Context<'_, Again>) {
        self.touches.clear();
        self.shown(cx);
    }

    fn shown(&mut self, cx: &mut Context<'_, Again>) {
        self.is_still_tapping = cx.world().hardware.is_pen_down;
        if FOR_CHILD {
            let words = self.words(has_pen(cx.world()));
            cx.voice().prompt(words);
        }
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context<'_, Again>) -> bool {
        let is_its_pen = can_point(input.device) && self.pen.is_none_or(|pen| pen == input.device);
        if self.touches.len() == TARGETS.len() || !is_its_pen {
            return false;
        }
        match input.event {
            Event::Pointer { down, .. } if self.is_still_tapping => {
                self.is_still_tapping = down;
                return false;
            }
            Event::Pointer { x, y, down: true } => {
                self.pen = Some(input.device);
                self.trace.push(Point::new(x, y));
            }
            Event::Pointer { .. } if !self.trace.is_empty() => self.lift(input.device, cx),
            Event::Disconnected => {
                *self = Self::default();
                return false;
            }
            _ => return false,
        }
        true
    }
}

//! Scrolling a page by dragging it, and telling a finger's tap from its swipe.

use devices::{DeviceKind, Event, Input, PointerPhase, Selection};

use super::Session;
use crate::scene::Id;

/// A finger that slides further than this up or down, in pixels, is scrolling. It allows for an unsteady hand.
const SWIPE: f32 = 32.0;

#[derive(Default)]
pub(super) struct Swiping {
    is_a_finger: bool,
    /// How far down the window the pointer took hold, or last moved the page.
    height: f32,
    grip: Option<Grip>,
}

enum Grip {
    Page,
    /// The choice waits for the lift, since the finger may yet swipe.
    Control(Id, Selection),
}

impl Swiping {
    pub(super) fn note(&mut self, input: &Input) {
        if matches!(input.event, Event::Pointer { .. } | Event::Stick { .. }) {
            self.is_a_finger = input.device.kind == DeviceKind::Touch;
        }
    }
}

impl Session {
    /// A finger that has just landed on a page that scrolls chooses only when it lifts.
    pub(super) fn select_unless_swiping(&mut self, target: Id, selection: Selection) {
        let frame = &self.shown.frame;
        let scroller = frame.item(target).and_then(|item| item.scroller);
        let scrolls = scroller.is_some_and(|scroller| frame.scroll_range(scroller) > 0.0);
        if scrolls && self.swiping.is_a_finger && self.pointing.pressed == Some(target) {
            self.swiping.grip = Some(Grip::Control(target, selection));
        } else {
            self.select_and_pace(target, selection);
        }
    }

    pub(super) fn swipe(&mut self, phase: PointerPhase, height: f32, is_on_nothing: bool) {
        let travel = self.swiping.height - height;
        match (phase, self.swiping.grip.take()) {
            (PointerPhase::Press, _) => {
                self.swiping.height = height;
                self.swiping.grip = is_on_nothing.then_some(Grip::Page);
            }
            (PointerPhase::Move, grip @ Some(Grip::Control(..))) if travel.abs() <= SWIPE => {
                self.swiping.grip = grip
            }
            (PointerPhase::Move, Some(_)) => {
                self.pointing.pressed = None;
                self.swiping.height = height;
                self.swiping.grip = Some(Grip::Page);
                self.wheel(travel);
            }
            (PointerPhase::Release, Some(Grip::Control(target, selection))) => {
                self.select_and_pace(target, selection)
            }
            _ => {}
        }
    }
}

//! What a pointer does besides selecting: dragging, scrolling and placing the caret.

use devices::{Action, Control, DeviceKind, Event, Input, KeyName, PointerPhase, TargetId};

use super::{Call, Pointer, Session};
use crate::render::Point;
use crate::scene::Id;

/// A mouse must travel this share of the window to count as moved, since a switch may be wired into it.
const DELIBERATE_MOVE: f32 = 0.02;

#[derive(Default)]
pub(super) struct Pointing {
    pub pressed: Option<Id>,
    /// The scroller whose bar is held, and how far down its thumb.
    held_bar: Option<(Id, f32)>,
    mouse_rest: Option<Point>,
}

impl Session {
    /// Says whether the event is used up, and so must not select too.
    pub(super) fn pointer(
        &mut self,
        phase: PointerPhase,
        position: devices::Point,
        target: Option<TargetId>,
    ) -> bool {
        let (point, target) = (Point::new(position.x, position.y), target.map(|target| Id(target.0)));
        if self.drag_scroll_bar(phase, point) {
            return true;
        }
        if phase == PointerPhase::Press && target.is_none() {
            self.close_menu();
        }
        match phase {
            PointerPhase::Press => {
                self.pointing.pressed = target;
                self.stop_tune();
            }
            PointerPhase::Release | PointerPhase::Cancel => self.pointing.pressed = None,
            PointerPhase::Move => {}
        }
        let frame = &self.shown.frame;
        let field = self.pointing.pressed.filter(|id| frame.field(*id).is_some());
        if field.is_some() {
            self.move_focus(field, true);
            self.move_caret_to_point(point, phase == PointerPhase::Move);
            return true;
        }
        let within = target.and_then(|id| frame.item(id)).map_or((0.0, 0.0), |item| {
            ((point.x - item.bounds.x) / item.bounds.width, (point.y - item.bounds.y) / item.bounds.height)
        });
        let is_taken = self.call(Call::Pointer(Pointer { phase, target, within }));
        self.swipe(phase, point.y, target.is_none());
        is_taken
    }

    pub(super) fn wheel(&mut self, pixels: f32) {
        self.close_menu();
        let frame = &mut self.shown.frame;
        let scrollable: Vec<usize> =
            frame.scrollers().filter(|scroller| frame.scroll_range(*scroller) > 0.0).collect();
        let mouse =
            self.pointing.mouse_rest.map(|at| Point::new(at.x * self.size.width, at.y * self.size.height));
        let under_mouse =
            scrollable.iter().find(|at| mouse.is_some_and(|mouse| frame.items[**at].bounds.contains(mouse)));
        if let Some(&scroller) = under_mouse.or(scrollable.last()) {
            frame.scroll_to(scroller, frame.scroll_offset(scroller) + pixels);
            self.scrolled();
        }
    }

    /// Tab, an arrow that is no switch, or a real move of the mouse.
    pub(super) fn is_an_adults(&mut self, input: &Input) -> bool {
        match &input.event {
            Event::Key(key) if key.down => {
                use KeyName::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Tab};
                let action =
                    self.world.access.bindings.action_of(&Control::new(DeviceKind::Keyboard, &key.code));
                matches!(key.name, Tab | ArrowUp | ArrowDown | ArrowLeft | ArrowRight)
                    && !matches!(action, Some(Action::Switch1 | Action::Switch2))
            }
            Event::Pointer { x, y, .. } if input.device.kind == DeviceKind::Mouse => {
                let here = Point::new(*x, *y);
                let moved = self.pointing.mouse_rest.get_or_insert(here).distance(here) > DELIBERATE_MOVE;
                if moved {
                    self.pointing.mouse_rest = Some(here);
                }
                moved
            }
            _ => false,
        }
    }

    fn drag_scroll_bar(&mut self, phase: PointerPhase, point: Point) -> bool {
        let frame = &mut self.shown.frame;
        if phase == PointerPhase::Press {
            self.pointing.held_bar = frame.scrollers().find_map(|scroller| {
                let (_, thumb) =
                    frame.scroll_bar(scroller).filter(|(track, _)| track.expand(6.0).contains(point))?;
                let grip = point.y - thumb.y;
                let grip = if (0.0..thumb.height).contains(&grip) { grip } else { thumb.height / 2.0 };
                Some((frame.items[scroller].id, grip))
            });
        }
        let Some((id, grip)) = self.pointing.held_bar else { return false };
        if let Some((scroller, (track, thumb))) =
            frame.find(id).and_then(|at| Some((at, frame.scroll_bar(at)?)))
        {
            let share = (point.y - grip - track.y) / (track.height - thumb.height).max(1.0);
            frame.scroll_to(scroller, share * frame.scroll_range(scroller));
            self.scrolled();
        }
        self.pointing.held_bar.take_if(|_| matches!(phase, PointerPhase::Release | PointerPhase::Cancel));
        true
    }
}

//! A pen read through hidapi also moves the system's pointer, so each tap arrives twice, in either order.

use std::time::Duration;

use web_time::Instant;

use crate::{DeviceKind, Event, Input, Point};

/// The two reports of one movement come closer together than this.
const ECHO: Duration = Duration::from_millis(250);
/// The window's report is stamped only when it is read, so it can be this late behind a slow repaint. It is
/// then known by being in the same place, to within a share of the window.
const LATE_ECHO: Duration = Duration::from_millis(1500);
const SAME_PLACE: f32 = 0.02;

/// One of the two ways in which a tap arrives.
#[derive(Debug, Default)]
struct Route {
    down: bool,
    /// The press under way is the second report of a tap, and is dropped until it lifts.
    muted: bool,
    pressed: Option<(Instant, Point)>,
    moved: Option<Instant>,
}

#[derive(Debug, Default)]
pub(crate) struct EchoFilter {
    pen: Route,
    window: Route,
    /// The system's pointer followed the pen's last tap.
    followed: bool,
}

impl EchoFilter {
    /// Whether to act on `input`. `pen_is_mapped` says that the pen's own coordinates match the window's;
    /// when they do not, the system knows better where a touch screen was touched.
    pub(crate) fn admit(&mut self, input: &Input, pen_is_mapped: bool) -> bool {
        let is_pen = input.device.kind == DeviceKind::Pen;
        let (route, other) = match input.device.kind {
            DeviceKind::Pen => (&mut self.pen, &mut self.window),
            DeviceKind::Mouse | DeviceKind::Touch => (&mut self.window, &mut self.pen),
            _ if input.event == Event::FocusLost => (&mut self.window, &mut self.pen),
            _ => return true,
        };
        let recent =
            |then: Option<Instant>| then.is_some_and(|then| input.at.saturating_duration_since(then) < ECHO);
        let pen_leads = pen_is_mapped || !self.followed;
        let other_is_busy = (other.down && !other.muted) || recent(other.moved);
        let gives_way = if is_pen { !pen_leads } else { pen_leads && other_is_busy };
        let (place, down) = match input.event {
            Event::Pointer { x, y, down } => (Point::new(x, y), down),
            Event::PointerLeft => return !gives_way,
            Event::Disconnected | Event::FocusLost => {
                *route = Route::default();
                return true;
            }
            _ => return true,
        };
        route.moved = Some(input.at);
        let was_down = route.down;
        route.down = down;
        if down && !was_down {
            let is_twin = other.pressed.is_some_and(|(then, there)| {
                input.at < then + if there.distance(place) < SAME_PLACE { LATE_ECHO } else { ECHO }
            });
            route.muted = if is_twin { !other.muted } else { gives_way };
            route.pressed = (!is_twin).then_some((input.at, place));
            if is_twin {
                other.pressed = None;
            }
            // Decided anew at each tap of the pen, or one chance click of the mouse would mute the pen for good.
            if is_twin || is_pen {
                self.followed = is_twin;
            }
            return !route.muted;
        }
        if was_down { !route.muted } else { !gives_way }
    }
}

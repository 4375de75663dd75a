//! An illustrated scene that can be played: a land, a game or a child's own place.
//!
//! It is one SVG file on a sheet of 1280 by 800. Each top-level group is a layer with an id, and the first is the
//! scenery. A layer can only be shown, hidden or slid, so it is turned into pixels once:
//!
//! - `data-show="0-3 5.5-"` gives the times at which it is shown.
//! - `data-move="2 -300 -80; 2.7 0 0 120"` gives keys of a time, an offset and the height of any hop on the way there.
//!
//! Everything is at rest at whole times. The root may have `data-poster`, a time and the part of the sheet that stands
//! for the whole, and `data-stones`, points along a way through the scene.

use std::ops::Range;
use std::sync::OnceLock;

use lessons::bundled::Bundled;
use resvg::usvg::roxmltree;

use super::{Art, Content, Node};
use crate::render::{Point, Rect};

pub const SHEET: Rect = Rect { x: 0.0, y: 0.0, width: 1280.0, height: 800.0 };

/// It is not read until it is first shown.
pub struct Artwork {
    pub(crate) source: Bundled<str>,
    timeline: OnceLock<Timeline>,
}

/// An artwork at one moment. Its `view` is zoomed to cover the node, and the node's children are placed on the sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub artwork: &'static Artwork,
    pub time: f32,
    /// What it shows up to this time is made ready, so that no frame waits for it.
    pub until: f32,
    pub view: Rect,
}

#[derive(Default)]
struct Timeline {
    layers: Vec<Layer>,
    poster: Vec<f32>,
    stones: Vec<f32>,
}

pub(crate) struct Layer {
    pub id: String,
    shown: Vec<Range<f32>>,
    keys: Vec<Key>,
}

#[derive(Clone, Copy, Default)]
struct Key {
    time: f32,
    offset: Point,
    hop: f32,
}

impl Artwork {
    pub const fn new(source: Bundled<str>) -> Self {
        Self { source, timeline: OnceLock::new() }
    }

    pub fn at(&'static self, time: f32) -> Moment {
        Moment { artwork: self, time, until: time, view: SHEET }
    }

    pub fn poster(&'static self) -> Moment {
        match self.timeline().poster[..] {
            [time, x, y, width, height] => self.at(time).showing(Rect { x, y, width, height }),
            _ => self.at(0.0),
        }
    }

    /// As shares of the sheet.
    pub fn stones(&self) -> impl Iterator<Item = (f32, f32)> {
        self.timeline().stones.as_chunks().0.iter().map(|[x, y]| (x / SHEET.width, y / SHEET.height))
    }

    pub(crate) fn layers(&self) -> &[Layer] {
        &self.timeline().layers
    }

    fn timeline(&self) -> &Timeline {
        self.timeline.get_or_init(|| Timeline::read(self.source.text()).unwrap_or_default())
    }
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl std::fmt::Debug for Artwork {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Artwork")
    }
}

impl Moment {
    pub fn until(self, until: f32) -> Self {
        Self { until, ..self }
    }

    pub fn showing(self, view: Rect) -> Self {
        Self { view, ..self }
    }

    pub fn node(self) -> Node {
        Node { content: Content::Art(Art::Artwork(self)), ..Node::default() }.overhanging()
    }

    /// Where the whole sheet lies, when the view covers `bounds`.
    pub(crate) fn sheet_over(&self, bounds: Rect) -> Rect {
        let zoom = (bounds.width / self.view.width).max(bounds.height / self.view.height);
        let x = bounds.center_x() - self.view.center_x() * zoom;
        let y = bounds.center_y() - self.view.center_y() * zoom;
        Rect { x, y, width: SHEET.width * zoom, height: SHEET.height * zoom }
    }
}

impl Timeline {
    fn read(source: &str) -> Option<Self> {
        let document = roxmltree::Document::parse(source).ok()?;
        let root = document.root_element();
        Some(Self {
            layers: root.children().filter(|child| child.has_tag_name("g")).map(Layer::read).collect(),
            poster: numbers(root.attribute("data-poster").unwrap_or_default()),
            stones: numbers(root.attribute("data-stones").unwrap_or_default()),
        })
    }
}

fn numbers(text: &str) -> Vec<f32> {
    text.split([' ', ',', '\n']).filter_map(|number| number.parse().ok()).collect()
}

impl Layer {
    fn read(group: roxmltree::Node) -> Self {
        let span = |span: &str| {
            let (from, to) = span.split_once('-')?;
            Some(from.parse().ok()?..to.parse().unwrap_or(f32::INFINITY))
        };
        let key = |key: &str| match numbers(key)[..] {
            [time, x, y] => Some(Key { time, offset: Point::new(x, y), hop: 0.0 }),
            [time, x, y, hop] => Some(Key { time, offset: Point::new(x, y), hop }),
            _ => None,
        };
        Self {
            id: group.attribute("id").unwrap_or_default().to_owned(),
            shown: group.attribute("data-show").unwrap_or("0-").split_whitespace().filter_map(span).collect(),
            keys: group.attribute("data-move").unwrap_or_default().split(';').filter_map(key).collect(),
        }
    }

    pub(crate) fn is_shown_between(&self, from: f32, until: f32) -> bool {
        self.shown.iter().any(|span| span.start <= until && from < span.end)
    }

    pub(crate) fn offset_at(&self, time: f32) -> Point {
        let (passed, coming) = self.keys.split_at(self.keys.partition_point(|key| key.time <= time));
        let (Some(from), Some(to)) = (passed.last(), coming.first()) else {
            return passed.last().or(coming.first()).map_or(Point::ORIGIN, |key| key.offset);
        };
        let share = (time - from.time) / (to.time - from.time);
        let eased = from.offset + (to.offset - from.offset) * (share * share * (3.0 - 2.0 * share));
        Point::new(eased.x, eased.y - 4.0 * to.hop * share * (1.0 - share))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static BALL: Artwork = Artwork::new(Bundled::new(
        "ball",
        Some(
            "<svg xmlns='http://www.w3.org/2000/svg'><defs/><g id='back'/>\
         <g id='ball' data-show='1-2 3.5-' data-move='1 -100 0; 2 0 0 40'/></svg>",
        ),
    ));

    #[test]
    fn a_layer_is_shown_and_moved_as_its_attributes_say() {
        let [back, ball] = BALL.layers() else { panic!() };
        assert!(back.is_shown_between(9.0, 9.0));
        assert_eq!([0.9, 1.0, 2.0, 11.0].map(|at| ball.is_shown_between(at, at)), [false, true, false, true]);
        assert!(ball.is_shown_between(3.0, 4.0));
        let places = [(-100.0, 0.0), (-50.0, -40.0), (0.0, 0.0)].map(|(x, y)| Point::new(x, y));
        assert_eq!([0.0, 1.5, 7.0].map(|time| ball.offset_at(time)), places);
    }
}

//! Turns the layers of the artworks on the screen into pixels, and forgets them when they leave it.

use std::collections::HashMap;

use canvas::Bitmap;
use resvg::{tiny_skia, usvg};

use super::pictures::{OnTwoCores, map_on_two_cores, straight_pixels};
use super::{Point, Rect};
use crate::scene::{Id, Moment, SHEET};

/// How much of its light an artwork keeps in the dark theme, out of 256.
const DIMMED: u16 = 150;

/// Where an artwork is shown, in the screen's own pixels.
#[derive(Clone, Copy)]
pub(super) struct Showing {
    pub moment: Moment,
    pub bounds: Rect,
    pub radius: f32,
    pub is_dim: bool,
}

/// A layer's pixels, and its corner within the showing when it has not moved. One that draws nothing has none.
type Sprite = Option<(Bitmap, Point)>;

struct Drawn {
    tree: Option<usvg::Tree>,
    sprites: HashMap<usize, Sprite>,
}

#[derive(Default)]
pub(super) struct Artworks {
    this_frame: HashMap<Id, Drawn>,
    last_frame: HashMap<Id, Drawn>,
}

impl Artworks {
    /// The layers that can be seen, from the back, each with its corner on the screen.
    pub(super) fn layers(&mut self, showing: Showing, on_two_cores: OnTwoCores) -> Vec<(Bitmap, Point)> {
        let Moment { artwork, time, until, .. } = showing.moment;
        let (key, layers) = (showing.key(), artwork.layers());
        let drawn = self.last_frame.remove(&key).or_else(|| self.this_frame.remove(&key));
        let mut drawn = drawn.unwrap_or_else(|| Drawn {
            tree: usvg::Tree::from_str(artwork.source.text(), &usvg::Options::default()).ok(),
            sprites: HashMap::new(),
        });
        let is_wanted = |index: &usize| layers[*index].is_shown_between(time, until);
        drawn.sprites.retain(|index, _| is_wanted(index));
        let missing =
            (0..layers.len()).filter(|index| is_wanted(index) && !drawn.sprites.contains_key(index));
        let draw = |index: usize| {
            let layer = drawn.tree.as_ref().and_then(|tree| tree.node_by_id(&layers[index].id));
            (index, layer.and_then(|layer| showing.sprite(layer, index == 0)))
        };
        let made = map_on_two_cores(missing.collect(), draw, on_two_cores);
        drawn.sprites.extend(made);

        let shown = layers.iter().enumerate().filter(|(_, layer)| layer.is_shown_between(time, time));
        let placed = shown.filter_map(|(index, layer)| {
            let (bitmap, corner) = drawn.sprites.get(&index)?.clone()?;
            let moved = (layer.offset_at(time) - Point::ORIGIN) * showing.zoom();
            Some((bitmap, corner + moved + (showing.bounds.position() - Point::ORIGIN)))
        });
        let placed = placed.collect();
        self.this_frame.insert(key, drawn);
        placed
    }

    pub(super) fn end_frame(&mut self) {
        self.last_frame = std::mem::take(&mut self.this_frame);
    }
}

impl Showing {
    fn key(&self) -> Id {
        let Rect { x, y, width, .. } = self.sheet();
        let measures = [x, y, width, self.bounds.width, self.bounds.height, self.radius].map(f32::to_bits);
        Id::of((self.moment.artwork.source.name, measures, self.is_dim))
    }

    fn sheet(&self) -> Rect {
        self.moment.sheet_over(Rect::with_size(self.bounds.size()))
    }

    fn zoom(&self) -> f32 {
        self.sheet().width / SHEET.width
    }

    fn sprite(&self, layer: &usvg::Node, is_scenery: bool) -> Sprite {
        let (sheet, zoom, extent) = (self.sheet(), self.zoom(), layer.abs_layer_bounding_box()?);
        let (left, top) = (sheet.x + extent.x() * zoom, sheet.y + extent.y() * zoom);
        let (width, height) = (extent.width() * zoom + 2.0, extent.height() * zoom + 2.0);
        let area = match is_scenery {
            true => Rect::with_size(self.bounds.size()),
            false => Rect { x: left.floor(), y: top.floor(), width, height },
        };
        let (width, height) = (area.width.round() as u32, area.height.round() as u32);
        let mut pixmap = tiny_skia::Pixmap::new(width, height)?;
        let transform = tiny_skia::Transform::from_row(zoom, 0.0, 0.0, zoom, left - area.x, top - area.y);
        resvg::render_node(layer, transform, &mut pixmap.as_mut())?;
        let mut pixels = straight_pixels(pixmap);
        if self.is_dim {
            for channel in pixels.chunks_exact_mut(4).flat_map(|pixel| &mut pixel[..3]) {
                *channel = (u16::from(*channel) * DIMMED / 256) as u8;
            }
        }
        if is_scenery {
            round_corners(&mut pixels, width as usize, height as usize, self.radius);
        }
        Some((Bitmap::coloured(width, height, pixels), area.position()))
    }
}

fn round_corners(pixels: &mut [u8], width: usize, height: usize, radius: f32) {
    let reach = (radius as usize).min(width / 2).min(height / 2);
    for (across, down) in (0..reach).flat_map(|across| (0..reach).map(move |down| (across, down))) {
        let from_centre = (radius - across as f32 - 0.5).hypot(radius - down as f32 - 0.5);
        let opacity = ((radius - from_centre + 0.5).clamp(0.0, 1.0) * 255.0) as u8;
        for row in [down, height - 1 - down] {
            for column in [across, width - 1 - across] {
                pixels[(row * width + column) * 4 + 3] = opacity;
            }
        }
    }
}

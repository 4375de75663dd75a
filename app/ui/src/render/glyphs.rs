//! Turns shaped text into small images, and remembers the recent ones.
//!
//! They are not hinted, which changes little at our sizes and would be most of the cost of a new screen.

use std::sync::PoisonError;

use canvas::Bitmap;
use iced_graphics::text::cosmic_text::{CacheKey, CacheKeyFlags, Placement, SwashCache, SwashContent};
use iced_graphics::text::{Paragraph, font_system};

use super::Point;
use super::brush::Placed;
use super::recent::Recent;
use crate::scene::Rgb;

const REMEMBERED_PIXELS: u32 = 200_000;

type Drawn = Option<(Bitmap, Placement)>;

pub(super) struct Glyphs {
    scaler: SwashCache,
    drawn: Recent<CacheKey, Drawn>,
}

impl Default for Glyphs {
    fn default() -> Self {
        Self { scaler: SwashCache::new(), drawn: Recent::default() }
    }
}

impl Glyphs {
    /// Each glyph that has ink, and its place when the paragraph starts at `corner`.
    pub(super) fn of(
        &mut self,
        paragraph: &Paragraph,
        corner: Point,
        ink: Rgb,
        pixel_ratio: f32,
    ) -> Vec<Placed> {
        let mut placed = Vec::new();
        for run in paragraph.buffer().layout_runs() {
            let baseline = (run.line_y * pixel_ratio).round() as i32;
            for glyph in run.glyphs {
                let mut pen = glyph.physical((corner.x * pixel_ratio, corner.y * pixel_ratio), pixel_ratio);
                pen.cache_key.flags.insert(CacheKeyFlags::DISABLE_HINTING);
                let Some((bitmap, place)) = self.remembered(pen.cache_key) else { continue };
                placed.push((bitmap, pen.x + place.left, pen.y + baseline - place.top, ink));
            }
        }
        placed
    }

    fn remembered(&mut self, key: CacheKey) -> Drawn {
        let pixels = |drawn: &Drawn| drawn.as_ref().map_or(1, |(_, place)| place.width * place.height);
        self.drawn.get_or(key, || draw(&mut self.scaler, key), pixels)
    }

    pub(super) fn end_frame(&mut self) {
        self.drawn.forget_unused(REMEMBERED_PIXELS);
    }
}

fn draw(scaler: &mut SwashCache, key: CacheKey) -> Drawn {
    let mut fonts = font_system().write().unwrap_or_else(PoisonError::into_inner);
    let image = scaler.get_image_uncached(fonts.raw(), key)?;
    let make = match image.content {
        SwashContent::Mask => Bitmap::stencil,
        SwashContent::Color => Bitmap::coloured,
        SwashContent::SubpixelMask => return None,
    };
    let place = image.placement;
    (!image.data.is_empty()).then(|| (make(place.width, place.height, image.data), place))
}

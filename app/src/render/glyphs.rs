//! Turns shaped text into small images, and remembers the recent ones.
//!
//! iced's own text drawing always hints, which changes little at our sizes and is most of the cost of a new screen. It
//! also takes two texts of one size for the same, and leaves accents above the line unrepainted.

use std::sync::PoisonError;

use iced::Vector;
use iced::advanced::graphics::text::cosmic_text::{
    CacheKey, CacheKeyFlags, Placement, SwashCache, SwashContent,
};
use iced::advanced::graphics::text::{Paragraph, font_system};
use iced::advanced::image::Handle;

use super::recent::Recent;
use super::{Point, Rect, Size};
use crate::scene::Rgb;

const REMEMBERED_PIXELS: u32 = 200_000;

type Drawn = Option<(Handle, Placement)>;

pub(super) struct Glyphs {
    scaler: SwashCache,
    drawn: Recent<(CacheKey, [u8; 3]), Drawn>,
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
    ) -> Vec<(Handle, Rect)> {
        let mut placed = Vec::new();
        for run in paragraph.buffer().layout_runs() {
            let baseline = (run.line_y * pixel_ratio).round();
            for glyph in run.glyphs {
                let mut pen = glyph.physical((corner.x * pixel_ratio, corner.y * pixel_ratio), pixel_ratio);
                pen.cache_key.flags.insert(CacheKeyFlags::DISABLE_HINTING);
                let Some((handle, place)) = self.remembered(pen.cache_key, ink.channels()) else { continue };
                let size = Size::new(place.width as f32, place.height as f32);
                let bounds = Rect::new(Point::new(pen.x as f32, pen.y as f32), size)
                    + Vector::new(place.left as f32, baseline - place.top as f32);
                placed.push((handle, bounds * (1.0 / pixel_ratio)));
            }
        }
        placed
    }

    fn remembered(&mut self, key: CacheKey, ink: [u8; 3]) -> Drawn {
        let pixels = |drawn: &Drawn| drawn.as_ref().map_or(1, |(_, place)| place.width * place.height);
        self.drawn.get_or((key, ink), || draw(&mut self.scaler, key, ink), pixels)
    }

    pub(super) fn end_frame(&mut self) {
        self.drawn.forget_unused(REMEMBERED_PIXELS);
    }
}

fn draw(scaler: &mut SwashCache, key: CacheKey, [red, green, blue]: [u8; 3]) -> Drawn {
    let mut fonts = font_system().write().unwrap_or_else(PoisonError::into_inner);
    let image = scaler.get_image_uncached(fonts.raw(), key)?;
    let pixels: Vec<u8> = match image.content {
        SwashContent::Mask => image.data.iter().flat_map(|cover| [red, green, blue, *cover]).collect(),
        SwashContent::Color => image.data,
        SwashContent::SubpixelMask => return None,
    };
    let place = image.placement;
    (!pixels.is_empty()).then(|| (Handle::from_rgba(place.width, place.height, pixels), place))
}

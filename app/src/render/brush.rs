//! Gives shapes and images to iced's software renderer in the way that it repaints best.
//!
//! It repaints only what it sees change, comparing each thing with whatever had the same place in the last frame's
//! list. So every shape is flat, as shadows would darken with each repaint, and what is absent still keeps its place.

use std::sync::LazyLock;

use iced::advanced::Renderer as _;
use iced::advanced::image::{FilterMethod, Handle, Image, Renderer as _};
use iced::advanced::renderer::Quad;
use iced::{Border, Color, Renderer, Vector};

use super::Rect;
use super::tiles::tiles;
use crate::scene::Rgb;

pub(super) const NOWHERE: Rect = Rect { x: -100.0, y: -100.0, width: 1.0, height: 1.0 };

/// Paints one layer: its shapes, then its pictures, and on top its letters.
pub(super) struct Brush<'a> {
    renderer: &'a mut Renderer,
    pixel_ratio: f32,
    shapes: usize,
    pictures: Vec<Option<(Handle, Rect)>>,
    letters: Vec<Option<(Handle, Rect)>>,
}

impl Brush<'_> {
    /// Paints above all that came before, and only within `bounds`.
    pub(super) fn layer(
        renderer: &mut Renderer,
        bounds: Rect,
        pixel_ratio: f32,
        paint: impl FnOnce(&mut Brush<'_>),
    ) {
        static BLANK: LazyLock<Handle> = LazyLock::new(|| Handle::from_rgba(1, 1, vec![0; 4]));
        renderer.with_layer(bounds, |renderer| {
            let mut brush =
                Brush { renderer, pixel_ratio, shapes: 0, pictures: Vec::new(), letters: Vec::new() };
            paint(&mut brush);
            for image in brush.pictures.into_iter().chain(brush.letters) {
                let (handle, place) = image.unwrap_or_else(|| (BLANK.clone(), NOWHERE));
                // The renderer rounds a position down, so this keeps a whole pixel from becoming the one before.
                let place = place + Vector::new(0.01, 0.01);
                brush.renderer.draw_image(
                    Image::new(handle).filter_method(FilterMethod::Nearest),
                    place,
                    bounds,
                );
            }
        });
    }

    /// Pads the lists to round lengths, so that something added earlier does not shift all that follows.
    pub(super) fn start_afresh(&mut self) {
        while !self.shapes.is_multiple_of(48) {
            self.shape(NOWHERE, 0.0, Color::TRANSPARENT, None);
        }
        self.pictures.resize(self.pictures.len().next_multiple_of(16), None);
        self.letters.resize(self.letters.len().next_multiple_of(128), None);
    }

    pub(super) fn shape(&mut self, bounds: Rect, radius: f32, fill: Color, outline: Option<(f32, Color)>) {
        // The renderer panics on a rectangle with no area.
        let bounds = if bounds.width >= 1.0 && bounds.height >= 1.0 { bounds } else { NOWHERE };
        let radius = radius.max(0.0);
        if let Some((width, color)) = outline {
            return self.quad(bounds, Border { color, width, radius: radius.into() }, fill);
        }
        for (bounds, radius) in tiles(bounds, radius, self.pixel_ratio) {
            self.quad(bounds, Border { radius, ..Border::default() }, fill);
        }
    }

    fn quad(&mut self, bounds: Rect, border: Border, fill: Color) {
        self.shapes += 1;
        self.renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, fill);
    }

    pub(super) fn picture(&mut self, handle: Handle, bounds: Rect) {
        self.pictures.push(Some((handle, bounds)));
    }

    pub(super) fn write(&mut self, glyphs: Vec<(Handle, Rect)>) {
        let end = self.letters.len() + glyphs.len().max(1).next_multiple_of(8);
        self.letters.extend(glyphs.into_iter().map(Some));
        self.letters.resize(end, None);
    }
}

pub(super) fn colour(rgb: Rgb) -> Color {
    let [red, green, blue] = rgb.channels();
    Color::from_rgb8(red, green, blue)
}

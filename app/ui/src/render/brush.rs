//! Puts shapes and bitmaps on the canvas, going from the layout's units to the screen's own pixels.

use canvas::{Bitmap, Canvas};
use iced_core::Color;

use super::{Point, Rect};
use crate::scene::Rgb;

/// A bitmap, its left and top in the screen's own pixels, and its ink.
pub(super) type Placed = (Bitmap, i32, i32, Rgb);

/// Paints one layer: its shapes, then its pictures, and on top its letters.
pub(super) struct Brush<'a> {
    canvas: &'a mut Canvas,
    clip: canvas::Rect,
    pixel_ratio: f32,
    pictures: Vec<Placed>,
    letters: Vec<Placed>,
}

impl Brush<'_> {
    /// Paints above all that came before, and only within `bounds`.
    pub(super) fn layer(
        canvas: &mut Canvas,
        bounds: Rect,
        pixel_ratio: f32,
        paint: impl FnOnce(&mut Brush<'_>),
    ) {
        let clip = in_pixels(bounds, pixel_ratio);
        let mut brush = Brush { canvas, clip, pixel_ratio, pictures: Vec::new(), letters: Vec::new() };
        paint(&mut brush);
        for (bitmap, left, top, ink) in brush.pictures.into_iter().chain(brush.letters) {
            brush.canvas.bitmap(clip, left, top, bitmap, ink.channels());
        }
    }

    pub(super) fn shape(&mut self, bounds: Rect, radius: f32, fill: Color) {
        self.put(bounds, radius, None, fill);
    }

    /// The line lies inside the bounds.
    pub(super) fn outline(&mut self, bounds: Rect, radius: f32, thickness: f32, colour: Color) {
        self.put(bounds, radius, Some(thickness * self.pixel_ratio), colour);
    }

    fn put(&mut self, bounds: Rect, radius: f32, line: Option<f32>, colour: Color) {
        let ratio = self.pixel_ratio;
        if bounds.width >= 1.0 && bounds.height >= 1.0 {
            self.canvas.shape(self.clip, in_pixels(bounds, ratio), radius * ratio, line, colour.into_rgba8());
        }
    }

    pub(super) fn picture(&mut self, bitmap: Bitmap, corner: Point) {
        let [left, top] = [corner.x, corner.y].map(|at| (at * self.pixel_ratio).round() as i32);
        self.pictures.push((bitmap, left, top, Rgb(0)));
    }

    /// It goes under whatever is painted later, and only within `bounds`. Both are in the screen's own pixels.
    pub(super) fn scenery(&mut self, bitmap: Bitmap, corner: Point, bounds: Rect) {
        self.canvas.bitmap(
            in_pixels(bounds, 1.0),
            corner.x.round() as i32,
            corner.y.round() as i32,
            bitmap,
            [0; 3],
        );
    }

    pub(super) fn write(&mut self, glyphs: Vec<Placed>) {
        self.letters.extend(glyphs);
    }
}

fn in_pixels(bounds: Rect, pixel_ratio: f32) -> canvas::Rect {
    let Rect { x, y, width, height } = bounds * pixel_ratio;
    canvas::Rect { x, y, width, height }
}

pub(super) fn colour(rgb: Rgb) -> Color {
    let [red, green, blue] = rgb.channels();
    Color::from_rgb8(red, green, blue)
}

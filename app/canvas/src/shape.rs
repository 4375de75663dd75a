//! A rounded rectangle, filled or outlined. Only the pixels along its edge are worked out one by one.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::{Rect, blend, pixel_of};

pub(crate) struct Shape {
    outer: Rounded,
    /// The thickness of its outline, if it is not filled.
    line: Option<f32>,
    colour: u32,
    opacity: u8,
}

#[derive(Clone, Copy)]
struct Rounded {
    centre: [f32; 2],
    half: [f32; 2],
    radius: f32,
}

impl Shape {
    pub(crate) fn new(
        bounds: Rect,
        radius: f32,
        line: Option<f32>,
        [red, green, blue, opacity]: [u8; 4],
    ) -> Self {
        let half = [bounds.width / 2.0, bounds.height / 2.0];
        let radius = radius.min(half[0]).min(half[1]).max(0.0);
        let outer = Rounded { centre: [bounds.x + half[0], bounds.y + half[1]], half, radius };
        Self { outer, line, colour: pixel_of([red, green, blue]), opacity }
    }

    /// Paints a line that begins at this column and row.
    pub(crate) fn paint(&self, line: &mut [u32], column: usize, row: usize) {
        let (y, length) = (row as f32 + 0.5, line.len());
        let span = |shape: Rounded| shape.span(y, column, length);
        let hole = self.line.map(|thickness| self.outer.grown(-thickness));
        // The middle of the line is either solid or empty.
        let (touched, middle) = (span(self.outer.grown(0.5)), span(hole.unwrap_or(self.outer).grown(-0.5)));
        let middle = if middle.is_empty() { touched.end..touched.end } else { middle };
        for at in (touched.start..middle.start).chain(middle.end..touched.end) {
            let x = (column + at) as f32 + 0.5;
            let cover = self.outer.cover(x, y) - hole.map_or(0.0, |hole| hole.cover(x, y));
            line[at] = blend(line[at], self.colour, (cover * f32::from(self.opacity) + 0.5) as u8);
        }
        match (hole, &mut line[middle]) {
            (Some(_), _) => {}
            (None, solid) if self.opacity == u8::MAX => solid.fill(self.colour),
            (None, solid) => {
                solid.iter_mut().for_each(|pixel| *pixel = blend(*pixel, self.colour, self.opacity))
            }
        }
    }
}

impl Rounded {
    fn grown(self, by: f32) -> Self {
        Self { half: self.half.map(|half| half + by), radius: (self.radius + by).max(0.0), ..self }
    }

    /// The pixels whose centres it holds at this height, counted from `column` and no further than `length`.
    fn span(&self, y: f32, column: usize, length: usize) -> Range<usize> {
        let ([across, down], from_centre) = (self.half, (y - self.centre[1]).abs());
        if from_centre > down || across < 0.0 {
            return 0..0;
        }
        let into_corner = (from_centre - down + self.radius).max(0.0);
        let reach = across - self.radius + (self.radius.powi(2) - into_corner.powi(2)).max(0.0).sqrt();
        let place = |x: f32| (x as usize).saturating_sub(column).min(length);
        place((self.centre[0] - reach - 0.5).ceil())..place(self.centre[0] + reach + 0.5)
    }

    /// How much of the pixel with this centre it covers, going by the distance to its edge.
    fn cover(&self, x: f32, y: f32) -> f32 {
        let beyond = |at: f32, axis: usize| (at - self.centre[axis]).abs() - self.half[axis] + self.radius;
        let (across, down) = (beyond(x, 0), beyond(y, 1));
        let outside = (across.max(0.0).powi(2) + down.max(0.0).powi(2)).sqrt();
        (0.5 - (outside + across.max(down).min(0.0) - self.radius)).clamp(0.0, 1.0)
    }
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Rounded { centre: [x, y], half: [across, down], radius } = self.outer;
        let measures = [x, y, across, down, radius].map(f32::to_bits);
        (measures, self.line.map(f32::to_bits), self.colour, self.opacity).hash(hasher);
    }
}

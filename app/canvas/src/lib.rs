//! Paints rounded rectangles and bitmaps, which is all that a screen is made of, and repaints only what has changed.
//!
//! A general painter takes several times as long over them, since it treats each as any path under any mask. Every
//! measure is in the screen's own pixels, and a pixel is `0x00RRGGBB`.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

mod bitmap;
mod shape;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

pub use bitmap::Bitmap;
use shape::Shape;

/// The side of the squares by which changes are found.
const CELL: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// What is to be painted, from the back to the front.
#[derive(Default)]
pub struct Canvas {
    background: u32,
    marks: Vec<(Area, Mark)>,
}

/// What a buffer holds: a hash of all that touches each cell.
pub struct Painted {
    whole: Area,
    cells: Vec<u64>,
}

#[derive(Hash)]
enum Mark {
    Shape(Shape),
    Bitmap { bitmap: Bitmap, left: i32, top: i32, ink: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Canvas {
    pub fn new(background: [u8; 3]) -> Self {
        Self { background: pixel_of(background), marks: Vec::new() }
    }

    /// With a `line`, only that much of its edge. Nothing outside `clip` is touched.
    pub fn shape(&mut self, clip: Rect, bounds: Rect, radius: f32, line: Option<f32>, colour: [u8; 4]) {
        self.add(clip, bounds, Mark::Shape(Shape::new(bounds, radius, line, colour)));
    }

    /// A stencil takes the `ink`.
    pub fn bitmap(&mut self, clip: Rect, left: i32, top: i32, bitmap: Bitmap, ink: [u8; 3]) {
        let [width, height] = bitmap.size().map(|side| side as f32);
        let bounds = Rect { x: left as f32, y: top as f32, width, height };
        self.add(clip, bounds, Mark::Bitmap { bitmap, left, top, ink: pixel_of(ink) });
    }

    fn add(&mut self, clip: Rect, bounds: Rect, mark: Mark) {
        let area = Area::touching(bounds).within(&Area::touching(clip));
        self.marks.extend(area.map(|area| (area, mark)));
    }

    /// `held` is what the last painting of these same pixels gave, if they have been left alone since.
    pub fn paint(&self, pixels: &mut [u32], width: usize, held: Option<&Painted>) -> Painted {
        let whole = Area { columns: 0..width, rows: 0..pixels.len().checked_div(width).unwrap_or(0) };
        let painted = Painted { cells: self.cells(&whole), whole };
        painted.changes_since(held).iter().for_each(|strip| self.paint_area(pixels, width, strip));
        painted
    }

    fn cells(&self, whole: &Area) -> Vec<u64> {
        let in_cells = |pixels: &Range<usize>| pixels.start / CELL..pixels.end.div_ceil(CELL);
        let across = in_cells(&whole.columns).len();
        let mut cells = vec![hash_of((self.background, whole)); across * in_cells(&whole.rows).len()];
        for placed @ (area, _) in &self.marks {
            let (Some(area), hash) = (area.within(whole), hash_of(placed)) else { continue };
            for row in in_cells(&area.rows) {
                for cell in &mut cells[row * across..][in_cells(&area.columns)] {
                    *cell = (cell.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                }
            }
        }
        cells
    }

    fn paint_area(&self, pixels: &mut [u32], width: usize, stale: &Area) {
        for row in stale.rows.clone() {
            pixels[row * width..][stale.columns.clone()].fill(self.background);
        }
        for (area, mark) in &self.marks {
            let Some(Area { columns, rows }) = area.within(stale) else { continue };
            for row in rows {
                let line = &mut pixels[row * width..][columns.clone()];
                match mark {
                    Mark::Shape(shape) => shape.paint(line, columns.start, row),
                    Mark::Bitmap { bitmap, left, top, ink } => {
                        let from = |place: usize, edge: i32| place.saturating_add_signed(-(edge as isize));
                        bitmap.paint(line, from(columns.start, *left), from(row, *top), *ink);
                    }
                }
            }
        }
    }
}

impl Painted {
    /// Strips that cover every pixel in which it differs from an `earlier` painting.
    pub fn changes_since(&self, earlier: Option<&Self>) -> Vec<Area> {
        let (across, earlier) =
            (self.whole.columns.end.div_ceil(CELL), earlier.filter(|it| it.whole == self.whole));
        let is_stale = |cell: &usize| earlier.is_none_or(|earlier| earlier.cells[*cell] != self.cells[*cell]);
        let (mut strips, mut cell) = (Vec::new(), 0);
        while cell < self.cells.len() {
            let (row, column) = (cell / across, cell % across);
            let run = (cell..(row + 1) * across).take_while(is_stale).count();
            let strip =
                Area { columns: column * CELL..(column + run) * CELL, rows: row * CELL..(row + 1) * CELL };
            strips.extend(strip.within(&self.whole));
            cell += run.max(1);
        }
        strips
    }
}

impl Area {
    fn touching(Rect { x, y, width, height }: Rect) -> Self {
        let span = |start: f32, length: f32| start as usize..(start + length).ceil() as usize;
        Self { columns: span(x, width), rows: span(y, height) }
    }

    fn within(&self, other: &Self) -> Option<Self> {
        let shared = |one: &Range<usize>, other: &Range<usize>| {
            Some(one.start.max(other.start)..one.end.min(other.end)).filter(|range| !range.is_empty())
        };
        Some(Self { rows: shared(&self.rows, &other.rows)?, columns: shared(&self.columns, &other.columns)? })
    }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn pixel_of([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

/// Red and blue lie far enough apart to be mixed in one sum.
fn blend(under: u32, over: u32, opacity: u8) -> u32 {
    let share = u32::from(opacity) + u32::from(opacity >> 7);
    let mix = |lanes: u32| {
        let halves = lanes & 0x0080_8080;
        (((over & lanes) * share + (under & lanes) * (256 - share) + halves) >> 8) & lanes
    };
    mix(0x00ff_00ff) | mix(0x0000_ff00)
}

//! Where the letters of shaped text are, for carets, selections and underlines.

use std::ops::Range;

use iced_core::text::Paragraph as _;
use iced_core::{Point, Rectangle, Size};
use iced_graphics::text::Paragraph;
use unicode_segmentation::UnicodeSegmentation;

use super::typeset::{LINE_HEIGHT, Request};

/// Shaped text, and where it sits within its item.
#[derive(Clone, Debug)]
pub struct TextBlock {
    pub(super) paragraph: Paragraph,
    pub(super) request: Request,
    pub offset: iced_core::Vector,
}

/// One line as shown, for carets and screen readers.
pub struct Line {
    pub bytes: Range<usize>,
    pub top: f32,
    pub height: f32,
    /// Each place that a caret can be: its byte offset and its distance from the left.
    pub stops: Vec<(usize, f32)>,
}

impl TextBlock {
    pub fn size(&self) -> Size {
        let size = self.paragraph.min_bounds();
        Size::new(size.width, size.height.max(self.line_height()))
    }

    pub fn font_size(&self) -> f32 {
        self.request.size()
    }

    fn line_height(&self) -> f32 {
        (self.request.size() * LINE_HEIGHT).round()
    }

    /// Never empty. Offsets are those of the words only in a field.
    pub fn lines(&self) -> Vec<Line> {
        let words = &self.request.words;
        let starts: Vec<usize> =
            std::iter::once(0).chain(words.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let mut lines: Vec<Line> = Vec::new();
        for run in self.paragraph.buffer().layout_runs() {
            let start = starts.get(run.line_i).copied().unwrap_or(words.len());
            let mut stops = Vec::new();
            for glyph in run.glyphs {
                // A ligature is one glyph for several letters.
                let cluster = run.text.get(glyph.start..glyph.end).unwrap_or_default();
                let count = cluster.graphemes(true).count() as f32;
                for (index, (at, _)) in cluster.grapheme_indices(true).enumerate() {
                    stops.push((start + glyph.start + at, glyph.x + glyph.w * index as f32 / count));
                }
            }
            stops
                .push(run.glyphs.last().map_or((start, 0.0), |glyph| (start + glyph.end, glyph.x + glyph.w)));
            stops.sort_by_key(|stop| stop.0);
            stops.dedup_by_key(|stop| stop.0);
            let bytes = stops[0].0..stops[stops.len() - 1].0;
            lines.push(Line { bytes, top: run.line_top, height: run.line_height, stops });
        }
        if lines.is_empty()
            || words.ends_with('\n') && lines.last().is_some_and(|line| line.bytes.end < words.len())
        {
            let top = lines.last().map_or(0.0, |line| line.top + line.height);
            let end = words.len();
            lines.push(Line { bytes: end..end, top, height: self.line_height(), stops: vec![(end, 0.0)] });
        }
        lines
    }

    /// A hairline where the caret stands before the byte at `offset`, relative to the item.
    pub fn caret(&self, offset: usize) -> Rectangle {
        let lines = self.lines();
        let line = lines.iter().rfind(|line| line.bytes.start <= offset).unwrap_or(&lines[0]);
        Rectangle { x: line.x_of(offset), y: line.top, width: 0.0, height: line.height } + self.offset
    }

    /// The caret position nearest to a point relative to the item.
    pub(crate) fn offset_at(&self, point: Point) -> usize {
        let point = point - self.offset;
        let lines = self.lines();
        let line = lines.iter().rfind(|line| line.top <= point.y).unwrap_or(&lines[0]);
        let distance = |stop: &&(usize, f32)| (stop.1 - point.x).abs();
        line.stops.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).map_or(0, |stop| stop.0)
    }

    /// One rectangle for each line that `bytes` touches, relative to the item.
    pub(crate) fn covering(&self, bytes: Range<usize>) -> Vec<Rectangle> {
        (self.lines().iter())
            .filter(|line| line.bytes.start < bytes.end && bytes.start < line.bytes.end)
            .map(|line| {
                let (from, to) = (line.x_of(bytes.start), line.x_of(bytes.end));
                Rectangle { x: from.min(to), y: line.top, width: (to - from).abs(), height: line.height }
                    + self.offset
            })
            .collect()
    }

    /// The box of the one-byte letter at `offset` in the words, allowing for letter spacing.
    pub(super) fn letter(&self, offset: usize) -> Option<Rectangle> {
        let before = self.request.words.get(..offset)?;
        let start = offset
            + before.graphemes(true).map(|letter| self.request.filler_after(letter).len()).sum::<usize>();
        self.covering(start..start + 1).pop()
    }
}

impl Line {
    fn x_of(&self, offset: usize) -> f32 {
        self.stops.iter().rfind(|stop| stop.0 <= offset).unwrap_or(&self.stops[0]).1
    }
}

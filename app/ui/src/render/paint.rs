//! Draws a frame, and the marks that show where the child is.

use canvas::Canvas;
use iced_core::{Color, Vector};

use super::artworks::{Artworks, Showing};
use super::brush::{Brush, colour};
use super::glyphs::Glyphs;
use super::pictures::{OnTwoCores, Picture, Pictures};
use super::{Frame, Item, Point, Rect, Size, TextBlock};
use crate::scene::{Art, Colour, Content, Display, Palette, Rgb, Surface, Tone};

/// What is drawn over a frame to show where the child is. Items are given by their index in the frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// The target or group that has the focus or the scan.
    pub ring: Option<usize>,
    /// The targets in this item take the highlight colour.
    pub lit: Option<usize>,
    /// Everything outside this item is faded.
    pub spotlight: Option<usize>,
    pub hovered: Option<usize>,
    pub pressed: Option<usize>,
    pub caret: Option<Rect>,
    pub selection: Vec<Rect>,
    /// The pointer of a pen, pad or plug-in.
    pub cursor: Option<Point>,
    /// The target that a dwell is under way on, and how much of it is done.
    pub dwell: Option<(Rect, f32)>,
}

/// What has been turned into pixels, kept from one frame to the next.
pub struct Bitmaps {
    pictures: Pictures,
    artworks: Artworks,
    glyphs: Glyphs,
    on_two_cores: OnTwoCores,
}

impl Bitmaps {
    pub fn new(on_two_cores: OnTwoCores) -> Self {
        Self {
            pictures: Pictures::default(),
            artworks: Artworks::default(),
            glyphs: Glyphs::default(),
            on_two_cores,
        }
    }

    /// The first frame has only its shapes and words, which a browser can show much sooner.
    pub fn putting_off_pictures(mut self) -> Self {
        self.pictures.are_put_off = true;
        self
    }

    /// More pictures have been fetched, so those that could not be drawn are tried again.
    pub fn forget_missing(&mut self) {
        self.pictures.forget_missing();
    }
}

/// Everything on the screen.
pub struct Painting<'a> {
    pub frame: &'a Frame,
    pub marks: Marks,
    /// Notices, above all else.
    pub overlay: &'a Frame,
    pub display: &'a Display,
    pub pixel_ratio: f32,
}

fn background(display: &Display) -> Rgb {
    display.palette.swatch(Tone::Page).fill
}

impl Painting<'_> {
    pub fn paint(&self, bitmaps: &mut Bitmaps) -> Canvas {
        let mut canvas = Canvas::new(background(self.display).channels());
        let window = Rect::with_size(self.frame.size);
        let (display, pixel_ratio) = (self.display, self.pixel_ratio);
        let mut painter = Painter { frame: self.frame, marks: &self.marks, display, pixel_ratio, bitmaps };
        Brush::layer(&mut canvas, window, pixel_ratio, |brush| painter.region(brush, None, window, false));
        for scroller in self.frame.scrollers() {
            let view = self.frame.items[scroller].bounds;
            Brush::layer(&mut canvas, view, pixel_ratio, |brush| {
                painter.region(brush, Some(scroller), view, false)
            });
            Brush::layer(&mut canvas, view, pixel_ratio, |brush| painter.pinned_headings(brush, scroller));
        }
        Brush::layer(&mut canvas, window, pixel_ratio, |brush| painter.region(brush, None, window, true));
        Brush::layer(&mut canvas, window, pixel_ratio, |brush| self.spotlight(brush, window));
        let marks = &Marks::default();
        let mut painter = Painter { frame: self.overlay, marks, display, pixel_ratio, bitmaps };
        Brush::layer(&mut canvas, window, pixel_ratio, |brush| painter.region(brush, None, window, false));
        Brush::layer(&mut canvas, window, pixel_ratio, |brush| self.pointer(brush));
        bitmaps.pictures.end_frame();
        bitmaps.artworks.end_frame();
        bitmaps.glyphs.end_frame();
        canvas
    }

    fn spotlight(&self, brush: &mut Brush<'_>, window: Rect) {
        let Some(index) = self.marks.spotlight else { return };
        let reach = (self.display.highlight_thickness * self.frame.scale).round() + 2.0;
        let lit = self.frame.highlight_bounds(index).expand(reach);
        let work = self.frame.items.iter().filter(|item| item.node.is_work).map(|item| item.bounds);
        let cut_out =
            |shades: Vec<Rect>, hole| shades.into_iter().flat_map(|shade| around(hole, shade)).collect();
        for shade in work.chain([lit]).fold(vec![window], cut_out) {
            brush.shape(shade, 0.0, Color { a: 0.55, ..colour(background(self.display)) });
        }
    }

    fn pointer(&self, brush: &mut Brush<'_>) {
        const BEADS: u16 = 90;
        let palette = &self.display.palette;
        let (ring, paper) = (colour(palette.ring), colour(palette.swatch(Tone::Card).fill));
        let scale = self.frame.scale;
        let disc = |centre: Point, radius: f32| Rect::new(centre, Size::ZERO).expand(radius * scale);
        if let Some((target, done)) = self.marks.dwell {
            // As large as the target allows, so that it goes round the letter and not through it.
            let (centre, radius) =
                (target.center(), (target.width.min(target.height) / scale / 2.0).clamp(32.0, 70.0));
            brush.outline(disc(centre, radius + 1.0), 999.0, 2.0 * scale, ring);
            for bead in 0..(f32::from(BEADS) * done.clamp(0.0, 1.0)).ceil() as u16 {
                let (sine, cosine) = (f32::from(bead) / f32::from(BEADS) * std::f32::consts::TAU).sin_cos();
                brush.shape(disc(centre + Vector::new(sine, -cosine) * radius * scale, 5.0), 99.0, ring);
            }
        }
        if let Some(centre) = self.marks.cursor {
            for (radius, fill) in [(15.0, ring), (13.0, paper), (9.0, ring)] {
                brush.shape(disc(centre, radius), 99.0, fill);
            }
        }
    }
}

struct Painter<'a> {
    frame: &'a Frame,
    marks: &'a Marks,
    display: &'a Display,
    pixel_ratio: f32,
    bitmaps: &'a mut Bitmaps,
}

impl Painter<'_> {
    /// Paints again, over its rows, the headings of a table whose top has scrolled away.
    fn pinned_headings(&mut self, brush: &mut Brush<'_>, scroller: usize) {
        let frame = self.frame;
        let is_pinned = |row: &usize| frame.items[*row].bounds.y > frame.items[row - 1].bounds.y + 1.0;
        for index in frame.headings_in(scroller).filter(is_pinned).flat_map(|row| frame.subtree(row)) {
            self.surface(brush, index, &frame.items[index]);
            self.content(brush, index, &frame.items[index]);
        }
    }

    /// Paints the items of one scroller, or those outside any, or those that float.
    fn region(&mut self, brush: &mut Brush<'_>, scroller: Option<usize>, view: Rect, floats: bool) {
        let (frame, pixel_ratio) = (self.frame, self.pixel_ratio);
        let floating = frame.floating();
        let is_here = |index: usize| {
            frame.items[index].scroller == scroller
                && floating.as_ref().is_some_and(|it| it.contains(&index)) == floats
        };
        let seen = (frame.items.iter().enumerate())
            .filter(|(index, item)| is_here(*index) && item.bounds.expand(8.0).intersects(&view));
        let pictures = seen.clone().filter_map(|(_, item)| picture_of(item, pixel_ratio));
        self.bitmaps.pictures.prepare(pictures, self.bitmaps.on_two_cores);
        for (index, item) in seen {
            self.surface(brush, index, item);
            self.content(brush, index, item);
        }
        let palette = &self.display.palette;
        let ringed = self.marks.ring.filter(|index| is_here(*index));
        let thickness = (if self.display.is_desk { 3.0 } else { self.display.highlight_thickness }
            * frame.scale)
            .round()
            .max(2.0);
        if let Some(index) = ringed {
            let (node, reach) = (&frame.items[index].node, thickness + 1.0);
            let radius = if node.is_target() { node.radius } else { 18.0 } * frame.scale + reach;
            let bounds = frame.highlight_bounds(index).expand(reach);
            // A line of the page's colour keeps the ring clear against any scenery.
            brush.outline(bounds.expand(2.0), radius + 2.0, thickness, colour(background(self.display)));
            brush.outline(bounds, radius, thickness, colour(palette.ring));
        }
        if let Some((track, thumb)) = scroller.and_then(|scroller| frame.scroll_bar(scroller)) {
            brush.shape(track, 9.0, colour(palette.colour(Colour::Pale(Tone::Sunken))));
            brush.shape(thumb, 9.0, colour(palette.colour(Colour::Bold(Tone::Sunken))));
        }
        if ringed.is_some() {
            for bounds in &self.marks.selection {
                brush.shape(*bounds, 3.0, Color { a: 0.3, ..colour(palette.ring) });
            }
            if let Some(caret) = self.marks.caret {
                let caret = Rect { width: (2.0 * frame.scale).round(), ..caret };
                brush.shape(caret, 0.0, colour(palette.colour(Colour::Ink)));
            }
        }
    }

    /// The tone that item `index` has just now, where the scene gave it `tone`.
    fn tone_now(&self, index: usize, tone: Tone) -> Tone {
        let node = &self.frame.items[index].node;
        let lit = self.marks.lit.is_some_and(|lit| self.frame.subtree(lit).contains(&index));
        match tone {
            _ if node.disabled => Tone::Sunken,
            _ if lit && node.is_target() && !node.unscanned => Tone::Lit,
            tone => tone,
        }
    }

    fn surface(&self, brush: &mut Brush<'_>, index: usize, item: &Item) {
        let (palette, scale) = (&self.display.palette, self.frame.scale);
        let radius = item.node.radius * scale;
        let (tone, line, lip) = match item.node.surface {
            None if self.display.is_desk && self.marks.hovered == Some(index) => (Tone::Sunken, 0.0, 0.0),
            None => return,
            Some(Surface::Patch(patch)) => {
                return brush.shape(item.bounds, radius, colour(palette.colour(patch)));
            }
            Some(Surface::Flat(tone)) => (tone, 0.0, 0.0),
            Some(Surface::Outlined(tone)) => (tone, 2.0, 0.0),
            Some(Surface::Raised(tone)) if item.node.disabled || self.marks.pressed == Some(index) => {
                (tone, 2.0, 0.0)
            }
            Some(Surface::Raised(tone)) => (tone, 2.0, if item.node.radius < 14.0 { 2.0 } else { 4.0 }),
        };
        let mut swatch = palette.swatch(self.tone_now(index, tone));
        swatch.edge = match self.marks.hovered == Some(index) {
            true => swatch.strong,
            false => edge(palette, item, self.tone_now(index, tone)),
        };
        if line == 0.0 {
            return brush.shape(item.bounds, radius, colour(swatch.fill));
        }
        let line = if self.display.is_desk { line / 2.0 } else { line };
        let line = (line * scale).round().max(1.0);
        let mut face = item.bounds.expand(-line);
        face.height -= (lip * scale).round();
        brush.shape(item.bounds, radius, colour(swatch.edge));
        brush.shape(face, radius - line, colour(swatch.fill));
    }

    fn content(&mut self, brush: &mut Brush<'_>, index: usize, item: &Item) {
        if let Content::Art(Art::Artwork(moment)) = item.node.content {
            let bounds = item.bounds * self.pixel_ratio;
            let radius = item.node.radius * self.frame.scale * self.pixel_ratio;
            let showing = Showing { moment, bounds, radius, is_dim: self.display.palette.is_dim };
            for (bitmap, corner) in self.bitmaps.artworks.layers(showing, self.bitmaps.on_two_cores) {
                brush.scenery(bitmap, corner, bounds);
            }
        }
        if item.picture.is_none() && item.texts.is_empty() {
            return;
        }
        let (giver, tone) = self.frame.surface_under(index);
        let ink = ink(&self.display.palette, self.frame, index, self.tone_now(giver, tone));
        if let Some((picture, width, height)) = picture_of(item, self.pixel_ratio)
            && let Some(bitmap) = self.bitmaps.pictures.bitmap(picture, ink, width, height)
        {
            brush.picture(bitmap, item.bounds.position());
        }
        for block in &item.texts {
            self.write(brush, item, block, ink);
        }
    }

    fn write(&mut self, brush: &mut Brush<'_>, item: &Item, block: &TextBlock, ink: Rgb) {
        let corner = item.bounds.position();
        brush.write(self.bitmaps.glyphs.of(&block.paragraph, corner + block.offset, ink, self.pixel_ratio));
        if let Content::Text(text) = &item.node.content
            && let Some(letter) = text.marked.and_then(|offset| block.letter(offset))
        {
            let height = (block.font_size() / 12.0).round().max(1.0);
            let line = Rect { y: (letter.y + letter.height * 0.9).round(), height, ..letter };
            brush.shape(line + Vector::new(corner.x, corner.y), 1.0, colour(ink));
        }
    }
}

/// What is left of `whole` once `hole` is cut from it.
fn around(hole: Rect, whole: Rect) -> Vec<Rect> {
    let Some(hole) = hole.intersection(&whole) else { return vec![whole] };
    let (right, bottom) = (hole.x + hole.width, hole.y + hole.height);
    vec![
        Rect { height: hole.y - whole.y, ..whole },
        Rect { y: bottom, height: whole.y + whole.height - bottom, ..whole },
        Rect { x: whole.x, width: hole.x - whole.x, ..hole },
        Rect { x: right, width: whole.x + whole.width - right, ..hole },
    ]
}

/// The colour of the line round an item of `tone`.
pub fn edge(palette: &Palette, item: &Item, tone: Tone) -> Rgb {
    let swatch = palette.swatch(tone);
    if item.node.is_target() || item.node.is_gap { swatch.rim } else { swatch.edge }
}

/// An item's picture, with its width and height in the screen's own pixels.
fn picture_of(item: &Item, pixel_ratio: f32) -> Option<(&Picture, u32, u32)> {
    let pixels = |side: f32| (side * pixel_ratio).round() as u32;
    Some((item.picture.as_ref()?, pixels(item.bounds.width), pixels(item.bounds.height)))
}

/// The colour of an item's text or icon on a surface of `tone`.
pub fn ink(palette: &Palette, frame: &Frame, index: usize, tone: Tone) -> Rgb {
    let disabled = frame.ancestry(index).any(|index| frame.items[index].node.disabled);
    if disabled { palette.swatch(Tone::Sunken).bold } else { palette.ink(tone, frame.items[index].node.ink) }
}

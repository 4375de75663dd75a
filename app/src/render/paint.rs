//! Draws a frame with iced's renderer.
//!
//! The software renderer repaints only what it sees change, comparing shapes by their place in the list. So every
//! shape is flat (shadows would darken with each repaint), and a mark that is absent still keeps its place.

use iced::advanced::Renderer as _;
use iced::advanced::image::{FilterMethod, Image, Renderer as _};
use iced::advanced::renderer::Quad;
use iced::advanced::text::Renderer as _;
use iced::{Border, Color, Renderer, Vector};

use super::{Frame, Item, Pictures, Point, Rect, Size, TextBlock};
use crate::scene::{Colour, Content, Id, Palette, Rgb, Surface, Tone};
use crate::settings::Display;

/// What is drawn over a frame to show where the child is. Items are given by their index in the frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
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

/// Everything on the screen.
pub(crate) struct Painting<'a> {
    pub frame: &'a Frame,
    pub marks: Marks,
    /// Notices, above all else.
    pub overlay: &'a Frame,
    pub display: &'a Display,
    pub pixel_ratio: f32,
}

pub(crate) fn background(display: &Display) -> Color {
    colour(display.palette.swatch(Tone::Page).fill)
}

impl Painting<'_> {
    pub(crate) fn paint(&self, renderer: &mut Renderer, pictures: &mut Pictures) {
        let window = Rect::with_size(self.frame.size);
        let (display, pixel_ratio) = (self.display, self.pixel_ratio);
        let mut painter = Painter { frame: self.frame, marks: &self.marks, display, pixel_ratio, pictures };
        painter.region(renderer, None, window);
        for scroller in self.frame.scrollers() {
            let view = self.frame.items[scroller].bounds;
            renderer.with_layer(view, |renderer| painter.region(renderer, Some(scroller), view));
        }
        renderer.with_layer(window, |renderer| self.spotlight(renderer, window));
        let marks = &Marks::default();
        let mut painter = Painter { frame: self.overlay, marks, display, pixel_ratio, pictures };
        renderer.with_layer(window, |renderer| painter.region(renderer, None, window));
        renderer.with_layer(window, |renderer| self.pointer(renderer));
        pictures.end_frame();
    }

    fn spotlight(&self, renderer: &mut Renderer, window: Rect) {
        let Some(index) = self.marks.spotlight else { return };
        let lit = self
            .frame
            .highlight_bounds(index)
            .expand((self.display.highlight_thickness * self.frame.scale).round() + 2.0);
        let (right, bottom) = (lit.x + lit.width, lit.y + lit.height);
        for shade in [
            Rect { height: lit.y, ..window },
            Rect { y: bottom, height: window.height - bottom, ..window },
            Rect { x: 0.0, width: lit.x, ..lit },
            Rect { x: right, width: window.width - right, ..lit },
        ] {
            shape(renderer, shade, 0.0, Color { a: 0.55, ..background(self.display) }, None);
        }
    }

    fn pointer(&self, renderer: &mut Renderer) {
        const BEADS: u16 = 90;
        let palette = &self.display.palette;
        let (ring, paper) = (colour(palette.ring), colour(palette.swatch(Tone::Card).fill));
        let scale = self.frame.scale;
        let disc = |centre: Point, radius: f32| Rect::new(centre, Size::ZERO).expand(radius * scale);
        if let Some((target, done)) = self.marks.dwell {
            // As large as the target allows, so that it goes round the letter and not through it.
            let (centre, radius) =
                (target.center(), (target.width.min(target.height) / scale / 2.0).clamp(32.0, 70.0));
            shape(renderer, disc(centre, radius + 1.0), 999.0, Color::TRANSPARENT, Some((2.0 * scale, ring)));
            for bead in 0..(f32::from(BEADS) * done.clamp(0.0, 1.0)).ceil() as u16 {
                let (sine, cosine) = (f32::from(bead) / f32::from(BEADS) * std::f32::consts::TAU).sin_cos();
                shape(
                    renderer,
                    disc(centre + Vector::new(sine, -cosine) * radius * scale, 5.0),
                    99.0,
                    ring,
                    None,
                );
            }
        }
        if let Some(centre) = self.marks.cursor {
            for (radius, fill) in [(15.0, ring), (13.0, paper), (9.0, ring)] {
                shape(renderer, disc(centre, radius), 99.0, fill, None);
            }
        }
    }
}

const NOWHERE: Rect = Rect { x: -100.0, y: -100.0, width: 1.0, height: 1.0 };

struct Painter<'a> {
    frame: &'a Frame,
    marks: &'a Marks,
    display: &'a Display,
    pixel_ratio: f32,
    pictures: &'a mut Pictures,
}

impl Painter<'_> {
    /// Paints the items of one scroller, or those outside any.
    fn region(&mut self, renderer: &mut Renderer, scroller: Option<usize>, view: Rect) {
        let frame = self.frame;
        for (index, item) in frame.items.iter().enumerate() {
            if item.scroller == scroller && item.bounds.expand(8.0).intersects(&view) {
                self.surface(renderer, index, item);
                self.content(renderer, index, item, view);
            }
        }
        let palette = &self.display.palette;
        let ringed = self.marks.ring.filter(|index| frame.items[*index].scroller == scroller);
        let thickness = (self.display.highlight_thickness * frame.scale).round().max(2.0);
        let (bounds, radius) = ringed.map_or((NOWHERE, 0.0), |index| {
            let item = &frame.items[index];
            let radius = if item.node.is_target() { item.node.radius } else { 18.0 };
            (frame.highlight_bounds(index).expand(thickness + 1.0), radius * frame.scale + thickness + 1.0)
        });
        shape(renderer, bounds, radius, Color::TRANSPARENT, Some((thickness, colour(palette.ring))));
        if let Some((track, thumb)) = scroller.and_then(|scroller| frame.scroll_bar(scroller)) {
            shape(renderer, track, 9.0, colour(palette.colour(Colour::Pale(Tone::Sunken))), None);
            shape(renderer, thumb, 9.0, colour(palette.colour(Colour::Bold(Tone::Sunken))), None);
        }
        if ringed.is_some() {
            for bounds in &self.marks.selection {
                shape(renderer, *bounds, 3.0, Color { a: 0.3, ..colour(palette.ring) }, None);
            }
            let caret = self
                .marks
                .caret
                .map_or(NOWHERE, |caret| Rect { width: (2.0 * frame.scale).round(), ..caret });
            shape(renderer, caret, 0.0, colour(palette.colour(Colour::Ink)), None);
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

    fn surface(&self, renderer: &mut Renderer, index: usize, item: &Item) {
        let (palette, scale) = (&self.display.palette, self.frame.scale);
        let radius = item.node.radius * scale;
        let (tone, line, lip) = match item.node.surface {
            None => return,
            Some(Surface::Patch(patch)) => {
                return shape(renderer, item.bounds, radius, colour(palette.colour(patch)), None);
            }
            Some(Surface::Flat(tone)) => (tone, 0.0, 0.0),
            Some(Surface::Outlined(tone)) => (tone, 2.0, 0.0),
            Some(Surface::Raised(tone)) if item.node.disabled || self.marks.pressed == Some(index) => {
                (tone, 2.0, 0.0)
            }
            Some(Surface::Raised(tone)) => (tone, 2.0, if item.node.radius < 14.0 { 2.0 } else { 4.0 }),
        };
        let mut swatch = palette.swatch(self.tone_now(index, tone));
        if self.marks.hovered == Some(index) || item.node.value.is_some() && item.node.is_target() {
            swatch.edge = swatch.bold;
        }
        if line == 0.0 {
            return shape(renderer, item.bounds, radius, colour(swatch.fill), None);
        }
        let line = (line * scale).round().max(1.0);
        let mut face = item.bounds.expand(-line);
        face.height -= (lip * scale).round();
        shape(renderer, item.bounds, radius, colour(swatch.edge), None);
        shape(renderer, face, radius - line, colour(swatch.fill), None);
    }

    fn content(&mut self, renderer: &mut Renderer, index: usize, item: &Item, view: Rect) {
        if item.picture.is_none() && item.texts.is_empty() {
            return;
        }
        let (giver, tone) = self.frame.surface_under(index);
        let ink = ink(&self.display.palette, self.frame, index, self.tone_now(giver, tone));
        if let Some(picture) = &item.picture {
            let [width, height] =
                [item.bounds.width, item.bounds.height].map(|side| (side * self.pixel_ratio).round());
            if let Some(handle) = self.pictures.handle(picture, ink, width as u32, height as u32) {
                // The renderer rounds an image's position down, so this keeps a whole pixel from becoming the one before.
                let corner = item.bounds.position() + Vector::new(0.01, 0.01);
                let bounds = Rect::new(corner, Size::new(width, height) * (1.0 / self.pixel_ratio));
                renderer.draw_image(Image::new(handle).filter_method(FilterMethod::Nearest), bounds, view);
            }
        }
        for block in &item.texts {
            write(renderer, item, block, ink, view);
        }
    }
}

/// The colour of an item's text or icon on a surface of `tone`.
pub(crate) fn ink(palette: &Palette, frame: &Frame, index: usize, tone: Tone) -> Rgb {
    let disabled = frame.ancestry(index).any(|index| frame.items[index].node.disabled);
    if disabled { palette.swatch(Tone::Sunken).bold } else { palette.ink(tone, frame.items[index].node.ink) }
}

fn write(renderer: &mut Renderer, item: &Item, block: &TextBlock, ink: Rgb, view: Rect) {
    let corner = item.bounds.position();
    let bounds = Rect::new(corner + block.offset, block.size());
    // The renderer takes two texts of one size for the same, and misses accents above the line. This unseen
    // patch differs for each text and reaches further, so that both are repainted.
    let [red, green, blue, ..] = Id::of((&block.request.words, ink)).0.to_le_bytes();
    shape(
        renderer,
        bounds.expand(block.font_size() * 0.25),
        0.0,
        Color::from_rgba8(red, green, blue, 0.0),
        None,
    );
    renderer.fill_paragraph(&block.paragraph, bounds.position(), colour(ink), view);
    if let Content::Text(text) = &item.node.content
        && let Some(letter) = text.marked.and_then(|offset| block.letter(offset))
    {
        let height = (block.font_size() / 12.0).round().max(1.0);
        let line = Rect { y: (letter.y + letter.height * 0.9).round(), height, ..letter };
        shape(renderer, line + Vector::new(corner.x, corner.y), 1.0, colour(ink), None);
    }
}

fn shape(renderer: &mut Renderer, bounds: Rect, radius: f32, fill: Color, outline: Option<(f32, Color)>) {
    // The renderer panics on a rectangle with no area.
    let bounds = if bounds.width >= 1.0 && bounds.height >= 1.0 { bounds } else { NOWHERE };
    let (width, color) = outline.unwrap_or((0.0, Color::TRANSPARENT));
    let border = Border { color, width, radius: radius.max(0.0).into() };
    renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, fill);
}

fn colour(rgb: Rgb) -> Color {
    let [red, green, blue] = rgb.channels();
    Color::from_rgb8(red, green, blue)
}

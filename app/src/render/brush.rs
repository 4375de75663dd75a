//! Gives shapes, text and images to iced's software renderer in the way that it repaints best.
//!
//! It repaints only what it sees change, comparing each thing with whatever had the same place in the last frame's
//! list. So every shape is flat, as shadows would darken with each repaint, and what is absent still keeps its place.

use iced::advanced::Renderer as _;
use iced::advanced::graphics::text::Paragraph;
use iced::advanced::image::{FilterMethod, Handle, Image, Renderer as _};
use iced::advanced::renderer::Quad;
use iced::advanced::text::Renderer as _;
use iced::{Border, Color, Renderer, Vector};

use super::{Item, Rect, TextBlock};
use crate::scene::{Content, Id, Rgb};

pub(super) const NOWHERE: Rect = Rect { x: -100.0, y: -100.0, width: 1.0, height: 1.0 };

pub(super) struct Brush<'a> {
    renderer: &'a mut Renderer,
    shapes: usize,
    texts: usize,
}

impl<'a> Brush<'a> {
    pub(super) fn new(renderer: &'a mut Renderer) -> Self {
        Self { renderer, shapes: 0, texts: 0 }
    }

    /// Paints above all that came before, and only within `bounds`.
    pub(super) fn layer(&mut self, bounds: Rect, paint: impl FnOnce(&mut Brush<'_>)) {
        self.renderer.with_layer(bounds, |renderer| paint(&mut Brush::new(renderer)));
    }

    /// Pads the lists to round lengths, so that a letter added earlier does not shift all that follows.
    pub(super) fn start_afresh(&mut self) {
        static BLANK: std::sync::LazyLock<Paragraph> = std::sync::LazyLock::new(Paragraph::default);
        while !self.shapes.is_multiple_of(48) {
            self.shape(NOWHERE, 0.0, Color::TRANSPARENT, None);
        }
        while !self.texts.is_multiple_of(16) {
            self.texts += 1;
            self.renderer.fill_paragraph(&BLANK, NOWHERE.position(), Color::TRANSPARENT, NOWHERE);
        }
    }

    pub(super) fn shape(&mut self, bounds: Rect, radius: f32, fill: Color, outline: Option<(f32, Color)>) {
        // The renderer panics on a rectangle with no area.
        let bounds = if bounds.width >= 1.0 && bounds.height >= 1.0 { bounds } else { NOWHERE };
        let (width, color) = outline.unwrap_or((0.0, Color::TRANSPARENT));
        let border = Border { color, width, radius: radius.max(0.0).into() };
        self.shapes += 1;
        self.renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, fill);
    }

    pub(super) fn image(&mut self, handle: Handle, bounds: Rect, view: Rect) {
        // The renderer rounds an image's position down, so this keeps a whole pixel from becoming the one before.
        let bounds = bounds + Vector::new(0.01, 0.01);
        self.renderer.draw_image(Image::new(handle).filter_method(FilterMethod::Nearest), bounds, view);
    }

    pub(super) fn write(&mut self, item: &Item, block: &TextBlock, ink: Rgb, view: Rect) {
        let corner = item.bounds.position();
        let bounds = Rect::new(corner + block.offset, block.size());
        // The renderer takes two texts of one size for the same, and misses accents above the line. This unseen
        // patch differs for each text and reaches further, so that both are repainted.
        let [red, green, blue, ..] = Id::of((&block.request.words, ink)).0.to_le_bytes();
        self.shape(
            bounds.expand(block.font_size() * 0.25),
            0.0,
            Color::from_rgba8(red, green, blue, 0.0),
            None,
        );
        self.texts += 1;
        self.renderer.fill_paragraph(&block.paragraph, bounds.position(), colour(ink), view);
        if let Content::Text(text) = &item.node.content
            && let Some(letter) = text.marked.and_then(|offset| block.letter(offset))
        {
            let height = (block.font_size() / 12.0).round().max(1.0);
            let line = Rect { y: (letter.y + letter.height * 0.9).round(), height, ..letter };
            self.shape(line + Vector::new(corner.x, corner.y), 1.0, colour(ink), None);
        }
    }
}

pub(super) fn colour(rgb: Rgb) -> Color {
    let [red, green, blue] = rgb.channels();
    Color::from_rgb8(red, green, blue)
}

//! Shapes and measures text, remembering the results so that an unchanged label costs nothing.

use std::sync::{Arc, Once, PoisonError};

use iced_core::text::{Alignment, LineHeight, Paragraph as _, Shaping, Span, Text, Wrapping};
use iced_core::{Font, Size, font};
use iced_graphics::text::{Paragraph, cosmic_text, font_system};
use lessons::bundled::{ARE_FETCHED, Bundled};
use unicode_segmentation::UnicodeSegmentation;

use super::recent::Recent;
use crate::scene::Align;

pub(super) const LINE_HEIGHT: f32 = 1.3;
/// iced has no letter spacing, so a small no-break space goes between letters.
const SPACER: &str = "\u{a0}";
/// The fonts would join f to the next letter, and a child must see the i in "fish" with its dot.
const NON_JOINER: &str = "\u{200c}";
const REMEMBERED: u32 = 400;
/// The typeface of a browser's first screen, before the others have come.
const STAND_IN: &str = "Wordwren Welcome";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Request {
    pub words: String,
    /// In quarters of a pixel, so that it can be hashed.
    pub quarter_size: u32,
    pub bold: bool,
    pub align: Align,
    pub family: &'static str,
    /// Extra room between letters, as a percentage of a space.
    pub spacing: u32,
    /// Nothing is put between its letters, so that a caret's offsets are those of the words.
    pub verbatim: bool,
}

impl Request {
    /// What is put after a letter when it is shaped.
    pub(super) fn filler_after(&self, letter: &str) -> &'static str {
        match letter {
            _ if self.verbatim || letter.trim().is_empty() => "",
            // Arabic letters join, and would change their shapes apart.
            _ if letter.starts_with(|first| ('\u{600}'..='\u{8ff}').contains(&first)) => "",
            _ if self.spacing > 0 => SPACER,
            "f" => NON_JOINER,
            _ => "",
        }
    }

    pub(super) fn size(&self) -> f32 {
        self.quarter_size.max(4) as f32 / 4.0
    }
}

#[derive(Default)]
pub struct Typesetter {
    shaped: Recent<(Request, Option<u32>), Paragraph>,
}

impl Typesetter {
    /// The text wrapped to `width`, or on as few lines as it has.
    pub(super) fn set(&mut self, request: &Request, width: Option<f32>) -> Paragraph {
        let unwrapped = self.shaped.get_or((request.clone(), None), || shape(request), |_| 1);
        match width.map(f32::ceil) {
            // Positions are rounded to pixels, which can cost a box up to one.
            Some(width) if width + 1.0 < unwrapped.min_width() => {
                let wrap = || {
                    let mut wrapped = unwrapped.clone();
                    wrapped.resize(Size::new(width.max(1.0) + 1.0, f32::INFINITY));
                    wrapped
                };
                self.shaped.get_or((request.clone(), Some(width as u32)), wrap, |_| 1)
            }
            _ => unwrapped,
        }
    }

    pub(super) fn longest_word(&mut self, request: &Request) -> f32 {
        let paragraph = self.set(request, None);
        let mut longest = 0.0_f32;
        for run in paragraph.buffer().layout_runs() {
            let is =
                |glyph: &cosmic_text::LayoutGlyph, text| run.text.get(glyph.start..glyph.end) == Some(text);
            let words = run.glyphs.split(|glyph| is(glyph, " "));
            let words = words.flat_map(|word| word.split_inclusive(|glyph| is(glyph, "-")));
            longest = words.map(|word| word.iter().map(|glyph| glyph.w).sum()).fold(longest, f32::max);
        }
        longest
    }

    /// Call between layouts.
    pub(super) fn forget_unused(&mut self) {
        self.shaped.forget_unused(REMEMBERED);
    }
}

fn shape(request: &Request) -> Paragraph {
    let mut paragraph = shape_unbounded(request);
    // A line that runs leftwards starts from the right edge, which so far is at infinity.
    if paragraph.buffer().layout_runs().any(|run| run.rtl) {
        paragraph.resize(Size::new(paragraph.min_width().ceil(), f32::INFINITY));
    }
    paragraph
}

fn shape_unbounded(request: &Request) -> Paragraph {
    // It is named, since the shaper's own fallback puts a letter before a non-joiner in the wrong place.
    let family = if load_fonts() { request.family } else { STAND_IN };
    let weight = match family {
        _ if !request.bold => font::Weight::Normal,
        "Inter" => font::Weight::Semibold,
        _ => font::Weight::Bold,
    };
    // The shaper panics on some paragraph separators, and draws boxes for other control characters.
    let words: String = request.words.chars().flat_map(printable).collect();
    let plain = Text {
        content: words.as_str(),
        bounds: Size::INFINITE,
        size: request.size().into(),
        line_height: LineHeight::Absolute((request.size() * LINE_HEIGHT).round().into()),
        font: Font { weight, ..Font::with_name(family) },
        align_x: match request.align {
            Align::Start => Alignment::Left,
            Align::Centre => Alignment::Center,
            Align::End => Alignment::Right,
        },
        align_y: iced_core::alignment::Vertical::Top,
        shaping: Shaping::Advanced,
        wrapping: Wrapping::WordOrGlyph,
    };
    let letters: Vec<&str> = words.graphemes(true).collect();
    let pieces = letters.iter().enumerate().flat_map(|(index, letter)| {
        let ends_line = letters.get(index + 1).is_none_or(|next| *next == "\n");
        [*letter, if ends_line { "" } else { request.filler_after(letter) }]
    });
    if request.spacing == 0 {
        return Paragraph::with_text(plain.with_content(pieces.collect::<String>().as_str()));
    }
    let spacer_size = request.size() * request.spacing as f32 / 100.0;
    let span = |piece| if piece == SPACER { Span::new(piece).size(spacer_size) } else { Span::new(piece) };
    let spans: Vec<Span<'_, ()>> = pieces.filter(|piece| !piece.is_empty()).map(span).collect();
    Paragraph::with_spans(plain.with_content(spans.as_slice()))
}

/// Swaps a control character for as many spaces as it has bytes, so that offsets still hold.
fn printable(character: char) -> impl Iterator<Item = char> {
    match character {
        '\n' => std::iter::repeat_n('\n', 1),
        '\u{2028}' | '\u{2029}' => std::iter::repeat_n(' ', character.len_utf8()),
        _ if character.is_control() => std::iter::repeat_n(' ', character.len_utf8()),
        _ => std::iter::repeat_n(character, 1),
    }
}

/// Whether they are all here, as in a browser they may not yet be. Slow the first time, since iced looks through the
/// system's fonts.
pub fn load_fonts() -> bool {
    static FONTS: [Bundled<[u8]>; 6] = [
        Bundled::new(
            "assets/fonts/Andika-Regular.ttf",
            if ARE_FETCHED { None } else { Some(crate::scene::ANDIKA) },
        ),
        lessons::bundled!(include_bytes, "assets/fonts/Andika-Bold.ttf"),
        lessons::bundled!(include_bytes, "assets/fonts/OpenDyslexic-Regular.otf"),
        lessons::bundled!(include_bytes, "assets/fonts/OpenDyslexic-Bold.otf"),
        lessons::bundled!(include_bytes, "assets/fonts/Inter-Regular.otf"),
        lessons::bundled!(include_bytes, "assets/fonts/Inter-SemiBold.otf"),
    ];
    static LOADED: [Once; 6] = [const { Once::new() }; 6];
    for (font, loaded) in FONTS.iter().zip(&LOADED) {
        if let Some(bytes) = font.bytes() {
            loaded.call_once(|| add_font(bytes));
        }
    }
    LOADED.iter().all(Once::is_completed)
}

pub fn add_font(bytes: &'static [u8]) {
    let mut system = font_system().write().unwrap_or_else(PoisonError::into_inner);
    // iced's own loader would copy it to the heap.
    system.raw().db_mut().load_font_source(cosmic_text::fontdb::Source::Binary(Arc::new(bytes)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_letters_are_drawn_as_one() {
        for family in ["Andika", "OpenDyslexic", "Inter"] {
            let words = "fish sunflower office".to_owned();
            let request = Request {
                words,
                quarter_size: 200,
                bold: true,
                align: Align::Start,
                family,
                spacing: 0,
                verbatim: false,
            };
            let paragraph = shape(&request);
            let run = paragraph.buffer().layout_runs().next().unwrap();
            assert_eq!(run.glyphs.iter().filter(|glyph| glyph.w > 0.0).count(), request.words.len());
        }
    }
}

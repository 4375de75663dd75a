//! Turns pictures into pixels at exactly the size they are shown, and remembers the recent ones.
//!
//! iced's own SVG support would scan the system's fonts a second time before the first frame.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use canvas::Bitmap;
use resvg::{tiny_skia, usvg};

use super::rim::{self, Ground};
use super::{Rect, Size, svg};
use crate::scene::{Art, Display, Icon, Id, Mood, Rgb};
use crate::settings::display::Look;

/// Pictures that are off the screen are kept, for going back, up to this many pixels in all.
const SPARE_PIXELS: u32 = 300_000;
const WORTH_A_THREAD: usize = 3;
const LARGEST_DECODED_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug)]
pub(super) enum Picture {
    Icon(Icon),
    Emoji(String, Ground),
    Mascot(Look, Mood),
    Svg(String),
    Image(Arc<[u8]>),
}

impl Picture {
    /// An artwork is no one picture, but many layers.
    pub(super) fn of(art: &Art, display: &Display, ground: Ground) -> Option<Self> {
        Some(match art {
            Art::Icon(icon) => Self::Icon(icon),
            Art::Emoji(emoji) => Self::Emoji(emoji.clone(), ground),
            Art::Symbol(emoji) => Self::Emoji((*emoji).to_owned(), ground),
            Art::Mascot(mood) => Self::Mascot(display.look, *mood),
            Art::Image(bytes) => Self::Image(bytes.clone()),
            Art::Drawing(drawing) => Self::Svg(svg::drawing(drawing, &display.palette)),
            Art::Artwork(_) => return None,
        })
    }

    fn key(&self, ink: Rgb) -> Id {
        match self {
            Self::Icon(icon) => Id::of((icon.data, ink)),
            Self::Emoji(emoji, ground) => Id::of((emoji, ground)),
            Self::Svg(source) => Id::of(source),
            Self::Mascot(look, mood) => Id::of((look, mood)),
            // The cache keeps the bytes alive, so their address cannot come to mean another image.
            Self::Image(bytes) => Id::of(bytes.as_ptr()),
        }
    }

    fn pixels(&self, ink: Rgb, width: u32, height: u32) -> Option<Vec<u8>> {
        let source = match self {
            Self::Icon(icon) => svg::icon(icon).replace("currentColor", &ink.to_string()),
            Self::Emoji(emoji, ground) => return standing_out(svg::emoji(emoji)?, width, height, *ground),
            Self::Mascot(look, mood) => svg::mascot(*look, *mood),
            Self::Svg(source) => source.clone(),
            Self::Image(bytes) => return decode(bytes, width, height),
        };
        rasterise(&source, width, height, 0.0)
    }
}

struct Rendered {
    bitmap: Option<Bitmap>,
    last_shown: u64,
    _source: Picture,
}

impl Rendered {
    fn new(picture: &Picture, ink: Rgb, width: u32, height: u32) -> Self {
        let bitmap = picture.pixels(ink, width, height).map(|pixels| Bitmap::coloured(width, height, pixels));
        Self { bitmap, last_shown: 0, _source: picture.clone() }
    }
}

/// Runs the work on this thread and, where there are threads, on another as well.
pub(crate) type OnTwoCores = fn(&(dyn Fn() + Sync));

/// The results are in no order.
pub(super) fn map_on_two_cores<T: Send, R: Send>(
    jobs: Vec<T>,
    work: impl Fn(T) -> R + Sync,
    on_two_cores: OnTwoCores,
) -> Vec<R> {
    if jobs.len() < WORTH_A_THREAD {
        return jobs.into_iter().map(work).collect();
    }
    let (queue, results) = (Mutex::new(jobs.into_iter()), Mutex::new(Vec::new()));
    let next = || queue.lock().ok()?.next();
    on_two_cores(&|| {
        while let Some(result) = next().map(&work) {
            results.lock().unwrap_or_else(PoisonError::into_inner).push(result);
        }
    });
    results.into_inner().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub(super) struct Pictures {
    rendered: HashMap<(Id, u32, u32), Rendered>,
    frame: u64,
    /// None is drawn until the next frame.
    pub are_put_off: bool,
}

impl Pictures {
    /// Draws on two cores those of a new screen's pictures that need no ink, as they are most of its cost.
    pub(super) fn prepare<'a>(
        &mut self,
        wanted: impl Iterator<Item = (&'a Picture, u32, u32)>,
        on_two_cores: OnTwoCores,
    ) {
        const NO_INK: Rgb = Rgb(0);
        let missing: HashMap<_, _> = wanted
            .filter(|(picture, ..)| !matches!(picture, Picture::Icon(_)))
            .map(|(picture, width, height)| ((picture.key(NO_INK), width, height), picture))
            .filter(|(key, _)| !self.are_put_off && !self.rendered.contains_key(key))
            .collect();
        let draw =
            |(key, picture): ((Id, u32, u32), &Picture)| (key, Rendered::new(picture, NO_INK, key.1, key.2));
        self.rendered.extend(map_on_two_cores(missing.into_iter().collect(), draw, on_two_cores));
    }

    /// Nothing, for a picture that cannot be read.
    pub(super) fn bitmap(&mut self, picture: &Picture, ink: Rgb, width: u32, height: u32) -> Option<Bitmap> {
        if self.are_put_off {
            return None;
        }
        let key = (picture.key(ink), width, height);
        let rendered = self.rendered.entry(key).or_insert_with(|| Rendered::new(picture, ink, width, height));
        rendered.last_shown = self.frame;
        rendered.bitmap.clone()
    }

    pub(super) fn forget_missing(&mut self) {
        self.rendered.retain(|_, rendered| rendered.bitmap.is_some());
    }

    pub(super) fn end_frame(&mut self) {
        let hidden = self.rendered.iter().filter(|(_, rendered)| rendered.last_shown != self.frame);
        let mut hidden: Vec<_> = hidden.map(|(key, rendered)| (rendered.last_shown, *key)).collect();
        hidden.sort_by_key(|(last_shown, _)| std::cmp::Reverse(*last_shown));
        let mut kept = 0_u32;
        for (_, key) in hidden {
            kept = kept.saturating_add(key.1.saturating_mul(key.2));
            if kept > SPARE_PIXELS {
                self.rendered.remove(&key);
            }
        }
        self.frame += 1;
        self.are_put_off = false;
    }
}

/// The wren as a square of RGBA pixels.
pub fn app_icon(side: u32) -> Option<Vec<u8>> {
    rasterise(&svg::mascot(Look::Garden, Mood::Calm), side, side, 0.0)
}

/// The largest rectangle of `shape` in the middle of `room`.
pub(super) fn fit_within(shape: Size, room: Rect) -> Rect {
    let zoom = (room.width / shape.width.max(1.0)).min(room.height / shape.height.max(1.0));
    let (width, height) = (shape.width * zoom, shape.height * zoom);
    Rect { x: room.center_x() - width / 2.0, y: room.center_y() - height / 2.0, width, height }
}

fn standing_out(source: &str, width: u32, height: u32, ground: Ground) -> Option<Vec<u8>> {
    let pixels = rasterise(source, width, height, 0.0)?;
    if !rim::is_lost(&pixels, width as usize, ground) {
        return Some(pixels);
    }
    let thickness = (width.min(height) as f32 / 56.0).max(1.0).round();
    Some(rim::rimmed(&rasterise(source, width, height, thickness)?, width as usize, thickness, ground))
}

fn rasterise(source: &str, width: u32, height: u32, margin: f32) -> Option<Vec<u8>> {
    let tree = usvg::Tree::from_str(source, &usvg::Options::default()).ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(width, height)?;
    let sheet = Size::new(tree.size().width(), tree.size().height());
    let place = fit_within(sheet, Rect::with_size(Size::new(width as f32, height as f32)).expand(-margin));
    let zoom = place.width / sheet.width;
    let transform = tiny_skia::Transform::from_row(zoom, 0.0, 0.0, zoom, place.x, place.y);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    Some(straight_pixels(pixmap))
}

/// The canvas wants colours that have not been multiplied by their opacity.
pub(super) fn straight_pixels(pixmap: tiny_skia::Pixmap) -> Vec<u8> {
    let mut pixels = pixmap.take();
    for pixel in pixels.chunks_exact_mut(4).filter(|pixel| pixel[3] != 0 && pixel[3] != 255) {
        let alpha = u16::from(pixel[3]);
        pixel[..3]
            .iter_mut()
            .for_each(|channel| *channel = (u16::from(*channel) * 255 / alpha).min(255) as u8);
    }
    pixels
}

fn decode(bytes: &[u8], width: u32, height: u32) -> Option<Vec<u8>> {
    let mut reader = image::ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(LARGEST_DECODED_BYTES);
    reader.limits(limits);
    let fitted =
        reader.decode().ok()?.resize(width, height, image::imageops::FilterType::Triangle).into_rgba8();
    let mut sheet = image::RgbaImage::new(width, height);
    let (x, y) = (width.saturating_sub(fitted.width()) / 2, height.saturating_sub(fitted.height()) / 2);
    image::imageops::replace(&mut sheet, &fitted, x.into(), y.into());
    Some(sheet.into_raw())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_picture_that_its_ground_would_hide_gets_a_rim() {
        let has_rim = |(emoji, ground)| {
            let source = svg::emoji(emoji).unwrap();
            standing_out(source, 96, 96, ground) != rasterise(source, 96, 96, 0.0)
        };
        let (pale, dark) = (Ground::Pale, Ground::Dark);
        assert_eq!([("🐜", dark), ("🎩", dark), ("🥚", pale), ("☁️", pale)].map(has_rim), [true; 4]);
        assert_eq!([("🐜", pale), ("☁️", dark), ("🍓", pale), ("🐸", dark)].map(has_rim), [false; 4]);
    }
}

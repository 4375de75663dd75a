//! Paints with no window, for tests and the manual's pictures.

use iced::advanced::Renderer as _;
use iced::advanced::renderer::Headless;

use super::{Bitmaps, Painting, Rect, Size};

pub(crate) fn snapshot(painting: &Painting<'_>) -> Option<image::RgbaImage> {
    let mut renderer = iced::Renderer::new(iced::Font::DEFAULT, 16.into());
    renderer.reset(Rect::with_size(painting.frame.size));
    painting.paint(&mut renderer, &mut Bitmaps::default());
    let size = painting.frame.size * painting.pixel_ratio;
    let size = Size::new(size.width as u32, size.height as u32);
    let pixels = renderer.screenshot(size, painting.pixel_ratio, super::background(painting.display));
    image::RgbaImage::from_raw(size.width, size.height, pixels)
}

//! Paints with no window, for tests and the manual's pictures.

use super::{Bitmaps, Painting};

pub(crate) fn snapshot(painting: &Painting<'_>) -> Option<image::RgbImage> {
    let size = painting.frame.size * painting.pixel_ratio;
    let (width, height) = (size.width as u32, size.height as u32);
    let mut pixels = vec![0; width as usize * height as usize];
    painting.paint(&mut Bitmaps::default()).paint(&mut pixels, width as usize, None);
    let channels = pixels.into_iter().flat_map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8));
    image::RgbImage::from_raw(width, height, channels.collect())
}

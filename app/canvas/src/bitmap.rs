//! Pictures and letters that have been turned into pixels at the size that they are shown.

use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::{blend, pixel_of};

/// A clone shares its pixels.
#[derive(Clone, Debug)]
pub struct Bitmap(Arc<Pixels>);

#[derive(Debug)]
struct Pixels {
    /// Never used twice, as an address would be.
    serial: u64,
    size: [u32; 2],
    is_stencil: bool,
    bytes: Vec<u8>,
}

impl Bitmap {
    /// Red, green, blue and opacity for each pixel, not premultiplied.
    pub fn coloured(width: u32, height: u32, bytes: Vec<u8>) -> Self {
        Self::new([width, height], false, bytes)
    }

    /// Only an opacity for each pixel.
    pub fn stencil(width: u32, height: u32, bytes: Vec<u8>) -> Self {
        Self::new([width, height], true, bytes)
    }

    fn new(size: [u32; 2], is_stencil: bool, bytes: Vec<u8>) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self(Arc::new(Pixels { serial: MADE.fetch_add(1, Ordering::Relaxed), size, is_stencil, bytes }))
    }

    pub fn size(&self) -> [u32; 2] {
        self.0.size
    }

    /// Paints a line with its own pixels from this column and row on.
    pub(crate) fn paint(&self, line: &mut [u32], column: usize, row: usize, ink: u32) {
        let Pixels { size: [width, _], is_stencil, bytes, .. } = &*self.0;
        let first = row * *width as usize + column;
        if *is_stencil {
            for (pixel, opacity) in line.iter_mut().zip(bytes.get(first..).unwrap_or_default()) {
                *pixel = blend(*pixel, ink, *opacity);
            }
        } else {
            let own = bytes.as_chunks().0.get(first..).unwrap_or_default();
            for (pixel, &[red, green, blue, opacity]) in line.iter_mut().zip(own) {
                // Nearly all of an illustration is quite clear or quite opaque.
                match opacity {
                    0 => {}
                    u8::MAX => *pixel = pixel_of([red, green, blue]),
                    _ => *pixel = blend(*pixel, pixel_of([red, green, blue]), opacity),
                }
            }
        }
    }
}

impl Hash for Bitmap {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.serial.hash(hasher);
    }
}

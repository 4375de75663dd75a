//! Gives a picture a thin rim where it would be lost: a pale one on a pale ground, or a dark one on a dark ground.

use crate::scene::Rgb;

/// The share of a picture's outline that may be faint.
const MOST_FAINT: f32 = 0.3;
const SOLID: u8 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ground {
    Pale,
    Dark,
}

impl Ground {
    pub(super) fn of(colour: Rgb) -> Self {
        if colour.contrast(Rgb(0)) > colour.contrast(Rgb(0xffffff)) { Self::Pale } else { Self::Dark }
    }

    fn loses(self, colour: Rgb) -> bool {
        match self {
            Self::Pale => colour.contrast(Rgb(0xffffff)) < 1.48,
            Self::Dark => colour.contrast(Rgb(0)) < 2.6,
        }
    }

    fn rim(self) -> [u8; 3] {
        if self == Self::Pale { [0x5c, 0x56, 0x52] } else { [0xe8, 0xe6, 0xe2] }
    }
}

/// Whether these RGBA pixels, in rows of `width`, would be lost on the ground.
pub(super) fn is_lost(pixels: &[u8], width: usize, ground: Ground) -> bool {
    let pixels = pixels.as_chunks::<4>().0;
    let is_solid =
        |at: Option<usize>| at.and_then(|at| pixels.get(at)).is_some_and(|pixel| pixel[3] >= SOLID);
    let is_on_outline = |at: &usize| {
        let beside = [at.checked_sub(1), Some(at + 1), at.checked_sub(width), Some(at + width)];
        is_solid(Some(*at)) && !beside.into_iter().all(is_solid)
    };
    let outline = Vec::from_iter((0..pixels.len()).filter(is_on_outline).map(|at| pixels[at]));
    let faint = outline
        .iter()
        .filter(|[red, green, blue, _]| ground.loses(Rgb(u32::from_be_bytes([0, *red, *green, *blue]))));
    faint.count() as f32 > outline.len() as f32 * MOST_FAINT
}

/// The picture over a rim that reaches `thickness` beyond it.
pub(super) fn rimmed(pixels: &[u8], width: usize, thickness: f32, ground: Ground) -> Vec<u8> {
    let pixels = pixels.as_chunks::<4>().0;
    let around = Vec::from_iter((0..12u8).map(|hour| {
        let (down, across) = (f32::from(hour) * std::f32::consts::TAU / 12.0).sin_cos();
        ((across * thickness).round() as isize, (down * thickness).round() as isize)
    }));
    let opacity_near = |at: usize| {
        let near = around.iter().filter_map(|(across, down)| {
            let column = (at % width).checked_add_signed(*across).filter(|column| *column < width)?;
            pixels.get((at / width).checked_add_signed(*down)? * width + column)
        });
        near.map(|pixel| pixel[3]).max().unwrap_or(0)
    };
    let over_rim = |(at, pixel): (usize, &[u8; 4])| {
        if pixel[3] == u8::MAX {
            return *pixel;
        }
        let (own, rim) = (u16::from(pixel[3]), ground.rim());
        let mix =
            |lane: usize| ((u16::from(pixel[lane]) * own + u16::from(rim[lane]) * (255 - own)) / 255) as u8;
        [mix(0), mix(1), mix(2), opacity_near(at).max(pixel[3])]
    };
    pixels.iter().enumerate().flat_map(over_rim).collect()
}

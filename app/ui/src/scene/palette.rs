//! What each tone looks like, in each theme and look.

use super::{Colour, Rgb, Tone};
use crate::settings::display::{Hue, Look, Theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swatch {
    pub fill: Rgb,
    pub edge: Rgb,
    /// The edge of a control, which must stand out from whatever it is on.
    pub rim: Rgb,
    /// Text on `fill`.
    pub ink: Rgb,
    pub bold: Rgb,
    /// Text in this tone, on a page or a card.
    pub strong: Rgb,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    swatches: [Swatch; 10],
    /// The ring round the focused or lit target.
    pub ring: Rgb,
    hue: Hue,
    /// Two colours and no decoration.
    pub stark: bool,
    /// Scenery is darkened, for eyes that bright light hurts.
    pub is_dim: bool,
}

const BLACK: u32 = 0x000000;
const WHITE: u32 = 0xffffff;

/// Fill, edge, ink, bold and strong, in the order of [`Tone`].
const LIGHT: [[u32; 5]; 10] = [
    [0xfff6e5, 0xe3d0b0, 0x33261c, 0x7d6b58, 0x33261c],
    [0xffffff, 0xdcc7a3, 0x33261c, 0x7d6b58, 0x33261c],
    [0xf8ead0, 0xe3d0b0, 0x33261c, 0x8d7b66, 0x4d4034],
    [0x135c52, 0x0a3b34, 0xffffff, 0x17806f, 0x0d4a42],
    [0xcdebb8, 0x8fbf72, 0x1d3314, 0x479133, 0x1a4a18],
    [0xc9e6fa, 0x82b7de, 0x142c40, 0x2a80c4, 0x104368],
    [0xffe39a, 0xe0b44c, 0x3d2b05, 0xc48400, 0x573a00],
    [0xffd2c8, 0xe59a8b, 0x451a12, 0xd9553f, 0x7a1e11],
    [0xe4d6f7, 0xb39bd9, 0x2e1d4a, 0x8a5fd0, 0x4c2a80],
    [0xffdd33, 0x1632b8, 0x000000, 0x1632b8, 0x33261c],
];

const DARK: [[u32; 5]; 10] = [
    [0x1b1c26, 0x3a3d52, 0xf7f1e6, 0xa9a6b5, 0xf7f1e6],
    [0x2b2d3d, 0x555973, 0xf7f1e6, 0xa9a6b5, 0xf7f1e6],
    [0x232431, 0x3a3d52, 0xf7f1e6, 0x8c8a9c, 0xd3cfd9],
    [0x8fe3cf, 0x4fa894, 0x082620, 0x5fd0b6, 0x9be8d6],
    [0x27452b, 0x528a55, 0xf0fbe9, 0x7cc766, 0xb5e8a2],
    [0x1f405e, 0x4883b3, 0xeef7ff, 0x62b0ee, 0xaed9fb],
    [0x534012, 0xa37f27, 0xfff8e3, 0xf2bd3d, 0xffdd8a],
    [0x5f2d29, 0xad5c52, 0xfff1ed, 0xf58a75, 0xffc3b6],
    [0x42336a, 0x7e68b8, 0xf7f1ff, 0xb497f0, 0xdbc9ff],
    [0xffdd33, 0xffffff, 0x000000, 0xffdd33, 0xf7f1e6],
];

const NIGHT_SKY: [[u32; 5]; 10] = [
    [0x12143a, 0x30346e, 0xf4f3ff, 0xa6a9d8, 0xf4f3ff],
    [0x24285c, 0x4c5299, 0xf4f3ff, 0xa6a9d8, 0xf4f3ff],
    [0x1a1d4a, 0x30346e, 0xf4f3ff, 0x8b8fc4, 0xd2d3f2],
    [0x7df0e0, 0x39b3a3, 0x06232a, 0x52dcc9, 0x94f2e5],
    [0x0f4b45, 0x2c9484, 0xecfffa, 0x4fd8b0, 0xa4f0d6],
    [0x173f86, 0x467bd6, 0xf2f7ff, 0x6cb2ff, 0xb4d8ff],
    [0x7a2c0c, 0xd0702c, 0xfff6e6, 0xffb340, 0xffd894],
    [0x721f52, 0xc4538f, 0xfff0f8, 0xff80bd, 0xffc2df],
    [0x482b8c, 0x8863dc, 0xf8f3ff, 0xbb9aff, 0xddccff],
    [0xffdd33, 0xffffff, 0x000000, 0xffdd33, 0xf4f3ff],
];

const SLATE: [[u32; 5]; 10] = [
    [0xf1f3f6, 0xd3d8e0, 0x1b2230, 0x667085, 0x1b2230],
    [0xffffff, 0xccd2db, 0x1b2230, 0x667085, 0x1b2230],
    [0xe6e9ee, 0xd3d8e0, 0x1b2230, 0x76808f, 0x39424f],
    [0x1f3356, 0x101c33, 0xffffff, 0x2c4f8f, 0x1c3157],
    [0xdcefe5, 0x9cc2ad, 0x12291d, 0x2f8159, 0x17472f],
    [0xffffff, 0xb9c3d1, 0x1b2230, 0x3a6db3, 0x1a3a68],
    [0xdde7f6, 0x9db4d8, 0x16233a, 0x3f68b0, 0x1f3c70],
    [0xfff7f2, 0xaab4c4, 0x1b2230, 0x5a6b86, 0x2a3850],
    [0xe6e6f2, 0xabacc9, 0x1f1f38, 0x6c63b0, 0x3a3375],
    [0xffdd33, 0x1632b8, 0x000000, 0x1632b8, 0x1b2230],
];

/// Neutral, with one accent. The other tones only say how something stands.
const DESK: [[u32; 5]; 10] = [
    [0xf6f7f9, 0xe2e5ea, 0x1a2029, 0x6b7482, 0x1a2029],
    [0xffffff, 0xdfe3e8, 0x1a2029, 0x858d99, 0x1a2029],
    [0xebeef2, 0xdfe3e8, 0x1a2029, 0x858d99, 0x434b57],
    [0x0d574f, 0x0d574f, 0xffffff, 0x11786c, 0x0b4f48],
    [0xe1f3e6, 0xb5d9bf, 0x14301c, 0x2f8a4d, 0x174a27],
    [0xe6f1f7, 0xc0d8e6, 0x142c3a, 0x3a7ca8, 0x154463],
    [0xfdf1d3, 0xe8d199, 0x3a2a05, 0xb07d00, 0x573a00],
    [0xfde6e2, 0xeebbb2, 0x451a12, 0xc9503c, 0x7a1e11],
    [0xeceaf5, 0xcfcbe3, 0x27223f, 0x7468b0, 0x413878],
    [0xffdd33, 0x1632b8, 0x000000, 0x1632b8, 0x1a2029],
];

/// Stands in for a tone that could be taken for the highlight.
const AQUA: [u32; 5] = [0xb9f0ea, 0x63bdb4, 0x0c302c, 0x14897e, 0x0a4741];
/// What WCAG asks of the edge of a control, with a little to spare.
const LEAST_RIM_CONTRAST: f32 = 3.05;

impl Swatch {
    fn of(colours: [u32; 5]) -> Self {
        let [fill, edge, ink, bold, strong] = colours.map(Rgb);
        Self { fill, edge, rim: edge, ink, bold, strong }
    }
}

impl Palette {
    /// A look has colours of its own, but a theme that was chosen for the child's eyes wins.
    pub fn of(theme: Theme, look: Look) -> Self {
        match theme {
            Theme::Light if look == Look::Space => Self::from_table(NIGHT_SKY, 0xffdd33),
            Theme::Light if look == Look::Smart => Self::from_table(SLATE, 0x1632b8),
            Theme::Light => Self::from_table(LIGHT, 0x1632b8),
            Theme::Dark => Self { is_dim: true, ..Self::from_table(DARK, 0xffdd33) },
            Theme::HighContrast => Self::stark(WHITE, BLACK, 0x0020e0, 0xffee00),
            Theme::YellowOnBlack => Self::stark(BLACK, 0xffee00, 0x33e0ff, 0x33e0ff),
            Theme::Blue => Self::on_paper(Rgb(0xdcecfa)),
            Theme::Green => Self::on_paper(Rgb(0xdff2d8)),
            Theme::Pink => Self::on_paper(Rgb(0xfde4ea)),
            Theme::Yellow => Self::on_paper(Rgb(0xfdf3b8)).lit_in(Hue::Pink),
        }
    }

    pub fn desk() -> Self {
        Self::from_table(DESK, 0x1632b8).with_rims()
    }

    /// With the highlight in this hue. Where it `fills` a target, nothing else keeps a colour like it.
    pub(crate) fn highlighting(self, hue: Hue, fills: bool) -> Self {
        let mut palette = self.lit_in(hue);
        let alike = match palette.hue {
            Hue::Usual | Hue::Yellow => Tone::Sun,
            Hue::Red | Hue::Pink => Tone::Berry,
            Hue::Green => Tone::Leaf,
            Hue::Blue => Tone::Sky,
        };
        let lit = palette.swatch(Tone::Lit).fill;
        if palette.stark && palette.swatch(Tone::Primary).fill.contrast(lit) < 1.25 {
            palette.swatches[Tone::Primary as usize] = Swatch::of([WHITE, WHITE, BLACK, WHITE, WHITE]);
        } else if fills && !palette.stark && palette.swatch(alike).fill.contrast(lit) < 3.0 {
            palette.swatches[alike as usize] = Swatch::of(AQUA);
        }
        palette.with_rims()
    }

    fn lit_in(mut self, hue: Hue) -> Self {
        let (bright, deep) = match hue {
            Hue::Usual => return self,
            Hue::Yellow => (0xffdd33, 0x1632b8),
            Hue::Red => (0xff6464, 0xb00000),
            Hue::Green => (0x4cf06e, 0x00641d),
            Hue::Blue => (0x5cd0ff, 0x0030c8),
            Hue::Pink => (0xff8ae2, 0xa3007d),
        };
        let page = self.swatch(Tone::Page);
        let ring =
            if page.fill.contrast(Rgb(deep)) > page.fill.contrast(Rgb(bright)) { deep } else { bright };
        self.swatches[Tone::Lit as usize] = Swatch::of([bright, ring, BLACK, ring, page.ink.0]);
        Self { ring: Rgb(ring), hue, ..self }
    }

    /// Takes each edge towards the ink until it stands out from every surface that a control can be on.
    fn with_rims(mut self) -> Self {
        let papers = [Tone::Page, Tone::Card, Tone::Sunken].into_iter().chain(Tone::BRIGHT);
        let papers = Vec::from_iter(papers.map(|tone| self.swatch(tone).fill));
        let stands_out = |rim: &Rgb| papers.iter().all(|paper| paper.contrast(*rim) >= LEAST_RIM_CONTRAST);
        for swatch in &mut self.swatches {
            let mut shades = (0..=10u8).map(|step| swatch.bold.mix(swatch.strong, f32::from(step) / 10.0));
            swatch.rim =
                Some(swatch.edge).filter(stands_out).or(shades.find(stands_out)).unwrap_or(swatch.strong);
        }
        self
    }

    fn on_paper(paper: Rgb) -> Self {
        let mut palette = Self::from_table(LIGHT, 0x1632b8);
        let shade = |amount| paper.mix(Rgb(0x33261c), amount);
        let fills = [paper, paper.mix(Rgb(WHITE), 0.45), shade(0.05)];
        for (swatch, fill) in palette.swatches.iter_mut().zip(fills) {
            swatch.fill = fill;
            swatch.edge = shade(0.25);
        }
        palette
    }

    fn from_table(table: [[u32; 5]; 10], ring: u32) -> Self {
        Self {
            swatches: table.map(Swatch::of),
            ring: Rgb(ring),
            hue: Hue::Usual,
            stark: false,
            is_dim: false,
        }
    }

    fn stark(paper: u32, ink: u32, ring: u32, lit: u32) -> Self {
        let mut table = [[paper, ink, ink, ink, ink]; 10];
        table[Tone::Primary as usize] = [ink, ink, paper, ink, ink];
        table[Tone::Lit as usize] = [lit, ring, BLACK, ring, ink];
        Self { stark: true, ..Self::from_table(table, ring) }
    }

    pub fn swatch(&self, tone: Tone) -> Swatch {
        self.swatches[tone as usize]
    }

    pub fn colour(&self, colour: Colour) -> Rgb {
        match colour {
            Colour::Pale(tone) => self.swatch(tone).fill,
            Colour::Edge(tone) => self.swatch(tone).edge,
            Colour::Bold(tone) => self.swatch(tone).bold,
            Colour::Ink => self.swatch(Tone::Page).ink,
        }
    }

    /// The colour of text on `surface`, in the `wanted` tone where that can be read.
    pub fn ink(&self, surface: Tone, wanted: Option<Tone>) -> Rgb {
        match (surface, wanted) {
            (Tone::Page | Tone::Card | Tone::Sunken, Some(tone)) => self.swatch(tone).strong,
            _ => self.swatch(surface).ink,
        }
    }
}

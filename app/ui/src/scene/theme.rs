//! Colours. A scene names a tone, and the theme says what that looks like.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tone {
    #[default]
    Page,
    Card,
    Sunken,
    /// The one thing to do next, or what is chosen.
    Primary,
    Leaf,
    Sky,
    Sun,
    Berry,
    Plum,
    /// A target that the scan has lit.
    Lit,
}

impl Tone {
    pub(crate) const BRIGHT: [Tone; 5] = [Tone::Sun, Tone::Sky, Tone::Leaf, Tone::Berry, Tone::Plum];

    /// The bright tones in turn.
    pub fn cycle(index: usize) -> Self {
        Self::BRIGHT[index % Self::BRIGHT.len()]
    }
}

/// One strength of a tone, for shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// The tone as a surface.
    Pale(Tone),
    Edge(Tone),
    /// Stands out from a card: for the lines and bars of a chart.
    Bold(Tone),
    Ink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

impl Rgb {
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// As WCAG 2 defines it.
    pub fn contrast(self, other: Rgb) -> f32 {
        let luminance = |colour: Rgb| {
            let [red, green, blue] = colour.channels().map(|channel| match f32::from(channel) / 255.0 {
                dim if dim <= 0.04045 => dim / 12.92,
                bright => ((bright + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        let (one, other) = (luminance(self), luminance(other));
        one.max(other) / one.min(other)
    }

    /// `amount` of the way from this colour to `other`.
    pub(crate) fn mix(self, other: Rgb, amount: f32) -> Rgb {
        let (from, to) = (self.channels(), other.channels());
        let channel =
            |i: usize| (f32::from(from[i]) * (1.0 - amount) + f32::from(to[i]) * amount).round() as u8;
        Rgb(u32::from_be_bytes([0, channel(0), channel(1), channel(2)]))
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}

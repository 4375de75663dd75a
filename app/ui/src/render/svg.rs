//! Everything drawn that is not a box or a letter, as SVG source.

use std::fmt::Write;

use lessons::bundled;

use crate::scene::{Drawing, Icon, Mood, Palette, Shape};
use crate::settings::display::Look;

pub(super) fn icon(icon: Icon) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{}' fill='none' stroke='currentColor' stroke-width='2.3' \
         stroke-linecap='round' stroke-linejoin='round'>{}</svg>",
        icon.view_box.unwrap_or("0 0 24 24"),
        icon.data
    )
}

/// Twemoji files some emoji with their presentation selector and some without.
pub fn emoji(emoji: &str) -> Option<&'static str> {
    let plain = emoji.replace('\u{fe0f}', "");
    if bundled::ARE_FETCHED {
        return bundled::fetched(&plain)?.text;
    }
    let find =
        |emoji: &str| twemoji_assets::svg::SvgTwemojiAsset::from_emoji(emoji).map(|found| found.data.0);
    find(emoji).or_else(|| find(&plain)).or_else(|| find(&format!("{plain}\u{fe0f}")))
}

/// A browser fetches pictures by the packful. This names the pack that has one.
pub fn pack_of(emoji: &str) -> String {
    const PACKS: u32 = 97;
    let mixed = emoji.chars().fold(0_u32, |mixed, part| mixed.wrapping_mul(31).wrapping_add(part.into()));
    format!("pictures-{}", mixed % PACKS)
}

/// One drawing holds every mood, with each part that differs marked by a class.
pub(super) fn mascot(look: Look, mood: Mood) -> String {
    let shown = match mood {
        Mood::Calm => ".eye-open,.beak-shut,.wing-folded",
        Mood::Singing => ".eye-open,.beak-open,.wing-folded,.notes",
        Mood::Cheering => ".eye-glad,.beak-open,.wing-raised,.stars",
        Mood::Asleep => ".eye-shut,.beak-shut,.wing-folded,.snores",
    };
    let source = match look {
        Look::Space => include_str!("../../assets/robot.svg"),
        _ => include_str!("../../assets/wren.svg"),
    };
    source.replace(".eye-open,.beak-shut,.wing-folded{", &format!("{shown}{{"))
}

/// Labels are left out: they are set as text, in the child's typeface.
pub(super) fn drawing(drawing: &Drawing, palette: &Palette) -> String {
    let Drawing { width, height, shapes } = drawing;
    let mut svg = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>");
    let list =
        |points: &[(f32, f32)]| points.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ");
    for shape in shapes {
        let _ = match shape {
            Shape::Line { points, width, colour, dashed } => write!(
                svg,
                "<polyline points='{}' fill='none' stroke='{}' stroke-width='{width}' stroke-linecap='round' \
                 stroke-linejoin='round' stroke-dasharray='{}'/>",
                list(points),
                palette.colour(*colour),
                if *dashed { format!("{}", width * 3.0) } else { "none".into() },
            ),
            Shape::Polygon { points, colour } => {
                write!(svg, "<polygon points='{}' fill='{}'/>", list(points), palette.colour(*colour))
            }
            Shape::Circle { centre: (x, y), radius, colour } => {
                write!(svg, "<circle cx='{x}' cy='{y}' r='{radius}' fill='{}'/>", palette.colour(*colour))
            }
            Shape::Rectangle { corner: (x, y), size: (width, height), radius, colour } => write!(
                svg,
                "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}' fill='{}'/>",
                palette.colour(*colour)
            ),
            Shape::Label { .. } => Ok(()),
        };
    }
    svg + "</svg>"
}

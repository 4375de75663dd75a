//! Amounts side by side.

use ui::scene::{Colour, Drawing, Shape, Tone};

use super::{LEFT, RIGHT, Sheet};

const WIDEST_BAR: f32 = 56.0;

pub(crate) struct Bar {
    pub label: String,
    /// The lower, bold part, and the pale part on top of it.
    pub parts: [f64; 2],
}

/// `names` are those of the two parts. A part that no bar has is left out of the legend.
pub(crate) fn bars(bars: Vec<Bar>, names: [String; 2]) -> Drawing {
    let tallest = bars.iter().map(|bar| bar.parts.iter().sum()).fold(0.0, f64::max);
    let mut sheet = Sheet::new(250.0, round_scale(tallest), "");
    let colours = [Colour::Bold(Tone::Primary), Colour::Edge(Tone::Sun)];
    let is_used = |part: usize| bars.iter().any(|bar| bar.parts[part] > 0.0);
    for (part, name) in names.iter().enumerate().filter(|(part, _)| is_used(*part)) {
        let (x, y) = sheet.legend(name);
        let corner = (x - 2.0, y - 8.0);
        sheet.add(Shape::Rectangle { corner, size: (16.0, 16.0), radius: 3.0, colour: colours[part] });
    }

    let pitch = (RIGHT - LEFT) / bars.len().max(1) as f32;
    let width = (pitch * 0.7).min(WIDEST_BAR);
    let longest_label = bars.iter().map(|bar| bar.label.chars().count()).max().unwrap_or(0);
    let labelled = ((longest_label as f32 * 11.0 + 16.0) / pitch).ceil() as usize;
    for (index, bar) in bars.iter().enumerate() {
        let middle = LEFT + pitch * (index as f32 + 0.5);
        let mut base = 0.0;
        for (amount, colour) in bar.parts.into_iter().zip(colours).filter(|(amount, _)| *amount > 0.0) {
            let (top, bottom) = (sheet.y(base + amount), sheet.y(base));
            let corner = (middle - width / 2.0, top);
            sheet.add(Shape::Rectangle { corner, size: (width, bottom - top), radius: 2.0, colour });
            base += amount;
        }
        if index % labelled.max(1) == 0 {
            sheet.label_under(middle, bar.label.clone());
        }
    }
    sheet.drawing
}

/// The least top for a scale, at or over `tallest`, whose quarters are round numbers.
fn round_scale(tallest: f64) -> f64 {
    let tops = (0..12).flat_map(|power| [1.0, 2.0, 4.0, 6.0, 8.0].map(|top| top * 10_f64.powi(power)));
    tops.into_iter().find(|&top| top >= tallest).unwrap_or(tallest)
}

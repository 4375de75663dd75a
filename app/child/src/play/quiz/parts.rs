//! Pieces that several of the screens show.

use lessons::activities::quiz::Category;

use crate::prelude::*;

/// With a thousands comma and a true minus sign.
pub(super) fn points(points: i32) -> String {
    let (sign, size) = (if points < 0 { "−" } else { "" }, points.unsigned_abs());
    if size < 1000 { format!("{sign}{size}") } else { format!("{sign}{},{:03}", size / 1000, size % 1000) }
}

pub fn category_name(category: Category) -> String {
    t!(format!("quiz-{}", category.name()))
}

pub fn category_look(category: Category) -> (&'static str, Tone) {
    match category {
        Category::Why => ("💡", Tone::Sky),
        Category::Who => ("🦜", Tone::Plum),
        Category::Where => ("📚", Tone::Leaf),
        Category::What => ("🧩", Tone::Sun),
    }
}

/// A letter or number on a round counter.
pub(super) fn counter(label: impl Into<String>, side: f32, tone: Tone) -> Node {
    lettering(label, side * 0.6).square(side).outlined(tone, side / 2.0).rigid()
}

pub(super) fn option_letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

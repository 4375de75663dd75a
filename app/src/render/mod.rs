//! Turns a scene into a [`Frame`] of placed items, and a frame into pixels. Neither needs a window.

mod boxes;
mod brush;
mod frame;
mod glyphs;
mod layout;
mod paint;
mod pictures;
mod recent;
mod snapshot;
mod svg;
mod text_block;
mod typeset;

pub(crate) use frame::{Frame, Item};
pub(crate) use iced::{Point, Rectangle as Rect, Size};
pub(crate) use layout::{Arranger, Page};
pub(crate) use paint::{Bitmaps, Marks, Painting, edge, ink};
pub(crate) use pictures::app_icon;
pub(crate) use snapshot::snapshot;
pub(crate) use svg::emoji as emoji_svg;
pub(crate) use text_block::{Line, TextBlock};
pub(crate) use typeset::{Typesetter, load_fonts};

//! Turns a scene into a [`Frame`] of placed items, and a frame into pixels. Neither needs a window.

mod artworks;
mod boxes;
mod brush;
mod frame;
mod glyphs;
mod layout;
mod paint;
mod pictures;
mod recent;
mod rim;
mod svg;
mod text_block;
mod typeset;

pub use frame::{Frame, Item};
pub use iced_core::{Point, Rectangle as Rect, Size};
pub use layout::{Arranger, Page};
pub use paint::{Bitmaps, Marks, Painting, edge, ink};
pub use pictures::app_icon;
pub use svg::{emoji as emoji_svg, pack_of};
pub use text_block::{Line, TextBlock};
pub use typeset::{Typesetter, add_font, load_fonts};

//! A screen, described once as plain data.
//!
//! Pixels, hit-testing, scan order, keyboard focus, spoken cues and the screen-reader tree all derive from a
//! [`Scene`]. Sizes are in design units: a window is at least 1280 by 800 of them for a child, whatever its pixels.

mod arrange;
mod art;
mod artwork;
mod controls;
mod decor;
mod display;
mod dress;
mod field;
mod menus;
mod node;
mod page;
mod palette;
mod parts;
mod side_bar;
mod text;
mod theme;
mod ui;
mod upright;

pub use arrange::{column, grid, row, scroll, space, stack};
pub use art::{Art, Drawing, Mood, Shape, drawing, emoji, icon, image, mascot, symbol};
pub use artwork::{Artwork, Moment, SHEET};
pub use controls::page_of;
pub use decor::{confetti, patch, scenery};
pub use display::Display;
pub use field::Field;
pub use icondata_core::Icon;
pub use icondata_lu as icons;
pub use node::{Content, Id, Node, Role, Surface};
pub use page::Scene;
pub use palette::Palette;
pub use parts::{
    advice, badge, banner, bar, card, empty_state, labelled, mascot_says, name_line, people, problem,
    progress, section, signpost, table,
};
pub use text::{ANDIKA, Align, Text, fitted, heading, large, lettering, small, text, title};
pub use theme::{Colour, Rgb, Tone};
pub use ui::{Audience, Command, Handler, Ui};

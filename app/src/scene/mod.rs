//! A screen, described once as plain data.
//!
//! Pixels, hit-testing, scan order, keyboard focus, spoken cues and the screen-reader tree all derive from a
//! [`Scene`]. Sizes are in design units: a window is at least 1280 by 800 of them for a child, whatever its pixels.

mod arrange;
mod art;
mod controls;
mod decor;
mod display;
mod dress;
mod field;
mod node;
mod page;
mod palette;
mod parts;
mod text;
mod theme;
mod ui;

pub(crate) use arrange::{column, grid, row, scroll, space, stack};
pub(crate) use art::{Art, Drawing, Mood, Shape, drawing, emoji, icon, image, mascot, symbol};
pub(crate) use controls::page_of;
pub(crate) use decor::{confetti, landscape, scenery};
pub(crate) use display::Display;
pub(crate) use field::Field;
pub(crate) use icondata_core::Icon;
pub(crate) use icondata_lu as icons;
pub(crate) use node::{Content, Id, Node, Role, Surface};
pub(crate) use page::Scene;
pub(crate) use palette::Palette;
pub(crate) use parts::{
    advice, badge, banner, bar, card, empty_state, labelled, name_line, people, problem, progress, section,
    table,
};
pub(crate) use text::{ANDIKA, Align, Text, fitted, heading, large, small, text, title};
pub(crate) use theme::{Colour, Rgb, Tone};
pub(crate) use ui::{Audience, Builder, Command, Handler, Needs};

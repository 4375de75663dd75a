//! The Quotations activity.

mod guest_name;
mod keyboard;
mod lobby;
pub mod options;
pub mod parts;
mod roster;
mod round;
mod seat;
mod seat_page;
mod top_ten;

use lessons::activities::quiz::ACTIVITY;

use crate::prelude::*;

pub static FEATURE: Feature = Feature {
    activity: Some(Activity {
        name: ACTIVITY,
        list_mode: None,
        picture: "💬",
        open: lobby::open,
        shown: &options::SHOWN,
        newcomer: options::for_the_young,
    }),
    settings: &[options::SECTION],
    doors: &[],
};

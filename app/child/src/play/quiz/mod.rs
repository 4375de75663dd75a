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
use lessons::activities::riddles::Kind;

use super::riddles::Offer;
use crate::prelude::*;

static RIDDLES: Offer = Offer {
    name: ACTIVITY,
    for_young: &[Kind::Gap],
    for_older: &[Kind::SilentGap],
    count: 10,
    classic: lobby::open,
};

pub static FEATURE: Feature = Feature {
    activity: Some(Activity {
        name: ACTIVITY,
        list_mode: None,
        picture: "💬",
        open: |world, child| RIDDLES.open(world, child),
        shown: &options::SHOWN,
        newcomer: options::for_the_young,
    }),
    settings: &[options::SECTION],
    doors: &[],
};

//! The round, the totals and the time left.

use lessons::activities::grid::Game;

use super::Message;
use crate::play::grid::game_over::player;
use crate::play::grid::{is_friendly, rival};
use crate::play::rest::clock_face;
use crate::prelude::*;

pub(super) fn status(ui: &Ui<'_, Message>, round: &str, game: &Game, seconds_left: Option<u64>) -> Node {
    let detail = game.detail();
    let (name, picture) = player(ui, detail.group);
    let total = if is_friendly(ui) { game.running_total() } else { detail.total };
    let pill = |picture: Node, value: String, tone| {
        row([picture, fitted(value, 34.0).bold()])
            .gap(2.0)
            .pad_xy(12.0, 0.0)
            .share(1.0)
            .max_width(150.0)
            .height(60.0)
            .outlined(tone, 30.0)
    };
    let side = |picture, name: String, score: u32| {
        pill(picture, score.to_string(), Tone::Card).read_as(t!("grid-total", name = name, score = score))
    };
    let totals = [
        side(emoji(picture, 40.0), name, total),
        side(rival(&ui.display, Mood::Calm, 48.0), t!("grid-computer"), detail.computer_total),
    ];
    let clock = seconds_left.map(|left| {
        let tone = if left <= 30 { Tone::Sun } else { Tone::Sky };
        let clock = pill(icon(icons::LuTimer).square(32.0), clock_face(left), tone);
        clock.read_as(t!("grid-time-left", time = clock_face(left)))
    });
    let heading =
        row([fitted(round, 34.0).bold().role(Role::Heading)]).share(1.7).max_width(250.0).height(60.0);
    row([heading]).extend(totals).extend(clock)
}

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
            .surface(Surface::Outlined(tone), 30.0)
    };
    let totals = [
        pill(emoji(picture, 40.0), total.to_string(), Tone::Card).read_as(t!(
            "grid-total",
            name = name,
            score = total
        )),
        pill(rival(&ui.display, Mood::Calm, 48.0), detail.computer_total.to_string(), Tone::Card)
            .read_as(t!("grid-total", name = t!("grid-computer"), score = detail.computer_total)),
    ];
    let clock = seconds_left.map(|left| {
        pill(
            icon(icons::LuTimer).square(32.0),
            clock_face(left),
            if left <= 30 { Tone::Sun } else { Tone::Sky },
        )
        .read_as(t!("grid-time-left", time = clock_face(left)))
    });
    let heading =
        row([fitted(round, 34.0).bold().role(Role::Heading)]).share(1.7).max_width(250.0).height(60.0);
    row([heading]).extend(totals).extend(clock)
}

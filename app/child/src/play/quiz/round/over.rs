//! The end of a game: the players on a podium.

use lessons::activities::quiz::Player;

use super::super::parts::points;
use super::{Message, Round};
use crate::play::quiz::seat::Seated;
use crate::prelude::*;

/// A score below nought is no way to end, so such a player hears only what they got right.
pub(super) fn result(name: &str, player: &Player) -> String {
    let tally = t!("quiz-right-of", right = player.right, answered = player.answered);
    match player.points {
        1.. => format!("{} {tally}.", t!("quiz-scored", name = name, points = points(player.points))),
        _ => format!("{name}: {tally}."),
    }
}

impl Round {
    pub(super) fn is_worth_cheering(&self) -> bool {
        self.game.players().iter().any(|player| player.points > 0)
    }

    /// The players' indexes, the best first.
    pub(super) fn standings(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.seats.len()).collect();
        order.sort_by_key(|index| std::cmp::Reverse(self.game.players()[*index].points));
        order
    }

    /// How many players scored more.
    fn beaten_by(&self, index: usize) -> usize {
        let players = self.game.players();
        players.iter().filter(|other| other.points > players[index].points).count()
    }

    pub(super) fn verdict(&self, world: &World) -> String {
        let winners: Vec<usize> = (0..self.seats.len()).filter(|index| self.beaten_by(*index) == 0).collect();
        match winners[..] {
            _ if !self.is_worth_cheering() => t!("quiz-hard-game"),
            [only] if self.seats.len() == 1 => t!("quiz-well-played", name = self.seats[only].name(world)),
            [winner] => t!("quiz-wins", name = self.seats[winner].name(world)),
            _ => t!("quiz-draw"),
        }
    }

    pub(super) fn over(&self, ui: &Ui<'_, Message>) -> Scene {
        let podium = row(self.standings().into_iter().map(|index| self.step(ui, index)))
            .justify_centre()
            .align_stretch()
            .gap(20.0);
        let buttons = row([
            ui.button(icons::LuTrophy, t!("quiz-top-ten"), Message::TopTen)
                .tone(Tone::Primary)
                .min_width(260.0)
                .autofocus(),
            ui.button(icons::LuRotateCcw, t!("quiz-new-game"), Message::Leave),
        ]);
        let verdict =
            title(self.verdict(ui)).text_size(if ui.display.has_large_text() { 24.0 } else { 40.0 });
        let mood = if self.is_worth_cheering() { Mood::Cheering } else { Mood::Calm };
        let burst = self.is_worth_cheering().then(|| confetti(u64::from(self.asked), 0.5));
        let body = column([
            mascot_says(&ui.display, mood, 140.0, verdict).rigid(),
            podium.fill_height(),
            buttons.centre().gap(20.0).rigid(),
        ]);
        ui.page(t!("quiz-scores"), t!("quiz-scores.help"), body.gap(16.0))
            .step("over")
            .with_scenery(ui)
            .backdrop(burst.unwrap_or_default())
            .menu()
    }

    fn step(&self, ui: &Ui<'_, Message>, index: usize) -> Node {
        let (seat, player) = (&self.seats[index], &self.game.players()[index]);
        let (name, has_points) = (seat.name(ui), player.points > 0);
        let score = if has_points { points(player.points) } else { t!("quiz-right", right = player.right) };
        let tally = t!("quiz-right-of", right = player.right, answered = player.answered);
        let block = column([name_line(&name, 48.0, 18), lettering(&score, 54.0).height(70.0).self_stretch()])
            .extend((has_points && !ui.display.has_large_text()).then(|| text(&tally).centred()))
            .gap(0.0)
            .pad(10.0)
            .justify_centre()
            .min_height(270.0 - 30.0 * self.beaten_by(index) as f32)
            .outlined(Tone::cycle(index), 26.0);
        column([emoji(seat.picture(ui), 130.0).shrinkable().self_centre(), block.rigid()])
            .gap(4.0)
            .justify_end()
            .width(280.0)
            .read_as(result(&name, player))
    }
}

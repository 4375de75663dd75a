//! The header that says whose turn it is and how far it has gone.

use lessons::activities::quiz::{ROUNDS, Stage};

use super::super::parts::{counter, points};
use super::{Message, Round};
use crate::play::quiz::seat::Seated;
use crate::prelude::*;

impl Round {
    pub(super) fn whose_turn(&self, world: &World) -> String {
        t!("quiz-your-turn", name = self.seat().name(world))
    }

    pub(super) fn round_name(&self) -> String {
        match self.game.turn().round {
            round if round > ROUNDS => t!("quiz-bonus-round", round = round - ROUNDS),
            round => t!("quiz-round", round = round, rounds = self.game.rounds()),
        }
    }

    /// A player's picture and points, with their name where there is room.
    pub(super) fn score_chip(&self, ui: &Ui<'_, Message>, index: usize, with_name: bool) -> Node {
        let (name, score) = (self.seats[index].name(ui), points(self.game.players()[index].points));
        let tone = if index == self.game.turn().player { Tone::cycle(index) } else { Tone::Card };
        row([emoji(self.seats[index].picture(ui), 44.0)])
            .extend(with_name.then(|| name_line(&name, 36.0, 10).width(110.0).self_centre()))
            .push(text(&score).text_size(if ui.display.has_large_text() { 18.0 } else { 24.0 }).bold())
            .gap(8.0)
            .pad_xy(14.0, 4.0)
            .min_height(60.0)
            .outlined(tone, 30.0)
            .rigid()
            .read_as(t!("quiz-scored", name = name, points = score))
    }

    /// The page for a question and its marking.
    pub(super) fn question_page(&self, ui: &Ui<'_, Message>, help: String, body: Node) -> Scene {
        let (turn, is_roomy) = (self.game.turn(), ui.display.text_scale <= 1.0);
        let name = t!("quiz-question-of", number = turn.done + 1, questions = self.game.turn_length());
        let dot = |number: u32| {
            let colour =
                if number <= turn.done { Colour::Bold(Tone::Leaf) } else { Colour::Edge(Tone::Sunken) };
            patch(colour, 13.0).square(if number == turn.done { 26.0 } else { 16.0 })
        };
        let dots = row((0..self.game.turn_length()).map(dot)).gap(8.0).rigid().read_as(&name);
        let clock = self.game.time_left(self.stopwatch.read(ui.now)).map(|left| {
            let seconds = left.as_secs_f32().ceil() as u32;
            counter(seconds.to_string(), 60.0, if seconds <= 5 { Tone::Sun } else { Tone::Card })
                .read_as(t!("quiz-seconds-left", seconds = seconds))
        });
        let middle = row([self.score_chip(ui, turn.player, is_roomy), space()])
            .extend(is_roomy.then_some(dots))
            .push(space())
            .extend(clock);
        let tool = |icon, label: String, message| match is_roomy {
            true => ui.button(icon, label, message),
            false => ui.icon_button(icon, label, message),
        };
        let rest = matches!(self.game.stage(), Stage::Asking(_))
            .then(|| tool(icons::LuCoffee, t!("rest"), Message::Rest));
        let tools =
            std::iter::once(tool(icons::LuEar, t!("say-again"), Message::SayAgain).says_again()).chain(rest);
        ui.page_with(name, help, middle, tools, body)
    }
}

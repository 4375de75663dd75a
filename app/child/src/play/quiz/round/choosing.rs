//! The start of a turn: a bet, and a category.

use lessons::activities::quiz::{BETS, Category};

use super::super::parts::{category_look, category_name, counter, option_letter};
use super::{Message, Round};
use crate::prelude::*;

impl Round {
    pub(super) fn what_to_choose(&self) -> String {
        if self.game.player().options.bets { t!("quiz-choose-both") } else { t!("quiz-choose-category") }
    }

    pub(super) fn choosing(&self, ui: &Ui<'_, Message>) -> Scene {
        let (turn, is_large) = (self.game.turn(), ui.display.has_large_text());
        let with_names = self.seats.len() <= 3 && ui.display.text_scale <= 1.0;
        let shown = (0..self.seats.len()).filter(|index| !is_large || *index == turn.player);
        let scores = row(shown.map(|index| self.score_chip(ui, index, with_names))).centre();
        let greeting = column([
            title(self.whose_turn(ui)).text_size(if is_large { 24.0 } else { 34.0 }),
            text(self.round_name()).text_size(22.0),
        ])
        .gap(0.0);
        let categories =
            row(Category::ALL.map(|category| category_tile(ui, category))).gap(20.0).align_stretch();
        let body = column([mascot_says(&ui.display, Mood::Singing, 130.0, greeting).rigid()])
            .extend(self.game.player().options.bets.then(|| self.bet_row(ui)))
            .push(categories.fill_height().max_height(340.0))
            .gap(20.0)
            .justify_centre();
        ui.page_with(self.whose_turn(ui), t!("quiz-choosing-help"), scores, [], body)
            .step((turn.round, turn.player))
            .with_scenery(ui)
    }

    fn bet_row(&self, ui: &Ui<'_, Message>) -> Node {
        let coins = BETS.map(|bet| {
            let is_chosen = bet == self.bets[self.game.turn().player];
            let face = lettering(bet.to_string(), 40.0).pad(12.0);
            let coin = ui.target(t!("quiz-bet-of", bet = bet), Message::Bet(bet), face).choice(is_chosen);
            let (side, tone) = if is_chosen { (116.0, Tone::Primary) } else { (96.0, Tone::Sun) };
            coin.square(side).radius(58.0).tone(tone)
        });
        let coins = row(coins).gap(16.0).role(Role::Choices).named(t!("quiz-bet")).scan_group(t!("quiz-bet"));
        row([large(t!("quiz-bet")).bold().unread(), coins]).centre().gap(24.0).rigid()
    }
}

fn category_tile(ui: &Ui<'_, Message>, category: Category) -> Node {
    let ((picture, tone), name) = (category_look(category), category_name(category));
    let about = t!(format!("quiz-{}.about", category.name()));
    let face = column([symbol(picture, 130.0).shrinkable(), large(&name).text_size(34.0).bold()])
        .extend((!ui.display.has_large_text()).then(|| text(&about).centred()))
        .push(counter(option_letter(category as usize), 44.0, Tone::Card).at(0.04, 0.04));
    ui.target(name, Message::Category(category), face.centre().gap(2.0).pad(14.0))
        .described(about)
        .tone(tone)
        .radius(28.0)
        .fill_width()
}

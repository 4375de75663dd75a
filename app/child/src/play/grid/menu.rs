//! The way in to a game.

use lessons::activities::grid::{Game, Saved};

use super::hall::Hall;
use super::play::Play;
use super::rules;
use crate::prelude::*;

#[derive(Default)]
pub(super) struct Menu {
    no_board: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    CarryOn,
    AskToStart { group: bool },
    Start { group: bool },
    Hall,
}

impl Screen for Menu {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let saved = saved_game(ui);
        let tile = |picture, label: String, message, tone| {
            ui.tile(symbol(picture, 150.0), label, message).tone(tone).fill()
        };
        let alone = if saved.is_some() { t!("grid-new-game") } else { t!("grid-play") };
        let carry_on = saved.as_ref().map(|_| tile("▶️", t!("grid-carry-on"), Message::CarryOn, Tone::Sun));
        let tiles = row(carry_on).extend([
            tile("🎲", alone, Message::AskToStart { group: false }, Tone::Leaf),
            tile("🤝", t!("grid-together"), Message::AskToStart { group: true }, Tone::Sky),
            tile("🏆", t!("grid-hall"), Message::Hall, Tone::Plum),
        ]);
        let words = match saved {
            Some(saved) => t!("grid-left-at", round = saved.round()),
            None => t!("grid-challenge"),
        };
        let greeting = match self.no_board {
            true => problem(t!("grid-no-board")),
            false => mascot_says(&ui.display, Mood::Singing, 170.0, large(words).bold()),
        };
        let tiles = tiles.gap(22.0).align_stretch().fill_height().max_height(380.0);
        ui.page(t!("grid"), t!("grid.help"), column([greeting.rigid(), tiles]).gap(24.0))
            .with_scenery(ui)
            .menu()
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        let resumed = |cx: &Context<'_, Message>| {
            saved_game(cx.world()).map(|saved| Game::resume(saved, rules(cx.world(), false), cx.chance()))
        };
        let game = match message {
            Message::Hall => return cx.nav().open(Hall::default().boxed()),
            Message::CarryOn => resumed(cx),
            Message::AskToStart { group } if saved_game(cx.world()).is_some() => {
                return cx.nav().unless_undone(t!("giving-up-game"), Message::Start { group });
            }
            Message::AskToStart { group } | Message::Start { group } => {
                // After a power cut, the game that is being given up may hold words that no attempt does.
                if let Some(Ok((mut game, now))) = resumed(cx)
                    && let Some(attempt) = game.checkpoint(now)
                {
                    let saving = kinds::grid_game::at(cx.world().player_id()).set(game.save(now).as_ref());
                    cx.save([cx.world().recording(attempt, cx.world().player_id()), saving]);
                }
                let game = Game::new(rules(cx.world(), group), cx.chance(), Duration::ZERO);
                Some(game.map(|game| (game, Duration::ZERO)))
            }
        };
        self.no_board = matches!(game, Some(Err(_)));
        match game {
            Some(Ok((game, now))) => cx.nav().open(Play::new(game, now).boxed()),
            Some(Err(_)) => cx.voice().say(t!("grid-no-board")),
            None => {}
        }
    }
}

fn saved_game(world: &World) -> Option<Saved> {
    kinds::grid_game::at(world.player?).get(&world.records)
}

//! Stages a sitting in games: the pick between two, the step that each answer plays, and a round's ending.

use lessons::activities::teach::{Move, STEPS_OF_A_GAME, View};

use ui::settings::speech::BY_EAR;

use super::{Button, Cheer, Message, Shown, SittingScreen, Steps, Teach};
use crate::play::games::{self, ACTION, Game};
use crate::play::lands::{self, LANDS};

use crate::prelude::*;

impl Teach {
    /// The plain layout keeps the lesson and drops the show.
    pub(super) fn game(&self, world: &World) -> Option<&'static Game> {
        let running = || games::named(&self.sitting.round()?.game);
        self.playing.as_ref().map(|playing| playing.game).or_else(running).filter(|_| !world.display.is_plain)
    }

    /// The two games to pick between, if it is time to.
    pub(super) fn offer(&self, world: &World) -> Vec<&'static Game> {
        match self.sitting.wants_game() && !world.display.is_plain {
            true => games::on_offer(world, (self.earned.passes(), self.sitting.rounds())),
            false => Vec::new(),
        }
    }

    /// Whether the pick has a screen of its own, since there is no Next for it to take the place of.
    pub(super) fn is_picking(&self, world: &World) -> bool {
        let has_next = matches!(self.sitting.view(), Some(View::Meet(meeting)) if meeting.worked.is_none());
        !has_next && !self.offer(world).is_empty()
    }

    pub(super) fn picking(&self, ui: &Ui<'_, Message>) -> Scene {
        let tiles = games::tiles(ui, &self.offer(ui), false, pick);
        let body = column([self.remark(ui, Mood::Singing, &t!("game-pick"), Vec::new()), tiles]).gap(24.0);
        self.page(ui, "pick", body, None).step(self.sitting.step_number()).menu()
    }

    /// The pick, small enough to stand where Next would.
    pub(super) fn small_offer(&self, ui: &Ui<'_, Message>) -> Option<Node> {
        let offer = self.offer(ui);
        (!offer.is_empty()).then(|| games::tiles(ui, &offer, true, pick))
    }

    /// What stands behind a step: its game, or else the land that the child has reached.
    pub(super) fn backdrop(&self, world: &World, cheer: Option<&Cheer<Shown>>) -> Node {
        let trail = self.sitting.trail();
        let land = self.sitting.unit().or(trail.place()).map(|unit| lands::of(unit, trail));
        let is_ending = cheer.is_some_and(|cheer| matches!(cheer.shown, Shown::Ending(_)));
        match (self.moment(world, cheer), land.or(self.sitting.is_placement().then_some(0))) {
            (Some(moment), _) if world.display.allows_artwork() || is_ending => moment.node(),
            (_, Some(land)) if world.display.has_scenery() => {
                LANDS[land].artwork.at(lands::step(land, trail) as f32).node()
            }
            _ => lands::own_place(&world.display),
        }
    }

    pub(super) fn shows_game(&self, world: &World) -> bool {
        self.game(world).is_some() && world.display.allows_artwork()
    }

    /// The game in small, for a screen whose keys would hide it.
    pub(super) fn glimpse(&self, world: &World) -> Option<Node> {
        let moment = self.moment(world, None).filter(|_| world.display.allows_artwork())?;
        Some(moment.until(moment.time).showing(ACTION).node().radius(22.0).width(450.0).self_stretch())
    }

    fn moment(&self, world: &World, cheer: Option<&Cheer<Shown>>) -> Option<Moment> {
        let game = self.game(world)?;
        match (self.playing, cheer) {
            (Some(playing), Some(cheer)) => Some(playing.moment(cheer.animation, world)),
            _ => Some(game.at(self.sitting.round()?.step)),
        }
    }

    /// What will be said of the next pick, and of the game that is in play.
    pub(super) fn game_lines(&self, world: &World) -> Vec<String> {
        let next = self.sitting.foreseen().find(|sitting| sitting.wants_game());
        let offer = next
            .map(|sitting| Self { earned: self.earned.clone(), ..Self::of(sitting) }.offer(world))
            .unwrap_or_default();
        let steps =
            (1..=STEPS_OF_A_GAME).filter(|_| world.settings.get(&BY_EAR)).map(|step| format!("n{step}"));
        let running = self.game(world).into_iter().cartesian_product(steps.chain(["end".to_owned()]));
        let beginnings = offer.iter().map(|game| game.line("begin"));
        games::offer_aloud(&offer)
            .into_iter()
            .chain(beginnings)
            .chain(running.map(|(game, which)| game.line(&which)))
            .collect()
    }

    /// Which games come up later depends on which are picked, so in the end the lines of all are made.
    pub(in crate::play::spelling) fn any_games_lines(world: &World) -> Vec<Saying> {
        let all = games::of(&world.display).iter().filter(|_| !world.display.is_plain);
        all.flat_map(|game| [game.title() + "?", game.line("begin"), game.line("end")])
            .map(Saying::Line)
            .collect()
    }
}

impl SittingScreen<Teach> {
    pub(super) fn pick_game(&mut self, name: &str, cx: &mut Context<'_, Message>) {
        let Some(game) = self.steps.offer(cx.world()).into_iter().find(|game| game.name == name) else {
            return;
        };
        let stands_for_next = !self.steps.is_picking(cx.world());
        self.steps.sitting.begin_round(game.name);
        self.steps.opening = Some(game.line("begin"));

        cx.save(self.steps.saving(cx.world()).into_iter().chain(game.picked(cx.world())));
        if stands_for_next {
            self.play(Move::Next, cx);
        } else {
            self.carry_on(cx);
        }
    }
}

fn pick(game: &'static str) -> Message {
    Message::Press(Button::Game(game))
}

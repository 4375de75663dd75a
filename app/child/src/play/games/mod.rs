//! The games in which answers are staged. Each is an artwork of ten steps and an ending, a sound, and some lines in
//! `games.ftl`. None knows anything of spelling or of devices.

mod playing;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use records::games::{self, Standing};
use ui::audio::Instrument::{Bubble, Horn, MusicBox, Slide, Wood};
use ui::audio::Motif;
use ui::render::Rect;

pub(crate) use self::playing::Playing;
use super::spelling::sitting_screen::is_enter;
use crate::prelude::*;

/// The part of every game's sheet in which its steps happen.
pub(crate) const ACTION: Rect = Rect { x: 120.0, y: 200.0, width: 1040.0, height: 430.0 };

#[derive(Debug)]
pub struct Game {
    /// As it is stored, and the key to its wording.
    pub name: &'static str,
    pub artwork: Artwork,
    motif: Motif,
}

macro_rules! games {
    ($folder:literal: $($name:literal, $instrument:ident, $notes:expr, $beat:literal;)+) => {
        [$(Game {
            name: $name,
            artwork: Artwork::new(lessons::bundled!(include_str, concat!("art/", $folder, "/", $name, ".svg"))),
            motif: Motif($instrument, $notes, $beat),
        }),+]
    };
}

pub static GAMES: [Game; 12] = games!("games":
    "dragon", Slide, [7, 5, 0, -5], 130;
    "bridge", Wood, [7, 7, 7, 14], 150;
    "fishing", Bubble, [0, 7, 4, 16], 90;
    "train", Horn, [7, 11, 7, 11], 150;
    "eggs", Wood, [19, 19, 28, 31], 90;
    "rocket", Slide, [7, 14, 19, 26], 70;
    "cake", MusicBox, [16, 19, 21, 28], 110;
    "robot", Horn, [12, 0, 19, 7], 70;
    "football", Slide, [-5, 19, 19, 24], 140;
    "band", Horn, [0, 4, 7, 12], 120;
    "race", Horn, [-10, -7, -3, 2], 50;
    "treasure", Bubble, [12, 14, 19, 24], 60;
);

/// The smart look's.
pub static PUZZLES: [Game; 8] = games!("puzzles":
    "tangram", Wood, [12, 12, 19, 19], 60;
    "maze", Wood, [19, 17, 16, 24], 45;
    "circuit", Slide, [19, 24, 19, 31], 40;
    "mosaic", MusicBox, [24, 19, 28, 24], 70;
    "constellation", MusicBox, [19, 26, 31, 33], 130;
    "skyline", Wood, [0, 7, 12, 16], 100;
    "metro", Horn, [11, 7, 14, 14], 110;
    "gears", Wood, [5, 7, 5, 7], 55;
);

pub fn named(name: &str) -> Option<&'static Game> {
    GAMES.iter().chain(&PUZZLES).find(|game| game.name == name)
}

pub(crate) fn of(display: &Display) -> &'static [Game] {
    if display.look == Look::Smart { &PUZZLES } else { &GAMES }
}

/// Two that the child has not played lately. The same `turn` gives the same two, so their lines can be made ready.
pub(crate) fn on_offer(world: &World, turn: (usize, usize)) -> Vec<&'static Game> {
    let names = Vec::from_iter(of(&world.display).iter().map(|game| game.name));
    let mut fresh = games::fresh(&world.records, world.player_id(), &names);
    fresh.shuffle(&mut lessons::Chance::seed_from_u64(Id::of((world.player_id(), turn)).0));
    fresh.into_iter().take(2).filter_map(named).collect()
}

impl Game {
    pub fn title(&self) -> String {
        t!(format!("game-{}", self.name))
    }

    /// `begin`, `end`, or `n1` to `n10`.
    pub fn line(&self, which: &str) -> String {
        t!(format!("game-{}.{which}", self.name))
    }

    fn standing(&self, world: &World) -> Standing {
        games::standing(&world.records, world.player_id(), self.name)
    }

    /// A group's game is nobody's.
    fn keeping(&self, standing: Standing, world: &World) -> Option<Change> {
        Some(kinds::game_standing::at(world.player?, self.name).put(&standing))
    }

    /// What records that it has been picked.
    pub(crate) fn picked(&self, world: &World) -> Option<Change> {
        self.keeping(Standing { last_picked: Some(world.timestamp()), ..self.standing(world) }, world)
    }

    /// A puzzle's level and the child's best at it.
    fn level(&self, world: &World) -> Option<String> {
        let Standing { rounds, best_run, .. } = self.standing(world);
        (world.display.look == Look::Smart).then(|| t!("game-level", level = rounds + 1, best = best_run))
    }
}

/// The games on offer, each as a poster over its name, or where there is little room beside it.
pub(crate) fn tiles<M: Debug>(
    ui: &Ui<'_, M>,
    offer: &[&'static Game],
    is_small: bool,
    pick: fn(&'static str) -> M,
) -> Node {
    let tile = |game: &&'static Game| {
        let poster = game.artwork.poster().node().radius(18.0);
        let level = game.level(ui).map(|level| fitted(level, 24.0).share(0.7));
        let height = if level.is_some() && !(is_small && ui.display.is_upright()) { 104.0 } else { 62.0 };
        let words = column([fitted(game.title(), 38.0).bold()]).extend(level).gap(0.0).height(height);
        let face = match is_small {
            true if ui.display.is_upright() => {
                row([poster.width(130.0).self_stretch(), words.fill_width()]).width(540.0).height(104.0)
            }
            true => row([poster.width(222.0).self_stretch(), words.fill_width()]).width(540.0).height(172.0),
            false => column([poster.fill_height(), words.rigid()]).gap(0.0).width(500.0),
        };
        let button = ui.target(game.title(), pick(game.name), face.pad(12.0));
        button.described(game.level(ui).unwrap_or_else(|| game.line("begin"))).radius(28.0)
    };
    let tiles =
        row(offer.iter().map(tile)).align_stretch().justify_centre().gap(32.0).named(t!("game-pick.group"));
    if is_small { tiles.rigid() } else { tiles.fill_height().max_height(450.0) }
}

/// Each title is a line to itself, so that the natural voice makes it only once.
pub(crate) fn offer_aloud(offer: &[&'static Game]) -> Vec<String> {
    let [first, second] = offer else { return Vec::new() };
    vec![t!("game-pick"), first.title() + "?", t!("game-pick.or"), second.title() + "?"]
}

/// Enter takes the first game, as it would take Next, and a digit takes either.
pub(crate) fn for_key(offer: &[&'static Game], key: &Key, world: &World) -> Option<&'static str> {
    let numbered = key.text.parse::<usize>().ok().filter(|_| world.display.has_quick_keys);
    let place = if is_enter(key) { 0 } else { numbered?.checked_sub(1)? };
    Some(offer.get(place)?.name)
}

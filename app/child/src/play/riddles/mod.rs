//! The way in to Alphabet, Word grid and Quotations for a child whose age or place on the path is known: a short game
//! with their own words, and the classic game one pick away.

mod playing;
mod view;

use lessons::activities::riddles::{self, Kind, Riddle};
use lessons::path::Age;
use lessons::writing::letters::fold;
use ui::settings::speech::BY_SIGHT;

use self::playing::Riddles;
use super::spelling::past::{self, Past};
use super::spelling::sitting_screen::SittingScreen;
use super::spelling::{own_lists, settings};
use super::{games, lands};
use crate::prelude::*;

/// What an activity offers.
pub(crate) struct Offer {
    /// The activity's, and the key to the wording.
    pub name: &'static str,
    pub for_young: &'static [Kind],
    pub for_older: &'static [Kind],
    pub count: usize,
    pub classic: fn(&World, Uuid) -> BoxedScreen,
}

struct Front {
    offer: &'static Offer,
    /// `None` until the child's history has been read.
    riddles: Option<Vec<Riddle>>,
    games_played: usize,
}

#[derive(Clone, Debug)]
enum Message {
    Read(Result<Box<Past>, Failure>),
    PicturesRead,
    Game(&'static str),
    Classic,
}

impl Offer {
    pub(crate) fn open(&'static self, world: &World, child: Uuid) -> BoxedScreen {
        match world.settings.get(&settings::AGE).is_some() || settings::is_taught(&world.settings) {
            true => Front { offer: self, riddles: None, games_played: 0 }.boxed(),
            false => (self.classic)(world, child),
        }
    }

    fn riddles(&self, past: &Past, cx: &Context<'_, Message>) -> Vec<Riddle> {
        let (world, variety) = (cx.world(), lists::variety(cx.records()));
        let is_early = past.trail.furthest().is_none_or(|unit| unit.year() <= 1);
        let is_young = world.settings.get(&settings::AGE).map_or(is_early, |age| age == Age::Young);
        let kinds = if is_young { self.for_young } else { self.for_older };
        let secret = world.student().map(|it| testing::secret_words(&world.records, it, world.today()));
        let is_fair = |word: &Word| {
            let needs_picture = goes_by_sight(world)
                && kinds.iter().any(|kind| matches!(kind, Kind::FirstLetter | Kind::Gap | Kind::SilentGap));
            !secret.as_ref().is_some_and(|secret| secret.contains(&fold(&word.text)))
                && (word.picture.is_some() || !needs_picture)
        };
        // A unit that is set as a list holds check words too, so only the teacher's own lists are taken.
        let met = past.review.lists().filter(|id| lessons::path::by_list(id).is_none());
        let met = met.filter_map(|id| own_lists::list(world, id)).flat_map(|list| list.words);
        let met = Vec::from_iter(met.filter(|word| past.review.record(&word.text).is_some()));
        let taught = riddles::taught_words(&past.trail, kinds, variety);
        let own = if past.trail.is_placed() { [&met[..], &taught].concat() } else { met };
        let make = |words: Vec<Word>| {
            let words = Vec::from_iter(words.into_iter().filter(is_fair));
            Some(riddles::make(kinds, &words, self.count, variety, &mut cx.chance()))
                .filter(|it| it.len() == self.count)
        };
        let pictured = || lessons::library::pictured(variety).iter().take(FIRST_PICTURED).cloned().collect();
        make(own).or_else(|| make(taught)).or_else(|| make(pictured())).unwrap_or_default()
    }
}

/// The easiest words, for a child whose own are too few.
const FIRST_PICTURED: usize = 40;

fn goes_by_sight(world: &World) -> bool {
    world.settings.get(&BY_SIGHT) || !world.can_say(&Word::new("word"))
}

impl Front {
    fn games(&self, world: &World) -> Vec<&'static games::Game> {
        if world.display.is_plain {
            Vec::new()
        } else {
            games::on_offer(world, (self.offer.name.len(), self.games_played))
        }
    }
}

impl Screen for Front {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let name = t!(self.offer.name);
        let Some(riddles) = &self.riddles else { return Scene::loading(name) };
        let games = match ui.display.is_plain {
            true => row([ui.tile(symbol("▶️", 160.0), t!("path-play"), Message::Game("")).width(500.0)])
                .centre()
                .fill_height(),
            false => games::tiles(ui, &self.games(ui), false, Message::Game),
        };
        let invitation = text(t!(format!("riddles-{}", self.offer.name))).text_size(23.0).bold();
        let classic =
            ui.button(icons::LuTrophy, t!(format!("riddles-{}.classic", self.offer.name)), Message::Classic);
        let body = column([mascot_says(&ui.display, Mood::Singing, 96.0, invitation).rigid()])
            .extend((!riddles.is_empty()).then_some(games))
            .push(row([classic.min_width(320.0).min_height(72.0)]).centre().rigid());
        let page = ui.page_with(&name, t!("riddles-help"), signpost(&name), [], body.justify_centre());
        page.backdrop(lands::own_place(&ui.display)).menu()
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        past::read(cx, cx.world().player_id(), Message::Read);
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Read(past) => {
                let riddles = past.map(|past| self.offer.riddles(&past, cx)).unwrap_or_default();
                let words = riddles.iter().map(|riddle| &riddle.word);
                cx.voice().rehearse(words.clone());
                cx.load_media(saying::media(cx.records(), words), Message::PicturesRead);
                self.riddles = Some(riddles);
                self.on_say_again(cx);
            }
            Message::PicturesRead => {}
            Message::Game(name) => {
                let (game, riddles) = (games::named(name), self.riddles.clone().unwrap_or_default());
                cx.save(game.and_then(|game| game.picked(cx.world())));
                self.games_played += 1;
                cx.nav().open(SittingScreen::new(Riddles::new(self.offer.name, riddles, game)).boxed());
            }
            Message::Classic => cx.nav().open((self.offer.classic)(cx.world(), cx.world().player_id())),
        }
    }

    fn on_say_again(&mut self, cx: &mut Context<'_, Message>) -> bool {
        let invitation = t!(format!("riddles-{}", self.offer.name));
        cx.voice()
            .prompt([invitation].into_iter().chain(games::offer_aloud(&self.games(cx.world()))).join(" "));
        true
    }
}

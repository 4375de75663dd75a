//! What a finished sitting earns: the pictured words that were first spelt in it, or else one of three gifts.

use lessons::library;
use lessons::review::Earned;

use super::belongings::{self, Belonging};
use crate::play::things;
use crate::prelude::*;

const MOST_SHOWN: usize = 4;
const OFFERED: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Prize {
    pass: usize,
    won_at: jiff::Timestamp,
    things: Vec<Belonging>,
    is_to_choose: bool,
}

pub(super) fn are_given(settings: &Settings) -> bool {
    settings.get(&display::LOOK) != Look::Smart && !display::is_plain(settings)
}

impl Prize {
    /// For the pass that has just been finished. The first gift on offer is kept at once, in case none is chosen.
    pub(super) fn award<M: Send + 'static>(earned: &Earned, cx: &mut Context<'_, M>) -> Option<Self> {
        let world = cx.world();
        let pass = earned.passes().checked_sub(1).filter(|_| are_given(&world.settings))?;
        let words = earned.words().filter(|(_, first)| *first == pass);
        let words = Vec::from_iter(words.filter_map(|(word, _)| Belonging::of_word(word, &world.records)));
        let is_to_choose = words.is_empty();
        let things = if is_to_choose { gifts_on_offer(pass, earned, world) } else { words };
        let gift = things.first().filter(|_| is_to_choose).map(|gift| gift.name.clone());
        let won_at = world.timestamp();
        cx.save([kinds::scene_thing::at(world.player_id(), pass, won_at).put(&gift.unwrap_or_default())]);
        Some(Self { pass, won_at, things, is_to_choose })
    }

    /// For a list that loops, where there is no moment to choose.
    pub(super) fn unchosen(mut self) -> Self {
        if std::mem::take(&mut self.is_to_choose) {
            self.things.truncate(1);
        }
        self
    }

    pub(super) fn choose<M: Send + 'static>(&mut self, place: usize, cx: &mut Context<'_, M>) {
        let Some(gift) = self.things.get(place).filter(|_| self.is_to_choose).cloned() else { return };
        cx.save([kinds::scene_thing::at(cx.world().player_id(), self.pass, self.won_at).put(&gift.name)]);
        gift.speak(cx);
        self.things = vec![gift];
        self.is_to_choose = false;
        cx.voice().say(self.words());
    }

    pub(super) fn is_to_choose(&self) -> bool {
        self.is_to_choose
    }

    pub(super) fn words(&self) -> String {
        match self.is_to_choose {
            true => t!("gift"),
            false => t!("gift.new", things = self.things.iter().map(Belonging::label).join(", ")),
        }
    }

    /// The gifts to choose from, first in the scan, or what has been won.
    pub(super) fn pictures<M: Debug>(&self, ui: &Ui<'_, M>, side: f32, choose: fn(usize) -> M) -> Node {
        let face = |thing: &Belonging| row([thing.picture(ui, side * 0.72)]).centre().square(side);
        if !self.is_to_choose {
            let won =
                self.things.iter().take(MOST_SHOWN).map(|thing| face(thing).outlined(Tone::Card, side / 2.0));
            return row(won).gap(8.0).centre().rigid().read_as(self.words()).role(Role::Status);
        }
        let offer = |(place, thing): (usize, &Belonging)| {
            ui.target(thing.label(), choose(place), face(thing)).radius(28.0)
        };
        row(self.things.iter().enumerate().map(offer))
            .gap(14.0)
            .centre()
            .rigid()
            .named(t!("gift"))
            .scan_rank(-2)
    }

    pub(super) fn heading(&self) -> String {
        t!(if self.is_to_choose { "gift" } else { "gift.heading" })
    }
}

/// Those that the child has least of. Once the look's own are used up, pictured words from the whole course follow.
fn gifts_on_offer(pass: usize, earned: &Earned, world: &World) -> Vec<Belonging> {
    let had = belongings::all(earned, world).into_iter().filter(|(_, earned_by)| *earned_by != Some(pass));
    let had = had.counts_by(|(thing, _)| thing.name);
    let turned = |mut names: Vec<String>| {
        let start = pass * OFFERED % names.len().max(1);
        names.rotate_left(start);
        names
    };
    let own = things::of(world.display.look).map(|thing| thing.name.to_owned());
    let words = library::pictured(lists::variety(&world.records)).iter().map(|word| word.text.to_lowercase());
    let names = turned(own.collect()).into_iter().chain(turned(words.collect())).unique();
    let names = names.sorted_by_key(|name| had.get(name).copied());
    names.filter_map(|name| Belonging::named(&name, &world.records)).take(OFFERED).collect()
}

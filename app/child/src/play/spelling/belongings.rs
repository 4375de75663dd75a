//! What a child has for their own place: the pictured words that they have spelt, and their gifts.

use lessons::review::Earned;
use lessons::{MediaId, Picture};

use super::tiles;
use crate::play::things::{self, Dance, Thing};
use crate::prelude::*;

#[derive(Clone, Debug)]
pub(super) struct Belonging {
    /// As a gift is stored.
    pub name: String,
    word: Word,
    thing: Option<&'static Thing>,
}

impl Belonging {
    pub(super) fn of_thing(thing: &'static Thing) -> Self {
        let word = Word { picture: Some(Picture::Emoji(thing.emoji.to_owned())), ..Word::new(thing.label()) };
        Self { name: thing.name.to_owned(), word, thing: Some(thing) }
    }

    /// `None` if the word has no picture.
    pub(super) fn of_word(text: &str, records: &Records) -> Option<Self> {
        let word = lists::pictured(records, text)?;
        let looks_like =
            |thing: &&Thing| matches!(&word.picture, Some(Picture::Emoji(it)) if it == thing.emoji);
        Some(Self { name: text.to_lowercase(), thing: things::ALL.iter().find(looks_like), word })
    }

    /// A gift, by the name that it was stored under.
    pub(super) fn named(name: &str, records: &Records) -> Option<Self> {
        things::named(name).map(Self::of_thing).or_else(|| Self::of_word(name, records))
    }

    pub(super) fn label(&self) -> &str {
        &self.word.text
    }

    pub(super) fn flies(&self) -> bool {
        self.thing.is_some_and(|thing| thing.flies)
    }

    pub(super) fn media(&self) -> Option<MediaId> {
        if let Some(Picture::Image(id)) = &self.word.picture { Some(id.clone()) } else { None }
    }

    pub(super) fn picture(&self, world: &World, side: f32) -> Node {
        tiles::picture(world, self.word.picture.as_ref(), side).unwrap_or_default().square(side)
    }

    /// Its picture, `share` of the way through its dance.
    pub(super) fn playing(&self, world: &World, side: f32, share: f32) -> Node {
        self.dance().of(self.picture(world, side), side, share)
    }

    /// Its sound, its name, and its call or its sentence.
    pub(super) fn speak<M>(&self, cx: &Context<'_, M>) {
        let sentence = (!self.word.sentence.is_empty()).then(|| Saying::Sentence(self.word.clone()));
        let after = self.thing.map(|thing| Saying::Line(thing.call())).or(sentence);
        cx.voice().chime(self.dance().sound());
        cx.voice()
            .teach([Saying::Word(self.word.clone())].into_iter().chain(after).map(|it| (0, it)).collect());
    }

    fn dance(&self) -> Dance {
        self.thing.map_or(Dance::ALL[self.name.len() % Dance::ALL.len()], |thing| thing.dance)
    }
}

/// Each with its pass, counting from nought. A pass with no record earned that pass's sticker, and an empty record
/// means that its words were the prize.
fn gifts(passes: usize, world: &World) -> impl Iterator<Item = (Belonging, Option<usize>)> {
    let own = kinds::scene_thing::KIND.all(&world.records).filter(|it| it.owner == Some(world.player_id()));
    let won = own.filter_map(|entry| Some((entry.key.split(' ').nth(1)?.parse().ok()?, entry.value)));
    let won: Vec<(usize, String)> = won.collect();
    let sticker = |pass| Belonging::of_thing(things::sticker_for(pass));
    let unrecorded = (0..passes).filter(|pass| won.iter().all(|(recorded, _)| recorded != pass));
    let stickers = unrecorded.take(passes.saturating_sub(won.len())).map(|pass| (sticker(pass), Some(pass)));
    let stickers = Vec::from_iter(stickers);
    let chosen = won.into_iter().filter(|(_, name)| !name.is_empty()).map(move |(pass, name)| {
        (Belonging::named(&name, &world.records).unwrap_or_else(|| sticker(pass)), Some(pass))
    });
    chosen.chain(stickers)
}

/// The pictured words that the child has made up for themselves, the oldest first.
fn own_words(world: &World) -> impl Iterator<Item = Belonging> {
    let own = kinds::own_word::KIND.all(&world.records).filter_map(|entry| {
        let (child, word) = entry.key.split_once(' ')?;
        (child == world.player_id().to_string()).then(|| (entry.value, word.to_owned()))
    });
    own.sorted().filter_map(|(_, word)| Belonging::of_word(&word, &world.records))
}

/// All of them, the oldest first, each with the pass that earned it if one did.
pub(super) fn all(earned: &Earned, world: &World) -> Vec<(Belonging, Option<usize>)> {
    let spelt = earned
        .words()
        .filter_map(|(word, pass)| Some((Belonging::of_word(word, &world.records)?, Some(pass))));
    let words =
        spelt.chain(own_words(world).map(|word| (word, None))).unique_by(|(word, _)| word.name.clone());
    gifts(earned.passes(), world).chain(words).sorted_by_key(|(_, pass)| pass.unwrap_or(usize::MAX)).collect()
}

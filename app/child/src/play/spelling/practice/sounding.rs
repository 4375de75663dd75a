//! Sounding out the word that is shown, a grapheme at a time.

use lessons::activities::spelling::{Move, View};
use lessons::sounds::Split;
use lessons::task::{Shows, Turn};

use super::{Message, Practice, card};
use crate::play::spelling::tiles;
use crate::prelude::*;

impl Practice {
    /// The word and its split, while it stands in sight to be learnt. A peek is too brief to earn a button.
    pub(super) fn to_sound_out(&self, world: &World) -> Option<(&Word, Split)> {
        let view = self.sitting.view()?;
        let is_studied = view.turn == Turn::Correction
            || self.sitting.offers(&Move::Cover)
            || self.sitting.task().shows == Shows::Word;
        let word =
            self.sitting.upcoming().next().filter(|_| is_studied && view.prompt.is_some() && !view.test)?;
        Some((word, saying::split(&world.records, word)?))
    }

    pub(super) fn sound_out(&self, cx: &Context<'_, Message>) {
        if let Some((word, split)) = self.to_sound_out(cx.world()) {
            cx.voice().sound_out(word, &split);
        }
    }

    /// The word with the grapheme that is being heard lit, beside the key pictures of its sounds.
    pub(super) fn being_sounded(&self, world: &World, view: &View) -> Option<Node> {
        let lit = world.hearing.lit?;
        let (word, split) = self.to_sound_out(world)?;
        let grapheme = split.graphemes().get(lit);
        let tone = |place| match grapheme {
            Some(grapheme) if grapheme.places.contains(&place) => Tone::Sun,
            Some(_) => Tone::Card,
            None => Tone::Leaf,
        };
        let letters = Vec::from_iter(word.text.chars().map(String::from));
        let pictures = grapheme.into_iter().flat_map(|grapheme| &grapheme.sounds);
        let pictures = row(pictures.map(|sound| emoji(sound.picture(), 96.0).shrinkable())).centre().gap(0.0);
        let word = tiles::letters(&letters, 0, view.case, card::room(world), tone);
        let word = column([word.fill().max_height(130.0)]).justify_centre();
        let word = word.fill_width().max_width(card::room(world) / 6.3 * letters.len() as f32);
        Some(row([pictures.width(112.0).rigid(), word]).align_stretch().justify_centre())
    }
}

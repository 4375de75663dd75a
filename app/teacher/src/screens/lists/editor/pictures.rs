//! A word's picture, and finding an emoji by its name.

use std::sync::LazyLock;

use lessons::Picture;
use twemoji_assets::svg::SvgTwemojiAsset;

use crate::prelude::*;

const MOST_OFFERED: usize = 12;

/// Each emoji that is one character, with its name. The crate can look them up but not list them.
static NAMED: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let characters = ('\u{1f300}'..='\u{1faff}').chain('\u{231a}'..='\u{2b55}');
    let assets = characters.filter_map(|character| SvgTwemojiAsset::from_emoji(&character.to_string()));
    assets.filter_map(|asset| Some((asset.emoji, asset.label?))).collect()
});

pub(super) fn shown(world: &World, word: &Word, side: f32) -> Option<Node> {
    let picture = match word.picture.as_ref()? {
        Picture::Emoji(character) => emoji(character, side),
        Picture::Image(id) => image(world.media(id)?, side),
    };
    Some(picture.named(t!("lists-picture-of", word = &word.text)))
}

/// Emoji and their names, best first. `wanted` may itself be an emoji.
pub(super) fn search(wanted: &str) -> Vec<(String, String)> {
    let wanted = wanted.trim().to_lowercase();
    if Picture::emoji(&wanted).is_ok() && ui::render::emoji_svg(&wanted).is_some() {
        return vec![(wanted.clone(), wanted)];
    }
    let singular = wanted.strip_suffix('s').unwrap_or(&wanted);
    let closeness = |name: &str| {
        let name = name.to_lowercase();
        let is_whole_word = name.split([' ', '-']).any(|piece| piece == wanted || piece == singular);
        let starts_a_word = name.starts_with(&wanted) || name.contains(&format!(" {wanted}"));
        (!wanted.is_empty() && (is_whole_word || starts_a_word)).then_some((!is_whole_word, name.len()))
    };
    let mut found: Vec<_> =
        NAMED.iter().filter_map(|(emoji, name)| Some((closeness(name)?, *emoji, *name))).collect();
    found.sort_unstable();
    found.into_iter().take(MOST_OFFERED).map(|(_, emoji, name)| (emoji.to_owned(), name.to_owned())).collect()
}

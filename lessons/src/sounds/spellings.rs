//! Which graphemes spell which sounds, from `content/sounds/graphemes.txt`.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::Sound;

const COSTS: [u32; 3] = [10, 16, 28];
/// Dearer than a split digraph, so that `race` is `r a_e c`.
const SILENT_E: u32 = 18;

#[derive(Clone, Debug)]
pub(super) struct Spelling {
    /// `_` stands for the consonants inside a split digraph.
    pub letters: String,
    pub sounds: &'static str,
    pub cost: u32,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Anywhere,
    Start,
    End,
}

/// The spellings whose sounds begin with each ASCII code.
pub(super) static BY_FIRST_SOUND: LazyLock<[Vec<&Spelling>; 128]> = LazyLock::new(|| {
    std::array::from_fn(|code| {
        SPELLINGS.iter().filter(|one| usize::from(one.sounds.as_bytes()[0]) == code).collect()
    })
});

/// The cheapest first, and of those the longest, which wins a tie: `c r ie d`.
pub(super) static SPELLINGS: LazyLock<Vec<Spelling>> = LazyLock::new(|| {
    let lines =
        include_str!("../../content/sounds/graphemes.txt").lines().filter(|line| !line.starts_with('#'));
    let mut all = Vec::new();
    for (sounds, tiers) in lines.filter_map(|line| line.split_once(':')) {
        for (tier, cost) in tiers.split('|').zip(COSTS) {
            all.extend(tier.split_whitespace().flat_map(|entry| with_variants(entry, sounds, cost)));
        }
    }
    all.sort_by_key(|spelling| (spelling.cost, Reverse(spelling.letters.len())));
    all
});

/// The usual ways to spell these sounds, and unless `only_usual` the less usual too.
pub(crate) fn ways_to_spell(
    sounds: &[Sound],
    only_usual: bool,
) -> impl Iterator<Item = &'static str> + use<> {
    let codes: String = sounds.iter().map(|sound| sound.code()).collect();
    let likely = codes.bytes().next().map_or(&[][..], |code| &BY_FIRST_SOUND[usize::from(code)]);
    let dearest = if only_usual { COSTS[0] } else { COSTS[2] - 1 };
    let ways = likely.iter().filter(move |one| one.sounds == codes && one.cost <= dearest);
    ways.map(|one| one.letters.as_str())
}

fn with_variants(entry: &str, sounds: &'static str, cost: u32) -> Vec<Spelling> {
    let place = match entry {
        _ if entry.starts_with('^') => Place::Start,
        _ if entry.ends_with('$') => Place::End,
        _ => Place::Anywhere,
    };
    let letters = entry.trim_matches(['^', '$']);
    let mut variants = vec![(letters.to_owned(), cost)];
    let is_consonant = |text: &str| !text.contains(|letter| "aeiouyéè'UAEIOMRXVWYBFGL@".contains(letter));
    if is_consonant(letters) && is_consonant(sounds) {
        variants.extend((letters.len() == 1).then(|| (letters.repeat(2), cost)));
        let with_e =
            variants.clone().into_iter().map(|(letters, _)| (letters + "e", SILENT_E + cost - COSTS[0]));
        variants.extend(with_e);
    }
    variants.into_iter().map(|(letters, cost)| Spelling { letters, sounds, cost, place }).collect()
}

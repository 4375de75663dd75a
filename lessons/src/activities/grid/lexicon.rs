//! A set of words, arranged as a trie for the solver.

use std::sync::{LazyLock, OnceLock};

use super::board::faces_of;
use super::{CELLS, SHORTEST_WORD};
use crate::Variety;
use crate::dictionary::{self, Kind, Tier};

/// Set in [`Node::letters`] where a word ends.
pub(super) const ENDS_WORD: u32 = 1 << 31;

/// Eight bytes, so that the part of the trie that boards reach stays in the processor's cache.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// A bit for each letter that can come next.
    pub(super) letters: u32,
    /// The children lie together, in the order of their letters.
    pub(super) first_child: u32,
}

/// A word as faces, padded with zeros. These sort as the words do.
type Key = [u8; CELLS];

/// The words that can be played: three letters or more, from a to z, with every q followed by u.
pub struct Lexicon {
    pub(super) nodes: Vec<Node>,
    /// For each node that ends a word, the word's place in `words`.
    pub(super) word_at: Vec<u32>,
    words: Vec<(Key, Tier)>,
}

impl Lexicon {
    /// Takes the words as they are, in either case, with no block list.
    pub fn from_words<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let keys = words.into_iter().filter_map(|word| key_of(&word.to_ascii_lowercase()));
        Self::build(keys.map(|key| (key, Tier::Common)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The dictionary's ordinary words, less any that the block list names. It is built on first use.
    pub fn built_in(variety: Variety) -> &'static Self {
        static BUILT: [OnceLock<Lexicon>; 2] = [OnceLock::new(), OnceLock::new()];
        BUILT[usize::from(variety == Variety::American)].get_or_init(|| {
            let mut words = Vec::new();
            dictionary::for_each(variety, |word, entry| {
                if entry.kind == Kind::Word
                    && let Some(key) = key_of(word)
                    && Self::unwelcome().find(&key).is_none()
                {
                    words.push((key, entry.tier));
                }
            });
            Self::build(words)
        })
    }

    /// The words that must not be traceable on a board.
    pub(super) fn unwelcome() -> &'static Self {
        static BUILT: LazyLock<Lexicon> =
            LazyLock::new(|| Lexicon::from_words(dictionary::unwelcome_words()));
        &BUILT
    }

    /// How common a lower-case word is, if it is here at all.
    pub fn tier(&self, word: &str) -> Option<Tier> {
        self.find(&key_of(word)?).map(|index| self.words[index].1)
    }

    pub(super) fn word(&self, index: u32) -> (String, Tier) {
        let (key, tier) = &self.words[index as usize];
        let mut word = String::with_capacity(CELLS);
        for &face in key.iter().take_while(|&&face| face != 0) {
            word.push(char::from(face));
            word.extend((face == b'q').then_some('u'));
        }
        (word, *tier)
    }

    fn find(&self, key: &Key) -> Option<usize> {
        let mut at = 0;
        for face in key.iter().take_while(|&&face| face != 0) {
            let (node, bit) = (self.nodes[at], 1 << (face - b'a'));
            if node.letters & bit == 0 {
                return None;
            }
            at = (node.first_child + (node.letters & (bit - 1)).count_ones()) as usize;
        }
        (self.nodes[at].letters & ENDS_WORD != 0).then(|| self.word_at[at] as usize)
    }

    /// Lays the trie out a level at a time, which puts the short prefixes, met on every board, together.
    fn build(mut words: Vec<(Key, Tier)>) -> Self {
        words.sort_unstable();
        words.dedup_by_key(|(key, _)| *key);
        let (mut nodes, mut word_at) = (Vec::new(), Vec::new());
        let mut level = Vec::from_iter(Some(0..words.len()));
        for depth in 0..=CELLS {
            let face_of = |index: usize| words[index].0.get(depth).copied().unwrap_or(0);
            let next_level_start = nodes.len() + level.len();
            let mut next_level = Vec::new();
            for sharing in level {
                let mut node = Node { letters: 0, first_child: (next_level_start + next_level.len()) as u32 };
                let mut start = sharing.start;
                while start < sharing.end {
                    let face = face_of(start);
                    let end =
                        (start..sharing.end).find(|&index| face_of(index) != face).unwrap_or(sharing.end);
                    if face == 0 {
                        node.letters |= ENDS_WORD;
                    } else {
                        node.letters |= 1 << (face - b'a');
                        next_level.push(start..end);
                    }
                    start = end;
                }
                nodes.push(node);
                word_at.push(sharing.start as u32);
            }
            level = next_level;
        }
        Self { nodes, word_at, words }
    }
}

fn key_of(word: &str) -> Option<Key> {
    let faces = faces_of(word).filter(|_| word.len() >= SHORTEST_WORD)?;
    let mut key = [0; CELLS];
    key[..faces.len()].copy_from_slice(&faces);
    Some(key)
}

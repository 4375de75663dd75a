//! Finds every word on a board.
//!
//! A recursive search spends most of its time on mispredicted branches. This one keeps a stack of unfinished
//! paths and advances a batch of them by one cell each, in a loop with no branch that depends on the letters.

use super::board::NEIGHBOURS;
use super::lexicon::{ENDS_WORD, Lexicon, Node};
use super::{Board, CELLS};
use crate::dictionary::Tier;

const BATCH: usize = 256;

/// A path whose letters begin some word.
#[derive(Clone, Copy, Default)]
struct Path {
    node: Node,
    /// The cells, not yet tried, that would carry it on towards a word.
    onward: u16,
    used: u16,
}

/// Holds its working space from one board to the next.
pub struct Solver<'a> {
    lexicon: &'a Lexicon,
    stack: Vec<Path>,
    /// The node at which each word found ends.
    found: Vec<u32>,
    /// A bit for each node in `found`.
    seen: Vec<u64>,
}

impl<'a> Solver<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        let seen = vec![0; lexicon.nodes.len().div_ceil(64)];
        Self { lexicon, stack: Vec::new(), found: Vec::new(), seen }
    }

    /// Each word on the board once, in alphabetical order.
    pub fn words(&mut self, board: &Board) -> Vec<(String, Tier)> {
        self.search(board);
        let mut words: Vec<u32> =
            self.found.iter().map(|&node| self.lexicon.word_at[node as usize]).collect();
        words.sort_unstable();
        words.into_iter().map(|word| self.lexicon.word(word)).collect()
    }

    /// How many different words the board holds.
    pub fn count(&mut self, board: &Board) -> usize {
        self.search(board);
        self.found.len()
    }

    fn search(&mut self, board: &Board) {
        for node in self.found.drain(..) {
            self.seen[node as usize / 64] = 0;
        }
        let nodes = self.lexicon.nodes.as_slice();
        let cells = CellsByLetters::of(board);
        let earlier_letters = board.0.map(|face| (1u32 << (face - b'a')) - 1);
        let mut grown = [Path::default(); 2 * BATCH];
        let mut ends = [0; BATCH];

        let root = Path { node: nodes[0], onward: cells.with(nodes[0].letters), used: 0 };
        self.stack.extend((root.onward != 0).then_some(root));
        while !self.stack.is_empty() {
            let rest = self.stack.len().saturating_sub(BATCH);
            let (mut grown_count, mut end_count) = (0, 0);
            // Each result is always written, and kept by counting it. The remainders only spare bounds checks.
            for path in &self.stack[rest..] {
                let cell = path.onward.trailing_zeros() as usize % CELLS;
                let others = path.onward & (path.onward - 1);
                grown[grown_count % (2 * BATCH)] = Path { onward: others, ..*path };
                grown_count += usize::from(others != 0);

                let index = path.node.first_child + (path.node.letters & earlier_letters[cell]).count_ones();
                let node = nodes[index as usize];
                let used = path.used | 1 << cell;
                let onward = cells.with(node.letters) & NEIGHBOURS[cell] & !used;
                grown[grown_count % (2 * BATCH)] = Path { node, onward, used };
                grown_count += usize::from(onward != 0);

                ends[end_count % BATCH] = index;
                end_count += usize::from(node.letters & ENDS_WORD != 0);
            }
            self.stack.truncate(rest);
            self.stack.extend_from_slice(&grown[..grown_count]);
            self.keep_new(&mut ends[..end_count]);
        }
    }

    fn keep_new(&mut self, ends: &mut [u32]) {
        let mut new_count = 0;
        for at in 0..ends.len() {
            let node = ends[at];
            let (seen, bit) = (&mut self.seen[node as usize / 64], 1 << (node % 64));
            ends[new_count] = node;
            new_count += usize::from(*seen & bit == 0);
            *seen |= bit;
        }
        self.found.extend_from_slice(&ends[..new_count]);
    }
}

/// Turns a set of letters into the set of cells that show them, by looking up nine letters at a time.
struct CellsByLetters([[u16; 512]; 3]);

impl CellsByLetters {
    fn of(board: &Board) -> Self {
        let mut showing = [0u16; 27];
        for (cell, face) in board.0.iter().enumerate() {
            showing[usize::from(face - b'a')] |= 1 << cell;
        }
        let mut tables = [[0; 512]; 3];
        for (table, letters) in tables.iter_mut().zip(showing.chunks(9)) {
            for (bit, cells) in letters.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | cells);
            }
        }
        Self(tables)
    }

    fn with(&self, letters: u32) -> u16 {
        let letters = letters as usize;
        self.0[0][letters % 512] | self.0[1][(letters >> 9) % 512] | self.0[2][(letters >> 18) % 512]
    }
}

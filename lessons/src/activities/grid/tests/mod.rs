mod boards;
mod play;
mod solving;

use rand::SeedableRng;

use super::*;
use crate::{Chance, Variety};

fn chance(seed: u64) -> Chance {
    Chance::seed_from_u64(seed)
}

fn british() -> &'static Lexicon {
    Lexicon::built_in(Variety::British)
}

fn solve(lexicon: &Lexicon, board: &str) -> Vec<String> {
    Solver::new(lexicon).words(&board.parse().unwrap()).into_iter().map(|(word, _)| word).collect()
}

fn shared(file: &str) -> String {
    std::fs::read_to_string(format!("{}/../../shared/data/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

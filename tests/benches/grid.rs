//! How long a screened board takes to deal, and how many boards the solver does in a second.
//!
//! `cargo bench --bench grid`. The ENABLE figures need `data/grid` beside the project: `enable.txt`,
//! and `dice.txt` with a name and sixteen dice on each line.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use lessons::activities::grid::{Board, Dice, Lexicon, Solver, deal};
use lessons::{Chance, Variety};
use rand::SeedableRng;

const DEALS: usize = 5000;
const BOARDS: usize = 50_000;
const LONGEST_DEAL: Duration = Duration::from_millis(50);

fn main() -> ExitCode {
    let started = Instant::now();
    let built_in = Lexicon::built_in(Variety::British);
    println!("built-in dictionary made ready, once: {:.1?}", started.elapsed());

    let list: Vec<String> =
        ["friend", "because", "beautiful", "February", "pronunciation"].map(String::from).into();
    let slowest =
        time_deals("screened board", built_in, &[]).max(time_deals("with a list word", built_in, &list));
    time_solving("built-in dictionary, standard dice", built_in, &Dice::default());

    let outside = |file| {
        std::fs::read_to_string(format!("{}/../../shared/data/grid/{file}", env!("CARGO_MANIFEST_DIR")))
    };
    if let (Ok(words), Ok(sets)) = (outside("enable.txt"), outside("dice.txt")) {
        let enable = Lexicon::from_words(words.lines());
        for (name, dice) in sets.lines().filter_map(|line| line.split_once(' ')) {
            let Ok(dice) = dice.parse() else { return ExitCode::FAILURE };
            time_solving(&format!("ENABLE, {name} dice"), &enable, &dice);
        }
    } else {
        println!("ENABLE is absent, so it was not measured");
    }
    if slowest < LONGEST_DEAL { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Gives the 99th percentile. A deal that fails counts as endless.
fn time_deals(name: &str, lexicon: &Lexicon, list: &[String]) -> Duration {
    let (dice, mut chance) = (Dice::default(), Chance::seed_from_u64(1));
    let time_one = |_| {
        let started = Instant::now();
        black_box(deal(&dice, lexicon, list, &mut chance)).map_or(Duration::MAX, |_| started.elapsed())
    };
    let mut times: Vec<Duration> = (0..DEALS).map(time_one).collect();
    times.sort_unstable();
    let (median, slow) = (times[DEALS / 2], times[DEALS * 99 / 100]);
    println!("{name}: median {median:.1?}, 99th percentile {slow:.1?} (limit {LONGEST_DEAL:?})");
    slow
}

fn time_solving(name: &str, lexicon: &Lexicon, dice: &Dice) {
    let mut chance = Chance::seed_from_u64(2);
    let boards: Vec<Board> = (0..BOARDS).map(|_| dice.roll(&mut chance)).collect();
    let mut solver = Solver::new(lexicon);
    let mut rate = |solve: fn(&mut Solver<'_>, &Board) -> usize| {
        let started = Instant::now();
        let words: usize = boards.iter().map(|board| solve(&mut solver, board)).sum();
        (BOARDS as f64 / started.elapsed().as_secs_f64(), words / BOARDS)
    };
    let (counted, words) = rate(|solver, board| solver.count(board));
    let (listed, _) = rate(|solver, board| solver.words(board).len());
    println!("{name}: {counted:.0} boards a second counted, {listed:.0} listed; {words} words a board");
}

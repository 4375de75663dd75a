//! A scan that fits itself, against each child's best fixed interval. The clock is made up, so it times nothing.

use wordwren_tests::presser::Presser;

const SETTLING: usize = 100;
const SELECTIONS: usize = 300;
const SEEDS: [u64; 3] = [1, 2, 3];
/// Intervals to try, as multiples of a child's middle time half way through.
const MULTIPLES: [f32; 7] = [1.0, 1.15, 1.3, 1.45, 1.6, 1.8, 2.0];

type Reaction = fn(usize) -> f32;

fn main() {
    let children: [(&str, Reaction); 4] = [
        ("quick", |_| 0.45),
        ("middling", |_| 1.0),
        ("slow", |_| 2.4),
        ("tiring", |selection| 0.8 + 1.2 * selection as f32 / SELECTIONS as f32),
    ];
    println!("Right letters a minute in selections {SETTLING} to {SELECTIONS}. Fitting starts from 1.5 s.");
    for (name, reaction) in children {
        let fixed = MULTIPLES.map(|multiple| {
            let interval = format!("{:.2}", multiple * reaction((SETTLING + SELECTIONS) / 2));
            // A late press is forgiven alike on both sides.
            (mean_pace(&[("interval", &interval), ("grace", "0.15")], reaction, SETTLING), interval)
        });
        let (best, interval) =
            fixed.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
        let fitted = mean_pace(&[("adapt", "on")], reaction, 0);
        println!(
            "{name}: {fitted:.2} fitted, {best:.2} fixed at {interval} s ({:.0}%)",
            100.0 * fitted / best
        );
    }
}

fn mean_pace(settings: &[(&str, &str)], reaction: Reaction, first: usize) -> f32 {
    let pace = |seed| {
        let mut child = Presser::new(settings, seed);
        child.pace(first..SETTLING, reaction);
        child.pace(SETTLING..SELECTIONS, reaction)
    };
    SEEDS.map(pace).iter().sum::<f32>() / SEEDS.len() as f32
}

//! Printing a benchmark's figures beside their goals.

use std::fs;
use std::path::Path;

pub const NO_GOAL: f64 = f64::INFINITY;

#[derive(Default)]
pub struct Table {
    misses: usize,
}

impl Table {
    pub fn row(&mut self, what: &str, found: f64, goal: f64, unit: &str) {
        self.misses += usize::from(found > goal);
        let aim = if goal == NO_GOAL { String::new() } else { format!("goal {goal}") };
        println!("{what:<48}{found:>9.2} {unit:<3}{aim}{}", if found > goal { "  MISSED" } else { "" });
    }

    pub fn finish(self) -> Result<(), String> {
        if self.misses == 0 { Ok(()) } else { Err(format!("{} goals are missed", self.misses)) }
    }
}

pub fn bytes_under(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| bytes_under(&entry.path())).sum(),
        Err(_) => fs::metadata(path).map_or(0, |found| found.len()),
    }
}

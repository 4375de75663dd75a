//! Prints what a letter costs on each board. Name files of words to use those in place of the curriculum's.

use devices::ScanPattern;
use lessons::writing::{Board, Layout};
use wordwren_tests::scan_cost::{curriculum_words, per_letter};

fn main() -> std::io::Result<()> {
    let files = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let text = files.map(std::fs::read_to_string).collect::<Result<Vec<_>, _>>()?.join("\n");
    let given: Vec<String> = text.split_whitespace().map(str::to_lowercase).collect();
    let Some(words) = Some(given).filter(|words| !words.is_empty()).or_else(curriculum_words) else {
        println!("No words to measure: run `cargo bench --bench scan_steps -- WORDS.txt`.");
        return Ok(());
    };
    println!("For each letter of {} words, the lit step included", words.len());
    println!("{:<14}{:<12}{:>6}{:>16}", "board", "pattern", "steps", "seconds waited");
    for layout in Layout::ALL {
        for pattern in [ScanPattern::RowColumn, ScanPattern::Linear] {
            let (steps, seconds) = per_letter(&Board::for_scanning(layout), pattern, &words);
            println!("{:<14}{pattern:<12}{steps:>6.2}{seconds:>16.1}", format!("{layout:?}"));
        }
    }
    Ok(())
}

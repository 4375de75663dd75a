//! What a board costs a child who never misses a step, measured through the real scanner.

use std::time::{Duration, Instant};

use devices::{
    AccessSettings, Controller, DeviceId, Event, GroupId, Highlight, Input, Intent, Key, KeyName, Method,
    ScanNode, ScanPattern, Selection, Size, TargetId, TargetMap,
};
use lessons::writing::Board;

/// Every word of England's statutory lists and the Dolch lists, if the outside data is there.
pub fn curriculum_words() -> Option<Vec<String>> {
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/curriculum")).ok()?;
    let texts: Option<Vec<String>> =
        folder.map(|file| std::fs::read_to_string(file.ok()?.path()).ok()).collect();
    Some(texts?.join("\n").split_whitespace().map(str::to_lowercase).collect())
}

/// The mean steps, and seconds of waiting at the default speed, for each letter from A to Z in these words.
pub fn per_letter(board: &Board, pattern: ScanPattern, words: &[String]) -> (f64, f64) {
    let letters = words.iter().flat_map(|word| word.matches(|letter: char| letter.is_ascii_lowercase()));
    let costs: Vec<Selection> =
        letters.filter_map(|letter| Some(scan_to(board, pattern, board.position(letter)?))).collect();
    let mean = |of: fn(&Selection) -> f64| costs.iter().map(of).sum::<f64>() / costs.len() as f64;
    (mean(|cost| cost.steps.into()), mean(|cost| cost.waited.as_secs_f64()))
}

fn scan_to(board: &Board, pattern: ScanPattern, (row, column): (usize, usize)) -> Selection {
    let id = |row: usize, column: usize| TargetId((row * 100 + column) as u64);
    let rows = board.rows().enumerate().map(|(row, keys)| {
        let keys = (0..keys.count()).map(|column| ScanNode::Target(id(row, column)));
        ScanNode::Group(GroupId(row as u64), keys.collect())
    });
    let mut settings = AccessSettings { method: Method::Scan, ..AccessSettings::default() };
    settings.scan.pattern = pattern;
    let mut now = Instant::now();
    let mut controller = Controller::new(settings, now);
    controller.set_targets(TargetMap::new(Size::default(), Vec::new(), rows.collect()), now);
    let wanted = [Highlight::Group(GroupId(row as u64)), Highlight::Target(id(row, column))];
    loop {
        now += Duration::from_millis(500);
        controller.tick(now);
        if !controller.highlight().is_some_and(|lit| wanted.contains(&lit)) {
            assert!(!controller.is_waiting(), "the scan never reached row {row}, column {column}");
            continue;
        }
        for key in [Key::named(KeyName::Space), Key::named(KeyName::Space).released()] {
            let input = Input { device: DeviceId::KEYBOARD, at: now, event: Event::Key(key) };
            if let Some(Intent::Select { selection, .. }) = controller.input(input).pop() {
                return selection;
            }
        }
    }
}

//! Times reports from the click to the laid-out screen, reading the records included. Build the binary first.
//! Arguments such as `30x190` give the classes to measure, as children by school days.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use wordwren_tests::journey::Journey;

const RUNS: usize = 5;
/// The sample's first child scans, and so has the largest records.
const CHILD: &str = "Report: Otter (made up)";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut sizes: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if sizes.is_empty() {
        sizes = ["30x190", "30x1900"].map(String::from).into();
    }
    println!("Milliseconds, the middle of {RUNS} runs");
    println!(
        "{:>9}{:>7}{:>10}{:>10}{:>12}{:>10}{:>12}",
        "children", "days", "attempts", "class", "class HTML", "child", "child HTML"
    );
    for size in sizes {
        let (children, days) = size.split_once('x').ok_or("write a size as 30x190")?;
        let mut journey = Journey::first_launch();
        let made = journey.command(&["sample", "--students", children, "--days", days, "--json"]);
        let attempts = serde_json::from_str::<serde_json::Value>(&made)?["attempts"].to_string();
        journey.restart_after(Timestamp::now().duration_since(journey.timestamp()).unsigned_abs(), |_| ());

        journey.click("Teacher");
        let (class, class_html) = measure(&mut journey, "Reports");
        journey.click_through(&["Reports", "Each child"]);
        let (child, child_html) = measure(&mut journey, CHILD);
        println!(
            "{children:>9}{days:>7}{attempts:>10}{class:>10}{class_html:>12}{child:>10}{child_html:>12}"
        );
    }
    Ok(())
}

/// Opening the report behind this button, and then saving it as HTML.
fn measure(journey: &mut Journey, button: &str) -> (u128, u128) {
    let (mut opening, mut saving) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        opening.push(time_click(journey, button));
        journey.expect("At a glance");
        journey.click("Save");
        journey.chosen_file = Some(journey.file("report.html"));
        saving.push(time_click(journey, "Whole report (HTML)"));
        journey.expect("Saved");
        journey.click("Back");
    }
    let middle = |mut times: Vec<Duration>| {
        times.sort_unstable();
        times[RUNS / 2].as_millis()
    };
    (middle(opening), middle(saving))
}

fn time_click(journey: &mut Journey, name: &str) -> Duration {
    // The last report is freed on another thread, as it would be while a teacher reads it and reaches for the next.
    std::thread::sleep(Duration::from_secs(1));
    let (target, start) = (journey.target(name), Instant::now());
    journey.click_seen(&target);
    start.elapsed()
}

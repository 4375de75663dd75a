//! What reports say of Alphabet.

use lessons::activities::alphabet::ACTIVITY;
use lessons::progress::AlphabetBest;

use crate::report::chart::{Bar, bars};
use crate::report::prelude::*;

pub(crate) const CHAPTER: Chapter = Chapter {
    child: |_, in_full| vec![section(&in_full.games)],
    child_json: |_, games| {
        let bests = each(
            games.alphabet_bests(),
            |AlphabetBest { challenge, access, seconds, .. }| json!({ "layout": challenge.layout, "blind": challenge.blind, "access": access, "seconds": seconds }),
        );
        json!({ ACTIVITY: { "bests": bests, "slow_letters": each(games.slow_letters(), |(letter, _)| json!(letter)) } })
    },
    ..Chapter::EMPTY
};

fn section(games: &Games) -> Option<Section> {
    games.alphabet_runs.first()?;
    let row = |best: AlphabetBest| {
        let keyboard = t!("report-keyboard", layout = wording::stored_name(best.challenge.layout));
        let challenge = if best.challenge.blind { t!("report-blind", keyboard = keyboard) } else { keyboard };
        let seconds = wording::seconds(best.seconds);
        [Cell::Strong(challenge), wording::access(best.access).into(), best.runs.into(), seconds.into()]
    };
    let columns = columns![
        "report-column-keyboard" => 3.0, "report-column-access" => 2.0, "report-column-runs" => 1.0,
        "report-column-best" => 1.0,
    ];
    let bests = Table::new(t!("report-alphabet-bests"), columns, games.alphabet_bests().into_iter().map(row));
    let mut blocks = vec![bests.or_if_empty(Block::Text(t!("report-no-finished-run")))];
    if let Some(chart) = letter_times(games) {
        blocks.extend([Block::Text(chart.description.clone()), Block::Chart(chart)]);
    }
    Some(Section::new(Part::Games, t!(ACTIVITY), blocks))
}

fn letter_times(games: &Games) -> Option<Chart> {
    let times = games.letter_seconds();
    times.first()?;
    let slow = games.slow_letters();
    let capital = |letter: char| letter.to_ascii_uppercase().to_string();

    let bar = |entry: &(char, f32)| {
        let seconds = f64::from(entry.1);
        let parts = if slow.contains(entry) { [0.0, seconds] } else { [seconds, 0.0] };
        Bar { label: capital(entry.0), parts }
    };
    let drawing = bars(times.iter().map(bar).collect(), [t!("report-letter-seconds"), t!("report-slow")]);

    let named = |&(letter, time): &(char, f32)| format!("{} ({})", capital(letter), wording::seconds(time));
    let description = if slow.is_empty() {
        t!("report-no-slow-letters")
    } else {
        t!("report-slow-letters", letters = slow.iter().map(named).join(", "))
    };

    let row = |(letter, time): (char, f32)| [Cell::Strong(capital(letter)), wording::seconds(time).into()];
    let columns = columns!["report-column-letter" => 1.0, "report-column-own-time" => 1.0];
    let table = Table::new(t!("report-letter-seconds"), columns, times.into_iter().map(row));
    Some(Chart { drawing, description, table })
}

//! Alphabet, Word grid and Quotations.

use jiff::civil::Date;
use lessons::Attempt;
use lessons::activities::{alphabet, grid, quiz};
use lessons::progress::{AlphabetBest, Progress};

use crate::report::chart::{Bar, bars};
use crate::report::{Block, Cell, Chart, Part, Section, Table, wording};
use crate::scene::Tone;

pub(super) fn alphabet(progress: &Progress) -> Option<Section> {
    let games = &progress.games;
    games.alphabet_runs.first()?;
    let row = |best: AlphabetBest| {
        let keyboard = t!("report-keyboard", layout = wording::stored_name(best.challenge.layout));
        let challenge = if best.challenge.blind { t!("report-blind", keyboard = keyboard) } else { keyboard };
        [
            Cell::Strong(challenge),
            wording::access(best.access).into(),
            best.runs.into(),
            wording::seconds(best.seconds).into(),
        ]
    };
    let columns = [
        (t!("report-column-keyboard"), 3.0),
        (t!("report-column-access"), 2.0),
        (t!("report-column-runs"), 1.0),
        (t!("report-column-best"), 1.0),
    ];
    let bests = Table::new(t!("report-alphabet-bests"), columns, games.alphabet_bests().into_iter().map(row));
    let mut blocks = vec![if bests.rows.is_empty() {
        Block::Text(t!("report-no-finished-run"))
    } else {
        Block::Table(bests)
    }];

    let (times, slow) = (games.letter_seconds(), games.slow_letters());
    let capital = |letter: char| letter.to_ascii_uppercase().to_string();
    let bar = |entry: &(char, f32)| {
        let seconds = f64::from(entry.1);
        Bar {
            label: capital(entry.0),
            parts: if slow.contains(entry) { [0.0, seconds] } else { [seconds, 0.0] },
        }
    };
    let named: Vec<String> = slow
        .iter()
        .map(|&(letter, time)| format!("{} ({})", capital(letter), wording::seconds(time)))
        .collect();
    let description = if slow.is_empty() {
        t!("report-no-slow-letters")
    } else {
        t!("report-slow-letters", letters = named.join(", "))
    };
    if !times.is_empty() {
        let drawing =
            bars(&Vec::from_iter(times.iter().map(bar)), [t!("report-letter-seconds"), t!("report-slow")]);
        let rows = times
            .iter()
            .map(|&(letter, time)| [Cell::Strong(capital(letter)), wording::seconds(time).into()]);
        let columns = [(t!("report-column-letter"), 1.0), (t!("report-column-own-time"), 1.0)];
        let table = Table::new(t!("report-letter-seconds"), columns, rows);
        blocks
            .extend([Block::Text(description.clone()), Block::Chart(Chart { drawing, description, table })]);
    }
    Some(Section::new(Part::Games, wording::activity(alphabet::ACTIVITY), blocks))
}

pub(super) fn grid(progress: &Progress) -> Option<Section> {
    let rounds = &progress.games.grid_rounds;
    let best_round = rounds.iter().map(|(_, round)| round.score).max()?;
    let mut blocks = vec![Block::Text(t!("report-grid-summary", rounds = rounds.len(), best = best_round))];
    blocks.extend(
        progress.games.best_grid_game().map(|best| Block::Text(t!("report-grid-best-game", best = best))),
    );
    let row = |(day, round): &(Date, grid::Detail)| {
        let words = |scored: bool| {
            let words = round.words.iter().filter(|played| (played.points() > 0) == scored);
            Cell::Text(words.map(|played| played.word.as_str()).collect::<Vec<_>>().join(", "))
        };
        let score =
            if round.group { t!("report-group-score", score = round.score) } else { round.score.to_string() };
        let computer =
            if round.left_early { wording::NOTHING.into() } else { round.computer_score.to_string() };
        [wording::date(*day).into(), Cell::Strong(score), computer.into(), words(true), words(false)]
    };
    let columns = [
        (t!("report-column-date"), 2.0),
        (t!("report-column-score"), 1.5),
        (t!("report-column-computer"), 1.5),
        (t!("report-column-words-found"), 5.0),
        (t!("report-column-not-words"), 3.0),
    ];
    blocks.push(Block::Table(Table::new(t!("report-grid-rounds"), columns, rounds.iter().rev().map(row))));
    Some(Section::new(Part::Games, wording::activity(grid::ACTIVITY), blocks))
}

pub(super) fn quiz(progress: &Progress) -> Option<Section> {
    let questions = &progress.games.questions;
    questions.first()?;
    let count =
        |wanted: fn(&quiz::Detail) -> bool| questions.iter().filter(|(.., detail)| wanted(detail)).count();
    let summary = t!(
        "report-quiz-summary",
        score = wording::score(progress.games.quiz_score()),
        misspelt = count(|detail| detail.outcome == quiz::Outcome::Misspelt),
        challenges = count(|detail| detail.challenge.is_some()),
    );
    let columns = [
        (t!("report-column-date"), 2.2),
        (t!("report-column-quotation"), 5.0),
        (t!("report-column-answer"), 3.0),
        (t!("report-column-entered"), 3.0),
        (t!("report-column-result"), 2.2),
        (t!("report-column-challenge"), 2.0),
    ];
    let table = Table::new(t!("report-quiz-questions"), columns, questions.iter().rev().map(question_row));
    Some(Section::new(
        Part::Games,
        wording::activity(quiz::ACTIVITY),
        [Block::Text(summary), Block::Table(table)],
    ))
}

fn question_row((day, attempt, detail): &(Date, Attempt, quiz::Detail)) -> [Cell; 6] {
    let first_marked = match detail.outcome {
        quiz::Outcome::Right => Cell::Badge(Tone::Leaf, t!("report-right")),
        quiz::Outcome::Misspelt => Cell::Badge(Tone::Sky, t!("report-misspelt")),
        quiz::Outcome::Wrong => Cell::Badge(Tone::Berry, t!("report-missed")),
        quiz::Outcome::Late => Cell::Badge(Tone::Sun, t!("report-late")),
    };
    let challenge = match detail.challenge {
        Some(quiz::Challenge::Reversed) if attempt.correct => t!("report-made-right"),
        Some(quiz::Challenge::Reversed) => t!("report-made-wrong"),
        Some(quiz::Challenge::Discarded) => t!("report-discarded"),
        None => String::new(),
    };
    let [quotation, answer, entered] =
        [&detail.quotation, &attempt.target, &attempt.entered].map(|text| Cell::Text(text.clone()));
    [wording::date(*day).into(), quotation, answer, entered, first_marked, challenge.into()]
}

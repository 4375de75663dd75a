//! What reports say of Word grid.

use lessons::activities::grid::{ACTIVITY, Detail};

use crate::report::prelude::*;

pub(crate) const CHAPTER: Chapter = Chapter {
    child: |_, in_full| vec![section(&in_full.games)],
    child_json: |_, games| json!({ ACTIVITY: { "rounds": games.grid_rounds.len(), "best_game": games.best_grid_game() } }),
    ..Chapter::EMPTY
};

fn section(games: &Games) -> Option<Section> {
    let rounds = &games.grid_rounds;
    let best_round = rounds.iter().map(|(_, round)| round.score).max()?;
    let mut blocks = vec![Block::Text(t!("report-grid-summary", rounds = rounds.len(), best = best_round))];
    blocks.extend(games.best_grid_game().map(|best| Block::Text(t!("report-grid-best-game", best = best))));
    let row = |(day, round): &(Date, &Detail)| {
        let words = |scored: bool| {
            let words = round.words.iter().filter(|played| (played.points() > 0) == scored);
            Cell::Text(words.map(|played| played.word.as_str()).join(", "))
        };
        let score =
            if round.group { t!("report-group-score", score = round.score) } else { round.score.to_string() };
        let computer =
            if round.left_early { wording::NOTHING.into() } else { round.computer_score.to_string() };
        [wording::date(*day).into(), Cell::Strong(score), computer.into(), words(true), words(false)]
    };
    let columns = columns![
        "report-column-date" => 2.0, "report-column-score" => 1.5, "report-column-computer" => 1.5,
        "report-column-words-found" => 5.0, "report-column-not-words" => 3.0,
    ];
    blocks.push(Block::Table(Table::new(t!("report-grid-rounds"), columns, rounds.iter().rev().map(row))));
    Some(Section::new(Part::Games, t!(ACTIVITY), blocks))
}

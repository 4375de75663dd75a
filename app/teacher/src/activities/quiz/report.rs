//! What reports say of Quotations.

use lessons::Attempt;
use lessons::activities::quiz::{ACTIVITY, Challenge, Detail, Judgement};

use crate::report::prelude::*;

pub(crate) const CHAPTER: Chapter = Chapter {
    child: |_, in_full| vec![section(&in_full.games)],
    child_json: |_, games| json!({ ACTIVITY: games.quiz_score() }),
    ..Chapter::EMPTY
};

fn section(games: &Games) -> Option<Section> {
    let questions = &games.questions;
    questions.first()?;
    let count = |wanted: fn(&Detail) -> bool| questions.iter().filter(|(.., detail)| wanted(detail)).count();
    let summary = t!(
        "report-quiz-summary",
        score = wording::score(games.quiz_score()),
        misspelt = count(|detail| detail.outcome == Judgement::Misspelt),
        challenges = count(|detail| detail.challenge.is_some()),
    );
    let columns = columns![
        "report-column-date" => 2.2, "report-column-quotation" => 5.0, "report-column-answer" => 3.0,
        "report-column-entered" => 3.0, "report-column-result" => 2.2, "report-column-challenge" => 2.0,
    ];
    let table = Table::new(t!("report-quiz-questions"), columns, questions.iter().rev().map(question_row));
    Some(Section::new(Part::Games, t!(ACTIVITY), [Block::Text(summary), Block::Table(table)]))
}

fn question_row((day, attempt, detail): &(Date, Attempt, Detail)) -> [Cell; 6] {
    let first_marked = match detail.outcome {
        Judgement::Right => Cell::Badge(Tone::Leaf, t!("report-right")),
        Judgement::Misspelt => Cell::Badge(Tone::Sky, t!("report-misspelt")),
        Judgement::Wrong => Cell::Badge(Tone::Berry, t!("report-missed")),
        Judgement::Late => Cell::Badge(Tone::Sun, t!("report-late")),
    };
    let challenge = match detail.challenge {
        Some(Challenge::Reversed) if attempt.correct => t!("report-made-right"),
        Some(Challenge::Reversed) => t!("report-made-wrong"),
        Some(Challenge::Discarded) => t!("report-discarded"),
        None => String::new(),
    };
    let [quotation, answer, entered] =
        [&detail.quotation, &attempt.target, &attempt.entered].map(|text| Cell::Text(text.clone()));
    [wording::date(*day).into(), quotation, answer, entered, first_marked, challenge.into()]
}

//! The report for other programs. `docs/reports.md` lists its fields, and none is ever taken away.

use jiff::Timestamp;
use jiff::civil::Date;
use lessons::activities::spelling::{Mode, Turn};
use lessons::progress::{Pattern, Progress, Slip, Time, Try, class_words, hardest_words};
use lessons::{Attempt, Pick, Setup};
use serde::Serialize;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Child, Scope, with_tries};

#[derive(Serialize)]
struct Report<'a> {
    filter: Value,
    students: Vec<Student<'a>>,
    hardest_words: Vec<Value>,
}

#[derive(Serialize)]
struct Student<'a> {
    name: &'a str,
    id: Uuid,
    #[serde(flatten)]
    figures: Value,
    attempts: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: Uuid,
    at: Timestamp,
    day: Date,
    activity: &'a str,
    target: &'a str,
    entered: &'a str,
    correct: bool,
    seconds: f64,
    own_seconds: f64,
    access: &'a str,
    setup: &'a Setup,
    help: &'a [String],
    #[serde(flatten)]
    spelling: Option<Spelling<'a>>,
    picks: &'a [Pick],
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<&'a Value>,
}

#[derive(Serialize)]
struct Spelling<'a> {
    mode: Mode,
    turn: Turn,
    test: bool,
    list: &'a str,
    letter_sequences: [usize; 2],
    refused: Vec<&'a str>,
    slips: &'a [Slip],
    patterns: Vec<Pattern>,
}

pub(super) fn write(children: &[Child], scope: &Scope) -> serde_json::Result<String> {
    let progress: Vec<&Progress> = children.iter().map(|(_, progress)| progress).collect();
    let words = class_words(&progress);
    let hardest_words = hardest_words(&words).into_iter().map(|word| {
        json!({ "word": word.word, "hard_for": word.hard_for(), "tried_by": word.tried_by(), "unaided": word.unaided() })
    });
    let students = children.iter().map(|(pupil, progress)| Student {
        name: &pupil.name,
        id: pupil.id,
        figures: figures(progress),
        attempts: with_tries(progress).map(|(day, attempt, tried)| entry(day, attempt, tried)).collect(),
    });
    let filter = &scope.filter;
    let filter =
        json!({ "from": filter.from, "to": filter.to, "list": scope.list_name, "activity": filter.activity });
    let report = Report { filter, students: students.collect(), hardest_words: hardest_words.collect() };
    Ok(serde_json::to_string(&report)? + "\n")
}

fn entry<'a>(day: Date, attempt: &'a Attempt, tried: Option<&'a Try>) -> Entry<'a> {
    let spelling = tried.map(|tried| Spelling {
        mode: tried.detail.mode,
        turn: tried.detail.turn,
        test: tried.detail.test,
        list: &tried.detail.list_name,
        letter_sequences: [tried.letter_sequences.count, tried.letter_sequences.of],
        refused: attempt.picks.iter().filter(|pick| pick.refused).map(|pick| pick.key.as_str()).collect(),
        slips: &tried.slips,
        patterns: tried.patterns.iter().copied().collect(),
    });
    Entry {
        id: attempt.id,
        at: attempt.at,
        day,
        activity: &attempt.activity,
        target: &attempt.target,
        entered: &attempt.entered,
        correct: attempt.correct,
        seconds: attempt.seconds,
        own_seconds: Time::of(attempt).own_seconds,
        access: &attempt.access,
        setup: &attempt.setup,
        help: &attempt.help,
        picks: &attempt.picks,
        detail: spelling.is_none().then_some(&attempt.detail),
        spelling,
    }
}

/// By way of text, since `json!` would widen 1.6 to 1.600000023841858.
fn as_written(value: impl Serialize) -> Value {
    serde_json::to_string(&value).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
}

fn figures(progress: &Progress) -> Value {
    fn each<T>(items: impl IntoIterator<Item = T>, write: impl Fn(T) -> Value) -> Vec<Value> {
        items.into_iter().map(write).collect()
    }
    let games = &progress.games;
    json!({
        "last_practised": progress.last_practised,
        "time": progress.time(),
        "unaided": progress.unaided(),
        "possible_slips": progress.slip_count(),
        "attention": as_written(progress.concerns()),
        "goal": progress.goal,
        "goal_verdict": progress.goal_verdict(),
        "days": each(&progress.days, |(date, day)| json!({ "day": date, "time": day.time, "by_mode": day.by_mode })),
        "settings_changes": each(progress.settings_changes(), |change| {
            json!({ "day": change.day, "access": change.access, "setup": as_written(change.setup) })
        }),
        "work": each(&progress.work, |work| {
            json!({ "list": work.name, "due": work.due, "words": work.words, "practised": work.practised, "secure": work.secure })
        }),
        "words": each(&progress.words, |word| {
            json!({ "word": word.word, "standing": word.standing, "hard": word.is_hard(), "unaided": word.unaided, "time": word.time })
        }),
        "lists": each(&progress.lists, |list| {
            json!({ "list": list.name, "sittings": list.sittings, "unaided": list.unaided, "time": list.time })
        }),
        "patterns": each(progress.patterns(), |found| json!({ "pattern": found.pattern, "count": found.count })),
        "alphabet": {
            "bests": each(games.alphabet_bests(), |best| {
                json!({ "layout": best.challenge.layout, "blind": best.challenge.blind, "access": best.access, "seconds": best.seconds })
            }),
            "slow_letters": each(games.slow_letters(), |(letter, _)| json!(letter)),
        },
        "grid": { "rounds": games.grid_rounds.len(), "best_game": games.best_grid_game() },
        "quiz": games.quiz_score(),
    })
}

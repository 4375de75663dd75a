//! The report for other programs. `docs/formats.md` lists its fields, and none is ever taken away.

use std::io::{self, Write};

use jiff::Timestamp;
use lessons::progress::Counted;
use lessons::reading::{Pattern, Slip};
use lessons::task::{Mode, Turn};
use lessons::{AnyDetail, Attempt, Pick, Setup};
use records::goals::Aim;
use serde::Serialize;
use serde_json::Map;
use uuid::Uuid;

use super::prelude::*;
use super::{Attempts, Error, Report, attention, goals, marks};
use crate::activities::CHAPTERS;

#[derive(Serialize)]
struct Student<'a> {
    name: &'a str,
    id: Uuid,
    #[serde(flatten)]
    figures: Map<String, Value>,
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
    at_home: bool,
    with_adult: bool,
    #[serde(flatten)]
    spelling: Option<Spelling<'a>>,
    picks: &'a [Pick],
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<&'a AnyDetail>,
}

/// What the close reading of a try at a word adds.
#[derive(Serialize)]
struct Spelling<'a> {
    mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    task: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teaching: Option<Value>,
    turn: Turn,
    test: bool,
    list: &'a str,
    letter_sequences: [usize; 2],
    refused: Vec<&'a str>,
    slips: &'a [Slip],
    patterns: Vec<Pattern>,
}

pub(super) fn write(report: &Report, out: &mut impl Write) -> Result<(), Error> {
    let Report { snapshot, scope } = report;
    let filter = &scope.filter;
    let only = filter.is_test.map(|is_test| if is_test { "tests" } else { "practice" });
    let filter = json!({
        "from": filter.from, "to": filter.to, "list": scope.list_name, "activity": filter.activity,
        "group": scope.among_name, "only": only,
    });
    write!(out, r#"{{"filter":{filter},"students":["#)?;
    let mut briefs = Vec::new();
    let prepare = |child: &Child, attempts: &Attempts| Ok((opening(child, attempts)?, Brief::of(child)));
    snapshot.write_each(scope, prepare, |(_, progress), attempts, (opening, brief)| {
        if !briefs.is_empty() {
            out.write_all(b",")?;
        }
        briefs.push(brief);
        out.write_all(&opening)?;
        Attempts::write(progress, out, |batch, is_first| entries(attempts, batch, is_first))?;
        Ok(out.write_all(b"]}")?)
    })?;
    write!(out, "]")?;
    for (name, value) in merged(CHAPTERS.iter().map(|chapter| (chapter.class_json)(&briefs))) {
        write!(out, ",{}:{value}", Value::String(name))?;
    }
    Ok(writeln!(out, "}}")?)
}

/// A child's object, left open at its last field, the attempts, which are never all in memory.
fn opening(child @ (pupil, progress): &Child, attempts: &Attempts) -> Result<Vec<u8>, Error> {
    let own = [figures(child), json!({ "access_changes": pupil.access_changes })];
    let figures = |InFull { games, .. }: &InFull| {
        merged(CHAPTERS.iter().map(|chapter| (chapter.child_json)(child, games)).chain(own))
    };
    let figures = attempts.in_full(progress, |counted| counted.tried.is_none(), figures)?;
    let mut text =
        serde_json::to_vec(&Student { name: &pupil.name, id: pupil.id, figures }).map_err(io::Error::from)?;
    text.pop();
    text.extend(br#","attempts":["#);
    Ok(text)
}

fn entries(attempts: &Attempts, batch: &[Counted], is_first: bool) -> Result<Vec<u8>, Error> {
    let mut text = Vec::new();
    attempts.each(batch, |day, attempt, tried| {
        if !(is_first && text.is_empty()) {
            text.push(b',');
        }
        Ok(serde_json::to_writer(&mut text, &entry(day, attempt, tried)).map_err(io::Error::from)?)
    })?;
    Ok(text)
}

fn entry<'a>(day: Date, attempt: &'a Attempt, tried: Option<&'a (Try, Reading)>) -> Entry<'a> {
    let spelling = tried.map(|(tried, reading)| Spelling {
        mode: reading.detail.mode,
        task: reading.detail.task_name.as_deref(),
        teaching: reading.detail.teaching.as_ref().map(|teaching| json!(teaching)),
        turn: tried.turn,
        test: reading.detail.test,
        list: &reading.detail.list_name,
        letter_sequences: [reading.letter_sequences.count, reading.letter_sequences.of],
        refused: attempt.picks.iter().filter(|pick| pick.refused).map(|pick| pick.key.as_str()).collect(),
        slips: &reading.slips,
        patterns: reading.patterns.iter().copied().collect(),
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
        access: attempt.way_entered(),
        setup: &attempt.setup,
        help: &attempt.help,
        at_home: attempt.at_home,
        with_adult: attempt.is_with_adult(),
        picks: &attempt.picks,
        detail: spelling.is_none().then_some(&attempt.detail),
        spelling,
    }
}

/// By way of text, since `json!` would widen 1.6 to 1.600000023841858.
pub(super) fn as_written(value: impl Serialize) -> Value {
    serde_json::to_string(&value).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
}

pub(crate) fn each<T>(items: impl IntoIterator<Item = T>, write: impl Fn(T) -> Value) -> Vec<Value> {
    items.into_iter().map(write).collect()
}

fn merged(objects: impl Iterator<Item = Value>) -> Map<String, Value> {
    objects.flat_map(|object| if let Value::Object(fields) = object { fields } else { Map::new() }).collect()
}

fn figures(child @ (pupil, progress): &Child) -> Value {
    let goal = |aim: &Aim| {
        let notes = each(&aim.notes, |note| json!({ "day": note.day, "note": note.words }));
        let (line, judged) = (aim.measured(), aim.measured().map(|line| goals::judge(child, line)));
        let (verdict, figures) = (judged.map(|it| it.verdict), judged.and_then(|it| it.figures));
        json!({ "wording": aim.wording, "start": aim.line.start, "end": aim.line.end, "line": line, "verdict": verdict, "figures": figures, "notes": notes })
    };
    json!({
        "last_practised": progress.last_practised,
        "time": progress.time(),
        "unaided": progress.unaided(),
        "possible_slips": progress.slip_count(),
        "group": pupil.group,
        "attention": each(attention::of(child), |alert| alert.json()),
        "tests": each(marks::of(pupil, progress), |mark| mark.json()),
        "goals": each(&pupil.aims, goal),
        "goal": pupil.goal,
        "goal_verdict": pupil.goal.as_ref().map(|line| goals::judge(child, line).verdict),
        "days": each(&progress.days, |(date, day)| json!({ "day": date, "time": day.time, "by_mode": day.by_mode })),
        "settings_changes": each(&progress.settings_changes, |change| {
            json!({ "day": change.day, "access": change.access, "setup": as_written(&change.setup) })
        }),
    })
}

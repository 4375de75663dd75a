//! Children by tests, and one child's tests in full.

use records::dates;
use uuid::Uuid;

use super::marks::{self, TestMark};
use super::prelude::*;

const HIGH_PER_CENT: f64 = 80.0;
const WORDS_NAMED: usize = 3;

type Marked<'a> = (&'a Pupil, &'a [TestMark]);

/// A section for each group, since each has tests of its own.
pub(super) fn sections(children: &[Brief]) -> Vec<Section> {
    let mut groups: BTreeMap<(bool, String), Vec<Marked>> = BTreeMap::new();
    for Brief { pupil, marks, .. } in children {
        let order = (pupil.group.is_empty(), lessons::name_order(&pupil.group));
        groups.entry(order).or_default().push((pupil, marks));
    }
    let is_alone = groups.len() == 1;
    groups.values().filter_map(|group| section(group, is_alone)).collect()
}

pub(super) fn empty() -> Section {
    Section::of_text(Part::Tests, t!("markbook"), t!("markbook.empty"))
}

fn section(group: &[Marked], is_alone: bool) -> Option<Section> {
    let mut tests: BTreeMap<(Date, &str), Vec<(Uuid, &TestMark)>> = BTreeMap::new();
    for (pupil, marks) in group {
        marks
            .iter()
            .for_each(|mark| tests.entry((mark.test.day, &mark.name)).or_default().push((pupil.id, mark)));
    }
    tests.first_key_value()?;
    let tests_on = |day: Date| tests.keys().filter(|(other, _)| *other == day).count();
    let heading = |&(day, name): &(Date, &str)| match tests_on(day) {
        1 => dates::briefly(day),
        _ => format!("{}, {name}", dates::briefly(day)),
    };
    let line = |(pupil, marks): &Marked| {
        let own = |key: &(Date, &str)| marks.iter().find(|mark| (mark.test.day, mark.name.as_str()) == *key);
        let patches = tests.keys().map(|key| own(key).map_or(Mark::New.into(), |mark| patch(pupil, mark)));
        (pupil.label.clone(), patches.collect())
    };
    let name = match group[0].0.group.as_str() {
        "" if is_alone => t!("markbook"),
        "" => t!("markbook.ungrouped"),
        name => t!("markbook.of", group = name),
    };
    let key =
        [(Mark::Secure, "high"), (Mark::Learning, "middling"), (Mark::Hard, "low"), (Mark::New, "none")];
    let grid = Grid {
        name: name.clone(),
        columns: tests.keys().map(heading).collect(),
        children: group.iter().map(line).collect(),
        key: key.map(|(mark, meaning)| (mark, t!(format!("markbook.{meaning}")))).into(),
        has_scores: true,
    };
    let columns = columns![
        "report-column-date" => 2.0, "report-column-list" => 3.5, "markbook.taken-by" => 1.6, "markbook.mean" => 1.4,
        "markbook.most-missed" => 5.0,
    ];
    let table = Table::new(t!("markbook.tests"), columns, tests.values().map(|marks| test_row(marks)));
    let ids = group.iter().flat_map(|(_, marks)| *marks).flat_map(lettered).unique();
    let letters =
        ids.map(|id| format!("{}: {}.", t!(format!("{id}.letter")), t!(format!("{id}.key")))).sorted();
    let notes =
        [chain([t!("markbook.note")], letters).join(" ")].into_iter().chain(retakes(group)).map(Block::Note);
    let blocks = [Block::Grid(grid)].into_iter().chain(notes).chain([Block::Table(table)]);
    Some(Section::new(Part::Tests, name, blocks))
}

fn retakes(group: &[Marked]) -> Option<String> {
    let earlier = |pupil, mark: &TestMark| Some(attributed(pupil, mark, &wording::out_of(mark.earlier?)));
    let all = group.iter().flat_map(|(pupil, marks)| marks.iter().filter_map(|mark| earlier(pupil, mark)));
    let all = Vec::from_iter(all);
    (!all.is_empty()).then(|| t!("markbook.retakes", marks = all.join("; ")))
}

fn attributed(pupil: &Pupil, mark: &TestMark, words: &str) -> String {
    format!("{}, {}: {words}", pupil.label, dates::briefly(mark.test.day))
}

/// The Fluent id of each thing that a letter after the mark says.
fn lettered(mark: &TestMark) -> impl Iterator<Item = String> {
    let reopened = mark.is_reopened().then(|| "mark-reopened".to_owned());
    mark.ways.iter().map(|way| way.id()).chain(reopened)
}

fn patch(pupil: &Pupil, mark: &TestMark) -> Patch {
    let words = match (mark.state(), mark.slips.len()) {
        ("taken", 0) => format!("{}/{}", mark.right, mark.words),
        ("taken", slips) => format!("{}/{} +{slips}", mark.right, mark.words),
        (state, _) => t!(format!("mark-in-brief.{state}")),
    };
    let words = if mark.earlier.is_some() { words + "*" } else { words };
    let letters = String::from_iter(lettered(mark).map(|id| t!(format!("{id}.letter"))));
    let words = format!("{words} {letters}").trim_end().to_owned();
    let reopened = mark.is_reopened().then(|| t!("mark-reopened"));
    let earlier = mark.earlier.map(|earlier| t!("mark-earlier", mark = wording::out_of(earlier)));
    let reading = attributed(pupil, mark, &chain([mark.in_words()], earlier).chain(reopened).join(", "));
    Patch { mark: band(mark), score: Some(Box::new((words, reading, Subject::TestsOf(pupil.id)))) }
}

fn band(mark: &TestMark) -> Mark {
    match mark.without_slips().percent() {
        _ if !mark.is_finished() => Mark::New,
        _ if mark.is_low() => Mark::Hard,
        Some(HIGH_PER_CENT..) => Mark::Secure,
        _ => Mark::Learning,
    }
}

/// What a teacher needs in order to enter marks for these children.
fn marking(marked: &[(Uuid, &TestMark)]) -> Subject {
    let sitter = |&(child, mark): &(Uuid, &TestMark)| match mark.is_reopened() {
        true => Sitter { child, round: mark.test.round, earlier: Some(mark.raw()), ..Sitter::default() },
        false => Sitter {
            child,
            round: mark.marked_round.unwrap_or(mark.test.round),
            as_answered: mark.as_answered,
            stopped_after: (mark.answered > 0 && !mark.is_finished()).then_some(mark.answered),
            earlier: mark.earlier,
        },
    };
    let TestMark { test, name, .. } = marked[0].1;
    let words = marked.iter().map(|(_, mark)| mark.words).max().unwrap_or(0);
    let sitters = marked.iter().map(sitter).collect();
    Subject::Marks(Box::new(Marking {
        list: test.list.clone(),
        name: name.clone(),
        day: test.day,
        words,
        sitters,
    }))
}

fn test_row(marked: &[(Uuid, &TestMark)]) -> Row {
    let marks = Vec::from_iter(marked.iter().map(|(_, mark)| *mark));
    let finished = Vec::from_iter(marks.iter().filter(|mark| mark.is_finished()));
    let total = |count: fn(&TestMark) -> usize| finished.iter().map(|mark| count(mark)).sum();
    let missed = finished.iter().flat_map(|mark| &mark.misses).map(|(word, _)| word.as_str());
    let mut missed =
        commonest_first(missed).take(WORDS_NAMED).map(|(word, times)| format!("{word} ({times})"));
    let cells = [
        wording::date(marks[0].test.day).into(),
        Cell::Strong(marks[0].name.clone()),
        wording::out_of(Tally::new(finished.len(), marks.len())).into(),
        wording::percent(Tally::new(total(|mark| mark.right), total(|mark| mark.words))).into(),
        missed.join(", ").into(),
    ];
    Row::about(marking(marked), cells)
}

/// The latest first.
pub(super) fn of_child((pupil, progress): &Child) -> Option<Section> {
    let written = |pairs: &[(String, String)]| {
        let example = |(word, entered): &(String, String)| match entered.as_str() {
            "" => t!("mark-left-blank", word = word),
            entered => t!("report-example", entered = entered, word = word),
        };
        Cell::from(pairs.iter().map(example).join("\n"))
    };
    let row = |mark: TestMark| {
        let tone = if mark.is_finished() { band(&mark).tone() } else { Tone::Card };
        let shown = if mark.is_finished() { wording::out_of(mark.raw()) } else { mark.in_words() };
        let how = mark.ways_in_words().filter(|_| mark.is_finished());
        let notes = [
            mark.earlier.map(|earlier| t!("mark-earlier", mark = wording::out_of(earlier))),
            mark.is_reopened().then(|| t!("mark-reopened")),
        ];
        let date = chain([wording::date(mark.test.day)], notes.into_iter().flatten()).chain(how).join("\n");
        let cells = [
            date.into(),
            Cell::Strong(mark.name.clone()),
            Cell::Badge(tone, shown),
            written(&mark.misses),
            written(&mark.slips),
        ];
        Row::about(Subject::Test(mark.toggled()), cells)
    };
    let columns = columns![
        "report-column-date" => 2.2, "report-column-list" => 3.0, "markbook.mark" => 2.6, "markbook.missed" => 4.0,
        "report-slips" => 3.0,
    ];
    let rows = marks::of(pupil, progress).into_iter().rev().map(row);
    Section::of_table(Part::Tests, Table::new(t!("markbook.tests"), columns, rows), None)
}

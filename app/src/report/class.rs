//! The report on a whole class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lessons::progress::{ClassWord, Progress, Score, Tally, Time, class_words, hardest_words};

use super::child::{pattern_name, practice_chart};
use super::{
    Block, Cell, Child, Document, Figure, Grid, Mark, Part, Row, Scope, Section, Subject, Table, wording,
};
use crate::scene::Tone;

const HARDEST_WORDS_SHOWN: usize = 10;
const MISSPELLINGS_SHOWN: usize = 3;

pub(super) fn class_report(children: &[Child], scope: &Scope) -> Document {
    let progress: Vec<&Progress> = children.iter().map(|(_, progress)| progress).collect();
    let words = class_words(&progress);
    let sections = if children.is_empty() {
        vec![Some(Section::new(
            Part::Overview,
            t!("report-at-a-glance"),
            [Block::Text(t!("report-no-children"))],
        ))]
    } else {
        let concerns: Vec<Row> = children.iter().filter_map(concern_row).collect();
        vec![
            Some(summary(&progress, concerns.len())),
            Some(attention(concerns)),
            Some(each_child(children)),
            practice(&progress),
            hardest(&words, &progress),
            grid(children, &words),
            patterns(children),
        ]
    };
    Document {
        title: t!("report-class"),
        scope: scope.in_words(),
        sections: sections.into_iter().flatten().collect(),
    }
}

fn summary(children: &[&Progress], needing_attention: usize) -> Section {
    let figure = |label, value, detail, tone| Figure { label, value, detail, tone };
    let practised = children.iter().filter(|child| !child.attempts.is_empty()).count();
    let time: Time = children.iter().map(|child| child.time()).sum();
    let unaided = children.iter().map(|child| child.unaided()).sum::<Score>().words;
    let of_class = || t!("report-of-children", children = children.len());
    let figures = vec![
        figure(t!("report-column-practised"), practised.to_string(), of_class(), Tone::Sky),
        figure(t!("report-unaided"), wording::percent(unaided), wording::out_of(unaided), Tone::Leaf),
        figure(
            t!("report-time-practising"),
            wording::duration(time.seconds),
            t!("report-attempt-count", count = time.attempts),
            Tone::Plum,
        ),
        figure(t!("report-need-attention"), needing_attention.to_string(), of_class(), Tone::Sun),
    ];
    Section::new(Part::Overview, t!("report-at-a-glance"), [Block::Figures(figures)])
}

fn concern_row((pupil, progress): &Child) -> Option<Row> {
    let reasons: Vec<String> = progress.concerns().iter().map(wording::concern).collect();
    (!reasons.is_empty()).then(|| {
        Row::about(Subject::Child(pupil.id), [Cell::Strong(pupil.label.clone()), reasons.join("\n").into()])
    })
}

fn attention(rows: Vec<Row>) -> Section {
    let heading = t!("report-attention");
    let columns = [(t!("report-column-child"), 1.0), (t!("report-column-why"), 3.6)];
    let block = if rows.is_empty() {
        Block::Text(t!("report-nobody"))
    } else {
        Block::Table(Table::new(heading.clone(), columns, rows))
    };
    Section::new(Part::Overview, heading, [block])
}

fn each_child(children: &[Child]) -> Section {
    let row = |(pupil, progress): &Child| {
        let total = |count: fn(&lessons::progress::WorkProgress) -> usize| {
            progress.work.iter().map(count).sum::<usize>()
        };
        let (words, practised, secure) =
            (total(|work| work.words), total(|work| work.practised), total(|work| work.secure));
        let work = match words {
            0 => t!("report-no-work").into(),
            _ => wording::bar(
                Tally::new(practised, words),
                t!("report-work-in-brief", practised = practised, words = words, secure = secure),
            ),
        };
        let cells = [
            Cell::Strong(pupil.label.clone()),
            progress.last_practised.map_or(t!("report-never"), wording::date).into(),
            progress.days.len().into(),
            wording::duration(progress.time().seconds).into(),
            wording::score(progress.unaided().words).into(),
            wording::percent(progress.unaided().words_without_slips).into(),
            work,
        ];
        Row::about(Subject::Child(pupil.id), cells)
    };
    let columns = [
        (t!("report-column-child"), 3.6),
        (t!("report-column-last"), 2.6),
        (t!("report-column-days"), 1.1),
        (t!("report-column-time"), 2.4),
        (t!("report-column-unaided"), 3.5),
        (t!("report-column-without-slips"), 1.9),
        (t!("report-work"), 5.6),
    ];
    let table = Table::new(t!("report-each-child"), columns, children.iter().map(row));
    Section::new(Part::Children, t!("report-each-child"), [Block::Table(table)])
}

fn practice(children: &[&Progress]) -> Option<Section> {
    let chart = practice_chart(
        children.iter().flat_map(|child| &child.days).map(|(date, day)| (*date, day.time)).collect(),
    )?;
    Some(Section::new(
        Part::Overview,
        t!("report-time-practising"),
        [Block::Chart(chart), Block::Note(t!("report-time-note"))],
    ))
}

fn hardest(words: &[ClassWord], children: &[&Progress]) -> Option<Section> {
    let row = |word: &ClassWord| {
        let mut misspellings = BTreeMap::<String, usize>::new();
        for (own, child) in word.children.iter().zip(children) {
            let tries = own.iter().flat_map(|own| &own.tries).map(|&index| &child.tries[index]);
            tries
                .filter(|tried| !tried.patterns.is_empty() && tried.standing_slips().next().is_none())
                .for_each(|tried| *misspellings.entry(tried.as_picked()).or_default() += 1);
        }
        let mut misspellings = Vec::from_iter(misspellings);
        misspellings.sort_by_key(|(_, times)| Reverse(*times));
        let commonest: Vec<String> =
            misspellings.into_iter().take(MISSPELLINGS_SHOWN).map(|(spelling, _)| spelling).collect();
        let hard_for = Tally::new(word.hard_for(), word.tried_by());
        [
            Cell::Strong(word.word.into()),
            wording::bar(hard_for, wording::out_of(hard_for)),
            wording::score(word.unaided().words).into(),
            commonest.join(", ").into(),
        ]
    };
    let columns = [
        (t!("report-column-word"), 2.0),
        (t!("report-column-hard-for"), 3.0),
        (t!("report-column-unaided"), 2.5),
        (t!("report-column-written-as"), 4.0),
    ];
    let table = Table::new(
        t!("report-hardest"),
        columns,
        hardest_words(words).into_iter().take(HARDEST_WORDS_SHOWN).map(row),
    );
    (!table.rows.is_empty()).then(|| Section::new(Part::Words, t!("report-hardest"), [Block::Table(table)]))
}

fn grid(children: &[Child], words: &[ClassWord]) -> Option<Section> {
    let mut words: Vec<&ClassWord> = words.iter().collect();
    words.first()?;
    // The words in use now come first.
    words.sort_by_cached_key(|word| Reverse(word.children.iter().flatten().filter_map(|own| own.last).max()));
    let row = |(index, (pupil, _)): (usize, &Child)| {
        (
            pupil.label.clone(),
            words.iter().map(|word| word.children[index].map_or(Mark::New, wording::mark)).collect(),
        )
    };
    let children = children.iter().enumerate().map(row).collect();
    let grid = Grid { words: words.iter().map(|word| word.word.into()).collect(), children };
    Some(Section::new(
        Part::Words,
        t!("report-grid"),
        [Block::Grid(grid), Block::Note(t!("report-words-note"))],
    ))
}

/// Each kind of error, with the children who make it most: a group to teach together.
fn patterns(children: &[Child]) -> Option<Section> {
    let mut kinds = BTreeMap::<_, (usize, Vec<&str>)>::new();
    for (pupil, progress) in children {
        for (place, found) in progress.patterns().into_iter().enumerate() {
            let (count, names) = kinds.entry(found.pattern).or_default();
            *count += found.count;
            names.extend((place == 0).then_some(pupil.label.as_str()));
        }
    }
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort_by_key(|(_, (count, _))| Reverse(*count));
    let most = kinds.first()?.1.0;
    let rows = kinds.into_iter().map(|(pattern, (count, names))| {
        [
            Cell::Strong(pattern_name(pattern)),
            wording::bar(Tally::new(count, most), count.to_string()),
            names.join(", ").into(),
        ]
    });
    let columns = [
        (t!("report-column-pattern"), 3.0),
        (t!("report-column-times"), 2.0),
        (t!("report-column-commonest-for"), 6.0),
    ];
    let table = Table::new(t!("report-patterns"), columns, rows);
    Some(Section::new(
        Part::Errors,
        t!("report-patterns"),
        [Block::Table(table), Block::Note(t!("report-patterns-note"))],
    ))
}

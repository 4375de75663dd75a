//! What is said of a whole class, and its words.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lessons::progress::{ClassWord, Progress, Tally, Try, class_words, hardest_words};
use serde_json::{Value, json};

use super::errors::Errors;
use super::path;
use super::words::mark;
use crate::report::{Block, Cell, Child, Grid, Mark, Part, Section, Table, wording};

const HARDEST_WORDS_SHOWN: usize = 10;
const MISSPELLINGS_SHOWN: usize = 3;
const NEEDS_SHOWN: usize = 6;
pub(super) const PATTERNS_SHOWN: usize = 14;

pub(super) fn sections(children: &[Child]) -> Vec<Option<Section>> {
    let progress: Vec<&Progress> = children.iter().map(|(_, progress)| progress).collect();
    let words = class_words(&progress);
    let errors = Errors::of(children);
    vec![
        errors.teach_next(NEEDS_SHOWN),
        path::offer(children),
        path::places(children),
        path::grid(children),
        hardest(&words, &progress),
        grid(children, &words),
        errors.section(PATTERNS_SHOWN),
    ]
}

pub(super) fn json(children: &[Child]) -> Value {
    let progress: Vec<&Progress> = children.iter().map(|(_, progress)| progress).collect();
    let words = class_words(&progress);
    let hardest = hardest_words(&words).into_iter().map(|word| {
        json!({ "word": word.word, "hard_for": word.hard_for(), "tried_by": word.tried_by(), "unaided": word.unaided() })
    });
    json!({ "hardest_words": Value::from_iter(hardest), "teach_next": Errors::of(children).needs_json() })
}

fn hardest(words: &[ClassWord], children: &[&Progress]) -> Option<Section> {
    let row = |word: &ClassWord| {
        let mut misspellings = BTreeMap::<String, usize>::new();
        for (own, child) in word.children.iter().zip(children) {
            let tries = own.iter().flat_map(|own| &own.tries).map(|&index| &child.tries[index]);
            tries.filter_map(Try::misspelling).for_each(|spelt| *misspellings.entry(spelt).or_default() += 1);
        }
        let mut misspellings = Vec::from_iter(misspellings);
        misspellings.sort_by_key(|(_, times)| Reverse(*times));
        let commonest: Vec<String> =
            misspellings.into_iter().take(MISSPELLINGS_SHOWN).map(|(spelling, _)| spelling).collect();
        let hard_for = Tally::new(word.hard_for(), word.tried_by());
        [
            Cell::Strong(word.word.into()),
            wording::error_bar(hard_for, wording::out_of(hard_for)),
            wording::score(word.unaided().words).into(),
            commonest.join(", ").into(),
        ]
    };
    let columns = columns![
        "report-column-word" => 2.0, "report-column-hard-for" => 3.0, "report-column-unaided" => 2.5,
        "report-column-written-as" => 4.0,
    ];
    let table = Table::new(
        t!("report-hardest"),
        columns,
        hardest_words(words).into_iter().take(HARDEST_WORDS_SHOWN).map(row),
    );
    Section::of_table(Part::Words, table, None)
}

fn grid(children: &[Child], words: &[ClassWord]) -> Option<Section> {
    let mut words: Vec<&ClassWord> = words.iter().collect();
    words.first()?;
    // The words in use now come first.
    words.sort_by_cached_key(|word| Reverse(word.children.iter().flatten().filter_map(|own| own.last).max()));
    let row = |(index, (pupil, _)): (usize, &Child)| {
        (
            pupil.label.clone(),
            words.iter().map(|word| word.children[index].map_or(Mark::New, mark).into()).collect(),
        )
    };
    let children = children.iter().enumerate().map(row).collect();
    let (columns, key) =
        (words.iter().map(|word| word.word.into()).collect(), Mark::ALL.map(|it| (it, it.name())));
    let grid = Grid { name: t!("report-grid"), columns, children, key: key.into(), has_scores: false };
    Some(Section::new(
        Part::Words,
        t!("report-grid"),
        [Block::Grid(grid), Block::Note(t!("report-words-note"))],
    ))
}

//! What is said of a whole class, and its words.

use lessons::progress::{ClassWord, hardest_words};
use lessons::writing::letters::fold;

use super::errors::Errors;
use super::words::mark;
use super::{needs, path};
use crate::report::prelude::*;

const HARDEST_WORDS_SHOWN: usize = 10;
const MISSPELLINGS_SHOWN: usize = 3;
const NEEDS_SHOWN: usize = 6;
pub(super) const PATTERNS_SHOWN: usize = 14;

pub(super) fn sections(children: &[Brief]) -> Vec<Option<Section>> {
    let words = words_of(children);
    let errors = Errors::of(children);
    vec![
        needs::section(children, NEEDS_SHOWN),
        path::places(children),
        path::grid(children),
        hardest(&words, children),
        grid(children, &words),
        errors.section(PATTERNS_SHOWN),
    ]
}

pub(super) fn json(children: &[Brief]) -> Value {
    let words = words_of(children);
    let hardest = hardest_words(&words).into_iter().map(|word| {
        json!({ "word": word.word, "hard_for": word.hard_for(), "tried_by": word.tried_by(), "unaided": word.unaided() })
    });
    json!({ "hardest_words": Value::from_iter(hardest), "teach_next": needs::json(children) })
}

fn words_of(children: &[Brief]) -> Vec<ClassWord<'_>> {
    ClassWord::among(&Vec::from_iter(children.iter().map(|child| child.words.as_slice())))
}

fn hardest(words: &[ClassWord], children: &[Brief]) -> Option<Section> {
    let row = |word: &ClassWord| {
        let folded = fold(word.word);
        let misses = children.iter().flat_map(|child| child.pupil.misses.iter());
        let spellings = misses.filter(|miss| miss.kind.word == folded).map(|miss| miss.written.as_str());
        let mut commonest = commonest_first(spellings).take(MISSPELLINGS_SHOWN).map(|(spelling, _)| spelling);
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
    let rows = hardest_words(words).into_iter().take(HARDEST_WORDS_SHOWN).map(row);
    Section::of_table(Part::Words, Table::new(t!("report-hardest"), columns, rows), None)
}

fn grid(children: &[Brief], words: &[ClassWord]) -> Option<Section> {
    let mut words: Vec<&ClassWord> = words.iter().collect();
    words.first()?;
    // The words in use now come first.
    words.sort_by_cached_key(|word| Reverse(word.children.iter().flatten().filter_map(|own| own.last).max()));
    let row = |(index, Brief { pupil, .. }): (usize, &Brief)| {
        let marks = words.iter().map(|word| word.children[index].map_or(Mark::New, mark).into());
        (pupil.label.clone(), marks.collect())
    };
    let children = children.iter().enumerate().map(row).collect();
    let columns = words.iter().map(|word| word.word.into()).collect();
    let key = Mark::ALL.map(|mark| (mark, mark.name())).into();
    let grid = Grid { name: t!("report-grid"), columns, children, key, has_scores: false };
    Some(Section::of_grid(Part::Words, grid, t!("report-words-note")))
}

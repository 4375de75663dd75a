//! Spelling errors by pattern.

use lessons::diagnosis::Cause;

use crate::report::prelude::*;
use crate::report::{self, Misspelling};

const EXAMPLES: usize = 4;
const NAMES: usize = 6;

/// Every misspelling of some children, the latest of each child's first.
pub(super) struct Errors<'a> {
    children: &'a [Brief],
    misses: Vec<Miss<'a>>,
}

struct Miss<'a> {
    /// The child's place among them.
    child: usize,
    written: &'a str,
    kind: &'a Misspelling,
}

impl<'a> Errors<'a> {
    pub(super) fn of(children: &'a [Brief]) -> Self {
        let of_child = |(child, brief): (usize, &'a Brief)| {
            let own = brief.pupil.misses.iter().filter(|miss| !miss.is_in_a_correction);
            own.map(move |report::Miss { written, kind, .. }| Miss { child, written, kind })
        };
        Self { children, misses: children.iter().enumerate().flat_map(of_child).collect() }
    }

    /// The `most` commonest patterns, and then whatever has none.
    pub(super) fn section(&self, most: usize) -> Option<Section> {
        let (heading, patterns) = (t!("report-patterns"), self.patterns());
        let Some(commonest) = patterns.first().map(Vec::len) else {
            let has_tried = self.children.iter().any(|child| child.has_tried_words);
            return has_tried.then(|| Section::of_text(Part::Errors, heading, t!("report-no-errors")));
        };
        let is_class = self.children.len() > 1;
        let row = |misses: &Vec<&Miss>| {
            let pattern = misses[0].kind.pattern.clone().unwrap_or_else(|| t!("error-other"));
            let share = Tally::new(misses.len().min(commonest), commonest);
            let times = wording::error_bar(share, misses.len().to_string());
            let mut cells = vec![Cell::Strong(pattern), times, examples(misses).into()];
            cells.extend(is_class.then(|| self.names(&most_often(misses), NAMES).into()));
            cells
        };
        let columns = columns![
            "report-column-pattern" => 3.4, "report-column-times" => 2.0, "report-column-examples" => 5.0,
            "report-column-children" => 4.0,
        ];
        let columns = columns.into_iter().take(3 + usize::from(is_class));
        let shown =
            patterns.iter().enumerate().filter(|(at, misses)| *at < most || misses[0].kind.pattern.is_none());
        let table = Table::new(heading, columns, shown.map(|(_, misses)| row(misses)));
        Section::of_table(Part::Errors, table, Some(t!("report-patterns-note")))
    }

    pub(super) fn patterns_json(&self) -> Vec<Value> {
        each(self.patterns(), |misses| {
            let Misspelling { pattern, cause, .. } = misses[0].kind;
            json!({ "pattern": pattern, "cause": cause.map(Cause::name), "count": misses.len(), "examples": examples_json(&misses) })
        })
    }

    fn patterns(&self) -> Vec<Vec<&Miss<'_>>> {
        let patterns = grouped(&self.misses, |miss| miss.kind.pattern.as_deref()).into_values();
        patterns.sorted_by_key(|misses| (misses[0].kind.pattern.is_none(), Reverse(misses.len()))).collect()
    }

    fn names(&self, children: &[usize], most: usize) -> String {
        wording::first_few(children.iter().map(|&child| self.children[child].pupil.label.as_str()), most)
    }
}

fn grouped<'m, K: Ord>(
    misses: impl IntoIterator<Item = &'m Miss<'m>>,
    key: impl Fn(&'m Miss<'m>) -> K,
) -> BTreeMap<K, Vec<&'m Miss<'m>>> {
    let mut groups = BTreeMap::<K, Vec<_>>::new();
    misses.into_iter().for_each(|miss| groups.entry(key(miss)).or_default().push(miss));
    groups
}

/// The children who made these, the one who made most first.
fn most_often(misses: &[&Miss]) -> Vec<usize> {
    let by_child = grouped(misses.iter().copied(), |miss| miss.child).into_iter();
    by_child.sorted_by_key(|(_, own)| Reverse(own.len())).map(|(child, _)| child).collect()
}

/// The first few, each of a different word.
fn distinct<'m>(misses: &[&'m Miss]) -> Vec<&'m Miss<'m>> {
    misses.iter().copied().unique_by(|miss| &miss.kind.word).take(EXAMPLES).collect()
}

fn examples(misses: &[&Miss]) -> String {
    let example = |miss: &Miss| t!("report-example", entered = miss.written, word = &miss.kind.word);
    distinct(misses).into_iter().map(example).join(", ")
}

fn examples_json(misses: &[&Miss]) -> Vec<Value> {
    each(distinct(misses), |miss| json!({ "word": miss.kind.word, "entered": miss.written }))
}

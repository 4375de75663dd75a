//! Spelling errors by pattern, and the units that they point at.

use lessons::diagnosis::Cause;
use lessons::path::Unit;

use crate::activities::spelling::placing::numbered;
use crate::report::prelude::*;
use crate::report::{self, Misspelling};

const EXAMPLES: usize = 4;
const NAMES: usize = 6;
const DAYS_OF_NEED: i32 = 28;
const WORDS_OF_NEED: usize = 2;

/// Every misspelling of some children, the latest of each child's first.
pub(super) struct Errors<'a> {
    children: &'a [Brief],
    misses: Vec<Miss<'a>>,
}

struct Miss<'a> {
    /// The child's place among them.
    child: usize,
    day: Date,
    kind: &'a Misspelling,
}

impl<'a> Errors<'a> {
    pub(super) fn of(children: &'a [Brief]) -> Self {
        let of_child = |(child, brief): (usize, &'a Brief)| {
            let own = brief.pupil.misses.iter().filter(|miss| !miss.is_in_a_correction);
            own.map(move |report::Miss { day, kind, .. }| Miss { child, day: *day, kind })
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

    /// The `most` needed units, each with the children who need it.
    pub(super) fn teach_next(&self, most: usize) -> Option<Section> {
        let is_class = self.children.len() > 1;
        let row = |(unit, misses): (&Unit, Vec<&Miss>)| {
            let children = most_often(&misses);
            let is_set =
                children.iter().all(|&child| self.children[child].pupil.has_been_set(&unit.list_id()));
            let name = if is_set { t!("report-already-set", unit = numbered(unit)) } else { numbered(unit) };
            let mut cells = vec![Cell::Strong(name), examples(&misses).into()];
            cells.extend(is_class.then(|| self.names(&children, usize::MAX).into()));
            let students = children.iter().map(|&child| self.children[child].pupil.id).collect();
            Row { cells, subject: (!is_set).then(|| Subject::Work(unit.list_id(), students)) }
        };
        let columns = columns!["report-column-unit" => 3.0, "report-column-examples" => 5.0, "report-column-children" => 4.0];
        let columns = columns.into_iter().take(2 + usize::from(is_class));
        let table =
            Table::new(t!("report-teach-next"), columns, self.needs().into_iter().take(most).map(row));
        let part = if is_class { Part::Overview } else { Part::Errors };
        Section::of_table(part, table, Some(t!("report-teach-next-note")))
    }

    pub(super) fn patterns_json(&self) -> Vec<Value> {
        each(self.patterns(), |misses| {
            let Misspelling { pattern, cause, .. } = misses[0].kind;
            json!({ "pattern": pattern, "cause": cause.map(Cause::name), "count": misses.len(), "examples": examples_json(&misses) })
        })
    }

    pub(super) fn needs_json(&self) -> Vec<Value> {
        each(self.needs(), |(unit, misses)| {
            let children = each(most_often(&misses), |child| json!(self.children[child].pupil.id));
            json!({ "unit": unit.id, "name": unit.name(), "students": children, "examples": examples_json(&misses) })
        })
    }

    fn patterns(&self) -> Vec<Vec<&Miss<'_>>> {
        let patterns = grouped(&self.misses, |miss| miss.kind.pattern.as_deref()).into_values();
        patterns.sorted_by_key(|misses| (misses[0].kind.pattern.is_none(), Reverse(misses.len()))).collect()
    }

    /// The units that the most children need come first.
    fn needs(&self) -> Vec<(&'static Unit, Vec<&Miss<'_>>)> {
        let is_live = |miss: &&Miss| {
            let Brief { pupil, as_of, .. } = &self.children[miss.child];
            (*as_of - miss.day).get_days() < DAYS_OF_NEED
                && miss.kind.unit().is_some_and(|unit| pupil.trail().mastered_on(unit).is_none())
        };
        let by_child = grouped(self.misses.iter().filter(is_live), |miss| {
            (miss.kind.unit().map(Unit::number), miss.child)
        });
        let needed =
            by_child.into_values().filter(|misses| distinct(misses).len() >= WORDS_OF_NEED).flatten();
        let by_unit = grouped(needed, |miss| miss.kind.unit().map(Unit::number)).into_values();
        let mut needs = Vec::from_iter(by_unit.filter_map(|misses| Some((misses[0].kind.unit()?, misses))));
        needs.sort_by_cached_key(|(_, misses)| Reverse((most_often(misses).len(), misses.len())));
        needs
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
fn distinct<'m>(misses: &[&'m Miss]) -> Vec<&'m Misspelling> {
    misses.iter().map(|miss| miss.kind).unique_by(|kind| &kind.word).take(EXAMPLES).collect()
}

fn examples(misses: &[&Miss]) -> String {
    let example = |kind: &Misspelling| t!("report-example", entered = &kind.spelt, word = &kind.word);
    distinct(misses).into_iter().map(example).join(", ")
}

fn examples_json(misses: &[&Miss]) -> Vec<Value> {
    each(distinct(misses), |kind| json!({ "word": kind.word, "entered": kind.spelt }))
}

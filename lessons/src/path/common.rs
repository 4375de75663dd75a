//! The common words, which are dictated beside the units.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::OnceLock;

use super::{Course, Entry, Example, Pattern, Unit, home_of};
use crate::Variety;
use crate::library::{self, parse};

const SOURCE: &str = include_str!("../../content/path/common.txt");

#[derive(Debug)]
pub(crate) struct Common {
    pub text: String,
    /// Reception is nought.
    pub year: usize,
    /// It is statutory in England, or one of Dolch's.
    pub is_required: bool,
    /// Its line, with no marks.
    line: String,
    /// Where it is not spelt as it sounds.
    odd: Vec<Range<usize>>,
}

/// By year, and then the most used first.
pub(crate) fn all(variety: Variety) -> &'static [Common] {
    static READ: [OnceLock<Vec<Common>>; 2] = [const { OnceLock::new() }; 2];
    READ[variety as usize].get_or_init(|| {
        let years = SOURCE.split("## ").skip(1).enumerate();
        let lines = years.flat_map(|(year, text)| text.lines().skip(1).map(move |line| (year, line)));
        let lines = lines.filter(|(_, line)| !line.is_empty());
        let required = required(variety);
        lines
            .map(|(year, line)| Common::read(&parse::in_variety(line, variety), year, &required, variety))
            .collect()
    })
}

pub(super) fn required(variety: Variety) -> HashSet<String> {
    let lists = library::catalogue()
        .iter()
        .filter(|list| ["dolch", "year"].iter().any(|name| list.id().0.contains(name)));
    lists.flat_map(|list| list.list(variety).words).map(|word| word.text.to_lowercase()).collect()
}

pub(crate) fn find(text: &str, variety: Variety) -> Option<&'static Common> {
    all(variety).iter().find(|common| common.text == text)
}

impl Common {
    fn read(marked: &str, year: usize, required: &HashSet<String>, variety: Variety) -> Self {
        let (mut line, mut odd) = (String::new(), Vec::new());
        for (index, piece) in marked.split(['[', ']']).enumerate() {
            let first = line.chars().count();
            line.push_str(piece);
            odd.extend((index % 2 == 1).then(|| first..line.chars().count()));
        }
        let text = parse::word(&line, variety).text;
        Self { is_required: required.contains(&text.to_lowercase()), text, year, line, odd }
    }

    pub(crate) fn entry(&self, variety: Variety) -> Entry {
        Entry::new(library::word_of(&self.line, variety), None, variety)
    }

    pub(crate) fn odd_parts(&self, variety: Variety) -> Vec<Example> {
        let entry = self.entry(variety);
        let part = |odd: &Range<usize>| {
            let places = Vec::from_iter(odd.clone());
            let spellings = entry.split.graphemes().iter().filter_map(|one| entry.example(&Pattern::of(one)));
            let mut same = spellings.filter(|spelling| spelling.places == places);
            same.next().or_else(|| entry.example(&Pattern::Odd(places.clone())))
        };
        self.odd.iter().filter_map(part).collect()
    }

    /// Whether a child at this unit could spell all but its odd parts.
    pub(crate) fn is_ready_at(&self, unit: &Unit, course: &Course, variety: Variety) -> bool {
        let is_odd = |place: &usize| self.odd.iter().any(|odd| odd.contains(place));
        let is_met =
            |pattern| home_of(&pattern, variety).is_some_and(|home| course.place(home) <= course.place(unit));
        let is_decodable = || {
            let split = self.entry(variety).split;
            split.graphemes().iter().all(|one| one.places.iter().any(is_odd) || is_met(Pattern::of(one)))
        };
        // Later words have spellings that no unit teaches, and are simply learnt.
        self.year <= unit.year() && (unit.year() > self.year || self.year > 1 || is_decodable())
    }
}

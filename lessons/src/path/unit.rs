//! One unit, read from its file when it is first wanted. `content/path/README.md` describes the format.

use std::sync::OnceLock;

use super::{Entry, Example, Pattern};
use crate::bundled::Bundled;
use crate::library::{self, parse};
use crate::{ListId, Variety, WordList};

pub(super) const LIST_PREFIX: &str = "unit-";

pub struct Unit {
    pub id: &'static str,
    pub(crate) source: Bundled<str>,
    /// One for each accent.
    syllabus: [OnceLock<Syllabus>; 2],
    words: [OnceLock<Words>; 2],
}

pub(crate) struct Syllabus {
    pub teaches: Vec<Pattern>,
    /// The other accent's sounds for the same spellings.
    pub also: Vec<Pattern>,
    /// Wrong choices for its endings and prefixes.
    pub rivals: Vec<Pattern>,
}

#[derive(Clone, Copy)]
pub(crate) enum Section {
    Practice,
    Check,
}

pub(crate) struct Words {
    pub key: Vec<Entry>,
    pub practice: Vec<Entry>,
    pub check: Vec<Entry>,
    pub exceptions: Vec<Entry>,
}

impl Words {
    pub(crate) fn all(&self) -> impl Iterator<Item = &Entry> {
        [&self.key, &self.practice, &self.check, &self.exceptions].into_iter().flatten()
    }
}

impl Unit {
    pub(super) const fn new(id: &'static str, source: Bundled<str>) -> Self {
        Self { id, source, syllabus: [const { OnceLock::new() }; 2], words: [const { OnceLock::new() }; 2] }
    }

    /// Its place in the usual order, from 1.
    pub fn number(&self) -> usize {
        self.index() + 1
    }

    pub fn name(&self) -> &'static str {
        parse::name(self.source.text())
    }

    /// Its sentence of teaching. Letters that are to be said by name stand in angle brackets.
    pub fn about(&self, variety: Variety) -> String {
        parse::in_variety(self.field("about:"), variety)
    }

    /// Another explanation, for a child whom the first has not helped.
    pub fn again(&self, variety: Variety) -> String {
        parse::in_variety(self.field("again:"), variety)
    }

    /// What to say of the words that break its rule.
    pub fn except(&self, variety: Variety) -> String {
        parse::in_variety(self.field("except:"), variety)
    }

    pub fn picture(&self) -> &'static str {
        self.field("picture:")
    }

    /// The school year in England. Reception is nought.
    pub fn year(&self) -> usize {
        self.sources()[0].field("year:").parse().unwrap_or_default()
    }

    /// It teaches nothing new, and asks the words of the units since the last mix.
    pub fn is_mix(&self) -> bool {
        self.id.starts_with("mix-")
    }

    /// What a word made of parts means.
    pub fn meaning(&self, word: &str, variety: Variety) -> Option<String> {
        self.note("[meanings]", word, variety)
    }

    /// What one of its prefixes, roots or endings means.
    pub fn part_meaning(&self, part: &Pattern, variety: Variety) -> Option<String> {
        let mut parts = self.sources().iter().flat_map(|unit| unit.field("means:").split("; "));
        parts.find_map(|line| {
            let line = parse::in_variety(line, variety);
            let (written, meaning) = line.split_once(" = ")?;
            (Pattern::read(written).as_ref() == Some(part)).then(|| meaning.to_owned())
        })
    }

    /// They need only what has been taught.
    pub(crate) fn sentences(&self, variety: Variety) -> impl Iterator<Item = String> + use<> {
        self.section("[sentences]").map(move |line| parse::in_variety(line, variety))
    }

    /// Whether it is one of the first units, which teach single letters.
    pub(crate) fn is_of_letters(&self) -> bool {
        self.index() < super::FIRST_PAST_LETTERS
    }

    /// The relative that decides a word's spelling, as `ambition` does for `ambitious`.
    pub fn relative(&self, word: &str, variety: Variety) -> Option<String> {
        self.note("[related]", word, variety)
    }

    pub fn list_id(&self) -> ListId {
        ListId(format!("{LIST_PREFIX}{}", self.id))
    }

    /// The length of its [`Self::list`], without reading the words.
    pub fn word_count(&self) -> usize {
        let of_unit =
            |unit: &Unit| unit.section("[practice]").count().div_ceil(if self.is_mix() { 2 } else { 1 });
        self.sources().iter().map(of_unit).sum()
    }

    /// Its practice words. Those of the check are kept aside.
    pub fn list(&self, variety: Variety) -> WordList {
        let words = self.words(variety).practice.iter().map(|entry| entry.word.clone()).collect();
        WordList { id: self.list_id(), name: self.name().to_owned(), words }
    }

    /// Each key word with its pattern, in the order taught. A mix has one from each of its units.
    pub fn key_words(&self, variety: Variety) -> Vec<Example> {
        if self.is_mix() {
            return self
                .sources()
                .iter()
                .filter_map(|unit| unit.key_words(variety).into_iter().next())
                .collect();
        }
        let (patterns, mut shown) = (&self.syllabus(variety).teaches, Vec::<Example>::new());
        for entry in &self.words(variety).key {
            let is_shown = |example: &Example| shown.iter().any(|other| other.pattern == example.pattern);
            let example = entry.examples(patterns).into_iter().min_by_key(is_shown);
            shown.extend(example);
        }
        shown
    }

    /// For each word, the patterns that it is there to show.
    pub(crate) fn examples(&self, section: Section, variety: Variety) -> Vec<Vec<Example>> {
        let of_unit = |unit: &'static Unit| {
            let entries = unit.entries(section, self.is_mix(), variety);
            entries.map(move |entry| entry.examples(&unit.syllabus(variety).teaches))
        };
        self.sources().iter().flat_map(of_unit).collect()
    }

    pub(crate) fn index(&self) -> usize {
        super::UNITS.iter().position(|unit| std::ptr::eq(unit, self)).unwrap_or_default()
    }

    pub(crate) fn syllabus(&self, variety: Variety) -> &Syllabus {
        self.syllabus[variety as usize].get_or_init(|| {
            let patterns = |name| {
                let line = parse::in_variety(self.field(name), variety);
                line.split_whitespace().filter_map(Pattern::read).collect()
            };
            Syllabus { teaches: patterns("teaches:"), also: patterns("also:"), rivals: patterns("rivals:") }
        })
    }

    pub(crate) fn words(&self, variety: Variety) -> &Words {
        self.words[variety as usize].get_or_init(|| {
            if self.is_mix() {
                let mixed = |section| {
                    self.sources()
                        .iter()
                        .flat_map(|unit| unit.entries(section, true, variety))
                        .cloned()
                        .collect()
                };
                let key = self.key_words(variety).into_iter().map(|example| example.entry).collect();
                return Words {
                    key,
                    practice: mixed(Section::Practice),
                    check: mixed(Section::Check),
                    exceptions: Vec::new(),
                };
            }
            let entry = |line: &str| Entry::new(library::word_of(line, variety), None, variety);
            let [key, practice, check, exceptions] = ["[key]", "[practice]", "[check]", "[exceptions]"]
                .map(|name| self.section(name).map(entry).collect());
            Words { key, practice, check, exceptions }
        })
    }

    pub(crate) fn entry(&self, text: &str, variety: Variety) -> Option<&Entry> {
        self.words(variety).all().find(|entry| entry.word.text == text)
    }

    /// The units whose words it asks.
    pub(super) fn sources(&self) -> &'static [Unit] {
        let index = self.index();
        if !self.is_mix() {
            return &super::UNITS[index..=index];
        }
        super::UNITS[..index].rsplit(Unit::is_mix).next().unwrap_or_default()
    }

    /// A mix practises half of the practice words and dictates the rest, so the check words stay aside for reviews.
    fn entries(&self, section: Section, is_for_mix: bool, variety: Variety) -> impl Iterator<Item = &Entry> {
        let Words { practice, check, .. } = self.words(variety);
        let (entries, first, step) = match (section, is_for_mix) {
            (Section::Practice, false) => (practice, 0, 1),
            (Section::Check, false) => (check, 0, 1),
            (Section::Practice, true) => (practice, 0, 2),
            (Section::Check, true) => (practice, 1, 2),
        };
        entries.iter().skip(first).step_by(step)
    }

    fn note(&self, section: &'static str, word: &str, variety: Variety) -> Option<String> {
        let mut lines = self.sources().iter().flat_map(|unit| unit.section(section));
        lines.find_map(|line| {
            Some(parse::in_variety(line, variety).strip_prefix(word)?.strip_prefix(':')?.trim().to_owned())
        })
    }

    pub(super) fn field(&self, name: &str) -> &'static str {
        self.source.text().lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default().trim()
    }

    pub(super) fn section(&self, name: &'static str) -> impl Iterator<Item = &'static str> + use<> {
        let lines = self.source.text().lines().skip_while(move |line| *line != name).skip(1);
        lines.take_while(|line| !line.starts_with('[')).filter(|line| !line.is_empty())
    }
}

impl PartialEq for Unit {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Unit {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.id)
    }
}

//! One unit, read from its file when it is first wanted. `content/path/README.md` describes the format.

use std::sync::OnceLock;

use super::{Entry, Example, Pattern};
use crate::library::{self, parse};
use crate::{ListId, Picture, Variety, WordList};

pub(super) const LIST_PREFIX: &str = "unit-";

pub struct Unit {
    pub id: &'static str,
    source: &'static str,
    /// One for each accent.
    syllabus: [OnceLock<Syllabus>; 2],
    words: [OnceLock<Words>; 2],
}

pub(crate) struct Syllabus {
    pub teaches: Vec<Pattern>,
    /// They count as taught from here on, and are not practised.
    pub also: Vec<Pattern>,
    /// Wrong choices for its endings and prefixes.
    pub rivals: Vec<Pattern>,
}

pub(crate) struct Words {
    pub key: Vec<Entry>,
    pub practice: Vec<Entry>,
    pub check: Vec<Entry>,
    pub tricky: Vec<Entry>,
}

impl Words {
    pub(crate) fn all(&self) -> impl Iterator<Item = &Entry> {
        [&self.key, &self.practice, &self.check, &self.tricky].into_iter().flatten()
    }
}

impl Unit {
    pub(super) const fn new(id: &'static str, source: &'static str) -> Self {
        Self { id, source, syllabus: [const { OnceLock::new() }; 2], words: [const { OnceLock::new() }; 2] }
    }

    /// Its place on the path, from 1.
    pub fn number(&self) -> usize {
        self.index() + 1
    }

    pub fn name(&self) -> &'static str {
        parse::name(self.source)
    }

    /// Its sentence of teaching. Letters that are to be said by name stand in angle brackets.
    pub fn about(&self, variety: Variety) -> String {
        parse::in_variety(self.field("about:"), variety)
    }

    /// The emoji of its first key word.
    pub fn picture(&self) -> String {
        match self.section("[key]").next().and_then(|line| parse::word(line, Variety::British).picture) {
            Some(Picture::Emoji(emoji)) => emoji,
            _ => String::new(),
        }
    }

    pub fn list_id(&self) -> ListId {
        ListId(format!("{LIST_PREFIX}{}", self.id))
    }

    /// Its practice words. Those of the check are kept aside.
    pub fn list(&self, variety: Variety) -> WordList {
        let words = self.words(variety).practice.iter().map(|entry| entry.word.clone()).collect();
        WordList { id: self.list_id(), name: self.name().to_owned(), words }
    }

    /// Each key word with its pattern, in the order taught.
    pub fn key_words(&self, variety: Variety) -> Vec<Example> {
        let (patterns, mut shown) = (&self.syllabus(variety).teaches, Vec::<Example>::new());
        for entry in &self.words(variety).key {
            let is_shown = |example: &Example| shown.iter().any(|other| other.pattern == example.pattern);
            let example = entry.examples(patterns).into_iter().min_by_key(is_shown);
            shown.extend(example);
        }
        shown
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
            let entry = |line: &str| {
                let word = parse::word(line, variety);
                let word = if line.contains('|') { word } else { library::lend(&word, variety) };
                Entry::new(word, None, variety)
            };
            let [key, practice, check, tricky] = ["[key]", "[practice]", "[check]", "[tricky]"]
                .map(|name| self.section(name).map(entry).collect());
            Words { key, practice, check, tricky }
        })
    }

    pub(super) fn field(&self, name: &str) -> &'static str {
        self.source.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default().trim()
    }

    fn section(&self, name: &'static str) -> impl Iterator<Item = &'static str> + use<> {
        let lines = self.source.lines().skip_while(move |line| *line != name).skip(1);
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

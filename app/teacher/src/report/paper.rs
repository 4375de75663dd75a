//! Sheets to print from a word list.

use std::path::Path;

use askama::Template;
use base64::Engine;
use itertools::{Itertools, chain};
use lessons::{Picture, Word, WordList};
use records::{Records, Who, saying};
use ui::Failure;
use ui::wording::{Named, spoken_name};

use super::{TempPath, for_printing};

/// As many words as fit across a sheet for marking.
const WORDS_ACROSS: [usize; 2] = [20, 12];
/// Rows to write names in, where no children are given.
const BLANK_ROWS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    TakeHome,
    /// Look, cover, write, check
    Practice,
    /// Children by words, and the sentences to read out
    Marking,
}

/// One list, as it is printed.
#[derive(Clone, Debug)]
pub struct Handout {
    pub title: String,
    /// Whose it is, and for which days.
    about: String,
    words: Vec<Word>,
    children: Vec<String>,
}

impl Handout {
    pub fn new(records: &Records, list: &WordList, who: Option<&Who>, days: Option<String>) -> Self {
        let named = who.filter(|who| **who != Who::Everyone).map(|who| who.name(records));
        let about = chain(named, days).join(" · ");
        let members = who.into_iter().flat_map(|who| who.members(records));
        let mut children = Vec::from_iter(members.map(|student| spoken_name(records, student)));
        if children.is_empty() {
            children.resize(BLANK_ROWS, String::new());
        }
        let words = list.words.iter().map(|word| saying::as_taught(records, word)).collect();
        Self { title: list.name.clone(), about, words, children }
    }
}

#[derive(Template)]
#[template(path = "paper.html", whitespace = "minimize")]
struct Html<'a> {
    paper: Paper,
    handouts: &'a [Handout],
    is_large: bool,
    prints_itself: bool,
}

impl Paper {
    pub(crate) const ALL: [Self; 3] = [Self::TakeHome, Self::Practice, Self::Marking];

    /// A Fluent id.
    pub fn id(self) -> &'static str {
        match self {
            Self::TakeHome => "paper-take-home",
            Self::Practice => "paper-practice",
            Self::Marking => "paper-marking",
        }
    }

    pub fn write(self, handouts: &[Handout], is_large: bool) -> askama::Result<String> {
        Html { paper: self, handouts, is_large, prints_itself: false }.render()
    }

    pub(crate) fn for_printing(
        self,
        handouts: &[Handout],
        is_large: bool,
        data_folder: &Path,
    ) -> Result<TempPath, Failure> {
        for_printing(data_folder, |file| {
            Html { paper: self, handouts, is_large, prints_itself: true }.write_into(file)
        })
    }
}

impl Html<'_> {
    fn word(&self, id: &str) -> String {
        t!(id)
    }

    /// Its letters have the shapes that children are taught to write, and few computers have it.
    fn font(&self) -> String {
        base64::engine::general_purpose::STANDARD.encode(ui::scene::ANDIKA)
    }

    fn picture(&self, word: &Word) -> Option<String> {
        if let Some(Picture::Emoji(picture)) = &word.picture {
            super::html::picture_address(picture)
        } else {
            None
        }
    }

    fn across(&self) -> usize {
        WORDS_ACROSS[usize::from(self.is_large)]
    }

    /// Large handwriting needs wider boxes.
    fn tries(&self) -> usize {
        if self.is_large { 1 } else { 3 }
    }
}

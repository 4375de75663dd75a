//! Decides what each column holds, from its heading or failing that from its cells.

use std::collections::HashSet;

use lessons::{Picture, Word};

use super::line::{self, Reading};
use super::table::{Role, Table};
use crate::columns::filled_cells_by_column;
use crate::shape::{heading_key, is_list_name, is_one_of, is_word, mentions, most, word_count};

/// Enough rows to judge a column by.
const SAMPLE: usize = 60;

/// A meaning stands in for a sentence only where there is no column of sentences.
const MEANINGS: &str = "definition definitions meaning meanings clue hint description back translation";

const HEADINGS: [(Role, &str); 9] = [
    (
        Role::Word,
        "word words spelling spellings spellingword spellingwords targetword keyword keywords term terms \
        vocabulary vocab vocabularyword front look wordlist spellinglist",
    ),
    (
        Role::Sentence,
        "sentence sentences example examples examplesentence examplesentences samplesentence context \
        contextsentence dictation dictationsentence usage inasentence",
    ),
    (Role::Sentence, MEANINGS),
    (Role::Parts, "parts wordparts syllables chunks morphemes"),
    (Role::SayAs, "sayas pronunciation pronounced soundslike"),
    (Role::Picture, "picture emoji image"),
    (Role::Sound, "soundfile audio recording"),
    (Role::ListName, "list listname week weeknumber day set unit lesson group deck topic category"),
    (
        Role::Unused,
        "no number id note notes comment comments tags date score partofspeech type rule pattern say cover write check",
    ),
];

pub(super) fn named_role(heading: &str) -> Option<Role> {
    let key = heading_key(heading);
    // `Week 1` names a list of words, where `Week` heads a column of names.
    let is_numbered = heading.contains(char::is_numeric);
    let role = HEADINGS.iter().find(|(_, names)| is_one_of(&key, names)).map(|(role, _)| *role);
    let asks_for_a_sentence =
        || (key.ends_with("sentence") && !heading.ends_with('.')).then_some(Role::Sentence);
    role.or_else(asks_for_a_sentence)
        .filter(|role| !(is_numbered && (*role == Role::ListName || is_list_name(heading))))
}

pub(super) fn guess(table: &Table) -> Vec<Role> {
    let mut columns = filled_cells_by_column(table.body(), SAMPLE);
    let headings = table.headings().cloned().unwrap_or_default();
    columns.resize(columns.len().max(headings.cells.len()), Vec::new());
    let mut named: Vec<_> = (0..columns.len()).map(|index| named_role(headings.cell(index))).collect();
    let is_meaning = |index: usize| is_one_of(&heading_key(headings.cell(index)), MEANINGS);
    if (0..named.len())
        .any(|index| named[index] == Some(Role::Sentence) && !is_meaning(index) && !columns[index].is_empty())
    {
        (0..named.len())
            .filter(|index| is_meaning(*index))
            .for_each(|index| named[index] = Some(Role::Unused));
    }
    // In England a `Term` beside a `Word` is autumn, spring or summer.
    if named.iter().filter(|role| **role == Some(Role::Word)).count() > 1 {
        let terms = (0..named.len()).filter(|index| heading_key(headings.cell(*index)) == "term");
        terms.for_each(|index| named[index] = Some(Role::ListName));
    }

    // A topic names a list only where nothing else does.
    let is_topic = |index: usize| is_one_of(&heading_key(headings.cell(index)), "topic category");
    if (0..named.len()).any(|index| named[index] == Some(Role::ListName) && !is_topic(index)) {
        (0..named.len()).filter(|index| is_topic(*index)).for_each(|index| named[index] = Some(Role::Unused));
    }
    let has_named_words = named.contains(&Some(Role::Word));
    let has_named_sentences = named.contains(&Some(Role::Sentence));
    let main =
        named.iter().position(|role| *role == Some(Role::Word)).or_else(|| main_column(&columns, &named));
    let Some(main) = main else { return vec![Role::Unused; columns.len()] };
    let rows: Vec<_> = table.body().take(SAMPLE).collect();
    let mut roles = Vec::new();
    let mut words = main;
    for (index, cells) in columns.iter().enumerate() {
        let pairs =
            || rows.iter().map(|row| (row.cell(words), row.cell(index))).filter(|(_, cell)| !cell.is_empty());
        let has_the_word = || most(pairs(), |(word, cell)| word_count(cell) > 1 && mentions(cell, word));
        let has_many_words = || most(&rows, |row| words_of(row.cell(main)).len() > 1);
        let role = match named[index] {
            // What is said of a whole row of words is no sentence of each.
            Some(Role::Sentence) if has_many_words() => Role::Unused,
            Some(role) => role,
            None if index == main => Role::Word,
            None if !most(cells, |cell| {
                cell.contains(char::is_alphabetic) || Picture::emoji(cell).is_ok()
            }) =>
            {
                Role::Unused
            }
            None if most(cells, |cell| Picture::emoji(cell).is_ok()) => Role::Picture,
            None if most(pairs(), |(word, cell)| {
                !cell.eq_ignore_ascii_case(word) && Word::read_parts(word, cell).is_ok()
            }) =>
            {
                Role::Parts
            }
            None if !has_named_sentences && has_the_word() => Role::Sentence,
            None if is_list_name(headings.cell(index))
                && most(cells, |cell| cell.len() > 1 && holds_words(cell)) =>
            {
                Role::Word
            }
            None if has_named_words => Role::Unused,
            None if most(cells, |cell| is_list_name(cell)) => Role::ListName,
            None if is_repetitive(cells) => Role::Unused,
            None if cells.iter().filter(|cell| holds_single_words(cell)).count() * 3 >= cells.len() * 2 => {
                Role::Word
            }
            None if has_named_sentences => Role::Unused,
            None => Role::Sentence,
        };
        words = if role == Role::Word { index } else { words };
        roles.push(role);
    }
    roles
}

/// The leftmost column of single words, or failing that the one with the shortest phrases.
fn main_column(columns: &[Vec<&str>], named: &[Option<Role>]) -> Option<usize> {
    let candidates = columns
        .iter()
        .enumerate()
        .filter(|(index, cells)| named[*index].is_none() && cells.iter().any(|cell| holds_words(cell)));
    let best = candidates.min_by_key(|(_, cells)| {
        let share =
            |test: fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count() * 2 >= cells.len();
        (!share(holds_words), is_repetitive(cells), !share(holds_single_words))
    });
    // With nothing that can be spelt, the first column is still read so that each row is reported.
    best.map(|(index, _)| index).or_else(|| columns.iter().position(|cells| !cells.is_empty()))
}

fn words_of(cell: &str) -> Vec<String> {
    let lines = cell.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE);
    let words = lines.map(|text| match line::read(text) {
        Reading::Words(words) if !words.is_empty() => Some(words),
        Reading::WordAndSentence(word, _) => Some(vec![word]),
        _ => None,
    });
    words.collect::<Option<Vec<_>>>().unwrap_or_default().concat()
}

fn holds_words(cell: &str) -> bool {
    most(words_of(cell), |word| is_word(&word))
}

fn holds_single_words(cell: &str) -> bool {
    most(words_of(cell), |word| word_count(&word) == 1 && is_word(&word))
}

/// Such as a column of `noun` and `verb`.
fn is_repetitive(cells: &[&str]) -> bool {
    cells.len() > 1 && cells.iter().collect::<HashSet<_>>().len() * 2 <= cells.len()
}

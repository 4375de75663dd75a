//! Decides what each column holds, from its heading or failing that from its cells.

use lessons::Picture;

use super::line::{self, Reading};
use crate::prelude::*;

const WORDS: &str = "word words spelling spellings spellingword spellingwords targetword targetwords keyword \
    keywords term terms vocabulary vocab vocabularyword front look wordlist spellinglist";
/// A meaning stands in for a sentence only where there is no column of sentences.
const MEANINGS: &str = "definition definitions meaning meanings clue hint description back translation";

const QUALIFIERS: &str = "the this for and use used with start end due test quiz weekly phonics sample rules patterns skills \
    learning aim phoneme phonemes grapheme graphemes";

/// A heading that is just one of these names nothing but its column.
const CAPTIONS: [(Role, &str); 12] = [
    (Role::Word, WORDS),
    (Role::Sentence, "sentence sentences example examples examplesentences context dictation usage"),
    (Role::Sentence, MEANINGS),
    (Role::Parts, "parts wordparts syllables chunks morphemes"),
    (Role::SayAs, "sayas pronunciation pronounced soundslike"),
    (Role::Picture, "picture emoji image"),
    (Role::Sound, "soundfile audio recording"),
    (Role::Title, "list listname week wk weekno weeknumber day set unit lesson deck"),
    (Role::Date, "date dates wc wb from weekof weekbeginning weekcommencing weekstarting"),
    (Role::Group, "group class level"),
    (Role::Focus, "topic category theme focus rule pattern skill objective"),
    (Role::Unused, "no number id note notes comments tags score partofspeech type say cover write check"),
];

/// A heading of several words, such as `Spelling rule` or `Test date`, is judged by its last.
pub(super) fn named(heading: &str) -> Option<Role> {
    let key = heading_key(heading);
    let is_compound = regex_is_match!(r"^\p{Lu}[^,.]* [^,.]*$|^\w*(_|\p{Ll}\p{Lu})\w*$", heading);
    let role = match regex_find!(
        "(sentence|date|group|words|spellings|focus|(rule|pattern|skill|objective)s?)$",
        &key
    ) {
        _ if let Some((role, _)) = CAPTIONS.iter().find(|(_, names)| is_one_of(&key, names)) => *role,
        Some("sentence") if is_compound && word_count(heading) <= 8 => Role::Sentence,
        _ if !is_compound || word_count(heading) > 4 => return None,
        Some("date") => Role::Date,
        Some("group") if !is_a_group(&heading[..heading.rfind(' ').unwrap_or(0)]) => Role::Group,
        Some("words" | "spellings") => Role::Word,
        Some("group") | None => return None,
        Some(_) => Role::Focus,
    };
    // `Week 1` names a list of words, where `Week` heads a column of names.
    Some(role)
        .filter(|role| !(heading.contains(char::is_numeric) && (role.is_label() || is_list_name(heading))))
}

pub(super) fn is_caption(heading: &str) -> bool {
    named(heading).is_some() && CAPTIONS.iter().any(|(_, names)| is_one_of(&heading_key(heading), names))
}

/// Whether it only says what other text is, as `Test date` does. `Apple group` has a name in it too.
pub(super) fn is_general(label: &str) -> bool {
    let is_a_caption = |word| is_one_of(word, QUALIFIERS) || CAPTIONS.iter().any(|it| is_one_of(word, it.1));
    regex!(r"\pL\p{Ll}+|\pL+").find_iter(label).all(|word| word.len() < 3 || is_a_caption(word.as_str()))
}

/// A note in brackets is left to be reported.
pub(super) fn caption(heading: &str) -> Mark {
    Mark::new(heading.split(['(', '[', '（']).next().unwrap_or(heading), Role::Caption)
}

pub(crate) fn roles(grid: &Grid<'_>, purpose: Purpose) -> Vec<Role> {
    let stated = stated(grid);
    let named_words = stated.iter().position(|role| *role == Some(Role::Word));
    let main = named_words.or_else(|| main_column(&grid.columns, &stated));
    let (has_words, has_sentences) = (named_words.is_some(), stated.contains(&Some(Role::Sentence)));
    let (mut roles, mut words) = (Vec::new(), main.unwrap_or(0));
    for (index, cells) in grid.columns.iter().enumerate() {
        let pairs =
            || grid.body.iter().map(|row| (row.cell(words), row.cell(index))).filter(|it| !it.1.is_empty());
        let joins_up =
            |row: &&Row| String::from_iter((1..20).map(|at| row.cell(words + at))) == row.cell(words);
        let is_spread = || {
            index > words && most(grid.body.iter().filter(|row| !row.cell(words + 2).is_empty()), joins_up)
        };
        let is_cut = |(word, cell): (&str, &str)| {
            !cell.eq_ignore_ascii_case(word) && Word::read_parts(word, cell).is_ok()
        };
        let has_the_word = |(word, cell)| word_count(cell) > 1 && mentions(cell, word);
        let is_ticks = has_words && cells.iter().all(|cell| is_one_of(cell, "x y n"));
        let (heading, singles) =
            (grid.heading(index), || cells.iter().filter(|it| holds_single_words(it)).count());
        let goes_on = heading.is_empty() && roles.last() == Some(&Role::Word);
        let role = match stated[index] {
            Some(role) => role,
            None if Some(index) == main || (cells.is_empty() && !heading.is_empty() && !has_words) => {
                Role::Word
            }
            None if most(cells, |cell| Picture::emoji(cell).is_ok()) => Role::Picture,
            None if is_ticks || !most(cells, |cell| cell.contains(char::is_alphabetic)) => Role::Unused,
            None if is_spread() || most(pairs(), is_cut) => Role::Parts,
            None if !has_sentences && most(pairs(), has_the_word) => Role::Sentence,
            None if names_a_list(heading) && most(cells, |cell| holds_words(cell)) => Role::Word,
            None if (has_words && !goes_on) || is_repetitive(cells) => Role::Unused,
            None if singles() * 3 >= cells.len() * 2 => Role::Word,
            None if has_sentences || has_words => Role::Unused,
            None => Role::Sentence,
        };
        words = if role == Role::Word { index } else { words };
        roles.push(role);
    }
    // A date or a topic names a list only where nothing else does.
    let naming = [Role::Title, Role::Date, Role::Focus].into_iter().find(|role| roles.contains(role));
    for role in roles.iter_mut().filter(|role| role.is_label() && purpose == Purpose::Lists) {
        *role = if *role == Role::Group || Some(*role) == naming { Role::Title } else { Role::Unused };
    }
    roles
}

/// What the headings say, and the columns that plainly only name their rows.
fn stated(grid: &Grid<'_>) -> Vec<Option<Role>> {
    let caption = |at| grid.headings.iter().map(|row| row.cell(at)).rfind(|cell| named(cell).is_some());
    let captions = Vec::from_iter((0..grid.columns.len()).map(|at| caption(at).unwrap_or_default()));
    let is_second_best =
        |it: &str| is_one_of(&heading_key(it), MEANINGS) || has_one_of(it, "term test quiz due end");
    let best =
        captions.iter().zip(&grid.columns).filter(|(it, cells)| !is_second_best(it) && !cells.is_empty());
    let best = Vec::from_iter(best.filter_map(|(it, _)| named(it)).take(100));
    let has_words = captions.iter().any(|it| named(it) == Some(Role::Word));
    let last_of_many = grid.columns.iter().rposition(|cells| most(cells, |cell| words_of(cell).len() > 2));
    let has_lists_across = (0..captions.len()).filter(|at| names_a_list(grid.heading(*at))).count() > 1;
    let role = |(index, (caption, cells)): (usize, (&&str, &Vec<&str>))| {
        let (is_left_of_many, is_wide) = (Some(index) < last_of_many, captions.len() > 1);
        let names_a_row = |it: &&str| {
            !it.contains('\n') && (is_list_name(it) || (is_capitalised(it) && is_one_of(it, SEASONS)))
        };
        let numbers = Vec::from_iter(cells.iter().map_while(|cell| cell.parse::<u8>().ok()));
        let counts_rows =
            numbers.len() == cells.len() && numbers.is_sorted() && numbers.first() != numbers.last();
        // With a week a column, the first may say what each row is.
        let is_a_side =
            |it: &&str| (is_capitalised(it) && named(it) == Some(Role::Word)) || is_one_of(it, WEEKDAYS);
        let is_turned = has_lists_across || grid.headings.len() > 1;
        let is_a_focus = |it: &&str| !most(words_of(it), |word| is_plain_word(word) && word.len() > 2);
        match named(caption) {
            _ if index == 0 && is_turned && !has_words && most(cells, is_a_side) => Some(Role::Unused),
            // In England a `Term` is autumn, spring or summer.
            Some(Role::Word)
                if heading_key(caption) == "term"
                    && (best.contains(&Role::Word) || most(cells, names_a_row)) =>
            {
                Some(Role::Title)
            }
            Some(role) if role != Role::Word && is_second_best(caption) && best.contains(&role) => {
                Some(Role::Unused)
            }
            // Beside a week, `Examples` of a rule are the words to spell.
            Some(Role::Sentence) if Some(index) == last_of_many && !has_words => Some(Role::Word),
            None if most(cells, |cell| dates::is_date(cell)) => Some(Role::Date),
            None if counts_rows && (is_left_of_many || is_repetitive(cells)) => Some(Role::Title),
            None if is_wide && most(cells, names_a_row) => Some(Role::Title),
            None if is_left_of_many && !has_lists_across && most(cells, is_a_focus) => Some(Role::Focus),
            role => role,
        }
    };
    captions.iter().zip(&grid.columns).enumerate().map(role).collect()
}

fn names_a_list(heading: &str) -> bool {
    is_list_name(heading) || dates::is_date(heading)
}

/// The leftmost column of single words, or failing that of phrases, or any, so that each row is at least reported.
fn main_column(columns: &[Vec<&str>], stated: &[Option<Role>]) -> Option<usize> {
    (0..columns.len()).filter(|at| stated[*at].is_none() && !columns[*at].is_empty()).min_by_key(|at| {
        let share = |test: fn(&str) -> bool| {
            columns[*at].iter().filter(|it| test(it)).count() * 2 / columns[*at].len()
        };
        (share(holds_words) == 0, is_repetitive(&columns[*at]), share(holds_single_words) == 0)
    })
}

fn words_of(cell: &str) -> Vec<&str> {
    let words = cell.lines().take(60).flat_map(|text| match line::read(text.trim()) {
        _ if is_run_of_words(text, 3) && tokens(text).all(is_plain_word) => tokens(text).collect(),
        Reading::Words(_, words, _) => words,
        Reading::Meaning(word, _) => vec![word],
        Reading::Label(..) => Vec::new(),
        Reading::Prose => vec![""],
    });
    words.collect()
}

fn holds_words(cell: &str) -> bool {
    most(words_of(cell), is_word)
}

pub(super) fn holds_single_words(cell: &str) -> bool {
    most(words_of(cell), |word| word_count(word) == 1 && line::forms(word).iter().all(|form| is_word(form)))
}

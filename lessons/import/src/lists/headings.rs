//! Tells a row of column headings from a row of words. `word`, `term` and `list` can be either.

use super::roles::named_role;
use super::table::Role;
use crate::Row;
use crate::shape::{is_capitalised, is_list_name, is_sentence, is_word, most, word_count};

/// How far down the first headings may be.
const MOST_ROWS_ABOVE: usize = 12;

/// The first row of headings, if there is one.
pub(super) fn find(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(MOST_ROWS_ABOVE)];
    let Some(first_wide) = top.iter().position(|row| row.filled().count() > 1) else {
        return heading_of_one_column(top);
    };
    let candidates = || (first_wide..top.len()).filter(|index| could_be_headings(&rows[*index]));
    let below = |index: usize| &rows[index + 1..rows.len().min(index + 30)];
    let is_certain = |index: &usize| {
        names_several_roles(&rows[*index])
            && (*index == first_wide || rows[*index].filled().any(is_capitalised))
    };
    let is_likely = |index: &usize| {
        let (row, below, is_first) = (&rows[*index], below(*index), *index == first_wide);
        !below.is_empty()
            && (((is_first || is_all_capitalised(row)) && names_one_role(row, below))
                || (is_first && stands_out(row, below)))
    };
    candidates().find(is_certain).or_else(|| candidates().find(is_likely))
}

/// `Week 1, Week 2, Week 3`
pub(super) fn names_lists(row: &Row) -> bool {
    row.filled().filter(|cell| is_list_name(cell)).count() > 1
        && most(row.filled(), is_list_name)
        && row.filled().all(|cell| is_list_name(cell) || !cell.contains([',', '\n']))
}

/// `Word, Sentence` again, further down.
pub(super) fn is_repeat(row: &Row) -> bool {
    is_all_capitalised(row)
        && row.filled().count() > 1
        && row.filled().all(|cell| named_role(cell).is_some())
        && names(row, Role::Word)
}

/// Whether headings could as well be words to spell.
pub(super) fn is_doubtful(row: &Row) -> bool {
    let is_plain = (known_count(row) > 1 && names(row, Role::Sentence))
        || (known_count(row) >= row.filled().count().min(2) && row.filled().any(is_capitalised));
    !is_plain && row.filled().all(|cell| is_word(cell) && !is_list_name(cell))
}

pub(super) fn known_count(row: &Row) -> usize {
    row.filled().filter_map(named_role).count()
}

fn heading_of_one_column(top: &[Row]) -> Option<usize> {
    let before_the_words = top.iter().take_while(|row| !row.text().starts_with(char::is_lowercase)).count();
    top[..before_the_words.max(1).min(top.len())].iter().position(|row| names(row, Role::Word))
}

fn could_be_headings(row: &Row) -> bool {
    let is_prose =
        |cell: &str| is_sentence(cell) && (cell.ends_with(['.', '!', '?']) || !is_capitalised(cell));
    row.filled().count() > 1 && !row.filled().any(is_prose)
}

fn names_several_roles(row: &Row) -> bool {
    let (known, width) = (known_count(row), row.filled().count());
    known > 1
        && names(row, Role::Word)
        && (known * 2 > width
            || is_all_capitalised(row)
            || (names(row, Role::Sentence) && known * 4 >= width))
}

/// `Word, Monday`, but not `word, work, world` or `term, part of a year`.
fn names_one_role(row: &Row, below: &[Row]) -> bool {
    let is_all_words = |row: &Row| {
        row.filled().count() > 1 && row.filled().all(|cell| word_count(cell) == 1 && is_word(cell))
    };
    let is_like_the_rest = most(below, is_all_words) || row.filled().any(|cell| word_count(cell) > 2);
    (names(row, Role::Word) || names(row, Role::Sentence))
        && (row.filled().any(is_capitalised) || !is_like_the_rest)
        && !row.cell(0).ends_with(':')
}

/// `Animals, Colours` above lower-case words.
fn stands_out(row: &Row, below: &[Row]) -> bool {
    let has_phrases = |row: &Row| row.filled().any(|cell| word_count(cell) > 1);
    let starts_a_week = row.filled().next().is_some_and(|first| is_list_name(first) || first.ends_with(':'))
        && !row.filled().all(is_list_name);
    is_all_capitalised(row)
        && !starts_a_week
        && !(has_phrases(row) && most(below, has_phrases))
        && most(below.iter().flat_map(Row::filled), |cell| !is_capitalised(cell))
}

fn names(row: &Row, role: Role) -> bool {
    row.filled().any(|cell| named_role(cell) == Some(role))
}

fn is_all_capitalised(row: &Row) -> bool {
    row.filled().all(is_capitalised)
}

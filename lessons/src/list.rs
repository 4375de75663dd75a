//! A named list of words.

use serde::{Deserialize, Serialize};

use crate::Word;

/// A UUID for a teacher's list, or a fixed name such as `built-in-07`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ListId(pub String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    pub id: ListId,
    pub name: String,
    pub words: Vec<Word>,
}

impl WordList {
    pub const MOST_WORDS: usize = 10_000;
    pub const MOST_NAME_CHARACTERS: usize = 100;
}

/// A key that sorts names as people do, whatever their case: Week 2 comes before Week 10, and 7 Sep before 4 Jan
/// and 1 Feb, as in a school year.
pub fn name_order(name: &str) -> String {
    let name = Vec::from_iter(with_months_first(&name.to_lowercase()).chars());
    let runs =
        name.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).map(String::from_iter);
    let is_number = |run: &str| run.starts_with(|first: char| first.is_ascii_digit());
    runs.map(|run| if is_number(&run) { format!("{run:0>20}") } else { run }).collect()
}

/// `4 jan` and `jan 4` become the month's place in the school year, and then the day.
fn with_months_first(name: &str) -> String {
    const MONTHS: [&str; 12] = [
        "august",
        "september",
        "october",
        "november",
        "december",
        "january",
        "february",
        "march",
        "april",
        "may",
        "june",
        "july",
    ];
    let bare = |word: &str| word.trim_matches(|mark: char| !mark.is_alphanumeric()).to_owned();
    let month =
        |word: &str| MONTHS.iter().position(|month| bare(word).len() >= 3 && month.starts_with(&bare(word)));
    let day = |word: &str| {
        bare(word).trim_end_matches(char::is_alphabetic).parse::<u8>().ok().filter(|day| *day <= 31)
    };
    let mut words = Vec::from_iter(name.split(' ').map(str::to_owned));
    for at in 1..words.len() {
        let (one, next) = (&words[at - 1], &words[at]);
        if let Some((month, day)) = month(next).zip(day(one)).or(month(one).zip(day(next))) {
            words[at - 1] = month.to_string();
            words[at] = day.to_string();
        }
    }
    words.join(" ")
}

/// The name, cut to the limit, and with a number after it if that is needed to make it new.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = |number: usize| {
        let ending = if number == 1 { String::new() } else { format!(" ({number})") };
        let start: String = name.chars().take(WordList::MOST_NAME_CHARACTERS - ending.len()).collect();
        format!("{}{ending}", start.trim_end())
    };
    // Doubling and then halving keeps a file of thousands of like-named lists quick.
    let mut free = 1;
    while is_taken(&numbered(free)) {
        free *= 2;
    }
    let mut taken = free / 2;
    while taken + 1 < free {
        let middle = taken.midpoint(free);
        if is_taken(&numbered(middle)) { taken = middle } else { free = middle }
    }
    numbered(free)
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_with_dates_sort_as_a_school_year_runs() {
        let names =
            ["7 Sept", "14 Sept", "Dec 1", "4 Jan", "1st February", "1 Mar", "Market 2", "Week 2", "Week 10"];
        assert!(names.map(super::name_order).is_sorted());
    }
}

//! Marking a finished word: right or wrong, partial credit, and where it differs.

use super::letters;

/// Exact, but for letter case unless `capitals` are required. A near miss is never correct.
pub fn is_correct(target: &str, entered: &str, capitals: bool) -> bool {
    let form = if capitals { letters::tidy } else { letters::fold };
    form(target) == form(entered.trim())
}

/// Partial credit. It belongs beside whole-word correctness, since `catt` earns all four of `cat`'s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LetterSequences {
    pub correct: usize,
    pub possible: usize,
}

/// Counts the adjacent pairs that both words have in the same order, their two ends included.
pub fn letter_sequences(target: &str, entered: &str) -> LetterSequences {
    let padded = |word: &str| {
        let mut letters = letters::split(&letters::fold(word));
        letters.insert(0, String::new());
        letters.push(String::new());
        letters
    };
    let (target, entered) = (padded(target), padded(entered));
    let (wanted, given): (Vec<_>, Vec<_>) = (target.windows(2).collect(), entered.windows(2).collect());
    LetterSequences { correct: common_subsequence(&wanted, &given).len(), possible: wanted.len() }
}

/// One column of an attempt set against its word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Right(String),
    Changed { wanted: String, entered: String },
    Missing(String),
    Extra(String),
}

impl Mark {
    pub fn wanted(&self) -> Option<&str> {
        match self {
            Self::Right(letter) | Self::Missing(letter) | Self::Changed { wanted: letter, .. } => {
                Some(letter)
            }
            Self::Extra(_) => None,
        }
    }

    pub fn entered(&self) -> Option<&str> {
        match self {
            Self::Right(letter) | Self::Extra(letter) | Self::Changed { entered: letter, .. } => Some(letter),
            Self::Missing(_) => None,
        }
    }
}

/// Lines an attempt up with its word, keeping as many letters right as it can.
pub fn compare(target: &str, entered: &str, capitals: bool) -> Vec<Mark> {
    let (wanted, given) = (letters::split(target), letters::split(entered.trim()));
    let forms = |letters: &[String]| -> Vec<String> {
        letters.iter().map(|letter| if capitals { letter.clone() } else { letters::fold(letter) }).collect()
    };
    let shared = common_subsequence(&forms(&wanted), &forms(&given));
    let mut marks = Vec::new();
    let (mut from_wanted, mut from_given) = (0, 0);
    for (to_wanted, to_given) in shared.into_iter().chain([(wanted.len(), given.len())]) {
        let mut instead = given[from_given..to_given].iter().cloned();
        for letter in wanted[from_wanted..to_wanted].iter().cloned() {
            marks.push(match instead.next() {
                Some(entered) => Mark::Changed { wanted: letter, entered },
                None => Mark::Missing(letter),
            });
        }
        marks.extend(instead.map(Mark::Extra));
        marks.extend(wanted.get(to_wanted).cloned().map(Mark::Right));
        (from_wanted, from_given) = (to_wanted + 1, to_given + 1);
    }
    marks
}

/// The pairs of positions that make up a longest common subsequence.
fn common_subsequence<T: PartialEq>(left: &[T], right: &[T]) -> Vec<(usize, usize)> {
    let width = right.len() + 1;
    let mut longest = vec![0_usize; (left.len() + 1) * width];
    for row in (0..left.len()).rev() {
        for column in (0..right.len()).rev() {
            let here = row * width + column;
            longest[here] = if left[row] == right[column] {
                longest[here + width + 1] + 1
            } else {
                longest[here + width].max(longest[here + 1])
            };
        }
    }
    let (mut row, mut column, mut pairs) = (0, 0, Vec::new());
    while row < left.len() && column < right.len() {
        let here = row * width + column;
        if left[row] == right[column] {
            pairs.push((row, column));
            (row, column) = (row + 1, column + 1);
        } else if longest[here + width + 1] == longest[here] {
            (row, column) = (row + 1, column + 1);
        } else if longest[here + width] == longest[here] {
            row += 1;
        } else {
            column += 1;
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letter_sequences_give_partial_credit() {
        for (target, entered, correct, possible) in [
            ("friend", "friend", 7, 7),
            ("friend", "frend", 5, 7),
            ("friend", "freind", 4, 7),
            ("rabbit", "rabit", 6, 7),
            ("cat", "cats", 3, 4),
            ("cat", "catt", 4, 4),
            ("cat", "", 0, 4),
            ("Don't", "don\u{2019}t", 6, 6),
        ] {
            assert_eq!(letter_sequences(target, entered), LetterSequences { correct, possible }, "{entered}");
        }
    }

    #[test]
    fn only_letter_case_is_forgiven() {
        assert!(is_correct("February", "february", false));
        assert!(!is_correct("February", "february", true));
        assert!(!is_correct("café", "cafe", false));
        assert!(!is_correct("don't", "dont", false));
    }

    #[test]
    fn an_attempt_lines_up_with_its_word() {
        let drawn = |target, entered, capitals| -> String {
            let draw = |mark| match mark {
                Mark::Right(letter) => letter,
                Mark::Changed { wanted, entered } => format!("[{entered}>{wanted}]"),
                Mark::Missing(letter) => format!("[+{letter}]"),
                Mark::Extra(letter) => format!("[-{letter}]"),
            };
            compare(target, entered, capitals).into_iter().map(draw).collect()
        };
        assert_eq!(drawn("friend", "frend", false), "fr[+i]end");
        assert_eq!(drawn("said", "sed", false), "s[e>a][+i]d");
        assert_eq!(drawn("until", "untill", false), "until[-l]");
        assert_eq!(drawn("May", "may", true), "[m>M]ay");
        assert_eq!(drawn("at", "", false), "[+a][+t]");
    }
}

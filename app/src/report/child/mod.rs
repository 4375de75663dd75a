//! The report on one child.

mod errors;
mod games;
mod overview;
mod time;
mod words;

pub(super) use errors::pattern_name;
use lessons::progress::Progress;
pub(super) use time::practice_chart;

use super::{Document, Scope};

/// Everything there is to say.
pub(super) fn child_report(name: &str, progress: &Progress, scope: &Scope) -> Document {
    let sections = [
        Some(overview::summary(progress, usize::MAX)),
        overview::accuracy(progress),
        overview::letter_sequences(progress),
        words::work(progress),
        words::each_word(progress),
        errors::patterns(progress, usize::MAX),
        errors::slips(progress),
        time::practice(progress),
        time::lists(progress),
        games::alphabet(progress),
        games::grid(progress),
        games::quiz(progress),
        words::every_attempt(progress),
    ];
    Document {
        title: name.into(),
        scope: scope.in_words(),
        sections: sections.into_iter().flatten().collect(),
    }
}

/// As much as fits one sheet of paper.
pub(super) fn child_page(name: &str, progress: &Progress, scope: &Scope) -> Document {
    let sections = [
        Some(overview::summary(progress, 4)),
        overview::accuracy_in_brief(progress),
        words::next_steps(progress),
        errors::patterns(progress, 3),
    ];
    Document {
        title: name.into(),
        scope: scope.in_words(),
        sections: sections.into_iter().flatten().collect(),
    }
}

//! Marking a typed answer: kind to weak spellers, but not fooled by a different word that looks alike.
//!
//! This is for questions of knowledge. The Spelling activity never uses it.
//!
//! ```
//! use wordwren_lessons::matching::{Mark, mark};
//!
//! assert_eq!(mark("the tempest!", &["Tempest"]), Mark::Exact);
//! assert_eq!(mark("shakespeer", &["William Shakespeare", "Shakespeare"]), Mark::Forgiven);
//! assert_eq!(mark("Edward VI", &["Edward VII"]), Mark::Nearly);
//! assert_eq!(mark("Dickens", &["Shakespeare"]), Mark::Wrong);
//! ```

mod numbers;
mod rivals;
mod similarity;
mod slips;
mod sound;
#[cfg(test)]
mod tests;
mod words;

pub use similarity::similarity;
pub use sound::sounds_alike;
pub(crate) use words::plain_words;

/// How an answer stands. The best sorts last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Wrong,
    /// Close, but a different word, name or number, or too far off to be sure of.
    Nearly,
    /// Right, though misspelt.
    Forgiven,
    /// Right but for case, accents, punctuation or a leading article.
    Exact,
}

impl Mark {
    pub fn is_right(self) -> bool {
        self >= Self::Forgiven
    }
}

/// The similarity from which an answer that is not right is still nearly right.
const NEARLY: f64 = 0.7;

/// Marks what was typed against the best of the accepted answers.
pub fn mark(typed: &str, accepted: &[impl AsRef<str>]) -> Mark {
    closest(typed, accepted).map_or(Mark::Wrong, |(mark, _)| mark)
}

/// The mark, and the first accepted answer that earns it.
pub(crate) fn closest<'a>(typed: &str, accepted: &'a [impl AsRef<str>]) -> Option<(Mark, &'a str)> {
    let typed = words::of_answer(typed);
    let marked =
        accepted.iter().map(AsRef::as_ref).map(|text| (mark_words(&typed, &words::of_answer(text)), text));
    marked.rev().max_by_key(|(mark, _)| *mark)
}

fn mark_words(typed: &[String], answer: &[String]) -> Mark {
    let (typed_run, answer_run) = (typed.concat(), answer.concat());
    // The lengths alone rule out a pasted essay, which would be slow to compare.
    if typed_run.is_empty() || answer_run.is_empty() || typed_run.len() > 3 * answer_run.len() + 8 {
        return Mark::Wrong;
    }
    let has_digits = typed.iter().any(|word| slips::has_digits(word));
    if typed == answer || (typed_run == answer_run && !has_digits) {
        return Mark::Exact;
    }
    match pair_up(typed, answer) {
        Some(mark) if mark.is_right() => mark,
        _ if !has_digits && slips::is_spill(typed, answer) => Mark::Forgiven,
        Some(mark) => mark,
        None if similarity(&typed_run, &answer_run) >= NEARLY || sounds_alike(&typed_run, &answer_run) => {
            Mark::Nearly
        }
        None => Mark::Wrong,
    }
}

/// The best way of reading every typed word as the answer's, where a space may be missing or spare and
/// an article may be left out or put in.
fn pair_up(typed: &[String], answer: &[String]) -> Option<Mark> {
    // `best[t][a]` marks the first `t` typed words against the first `a` of the answer.
    let mut best = vec![vec![None; answer.len() + 1]; typed.len() + 1];
    best[0][0] = Some(Mark::Exact);
    for t in 0..=typed.len() {
        for a in 0..=answer.len() {
            let Some(so_far) = best[t][a] else { continue };
            for (took, gave) in [(1, 1), (1, 2), (1, 3), (2, 1), (0, 1), (1, 0)] {
                let (Some(these), Some(those)) = (typed.get(t..t + took), answer.get(a..a + gave)) else {
                    continue;
                };
                let step = match (these, those) {
                    ([], [spare]) | ([spare], []) => {
                        // A final "A" names something, as in "vitamin A".
                        let inside = t < typed.len() && a < answer.len();
                        (inside && words::is_article(spare)).then_some(Mark::Exact)
                    }
                    ([this], [that]) => slips::mark_word(this, that, a > 0),
                    _ => slips::mark_run(these, those),
                };
                let reached = &mut best[t + took][a + gave];
                *reached = (*reached).max(step.map(|step| step.min(so_far)));
            }
        }
    }
    best[typed.len()][answer.len()]
}

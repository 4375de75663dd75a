//! How often a claim about a simulated child is false. What each child knows is set word by word. It times nothing.
//!
//! Name `mastery`, `goals` or `needs` to run only those.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod goals;
mod mastery;
mod needs;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hand {
    Typing,
    Scanning,
}

impl Hand {
    const BOTH: [Self; 2] = [Self::Typing, Self::Scanning];

    /// In a day's dictation.
    fn words(self) -> usize {
        if self == Self::Typing { 10 } else { 5 }
    }

    fn access(self) -> String {
        if self == Self::Typing { "direct" } else { "scan" }.to_owned()
    }

    /// Of one word from dictation, with every press well timed.
    fn attempt(self, day: jiff::civil::Date, number: usize, word: &str, entered: &str) -> lessons::Attempt {
        let at = format!("{day}T10:{number:02}:00Z");
        let mut attempt = wordwren_tests::history::spelt(&at, lessons::task::Mode::Dictation, word, entered);
        attempt.access = self.access();
        for pick in attempt.picks.iter_mut().filter(|_| self == Self::Typing) {
            pick.typed = true;
            pick.presses.clear();
        }
        attempt
    }
}

fn main() {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let parts: [(&str, fn()); 3] = [("mastery", mastery::run), ("goals", goals::run), ("needs", needs::run)];
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|one| one == name);
    parts.into_iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, run)| run());
}

//! The plan of a sitting on a teacher's list: the patterns that its words share, and the hard part of each.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::Budget;
use super::practice::Practice;
use crate::activities::spelling::{Options, Plan};
use crate::activities::teach::Lesson;
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::path::{Example, Pattern, Trail};
use crate::review::Review;
use crate::sounds::homophones;
use crate::task::Proof;
use crate::{Chance, Word, WordList};

/// The words that are looked at, and the fewest of them to be practised.
const CONSIDERED: usize = 12;
const FEWEST_PRACTISED: usize = 4;
const MOST_SPELT: usize = 6;
const MET_AT_ONCE: usize = 6;
/// Only the hardest few parts of a word are worth a question, or count as shared.
const PARTS_ASKED: usize = 4;
const PARTS_SHARED: usize = 2;

/// A word's parts, the hardest first.
type Parts = Vec<Example>;

pub(crate) fn of_list(
    list: &WordList,
    lesson: &Lesson,
    (review, trail): (&Review, &Trail),
    today: Date,
    chance: &mut Chance,
) -> Vec<Step> {
    let options = Options { mode: Plan::Learn, words: CONSIDERED, ..Options::default() };
    let needed = lesson.classic(list, &options).choose(review, today);
    let mut words = Vec::from_iter(needed.iter().map(|chosen| chosen.word));
    let others = list.words.iter().filter(|word| needed.iter().all(|chosen| chosen.word.text != word.text));
    let spare = words.len().min(MOST_SPELT);
    words.extend(others.take(CONSIDERED - words.len()));
    let words = words.into_iter().map(|word| parts_of(word, list, lesson));
    let words = Vec::from_iter(words.filter(|parts| !parts.is_empty()));

    let hardest = Vec::from_iter(words.iter().map(|parts| parts[0].clone()));
    let budget = Budget::new(lesson, trail);
    let (spelt, unspelt) = words.split_at(budget.words(&hardest[..spare.min(hardest.len())]));
    let is_known = |parts: &&Parts| review.task(&parts[0].entry.word.text).proves == Proof::Knowledge;
    // A word that has been learnt is dictated with no practice, which alone can show that it is known.
    let unpractised = Vec::from_iter(spelt.iter().filter(is_known).take(words.len().div_ceil(2)));
    let mut practised = Vec::from_iter(spelt.iter().filter(|parts| !unpractised.contains(parts)));
    let (known, new): (Vec<&Parts>, Vec<&Parts>) = unspelt.iter().partition(is_known);
    let wanted = FEWEST_PRACTISED.saturating_sub(practised.len());
    let mut rest = new.into_iter().chain(known.iter().copied());
    practised.extend(rest.by_ref().take(wanted));

    let warm_up = rest.filter(is_known).take(2).map(|parts| parts[0].clone());
    let mut warm_up = Practice::new(warm_up.collect(), None);
    let mut steps = Vec::from_iter(std::iter::from_fn(|| warm_up.fill()));
    let count = budget.choices(&hardest[..spelt.len()]).saturating_sub(steps.len());
    steps.extend(teach(&practised, count, budget.builds(), chance));
    let spell =
        |parts| Step::new(Ask::Spell { is_practised: !unpractised.contains(&parts) }, &parts[0], None);
    steps.extend(spelt.iter().map(spell));
    steps
}

fn teach(words: &[&Parts], count: usize, builds: usize, chance: &mut Chance) -> Vec<Step> {
    let shared = shared_by(words);
    let is_shared = |parts: &&&Parts| shared.iter().any(|example| example.entry == parts[0].entry);
    let others = Vec::from_iter(words.iter().filter(|parts| !is_shared(parts)).map(|parts| parts[0].clone()));
    let meetings = [(Topic::Shared, &shared), (Topic::HardParts, &others)].into_iter();
    let meetings = meetings.flat_map(|(topic, all)| all.chunks(MET_AT_ONCE).map(move |some| (topic, some)));
    let mut steps = Vec::from_iter(meetings.filter_map(|(topic, some)| Step::meeting(topic, some, None)));

    let in_turn =
        (0..PARTS_ASKED).flat_map(|rank| words.iter().filter_map(move |parts| parts.get(rank).cloned()));
    let mut examples = Vec::from_iter(in_turn);
    examples.sort_by_key(|example| !shared.contains(example));
    steps.extend(Practice::new(examples, None).choices(count, &shared[..shared.len().min(1)], chance));
    let mut whole = Practice::new(words.iter().map(|parts| parts[0].clone()).collect(), None);
    steps.extend((0..builds).filter_map(|_| whole.build()));
    steps
}

/// The examples of the hard part that most of these words have, if two do.
fn shared_by(words: &[&Parts]) -> Vec<Example> {
    // One letter for one sound is a pattern only where it is the hardest thing in the word.
    let hard = words.iter().flat_map(|parts| parts.iter().take(PARTS_SHARED).enumerate());
    let hard = hard.filter(|(rank, part)| (*rank == 0 || part.places.len() > 1) && part.entry.has_sounds());
    let hard = Vec::from_iter(hard.map(|(_, part)| part));
    let having = |pattern: &Pattern| {
        Vec::from_iter(hard.iter().filter(|it| it.pattern == *pattern).map(|&it| it.clone()))
    };
    let groups = hard.iter().map(|part| having(&part.pattern)).filter(|group| group.len() > 1);
    groups.min_by_key(|group| Reverse(group.len())).unwrap_or_default()
}

fn parts_of(word: &Word, list: &WordList, lesson: &Lesson) -> Parts {
    let (entry, alike) = (lesson.entry_of(word), homophones(&word.text, lesson.variety));
    let has_partner =
        !word.sentence.is_empty() && list.words.iter().any(|other| alike.contains(&other.text.as_str()));
    let homophone = has_partner.then(|| entry.example(&Pattern::Homophone)).flatten();
    homophone.into_iter().chain(entry.hard_parts(lesson.variety)).collect()
}

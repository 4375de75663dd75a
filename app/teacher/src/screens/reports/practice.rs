//! Work that is set from a report.

use lessons::writing::letters;
use records::assignments::Work;

use super::screen::Message;
use crate::prelude::*;
use crate::report::wording;

/// Two sittings' worth.
const MOST_WORDS: usize = 20;
const WORDS_IN_A_NAME: usize = 3;

/// For the next two weeks.
pub(super) fn set_for_now(list: &ListId, students: &[Uuid], cx: &mut Context<'_, Message>) {
    let (now, until) = (cx.world().timestamp(), Some(cx.world().today().saturating_add(2.weeks())));
    let set = |&student| Assignment::new(Who::Student(student), Work::List(list.clone()), now);
    let newest = students.iter().map(|student| set(student).newest_in(cx.records()));
    cx.save(Vec::from_iter(newest.map(|work| Assignment { until, ..work }.saving())));
    let name = lists::name(cx.records(), list).unwrap_or_default();
    cx.notify(t!("reports-unit-set", name = name, count = students.len()));
}

/// Makes a list of a child's hard words and assigns it. It is named by its words and not the child, since a list outlives an erased child.
pub(super) fn set(student: Uuid, hard_words: &[(String, Option<ListId>)], cx: &mut Context<'_, Message>) {
    let words = with_their_teaching(&hard_words[..hard_words.len().min(MOST_WORDS)], cx.records());
    let texts = Vec::from_iter(words.iter().map(|word| word.text.as_str()));
    let first = texts[..texts.len().min(WORDS_IN_A_NAME)].join(", ");
    let name = t!("reports-practice-list", words = first, date = wording::date(cx.world().today()));
    let list = lists::place(cx.records(), &name, &words, false);
    cx.notify(t!("reports-practice-set", list = list.name.as_str(), words = texts.join(", ")));
    let work = Assignment::new(Who::Student(student), Work::List(list.id.clone()), cx.world().timestamp());
    cx.save([Change::SaveList(list), work.newest_in(cx.records()).saving()]);
}

/// Each word with the sentence, picture and sound that it has in the list it was missed from.
fn with_their_teaching(words: &[(String, Option<ListId>)], records: &Records) -> Vec<Word> {
    let mut sources = HashMap::new();
    let mut find = |text: &str, list: &ListId| {
        let source =
            sources.entry(list.clone()).or_insert_with(|| lists::get(records, list, lists::variety(records)));
        source.as_ref()?.words.iter().find(|word| letters::fold(&word.text) == letters::fold(text)).cloned()
    };
    let taught = words.iter().map(|(text, list)| (text, list.as_ref().and_then(|list| find(text, list))));
    taught.map(|(text, word)| word.unwrap_or_else(|| Word::new(text))).collect()
}

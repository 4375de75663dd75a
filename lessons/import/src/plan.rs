//! A plan is lists, whose labels say when each is learnt and by whom.

use crate::lists::{Label, List, take_all};
use crate::prelude::*;

/// What stands in a week that has no words.
const NOTHING: &str = "none na nonewwords nowords nospellings nonewspellings nolist holiday holidays";
const TESTS: &str = "test tested quiz due check checking";
const LONGEST_FOCUS: usize = 70;

/// Some groups' words for one week. Each text may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlannedList {
    /// Counted from 0 in the order of the file, with holidays and empty weeks.
    pub week: usize,
    pub date: String,
    /// With none, it is for everyone.
    pub groups: Vec<String>,
    pub focus: String,
    pub is_holiday: bool,
    pub words: Vec<Word>,
    /// Where it begins.
    pub line: usize,
}

pub(crate) fn weeks(lists: Vec<List<'_>>, groups: &[String]) -> Vec<PlannedList> {
    // Each week, by what names it, with the full labels of the lists that it has.
    let (mut weeks, mut planned) = (Vec::<(Vec<String>, Vec<Vec<String>>)>::new(), Vec::new());
    for mut list in lists {
        let is_alone = list.entries.len() == 1;
        let nothing =
            list.entries.pop_if(|entry| is_alone && is_one_of(&heading_key(&entry.word.text), NOTHING));
        list.labels.extend(nothing.map(|entry| Label { role: Role::Focus, ..Label::new(entry.mark, "") }));
        let (plan, when) = describe(&list, groups);
        let labels = list.titles.iter().chain(&list.labels).map(|label| label.text.clone());
        let all = Vec::from_iter(labels.chain([list.table.tab.clone()]));
        if !list.entries.is_empty() || when.len() > 1 {
            let week =
                weeks.iter().position(|it| it.0 == when && !it.1.contains(&all)).unwrap_or(weeks.len());
            weeks.extend((week == weeks.len()).then(|| (when, Vec::new())));
            weeks[week].1.push(all);
            planned.push(PlannedList { week, words: take_all(list.entries), ..plan });
        }
    }
    planned
}

/// The class's own groups that a label names, or else the label, if it looks like one.
fn groups_in(text: &str, groups: &[String]) -> Option<Vec<String>> {
    let spaced = |text: &str| format!(" {} ", text.to_lowercase().replace([',', '/'], " "));
    let known = Vec::from_iter(groups.iter().filter(|group| spaced(text).contains(&spaced(group))).cloned());
    let is_only_them = !known.is_empty() && text.len() <= known.concat().len() + 6 * (known.len() + 1);
    is_only_them.then_some(known).or_else(|| is_a_group(text).then(|| vec![text.to_owned()]))
}

/// Takes the labels that a plan has a use for. With it, the sheet and the labels that tell its week from the others.
fn describe(list: &List<'_>, groups: &[String]) -> (PlannedList, Vec<String>) {
    let (tab, has_words) = (groups_in(&list.table.tab, groups), !list.entries.is_empty());
    let mut when = vec![if tab.is_none() { list.table.tab.clone() } else { String::new() }];
    let mut plan = PlannedList { line: list.line, groups: tab.unwrap_or_default(), ..PlannedList::default() };
    let (mut focus, mut group, mut has_own_date) = (None::<&Label<'_>>, None, false);
    for (at, label @ Label { mark, text, role }) in list.titles.iter().chain(&list.labels).enumerate() {
        let (is_near, is_a_focus) = (at >= list.nearest, *role == Role::Focus);
        let named = groups_in(text, groups).or((*role == Role::Group).then(|| vec![text.clone()]));
        let date = dates::find(text).filter(|_| !is_a_focus && (is_near || has_words));
        let is_of_a_row = *role == Role::Title && mark.kind == Kind::Body;
        // The innermost date, and the day of a test only if there is no other.
        if let Some((_, date)) = date.clone().filter(|_| !has_own_date || !has_one_of(text, TESTS)) {
            (plan.date, has_own_date) = (date, !has_one_of(text, TESTS));
        }
        if is_near && !has_words && dates::is_holiday(text) {
            plan.is_holiday = true;
            when.push(format!("{text} {}", list.line));
            mark.take_as(Role::Date);
        } else if is_one_of(&heading_key(text), NOTHING) {
            mark.remark(Reason::NoWords);
        } else if let Some(named) = named.filter(|_| !is_a_focus) {
            (plan.groups, group) = (named, Some(mark));
        } else if !is_a_focus
            && (is_of_a_row || date.is_some() || is_numbered_name(text) || is_one_of(text, SEASONS))
        {
            when.push(text.clone());
            focus = focus.filter(|above| above.mark.kind != Kind::Text);
            plan.focus =
                focus_in(&text.replacen(date.as_ref().map_or("", |it| it.0), "", 1)).unwrap_or(plan.focus);
            mark.take_as(if date.is_some() { Role::Date } else { Role::Title });
        } else if text.len() <= LONGEST_FOCUS
            && (is_a_focus || (is_near && focus.is_none_or(|it| it.role != Role::Focus)))
        {
            focus = Some(label).filter(|_| is_a_focus || plan.focus.is_empty());
        }
    }
    group.filter(|_| has_words).into_iter().for_each(|mark| mark.take_as(Role::Group));
    if let Some(Label { mark, text, .. }) = focus.filter(|_| has_words) {
        plan.focus.clone_from(text);
        mark.take_as(Role::Focus);
        when.extend((when.len() == 1).then(|| text.clone()));
    }
    (plan, when)
}

/// `Silent letters`, from `Week 3: Silent letters ()`.
fn focus_in(title: &str) -> Option<String> {
    let (_, focus) = regex_captures!(r"(?:: | [-–—] )(.*?)[ (),–-]*$", title)?;
    let says_more = focus.split([' ', ',']).any(|word| word.len() > 1 && !is_one_of(word, WEEKDAYS));
    let is_a_focus = !is_numbered_name(focus) && !has_one_of(focus, TESTS) && focus.len() <= LONGEST_FOCUS;
    (says_more && is_a_focus).then(|| one_line(focus))
}

//! The report on a whole class.

use super::prelude::*;
use super::{attention, markbook, time};
use crate::activities::spelling::{level_in_brief, teach_next};

const CHILDREN_ON_PAPER: usize = 10;
const UNITS_ON_PAPER: usize = 4;

pub(super) fn whole(children: &[Brief], chapters: &[&Chapter]) -> Vec<Section> {
    if children.is_empty() {
        return vec![Section::of_text(Part::Overview, t!("report-at-a-glance"), t!("report-no-children"))];
    }
    let own = [summary(children), attention(children, usize::MAX, usize::MAX), each_child(children)];
    let chapters = chapters.iter().flat_map(|chapter| (chapter.class)(children)).flatten();
    let tests = Some(markbook::sections(children)).filter(|all| !all.is_empty());
    let tests = tests.unwrap_or_else(|| vec![markbook::empty()]);
    let days = children.iter().flat_map(|child| &child.days).copied().collect();
    own.into_iter().chain(tests).chain(chapters).chain(time::section(Part::Overview, days)).collect()
}

/// As much as two sheets of paper hold of a class of thirty.
pub(super) fn summary_sheet(children: &[Brief]) -> Vec<Section> {
    let first = [summary(children), attention(children, CHILDREN_ON_PAPER, 1)];
    first.into_iter().chain(teach_next(children, UNITS_ON_PAPER)).chain([a_line_each(children)]).collect()
}

fn a_line_each(children: &[Brief]) -> Section {
    let row = |child @ Brief { pupil, .. }: &Brief| {
        let cells = [
            Cell::Strong(pupil.label.clone()),
            level_in_brief(pupil.trail()).into(),
            child.last_practised.map_or(t!("report-never"), wording::date).into(),
            wording::score(child.unaided.words).into(),
            wording::percent(child.unaided.words_without_slips).into(),
        ];
        Row::about(Subject::Child(pupil.id), cells)
    };
    let columns = columns![
        "report-column-child" => 3.6, "level" => 3.0, "report-column-last" => 2.6,
        "report-column-unaided" => 3.5, "report-column-without-slips" => 1.9,
    ];
    let table = Table::new(t!("report-each-child"), columns, children.iter().map(row));
    Section::new(Part::Children, t!("report-each-child"), [Block::Table(table)])
}

fn summary(children: &[Brief]) -> Section {
    let needing_attention = children.iter().filter(|child| !child.alerts.is_empty()).count();
    let practised = children.iter().filter(|child| !child.days.is_empty()).count();
    let time: Time = children.iter().map(|child| child.time()).sum();
    let unaided = children.iter().map(|child| child.unaided).sum::<Score>().words;
    let of_class = || t!("report-of-children", children = children.len());
    let attempts = t!("report-attempt-count", count = time.attempts);
    let figures = vec![
        Figure::new(t!("report-column-practised"), practised, of_class(), Tone::Sky),
        Figure::percent(t!("report-unaided"), unaided, Tone::Leaf),
        Figure::new(t!("report-time-practising"), wording::duration(time.seconds), attempts, Tone::Plum),
        Figure::new(t!("report-need-attention"), needing_attention, of_class(), Tone::Sun),
    ];
    Section::new(Part::Overview, t!("report-at-a-glance"), [Block::Figures(figures)])
}

fn alert_row(Brief { pupil, alerts, .. }: &Brief, most_reasons: usize) -> Option<Row> {
    let urgency = alerts.first()?.urgency;
    let badge =
        Cell::Badge(attention::tone(urgency), t!("report-urgency", urgency = wording::stored_name(urgency)));
    let reasons = alerts.iter().take(most_reasons).map(|alert| &alert.words).join("\n");
    Some(Row::about(Subject::Child(pupil.id), [Cell::Strong(pupil.label.clone()), badge, reasons.into()]))
}

fn attention(children: &[Brief], most: usize, most_reasons: usize) -> Section {
    let urgencies = |child: &&Brief| Vec::from_iter(child.alerts.iter().map(|alert| Reverse(alert.urgency)));
    let pressing = children
        .iter()
        .filter(|child| !child.alerts.is_empty())
        .sorted_by_cached_key(|child| Reverse(urgencies(child)))
        .collect_vec();
    let (shown, rest) = pressing.split_at(pressing.len().min(most));
    let rows = shown.iter().filter_map(|child| alert_row(child, most_reasons));
    let rest = (!rest.is_empty()).then(|| {
        Block::Text(t!(
            "report-attention.also",
            names = rest.iter().map(|child| &child.pupil.label).join(", ")
        ))
    });
    let heading = t!("report-attention");
    let columns =
        columns!["report-column-child" => 1.0, "report-column-urgency" => 0.6, "report-column-why" => 3.6];
    let block = Table::new(heading.clone(), columns, rows).or_if_empty(Block::Text(t!("report-nobody")));
    Section::new(Part::Overview, heading, chain([block], rest))
}

fn each_child(children: &[Brief]) -> Section {
    let row = |child @ Brief { pupil, .. }: &Brief| {
        let words: usize = child.work.iter().map(|work| work.words).sum();
        let practised: usize = child.work.iter().map(|work| work.practised).sum();
        let secure: usize = child.work.iter().map(|work| work.secure).sum();
        let work = match words {
            0 => t!("report-no-work").into(),
            _ => wording::bar(
                Tally::new(practised, words),
                t!("report-work-in-brief", practised = practised, words = words, secure = secure),
            ),
        };
        let cells = [
            Cell::Strong(pupil.label.clone()),
            child.last_practised.map_or(t!("report-never"), wording::date).into(),
            child.days.len().into(),
            wording::duration(child.time().seconds).into(),
            wording::score(child.unaided.words).into(),
            wording::percent(child.unaided.words_without_slips).into(),
            work,
        ];
        Row::about(Subject::Child(pupil.id), cells)
    };
    let columns = columns![
        "report-column-child" => 3.6, "report-column-last" => 2.6, "report-column-days" => 1.1,
        "report-column-time" => 2.4, "report-column-unaided" => 3.5, "report-column-without-slips" => 1.9,
        "report-work" => 5.6,
    ];
    let table = Table::new(t!("report-each-child"), columns, children.iter().map(row));
    Section::new(Part::Children, t!("report-each-child"), [Block::Table(table)])
}

//! The four answers to "What do I do now?"

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Message, work};

use crate::prelude::*;
use crate::report::{Alert, ChildToday, Outlook, SmallGroup, Trouble, wording};

/// So that all four fit a small laptop's screen.
const LINES: usize = 3;
const MOST_NAMED: usize = 8;

pub(super) fn cards(ui: &Ui<'_, Message>, outlook: &Outlook) -> Node {
    let stuck = troubled(ui, outlook, Trouble::Spelling, Message::Report);
    let devices = ui.hardware.devices.problems().len();
    let devices = (devices > 0).then(|| small(t!("today-access.devices", count = devices)));
    let access = troubled(ui, outlook, Trouble::Access, Message::Child).into_iter().chain(devices).collect();
    let named = |trouble, lead| links(ui, lead, &with(outlook, trouble).collect_vec(), Message::Report);
    let behind = named(Trouble::Absence, t!("today-due.absent"));
    let not_started = named(Trouble::NotStarted, t!("today-due.not-started"));
    let cards = [
        answer("today-stuck", stuck),
        answer("today-groups", groups(ui, outlook)),
        answer("today-access", access),
        answer("today-due", work::due(ui)).extend(behind).extend(not_started),
    ];
    grid(if ui.display.has_large_text() { 1 } else { 2 }, cards).gap(16.0)
}

fn answer(id: &str, lines: Vec<Node>) -> Node {
    let nothing = lines.is_empty().then(|| small(t!(format!("{id}.none"))));
    section(t!(id), lines).extend(nothing).gap(6.0).pad_xy(18.0, 14.0).min_width(0.0)
}

/// Each child who has this kind of trouble, with the worst of it: the most urgent first, and then those with most.
fn with(outlook: &Outlook, trouble: Trouble) -> impl Iterator<Item = (Uuid, &Alert)> {
    let count = |child: &&ChildToday| child.alerts.iter().filter(|alert| alert.trouble == trouble).count();
    let each = outlook.children.iter().sorted_by_key(|child| Reverse(count(child)));
    let worst = each
        .filter_map(|child| Some((child.id, child.alerts.iter().find(|alert| alert.trouble == trouble)?)));
    worst.sorted_by_key(|(_, alert)| alert.urgency)
}

fn troubled(
    ui: &Ui<'_, Message>,
    outlook: &Outlook,
    trouble: Trouble,
    open: fn(Uuid) -> Message,
) -> Vec<Node> {
    let all = with(outlook, trouble).collect_vec();
    let (shown, rest) = all.split_at(all.len().min(LINES));
    let line = |(child, alert): &(Uuid, &Alert)| {
        row([link(ui, *child, alert, open).width(150.0), text(&alert.words).text_size(17.0).fill_width()])
            .extend(alert.cure.clone().map(|cure| {
                ui.button_about(
                    icons::LuCheck,
                    t!("today-access.cure"),
                    &ui.name_of(*child),
                    Message::Cure(*child, cure),
                )
                .rigid()
            }))
    };
    shown.iter().map(line).chain(links(ui, t!("today-stuck.also"), rest, open)).collect()
}

fn link(ui: &Ui<'_, Message>, child: Uuid, alert: &Alert, open: fn(Uuid) -> Message) -> Node {
    ui.link(None, ui.name_of(child), open(child)).key((alert.trouble as u8, child)).described(&alert.words)
}

/// The first few names, each of which leads to the reason.
fn links(
    ui: &Ui<'_, Message>,
    lead: String,
    all: &[(Uuid, &Alert)],
    open: fn(Uuid) -> Message,
) -> Option<Node> {
    let named = all.iter().take(MOST_NAMED).map(|(child, alert)| link(ui, *child, alert, open));
    let more =
        (all.len() > MOST_NAMED).then(|| small(t!("today-stuck.more", count = all.len() - MOST_NAMED)));
    (!all.is_empty()).then(|| row([small(lead)]).extend(named).extend(more).gap(0.0).wrap())
}

fn groups(ui: &Ui<'_, Message>, outlook: &Outlook) -> Vec<Node> {
    let line = |SmallGroup { list, name, children }: &SmallGroup| {
        let names = first_few(&children.iter().map(|child| ui.name_of(*child)).collect_vec());
        let message = Message::TeachNow(list.clone(), children.clone());
        let teach = ui.button_about(icons::LuPresentation, t!("today-groups.teach"), name, message);
        row([column([caption(name), small(names)]).gap(0.0).fill_width(), teach.rigid()])
    };
    outlook.groups.iter().take(LINES).map(line).collect()
}

pub(super) fn first_few(names: &[String]) -> String {
    wording::first_few(names.iter().map(String::as_str), MOST_NAMED)
}

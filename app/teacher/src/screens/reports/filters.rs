//! The choice of children, dates, tests, activity and list.

use lessons::progress::Filter;

use super::screen::Message;
use crate::prelude::*;
use crate::report::{Among, Scope, wording};

const RECENT_DAYS: [i32; 3] = [7, 30, 90];

#[derive(Clone, Debug, Default)]
pub(super) struct Filters {
    filter: Filter,
    among: Among,

    days: Days<2>,
    trouble: Option<Failure>,
    /// Every list that a report has shown, so that choosing one does not take the others away.
    lists: Vec<(ListId, String)>,
}

#[derive(Clone, Debug)]
pub(super) enum Change {
    LastDays(Option<i32>),
    Day(DayEdit),
    Among(Among),
    IsTest(Option<bool>),
    UseTyped,
    Activity(Option<&'static str>),
    List(Option<ListId>),
}

impl Filters {
    pub(super) fn scope(&self, world: &World, is_class: bool) -> Scope {
        let list = self.lists.iter().find(|(list, _)| Some(list) == self.filter.list.as_ref());
        let everything = Scope::everything(world.today(), world.clock.zone.clone())
            .among(if is_class { self.among.clone() } else { Among::default() }, &world.records);
        Scope { filter: self.filter.clone(), list_name: list.map(|(_, name)| name.clone()), ..everything }
    }

    pub(super) fn offer(&mut self, lists: &[(ListId, String)]) {
        for list in lists {
            if self.lists.iter().all(|(known, _)| *known != list.0) {
                self.lists.push(list.clone());
            }
        }
    }

    /// Whether the report must be worked out again.
    pub(super) fn change(&mut self, change: Change, cx: &mut Context<'_, Message>) -> bool {
        let (today, before) = (cx.world().today(), (self.filter.clone(), self.among.clone()));
        match change {
            Change::LastDays(days) => {
                self.filter.from = days.map(|days| first_of_last(days, today));
                self.filter.to = None;
                self.days.set([self.filter.from, None]);
                self.trouble = None;
            }
            Change::Day(edit) => {
                self.days.update(edit, cx);
                // A day that is half typed is no mistake yet.
                let _ = self.use_typed(today);
                self.trouble = None;
            }
            Change::Among(among) => self.among = among,
            Change::IsTest(is_test) => self.filter.is_test = is_test,
            Change::UseTyped => self.trouble = self.use_typed(today).err(),
            Change::Activity(activity) => self.filter.activity = activity.map(str::to_owned),
            Change::List(list) => self.filter.list = list,
        }
        (self.filter.clone(), self.among.clone()) != before
    }

    fn use_typed(&mut self, today: Date) -> Result<(), Failure> {
        let [from, to] = self.days.read(today)?;
        wording::check_order(from, to)?;
        self.filter.from = from;
        self.filter.to = to;
        Ok(())
    }

    pub(super) fn panel(&self, is_class: bool, ui: &Ui<'_, Message>) -> Node {
        let filter = &self.filter;
        let group = |name: String, options: Vec<(String, bool, Change)>| {
            let options =
                options.into_iter().map(|(label, chosen, change)| (label, chosen, Message::Filter(change)));
            row([small(&name).bold().width(90.0).rigid().unread(), ui.choices(&name, options).fill()])
        };
        let span = |days: Option<i32>| {
            let label =
                days.map_or_else(|| t!("reports-all-dates"), |days| t!("reports-last-days", days = days));
            let from = days.map(|days| first_of_last(days, ui.today()));
            (label, filter.from == from && filter.to.is_none(), Change::LastDays(days))
        };
        let used = || Message::Filter(Change::UseTyped);
        let labels = [t!("reports-from"), t!("reports-to")];
        let edit = |edit| Message::Filter(Change::Day(edit));
        let typed = self.days.node(ui, labels, edit, |it| it.on_submit(used()).on_leave(used()));
        let activity = |name: Option<&'static str>| {
            let label = name.map_or_else(|| t!("reports-all-activities"), |name| t!(name));
            (label, filter.activity.as_deref() == name, Change::Activity(name))
        };
        let lists = self.lists.iter().map(|(list, name)| (name.clone(), Some(list.clone())));
        let lists = [(t!("reports-all-lists"), None)].into_iter().chain(lists);
        let lists = lists.map(|(name, list)| (name, list == filter.list, Change::List(list)));
        let activities = ui.features.activities().map(|activity| Some(activity.name));
        let days = [
            group(t!("reports-dates"), [None].into_iter().chain(RECENT_DAYS.map(Some)).map(span).collect()),
            row([Node::default().width(90.0), typed.fill()]),
        ];
        let sets = Among::all(&ui.records).into_iter();
        let sets = sets.map(|it| (it.name(&ui.records), it == self.among, Change::Among(it)));
        let sets = Some(Vec::from_iter(sets)).filter(|sets| is_class && sets.len() > 1);
        let kinds = [None, Some(true), Some(false)].map(|is_test| {
            let label = is_test.map_or_else(|| t!("reports-only.both"), wording::only);
            (label, is_test == filter.is_test, Change::IsTest(is_test))
        });
        section(t!("reports-filter"), sets.map(|sets| group(t!("work-who"), sets)))
            .extend(days)
            .extend(self.trouble.iter().map(problem))
            .push(group(t!("work-what"), kinds.into()))
            .push(group(t!("reports-activity"), [None].into_iter().chain(activities).map(activity).collect()))
            .push(group(t!("report-column-list"), lists.collect()))
    }
}

fn first_of_last(days: i32, today: Date) -> Date {
    today.saturating_sub((days - 1).days())
}

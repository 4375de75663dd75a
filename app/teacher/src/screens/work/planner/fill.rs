//! Fills in a run of weeks from lists that are picked in order.

use records::lists::Listed;
use records::plan::{self, Routine, Week};

use super::{Cx, Message};
use crate::prelude::*;
use crate::screens::work::routine::{self, RoutineEdit};

const LISTS_ON_A_PAGE: usize = 26;
const WEEKS_IN_A_TERM: usize = 12;
/// A list that is longer than this is no week's work, so it is cut unless the teacher says otherwise.
const LONGEST_WEEK: usize = 30;
const USUAL_PORTION: usize = 10;
const PORTIONS: [usize; 6] = [5, 6, 8, 10, 15, 20];

pub(super) struct Filling {
    who: Who,
    picker: ListPicker,
    lists: Vec<ListId>,
    first_week: Days<1>,
    /// The weeks that are to become holidays, or to cease to be.
    toggled: BTreeSet<Date>,
    routine: Routine,
    /// The teacher's choice of the most words in a week, once they have made one.
    portion: Option<Option<usize>>,
    problem: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(in crate::screens) enum Step {
    List(Picking),
    AddFollowing,
    Day(DayEdit),
    Holiday(Date),
    Routine(RoutineEdit),
    Portion(Option<usize>),
    Fill,
}

impl Filling {
    pub(super) fn new(who: Who, last: Option<&Self>, world: &World) -> Self {
        let coming = dates::on_or_after(world.today(), jiff::civil::Weekday::Monday);
        let is_free =
            |monday: &Date| Week { who: who.clone(), monday: *monday }.work(&world.records).is_empty();
        let shared =
            last.filter(|last| last.who != who).and_then(|last| last.first_monday(world.today()).ok());
        let first =
            shared.filter(is_free).or_else(|| plan::school_weeks(&world.records, coming).find(is_free));
        Self {
            picker: ListPicker::new(LISTS_ON_A_PAGE),
            lists: Vec::new(),
            first_week: Days::new([Lean::Ahead]).with([first]),
            toggled: BTreeSet::new(),
            routine: last.map(|last| last.routine.clone()).unwrap_or_default(),
            portion: None,
            problem: None,
            who,
        }
    }

    fn first_monday(&self, today: Date) -> Result<Date, Failure> {
        let [day] = self.first_week.read(today)?;
        day.map(dates::monday).ok_or_else(|| refusal!("plan-no-first-week"))
    }

    fn longest(&self, records: &Records) -> usize {
        lists::all(records).filter(|it| self.lists.contains(&it.id)).map(|it| it.words).max().unwrap_or(0)
    }

    fn portion(&self, records: &Records) -> Option<usize> {
        self.portion.unwrap_or((self.longest(records) > LONGEST_WEEK).then_some(USUAL_PORTION))
    }

    /// Each week with its list, or with none if it is a holiday.
    fn weeks(&self, world: &World) -> Result<Vec<(Date, Option<WordList>)>, Failure> {
        let portion = self.portion(&world.records);
        let planned =
            Vec::from_iter(self.lists.iter().flat_map(|id| plan::portions(&world.records, id, portion)));
        if planned.len() > plan::MOST_WEEKS {
            return Err(refusal!("plan-too-long", most = plan::MOST_WEEKS));
        }
        let mut planned = planned.into_iter().peekable();
        let week = |monday: Date| {
            planned.peek()?;
            let is_holiday = plan::is_holiday(&world.records, monday) != self.toggled.contains(&monday);
            Some((monday, planned.next_if(|_| !is_holiday)))
        };
        Ok(self.first_monday(world.today())?.series(1.week()).map_while(week).collect())
    }

    /// The rest of the last list's series, such as Week 2 to Week 12, or else those after it, to make up a term.
    fn following(&self, records: &Records) -> Vec<Listed> {
        let Some(last) = self.lists.last() else { return Vec::new() };
        let is_own = records.list(last).is_some();
        let is_alike = |list: &Listed| list.words > 0 && records.list(&list.id).is_some() == is_own;
        let shelf = Vec::from_iter(lists::all(records).filter(is_alike));
        let Some(place) = shelf.iter().position(|list| list.id == *last) else { return Vec::new() };
        let stem = |list: &Listed| {
            list.name.split_once(|it: char| it.is_ascii_digit()).map(|(stem, _)| stem.to_lowercase())
        };
        let after = shelf[place + 1..].iter().filter(|list| !self.lists.contains(&list.id)).cloned();
        match stem(&shelf[place]).filter(|_| is_own) {
            Some(series) => after.take_while(|list| stem(list).as_ref() == Some(&series)).collect(),
            None => {
                let weeks = |list: &Listed| list.words.div_ceil(self.portion(records).unwrap_or(usize::MAX));
                let mut planned: usize =
                    lists::all(records).filter(|it| self.lists.contains(&it.id)).map(|it| weeks(&it)).sum();
                let is_needed = |list: &Listed| {
                    planned += weeks(list);
                    planned - weeks(list) < WEEKS_IN_A_TERM
                };
                after.take_while(is_needed).collect()
            }
        }
    }

    pub(super) fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let picker = self.picker.node(ui, &self.lists, |it| Message::Fill(Step::List(it)));
        let (longest, portion) = (self.longest(&ui.records), self.portion(&ui.records));
        let sizes = PORTIONS.into_iter().filter(|size| longest > *size || portion == Some(*size)).map(Some);
        let portions = Vec::from_iter([None].into_iter().chain(sizes).map(|size| {
            let label = size.map_or_else(|| t!("plan-portions.whole"), |size| size.to_string());
            (label, portion == size, Message::Fill(Step::Portion(size)))
        }));
        let portions =
            (portions.len() > 1).then(|| labelled(t!("plan-portions"), |name| ui.choices(name, portions)));
        let edit_day = |edit| Message::Fill(Step::Day(edit));
        let first = self.first_week.node(ui, [t!("plan-first-week")], edit_day, |field| field);
        let how =
            card([first]).extend(routine::controls(ui, &self.routine, |it| Message::Fill(Step::Routine(it))));
        let what = section(t!("plan-pick"), [picker]);
        let sides = [(what, 1.1), (how.extend(portions), 1.25), (self.preview(ui), 1.15)];
        let following = self.following(&ui.records);
        let more = following.last().map(|last| {
            let label = t!("plan-following", count = following.len(), last = &last.name);
            let button = ui.button(icons::LuListPlus, label, Message::Fill(Step::AddFollowing));
            button.tone(Tone::Sun).min_width(0.0)
        });
        let fill = ui.main_button(icons::LuCheck, t!("plan-fill"), Message::Fill(Step::Fill));
        let summary = match (&self.problem, self.weeks(ui).as_deref()) {
            (Some(cause), _) => problem(cause),
            (_, Ok(weeks @ [(first, _), ..])) => {
                let count = weeks.iter().filter(|(_, list)| list.is_some()).count();
                let words = t!("plan-summary", count = count, from = dates::briefly(*first));
                text(words).right_aligned().role(Role::Status)
            }
            _ => space(),
        };
        let panes = sides.map(|(side, share)| column([scroll(side)]).share(share).min_width(0.0));
        let footer = row(more).extend([summary.fill(), fill.rigid()]).rigid();
        let body = column([row(panes).align_stretch().gap(36.0).fill_height(), footer]).gap(18.0);
        let name = t!("plan-for", who = self.who.name(&ui.records));
        ui.tool_page(name, t!("plan-fill.help"), [], body)
    }

    fn preview(&self, ui: &Ui<'_, Message>) -> Node {
        let line = |(monday, list): (Date, Option<WordList>)| {
            let day = dates::briefly(monday);
            let holiday =
                super::holiday_toggle(ui, monday, list.is_none(), Message::Fill(Step::Holiday(monday)));
            let is_taken = !Week { who: self.who.clone(), monday }.work(&ui.records).is_empty();
            let counted = |list: WordList| t!("list-counted", list = list.name, count = list.words.len());
            let words = match list {
                Some(list) if is_taken => t!("plan-replaces", list = counted(list)),
                list => list.map_or_else(|| t!("plan-holiday"), counted),
            };
            vec![caption(day), text(words).text_size(18.0).min_width(0.0), holiday]
        };
        match self.weeks(ui) {
            Err(cause) => advice(cause.to_string()),
            Ok(weeks) if weeks.is_empty() => advice(t!("plan-pick.first")),
            Ok(weeks) => {
                let columns =
                    columns!["plan-week" => 1.1, "report-column-list" => 2.4, "plan-holiday" => 1.0];
                card([table(t!("planner"), &columns, weeks.into_iter().map(line))]).pad(8.0)
            }
        }
    }

    /// Gives the first week and the changes, once the plan is to be filled in.
    pub(super) fn update(&mut self, step: Step, cx: &mut Cx<'_>) -> Option<(Date, Vec<Change>)> {
        self.problem = None;
        match step {
            Step::List(picking) => match self.picker.update(picking, cx.records()) {
                Some(list) if self.lists.contains(&list) => self.lists.retain(|other| *other != list),
                list => self.lists.extend(list),
            },
            Step::AddFollowing => {
                self.lists.extend(self.following(cx.records()).into_iter().map(|list| list.id))
            }
            Step::Day(edit) => self.first_week.update(edit, cx),
            Step::Holiday(monday) => self.toggled = &self.toggled ^ &BTreeSet::from([monday]),
            Step::Routine(edit) => self.routine = routine::edited(self.routine.clone(), edit),
            Step::Portion(portion) => self.portion = Some(portion),
            Step::Fill => match self.weeks(cx.world()) {
                Ok(weeks) if weeks.is_empty() => self.problem = Some(refusal!("plan-pick.first")),
                Ok(weeks) => {
                    let count = weeks.iter().filter(|(_, list)| list.is_some()).count();
                    cx.notify(t!("plan-filled", count = count));
                    return Some((weeks[0].0, self.changes(weeks, cx.world())));
                }
                Err(cause) => self.problem = Some(cause),
            },
        }
        None
    }

    fn changes(&self, weeks: Vec<(Date, Option<WordList>)>, world: &World) -> Vec<Change> {
        let (mut records, mut all) = (world.records.clone(), Vec::new());
        for (monday, list) in weeks {
            let week = Week { who: self.who.clone(), monday };
            let mut make = |changes: &dyn Fn(&Records) -> Vec<Change>| {
                let changes = changes(&records);
                changes.iter().for_each(|change| records.apply(change));
                all.extend(changes);
            };
            match &list {
                Some(list) => {
                    make(&|records| plan::saving_new(records, std::slice::from_ref(list)));
                    let ids = std::slice::from_ref(&list.id);
                    make(&|records| week.filling(records, ids, &self.routine, world.timestamp()));
                }
                None => make(&|records| week.emptying(records)),
            }
            if self.toggled.contains(&monday) {
                make(&|records| plan::holiday(records, monday, list.is_none()));
            }
        }
        all
    }
}

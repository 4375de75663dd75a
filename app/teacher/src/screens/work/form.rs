//! Sets a list, a test or an activity for some children, for some days.

use records::assignments::Work;
use records::plan::Routine;

use super::routine::{self, RoutineEdit};
use crate::prelude::*;
use crate::screens::children_picker::tick_list;

const LISTS_ON_A_PAGE: usize = 8;

pub(crate) struct SetWork {
    work: Option<Work>,
    who: Vec<Who>,
    picker: ListPicker,
    days: Days<2>,
    routine: Routine,
    problem: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    List(Picking),
    Activity(&'static str),
    Who(Who),
    /// This week is 0, and next week 1.
    Week(Option<i64>),
    Day(DayEdit),
    Routine(RoutineEdit),
    Save,
    SaveAsTest,
}

impl SetWork {
    pub(crate) fn for_children(who: Vec<Who>) -> Self {
        let (picker, days) = (ListPicker::new(LISTS_ON_A_PAGE), Days::new([Lean::Ahead; 2]));
        Self { work: None, who, picker, days, routine: Routine::default(), problem: None }
    }

    pub(crate) fn of_list(list: ListId, records: &Records) -> Self {
        let picker = ListPicker::new(LISTS_ON_A_PAGE).showing(Some(&list), records);
        Self { work: Some(Work::List(list)), picker, ..Self::for_children(vec![Who::Everyone]) }
    }

    fn assignments(&self, world: &World, is_test: bool) -> Result<Vec<Assignment>, Failure> {
        let work = self.work.clone().ok_or_else(|| refusal!("choose-work-first"))?;
        let (today, now) = (world.today(), world.timestamp());
        let [from, until] = self.days.read(today)?;
        let first = from.unwrap_or(today).max(today);
        if self.who.is_empty() {
            return Err(refusal!("choose-who-first"));
        }
        if until.is_some_and(|until| until < first) {
            return Err(refusal!("ends-too-soon"));
        }
        let assign = |who: &Who| {
            let test = |list: &ListId, day| Assignment::test(who.clone(), list.clone(), day, now);
            let test_day = self.routine.test_day.map(|day| dates::on_or_after(first, day));
            let mode = work.list().and(self.routine.mode.clone());
            let plain = Assignment::new(who.clone(), work.clone(), now).newest_in(&world.records);
            let practice = Assignment { from, until, mode, ..plain };
            match (work.list(), test_day) {
                (Some(list), day) if is_test => vec![test(list, day.unwrap_or(first))],
                (Some(list), Some(day)) => vec![practice, test(list, day)],
                _ => vec![practice],
            }
        };
        Ok(self.who.iter().flat_map(assign).collect())
    }

    fn save(&self, is_test: bool, cx: &mut Context<'_, Message>) -> Result<(), Failure> {
        let assignments = self.assignments(cx.world(), is_test)?;
        cx.save(assignments.iter().map(Assignment::saving));
        cx.nav().close();
        let test = assignments.iter().find(|it| it.work.is_test()).map(|it| dates::in_full(it.begins()));
        cx.notify(test.map_or_else(|| t!("work-was-set"), |day| t!("test-was-set", day = day)));
        Ok(())
    }

    fn list(&self) -> Option<&ListId> {
        self.work.as_ref()?.list()
    }

    fn what(&self, ui: &Ui<'_, Message>) -> Node {
        let activities =
            ui.features.activities().filter(|activity| activity.list_mode.is_none()).map(|activity| {
                let is_chosen = self.work == Some(Work::Activity(activity.name.to_owned()));
                (t!(activity.name), is_chosen, Message::Activity(activity.name))
            });
        let lists = self.picker.node(ui, Vec::from_iter(self.list().cloned()).as_slice(), Message::List);
        let activities = labelled(t!("or-an-activity"), |name| ui.choices(name, activities));
        let routine = self.list().map(|_| routine::controls(ui, &self.routine, Message::Routine));
        section(t!("work-what"), [lists, activities]).extend(routine.into_iter().flatten())
    }

    fn who(&self, ui: &Ui<'_, Message>) -> Node {
        let students = register::present(&ui.records).map(|student| Who::Student(student.id));
        let options = Who::everyone_and_sets(&ui.records).into_iter().chain(students);
        let ticks =
            options.map(|who| ui.tick(who.name(&ui.records), self.who.contains(&who), Message::Who(who)));
        section(t!("work-who"), [tick_list(ui, ticks)])
    }

    fn when(&self, ui: &Ui<'_, Message>) -> Node {
        let spans = [(t!("until-removed"), None), (t!("this-week"), Some(0)), (t!("next-week"), Some(1))];
        let spans = spans.map(|(label, week)| {
            (label, self.days.read(ui.today()).ok() == Some(days_of(ui, week)), Message::Week(week))
        });
        let labels = [t!("first-day"), t!("last-day")];
        let fields = self.days.node(ui, labels, Message::Day, |it| it.on_submit(Message::Save));
        section(t!("work-when"), [ui.choices(t!("work-when"), spans), fields])
    }
}

fn days_of(world: &World, week: Option<i64>) -> [Option<Date>; 2] {
    week.map(|ahead| dates::week(world.today(), ahead)).unzip().into()
}

impl Screen for SetWork {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let who: Vec<String> = self.who.iter().map(|who| who.name(&ui.records)).collect();
        let summary = match (&self.problem, &self.work) {
            (Some(cause), _) => problem(cause),
            (None, Some(work)) if !who.is_empty() => {
                text(t!("work-summary", what = work.name(&ui.records), who = who.join(", ")))
                    .role(Role::Status)
            }
            (None, _) => text(t!("choose-work-and-who")).muted(),
        };
        let save = ui.main_button(icons::LuCheck, t!("assign"), Message::Save).key("assign").rigid();
        let save = save.when(self.work.is_some(), Node::autofocus);
        let test = |_| ui.button(icons::LuClipboardCheck, t!("assign-test"), Message::SaveAsTest).rigid();
        let when_and_who = column([self.when(ui), self.who(ui)]).gap(18.0);
        let sides = side_by_side([(self.what(ui), 1.0), (when_and_who, 1.0)]);
        let footer = row([summary.fill()]).extend(self.list().map(test)).push(save).rigid();
        let body = column([scroll(sides), footer]).gap(18.0);
        ui.tool_page(t!("set-new-work"), t!("set-new-work.help"), [], body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        match message {
            Message::List(picking) => {
                if matches!(picking, Picking::TakeFirst) {
                    cx.focus("assign");
                }
                self.work = self.picker.update(picking, cx.records()).map(Work::List).or(self.work.take());
            }
            Message::Activity(name) => self.work = Some(Work::Activity(name.to_owned())),
            Message::Who(who) if self.who.contains(&who) => self.who.retain(|other| *other != who),
            Message::Who(who) => {
                self.who.retain(|other| *other != Who::Everyone && who != Who::Everyone);
                self.who.push(who);
            }
            Message::Week(week) => self.days.set(days_of(cx.world(), week)),
            Message::Day(edit) => self.days.update(edit, cx),
            Message::Routine(edit) => self.routine = routine::edited(self.routine.clone(), edit),
            Message::Save => self.problem = self.save(false, cx).err(),
            Message::SaveAsTest => self.problem = self.save(true, cx).err(),
        }
    }
}

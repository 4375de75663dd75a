//! Today's work and tests, and how far each child has got.

use records::plan;
use records::testing::{self, Test};

use super::reports;
use crate::prelude::*;
use crate::report::{self, ChildToday, wording};

const CHILDREN_ON_A_PAGE: usize = 40;

#[derive(Default)]
pub(super) struct Today {
    children: Option<Result<Vec<ChildToday>, Failure>>,
    undo_stack: UndoStack,
    page: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Read(Result<Vec<ChildToday>, Failure>),
    Refresh,
    /// Of the list in the assignment with this key.
    TestToday(String),
    Stand(Uuid, Test),
    Report(Uuid),
    Page(usize),
    Undo,
}

fn work(ui: &Ui<'_, Message>) -> Node {
    let (today, mut all) = (ui.today(), assignments::all(&ui.records));
    all.sort_by_key(|it| (it.who.clone(), it.work.is_test()));
    let has_children = |it: &Assignment| it.who.members(&ui.records).next().is_some();
    let current = Vec::from_iter(all.iter().filter(|it| it.is_on(today) && has_children(it)));
    let is_told = |it: &Assignment| {
        it.work.is_test() && current.iter().any(|work| !work.work.is_test() && work.is_tested_by(it))
    };
    let line = |it: &&Assignment| {
        let (who, what) = (it.who.name(&ui.records), it.work.name(&ui.records));
        let tests = all.iter().filter(|test| it.is_tested_by(test) && !test.has_ended(today));
        let day = tests.map(Assignment::begins).min();
        let state = day.map(|day| match day == today {
            true => badge(t!("test-today"), Tone::Sun),
            false => badge(t!("plan-test-on", day = day.strftime("%a %-d %b").to_string()), Tone::Card),
        });
        let start = (it.work.list().is_some() && day != Some(today)).then(|| {
            let button =
                ui.button(icons::LuClipboardCheck, t!("test-now"), Message::TestToday(it.stored_as.clone()));
            button.named(t!("test-now.of", who = &who, what = &what))
        });
        let list = it.work.list().and_then(|id| lists::get(&ui.records, id, lists::variety(&ui.records)));
        let counted =
            list.map_or(what.clone(), |it| t!("list-counted", list = &what, count = it.words.len()));
        vec![text(who).bold(), text(counted), state.unwrap_or_default(), start.unwrap_or_default()]
    };
    let rows = Vec::from_iter(current.iter().filter(|it| !is_told(it)).map(line));
    let columns = columns!["work-who" => 3.0, "work-what" => 4.0, "test" => 3.0, "today.start" => 2.2];
    let listing = match rows[..] {
        [] if plan::is_holiday(&ui.records, today) => text(t!("today.holiday")).muted(),
        [] => text(t!("today.no-work")).muted(),
        _ => table(t!("work"), &columns, rows),
    };
    section(t!("work"), [listing])
}

fn child_row(ui: &Ui<'_, Message>, child: &ChildToday) -> Option<Vec<Node>> {
    let (student, name) = (ui.records.student(child.id)?, ui.name_of(child.id));
    let face = row([emoji(&student.picture, 30.0), caption(&name).min_width(0.0)]).gap(8.0);
    let done = child.day.as_ref().map(|day| {
        let words = day.by_mode.values().copied().sum::<lessons::reading::Score>().words;
        text(t!("today.done", time = wording::duration(day.time.seconds), right = words.count, of = words.of))
    });
    let done = done.unwrap_or_else(|| text(t!("today.not-yet")).muted()).text_size(18.0);
    let mark = child.test.as_ref().map(|mark| match mark.is_open {
        true if mark.is_finished() => badge(t!("mark-reopened"), Tone::Sun),
        true => badge(mark.in_words(), Tone::Sun),
        false if mark.is_low() => badge(mark.in_words(), Tone::Berry),
        false => badge(mark.in_words(), if mark.is_finished() { Tone::Leaf } else { Tone::Card }),
    });
    let toggle = child.test.as_ref().map(|mark| {
        let (icon, label) = reports::test_action(&mark.toggled());
        ui.button_about(icon, label, &name, Message::Stand(child.id, mark.toggled())).key(("test", child.id))
    });
    let label = format!("{}: {name}", t!("reports-one"));
    let report = ui.target(label, Message::Report(child.id), face.pad_xy(10.0, 2.0)).fill_width();
    let group = text(&student.group).text_size(18.0).min_width(0.0);
    Some(vec![report, group, done, mark.unwrap_or_default(), toggle.unwrap_or_default()])
}

/// A test that was planned for later in the week is brought forward.
fn testing_today(world: &World, key: &str) -> Vec<Change> {
    let (all, today) = (assignments::all(&world.records), world.today());
    let Some(work) = all.iter().find(|it| it.stored_as == key) else { return Vec::new() };
    let Some(list) = work.work.list() else { return Vec::new() };
    let is_planned = |test: &&Assignment| {
        work.is_tested_by(test) && (today..=dates::week(today, 0).1).contains(&test.begins())
    };
    let test = Assignment::test(work.who.clone(), list.clone(), today, world.timestamp());
    let withdrawn = all.iter().filter(is_planned).flat_map(|it| testing::withdrawing(&world.records, it));
    withdrawn.chain([test.saving()]).collect()
}

impl Screen for Today {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let children = match &self.children {
            None => text(t!("reports-working")).muted(),
            Some(Err(cause)) => problem(cause),
            Some(Ok(children)) if children.is_empty() => empty_state(t!("no-students-yet")),
            Some(Ok(children)) => {
                let (shown, pager) = ui.paged(children, self.page, CHILDREN_ON_A_PAGE, Message::Page);
                let columns = columns![
                    "report-column-child" => 3.2, "group" => 1.8, "today.so-far" => 3.6, "test" => 3.4, "today.change" => 1.9,
                ];
                let played = children.iter().filter(|child| child.day.is_some()).count();
                let rows = shown.iter().filter_map(|child| child_row(ui, child));
                let name = t!("today.played", count = played, of = children.len());
                section(name, [table(t!("students"), &columns, rows)]).extend(pager)
            }
        };
        let tools = [
            ui.button(icons::LuRefreshCw, t!("today.refresh"), Message::Refresh),
            self.undo_stack.button(ui, Message::Undo),
        ];
        let body = scroll(column([work(ui), children]).gap(18.0));
        ui.page_with(t!("today"), t!("today.help"), title(dates::in_full(ui.today())), tools, body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Read(children) => return self.children = Some(children),
            Message::Report(student) => return cx.nav().open(reports::on_child(student)),
            Message::Page(page) => return self.page = page,
            Message::Refresh => cx.computer().share(),
            Message::TestToday(key) => {
                self.undo_stack.save(testing_today(cx.world(), &key), cx);
                UndoStack::focus(cx);
                cx.notify(t!("test-was-set", day = dates::in_full(cx.world().today())));
            }
            Message::Stand(student, test) => self.undo_stack.save(vec![test.saving(student)], cx),
            Message::Undo => self.undo_stack.undo(cx),
        }
        self.shown(cx);
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        let (today, zone) = (cx.world().today(), cx.world().clock.zone.clone());
        cx.desk().with_store(move |store| {
            Message::Read(report::read_today(store, today, zone).map_err(Failure::from))
        });
    }
}

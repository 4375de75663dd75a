//! The order of the class's units, and the teacher's ways to change it.

use import::{Hints, Purpose};
use lessons::path::{Course, Unit};
use records::path;

use super::placing::{numbered, unit_button};
use crate::jobs::scheme::{self, Scheme};
use crate::jobs::{arrivals, importing};
use crate::prelude::*;

const LINES_ON_A_PAGE: usize = 40;

#[derive(Default)]
pub(super) struct Ordering {
    undo_stack: UndoStack,
    /// It goes before the next unit that is picked.
    moving: Option<&'static Unit>,
    /// A file that has been read, and is not yet followed.
    scheme: Option<Scheme>,
    page: usize,
    /// The line of it that is being given a unit.
    adding_to: Option<usize>,
    notes: Vec<String>,
    problem: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Pick(&'static Unit),
    ChooseFile,
    File(PathBuf),
    Read(Result<Scheme, Failure>),
    Page(usize),
    AddTo(usize),
    /// A line of the scheme gains or loses a unit.
    Toggle(usize, &'static Unit),
    Follow,
    Reset,
    Undo,
}

type Cx<'a> = Context<'a, Message>;

impl Ordering {
    fn order(&self, ui: &Ui<'_, Message>) -> Scene {
        let course = path::course(&ui.records);
        let unit = |unit: &'static Unit| {
            let is_moving = self.moving == Some(unit);
            let button = unit_button(ui, unit, t!("path-year", year = unit.year()), Message::Pick(unit));
            button.tone(if is_moving { Tone::Sun } else { Tone::Card }).enabled(!unit.is_mix())
        };
        let how =
            self.moving.map_or_else(|| t!("course.how"), |unit| t!("course.moving", unit = numbered(unit)));
        let top = row([
            text(how).bold().role(Role::Status).fill_width(),
            ui.button(icons::LuRotateCcw, t!("course.reset"), Message::Reset)
                .enabled(!course.is_usual())
                .rigid(),
        ]);
        let units = scroll(grid(4, course.units().map(unit)).gap(8.0).named(t!("course")));
        let tools = [
            self.undo_stack.button(ui, Message::Undo),
            ui.main_button(icons::LuImport, t!("course.import"), Message::ChooseFile),
        ];
        ui.tool_page(
            t!("course"),
            t!("course.help"),
            tools,
            column([top.rigid()]).extend(self.remarks()).push(units),
        )
    }

    fn preview(&self, ui: &Ui<'_, Message>, scheme: &Scheme) -> Scene {
        let lines = Vec::from_iter(scheme.lines.iter().enumerate());
        let (shown, pager) = ui.paged(&lines, self.page, LINES_ON_A_PAGE, Message::Page);
        let line = |&(at, line): &(usize, &scheme::Line)| {
            let words = arrivals::shortened(&line.text);
            let unit = |&unit: &&'static Unit| {
                let button = ui.button(icons::LuX, numbered(unit), Message::Toggle(at, unit));
                button.named(t!("course.drop", unit = numbered(unit))).key((at, unit.id))
            };
            let add = ui
                .icon_button(icons::LuPlus, t!("course.add", line = &words), Message::AddTo(at))
                .key(("add", at));
            let none = line.units.is_empty().then(|| text(t!("course-no-unit")).muted());
            vec![
                text(words).min_width(0.0),
                row(line.units.iter().map(unit)).extend(none).push(add).wrap().gap(6.0).min_width(0.0),
            ]
        };
        let lines = table(
            t!("course.import"),
            &columns!["course.yours" => 1.0, "report-column-unit" => 1.0],
            shown.iter().map(line),
        );
        let found = t!("course.found", lines = scheme.lines.len(), unmatched = scheme.unmatched().count());
        let body = column([text(found).bold().role(Role::Status)])
            .extend(self.remarks())
            .push(card([lines]).extend(pager));
        let follow = ui.main_button(icons::LuCheck, t!("course.follow"), Message::Follow);
        ui.tool_page(t!("course.import"), t!("course.help"), [follow], scroll(body)).step("preview")
    }

    fn adding(ui: &Ui<'_, Message>, at: usize, line: &scheme::Line) -> Scene {
        let units = lessons::path::teaching_units().filter(|unit| !line.units.contains(unit));
        let units = units.map(|unit| {
            unit_button(ui, unit, t!("path-year", year = unit.year()), Message::Toggle(at, unit))
        });
        let body = column([
            text(t!("course.add", line = arrivals::shortened(&line.text))).bold(),
            grid(4, units).gap(8.0),
        ]);
        ui.page(t!("course.import"), t!("course.help"), body).step("adding")
    }

    fn remarks(&self) -> impl Iterator<Item = Node> {
        let notes = (!self.notes.is_empty()).then(|| advice(self.notes.join("\n")));
        self.problem.iter().map(problem).chain(notes).map(Node::rigid)
    }

    fn follow(&mut self, course: &Course, cx: &mut Cx<'_>) {
        let is_new = !course.units().eq(path::course(cx.records()).units());
        self.undo_stack.save(Vec::from_iter(is_new.then(|| path::following(course))), cx);
        cx.notify(t!(if is_new { "course.changed" } else { "course.unchanged" }));
    }

    fn toggle(&mut self, line: usize, unit: &'static Unit, cx: &mut Cx<'_>) {
        let Some(scheme) = &mut self.scheme else { return };
        scheme.toggle(line, unit, scheme::new_id(cx.world().timestamp()));
        self.notes = scheme::notes(&scheme.arranged);
        self.adding_to = None;
        cx.focus(("add", line));
    }

    fn move_before(&mut self, unit: &'static Unit, before: &Unit, cx: &mut Cx<'_>) {
        let (id, variety) = (scheme::new_id(cx.world().timestamp()), lists::variety(cx.records()));
        let moved = path::course(cx.records()).moving(id, unit, before, variety);
        self.notes = scheme::notes(&moved);
        self.follow(&moved.course, cx);
    }
}

fn read(file: PathBuf, cx: &mut Cx<'_>) {
    let (records, today, id) =
        (cx.records().clone(), cx.world().today(), scheme::new_id(cx.world().timestamp()));
    let read = move || {
        let source = importing::open(
            &files::read(&file)?,
            &files::name_of(&file),
            Purpose::Plan,
            Hints::default(),
            &records,
            today,
        )?;
        Scheme::read(&source, id, lists::variety(&records))
    };
    cx.desk().work(move || Message::Read(read()));
}

impl Screen for Ordering {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        match (&self.scheme, self.adding_to) {
            (Some(scheme), Some(at)) => Self::adding(ui, at, &scheme.lines[at]),
            (Some(scheme), None) => self.preview(ui, scheme),
            (None, _) => self.order(ui),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Cx<'_>) {
        self.problem = None;
        if self.scheme.is_none() {
            self.notes.clear();
        }
        match (message, self.moving.take()) {
            (Message::Pick(unit), None) => self.moving = Some(unit),
            (Message::Pick(before), Some(unit)) if before != unit => self.move_before(unit, before, cx),
            (Message::Pick(_), Some(_)) => {}
            (Message::ChooseFile, _) => {
                cx.desk().choose_file(crate::screens::file_to_import(), Message::File)
            }
            (Message::File(file), _) => read(file, cx),
            (Message::Read(Ok(scheme)), _) => {
                self.notes = scheme::notes(&scheme.arranged);
                self.scheme = Some(scheme);
                self.page = 0;
                self.adding_to = None;
            }
            (Message::Read(Err(cause)), _) => self.problem = Some(cause),
            (Message::AddTo(line), _) => self.adding_to = Some(line),
            (Message::Toggle(line, unit), _) => self.toggle(line, unit, cx),
            (Message::Page(page), _) => self.page = page,
            (Message::Follow, _) => {
                self.notes.clear();
                self.scheme.take().into_iter().for_each(|scheme| self.follow(&scheme.arranged.course, cx));
            }
            (Message::Reset, _) => self.follow(&Course::default(), cx),
            (Message::Undo, _) => self.undo_stack.undo(cx),
        }
    }

    fn back(&mut self, cx: &mut Cx<'_>) {
        if let Some(line) = self.adding_to.take() {
            return cx.focus(("add", line));
        }
        self.notes.clear();
        if self.scheme.take().is_none() && self.moving.take().is_none() {
            cx.nav().close();
        }
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Cx<'_>) -> bool {
        self.update(Message::File(path), cx);
        true
    }
}

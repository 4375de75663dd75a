//! The end of the year: moving up, and the children who have left.

use std::collections::BTreeMap;

use records::{students, testing};

use super::student_page::StudentPage;
use crate::prelude::*;

#[derive(Default)]
pub(super) struct Year {
    /// Where the teacher has typed a name other than the one proposed.
    names: BTreeMap<Who, String>,
    leaving: BTreeSet<Who>,
    /// So that a second press cannot move everybody up twice.
    has_moved_up: bool,
    problem: Option<Failure>,
    undo_stack: UndoStack,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Name(Who, String),
    Leaves(Who),
    MoveUp,
    Open(Uuid),
    BringBack(Uuid),
    Undo,
}

impl Year {
    /// Ability groups are often numbered too, so they keep their names where there are classes.
    fn next_name(&self, set: &Who, records: &Records) -> String {
        let (name, is_a_year) =
            (set.short_name(records), matches!(set, Who::Class(_)) || register::classes(records).is_empty());
        let is_numbered_group = name.to_lowercase().contains(&t!("group").to_lowercase());
        let proposed =
            || if is_a_year && !is_numbered_group { register::a_year_on(&name) } else { name.clone() };
        self.names.get(set).cloned().unwrap_or_else(proposed)
    }

    fn moving_up(&self, world: &World) -> Result<Vec<Change>, Failure> {
        let today = world.today();
        let leavers = self.leaving.iter().flat_map(|set| set.members(&world.records));
        let mut changes = Vec::from_iter(leavers.map(|student| register::leaving(student.id, Some(today))));
        let endless =
            assignments::all(&world.records).into_iter().filter(|it| it.until.is_none() && it.is_on(today));
        let ended =
            |it: Assignment| [it.removal(), Assignment { until: today.yesterday().ok(), ..it }.saving()];
        changes.extend(endless.flat_map(ended));
        for child in world.records.students() {
            changes
                .extend(testing::open(&world.records, child, today).map(|it| it.closed().saving(child.id)));
        }
        changes.push(kinds::moved_up::at().put(&today));
        let records = world.records.after(&changes);
        let mut pairs = Vec::new();
        for set in Who::sets(&world.records) {
            // A class that has left takes its work and settings out of the way of the one that takes its name.
            let name = match self.leaving.contains(&set) {
                true => t!("year.left", name = set.short_name(&records), year = today.year().to_string()),
                false => self.next_name(&set, &world.records),
            };
            match students::tidy_set(&records, &set.renamed(name))? {
                new if new.short_name(&records).is_empty() => return Err(refusal!("group-is-empty")),
                new => pairs.push((set, new)),
            }
        }
        Ok([changes, register::renaming(&records, &pairs, today)].concat())
    }

    fn move_up(&self, ui: &Ui<'_, Message>) -> Node {
        let line = |set: Who| {
            let (name, leaves, for_field) = (set.name(&ui.records), self.leaving.contains(&set), set.clone());
            let rename = move |typed| Message::Name(for_field.clone(), typed);
            let field =
                Field::new(t!("year.becomes", name = &name), &self.next_name(&set, &ui.records), rename);
            let next = if leaves { text(t!("year.archived")).muted() } else { ui.field(field.bare()).fill() };
            let count = text(set.members(&ui.records).count().to_string());
            let tick = ui.tick(t!("year.leaves"), leaves, Message::Leaves(set));
            let tick = tick.named(t!("year.leaves-named", name = &name));
            vec![text(name).bold(), count, next, tick]
        };
        let rows = Vec::from_iter(Who::sets(&ui.records).into_iter().map(line));
        let columns = columns!["work-now" => 3.0, "report-column-children" => 1.4, "year.next" => 4.0, "year.leaves" => 2.0];
        let table = (!rows.is_empty()).then(|| table(t!("year.move-up"), &columns, rows));
        let go = ui.main_button(icons::LuGraduationCap, t!("year.move-up"), Message::MoveUp);
        let last = kinds::moved_up::at()
            .get(&ui.records)
            .map(|day| text(t!("year.last", day = dates::write(day))).bold());
        match self.has_moved_up {
            true => {
                section(t!("year.move-up"), [banner(icons::LuCircleCheck, &t!("year.moved"), Tone::Leaf)])
            }
            false => section(t!("year.move-up"), [small(t!("year.about"))])
                .extend(last)
                .extend(table)
                .extend(self.problem.as_ref().map(problem))
                .push(row([go])),
        }
    }
}

fn leavers(ui: &Ui<'_, Message>) -> Node {
    let line = |student: &Student| {
        let (name, day) =
            (ui.name_of(student.id), register::left_on(&ui.records, student.id).map(dates::write));

        vec![
            text(&name).bold(),
            text(day.unwrap_or_default()),
            ui.button_about(icons::LuUser, t!("open"), &name, Message::Open(student.id)),
            ui.button_about(
                icons::LuArchiveRestore,
                t!("year.bring-back"),
                &name,
                Message::BringBack(student.id),
            ),
        ]
    };
    let rows = Vec::from_iter(register::leavers(&ui.records).map(line));
    let columns =
        columns!["name" => 4.0, "year.left-on" => 2.4, "year.records" => 2.0, "year.sign-in" => 2.0];
    section(t!("leavers"), [small(t!("leavers.about"))])
        .extend((!rows.is_empty()).then(|| table(t!("leavers"), &columns, rows)))
}

impl Screen for Year {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let body = scroll(column([self.move_up(ui), leavers(ui)]).gap(18.0));
        ui.tool_page(t!("year"), t!("year.about"), [self.undo_stack.button(ui, Message::Undo)], body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        match message {
            Message::Name(set, name) => drop(self.names.insert(set, name)),
            Message::Leaves(set) => self.leaving = &self.leaving ^ &BTreeSet::from([set]),
            Message::MoveUp => match self.moving_up(cx.world()) {
                Ok(changes) => {
                    self.undo_stack.save(changes, cx);
                    self.has_moved_up = true;
                    UndoStack::focus(cx);
                }
                Err(cause) => self.problem = Some(cause),
            },
            Message::Open(student) => cx.nav().open(StudentPage::new(student).boxed()),
            Message::BringBack(student) => {
                let back = vec![register::leaving(student, None)];
                self.undo_stack.save(records::joining::dated(cx.records(), back, cx.world().today()), cx);
            }
            Message::Undo => {
                self.undo_stack.undo(cx);
                self.has_moved_up &= !self.undo_stack.is_empty();
            }
        }
    }
}

//! Sorts the children into groups and classes, and renames and merges those.

use records::{joining, students};

use crate::prelude::*;

#[derive(Default)]
pub(super) struct Groups {
    /// It exists only once somebody is in it.
    chosen: Option<Who>,
    new_name: String,
    renamed: String,
    problem: Option<Failure>,
    undo_stack: UndoStack,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    NewName(String),
    AddGroup,
    AddClass,
    Choose(Who),
    Toggle(Uuid),
    Renamed(String),
    Rename,
    Merge(Who),
    Undo,
}

impl Groups {
    fn current(&self, world: &World) -> Option<Who> {
        self.chosen.clone().or_else(|| Who::sets(&world.records).into_iter().next())
    }

    fn members(&self, ui: &Ui<'_, Message>, shown: &Who) -> Node {
        let ticks = register::present(&ui.records).map(|student| {
            let (name, is_in) = (ui.name_of(student.id), shown.includes(&ui.records, student));
            let theirs = match shown {
                Who::Class(_) => register::class_of(&ui.records, student.id),
                _ => &student.group,
            };
            let is_elsewhere = !is_in && !theirs.is_empty();
            let label = if is_elsewhere { t!("name-in-group", name = name, group = theirs) } else { name };
            ui.tick(label, is_in, Message::Toggle(student.id))
        });
        section(
            shown.name(&ui.records),
            [small(t!("tick-members")), super::children_picker::tick_list(ui, ticks)],
        )
    }

    fn renaming(&self, ui: &Ui<'_, Message>, shown: &Who) -> Node {
        let field = Field::new(t!("rename.to"), &self.renamed, Message::Renamed).on_submit(Message::Rename);
        let alike = |other: &Who| other != shown && shown.renamed(other.short_name(&ui.records)) == *other;
        let merges = Who::sets(&ui.records).into_iter().filter(alike).map(|other| {
            let label = t!("rename.merge", into = other.short_name(&ui.records));
            ui.button(icons::LuMerge, label, Message::Merge(other))
        });
        let rename = ui.button(icons::LuPencil, t!("rename"), Message::Rename);
        let controls = row([ui.field(field).width(300.0), rename]).extend(merges).wrap().align_end();
        card([controls, small(t!("rename.about"))])
    }

    fn named(&mut self, set: &Who, records: &Records) -> Option<Who> {
        let named = match students::tidy_set(records, set) {
            Ok(set) if set.set_name() == Some("") => Err(refusal!("group-is-empty")),
            tidied => tidied.map_err(Failure::from),
        };
        named.map_err(|cause| self.problem = Some(cause)).ok()
    }

    fn rename(&mut self, new: Who, cx: &mut Context<'_, Message>) {
        let Some(old) = self.current(cx.world()) else { return };
        let is_merge = old != new && Who::sets(cx.records()).contains(&new);
        let (from, to) = (old.name(cx.records()), new.name(cx.records()));
        let renaming = register::renaming(cx.records(), &[(old, new.clone())], cx.world().today());
        self.undo_stack.save(renaming, cx);
        self.chosen = Some(new);
        self.renamed = String::new();
        cx.notify(t!(if is_merge { "rename.merged" } else { "rename.done" }, from = from, to = to));
    }
}

impl Screen for Groups {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let name = Field::new(t!("new-group"), &self.new_name, Message::NewName)
            .on_submit(Message::AddGroup)
            .autofocus();
        let adding = row([
            ui.field(name).fill(),
            ui.button(icons::LuPlus, t!("add-group"), Message::AddGroup),
            ui.button(icons::LuPlus, t!("add-class"), Message::AddClass),
        ]);
        let mut body =
            column([card([adding.align_end()]).extend(self.problem.as_ref().map(problem))]).gap(18.0);
        if let Some(shown) = self.current(ui) {
            let mut sets = Who::sets(&ui.records);
            // A misspelt group in a spreadsheet has work and no children, and must be here to be merged.
            let planned = assignments::all(&ui.records).into_iter().filter(|it| !it.has_ended(ui.today()));
            let groups = planned.map(|it| it.who).filter(|who| matches!(who, Who::Group(_)));
            sets.extend(BTreeSet::from_iter(groups.filter(|who| !sets.contains(who))));
            sets.extend(Some(shown.clone()).filter(|shown| !sets.contains(shown)));
            let tabs =
                sets.into_iter().map(|set| (set.name(&ui.records), set == shown, Message::Choose(set)));
            let tabs = ui.tabs(t!("groups"), tabs);
            body = body.extend([tabs, self.members(ui, &shown), self.renaming(ui, &shown)]);
        }
        let undo = self.undo_stack.button(ui, Message::Undo);
        ui.tool_page(t!("groups"), t!("groups.help"), [undo], scroll(body))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.problem = None;
        match message {
            Message::NewName(name) => self.new_name = name,
            Message::AddGroup | Message::AddClass => {
                let kind = if matches!(message, Message::AddClass) { Who::Class } else { Who::Group };
                if let Some(set) = self.named(&kind(self.new_name.clone()), cx.records()) {
                    self.chosen = Some(set);
                    self.new_name = String::new();
                }
            }
            Message::Choose(set) => self.chosen = Some(set),
            Message::Toggle(student) => {
                let Some(set) = self.current(cx.world()) else { return };
                let is_in =
                    cx.records().student(student).is_some_and(|student| set.includes(cx.records(), student));
                let moving =
                    register::joining(student, &if is_in { set.renamed(String::new()) } else { set.clone() });
                self.undo_stack
                    .save(joining::dated(cx.records(), Vec::from_iter(moving), cx.world().today()), cx);
                self.chosen = Some(set);
            }
            Message::Renamed(name) => self.renamed = name,
            Message::Rename => {
                let Some(old) = self.current(cx.world()) else { return };
                let Some(new) = self.named(&old.renamed(self.renamed.clone()), cx.records()) else { return };
                // The tidy name is the old one where only its capitals have changed.
                self.rename(if new == old { old.renamed(self.renamed.trim().to_owned()) } else { new }, cx);
            }
            Message::Merge(into) => self.rename(into, cx),
            Message::Undo => {
                self.undo_stack.undo(cx);
                self.chosen.take_if(|chosen| !Who::sets(cx.records()).contains(chosen));
            }
        }
    }
}

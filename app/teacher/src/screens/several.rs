//! One change for many children at once.

use super::children_picker::ChildrenPicker;
use super::shared_settings::SharedSettings;
use super::work::SetWork;
use crate::prelude::*;

#[derive(Default)]
pub(super) struct Several {
    children: ChildrenPicker,
    undo_stack: UndoStack,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Tick(Who),
    Settings,
    SetWork,
    MoveTo(Who),
    Archive,
    Undo,
}

impl Screen for Several {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let count = self.children.ticked(&ui.records).len();
        let moves = Who::sets(&ui.records).into_iter().map(|set| {
            ui.button(icons::LuUsers, t!("several.move", who = set.name(&ui.records)), Message::MoveTo(set))
        });
        let actions = [
            ui.button(icons::LuSettings, t!("several.settings"), Message::Settings),
            ui.button(icons::LuPin, t!("set-new-work"), Message::SetWork),
        ];
        let archive = ui.button(icons::LuArchive, t!("several.archive"), Message::Archive);
        let actions =
            actions.into_iter().chain(moves).chain([archive]).map(|it| it.justify_start().enabled(count > 0));
        let actions = section(t!("several.ticked", count = count), actions);
        let children = card([self.children.node(ui, Message::Tick)]);
        let body = scroll(side_by_side([(children, 2.4), (actions, 1.0)]));
        ui.tool_page(t!("several"), t!("several.help"), [self.undo_stack.button(ui, Message::Undo)], body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        let ticked = Vec::from_iter(self.children.ticked(cx.records()).iter().map(|student| student.id));
        let whose = ticked.iter().copied().map(Who::Student).collect();
        match message {
            Message::Tick(who) => self.children.toggle(&who, cx.records()),
            Message::Settings => cx.nav().open(SharedSettings::new(whose).boxed()),
            Message::SetWork => cx.nav().open(SetWork::for_children(whose).boxed()),
            Message::MoveTo(set) => {
                let moves = ticked.iter().filter_map(|child| register::joining(*child, &set)).collect();
                self.undo_stack.save(records::joining::dated(cx.records(), moves, cx.world().today()), cx);
                cx.notify(t!("several.moved", count = ticked.len(), who = set.name(cx.records())));
            }
            Message::Archive => {
                let leaving = ticked.iter().map(|child| register::leaving(*child, Some(cx.world().today())));
                self.undo_stack.save(leaving.collect(), cx);
                cx.notify(t!("several.archived", count = ticked.len()));
            }
            Message::Undo => self.undo_stack.undo(cx),
        }
    }
}

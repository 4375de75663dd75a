//! A screen's changes, so that each can be taken back while it is open.

use records::undo::undoing;

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct UndoStack(Vec<Vec<Change>>);

impl UndoStack {
    pub(crate) fn save<M: Send + 'static>(&mut self, changes: Vec<Change>, cx: &mut Context<'_, M>) {
        if !changes.is_empty() {
            self.0.push(undoing(cx.records(), &changes));
            cx.save(changes);
        }
    }

    pub(crate) fn undo<M: Send + 'static>(&mut self, cx: &mut Context<'_, M>) {
        if let Some(changes) = self.0.pop() {
            cx.save(changes);
            cx.notify(t!("undone"));
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn button<M: Debug>(&self, ui: &Ui<'_, M>, undo: M) -> Node {
        ui.button(icons::LuUndo2, t!("undo"), undo).key("undo").enabled(!self.is_empty())
    }

    /// For when the button that was pressed has gone, and its neighbour would be a risky place for the focus.
    pub(super) fn focus<M: Send + 'static>(cx: &mut Context<'_, M>) {
        cx.focus("undo");
    }
}

pub(super) fn is_undo_key(key: &Key) -> bool {
    key.modifiers.is_shortcut() && key.name == Key::typed('z').name
}

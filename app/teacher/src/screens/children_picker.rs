//! Ticking children, one at a time or a class or group at once.

use crate::prelude::*;

#[derive(Default)]
pub(super) struct ChildrenPicker(BTreeSet<Uuid>);

impl ChildrenPicker {
    pub(super) fn ticked<'a>(&self, records: &'a Records) -> Vec<&'a Student> {
        register::present(records).filter(|student| self.0.contains(&student.id)).collect()
    }

    /// Ticks them all, or if they all are unticks them.
    pub(super) fn toggle(&mut self, who: &Who, records: &Records) {
        let members = BTreeSet::from_iter(who.members(records).map(|student| student.id));
        self.0 = if members.is_subset(&self.0) { &self.0 - &members } else { &self.0 | &members };
    }

    pub(super) fn node<M: Debug>(&self, ui: &Ui<'_, M>, send: fn(Who) -> M) -> Node {
        let set = |who: Who| {
            let is_ticked = who.members(&ui.records).all(|student| self.0.contains(&student.id));
            ui.tick(who.name(&ui.records), is_ticked, send(who))
        };
        let child =
            |it: &Student| ui.tick(ui.name_of(it.id), self.0.contains(&it.id), send(Who::Student(it.id)));
        let sets = tick_list(ui, Who::everyone_and_sets(&ui.records).into_iter().map(set));
        column([sets, tick_list(ui, register::present(&ui.records).map(child))]).gap(16.0)
    }
}

/// Names with ticks, lined up.
pub(super) fn tick_list<M>(ui: &Ui<'_, M>, ticks: impl IntoIterator<Item = Node>) -> Node {
    row(ticks).in_columns(180.0 * ui.display.text_scale)
}

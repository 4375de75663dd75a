//! Changing, moving and removing one group's week.

use records::plan::Week;

use super::{Cx, Doing, Message};
use crate::prelude::*;
use crate::screens::work::routine::{self, RoutineEdit};

const LISTS_ON_A_PAGE: usize = 16;

pub(super) struct Editing {
    pub week: Week,
    picker: ListPicker,
}

#[derive(Clone, Debug)]
pub(in crate::screens) enum Step {
    List(Picking),
    Routine(RoutineEdit),
    Move,
    Push,
    Close,
    Remove,
}

impl Editing {
    pub(super) fn new(week: Week, records: &Records) -> Self {
        let picker = ListPicker::new(LISTS_ON_A_PAGE).showing(week.lists(records).first(), records);
        Self { week, picker }
    }

    pub(super) fn scene(&self, ui: &Ui<'_, Message>, undo: Node) -> Scene {
        let lists = self.week.lists(&ui.records);
        let action = |icon, id: &str, step| ui.button(icon, t!(id), Message::Edit(step)).justify_start();
        let actions = match self.week.work(&ui.records)[..] {
            [] => vec![action(icons::LuArrowUpToLine, "plan-close", Step::Close)],
            _ => vec![
                action(icons::LuArrowUpDown, "plan-move", Step::Move),
                action(icons::LuArrowDownToLine, "plan-push", Step::Push),
                action(icons::LuTrash2, "remove", Step::Remove),
            ],
        };
        let routine =
            routine::controls(ui, &self.week.routine(&ui.records), |it| Message::Edit(Step::Routine(it)));
        let how = (!lists.is_empty()).then(|| section(t!("plan-how"), routine));
        let picker = self.picker.node(ui, &lists, |it| Message::Edit(Step::List(it)));
        let how_and_when = column(how).push(section(t!("work-when"), [row(actions).wrap()])).gap(18.0);
        let body = side_by_side([(section(t!("report-column-list"), [picker]), 1.0), (how_and_when, 1.0)]);
        let name =
            t!("plan-cell", who = self.week.who.name(&ui.records), day = dates::briefly(self.week.monday));
        ui.tool_page(name, t!("planner.help"), [undo], scroll(body))
    }

    pub(super) fn update(mut self, step: Step, undo_stack: &mut UndoStack, cx: &mut Cx<'_>) -> Doing {
        let (week, records) = (&self.week, cx.records());
        let stays = matches!(step, Step::List(_) | Step::Routine(_));
        let changes = match step {
            Step::List(picking) => match self.picker.update(picking, records) {
                Some(list) => week.filling(records, &[list], &week.routine(records), cx.world().timestamp()),
                None => Vec::new(),
            },
            Step::Routine(edit) => routine::changing(week, edit, cx.world()),
            Step::Move => return Doing::Moving(self.week),
            Step::Push => week.pushing(records),
            Step::Close => week.closing(records),
            Step::Remove => week.emptying(records),
        };
        undo_stack.save(changes, cx);
        if stays { Doing::Editing(self) } else { Doing::Looking }
    }
}

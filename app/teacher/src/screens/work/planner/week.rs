//! Changing, moving and removing one group's week.

use records::assignments::Work;
use records::plan::Week;

use super::focus::Focuses;
use super::{Cx, Doing, Message};
use crate::prelude::*;
use crate::screens::teach_group::TeachGroup;
use crate::screens::work::routine::{self, RoutineEdit};

const LISTS_ON_A_PAGE: usize = 16;
const MOST_WORDS: usize = 40;

pub(super) struct Editing {
    pub week: Week,
    picker: ListPicker,
}

#[derive(Clone, Debug)]
pub(in crate::screens) enum Step {
    List(Picking),
    Routine(RoutineEdit),
    Game(&'static str),
    Teach(ListId),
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

    pub(super) fn scene(&self, ui: &Ui<'_, Message>, focuses: &Focuses, undo: Node) -> Scene {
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
        let words = |list: &ListId| {
            let teach =
                ui.button(icons::LuPresentation, t!("teach-group"), Message::Edit(Step::Teach(list.clone())));
            let words = text(focuses.of(list, &ui.records).in_words(MOST_WORDS));
            section(lists::name(&ui.records, list).unwrap_or_default(), [words, row([teach])])
        };
        let game = |game: &'static Activity| {
            ui.tick(
                t!(game.name),
                self.game(game.name, &ui.records).is_some(),
                Message::Edit(Step::Game(game.name)),
            )
        };
        let games = row(ui.features.activities().filter(|it| it.list_mode.is_none()).map(game)).wrap();
        let about =
            column(lists.iter().map(words)).extend(how).push(section(t!("plan-games"), [games])).gap(18.0);
        let when = section(t!("work-when"), [row(actions).wrap()]);
        let body = side_by_side([
            (column([section(t!("report-column-list"), [picker]), when]).gap(18.0), 1.0),
            (about, 1.0),
        ]);
        let name =
            t!("plan-cell", who = self.week.who.name(&ui.records), day = dates::briefly(self.week.monday));
        ui.tool_page(name, t!("planner.help"), [undo], scroll(body))
    }

    fn game(&self, name: &str, records: &Records) -> Option<Assignment> {
        self.week.work(records).into_iter().find(|it| matches!(&it.work, Work::Activity(set) if set == name))
    }

    pub(super) fn update(mut self, step: Step, undo_stack: &mut UndoStack, cx: &mut Cx<'_>) -> Doing {
        let (week, records) = (&self.week, cx.records());
        let stays = matches!(step, Step::List(_) | Step::Routine(_) | Step::Game(_) | Step::Teach(_));
        let changes = match step {
            Step::List(picking) => match self.picker.update(picking, records) {
                Some(list) => week.filling(records, &[list], &week.routine(records), cx.world().timestamp()),
                None => Vec::new(),
            },
            Step::Routine(edit) => routine::changing(week, edit, cx.world()),
            Step::Game(name) => match self.game(name, records) {
                Some(set) => records::testing::withdrawing(records, &set),
                None => {
                    let (from, until) = dates::week(week.monday, 0);
                    let game = Assignment::new(
                        week.who.clone(),
                        Work::Activity(name.to_owned()),
                        cx.world().timestamp(),
                    );
                    vec![Assignment { from: Some(from), until: Some(until), ..game }.saving()]
                }
            },
            Step::Teach(list) => {
                cx.nav().open(TeachGroup::on(Some(list)).boxed());
                Vec::new()
            }
            Step::Move => return Doing::Moving(self.week),
            Step::Push => week.pushing(records),
            Step::Close => week.closing(records),
            Step::Remove => week.emptying(records),
        };
        undo_stack.save(changes, cx);
        if stays { Doing::Editing(self) } else { Doing::Looking }
    }
}

//! Plan: the term with weeks down and groups across, and a list of all the work that is set.

mod fill;
mod focus;
mod grid;
mod week;

use import::Purpose;
use records::plan::{self, Week};

use self::fill::Filling;
use self::week::Editing;
use super::routine::{self, RoutineEdit};
use super::{SetWork, in_order, removal, work_table};
use crate::jobs::plan_sheet::Imported;
use crate::prelude::*;
use crate::screens::lists::{Given, importer};
use crate::screens::undo_stack::is_undo_key;

const ROWS_ON_A_PAGE: usize = 40;

#[derive(Default)]
pub(in crate::screens) struct Planner {
    undo_stack: UndoStack,
    /// How many weeks from this one the grid begins.
    first_week: i64,
    doing: Doing,
    /// The form as it was last filled in, whose days and routine the next group is likely to share.
    last_filling: Option<Filling>,
    /// A plan that the teacher has just previewed.
    arriving: Option<Imported>,
    imported_weeks: Vec<Week>,
    focuses: focus::Focuses,
}

#[derive(Default)]
enum Doing {
    #[default]
    Looking,
    /// This page of all the work.
    Listing(usize),
    Filling(Filling),
    Editing(Editing),
    /// The next week that is picked changes places with this one.
    Moving(Week),
}

#[derive(Clone, Debug)]
pub(in crate::screens) enum Message {
    Turn(i64),
    Pick(Week),
    Holiday(Date),
    Plan(Who),
    Fill(fill::Step),
    Edit(week::Step),
    List(usize),
    Remove(String),
    SetWork,
    Enter(&'static Door),
    Import,
    ImportedRoutine(RoutineEdit),
    Undo,
    Cancel,
}

type Cx<'a> = Context<'a, Message>;

impl Planner {
    pub(in crate::screens) fn importing(imported: Imported) -> Self {
        Self { arriving: Some(imported), ..Self::default() }
    }

    /// Turns the grid only if that week is far from its top.
    fn show_from(&mut self, monday: Date, world: &World) {
        let this_week = dates::monday(world.today());
        let wanted = i64::from((monday - this_week).get_days() / 7);
        if !(self.first_week..self.first_week + 3).contains(&wanted) {
            self.first_week = wanted;
        }
    }

    /// The tabs and tools that the weeks and the list share.
    fn page(&self, ui: &Ui<'_, Message>, undo: Node, beside_tabs: Vec<Node>, body: Node) -> Scene {
        let is_listing = matches!(self.doing, Doing::Listing(_));
        let tabs = [
            (t!("planner.weeks"), !is_listing, Message::Cancel),
            (t!("planner.all"), is_listing, Message::List(0)),
        ];
        let tabs = row([ui.tabs(t!("planner"), tabs), space()]).extend(beside_tabs).wrap().rigid();
        let import = (icons::LuFileSpreadsheet, t!("plan-sheet"), Message::Import);
        let set = ui.main_button(icons::LuPlus, t!("set-new-work"), Message::SetWork);
        let tools =
            [undo].into_iter().chain(ui.more_menu(vec![import], Place::Plan, Message::Enter)).chain([set]);
        ui.tool_page(
            t!("planner"),
            t!("planner.help"),
            Vec::from_iter(tools),
            column([tabs, body.fill_height()]),
        )
    }

    fn mondays(&self, today: Date) -> impl Iterator<Item = Date> + use<> {
        dates::week(today, self.first_week).0.series(1.week()).take(grid::WEEKS_SHOWN)
    }
}

fn listing(ui: &Ui<'_, Message>, page: usize) -> Node {
    let all = in_order(assignments::all(&ui.records), ui.today());
    let (shown, pager) = ui.paged(&all, page, ROWS_ON_A_PAGE, Message::List);
    let listing = match shown {
        [] => empty_state(t!("no-work-yet")),
        shown => card([work_table(ui, shown, |it| Some(Message::Remove(it.stored_as.clone())))]),
    };
    scroll(column([listing]).extend(pager)).key("all work")
}

fn holiday_toggle(ui: &Ui<'_, Message>, monday: Date, is_holiday: bool, message: Message) -> Node {
    let toggle = ui.icon_button(icons::LuSun, t!("plan-holiday-in", day = dates::briefly(monday)), message);
    toggle.role(Role::Toggle).checked(is_holiday).when(is_holiday, |button| button.tone(Tone::Sun))
}

impl Screen for Planner {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let undo = self.undo_stack.button(ui, Message::Undo);
        match &self.doing {
            Doing::Filling(filling) => filling.scene(ui).step("filling"),
            Doing::Editing(editing) => editing.scene(ui, &self.focuses, undo).step("editing"),
            Doing::Listing(page) => self.page(ui, undo, Vec::new(), listing(ui, *page)),
            Doing::Looking | Doing::Moving(_) => self.grid(ui, undo),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Cx<'_>) {
        match (message, std::mem::take(&mut self.doing)) {
            (Message::Turn(first), doing) => {
                self.first_week = first;
                self.doing = doing;
            }
            (Message::Pick(to), Doing::Moving(from)) if from != to => {
                self.undo_stack.save(from.swapping(cx.records(), &to), cx);
                cx.notify(t!("plan-moved"));
            }
            (Message::Pick(_), Doing::Moving(_)) => {}
            (Message::Pick(week), _) => self.doing = Doing::Editing(Editing::new(week, cx.records())),
            (Message::Holiday(monday), _) => {
                let was_holiday = plan::is_holiday(cx.records(), monday);
                self.undo_stack.save(plan::holiday(cx.records(), monday, !was_holiday), cx);
            }
            (Message::Plan(who), _) => {
                self.doing = Doing::Filling(Filling::new(who, self.last_filling.as_ref(), cx.world()))
            }
            (Message::Fill(step), Doing::Filling(mut filling)) => match filling.update(step, cx) {
                Some((first, changes)) => {
                    self.undo_stack.save(changes, cx);
                    self.show_from(first, cx.world());
                    self.last_filling = Some(filling);
                }
                None => self.doing = Doing::Filling(filling),
            },
            (Message::Edit(step), Doing::Editing(editing)) => {
                let week = editing.week.clone();
                self.doing = editing.update(step, &mut self.undo_stack, cx);
                if !matches!(self.doing, Doing::Editing(_)) {
                    cx.focus(week);
                }
            }
            (Message::List(page), _) => self.doing = Doing::Listing(page),
            (Message::Remove(key), doing) => {
                self.undo_stack.save(removal(cx.world(), &key), cx);
                UndoStack::focus(cx);
                self.doing = doing;
            }
            (Message::SetWork, _) => {
                // Work with no dates has no place among the weeks.
                self.doing = Doing::Listing(0);
                cx.nav().open(SetWork::for_children(vec![Who::Everyone]).boxed());
            }
            (Message::Enter(door), doing) => {
                self.doing = doing;
                cx.nav().enter(door, None);
            }
            (Message::Import, _) => {
                cx.nav().replace(importer(Some(Purpose::Plan), Given::Text(String::new())))
            }
            (Message::ImportedRoutine(edit), _) => {
                let change = |week| routine::changing(week, edit.clone(), cx.world());
                self.undo_stack.save(self.imported_weeks.iter().flat_map(change).collect(), cx);
            }
            (Message::Undo, doing) => {
                self.imported_weeks.clear();
                self.undo_stack.undo(cx);
                self.doing = doing;
            }
            (Message::Cancel | Message::Fill(_) | Message::Edit(_), _) => {}
        }
    }

    fn opened(&mut self, cx: &mut Cx<'_>) {
        let Some(Imported { changes, weeks, .. }) = self.arriving.take() else { return };
        self.undo_stack.save(changes, cx);
        weeks.first().into_iter().for_each(|(week, _)| self.show_from(week.monday, cx.world()));
        self.imported_weeks = weeks.into_iter().map(|(week, _)| week).collect();
        cx.notify(t!(
            "plan-filled",
            count = BTreeSet::from_iter(self.imported_weeks.iter().map(|week| week.monday)).len()
        ));
    }

    fn shown(&mut self, _: &mut Cx<'_>) {
        self.focuses = focus::Focuses::default();
    }

    fn back(&mut self, cx: &mut Cx<'_>) {
        match std::mem::take(&mut self.doing) {
            Doing::Looking | Doing::Listing(_) => cx.nav().close(),
            Doing::Editing(Editing { week, .. }) | Doing::Moving(week) => cx.focus(week),
            Doing::Filling(_) => {}
        }
    }

    fn on_key(&mut self, key: &Key, cx: &mut Cx<'_>) -> bool {
        is_undo_key(key).then(|| self.update(Message::Undo, cx)).is_some()
    }

    fn on_file_dropped(&mut self, path: PathBuf, cx: &mut Cx<'_>) -> bool {
        cx.nav().replace(importer(Some(Purpose::Plan), Given::File(path)));
        true
    }
}

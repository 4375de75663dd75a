//! Making one child of two: the likely doubles, or any child with the one whose page this came from.

use records::doubles;

use crate::jobs::data;
use crate::prelude::*;
use crate::screens::status::Status;
use crate::screens::students::student_card;

const PAIRS_ON_A_PAGE: usize = 6;
const CHILDREN_ON_A_PAGE: usize = 24;

/// The first of a pair is the one who is kept.
type Pair = [Uuid; 2];

#[derive(Default)]
pub(super) struct Doubles {
    child: Option<Uuid>,
    page: usize,
    /// The merges that are waiting for a yes.
    asked: Vec<Pair>,
    status: Status,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Turn(usize),
    Ask(Vec<Pair>),
    Apart(Pair),
    Merge,
    Separate(Uuid),
    Finished(Status),
}

pub(super) fn of_class(_: &World, _: Uuid) -> BoxedScreen {
    Doubles::default().boxed()
}

pub(super) fn of_child(_: &World, child: Uuid) -> BoxedScreen {
    Doubles { child: Some(child), ..Doubles::default() }.boxed()
}

impl Screen for Doubles {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let body = match self.child.and_then(|child| ui.records.student(child)) {
            _ if !self.asked.is_empty() => self.question(ui),
            Some(child) => self.others(child, ui),
            None => self.likely(ui),
        };
        let body = column(self.status.node()).push(body).extend(self.merged(ui)).gap(18.0);
        ui.page(t!("doubles"), t!("doubles.help"), body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Turn(page) => self.page = page,
            Message::Ask(pairs) => {
                self.asked = pairs;
                self.status = Status::Idle;
                cx.focus("cancel");
            }
            Message::Apart(pair) => cx.save([kinds::different_children::at(pair[0], pair[1]).put(&true)]),
            Message::Merge => {
                let pairs = std::mem::take(&mut self.asked);
                self.status.start(cx, Message::Finished, move |store| merge(store, &pairs));
            }
            Message::Separate(other) => {
                self.status.start(cx, Message::Finished, move |store| data::separate(store, other))
            }
            Message::Finished(status) => self.status = status,
        }
    }
}

impl Doubles {
    fn likely(&self, ui: &Ui<'_, Message>) -> Node {
        let pairs = doubles::likely(&ui.records);
        if pairs.is_empty() {
            return empty_state(t!("doubles.none"));
        }
        // The same list, imported on two computers, gives the same pictures too.
        let twins =
            pairs.iter().filter(|[one, other]| (&one.name, &one.picture) == (&other.name, &other.picture));
        let twins = Vec::from_iter(twins.map(|pair| pair.map(|child| child.id)));
        let all = (twins.len() > 1).then(|| {
            let label = t!("doubles.all", count = twins.len());
            row([ui.main_button(icons::LuMerge, label, Message::Ask(twins))])
        });
        let pair = |[one, other]: &[&Student; 2]| {
            let keep = |kept: &Student, other: &Student| {
                let mut card = student_card(ui, kept, Message::Ask(vec![[kept.id, other.id]]));
                card.id = Some(Id::of((kept.id, other.id)));
                card
            };
            let mut apart =
                ui.button(icons::LuSplit, t!("doubles.apart"), Message::Apart([one.id, other.id]));
            apart.name = format!("{}: {}", one.name, apart.name);
            grid(3, [keep(one, other), keep(other, one), row([apart])])
        };
        let (shown, pager) = ui.paged(&pairs, self.page, PAIRS_ON_A_PAGE, Message::Turn);
        let prompt = text(t!("doubles.likely"));
        column([prompt]).extend(all).extend(shown.iter().map(pair)).extend(pager).gap(14.0)
    }

    fn others(&self, child: &Student, ui: &Ui<'_, Message>) -> Node {
        let others = Vec::from_iter(ui.records.students().iter().filter(|other| other.id != child.id));
        let (shown, pager) = ui.paged(&others, self.page, CHILDREN_ON_A_PAGE, Message::Turn);
        let cards =
            shown.iter().map(|other| student_card(ui, other, Message::Ask(vec![[child.id, other.id]])));
        let prompt = text(t!("doubles.which", name = spoken_name(&ui.records, child)));
        column([prompt, grid(4, cards)]).extend(pager).gap(14.0)
    }

    fn merged(&self, ui: &Ui<'_, Message>) -> Option<Node> {
        let mut lines = Vec::new();
        for kept in ui.records.students().iter().filter(|it| self.child.is_none_or(|child| child == it.id)) {
            for (other, name) in doubles::merged_into(&ui.records, kept) {
                let undo =
                    ui.button_about(icons::LuUndo2, t!("doubles.undo"), &name, Message::Separate(other));
                lines.push(row([
                    text(t!("doubles.was-merged", other = name, kept = &kept.name)).fill(),
                    undo,
                ]));
            }
        }
        (self.asked.is_empty() && !lines.is_empty()).then(|| section(t!("doubles.merged"), lines))
    }

    fn question(&self, ui: &Ui<'_, Message>) -> Node {
        let name = |id| ui.name_of(id);
        let question = match self.asked[..] {
            [[kept, other]] if name(kept) == name(other) => t!("doubles.question-twins", name = name(kept)),
            [[kept, other]] => t!("doubles.question", kept = name(kept), other = name(other)),
            _ => t!("doubles.question-all", count = self.asked.len()),
        };
        let buttons = [
            ui.button(icons::LuX, t!("cancel"), Message::Ask(Vec::new())).key("cancel"),
            space(),
            ui.main_button(icons::LuMerge, t!("doubles.merge"), Message::Merge).for_good(),
        ];
        card([heading(question), text(t!("doubles.effect")), row(buttons)]).gap(16.0)
    }
}

fn merge(store: &mut Store, pairs: &[Pair]) -> Result<String, Failure> {
    pairs.iter().try_for_each(|[kept, other]| data::merge(store, *kept, *other))?;
    let records = store.records();
    Ok(match pairs {
        [[kept, _]] => t!("doubles.done", name = records.student(*kept).map_or("", |child| &child.name)),
        _ => t!("doubles.done-all", count = pairs.len()),
    })
}

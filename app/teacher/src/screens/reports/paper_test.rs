//! Choosing the list, day and children of a test that was sat on paper.

use records::testing::{self, Test};

use super::mark_entry::MarkEntry;
use crate::prelude::*;
use crate::report::{Marking, Sitter};

const LISTS_ON_A_PAGE: usize = 10;

pub(super) struct PaperTest {
    picker: ListPicker,
    list: Option<ListId>,
    who: Who,
    day: Days<1>,
    out_of: String,
    trouble: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    List(Picking),
    Who(Who),
    Day(DayEdit),
    OutOf(String),
    Enter,
}

impl PaperTest {
    pub(super) fn new(world: &World) -> Self {
        let day = Days::new([Lean::Past]).with([Some(world.today())]);
        Self {
            picker: ListPicker::new(LISTS_ON_A_PAGE),
            list: None,
            who: Who::Everyone,
            day,
            out_of: String::new(),
            trouble: None,
        }
    }

    fn marking(&self, world: &World) -> Result<Marking, Failure> {
        let records = &world.records;
        let list = self.list.as_ref().and_then(|id| lists::get(records, id, lists::variety(records)));
        let list =
            list.filter(|list| !list.words.is_empty()).ok_or_else(|| refusal!("paper-test.no-list"))?;
        let [Some(day)] = self.day.read(world.today())? else { return Err(refusal!("reports-no-date")) };
        let is_this = |(test, _): &(Test, bool)| (&test.list, test.day) == (&list.id, day);
        let has_it = |child: &Student| testing::of(records, child, world.today()).iter().any(is_this);
        if day > world.today() {
            return Err(refusal!("paper-test.ahead"));
        } else if self.who.members(records).any(has_it) {
            return Err(refusal!("paper-test.exists"));
        }
        let sitter = |child: &Student| Sitter { child: child.id, ..Sitter::default() };
        let sitters = Vec::from_iter(self.who.members(records).map(sitter));
        sitters.first().ok_or_else(|| refusal!("report-no-children"))?;
        let words = self.out_of.trim().parse().ok().filter(|words| (1..=list.words.len()).contains(words));
        let words = words.ok_or_else(|| refusal!("paper-test.bad-count", most = list.words.len()))?;
        Ok(Marking { words, list: list.id, name: list.name, day, sitters })
    }
}

impl Screen for PaperTest {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let sets = Who::everyone_and_sets(&ui.records).into_iter();
        let sets = sets.map(|who| (who.name(&ui.records), who == self.who, Message::Who(who)));
        let day = self.day.node(ui, [t!("test-day")], Message::Day, |field| field.on_submit(Message::Enter));
        let out_of =
            Field::new(t!("paper-test.count"), &self.out_of, Message::OutOf).on_submit(Message::Enter);
        let about = card([labelled(t!("work-who"), |name| ui.choices(name, sets)), day, ui.field(out_of)]);
        let words = section(t!("paper.words"), [self.picker.node(ui, self.list.as_slice(), Message::List)]);
        let enter = ui.main_button(icons::LuPencil, t!("marks-entry.open"), Message::Enter).rigid();
        let footer = row([self.trouble.as_ref().map_or_else(space, |cause| problem(cause).fill()), enter]);
        let body = column([scroll(side_by_side([(words, 1.0), (about, 1.0)])), footer.rigid()]);
        ui.tool_page(t!("paper-test"), t!("marks-entry.help"), [], body.gap(18.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.trouble = None;
        match message {
            Message::List(picking) => {
                if let Some(id) = self.picker.update(picking, cx.records()) {
                    let list = lists::get(cx.records(), &id, lists::variety(cx.records()));
                    self.out_of = list.map(|list| list.words.len().to_string()).unwrap_or_default();
                    self.list = Some(id);
                }
            }
            Message::OutOf(typed) => self.out_of = typed,
            Message::Who(who) => self.who = who,
            Message::Day(edit) => self.day.update(edit, cx),
            Message::Enter => match self.marking(cx.world()) {
                Ok(test) => cx.nav().replace(MarkEntry::new(test, cx.records()).boxed()),
                Err(cause) => self.trouble = Some(cause),
            },
        }
    }
}

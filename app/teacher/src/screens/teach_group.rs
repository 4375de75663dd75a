//! Choosing what to teach on the big screen, and who takes turns.

use super::children_picker::ChildrenPicker;
use crate::prelude::*;

const LISTS_ON_A_PAGE: usize = 18;

pub(super) struct TeachGroup {
    list: Option<ListId>,
    picker: ListPicker,
    children: ChildrenPicker,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    List(Picking),
    Tick(Who),
    Begin,
}

impl TeachGroup {
    pub(super) fn on(list: Option<ListId>) -> Self {
        Self { list, picker: ListPicker::new(LISTS_ON_A_PAGE), children: ChildrenPicker::default() }
    }
}

pub(super) fn begin<M: Send + 'static>(list: &ListId, children: Vec<Uuid>, cx: &mut Context<'_, M>) {
    let list = lists::get(cx.records(), list, lists::variety(cx.records()));
    match list.and_then(|list| child::play::spelling::for_group(list, children, cx)) {
        // The class is watching and holds the controls, so the way back must not lead to their marks.
        Some(lesson) => {
            cx.computer().admit(None);
            cx.nav().start_over(lesson);
        }
        None => cx.warn(t!("spelling-no-words")),
    }
}

impl Screen for TeachGroup {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let name = self.list.as_ref().and_then(|list| lists::name(&ui.records, list));
        let what = section(t!("work-what"), name.map(caption)).push(self.picker.node(
            ui,
            self.list.as_slice(),
            Message::List,
        ));
        let who = section(
            t!("teach-group.who"),
            [small(t!("teach-group.turns")), self.children.node(ui, Message::Tick)],
        );
        let begin = ui
            .main_button(icons::LuPlay, t!("teach-group.begin"), Message::Begin)
            .enabled(self.list.is_some());
        ui.tool_page(
            t!("teach-group"),
            t!("teach-group.help"),
            [begin],
            scroll(side_by_side([(what, 1.0), (who, 1.0)])),
        )
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::List(picking) => {
                self.list = self.picker.update(picking, cx.records()).or(self.list.take())
            }
            Message::Tick(who) => self.children.toggle(&who, cx.records()),
            Message::Begin => {
                let children = self.children.ticked(cx.records()).iter().map(|child| child.id).collect();
                self.list.iter().for_each(|list| begin(list, Vec::clone(&children), cx));
            }
        }
    }
}

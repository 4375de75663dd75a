//! Moving a test from the child whose page this came from to the child who sat it.

use records::wrong_name::{self, Go};

use crate::prelude::*;
use crate::screens::{Status, student_card};

const GOES_SHOWN: usize = 8;
const CHILDREN_ON_A_PAGE: usize = 32;

pub(super) struct MoveTest {
    from: Uuid,
    goes: Option<Vec<Go>>,
    /// A place among the goes, and then who really sat that one.
    chosen: Option<usize>,
    to: Option<Uuid>,
    page: usize,
    status: Status,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Read(Result<Vec<Go>, Failure>),
    Choose(Option<usize>),
    Turn(usize),
    To(Uuid),
    Move,
    Finished(Status),
}

pub(super) fn open(_: &World, from: Uuid) -> BoxedScreen {
    MoveTest { from, goes: None, chosen: None, to: None, page: 0, status: Status::Idle }.boxed()
}

impl Screen for MoveTest {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let name = ui.name_of(self.from);
        let body = match (self.goes.as_deref(), self.go(), self.to) {
            (None, ..) => text(t!("data-working")).muted(),
            (Some([]), ..) => empty_state(t!("move-test.none", name = name)),
            (Some(goes), None, _) => {
                let line = |(place, go)| {
                    row([ui.button(icons::LuClipboardCheck, described(go, ui), Message::Choose(Some(place)))])
                };
                section(
                    t!("move-test.which", name = name),
                    goes.iter().take(GOES_SHOWN).enumerate().map(line),
                )
            }
            (_, Some(go), None) => {
                let others = Vec::from_iter(register::present(&ui.records).filter(|it| it.id != self.from));
                let (shown, pager) = ui.paged(&others, self.page, CHILDREN_ON_A_PAGE, Message::Turn);
                let cards = shown.iter().map(|other| student_card(ui, other, Message::To(other.id)));
                section(t!("move-test.who"), [text(described(go, ui)), grid(4, cards)]).extend(pager)
            }
            (_, Some(go), Some(to)) => {
                let buttons = [
                    ui.button(icons::LuX, t!("cancel"), Message::Choose(None)).autofocus(),
                    space(),
                    ui.main_button(icons::LuArrowRightLeft, t!("move-test.action"), Message::Move).for_good(),
                ];
                let effect = t!("move-test.effect", from = name, to = ui.name_of(to));
                card([heading(described(go, ui)), text(effect), row(buttons)])
            }
        };
        ui.page(t!("move-test"), t!("move-test.help"), column(self.status.node()).push(body).gap(18.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Read(Ok(goes)) => self.goes = Some(goes),
            Message::Read(Err(cause)) => self.status = Status::Failed(cause),
            Message::Choose(place) => {
                self.chosen = place;
                self.to = None;
                self.status = Status::Idle;
            }
            Message::Turn(page) => self.page = page,
            Message::To(child) => self.to = Some(child),
            Message::Move => {
                let Some((go, to)) = self.go().cloned().zip(self.to.take()) else { return };
                let (from, done) = (self.from, t!("move-test.done", name = cx.world().name_of(to)));
                let today = cx.world().today();
                self.chosen = None;
                self.goes = None;
                self.status.start(cx, Message::Finished, move |store| {
                    let theirs = wrong_name::goes(store.attempts(from)?);
                    let others = wrong_name::goes(store.attempts(to)?);
                    let changes =
                        wrong_name::moving(&store.records(), &go, (from, &theirs), (to, &others), today);
                    store.commit(&changes)?;
                    Ok(done)
                });
                self.shown(cx);
            }
            Message::Finished(status) => self.status = status,
        }
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        if self.goes.is_none() {
            cx.read_attempts(self.from, wrong_name::goes, Message::Read);
        }
    }
}

impl MoveTest {
    fn go(&self) -> Option<&Go> {
        self.goes.as_ref()?.get(self.chosen?)
    }
}

fn described(go: &Go, world: &World) -> String {
    let began = go.answers.first().map(|answer| answer.at).unwrap_or_default();
    let when = world.clock.zone.to_datetime(began).strftime("%-d %B, %H:%M").to_string();
    t!("move-test.go", list = &go.list_name, when = when, answers = go.answers.len(), words = go.words)
}

//! Taking a child, or the whole class, off a borrowed device.

use records::kinds::Holder;
use sharing::Keys;
use ui::prelude::*;

use super::WIDEST;
use crate::keeper::Errands;

pub(super) struct Removal {
    /// One who came in a homework file. `None` is whoever came by a code.
    child: Option<Uuid>,
    code: String,
    problem: Option<Failure>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Code(String),
    Go,
    Done(Result<(), Failure>),
}

impl Removal {
    pub(super) fn of(child: Option<Uuid>) -> Self {
        Self { child, code: String::new(), problem: None }
    }

    /// A curious pupil must not be able to lose work, or to take the class off its tablet.
    fn needs_code(&self, world: &World) -> bool {
        let serves_the_class = world.records.holder() == Holder::Classroom && world.hitch().is_none();
        self.child.is_none() && (serves_the_class || world.unsent(None) > 0)
    }
}

impl Screen for Removal {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let only = ui.records.students().first().filter(|_| ui.records.holder() == Holder::Child);
        let about = match self.child.or(only.map(|child| child.id)) {
            Some(child) => t!("removal.child", name = ui.name_of(child)),
            None => t!("removal.class"),
        };
        let loss = Some(ui.unsent(self.child)).filter(|count| *count > 0);
        let code =
            self.needs_code(ui).then(|| ui.field(Field::new(t!("removal.code"), &self.code, Message::Code)));
        let cancel = ui.command(icons::LuX, t!("cancel"), Command::Back).key("cancel").autofocus();
        let remove =
            ui.button(icons::LuTrash2, t!("removal.action"), Message::Go).tone(Tone::Berry).for_good();
        let body = card([text(about)])
            .extend(self.child.map(|_| advice(t!("removal.downloaded"))))
            .extend(loss.map(|count| problem(t!("removal.loses", count = count))))
            .extend(code)
            .extend(self.problem.as_ref().map(problem))
            .push(row([cancel, remove]));
        ui.page(t!("removal"), "", body.gap(16.0).middle_width(WIDEST))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Code(code) => self.code = code,
            Message::Go
                if self.needs_code(cx.world())
                    && !Keys::of(cx.records()).is_some_and(|it| it.came_by(&self.code)) =>
            {
                self.problem = Some(refusal!("removal.wrong-code"));
            }
            Message::Go => {
                let child = self.child;
                cx.desk().errand(async move |keeper| Message::Done(keeper.remove(child).await));
            }
            Message::Done(Ok(())) => {
                cx.nav().sign_out();
                cx.notify(t!("removal.done"));
            }
            Message::Done(Err(cause)) => self.problem = Some(cause),
        }
    }
}

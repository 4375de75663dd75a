//! How the work on this device stands, and the ways to send it back, fetch more or remove it.

use child::{CodeForm, Home};
use records::kinds::Holder;
use records::{Hitch, homework};
use sharing::homework::mistyping;
use ui::prelude::*;

use super::removal::Removal;
use super::{Joining, WIDEST, working};
use crate::keeper::{self, Chosen, Errands, Way};
use crate::orders::Trouble;

#[derive(Default)]
pub(crate) struct GrownUps {
    may_be_cleared: bool,
    is_sending: bool,
    /// What came of the last thing that was done with a file.
    outcome: Option<Result<String, Failure>>,
    /// Each is a new step, which scrolls back to the top, where it is shown.
    outcomes: usize,
    /// The homework that is being opened.
    file: Option<Chosen>,
    /// While that waits for its code.
    code: Option<CodeForm>,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Lasting(bool),
    SendNow,
    Tried,
    TypeCode,
    TypePassword,
    OpenHomework,
    Chosen(Result<Option<Chosen>, Failure>),
    Typed(String),
    Unlock,
    Opened(Result<Option<Uuid>, Failure>),
    SendResults(Uuid, Way),
    Sent(Result<Option<String>, Failure>),
    Remove(Option<Uuid>),
}

fn standing(waiting: usize, kind: &str) -> Node {
    match waiting {
        0 => banner(icons::LuCircleCheck, &t!(format!("{kind}.all-sent")), Tone::Leaf),
        count => banner(icons::LuSend, &t!(format!("{kind}.waiting"), count = count), Tone::Sun),
    }
}

impl GrownUps {
    fn tell(&mut self, outcome: Option<Result<String, Failure>>) {
        self.outcome = outcome;
        self.outcomes += 1;
        self.code = None;
    }

    fn open(&self, cx: &mut Context<'_, Message>) {
        let Some(file) = self.file.clone() else { return };
        let code = self.code.as_ref().map(|form| form.typed.clone());
        cx.desk().errand(async |keeper| Message::Opened(keeper.open_homework(file, code).await));
    }

    fn school(&self, ui: &Ui<'_, Message>) -> Node {
        let failure = ui.saving.shared.as_ref().and_then(|(_, outcome)| outcome.as_ref().err());
        let needs_password = matches!(failure, Some(Failure::Caused(cause)) if cause.downcast_ref() == Some(&Trouble::Password));
        let needs_code = matches!(ui.hitch(), Some(Hitch::NeedsCode | Hitch::Renewed));
        let trouble = if needs_code { Some(t!("school.renewed")) } else { failure.map(ToString::to_string) };
        let main = match (needs_code, needs_password) {
            (true, _) => ui.main_button(icons::LuKeyRound, t!("joining.type"), Message::TypeCode),
            (_, true) => ui.main_button(icons::LuKeyRound, t!("server.action"), Message::TypePassword),
            _ => ui.main_button(icons::LuSend, t!("school.send"), Message::SendNow),
        };
        let remove = match ui.records.students() {
            [child] if ui.records.holder() == Holder::Child => t!("school.remove-child", name = &child.name),
            _ => t!("school.remove-class"),
        };
        let buttons = row([main])
            .extend(
                (!needs_code).then(|| ui.button(icons::LuKeyRound, t!("joining.another"), Message::TypeCode)),
            )
            .push(ui.button(icons::LuTrash2, remove, Message::Remove(None)));
        section(t!("school"), [standing(ui.unsent(None), "school")])
            .extend(if self.is_sending { Some(working(&t!("data-working"))) } else { trouble.map(problem) })
            .push(buttons.wrap())
    }

    fn homework_of(ui: &Ui<'_, Message>, child: Uuid) -> Node {
        let name = ui.name_of(child);
        let send = |icon, label, way| ui.button_about(icon, label, &name, Message::SendResults(child, way));
        let share = keeper::can_share().then(|| send(icons::LuShare2, t!("homework-file.share"), Way::Share));
        let mut buttons =
            row(share).push(send(icons::LuDownload, t!("homework-file.download"), Way::Download));
        buttons.children[0] = buttons.children[0].clone().tone(Tone::Primary);
        let remove =
            ui.button(icons::LuTrash2, t!("school.remove-child", name = &name), Message::Remove(Some(child)));
        section(&name, [standing(ui.unsent(Some(child)), "homework-file"), buttons.push(remove).wrap()])
    }
}

impl Screen for GrownUps {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        if let Some(form) = &self.code {
            let body = form.node(ui, Message::Typed, Message::Unlock).middle_width(WIDEST);
            return ui.page(t!("homework-file"), t!("homework-code.about"), body);
        }
        let children = homework::at_home(&ui.records);
        let outcome = self.outcome.as_ref().map(|outcome| match outcome {
            Ok(words) => banner(icons::LuCircleCheck, words, Tone::Leaf),
            Err(cause) => problem(cause),
        });
        let mut body = column(outcome);
        if kinds::class_folder::at().is_filled(&ui.records) {
            body = body.push(self.school(ui));
        } else {
            let open = ui.button(icons::LuFolderOpen, t!("homework.open"), Message::OpenHomework);
            let open = row([open.when(children.is_empty(), |open| open.tone(Tone::Primary))]);
            body = body.extend(children.iter().map(|child| Self::homework_of(ui, *child)));
            body = body.push(section(t!("homework-file.new"), [text(t!("homework.at-home")), open]));
        }
        let has_work = !ui.records.students().is_empty();
        let body = body
            .extend((has_work && self.may_be_cleared).then(|| advice(t!("grown-ups.may-clear"))))
            .extend(ui.hearing.speech_failed.then(|| advice(t!("grown-ups.no-speech"))));
        let title = if has_work { t!("grown-ups") } else { t!("homework-file") };
        ui.page(title, t!("grown-ups.help"), body.gap(16.0).middle_width(WIDEST)).step(self.outcomes)
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        if !cx.records().students().is_empty() {
            cx.desk().errand(async |_| Message::Lasting(keeper::is_storage_lasting().await));
        }
    }

    fn back(&mut self, cx: &mut Context<'_, Message>) {
        if self.code.take().is_none() {
            cx.nav().close();
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Lasting(is_lasting) => self.may_be_cleared = !is_lasting,
            Message::SendNow => {
                self.is_sending = true;
                cx.desk().errand(async |keeper| {
                    // How it went comes with every other exchange's outcome.
                    let _ = keeper.send_now().await;
                    Message::Tried
                });
            }
            Message::Tried => self.is_sending = false,
            Message::TypeCode => cx.nav().open(Joining::default().boxed()),
            Message::TypePassword => cx.nav().open(Joining::for_password().boxed()),
            Message::OpenHomework => cx.desk().errand(async |_| Message::Chosen(keeper::choose().await)),
            Message::Chosen(Ok(file)) => {
                self.file = file;
                self.open(cx);
            }
            Message::Typed(code) => self.code.get_or_insert_default().typed = code,
            Message::Unlock => self.open(cx),
            Message::Opened(Ok(Some(child))) => {
                cx.nav().start_over_as(child, Home::with_new_homework(cx.world(), child))
            }
            Message::Opened(Ok(None)) => {
                match &mut self.code {
                    Some(form) => form.refuse(mistyping(&form.typed)),
                    None => self.code = Some(CodeForm::default()),
                }
                self.outcome = None;
                cx.focus("code");
            }
            Message::Chosen(Err(cause)) | Message::Opened(Err(cause)) => self.tell(Some(Err(cause))),
            Message::SendResults(child, way) => {
                cx.desk().errand(async move |keeper| Message::Sent(keeper.send_results(child, way).await));
            }
            Message::Sent(outcome) => self.tell(outcome.transpose()),
            Message::Remove(Some(child)) if cx.world().unsent(Some(child)) > 0 => {
                self.tell(Some(Err(refusal!("homework-file.send-first"))));
            }
            Message::Remove(child) => cx.nav().open(Removal::of(child).boxed()),
        }
    }
}

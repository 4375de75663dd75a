//! Asks for a card's code and, if the school's server wants one, for its password.

use child::Home;
use ui::prelude::*;

use super::{WIDEST, working};
use crate::keeper::Errands;
use crate::orders::Trouble;

#[derive(Default)]
pub(crate) struct Joining {
    /// `None` for a device that has joined, and lacks only the password.
    code: Option<String>,
    /// The user name and the password, once they are being asked for.
    login: Option<(String, String)>,
    is_working: bool,
    problem: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Code(String),
    Name(String),
    Password(String),
    Go,
    Done(Result<Option<Uuid>, Trouble>),
}

impl Joining {
    /// It goes ahead by itself.
    pub(crate) fn with(code: String) -> Self {
        Self { code: Some(code), ..Self::default() }
    }

    pub(super) fn for_password() -> Self {
        Self { login: Some(Default::default()), ..Self::default() }
    }

    fn go(&mut self, cx: &mut Context<'_, Message>) {
        self.is_working = true;
        self.problem = None;
        let login = self.login.clone();
        let code = self.code.clone().or_else(|| login.is_none().then(String::new));
        cx.desk().errand(async move |keeper| {
            let joining = async {
                if let Some((name, password)) = login {
                    keeper.set_password(&name, &password).await?;
                }
                match code {
                    Some(code) => keeper.join(code).await,
                    None => keeper.send_now().await.map(|()| None),
                }
            };
            Message::Done(joining.await)
        });
    }
}

impl Screen for Joining {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let (title, form) = match &self.login {
            None => {
                let code =
                    Field::new(t!("joining.code"), self.code.as_deref().unwrap_or_default(), Message::Code);
                let code = code.hint(t!("joining.hint")).on_submit(Message::Go).autofocus().key("code");
                (t!("card"), vec![text(t!("card.about")), ui.field(code)])
            }
            Some((name, password)) => {
                let name = Field::new(t!("server.name"), name, Message::Name).autofocus().key("name");
                let password = Field::new(t!("server.password"), password, Message::Password).secret();
                (
                    t!("server"),
                    vec![text(t!("server.about")), ui.field(name), ui.field(password.on_submit(Message::Go))],
                )
            }
        };
        let go = match self.is_working {
            true => working(&t!("card.opening")),
            false => row([ui.main_button(icons::LuCheck, t!("joining.action"), Message::Go)]),
        };
        let body = card(form).extend(self.problem.as_ref().map(problem)).push(go);
        ui.page(title, t!("card.help"), body.gap(16.0).middle_width(WIDEST))
    }

    fn opened(&mut self, cx: &mut Context<'_, Message>) {
        if self.code.is_some() {
            self.go(cx);
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        self.is_working &= !matches!(message, Message::Done(_));
        match message {
            Message::Code(code) => self.code = Some(code),
            Message::Name(name) => self.login.get_or_insert_default().0 = name,
            Message::Password(password) => self.login.get_or_insert_default().1 = password,
            Message::Go if self.is_working => {}
            Message::Go => self.go(cx),
            Message::Done(Ok(_)) if self.code.is_none() && self.login.is_some() => cx.nav().close(),
            Message::Done(Ok(card_of)) => {
                match card_of.and_then(|child| cx.records().student(child)).map(|it| it.id) {
                    Some(child) => cx.nav().start_over_as(child, Home::way_in(cx.world(), child, None)),
                    None if card_of.is_some() => self.problem = Some(t!("card.no-child")),
                    None => cx.nav().sign_out(),
                }
            }
            Message::Done(Err(Trouble::Password)) if self.login.is_none() => {
                self.code.get_or_insert_default();
                self.login = Some(Default::default());
                cx.focus("name");
            }
            Message::Done(Err(Trouble::Password)) => self.problem = Some(t!("server.wrong")),
            Message::Done(Err(trouble)) => {
                self.problem = Some(trouble.to_string());
                // The password has been stored, and it is the code that needs another look.
                if self.code.is_some() {
                    self.login = None;
                    cx.focus("code");
                }
            }
        }
    }
}

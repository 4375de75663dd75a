//! Showing, printing and renewing a class's codes.

use store::{Bearer, ClassFolder, Codes};

use crate::jobs::web;
use crate::prelude::*;
use crate::report::{TempPath, cards};
use crate::screens::Status;

const CHILDREN_ON_A_PAGE: usize = 40;

#[derive(Default)]
pub(super) struct CodesScreen {
    codes: Option<Codes>,
    /// Only one is shown at a time, and only on request, since this screen may be on the whiteboard.
    shown: Option<Bearer>,
    to_renew: Option<Bearer>,
    page: usize,
    /// While it is being edited.
    address: Option<String>,
    status: Status,
    /// They hold codes, so they go when this screen does.
    printed: Vec<Arc<TempPath>>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Read(Result<Codes, Failure>),
    Show(Option<Bearer>),
    Turn(usize),
    Address(String),
    SaveAddress,
    AskToRenew(Option<Bearer>),
    Renew(Bearer),
    Renewed(Result<(), Failure>),
    Print(Vec<Bearer>),
    Printable(Result<Arc<TempPath>, Failure>),
}

fn name_of(world: &World, bearer: Bearer) -> String {
    match bearer {
        Bearer::Staff => t!("codes.staff"),
        Bearer::Classroom => t!("codes.classroom"),
        Bearer::Card(child) => world.name_of(child),
    }
}

fn picture_of(world: &World, bearer: Bearer) -> &str {
    match bearer {
        Bearer::Staff => "🎓",
        Bearer::Classroom => "🏫",
        Bearer::Card(child) => world.picture_of(child),
    }
}

/// It tells one class's cards from another's, and a renewed card from the old one.
fn origin(world: &World) -> String {
    let sealed = ClassFolder::chosen(&world.records).unwrap_or_default();
    let folder = sealed.parent().and_then(|place| place.file_name()).unwrap_or_default().to_string_lossy();
    t!("codes.origin", folder = folder.as_ref(), day = crate::report::wording::date(world.today()))
}

/// A Fluent id. Its `.how` is printed with the code, and its `.renewing` is what follows a renewal.
fn kind_of(bearer: Bearer) -> &'static str {
    match bearer {
        Bearer::Staff => "code-of-staff",
        Bearer::Classroom => "code-of-classroom",
        Bearer::Card(_) => "code-of-child",
    }
}

impl CodesScreen {
    fn line(&self, ui: &Ui<'_, Message>, bearer: Bearer, codes: &Codes) -> Node {
        let (name, is_shown) = (name_of(ui, bearer), self.shown == Some(bearer));
        let about = bearer.child().is_none().then(|| small(t!(kind_of(bearer))));
        let code = codes.of(bearer).filter(|_| is_shown).map(|code| large(code).bold().role(Role::Status));
        let button = |icon, label, message| ui.button_about(icon, label, &name, message).rigid();
        row([
            emoji(picture_of(ui, bearer), 44.0),
            column([text(&name).bold()]).extend(about).extend(code).gap(2.0).fill_width().min_width(0.0),
            match is_shown {
                true => button(icons::LuEyeOff, t!("codes.hide"), Message::Show(None)),
                false => button(icons::LuEye, t!("codes.show"), Message::Show(Some(bearer))),
            }
            .key(("show", &name)),
            button(icons::LuPrinter, t!("reports-print"), Message::Print(vec![bearer])),
            button(icons::LuRefreshCw, t!("codes.renew"), Message::AskToRenew(Some(bearer))),
        ])
    }

    fn address_field(&self, ui: &Ui<'_, Message>) -> Node {
        let address = self.address.clone().or_else(|| kinds::web_address::at().get(&ui.records));
        let field = Field::new(t!("web-address"), &address.unwrap_or_default(), Message::Address);
        ui.field(
            field.hint(t!("web-address.hint")).on_submit(Message::SaveAddress).on_leave(Message::SaveAddress),
        )
    }

    fn question(&self, ui: &Ui<'_, Message>, bearer: Bearer) -> Scene {
        let consequence = t!(format!("{}.renewing", kind_of(bearer)), name = name_of(ui, bearer));
        let cancel = ui.button(icons::LuX, t!("cancel"), Message::AskToRenew(None));
        let renew = ui.button(icons::LuRefreshCw, t!("codes.renew"), Message::Renew(bearer));
        let buttons = row([cancel.described(&consequence).autofocus(), renew.tone(Tone::Berry).for_good()]);
        ui.page(t!("codes.question"), "", card([text(consequence), buttons]).gap(20.0).middle_width(760.0))
    }
}

impl Screen for CodesScreen {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        if let Some(bearer) = self.to_renew {
            return self.question(ui, bearer);
        }
        let failure = ui.saving.shared.as_ref().and_then(|(_, outcome)| outcome.as_ref().err());
        let mut body = column(self.status.node());
        if let Some(codes) = &self.codes {
            let cards = Vec::from_iter(codes.children.iter().map(|(child, _)| Bearer::Card(child.id)));
            let print =
                ui.main_button(icons::LuPrinter, t!("codes.print-all"), Message::Print(cards.clone()));
            let print =
                row([text(t!("code-of-child")).fill_width(), print.enabled(!cards.is_empty()).rigid()]);
            let (cards, pager) = ui.paged(&cards, self.page, CHILDREN_ON_A_PAGE, Message::Turn);
            let adults = [Bearer::Staff, Bearer::Classroom].map(|bearer| self.line(ui, bearer, codes));
            let children = cards.iter().map(|bearer| self.line(ui, *bearer, codes));
            body = (body
                .extend(failure.map(|cause| problem(t!("codes.not-yet", cause = cause.to_string())))))
            .push(section(t!("codes.adults"), adults).push(self.address_field(ui)))
            .push(section(t!("codes.cards"), [print]).extend(pager).extend(children));
        }
        ui.page(t!("codes"), t!("codes.help"), body.gap(18.0))
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        cx.desk().with_store(|store| Message::Read(store.codes().map_err(Failure::from)));
    }

    fn back(&mut self, cx: &mut Context<'_, Message>) {
        if self.to_renew.take().is_none() {
            cx.nav().close();
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        if matches!(&message, Message::Show(Some(Bearer::Staff)))
            || matches!(&message, Message::Print(it) if it == &[Bearer::Staff])
        {
            cx.save([kinds::staff_code_is_unprinted::at().remove()]);
        }
        self.status = Status::Idle;
        match message {
            Message::Read(Ok(codes)) => {
                self.codes = Some(codes);
                cx.computer().share();
            }
            Message::Show(bearer) => self.shown = bearer,
            Message::Turn(page) => self.page = page,
            Message::Address(typed) => self.address = Some(typed),
            Message::SaveAddress => match self.address.as_deref().map(web::addressing) {
                Some(Ok(change)) => {
                    self.address = None;
                    cx.save([change]);
                }
                Some(Err(cause)) => self.status = Status::Failed(cause),
                None => {}
            },
            Message::AskToRenew(bearer) => self.to_renew = bearer,
            Message::Renew(bearer) => {
                *self = Self {
                    page: self.page,
                    shown: bearer.child().map(Bearer::Card),
                    status: Status::Working,
                    ..Self::default()
                };
                cx.desk()
                    .with_store(move |store| Message::Renewed(store.renew(bearer).map_err(Failure::from)));
            }
            Message::Renewed(Ok(())) => {
                self.shown(cx);
                cx.notify(t!("codes.renewed"));
            }
            Message::Print(_) if self.address.is_some() => self.update(Message::SaveAddress, cx),
            Message::Print(bearers) => {
                let card = |bearer| {
                    let (name, picture) =
                        (name_of(cx.world(), bearer), picture_of(cx.world(), bearer).to_owned());
                    let code = self.codes.as_ref()?.of(bearer)?.to_owned();
                    // The staff code must never be opened in a browser.
                    let link = web::link(cx.records(), &code).filter(|_| bearer != Bearer::Staff);
                    let how = match kinds::web_address::at().get(cx.records()).filter(|_| link.is_some()) {
                        Some(address) => t!(format!("{}.on-the-web", kind_of(bearer)), address = address),
                        None => t!(format!("{}.how", kind_of(bearer))),
                    };
                    Some(cards::Card { name, picture, code, link, how, origin: origin(cx.world()) })
                };
                let (all, folder) =
                    (Vec::from_iter(bearers.into_iter().filter_map(card)), cx.world().data_folder.clone());
                cx.desk().work(move || Message::Printable(cards::for_printing(&all, &folder).map(Arc::new)));
            }
            Message::Printable(Ok(path)) => {
                cx.desk().show_file(path.to_path_buf());
                cx.notify(t!("reports-printing"));
                self.printed.push(path);
            }
            Message::Read(Err(cause)) | Message::Renewed(Err(cause)) | Message::Printable(Err(cause)) => {
                self.status = Status::Failed(cause)
            }
        }
    }
}

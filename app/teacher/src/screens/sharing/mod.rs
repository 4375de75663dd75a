//! How sharing stands, on Today and under Backups and sharing; joining a class; and its codes.

mod codes;
mod joining;

use records::Hitch;
use records::sharing::News;
use store::ClassFolder;

use self::joining::{Joining, Purpose};
use super::Status;
use crate::jobs::sharing;
use crate::prelude::*;

/// What a teacher can ask for from either screen.
#[derive(Clone, Debug)]
pub(super) enum Errand {
    AskForFolder,
    Choose(PathBuf),
    Mend,
    TypeCode,
    Codes,
    Share,
    Leave,
    Accept(News),
    Dismiss(News),
    Finished(Status),
}

/// It is not behind the PIN, so it shows nothing of the class.
pub fn with_a_code(world: &World) -> BoxedScreen {
    Joining::new(Purpose::Join, ClassFolder::chosen(&world.records)).boxed()
}

pub(super) fn run<M: Send + 'static>(errand: Errand, cx: &mut Context<'_, M>, send: fn(Errand) -> M) {
    let chosen = ClassFolder::chosen(cx.records());
    match errand {
        Errand::AskForFolder => {
            let request = FileRequest::Folder { title: t!("data-choose-folder") };
            cx.desk().choose_file(request, move |place| send(Errand::Choose(place)));
        }
        Errand::Choose(place) => cx.nav().open(Joining::new(Purpose::Share, Some(place)).boxed()),
        Errand::Mend => cx.nav().open(Joining::new(Purpose::Share, chosen).boxed()),
        Errand::TypeCode => cx.nav().open(with_a_code(cx.world())),
        Errand::Codes => cx.nav().open(codes::CodesScreen::default().boxed()),
        Errand::Share => cx.computer().share(),
        Errand::Leave => {
            cx.save([ClassFolder::leave()]);
            cx.computer().share();
        }
        Errand::Accept(offer) => {
            cx.desk()
                .with_store(move |store| send(Errand::Finished(Status::of(sharing::accept(store, &offer)))));
        }
        Errand::Dismiss(news) => cx.desk().with_store(move |store| {
            send(Errand::Finished(
                store.dismiss(&news).map_or_else(|it| Status::Failed(it.into()), |()| Status::Idle),
            ))
        }),
        Errand::Finished(Status::Done(words)) => cx.notify(words),
        Errand::Finished(Status::Failed(cause)) => cx.warn(cause.to_string()),
        Errand::Finished(_) => {}
    }
}

/// For the teacher's first screen. An assistant can only read them.
pub(super) fn notes<M: Debug>(ui: &Ui<'_, M>, send: fn(Errand) -> M) -> Vec<Node> {
    let note = |news: News| {
        let picture =
            if let News::Erased { picture, .. } = &news { Some(emoji(picture, 48.0)) } else { None };
        let is_an_offer = news.offered().is_some();
        let accept = is_an_offer
            .then(|| ui.button(icons::LuPlus, t!("news-offer.add"), send(Errand::Accept(news.clone()))));
        let (icon, label) = if is_an_offer {
            (icons::LuTrash2, t!("news-offer.discard"))
        } else {
            (icons::LuCheck, t!("dismiss"))
        };
        let words = banner(icons::LuInfo, &sharing::told(&news, &ui.records), Tone::Sun).fill();
        let buttons = accept.into_iter().chain([ui.button(icon, label, send(Errand::Dismiss(news)))]);
        row(picture).push(words).extend(buttons.filter(|_| !ui.is_assistant).map(Node::rigid))
    };
    let hitch = ui.hitch().map(|hitch| {
        let button = mending(ui, hitch, send).filter(|_| !ui.is_assistant);
        row([problem(t!(sharing::hitch_id(hitch))).fill()]).extend(button.map(Node::rigid))
    });
    let is_unprinted = kinds::staff_code_is_unprinted::at().get(&ui.records).is_some();
    let reminder = (is_unprinted && hitch.is_none() && !ui.is_assistant).then(|| {
        let codes = ui.button(icons::LuKeyRound, t!("codes"), send(Errand::Codes));
        row([banner(icons::LuInfo, &t!("codes.reminder"), Tone::Sun).fill(), codes.rigid()])
    });
    hitch.into_iter().chain(reminder).chain(News::all(&ui.records).into_iter().map(note)).collect()
}

fn mending<M: Debug>(ui: &Ui<'_, M>, hitch: Hitch, send: fn(Errand) -> M) -> Option<Node> {
    match hitch {
        Hitch::NeedsUpgrade => Some(ui.main_button(icons::LuLock, t!("upgrade"), send(Errand::Mend))),
        Hitch::NeedsCode | Hitch::Renewed => {
            Some(ui.main_button(icons::LuKeyRound, t!("joining.type"), send(Errand::Mend)))
        }
        Hitch::AnotherClass => None,
    }
}

/// For Backups and sharing.
pub(super) fn summary<M: Debug>(ui: &Ui<'_, M>, send: fn(Errand) -> M) -> Node {
    let topic = |about| topic(icons::LuSchool, t!("data-class-folder"), about);
    let button = |icon, label, errand| ui.button(icon, label, send(errand));
    let Some(folder) = ClassFolder::chosen(&ui.records) else {
        let choose = button(icons::LuFolderOpen, t!("data-choose-folder"), Errand::AskForFolder);
        return topic(t!("data-class-folder.about")).push(row([choose]));
    };
    let state = match (&ui.saving.shared, ui.hitch()) {
        (_, Some(hitch)) => vec![problem(t!(sharing::hitch_id(hitch)))],
        (None, _) => vec![banner(icons::LuHourglass, &t!("data-sharing"), Tone::Sky)],
        (Some((_, Err(cause))), _) => vec![problem(cause)],
        (Some((at, Ok(exchanged))), _) => {
            let time = ui.clock.zone.to_datetime(*at).strftime("%H:%M").to_string();
            let shared = Status::Done(t!("data-shared-at", time = time)).node();
            shared.into_iter().chain(sharing::files_passed_over(exchanged).map(small)).collect()
        }
    };
    let first = match ui.hitch() {
        Some(hitch) => mending(ui, hitch, send),
        None if ui.is_staff() => Some(ui.button(icons::LuKeyRound, t!("codes"), send(Errand::Codes))),
        None => Some(button(icons::LuKeyRound, t!("joining.another"), Errand::TypeCode)),
    };
    let is_named = ClassFolder::is_named(&ui.records);
    let mut buttons = row(first).push(button(icons::LuRefreshCw, t!("data-share-now"), Errand::Share));
    if !is_named {
        buttons = buttons.push(button(icons::LuFolderOpen, t!("data-change-folder"), Errand::AskForFolder));
        buttons = buttons.push(button(icons::LuUnlink, t!("data-stop-sharing"), Errand::Leave));
    }
    topic(t!("data-sharing-through", path = folder.display().to_string()))
        .extend(is_named.then(|| small(t!("data-named"))))
        .extend(state)
        .push(buttons.wrap())
}

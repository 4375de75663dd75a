//! `class-folder` and `codes`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use records::sharing::News;
use records::{Exchanged, Hitch, doubles};
use serde_json::json;
use store::{Bearer, ClassFolder, Finding, Store, Visit};
use teacher::jobs::sharing;
use teacher::jobs::web;
use ui::Failure;

use super::finding::find_student;
use super::{Common, tell, waiting};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The folder to share through from now on; with none, it exchanges with the one already chosen
    folder: Option<PathBuf>,
    /// The staff code, the classroom code or a child's; the first computer needs none
    #[arg(long, value_name = "CODE")]
    code: Option<String>,
    /// Stop sharing, and leave the folder as it is
    #[arg(long, conflicts_with_all = ["folder", "code"])]
    stop: bool,
}

pub(super) fn class_folder(
    Arguments { folder, code, stop }: Arguments,
    common: &Common,
) -> Result<(), Failure> {
    let mut store = common.store()?;
    if stop && ClassFolder::is_named(&store.records()) {
        return Err(store::Error::FolderNamed.into());
    } else if stop {
        store.commit(&[ClassFolder::leave()])?;
    } else if folder.is_some() || code.is_some() {
        let place = folder
            .or(ClassFolder::chosen(&store.records()))
            .ok_or_else(|| refusal!("joining.which-folder"))?;
        join(&mut store, &Visit::to(&place, code.as_deref(), &common.data_folder()?)?)?;
    }
    let Some(folder) = ClassFolder::chosen(&store.records()) else {
        return common.result(&json!({ "folder": null }), t!("data-not-sharing"));
    };
    let Exchanged { received, sent, .. } = exchange(store)?;
    let path = folder.display().to_string();
    let lines =
        [t!("data-sharing-through", path = &path), t!("data-shared", received = received, sent = sent)];
    common.result(&json!({ "folder": path, "received": received, "sent": sent }), lines.join("\n"))
}

fn join(store: &mut Store, visit: &Visit) -> Result<(), Failure> {
    waiting::during(t!("waiting.sharing"), || store.join(visit)).map_err(|error| match error {
        store::Error::Sharing(store::Refusal::NeedsCode) => {
            refusal!("joining.with-code", cause = error.to_string())
        }
        error => error.into(),
    })?;
    if visit.finding() == Finding::Readable {
        tell(t!("upgrade.command"));
    }
    Ok(())
}

pub(super) fn codes(
    renew: Option<Option<String>>,
    web_address: Option<String>,
    common: &Common,
) -> Result<(), Failure> {
    let mut store = common.existing_store()?;
    store.staff_only()?;
    if let Some(typed) = web_address {
        store.commit(&[web::addressing(&typed)?])?;
    }
    // Another teacher may have renewed some, and work that a lost code has signed is believed only until now.
    let mut store = exchange_if_there(store)?;
    if let Some(name) = renew {
        let bearer = match name.as_deref().map(str::to_lowercase).as_deref() {
            None | Some("staff") => Bearer::Staff,
            Some("classroom") => Bearer::Classroom,
            Some(name) => Bearer::Card(find_student(&store.records(), name)?.id),
        };
        store.renew(bearer)?;
        store = exchange_if_there(store)?;
    }
    let (codes, records) = (store.codes()?, store.records());
    let cards = codes
        .children
        .iter()
        .map(|(child, code)| json!({ "name": child.name, "id": child.id, "code": code, "link": web::link(&records, code) }));
    let json =
        json!({ "staff": codes.staff, "classroom": codes.classroom, "children": Vec::from_iter(cards) });
    let adults = [(t!("codes.staff"), &codes.staff), (t!("codes.classroom"), &codes.classroom)];
    let children =
        codes.children.iter().map(|(child, code)| (ui::wording::spoken_name(&records, child), code));
    let lines =
        Vec::from_iter(adults.into_iter().chain(children).map(|(name, code)| format!("{name}: {code}")));
    common.result(&json, lines.join("\n"))
}

fn exchange_if_there(store: Store) -> Result<Store, Failure> {
    let (store, outcome) = exchanged_with_news(store);
    match outcome {
        Ok(Exchanged { hitch: Some(hitch), .. }) => return Err(refusal(hitch)),
        Ok(_) => {}
        Err(error) => tell(t!("codes.not-yet", cause = error.to_string())),
    }
    Ok(store)
}

pub(super) fn exchanged(store: Store) -> (Store, Result<Exchanged, store::Error>) {
    let store = Arc::new(Mutex::new(store));
    let outcome =
        waiting::during(t!("waiting.sharing"), || ClassFolder::new(Arc::downgrade(&store)).exchange());
    #[expect(clippy::expect_used, reason = "the exchange, which is over, had only a weak hold")]
    let store = Arc::into_inner(store).expect("the store is not shared");
    (store.into_inner().unwrap_or_else(PoisonError::into_inner), outcome)
}

fn exchanged_with_news(store: Store) -> (Store, Result<Exchanged, store::Error>) {
    let before = store.records();
    let (store, outcome) = exchanged(store);
    let known = News::all(&before);
    for news in News::all(&store.records()).iter().filter(|news| !known.contains(news)) {
        tell(sharing::told(news, &before));
        if let Some(file) = news.offered() {
            tell(t!("news-offer.command", path = store.offered_file(file).display().to_string()));
        }
    }
    (store, outcome)
}

/// Says on stderr whatever a teacher should know.
pub(super) fn exchange(store: Store) -> Result<Exchanged, Failure> {
    let (store, outcome) = exchanged_with_news(store);
    let exchanged = outcome?;
    if let Some(hitch) = exchanged.hitch {
        return Err(refusal(hitch));
    }
    sharing::files_passed_over(&exchanged).for_each(tell);
    let doubles = store.staff_only().map_or(0, |()| doubles::likely(&store.records()).len());
    (doubles > 0).then(|| t!("doubles.command", count = doubles)).iter().for_each(tell);
    Ok(exchanged)
}

fn refusal(hitch: Hitch) -> Failure {
    let id = sharing::hitch_id(hitch);
    Failure::Refused(format!("{} {}", t!(id), t!(format!("{id}.command"))))
}

//! The worker that exchanges with the class folder, so that neither sealing nor a slow server holds up a child.

mod memory;
mod webdav;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, Mutex};

use records::kinds::{self, Holder};
use records::{Exchanged, Hitch};
use sharing::{Bearer, Holding, Keys, Link, Refusal, Round};
use uuid::Uuid;

use self::memory::Memory;
use self::webdav::WebDav;
use crate::database::{Database, PASSWORD};
use crate::orders::{Order, Report, Trouble};

/// Where the class folder is, beside the site.
const PLACE: &str = "class";

thread_local! {
    /// Kept from one order to the next, for as long as it agrees with the database.
    static MEMORY: RefCell<Option<Arc<Mutex<Memory>>>> = const { RefCell::new(None) };
}

pub(crate) async fn obey(order: Order) -> Report {
    report_on(order).await.unwrap_or_else(Report::failing)
}

async fn report_on(Order { site, code }: Order) -> Result<Report, Trouble> {
    let database = Database::open(&site).await?;
    let address = format!("{site}{PLACE}/{}/", js_sys::encode_uri_component(sharing::FOLDER_NAME));
    let mut folder = WebDav::list(address, database.note(PASSWORD).await?).await?;
    let memory = match MEMORY.take() {
        Some(memory) => memory,
        None => Arc::new(Mutex::new(Memory::load(&database).await?)),
    };
    let (link, made) = (Link::new(Arc::downgrade(&memory)), database.made().await?);
    let before = link.with(|memory| Ok(memory.begin(made)))?;

    let mut card_of = None;
    let mut work = || {
        if let Some(code) = &code {
            // Work that went later, under another child's card, would wait for a teacher to accept it.
            let _ = exchange(&link, &mut folder);
            card_of = link.with(|memory| join(memory, code, &mut folder))?;
        }
        exchange(&link, &mut folder)
    };
    let outcome = work();

    let has_sent = outcome.as_ref().is_ok_and(|exchanged| exchanged.hitch.is_none());
    let (update, after) = link.with(|memory| Ok((memory.finish(has_sent), memory.records())))?;
    database.apply(&update).await?;
    MEMORY.set(Some(memory));
    Ok(Report { outcome, card_of, has_changed: after != before })
}

/// Gives the child whose card it was.
fn join(memory: &mut Memory, code: &str, folder: &mut WebDav) -> Result<Option<Uuid>, Trouble> {
    let keys = sharing::open_with(code, folder)?;
    if keys.is_staff() {
        return Err(Trouble::StaffCode);
    }
    let card_of = keys.bearer().and_then(Bearer::child);
    // A card that is shown to the class's own tablet only signs its child in.
    let serves_them_already = Keys::of(&memory.records()).is_some_and(|held| {
        held.holder() == Holder::Classroom && !held.is_closed() && held.ring.class == keys.ring.class
    });
    if !(serves_them_already && card_of.is_some()) {
        sharing::enter(memory, keys, &BTreeSet::new(), Some(folder))?;
        memory.save(&[kinds::class_folder::at().put(&PLACE.into())])?;
    }
    Ok(card_of)
}

fn exchange(link: &Link<Memory>, folder: &mut WebDav) -> Result<Exchanged, Trouble> {
    let keys = link.with(|memory| Ok(Keys::of(&memory.records()).ok_or(Refusal::NeedsCode)?))?;
    if keys.has_door_in(folder) {
        return Round::run(link, keys, (Path::new(PLACE), folder), |_| Ok(false));
    }
    match sharing::has_a_class(folder) {
        true => Ok(Exchanged { hitch: Some(Hitch::NeedsCode), ..Exchanged::default() }),
        false => Err(Trouble::NoFolder),
    }
}

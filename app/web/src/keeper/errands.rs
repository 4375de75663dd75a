//! What an adult's screen asks of the keeper.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use records::homework::at_home;
use records::kinds;
use records::merging::{InMemory, Key};
use sharing::{Bearer, Keys};
use ui::Failure;
use ui::session::{Answer, Desk};
use uuid::Uuid;
use wasm_bindgen_futures::JsFuture;

use super::Keeper;
use crate::database::{OUTBOX, PASSWORD, Update};
use crate::orders::Trouble;

pub(super) type Errand = Box<dyn FnOnce(Rc<Keeper>) -> LocalBoxFuture<'static, Answer> + Send>;

pub(crate) trait Errands<M> {
    /// The message that it gives goes to the screen.
    fn errand(self, errand: impl AsyncFnOnce(Rc<Keeper>) -> M + Send + 'static);
}

impl<M: Send + 'static> Errands<M> for Desk<'_, M> {
    fn errand(self, errand: impl AsyncFnOnce(Rc<Keeper>) -> M + Send + 'static) {
        self.send_job(|answer| -> Errand {
            Box::new(|keeper| async move { answer(errand(keeper).await) }.boxed_local())
        });
    }
}

/// Whether the browser has promised not to clear the records by itself. It is asked to, if it has not.
pub(crate) async fn is_storage_lasting() -> bool {
    let Ok(asking) = crate::window().navigator().storage().persist() else { return false };
    JsFuture::from(asking).await.is_ok_and(|answer| answer.is_truthy())
}

/// The browser may put the question to the user, so nothing waits for the answer.
pub(super) fn ask_for_lasting_storage() {
    wasm_bindgen_futures::spawn_local(is_storage_lasting().map(drop));
}

impl Keeper {
    /// Gives the child whose card it is. The card that this device already has needs no server.
    pub(crate) async fn join(&self, code: String) -> Result<Option<Uuid>, Trouble> {
        sharing::check_code(&code)?;
        let records = self.state.lock().await.real.records.clone();
        let held = Keys::of(&records).filter(|held| held.came_by(&code) && !held.is_closed());
        let own = held.and_then(|held| held.bearer()).and_then(Bearer::child);
        if own.is_some_and(|child| records.student(child).is_some()) {
            return Ok(own);
        }
        let report = self.exchange(Some(code)).await;
        report.outcome?;
        ask_for_lasting_storage();
        Ok(report.card_of)
    }

    pub(crate) async fn send_now(&self) -> Result<(), Trouble> {
        self.exchange(None).await.outcome.map(drop)
    }

    pub(crate) async fn set_password(&self, name: &str, password: &str) -> Result<(), Trouble> {
        let header = format!("Basic {}", STANDARD.encode(format!("{}:{password}", name.trim())));
        let update = Update { notes: vec![(PASSWORD, header)], ..Update::default() };
        self.state.lock().await.database.apply(&update).await
    }

    /// Takes a child who came in a homework file off this device. With no other such child, everything goes.
    pub(crate) async fn remove(&self, child: Option<Uuid>) -> Result<(), Failure> {
        let has_parcels =
            self.state.lock().await.database.note(OUTBOX).await?.is_some_and(|it| !it.is_empty());
        if has_parcels && self.send_now().await.is_err() {
            return Err(refusal!("removal.unposted"));
        }
        let _stopped = self.sharer.stop().await;
        let mut state = self.state.lock().await;
        let mut records = state.real.records.clone();
        let ids = child.map(|child| records.ids_of(child)).unwrap_or_default();
        let others = Vec::from_iter(at_home(&records).into_iter().filter(|other| !ids.contains(other)));
        let is_theirs =
            |key: &Key| others.is_empty() || key.owner().is_some_and(|owner| ids.contains(&owner));
        if others.is_empty() {
            state.database.clear().await?;
        } else {
            let mut held = state.read(&[""]).await?;
            let mut dropped = held.keep_only(|record| !is_theirs(&record.key));
            dropped.extend(drop_unmentioned(&mut held));
            let made = held.commit(&mut records, &[kinds::children_at_home::at().put(&others)], crate::now());
            state.database.apply(&Update { dropped, made, ..Update::default() }).await?;
        }
        state.unsaved.retain(|record| !is_theirs(&record.key));
        Ok(state.reload().await?)
    }
}

/// Lists, sounds and pictures have no owner, and yet one child's may name them. It gives the keys that have gone.
fn drop_unmentioned(held: &mut InMemory) -> Vec<String> {
    let text_of = |held: &InMemory, is_read: fn(&Key) -> bool| {
        let lines =
            held.under("").filter(|record| is_read(&record.key)).map(|it| String::from_utf8_lossy(it.line()));
        String::from_iter(lines)
    };
    let owned = text_of(held, |key| key.owner().is_some());
    let mut dropped =
        held.keep_only(|record| !matches!(&record.key, Key::List { id, .. } if !owned.contains(&id.0)));
    let rest = text_of(held, |key| !matches!(key, Key::Media(..)));
    dropped
        .extend(held.keep_only(|record| !matches!(&record.key, Key::Media(id, _) if !rest.contains(&id.0))));
    dropped
}

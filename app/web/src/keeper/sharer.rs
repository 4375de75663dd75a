//! The page's side of the worker that exchanges with the class folder.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::select;
use futures::lock::{Mutex, MutexGuard};

use gloo_timers::future::sleep;
use js_sys::Array;
use records::kinds;
use ui::session::Reply;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{Keeper, reply};
use crate::Addresses;
use crate::events::first_of;
use crate::orders::{Order, Report, Trouble};

/// Each exchange lists the whole folder, perhaps over a family's mobile data.
const LEAST_GAP: Duration = Duration::from_secs(2);
const USUAL_GAP: Duration = Duration::from_secs(30);

pub(super) struct Sharer {
    addresses: Addresses,
    /// Started by the first order.
    worker: RefCell<Option<Worker>>,
    /// Held for the length of an order.
    turn: Mutex<()>,
    is_prompted: Cell<bool>,
    waking: RefCell<Option<oneshot::Sender<()>>>,
}

impl Sharer {
    pub(super) fn new(addresses: &Addresses) -> Self {
        let (worker, turn, is_prompted, waking) = Default::default();
        Self { addresses: addresses.clone(), worker, turn, is_prompted, waking }
    }

    pub(super) fn prompt(&self) {
        self.is_prompted.set(true);
        self.waking.take();
    }

    /// Ends the worker, whose memory of the records is about to be wrong. None starts while the guard is held.
    pub(super) async fn stop(&self) -> MutexGuard<'_, ()> {
        let turn = self.turn.lock().await;
        self.end_worker();
        turn
    }

    fn end_worker(&self) {
        self.worker.take().iter().for_each(Worker::terminate);
    }

    fn worker(&self) -> Option<Worker> {
        if self.worker.borrow().is_none() {
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            self.worker.replace(
                Worker::new_with_options(&format!("{}sharer.js", self.addresses.files), &options).ok(),
            );
        }
        self.worker.borrow().clone()
    }

    async fn wait(&self) {
        let (waking, woken) = oneshot::channel();
        self.waking.replace(Some(waking));
        if !self.is_prompted.get() {
            select(woken, sleep(USUAL_GAP)).await;
        }
        self.is_prompted.set(false);
    }

    async fn order(&self, code: Option<String>) -> Report {
        let _turn = self.turn.lock().await;
        let order = Order { site: self.addresses.site.clone(), code };
        let report = match self.worker() {
            Some(worker) => ask(&worker, &order).await,
            None => None,
        };
        report.unwrap_or_else(|| {
            self.end_worker();
            Report::failing(Trouble::Unreachable)
        })
    }
}

/// `None` if the worker has failed.
async fn ask(worker: &Worker, order: &Order) -> Option<Report> {
    let answering = first_of(worker, ["message", "error"]);
    let order = serde_json::to_string(order).ok()?;
    worker.post_message(&Array::of2(&wasm_bindgen::module(), &order.into())).ok()?;
    let report = answering.await?.dyn_into::<MessageEvent>().ok()?.data().as_string()?;
    serde_json::from_str(&report).ok()
}

impl Keeper {
    pub(super) async fn keep_sharing(self: Rc<Self>) {
        loop {
            self.sharer.wait().await;
            let is_shared = kinds::class_folder::at().is_filled(&self.state.lock().await.real.records);
            if is_shared && !crate::page::is_closed() {
                self.exchange(None).await;
                sleep(LEAST_GAP).await;
            }
        }
    }

    pub(super) async fn exchange(&self, code: Option<String>) -> Report {
        let is_routine = code.is_none();
        let mut report = self.sharer.order(code).await;
        let mut state = self.state.lock().await;
        if report.has_changed
            && let Err(trouble) = state.reload().await
        {
            report.outcome = Err(trouble);
        }
        state.count_unsent().await;
        // A mistyped code says nothing about how sharing stands.
        if is_routine || report.outcome.is_ok() {
            reply(Reply::Shared(report.outcome.clone().map_err(Into::into)));
        }
        report
    }

    /// At once, since the tab that takes over may be about to change whose records these are.
    pub(crate) fn stop_sharing(&self) {
        self.sharer.end_worker();
    }
}

//! The page's side of the worker that exchanges with the class folder.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::select;
use futures::lock::{Mutex, MutexGuard};
use gloo_events::EventListener;
use gloo_timers::future::sleep;
use js_sys::Array;
use records::kinds;
use ui::session::Reply;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{Keeper, reply};
use crate::Addresses;
use crate::orders::{Order, Report, Trouble};

/// Each exchange lists the whole folder, perhaps over a family's mobile data.
const LEAST_GAP: Duration = Duration::from_secs(2);
const USUAL_GAP: Duration = Duration::from_secs(30);

pub(super) struct Sharer {
    addresses: Addresses,
    /// Started by the first order, and given one at a time.
    worker: Mutex<Option<Running>>,
    is_prompted: Cell<bool>,
    waking: RefCell<Option<oneshot::Sender<()>>>,
}

pub(super) struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

impl Sharer {
    pub(super) fn new(addresses: &Addresses) -> Self {
        let (worker, is_prompted, waking) = Default::default();
        Self { addresses: addresses.clone(), worker, is_prompted, waking }
    }

    pub(super) fn prompt(&self) {
        self.is_prompted.set(true);
        self.waking.take();
    }

    /// Ends the worker, whose memory of the records is about to be wrong. None starts while the guard is held.
    pub(super) async fn stop(&self) -> MutexGuard<'_, Option<Running>> {
        let mut worker = self.worker.lock().await;
        *worker = None;
        worker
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
        let mut worker = self.worker.lock().await;
        if worker.is_none() {
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            *worker = Worker::new_with_options(&format!("{}sharer.js", self.addresses.files), &options)
                .ok()
                .map(Running);
        }
        let order = Order { site: self.addresses.site.clone(), code };
        let report = match worker.as_ref() {
            Some(Running(worker)) => ask(worker, &order).await,
            None => None,
        };
        report.unwrap_or_else(|| {
            *worker = None;
            Report::failing(Trouble::Unreachable)
        })
    }
}

/// `None` if the worker has failed.
async fn ask(worker: &Worker, order: &Order) -> Option<Report> {
    let ((reporting, reported), (failing, failed)) = (oneshot::channel(), oneshot::channel());
    let _on_report = EventListener::once(worker, "message", |event| {
        let _ = reporting.send(event.unchecked_ref::<MessageEvent>().data().as_string());
    });
    let _on_failure = EventListener::once(worker, "error", |_| drop(failing.send(None)));
    let order = serde_json::to_string(order).ok()?;
    worker.post_message(&Array::of2(&wasm_bindgen::module(), &order.into())).ok()?;
    let (report, _) = select(reported, failed).await.factor_first();
    serde_json::from_str(&report.ok()??).ok()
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

    /// Another tab has taken over.
    pub(crate) async fn stop_sharing(self: Rc<Self>) {
        self.sharer.stop().await;
    }
}

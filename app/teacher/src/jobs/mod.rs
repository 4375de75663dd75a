//! What the teacher's screens and the commands both do with files and the store. All of it may block.

pub mod arrivals;
pub mod data;
pub mod files;
pub mod homework;
pub mod importing;
mod plan_dates;
pub mod plan_sheet;
pub mod roster;
pub mod scheme;
pub mod sharing;
pub mod voice_models;
pub mod web;

use store::Store;
use ui::session::{Answer, Desk};

/// What a `Request::Job` holds.
pub type StoreJob = Box<dyn FnOnce(&mut Store) -> Answer + Send>;

pub(crate) trait WithStore<M> {
    /// Runs on the store's thread, after every earlier save. Later saves wait for it, so compute in `work`.
    fn with_store(self, job: impl FnOnce(&mut Store) -> M + Send + 'static);
}

impl<M: Send + 'static> WithStore<M> for Desk<'_, M> {
    fn with_store(self, job: impl FnOnce(&mut Store) -> M + Send + 'static) {
        self.send_job(|answer| -> StoreJob { Box::new(move |store| answer(job(store))) });
    }
}

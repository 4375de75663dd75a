//! How a screen's job on the store stands.

use crate::prelude::*;

#[derive(Clone, Debug, Default)]
pub(crate) enum Status {
    #[default]
    Idle,
    Working,
    Done(String),
    Failed(Failure),
}

impl Status {
    pub(crate) fn of(outcome: Result<String, impl Into<Failure>>) -> Self {
        outcome.map_or_else(|error| Self::Failed(error.into()), Self::Done)
    }

    /// Runs a job that gives what to tell the teacher. Its status comes back in `finished`.
    pub(crate) fn start<M: Send + 'static>(
        &mut self,
        cx: &mut Context<'_, M>,
        finished: fn(Self) -> M,
        job: impl FnOnce(&mut Store) -> Result<String, Failure> + Send + 'static,
    ) {
        *self = Self::Working;
        cx.desk().with_store(move |store| finished(Self::of(job(store))));
    }

    pub(crate) fn node(&self) -> Option<Node> {
        match self {
            Self::Idle => None,
            Self::Working => Some(banner(icons::LuHourglass, &t!("data-working"), Tone::Sky)),
            Self::Done(words) => Some(banner(icons::LuCircleCheck, words, Tone::Leaf)),
            Self::Failed(cause) => Some(problem(cause)),
        }
    }
}

//! Waiting for something to happen in the browser.

use futures::StreamExt;
use futures::channel::mpsc;
use gloo_events::EventListener;
use web_sys::{Event, EventTarget};

/// Whichever of these comes first. It is listening from the moment that it is called.
pub(crate) fn first_of(
    target: &EventTarget,
    names: [&'static str; 2],
) -> impl Future<Output = Option<Event>> + use<> {
    let (sender, mut events) = mpsc::unbounded();
    let listeners = names.map(|name| {
        let sender = sender.clone();
        EventListener::new(target, name, move |event| drop(sender.unbounded_send(event.clone())))
    });
    async move {
        let _listening = listeners;
        events.next().await
    }
}

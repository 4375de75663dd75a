//! The child's side in a browser. `static/start.js` calls [`start`] in the page, and `static/sharer.js` calls [`obey`]
//! in a worker. Every screen that a child works is the `child` crate's own.

#[macro_use]
extern crate ui;

mod database;
mod events;
mod keeper;
mod orders;
mod packs;
mod page;
mod registry;
mod screens;
mod speech;
mod worker;

use wasm_bindgen::prelude::*;

/// Where Wordwren is being served. Each ends with a slash.
#[derive(Clone)]
struct Addresses {
    site: String,
    /// Of this version's own files.
    files: String,
}

/// `code` is any that a card's QR code has brought.
#[wasm_bindgen]
pub async fn start(site: String, files: String, code: Option<String>) -> Result<(), JsValue> {
    report_panics();
    page::start(Addresses { site, files }, code).await
}

/// Saves whatever is in hand, and plays no more.
#[wasm_bindgen]
pub fn close() {
    page::post(page::Message::Close);
}

/// Takes an `Order` and gives a `Report`, both as JSON.
#[wasm_bindgen]
pub async fn obey(order: String) -> Result<String, JsError> {
    report_panics();
    Ok(serde_json::to_string(&worker::obey(serde_json::from_str(&order)?).await)?)
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

fn now() -> jiff::Timestamp {
    jiff::Timestamp::from_millisecond(js_sys::Date::now() as i64).unwrap_or_default()
}

/// It is not for the worker, which has none.
fn window() -> web_sys::Window {
    js_sys::global().unchecked_into()
}

fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

/// One of those in `index.html`.
fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).unwrap_throw().unchecked_into()
}

fn new_element<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).unwrap_throw().unchecked_into()
}

//! Fetches the files that the desktop program has built in. A pack is a gzipped map of them, by name.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::io::Read;

use flate2::read::GzDecoder;
use futures::FutureExt;
use futures::future::{LocalBoxFuture, Shared};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The course, the dictionary, the pronunciations, the artworks and the fonts.
pub(crate) const LESSONS: &str = "lessons";

thread_local! {
    static FETCHES: RefCell<HashMap<String, Shared<LocalBoxFuture<'static, bool>>>> = RefCell::default();
}

/// Whether its files are now among the bundled ones. One that has failed is tried again by the next call.
pub(crate) async fn fetch(files: &str, pack: &str) -> bool {
    let address = format!("{files}{pack}.pack");
    let begin = || unpack(address.clone()).map(|outcome| outcome.is_some()).boxed_local().shared();
    let fetching =
        FETCHES.with_borrow_mut(|fetches| fetches.entry(address.clone()).or_insert_with(begin).clone());
    let is_here = fetching.await;
    if !is_here {
        FETCHES.with_borrow_mut(|fetches| fetches.remove(&address));
    }
    is_here
}

/// It is here, or on its way.
pub(crate) fn is_asked_for(files: &str, pack: &str) -> bool {
    FETCHES.with_borrow(|fetches| fetches.contains_key(&format!("{files}{pack}.pack")))
}

async fn unpack(address: String) -> Option<()> {
    let response: Response =
        JsFuture::from(crate::window().fetch_with_str(&address)).await.ok()?.dyn_into().ok()?;
    let packed = Uint8Array::new(&JsFuture::from(response.array_buffer().ok()?).await.ok()?).to_vec();
    let mut bytes = Vec::new();
    GzDecoder::new(&packed[..]).read_to_end(&mut bytes).ok()?;
    let files: BTreeMap<&str, &[u8]> = postcard::from_bytes(Box::leak(bytes.into_boxed_slice())).ok()?;
    lessons::bundled::add(files);
    Some(())
}

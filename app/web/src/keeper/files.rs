//! Files in and out of the browser. Each needs a touch or a key to have just come before it.

use std::sync::Arc;

use js_sys::{Array, Reflect, Uint8Array};
use sharing::homework::MOST_MEGABYTES;
use ui::Failure;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, ShareData, Url};

use crate::events::first_of;
use crate::{element, new_element, window};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Way {
    Share,
    Download,
}

#[derive(Clone, Debug)]
pub(crate) struct Chosen {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

pub(crate) async fn choose() -> Result<Option<Chosen>, Failure> {
    let picker: HtmlInputElement = element("file");
    let choosing = first_of(&picker, ["change", "cancel"]);
    picker.set_value("");
    picker.click();
    choosing.await;
    let Some(file) = picker.files().and_then(|files| files.get(0)) else { return Ok(None) };
    if file.size() > f64::from(MOST_MEGABYTES << 20) {
        return Err(refusal!("homework-too-large", name = file.name(), most = MOST_MEGABYTES));
    }
    let bytes = JsFuture::from(file.array_buffer()).await;
    let bytes = bytes.map_err(|_| refusal!("homework-damaged", name = file.name()))?;
    Ok(Some(Chosen { name: file.name(), bytes: Uint8Array::new(&bytes).to_vec().into() }))
}

pub(crate) fn can_share() -> bool {
    let navigator = window().navigator();
    Reflect::has(&navigator, &"canShare".into()).unwrap_or(false)
        && to_share("results", b"").is_ok_and(|data| navigator.can_share_with_data(&data))
}

/// False if the adult cancels.
pub(super) async fn hand_over(name: &str, bytes: &[u8], way: Way) -> Result<bool, Failure> {
    let outcome = match way {
        Way::Share => {
            async {
                JsFuture::from(window().navigator().share_with_data(&to_share(name, bytes)?)).await.map(drop)
            }
            .await
        }
        Way::Download => download(name, bytes),
    };
    match outcome {
        Ok(()) => Ok(true),
        Err(cause) if Reflect::get(&cause, &"name".into()).is_ok_and(|name| name == "AbortError") => {
            Ok(false)
        }
        Err(_) => Err(refusal!("homework-file.not-shared")),
    }
}

/// Browsers share only kinds of file that they know.
fn to_share(name: &str, bytes: &[u8]) -> Result<ShareData, JsValue> {
    let data = ShareData::new();
    Reflect::set(
        &data,
        &"files".into(),
        &Array::of1(&file_of(&format!("{name}.txt"), bytes, "text/plain")?.into()),
    )?;
    Ok(data)
}

fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = new_element("a");
    let file = file_of(name, bytes, "application/octet-stream")?;
    link.set_href(&Url::create_object_url_with_blob(&file)?);
    link.set_download(name);
    link.click();
    Ok(())
}

fn file_of(name: &str, bytes: &[u8], kind: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(kind);
    File::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), name, &options)
}
